"""A close call is called close, and a failure is never a ruling."""

import json
import re

import pytest

from tests.support import replies
from tests.support.court import running_court
from tests.support.model import Raw, Refusal


def voting(choice, probability=0.8, **changes):
    return lambda request: replies.vote(request, choice, probability) | changes


@pytest.mark.parametrize("label", ["one", "two"])
def test_a_judge_that_goes_by_position_gives_a_split_and_the_flip_is_shown(court, model, label):
    model.script("vote", lambda request: request.default(choice=label, relies_on=[]))
    verdict = court.trial()["verdict"]

    assert (verdict["ruling"], verdict["undecided_because"]) == ("undecided", "split")
    assert verdict["order_flipped"] and "changed places" in verdict["reasoning"]
    assert len(verdict["votes"]) == 4 and verdict["probability"] == 0.5
    assert verdict["missing"] and verdict["dissent"]


def test_a_vote_is_never_asked_to_agree_with_anything(court, model):
    court.trial()

    for vote in model.asked("vote"):
        assert vote.schema["schema"]["properties"]["choice"]["enum"] == ["one", "two", "insufficient"]
        assert "proposition" not in vote.text.lower()


@pytest.mark.parametrize(
    ("choice", "ruling", "chance"),
    [("proposition", "proceed", 0.8), ("opposite", "reject", 0.2), ("insufficient", "undecided", 0.5)],
)
def test_a_small_model_answers_the_clerks_question_and_not_the_askers(
    open_court, model, choice, ruling, chance
):
    model.script("vote", voting(choice))
    court = open_court(VERDICT_SMALL_STEPS="1")
    result = court.trial()

    for vote in model.asked("vote"):
        assert vote.prompt.endswith("Question: Ought we to raise prices for new customers?")
        assert result["decision"]["question"] not in vote.text and "Statement" not in vote.prompt
    assert (result["verdict"]["ruling"], result["verdict"]["probability"]) == (ruling, chance)
    assert court.ok("GET", f"/{result['decision']['id']}/proof")["overall_passed"]


def test_a_small_model_chooses_ids_from_a_list(open_court, model):
    open_court(VERDICT_SMALL_STEPS="1").trial()

    ids = model.asked("answer")[0].schema["schema"]["properties"]["passage_ids"]
    assert (ids["items"]["enum"], ids["maxItems"]) == ([f"E1.{number}" for number in range(1, 7)], 3)


@pytest.mark.parametrize(
    ("vote", "ruling", "because", "probability", "confidence"),
    [
        (voting("opposite", 0.9), "reject", None, 0.1, 0.9),
        (
            voting("proposition", conditions=["Both resellers renew in writing."]),
            "conditional",
            None,
            0.8,
            0.8,
        ),
        (voting("proposition", conditions=["None"]), "proceed", None, 0.8, 0.8),
        (voting("insufficient", 0.5), "undecided", "insufficient_evidence", 0.5, 0.5),
    ],
)
def test_the_ruling_follows_the_votes(court, model, vote, ruling, because, probability, confidence):
    model.script("vote", vote)
    verdict = court.trial()["verdict"]

    assert (verdict["ruling"], verdict["undecided_because"]) == (ruling, because)
    assert (verdict["probability"], verdict["confidence"]) == (probability, confidence)
    assert bool(verdict["conditions"]) == (ruling == "conditional")
    assert len(verdict["votes"]) == 2


def test_two_votes_that_disagree_bring_two_more_and_the_dissent_is_kept(court, model):
    seen = []

    def vote(request):
        seen.append(request)
        return replies.vote(request, "opposite", 0.6) if len(seen) == 1 else None

    model.script("vote", vote)
    verdict = court.trial()["verdict"]

    assert (verdict["ruling"], len(verdict["votes"]), len(verdict["dissent"])) == ("proceed", 4, 1)
    assert verdict["probability"] == 0.7


def test_the_probability_is_the_stated_one_and_no_token_odds_are_asked_for(court, model):
    model.script("vote", voting("proposition", 0.65))

    assert court.trial()["verdict"]["probability"] == 0.65
    assert not any("logprobs" in request.body for request in model.requests)


def test_one_vote_with_a_condition_makes_the_ruling_conditional(court, model):
    condition = "Both resellers renew in writing."
    model.script(
        "vote", lambda request: request.default(conditions=[condition] if replies.for_first(request) else [])
    )
    verdict = court.trial()["verdict"]

    assert (verdict["ruling"], verdict["conditions"]) == ("conditional", [condition])


