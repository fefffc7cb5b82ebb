"""Each forger recomputes the hashes and the Result, so that only the meaning gives the forgery away."""

import json
from copy import deepcopy

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support.forgery import altered, copies, events, failed_checks, holder, paths, proof_of, resealed
from tests.support.records import NO_CAP, REPEATED, parsed
from verdict_court.record.exhibits import Document

DECIDED_BY_CODE = [
    ("reject", "gate"),
    ("conditional", "verdict_complete"),
    ("split", "verdict_complete"),
    ("proceed", "analysis_complete"),
    ("proceed", "synthesis_complete"),
    ("compared", "comparison_complete"),
    ("appealed", "appeal_compared"),
]


def without(record, *unwanted):
    record["events"] = [event for event in record["events"] if event not in unwanted]


def replaced(record, old, new, *event_types):
    for event in record["events"]:
        if event["event_type"] in event_types:
            event["data"] = json.loads(json.dumps(event["data"]).replace(old, new))


@pytest.mark.parametrize("kind", ["proceed", "conditional", "reject", "split"])
def test_no_other_ruling_follows_from_the_votes(kind):
    for ruling in {"proceed", "conditional", "reject", "undecided"} - {
        parsed(kind)["result"]["verdict"]["ruling"]
    }:
        record = parsed(kind)
        events(record, "verdict_complete")[0]["data"]["ruling"] = ruling
        proof = proof_of(resealed(record))

        assert (proof.failure_reason, proof.action_required) == ("ruling_does_not_follow", "human_review")
        assert next(run for run in proof.tests_run if run.flaws).flaws[0].pointer.endswith("/data/ruling")


@settings(max_examples=40)
@given(place=st.sampled_from(DECIDED_BY_CODE), data=st.data())
def test_no_part_of_what_code_decides_can_be_changed(place, data):
    record = parsed(place[0])
    decided = events(record, place[1])[0]["data"]
    path = data.draw(st.sampled_from([path for path in paths(decided) if path != ("timestamp",)]))
    parent = holder(decided, path)
    assume(not isinstance(parent[path[-1]], dict))
    parent[path[-1]] = altered(parent[path[-1]])

    assert not proof_of(resealed(record)).overall_passed


@settings(max_examples=40)
@given(field=st.sampled_from(["quote", "locator", "exhibit", "passage_id"]), data=st.data())
def test_no_citation_can_be_changed(field, data):
    record = parsed("proceed")
    cited = [holder(record, path) for path in paths(record["events"], ("events",)) if path[-1] == "quote"]
    citation = data.draw(st.sampled_from(cited))
    # In every place where it stands, so that the record still agrees with itself.
    for same in [other for other in cited if other == citation]:
        same[field] = altered(same[field])

    assert proof_of(resealed(record)).failure_reason == "quote_not_in_exhibit"


@settings(max_examples=30)
@given(data=st.data())
def test_no_act_can_be_dropped(data):
    record = parsed("proceed")
    acts = [
        e for e in record["events"] if e["event_type"].endswith(("_complete", "_cast", "gate", "accepted"))
    ]
    without(record, data.draw(st.sampled_from(acts)))

    assert not proof_of(resealed(record)).overall_passed


def test_a_claims_status_cannot_be_changed_in_the_result():
    record = parsed("reject")
    overruled = next(c for c in record["result"]["prosecutor_argument"]["claims"] if c["verified"] is False)
    overruled["verified"] = True

    assert proof_of(record).failure_reason == "result_does_not_follow"


def test_a_finding_cannot_be_turned_around():
    record = parsed("reject")
    for testimony in copies(record, events(record, "witness_complete", verdict_on_claim="overruled")[0]):
        testimony["verdict_on_claim"] = "sustained"

    assert "replies" in failed_checks(resealed(record, rederive=True))


def test_a_witness_cannot_be_left_out():
    record = parsed("reject")
    [heard] = events(record, "witness_complete", verdict_on_claim="overruled")
    without(record, heard, *events(record, "act_accepted", value=heard["data"]))

    assert "order" in failed_checks(resealed(record, rederive=True))


