"""Each cited claim and finding is read beside its own passages, and only what they show reaches the votes as cited."""

import pytest

from tests.support import replies
from tests.support.forgery import events, failed_checks, resealed
from tests.support.loopback import eventually
from tests.support.model import Refusal

FELL = "Monthly churn fell to 4.2% among the large accounts."
FOLLOWS = "So the company can well afford to lose a few more of them."


def defense_claims(model, statement=FELL, passage_ids=("E1.4",), **more):
    def argue(request):
        reply = request.default()
        if request.side == "defense":
            claim = {
                "statement": statement,
                "passage_ids": passage_ids,
                "inference": FOLLOWS,
                "confidence": 0.9,
            }
            reply["claims"][0] = claim | more
        return reply

    model.script("argument", argue)


def finds(model, finding, about=FELL, **more):
    def check(request):
        return request.default(finding=finding, **more) if f"Statement: {about}" in request.prompt else None

    model.script("check", check)


def test_a_check_sees_one_fact_its_passages_its_sums_and_the_asker_and_nothing_else(court, model):
    statement = "The first year nets $120,000."
    defense_claims(model, statement, ["E2.3", "E2.6"], calculation="180000-60000")
    result = court.trial(context="We are short of cash.")

    [asked] = [request for request in model.asked("check") if statement in request.prompt]
    assert list(asked.passages) == ["E2.3", "E2.6"] and "180000-60000 = 120,000" in asked.prompt
    assert "The company's management" in asked.prompt
    assert not any(text in asked.prompt for text in (FOLLOWS, "short of cash", "raise prices", "defense"))
    claim = result["defense_argument"]["claims"][0]
    assert (claim["check"], claim["checked_by"], claim["inference"]) == ("supported", "model", FOLLOWS)
    assert all("Computed: 180000-60000 = 120,000" in vote.prompt for vote in model.asked("vote"))


def test_the_check_runs_beside_the_examination_and_witnesses_wait_for_it(court, model):
    checked = model.hold("check")
    trial = court.start()
    eventually(lambda: any(request.finished for request in model.asked("examination")), 30, "The examination")

    assert not model.asked("testimony") and not model.asked("answer")
    checked.set()
    assert court.result(trial)["witness_reports"]


def test_a_contradicted_claim_is_struck_with_its_passage_and_reaches_no_later_role(court, model):
    defense_claims(model)
    finds(model, "contradicted", reason="They are the small accounts.")
    model.script("examination", lambda request: request.default(question_for_side_b=f"Is it so? {FELL}"))
    result = court.trial()

    [struck] = result["defense_argument"]["struck_claims"]
    assert (struck["check"], struck["struck_by"]) == ("contradicted", "check")
    assert "small accounts" in struck["reason"] and "4.2%" in struck["citations"][0]["quote"]
    later = [r for r in model.requests if r.act in ("testimony", "answer", "vote", "plan")]
    assert not any(FELL in request.text or FOLLOWS in request.text for request in later)
    assert "D1" not in [report["claim_id"] for report in result["witness_reports"]]
    assert "The check of the record struck D1, and the votes were told." in result["verdict"]["caveats"]
    assert court.verifies(result)


def test_a_claim_that_is_not_shown_goes_on_as_an_assumption(court, model):
    defense_claims(model)
    finds(model, "not_shown")
    result = court.trial()

    claim = result["defense_argument"]["claims"][0]
    assert (claim["basis"], claim["citations"], claim["unsourced_figures"]) == ("assumption", [], ["4.2%"])
    assert [citation["passage_id"] for citation in claim["not_shown_by"]] == ["E1.4"]
    assert all(f"(assumption; no source for 4.2%): {FELL}" in vote.prompt for vote in model.asked("vote"))
    assert court.verifies(result)


@pytest.mark.parametrize("passage_ids", [["E1.4"], []])
def test_an_unmarked_claim_of_absence_never_goes_on_as_an_assumption(court, model, passage_ids):
    statement = "Nowhere does the memo promise the resellers any notice."
    defense_claims(model, statement, passage_ids)
    finds(model, "not_shown", statement, about_absence=True)
    result = court.trial()

    assert "lacks something" in result["defense_argument"]["struck_claims"][0]["reason"]
    assert not any(statement in vote.text for vote in model.asked("vote")) and court.verifies(result)


def test_a_small_models_reasons_that_ran_to_their_limit_end_on_a_whole_sentence(open_court, model):
    looping = ("The pilot held. " + "Churn is low. " * 80)[:1000]
    model.script("vote", lambda request: request.default(reasoning=looping))

    assert (
        open_court(VERDICT_SMALL_STEPS="1").trial()["verdict"]["reasoning"] == "The pilot held. Churn is low."
    )


def test_on_the_small_profile_such_a_claim_goes_to_a_witness(open_court, model):
    defense_claims(model)
    finds(model, "not stated", about_absence=True)
    result = open_court(VERDICT_SMALL_STEPS="1").trial()

    assert all("\nabout_absence:" in request.prompt for request in model.asked("check"))
    assert result["defense_argument"]["claims"][0]["basis"] == "cited"
    assert "D1" in [report["claim_id"] for report in result["witness_reports"]]