def test_a_side_whose_claims_all_fell_is_a_result_and_the_votes_are_told(court, model):
    claim = {"statement": "Churn is 14.2%.", "passage_ids": ["E1.4"], "confidence": 0.9}
    model.script(
        "argument", lambda request: request.default(claims=[claim]) if request.side == "defense" else None
    )
    result = court.trial()

    assert (result["status"], result["defense_argument"]["claims"]) == ("complete", [])
    assert all("No claim of this side stands." in vote.prompt for vote in model.asked("vote"))
    assert "No claim of the defense stands" in " ".join(result["verdict"]["caveats"])


@pytest.mark.parametrize("small", ["0", "1"])
def test_on_every_profile_the_votes_and_the_ruling_say_that_a_claim_was_overruled(open_court, model, small):
    model.script("examination", lambda request: request.default(contested=request.default()["contested"][:1]))
    model.script("testimony", lambda request: request.default(finding="overruled"))
    model.script("argument", lambda request: request.default(claims=request.default()["claims"][:2]))
    verdict = open_court(VERDICT_SMALL_STEPS=small).trial()["verdict"]

    told = "Claims that fell, and are not shown: 1." if small == "1" else "OVERRULED"
    assert [told in vote.prompt for vote in model.asked("vote")] == [True, True]
    assert "A witness overruled P1, and the votes were told." in verdict["caveats"]


def reviewed(court, **review):
    trial = court.start(review="always")
    court.wait(trial, "awaiting_review")
    court.ok("POST", f"/{trial}/review", json={"action": "approve", **review})
    return court.result(trial)


def test_a_struck_claim_reaches_no_vote_though_its_side_repeated_it_without_saying_so(court, model):
    said = "The resellers are zebras."

    def argue(request):
        reply = request.default(opening=said)
        reply["claims"][0]["statement"] = said
        return reply if request.side == "defense" else None

    model.script("argument", argue)
    model.script("examination", lambda request: request.default(question_for_side_b="Why call them zebras?"))
    model.script(
        "answer",
        lambda request: request.default(answer=said, claim_ids=[]) if request.side == "defense" else None,
    )
    model.script(
        "testimony", lambda request: request.default(resolution=request.prompt.rpartition("Claim: ")[2][:25])
    )
    result = reviewed(court, strike=["D1"])

    for request in model.asked("vote") + model.asked("plan"):
        assert "zebras" not in request.text
    assert all("struck, and are not shown: 1" in vote.prompt for vote in model.asked("vote"))
    assert all(vote.prompt.count("Answered:") == 1 for vote in model.asked("vote"))
    assert "The reviewer struck D1, and the votes were told." in result["verdict"]["caveats"]


def test_a_reviewers_note_names_claims_as_each_vote_knows_them(court, model):
    reviewed(court, strike=["D1"], note="D2 is out of date, d1 was false, and the defense knew it.")

    notes = {
        replies.for_first(vote): re.search(r"note: (.*)", vote.prompt)[1] for vote in model.asked("vote")
    }
    assert notes == {
        True: "B1 is out of date, a struck claim was false, and Side B knew it.",
        False: "A1 is out of date, a struck claim was false, and Side A knew it.",
    }


@pytest.mark.parametrize(
    "reply",
    [
        Raw('{"reasoning": "We should proceed because', "length"),
        "I would proceed. Statement one is right.",
        {"ruling": "proceed", "confidence": 0.9},
        Raw(None),
    ],
    ids=["cut off", "prose", "wrong keys", "null"],
)
def test_a_judge_that_cannot_be_read_gives_a_mistrial_after_bounded_repair(court, model, reply):
    model.script("vote", reply)
    result = court.trial()

    assert (result["status"], result["verdict"], result["synthesis"]) == ("error", None, None)
    assert result["failure"]["kind"] == "bad_output" and result["failure"]["remedy"]
    assert 4 <= len(model.asked("vote")) <= 6
    first, repair = model.asked("vote")[0], model.asked("vote")[-1]
    assert repair.body["temperature"] < first.body["temperature"] and "Objection" in repair.messages[-1]


def test_a_reply_in_wrappings_is_read_and_its_reasoning_is_kept_nowhere(court, model):
    wrappings = [
        '<think>{{"a":1}} musing</think>{}',
        "musing</think>\n{}",
        "```json\n{}\n```",
        "Here it is:\n{}",
    ]

    def wrapped(request):
        reply = request.default()
        reply |= {name: reply[name].capitalize() for name in ("choice", "finding") if name in reply}
        return wrappings[len(model.requests) % len(wrappings)].format(json.dumps(reply))

    model.script("*", wrapped)
    trial = court.start()
    events = court.events(trial)

    assert court.result(trial)["verdict"]["ruling"] == "proceed"
    assert "objection" not in [event["event_type"] for event in events]
    assert "musing" not in json.dumps(events)