def test_a_witness_cannot_be_heard_after_the_ruling():
    record = parsed("proceed")
    heard = events(record, "witness_complete")[0]
    without(record, heard)
    record["events"].insert(-1, heard)

    assert "order" in failed_checks(resealed(record, rederive=True))


def test_a_struck_claim_cannot_be_restored_by_hiding_its_guard():
    record = parsed("struck")
    for argument in copies(record, events(record, "prosecutor_complete")[0]):
        claim = argument["struck_claims"].pop()
        argument["claims"].insert(0, {name: claim[name] for name in argument["claims"][0]})
    for accepted in events(record, "act_accepted", act="argument:prosecutor"):
        accepted["data"]["guards"].pop("figures_sourced")
    proof = proof_of(resealed(record, rederive=True))

    assert proof.failure_reason == "guard_failed" and "14.2%" in proof.summary


def test_a_gap_in_the_plan_cannot_be_hidden():
    record = parsed("struck")
    without(record, *events(record, "warning", kind="gap"))

    assert failed_checks(resealed(record)) == {"guards"}


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("proceed", {"choice": "opposite", "probability": 0.2}),
        ("proceed", {"probability": 0.99}),
        ("proceed", {"conditions": ["The board signs the new contract."]}),
        ("conditional", {"conditions": []}),
    ],
)
def test_votes_cannot_say_what_their_model_did_not(kind, change):
    record = parsed(kind)
    for cast in events(record, "vote_cast"):
        for vote in copies(record, cast):
            vote.update(change)

    assert "replies" in failed_checks(resealed(record, rederive=True))


def test_forged_votes_cannot_hide_behind_small_steps():
    record = parsed("small_profile")
    events(record, "model_selected")[0]["data"]["small_steps"] = True
    for vote in copies(record, events(record, "vote_cast")[0]):
        vote["probability"] = 0.99

    assert "replies" in failed_checks(resealed(record, rederive=True))


@pytest.mark.parametrize("kept", [["rules", "reading", "retrial_of"], []])
def test_a_record_cannot_escape_a_check_by_claiming_the_first_rules(kept):
    record = parsed("proceed") | {"format": "verdict-record/1"}
    case = record["events"][0]["data"]
    case["rules"] = 1
    for name in {"rules", "reading", "retrial_of"} - set(kept):
        del case[name]
    for vote in copies(record, events(record, "vote_cast")[0]):
        vote["probability"] = 0.99

    assert "replies" in failed_checks(resealed(record, rederive=True))


def test_a_ruling_cannot_claim_the_first_rules_to_drop_a_condition():
    record = parsed("conditional")
    events(record, "verdict_complete")[0]["data"]["rules"] = 1

    assert "tally" in failed_checks(resealed(record))


def test_rankings_cannot_say_what_their_model_did_not():
    record = parsed("compared")
    for cast in events(record, "ranking_cast"):
        for ranking in copies(record, cast):
            ranking["tiers"][1:] = reversed(ranking["tiers"][1:])

    assert failed_checks(resealed(record, rederive=True)) == {"replies"}


def test_a_split_cannot_become_a_ruling_by_losing_the_votes_of_one_order():
    record = parsed("split")
    for cast in events(record, "vote_cast", order="against_first"):
        without(record, cast, *events(record, "act_accepted", value=cast["data"]))
    forged = resealed(record, rederive=True)

    assert forged["result"]["verdict"]["ruling"] == "proceed"
    assert "ballots" in failed_checks(forged)


def test_a_mistrial_cannot_be_called_complete():
    record = parsed("mistrial")
    without(record, *events(record, "error"))
    record["events"][-1]["data"]["status"] = "complete"

    assert failed_checks(resealed(record)) == {"order"}


def test_a_review_cannot_be_skipped():
    record = parsed("reviewed")
    without(record, *events(record, "review_submitted"))

    assert "order" in failed_checks(resealed(record, rederive=True))


def test_a_second_ruling_cannot_be_added():
    record = parsed("proceed")
    [ruled] = events(record, "verdict_complete")
    record["events"].insert(record["events"].index(ruled), deepcopy(ruled) | {"key": None})

    assert failed_checks(resealed(record)) == {"order"}


