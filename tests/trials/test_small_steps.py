"""The method of small steps, on a mock that weighs words by rule. It shows the procedure, and not a model's quality."""

import math

import pytest

from tests.support.model import Raw
from tests.support.replies import BAD, GOOD

GOOD_NEWS = (
    "The pilot saves a day each week.\n\nSales rose in every region.\n\nThere is a risk of one late delivery."
)
BAD_NEWS = "We would lose our best client.\n\nThe penalty is severe.\n\nThe vans are cheaper in spring."
OPPOSED = {"for": "against", "better": "worse", "good": "bad", "true": "false", "yes": "no"}


def weights(odds):
    """The same odds for every pair of labels."""
    chance = 1 / (1 + math.exp(-odds))
    top = [{"token": word, "logprob": math.log(chance)} for word in OPPOSED]
    top += [{"token": word, "logprob": math.log(1 - chance)} for word in OPPOSED.values()]
    return Raw("yes", logprobs=[{"token": "yes", "logprob": 0, "top_logprobs": top}])


def asked_last(request):
    return next(m["content"] for m in reversed(request.body["messages"]) if m["role"] == "user")


def by_tone(request):
    text = asked_last(request)
    tone = len(GOOD.findall(text)) - len(BAD.findall(text))
    return weights(-tone if "If we do not" in text or "If we close" in text else tone)


@pytest.fixture
def small(open_court, model):
    def start(weigh=by_tone, written="add to what the team earns."):
        model.script("*", lambda request: weigh(request) if request.body.get("logprobs") else written)
        return open_court(VERDICT_SMALL_STEPS="1")

    return start


def trial(court, question, text):
    result = court.trial(question, documents=[{"name": "notes.txt", "text": text}] if text else [])
    assert court.ok("GET", f"/{result['decision']['id']}/proof")["overall_passed"], result["failure"]
    return result


def test_each_side_argues_from_its_own_passages_and_the_ruling_follows_the_record(small):
    court = small()
    result = trial(court, "Should we keep the depot?", GOOD_NEWS)
    cited = [
        [claim["citations"][0]["passage_id"] for claim in result[f"{side}_argument"]["claims"]]
        for side in ("prosecutor", "defense")
    ]
    assert (cited, result["verdict"]["ruling"]) == ([["E1.1", "E1.2"], ["E1.3"]], "proceed")
    assert "small model" in result["verdict"]["caveats"][0]
    assert [response["claim_id"] for response in result["synthesis"]["responses"]] == ["D1"]
    assert trial(court, "Should we close the depot?", GOOD_NEWS)["verdict"]["ruling"] == "reject"
    assert trial(court, "Should we keep the depot?", BAD_NEWS)["verdict"]["ruling"] == "reject"
    stress = court.ok("POST", f"/{result['decision']['id']}/stress")
    flipped = {probe["change"]: probe["flipped"] for probe in stress["probes"]}
    assert (flipped["opposite"], flipped["without_exhibit"]) == (False, True)


def test_a_fact_and_its_denial_get_mirrored_rulings_and_none_without_a_record(small):
    court = small()
    rulings = [
        trial(court, question, text)["verdict"]["ruling"]
        for question, text in (
            ("Is it working?", GOOD_NEWS),
            ("Is it not working?", GOOD_NEWS),
            ("Is it faster and cheaper?", ""),
        )
    ]
    assert rulings == ["proceed", "reject", "undecided"]


def test_a_model_that_cannot_tell_leaves_it_undecided(small):
    court = small(weigh=lambda request: weights(0.1))
    for question in ("Should we keep the depot?", "Is it working?"):
        verdict = trial(court, question, GOOD_NEWS)["verdict"]
        assert verdict["ruling"] == "undecided" and verdict["missing"] and verdict["grounded"]


def test_an_inference_stays_only_on_the_side_that_it_helps(small):
    result = trial(small(), "Should we keep the depot?", GOOD_NEWS)
    [pro, con] = (result[f"{side}_argument"]["claims"][0]["statement"] for side in ("prosecutor", "defense"))
    assert pro == "The pilot saves a day each week. Inference: the proposal would add to what the team earns."
    assert con == "There is a risk of one late delivery."


def test_a_record_with_much_on_both_sides_needs_a_wider_margin(small):
    def mildly_for(request):
        return (
            by_tone(request)
            if "Fact:" in asked_last(request)
            else weights(0 if "not" in asked_last(request) else 2)
        )

    court = small(weigh=mildly_for)
    records = (GOOD_NEWS, f"{GOOD_NEWS}\n\n{BAD_NEWS}")
    rulings = [trial(court, "Should we keep the depot?", text)["verdict"]["ruling"] for text in records]
    assert rulings == ["proceed", "undecided"]


def test_a_figure_that_the_model_makes_up_reaches_neither_a_claim_nor_the_plan(small):
    result = trial(small(written="we will gain 73% more each year."), "Should we keep the depot?", GOOD_NEWS)
    assert result["prosecutor_argument"]["claims"][0]["statement"] == "The pilot saves a day each week."
    assert "73%" not in str(result) and result["synthesis"]["responses"]


def test_a_server_without_token_probabilities_is_a_mistrial(small):
    result = small(weigh=lambda request: "for").trial()
    assert result["verdict"] is None and "logprobs" in result["failure"]["remedy"]