@pytest.mark.parametrize("finding", ["unsupported", "inaccurate", "not sustained"])
def test_a_finding_in_other_words_is_never_sustained(court, model, finding):
    model.script("testimony", lambda request: request.default(finding=finding))
    result = court.trial()

    assert not result["witness_reports"]
    assert {claim["verified"] for claim in result["prosecutor_argument"]["claims"]} == {None}


def test_with_no_contested_claim_there_is_no_witness_and_a_ruling(court, model):
    model.script("examination", lambda request: request.default(contested=[]))
    result = court.trial()

    assert result["verdict"]["ruling"] == "proceed"
    assert not court.record(result, "witness_spawned") and not model.asked("testimony")


@pytest.mark.parametrize("failure", ["No JSON here.", Refusal(401)])
def test_one_advocate_failing_is_a_mistrial_and_the_others_work_is_kept(court, model, failure):
    model.script("argument", lambda request: failure if request.side == "defense" else None)
    result = court.trial()

    assert (result["status"], result["verdict"], result["defense_argument"]) == ("error", None, None)
    assert result["prosecutor_argument"] and not model.asked("vote")


def test_when_every_witness_fails_the_gap_is_shown_and_nothing_looks_surer(court, model):
    heard = court.trial()
    model.script("testimony", "No JSON here.")
    unheard = court.trial()

    assert unheard["status"] == "complete" and len(unheard["errors"]) == 3
    assert "went unchecked" in " ".join(unheard["verdict"]["caveats"])
    assert unheard["gate"]["assurance"] == 0 < heard["gate"]["assurance"]
    assert "no witness could check it" in model.asked("vote")[-1].prompt
    open_points = [len(r["analysis"]["what_would_change"]["unexamined_claims"]) for r in (heard, unheard)]
    assert open_points == [5, 8]


def test_a_vote_may_not_rest_on_an_overruled_claim(court, model):
    model.script("testimony", lambda request: request.default(finding="overruled"))
    model.script(
        "vote", lambda request: None if request.is_repair else request.default(relies_on=["A1", "B1"])
    )
    result = court.trial()

    assert {"P1", "D1"}.isdisjoint(result["verdict"]["key_claim_ids"])
    assert all("A1 OVERRULED" in vote.prompt for vote in model.asked("vote"))
    objections = court.record(result, "objection")
    assert {fault["guard"] for event in objections for fault in event["data"]["faults"]} == {
        "rests_on_standing_claims"
    }


@pytest.mark.parametrize(
    ("repaired", "ruling"), [([], "proceed"), (["Proceed with caution."], "conditional")]
)
def test_a_vague_condition_is_objected_to_and_only_its_vote_can_drop_it(court, model, repaired, ruling):
    model.script(
        "vote",
        lambda request: request.default(
            conditions=repaired if request.is_repair else ["Proceed with caution."]
        ),
    )
    verdict = court.trial()["verdict"]

    assert (verdict["ruling"], verdict["conditions"]) == (ruling, repaired)


def test_a_plan_that_leaves_an_objection_unanswered_says_so(court, model):
    model.script("plan", lambda request: request.default(responses=request.default()["responses"][1:]))
    result = court.trial()

    assert result["errors"] == ["The plan does not answer objection D1."]
    assert result["synthesis"]["coverage"]["unanswered"] == ["D1"]
    model.script("plan", None)
    assert result["synthesis"]["strength_score"] < court.trial()["synthesis"]["strength_score"]


def test_a_judge_replaced_between_its_two_votes_has_both_taken_again(open_court, model):
    def vote(request):
        for_first = "Statement one (Side A): We should not" not in request.prompt
        if request.model == "mock":
            return None if for_first else Refusal(404, code="model_not_found")
        return request.default(choice="two", relies_on=[])

    model.script("vote", vote)
    with running_court(**model.environment) as court:
        trial = court.trial()["decision"]["id"]
    court = open_court(VERDICT_MODEL_JUDGE="openai:biased")
    court.ok("POST", f"/{trial}/resume", json={"use_current_models": True})
    verdict = court.result(trial)["verdict"]

    assert (verdict["ruling"], {vote["model"] for vote in verdict["votes"]}) == (
        "undecided",
        {"openai:biased"},
    )
    assert court.ok("GET", f"/{trial}/proof")["overall_passed"]


def test_a_shared_page_shows_a_gap_without_the_providers_words(court, model):
    model.script("testimony", Refusal(413, "Request too large for org-zebra."))
    result = court.trial()
    token = court.ok("GET", f"/{result['decision']['id']}/share")["share_token"]
    shared = court.get(f"/shared/{token}")

    assert "org-zebra" in " ".join(result["errors"]) and "org-zebra" not in shared.text
    assert "No witness could check claim P1." in shared.json()["result"]["errors"]
