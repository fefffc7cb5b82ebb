import hashlib
import json
from pathlib import Path

import jsonschema
import pytest

from tests.support.contract import contract
from tests.support.forgery import SAVERS, events, failed_checks, flaws_of, proof_of, resealed, saved_again
from tests.support.records import KINDS, parsed, record_of
from verdict_court.verifier.proof import proof_schema
from verdict_court.verifier.verify import prove

SCHEMA = Path(__file__).parents[3] / "docs" / "proof.schema.json"
# So that a scenario cannot quietly stop being what its name says.
HOLDS = {
    "reject": b'"verified":false',
    "conditional": b'"ruling":"conditional"',
    "split": b'"undecided_because":"split"',
    "ungrounded": b'"grounded":false',
    "repaired": b'"event_type":"call_failed"',
    "struck": b'"struck_by":"guard"',
    "witnesses_failed": b"their witness failed",
    "panel": b'"dissent":["Against',
    "reviewed": b'"struck_by":"reviewer"',
    "dismissed": b'"action":"dismiss"',
    "mistrial": b'"kind":"auth"',
    "resumed": b'"event_type":"trial_resumed"',
    "stopped_after_ruling": b'"kind":"billing"',
    "out_of_budget": b'"kind":"budget"',
    "cancelled": b'"status":"cancelled"',
    "small_profile": b"A small model",
    "compared": b'"id":"P3.1"',
    "compared_with_a_tie": b'"ruling":"undecided"',
    "compared_on_the_small_profile": b"A small model",
    "appealed": b'"ruling_changed":true',
    "withheld": b'"struck_by":"reviewer"',
    "struck_for_what_stands_elsewhere": b'"struck_by":"reviewer"',
    "in_sections": b'"claim_id":"D1","status":"not_found"',
    "absence_refuted": b'"claim_id":"D1","status":"found"',
    "read_in_part": b'"claim_id":"D1","status":"not_read"',
    "partly_illegible": b'"claim_id":"D1","status":"not_read"',
    "resumed_while_reading": b'+","kind":"Pointers"',
    "compared_in_sections": b'"claim_id":"D3.1","status":"not_found"',
    "appealed_in_sections": b"Sections to read: 1.",
    "appealed_on_a_new_point": b'"question":"Is there an escrow?"',
}


@pytest.mark.parametrize("kind", KINDS)
def test_an_honest_record_passes(kind):
    content = record_of(kind)
    proof = prove(content, parsed(kind)["result"]["record_hash"])

    assert HOLDS.get(kind, b'"ruling":"proceed"') in content
    assert flaws_of(proof) == []
    assert proof.rules == 2 and "not_run_again" not in {run.status for run in proof.tests_run}
    assert (proof.overall_passed, proof.failure_reason, proof.action_required) == (True, None, "none")
    assert proof.anchored
    jsonschema.validate(proof.model_dump(mode="json"), json.loads(SCHEMA.read_text()))


def test_the_published_schema_is_current():
    """To renew it, see docs/how-it-works.md."""
    assert json.loads(SCHEMA.read_text()) == proof_schema()


def test_a_proof_names_what_it_read_and_points_at_what_it_checked():
    record, proof = parsed("proceed"), prove(record_of("proceed"))
    runs = {run.name: run for run in proof.tests_run}

    assert [name for name, run in runs.items() if run.status != "passed"] == [
        "expected_hash",
        "queries",
        "struck",
        "absence",
    ]
    pointed = [
        record["events"][int(pointer.split("/")[2])]["event_type"] for pointer in runs["tally"].pointers
    ]
    assert pointed == ["gate", "verdict_complete"]
    exhibits = [exhibit["sha256"] for exhibit in record["result"]["exhibits"]]
    assert [item.sha256 for item in proof.inputs] == [
        hashlib.sha256(record_of("proceed")).hexdigest(),
        *exhibits,
    ]
    verdict = json.dumps(record["result"]["verdict"], sort_keys=True, separators=(",", ":"))
    assert hashlib.sha256(verdict.encode()).hexdigest() in [item.sha256 for item in proof.outputs]
    assert not proof.anchored and "only that the record agrees with itself" in proof.summary


