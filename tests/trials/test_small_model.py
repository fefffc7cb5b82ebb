"""What a small model is asked in place of what it cannot do, and what code makes of its replies."""

import pytest

from tests.support.contract import contract, pointing_at
from tests.support.forgery import events, failed_checks, resealed
from tests.support.records import CAP

SIGN = "Should we sign?"
SALES = {
    "name": "sales.txt",
    "text": "Sales were $17,793 in the first year.\n\nThey were $18,478 in the second.",
}
RISE = "The rise is ($18,478 - $17,793) / $17,793 * 100 = {}%."


@pytest.fixture
def small(open_court):
    return open_court(VERDICT_SMALL_STEPS="1")


def contract_with_the_cap(pages):
    text = contract(pages)["text"]
    middle = text.index("\n\n", len(text) // 2)
    return {"name": "contract.txt", "text": f"{text[:middle]}\n\n{CAP}{text[middle:]}"}


def each_question_its_own(request):
    """A reader that finds the cap, and elsewhere names as many passages as it can."""
    offered = request.schema["schema"]["properties"]["passage_id"]["enum"]
    question = request.prompt.rpartition("Question: ")[2]
    return pointing_at(lambda text: text == CAP)(request) or {
        "passage_id": offered[len(question) % len(offered)]
    }


def test_one_clause_of_a_long_contract_reaches_a_vote_that_is_shown_few_others(small, model):
    model.script("pointer", each_question_its_own)
    result = small.trial(SIGN, documents=[contract_with_the_cap(25)])
    record = small.ok("GET", f"/{result['decision']['id']}/record")

    read = {name for request in model.asked("pointer") for name in request.passages}
    assert len(read) == result["coverage"]["passages_read"] == result["coverage"]["passages_total"]
    assert not model.asked("reading") and CAP in model.asked("research")[0].prompt.partition("Point one")[2]
    for vote in model.asked("vote"):
        assert CAP in vote.passages.values() and len(vote.passages) < len(read) / 10
        assert "All of the record was read" in vote.prompt
    assert small.verifies(result)

    assert any(event["data"]["act"].startswith("shortlist:") for event in events(record, "act_accepted"))
    events(record, "reading_complete")[0]["data"]["found"][0].pop()
    assert "coverage" in failed_checks(resealed(record))


def test_a_choice_among_the_passages_that_fails_costs_only_that_choice(small, model):
    model.script("pointer", "No JSON here.")
    result = small.trial(SIGN, documents=[contract(2)])

    assert model.asked("pointer") and result["verdict"]["ruling"] == "proceed" and small.verifies(result)


def test_a_votes_citations_are_the_passages_that_its_reasons_draw_on(small, model):
    model.script("vote", lambda request: request.default(reasoning="In the second they were $18,478."))
    vote = small.trial(documents=[SALES])["verdict"]["votes"][0]

    assert [citation["passage_id"] for citation in vote["citations"]] == ["E1.2"]


def test_a_claim_that_cites_the_wrong_passage_gains_the_one_that_it_restates(small, model):
    claim = {
        "passage_ids": ["E1.1"],
        "statement": "Nobody answers for more than the fees paid.",
        "confidence": 0.8,
    }
    model.script("argument", lambda request: request.default(claims=[claim]))
    result = small.trial(
        documents=[{"name": "terms.txt", "text": f"Sales grew in the north this year.\n\n{CAP}"}]
    )

    assert CAP in result["defense_argument"]["claims"][0]["evidence"]


def test_a_sum_that_a_vote_spells_out_rightly_meets_no_objection(small, model):
    model.script("vote", lambda request: request.default(reasoning=RISE.format("3.85")))
    result = small.trial(documents=[SALES])

    assert len(model.asked("vote")) == 2 and result["verdict"]["reasoning"] == RISE.format("3.85")
    assert result["verdict"]["votes"][0]["computed"][0].endswith("= 3.8498") and small.verifies(result)


def test_a_vote_that_miscalculates_is_given_the_result_and_votes_again(small, model):
    def vote(request):
        told = request.is_repair and "3.8498" in request.messages[-1]
        return request.default(
            reasoning=RISE.format("3.85" if told else "4.9"), choice="no" if told else "yes"
        )

    model.script("vote", vote)
    result = small.trial(documents=[SALES])

    assert result["verdict"]["ruling"] == "reject" and small.verifies(result)


@pytest.mark.parametrize("is_small", ["0", "1"])
def test_a_calculation_that_stays_wrong_is_struck_and_the_vote_stands(open_court, model, is_small):
    wrong = {"reasoning": "Sales rose. The rise is 18,478 - 1,793 = 16,685.", "calculation": "18,478 - 1,793"}
    model.script("vote", lambda request: request.default(**wrong))
    court = open_court(VERDICT_SMALL_STEPS=is_small)
    result = court.trial(documents=[SALES])

    assert (result["status"], result["verdict"]["reasoning"]) == ("complete", "Sales rose.")
    assert result["verdict"]["votes"][0]["calculation"] is None and court.verifies(result)


def test_a_claim_that_copies_a_long_clause_is_stopped_and_marked_as_cut(small, model):
    clause = "The supplier shall keep " + "all drawings, records and designs, " * 30 + "in a safe."

    def copying(request):
        claims = request.schema["schema"]["properties"]["claims"]
        cut = clause[: claims["items"]["properties"]["statement"]["maxLength"]]
        return request.default(claims=[{"passage_ids": ["E1.1"], "statement": cut, "confidence": 0.8}])

    model.script("argument", copying)
    [claim] = small.trial(documents=[{"name": "terms.txt", "text": clause}])["defense_argument"]["claims"]

    assert claim["statement"].endswith("…") and clause.startswith(claim["statement"][:-1] + " ")


def test_in_a_choice_of_two_the_vote_is_told_what_a_no_means(small, model):
    worded = {
        "proposition": "We should lease.",
        "opposite": "We should buy.",
        "neutral_question": "Should we lease?",
    }
    model.script("framing", lambda request: request.default(**worded))
    small.trial("Should we lease or buy?")

    assert model.asked("vote")[0].prompt.endswith("No means: We should buy.\nQuestion: Should we lease?")


@pytest.mark.parametrize("setting", [{"VERDICT_SMALL_STEPS": "1"}, {"VERDICT_CONTEXT_TOKENS": "4096"}])
def test_the_default_budget_lets_it_read_all_of_a_long_contract(open_court, model, setting):
    small = open_court(**setting)
    model.script("pointer", each_question_its_own)
    filing = {"question": SIGN, "documents": [contract(100)], "reading": "full"}
    expected = small.ok("POST", "/estimate", json=filing)
    result = small.trial(**filing)

    assert result["coverage"]["passages_read"] == expected["passages_to_read"] == expected["passages_total"]
    assert result["verdict"] and 0.6 < result["usage"]["tokens"] / expected["tokens"] < 1.4


def test_a_finding_never_stands_under_another_point(small, model):
    points = ["What were the sales in the first year?", "What were they in the second?"]
    findings = ["Sales were $17,793 in the first year.", "They were $18,478 in the second."]

    def research(request):
        order = [1, 0] if len(model.asked("research")) == 1 else [0, 1]
        given = [
            {
                "point": points[at],
                "finding": findings[at],
                "passage_ids": [f"E1.{at + 1}"],
                "status": "answered",
            }
            for at in order
        ]
        return {"findings": dict(zip(["one", "two"], given, strict=True))}

    model.script("framing", lambda request: request.default(points=points))
    model.script("research", research)
    result = small.trial(SIGN, documents=[SALES])

    swapped, _mended = model.asked("research")
    offered = swapped.schema["schema"]["properties"]["findings"]["properties"].values()
    assert [finding["properties"]["point"]["enum"] for finding in offered] == [[point] for point in points]
    assert {point["question"]: point["finding"] for point in result["points"]} == dict(
        zip(points, findings, strict=True)
    )


def limited_texts(node, name=""):
    if "maxLength" in node:
        yield name, node["maxLength"]
    if "items" in node:
        yield from limited_texts(node["items"], name)
    for field, child in node.get("properties", {}).items():
        yield from limited_texts(child, field)


@pytest.mark.parametrize(
    ("is_small", "limited"),
    [("0", {}), ("1", {"finding": 300, "statement": 300, "reasoning": 1000, "conclusion": 250})],
)
def test_no_other_text_is_stopped_short(open_court, model, is_small, limited):
    open_court(VERDICT_SMALL_STEPS=is_small).trial()

    assert {pair for r in model.requests for pair in limited_texts(r.schema["schema"])} == set(
        limited.items()
    )


def test_a_bare_heading_is_never_offered_as_an_answer(small, model):
    document = contract(2)
    small.trial(SIGN, documents=[document | {"text": f"Expected effect\n\n{document['text']}"}])

    asked = model.asked("pointer")[0]
    offered = asked.schema["schema"]["properties"]["passage_id"]["enum"]
    assert "Expected effect" in {text for name, text in asked.passages.items() if name not in offered}