def test_an_exhibit_cannot_be_rewritten_along_with_its_quotations():
    record = parsed("proceed")
    record["documents"] = json.loads(json.dumps(record["documents"]).replace("held steady", "soared"))
    others = {event["event_type"] for event in record["events"]} - {"model_call"}
    replaced(record, "held steady", "soared", *others)

    assert proof_of(resealed(record)).failure_reason == "exhibit_altered"

    record["events"][0]["data"]["exhibits"][1]["sha256"] = Document(**record["documents"][1]).sha256

    assert "replies" in failed_checks(resealed(record))


@pytest.mark.parametrize("act", ["argument:prosecutor", "answer:prosecutor"])
def test_an_advocate_who_was_shown_the_others_words_is_found(act):
    record = parsed("proceed")
    overheard = events(record, "defense_complete")[0]["data"]["claims"][0]["statement"]
    events(record, "model_call", act=act)[0]["data"]["messages"][1]["content"] += f"\n{overheard.upper()}"

    assert proof_of(resealed(record)).failure_reason == "isolation_breached"


def test_a_claim_that_the_votes_read_cannot_be_passed_off_as_struck():
    record = parsed("reviewed")
    events(record, "review_submitted")[0]["data"]["strike"].append("D3")

    assert "struck" in failed_checks(resealed(record, rederive=True))


@pytest.mark.parametrize(
    ("kind", "act", "event_type", "field"),
    [
        ("withheld", "vote:2", "defense_complete", "opening"),
        ("withheld", "vote:2", "answer_complete", "answer"),
        ("withheld", "vote:1", None, REPEATED),
        ("absence_refuted", "vote:1", None, NO_CAP),
    ],
)
def test_a_vote_that_read_what_was_struck_or_withheld_is_found(kind, act, event_type, field):
    record = parsed(kind)
    leak = events(record, event_type, agent="defense")[0]["data"][field] if event_type else field
    events(record, "model_call", act=act)[0]["data"]["messages"][1]["content"] += (
        f"\n{leak.replace(REPEATED, '') or leak}"
    )

    assert failed_checks(resealed(record)) == {"struck"}


def test_a_ranking_that_read_a_withheld_answer_is_found():
    record = parsed("compared_with_a_tie")
    [answered] = [e for e in events(record, "answer_complete", agent="defense") if e["option"] == 2]
    [accepted] = [e for e in events(record, "act_accepted", act="answer:defense") if e["option"] == 2]
    answered["data"]["answer"] = accepted["data"]["value"]["answer"] = REPEATED
    assert failed_checks(resealed(record, rederive=True)) == set()
    events(record, "model_call", act="ranking:1")[0]["data"]["messages"][1]["content"] += f"\n{REPEATED}"

    assert failed_checks(resealed(record, rederive=True)) == {"struck"}


@pytest.mark.parametrize("listed", [True, False])
def test_a_passage_that_addresses_the_court_may_reach_no_model(listed):
    record = parsed("struck")
    withheld = record["events"][0]["data"]["exhibits"][0]["withheld"]
    events(record, "model_call", act="vote:1")[0]["data"]["passage_ids"] += withheld
    if not listed:
        withheld.clear()

    assert proof_of(resealed(record, rederive=True)).failure_reason == "guard_failed"


@pytest.mark.parametrize("limit", [{"tokens": 3_000}, {"calls": 12}, {"seconds": 0}])
def test_spending_past_the_budget_is_found(limit):
    record = parsed("proceed")
    record["events"][0]["data"]["settings"]["budget"].update(limit)

    assert failed_checks(resealed(record)) == {"budget"}


def test_only_the_expected_hash_exposes_a_forgery_that_agrees_with_itself():
    record = parsed("proceed")
    true_hash = record["result"]["record_hash"]
    replaced(record, "measured results", "hopes", *{event["event_type"] for event in record["events"]})
    resealed(record)

    assert proof_of(record).overall_passed
    assert proof_of(record, true_hash).failure_reason == "hash_mismatch"


def test_a_failure_says_when_another_release_made_the_record():
    record = parsed("proceed")
    record["events"][0]["data"]["version"] = "0.0.1"

    assert "Verdict 0.0.1 made this record" in proof_of(record).summary