def test_a_mistrial_passes_without_a_tally_and_is_not_called_a_ruling():
    proof = prove(record_of("out_of_budget"))

    assert {"tally", "ballots"} <= {run.name for run in proof.tests_run if run.status == "not_applicable"}
    assert proof.trial_status == "error" and "no ruling" in proof.summary


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_that_an_editor_saved_again_still_passes(encoding):
    text = json.dumps(parsed("unwieldy"), indent=4, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")

    assert prove(text.encode(encoding)).overall_passed


@pytest.mark.parametrize("saver", SAVERS)
@pytest.mark.parametrize("kind", ["unwieldy", "compared"])
def test_a_record_that_jq_or_node_saved_again_still_has_its_hash(kind, saver):
    record = parsed(kind)
    # Numbers that each program spells in its own way.
    events(record, "model_call")[0]["data"] |= {"cost_usd": 4.5e-07, "temperature": -0.0}
    record["events"][0]["data"]["settings"]["budget"] |= {"tokens": 10**18 + 1, "seconds": 1e22}
    true_hash = resealed(record)["result"]["record_hash"]

    assert flaws_of(prove(saved_again(json.dumps(record).encode(), saver), true_hash)) == []


def test_loop_metrics_tell_a_repair_from_a_loop_that_stalled():
    clean, repaired, struck = (
        prove(record_of(kind)).loop_metrics for kind in ("proceed", "repaired", "struck")
    )

    assert (clean.loops, clean.progress_signal, clean.root_cause_signature) == ([], None, None)
    assert (repaired.progress_signal, repaired.stagnation_detected) == (1, False)
    assert {loop.outcome for loop in repaired.loops} == {"repaired"}
    assert repaired.root_cause_signature == "argument:figures_sourced"
    assert repaired.budget.used.tokens == parsed("repaired")["result"]["usage"]["tokens"]
    assert (struck.progress_signal, struck.stagnation_detected, struck.regression_detected) == (
        0,
        True,
        False,
    )
    assert {loop.outcome for loop in struck.loops} == {"accepted_after_strikes"}
    assert {loop.outcome for loop in prove(record_of("witnesses_failed")).loop_metrics.loops} == {
        "not_accepted"
    }


def test_a_repair_that_breaks_another_guard_is_a_regression():
    record = parsed("struck")
    events(record, "objection", attempt=2)[0]["data"]["faults"][0]["guard"] = "length"

    assert proof_of(resealed(record)).loop_metrics.regression_detected


def test_one_request_with_two_replies_is_reported_with_a_way_to_repeat_it():
    record, proof = parsed("split"), prove(record_of("split"))
    first, second = (record["events"][int(p.split("/")[2])]["data"] for p in proof.nondeterminism[0].pointers)

    assert proof.nondeterminism_detected and not prove(record_of("proceed")).nondeterminism_detected
    assert first["messages"] == second["messages"] and first["reply"] != second["reply"]
    assert "openai:mock" in proof.nondeterminism[0].how_to_reproduce


def test_a_guard_that_is_not_installed_here_is_named_and_not_counted_as_run():
    record = parsed("proceed")
    events(record, "act_accepted")[0]["data"]["guards"]["house_style"] = "passed"
    proof = proof_of(resealed(record))

    assert proof.overall_passed and "house_style" in proof.summary
    assert proof.environment.guards_not_installed == ["house_style"]


@pytest.mark.parametrize("kind", ["proceed", "compared"])
def test_resealing_alone_breaks_nothing_so_a_forgery_fails_for_its_edit(kind):
    assert failed_checks(resealed(parsed(kind), rederive=True)) == set()


def test_an_appeal_of_a_partial_reading_with_a_long_context_passes(open_court, model):
    """The context, the first trial's reading and the new one all count towards what is named as unread."""
    court, context = open_court(VERDICT_CONTEXT_TOKENS="8000"), contract(12)["text"] + "\n\nWe close in May."
    model.script("reading", lambda request: "No JSON here." if "We close in May." in request.prompt else None)
    first = court.trial("Should we sign?", context=context, documents=[contract(20)])
    more = {"grounds": "They have signed.", "documents": [contract(15)]}
    appeal = court.ok("POST", f"/{first['decision']['id']}/appeal", json=more)

    for result in (first, court.result(appeal["session_id"])):
        assert result["coverage"]["unread"][0].startswith("Your context, ")
        assert flaws_of(prove(court.get(f"/{result['decision']['id']}/record").content)) == []