def test_a_check_with_no_usable_reply_leaves_the_claim_unchecked_and_says_so(court, model):
    defense_claims(model)
    finds(model, "unsupported")
    result = court.trial()

    claim = result["defense_argument"]["claims"][0]
    assert (claim["check"], claim["checked_by"]) == ("unchecked", None)
    assert all(f"(E1.4; unchecked): {FELL}" in vote.prompt for vote in model.asked("vote"))
    assert "These claims could not be checked against their passages: D1." in result["verdict"]["caveats"]
    assert court.verifies(result)


def test_a_provider_that_fails_during_the_check_is_a_mistrial_and_a_resume_checks_every_claim(court, model):
    model.script_in_turn("check", Refusal(402, "Add credit."))
    trial = court.start()
    assert court.result(trial)["verdict"] is None

    court.ok("POST", f"/{trial}/resume")
    result = court.result(trial)
    cited = [
        c
        for side in ("prosecutor", "defense")
        for c in result[f"{side}_argument"]["claims"]
        if c["citations"]
    ]
    assert {claim["check"] for claim in cited} == {"supported"} and len(model.asked("examination")) == 1
    assert court.verifies(result)


def test_a_small_models_check_sends_a_claim_to_a_witness_and_does_not_strike_it(open_court, model):
    defense_claims(model)
    finds(model, "contradicted")
    model.script("examination", lambda request: request.default(contested=[]))
    model.script("testimony", lambda request: request.default(finding="overruled", passage_ids=["E1.4"]))
    court = open_court(VERDICT_SMALL_STEPS="1")
    result = court.trial()

    claim = result["defense_argument"]["claims"][0]
    assert (claim["statement"], claim["check"], claim["verified"]) == (FELL, "contradicted", False)
    for vote in model.asked("vote"):
        assert FELL not in vote.prompt and "Side A" not in vote.prompt
        assert vote.schema["schema"]["properties"]["reasoning"]["maxLength"] == 1000
    assert court.verifies(result)


def test_a_whole_passage_word_for_word_needs_no_call_and_a_part_of_one_does(court, model):
    part = "The product is now the cheapest in its class."
    defense_claims(model, part, ["E1.1"])
    result = court.trial()

    assert {(point["check"], point["checked_by"]) for point in result["points"]} == {("supported", "code")}
    assert not any("It answers:" in request.prompt for request in model.asked("check"))
    assert result["defense_argument"]["claims"][0]["checked_by"] == "model"


def test_a_finding_that_fails_its_check_is_marked_and_no_vote_reads_it(court, model):
    def research(request):
        reply = request.default()
        reply["findings"]["one"] |= {"finding": FELL, "passage_ids": ["E1.4"]}
        return reply

    model.script("research", research)
    finds(model, "contradicted")
    result = court.trial()

    assert result["points"][0]["check"] == "contradicted"
    assert FELL not in " ".join(result["research_package"]["key_data_points"])
    assert not any(FELL in request.text for request in model.asked("vote") + model.asked("plan"))
    assert court.verifies(result)


def test_under_a_small_quota_the_facts_share_one_call(open_court, model):
    defense_claims(model)
    model.script(
        "check", lambda r: replies.check(r, lambda fact: "contradicted" if fact == FELL else "supported")
    )
    model.headers = {"x-ratelimit-limit-tokens": "29000", "x-ratelimit-remaining-tokens": "29000"}
    court = open_court()
    result = court.trial()

    assert len(model.asked("check")) == 1 and court.verifies(result)
    assert [claim["statement"] for claim in result["defense_argument"]["struck_claims"]] == [FELL]


@pytest.mark.parametrize("forged", [{"status": "supported"}, {"status": "supported", "by": "code"}, None])
def test_a_check_cannot_be_changed_or_dropped_from_the_record(court, model, forged):
    defense_claims(model)
    finds(model, "not_shown")
    record = court.ok("GET", f"/{court.trial()['decision']['id']}/record")
    [event] = events(record, "fact_checked", subject="D1")
    if forged:
        event["data"] |= forged
    else:
        record["events"].remove(event)

    assert "facts" in failed_checks(resealed(record, rederive=True))


def test_a_plan_lists_its_targets_and_may_not_state_a_new_fact(court, model):
    idea = "Offer a 10% discount for 90 days. Churn is 14.2%."
    model.script(
        "plan", lambda request: request.default(improved_idea=idea, targets=["10%", "90 days", "4.2%"])
    )
    result = court.trial()

    assert result["synthesis"]["improved_idea"] == "Offer a 10% discount for 90 days."
    assert result["synthesis"]["targets"] == ["10%", "90 days", "10", "6%"]
    assert [item["text"] for item in result["struck"]] == ["Churn is 14.2%."]
