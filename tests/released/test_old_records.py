"""Files of `verdict-record/1`, as the release with the first rules wrote them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from tests.released.stored import ENDED, old_hash, old_record
from tests.support.forgery import (
    SAVERS,
    altered,
    events,
    failed_checks,
    flaws_of,
    holder,
    paths,
    proof_of,
    resealed,
    saved_again,
)
from verdict_court.cli import app
from verdict_court.verifier.verify import prove

RUN_AGAIN = {"shape", "chain", "expected_hash", "exhibits", "quotes", "tally", "result"}


def parsed(name):
    return json.loads(old_record(name))


@pytest.mark.parametrize("name", ENDED)
def test_an_old_record_passes_and_its_proof_says_what_was_not_run_again(name):
    proof = prove(old_record(name), old_hash(name))

    assert flaws_of(proof) == [] and proof.anchored and proof.rules == 1
    assert {run.name for run in proof.tests_run if run.status != "not_run_again"} == RUN_AGAIN
    assert "not run again on it: queries, order, acts, guards" in proof.summary
    assert "procedure was followed" not in proof.summary and proof.environment.guards == []


def test_the_command_says_what_was_not_run_again(tmp_path):
    (tmp_path / "old.json").write_bytes(old_record("small_steps"))
    run = CliRunner().invoke(app, ["verify", str(tmp_path / "old.json")])
    lines = {line.split()[1]: line for line in run.stdout.splitlines() if line}

    assert run.exit_code == 0 and lines["tally"].startswith("ok") and "Not run again" in lines["guards"]


@pytest.mark.parametrize("saver", SAVERS)
@pytest.mark.parametrize(
    "name", ["small_steps", "one_condition", "unwieldy", "appealed", "compared_with_a_tie"]
)
def test_an_old_record_that_jq_or_node_saved_again_still_has_its_hash(name, saver):
    assert flaws_of(prove(saved_again(old_record(name), saver), old_hash(name))) == []


@settings(max_examples=60)
@given(part=st.sampled_from(["events", "documents", "result"]), data=st.data())
def test_any_single_edit_fails(part, data):
    record = parsed("struck")
    found = paths(record[part], (part,))
    path = found[data.draw(st.randoms(use_true_random=True)).randrange(len(found))]
    holder(record, path)[path[-1]] = altered(holder(record, path)[path[-1]])

    assert not proof_of(record).overall_passed


@pytest.mark.parametrize("member", ["verdict", "witness_reports", "review", "synthesis"])
def test_the_result_cannot_lose_a_member_as_if_it_were_a_later_one(member):
    record = parsed("reviewed")
    del record["result"][member]

    assert failed_checks(record) == {"result"}


def test_resealing_alone_breaks_nothing_but_the_expected_hash():
    record = resealed(parsed("small_steps"))

    assert failed_checks(record) == set()
    assert proof_of(record, old_hash("small_steps")).failure_reason == "hash_mismatch"


def test_an_exhibit_cannot_be_changed():
    record = parsed("small_steps")
    record["documents"][0]["passages"][0]["text"] += " Or so."

    assert proof_of(resealed(record)).failure_reason == "exhibit_altered"


def test_a_quotation_cannot_be_changed():
    record = parsed("small_steps")
    events(record, "answer_complete")[0]["data"]["citations"][0]["quote"] += " Or so."

    assert failed_checks(resealed(record)) == {"quotes"}


@settings(max_examples=60)
@given(
    name=st.sampled_from(["small_steps", "split", "conditional", "ungrounded", "long_record"]), data=st.data()
)
def test_no_part_of_the_ruling_can_be_changed(name, data):
    record = parsed(name)
    verdict = events(record, "verdict_complete")[0]["data"]
    parts = [
        p for p in paths(verdict) if p != ("timestamp",) and not isinstance(holder(verdict, p)[p[-1]], dict)
    ]
    path = data.draw(st.sampled_from(parts))
    holder(verdict, path)[path[-1]] = altered(holder(verdict, path)[path[-1]])

    assert failed_checks(resealed(record)) & {"shape", "tally"}


def test_a_ruling_is_held_to_the_rules_that_tallied_it():
    """One of two votes names a condition."""
    record = parsed("one_condition")
    verdict = events(record, "verdict_complete")[0]["data"]
    assert verdict["ruling"] == "proceed"
    verdict["ruling"] = "conditional"

    assert failed_checks(resealed(record)) == {"tally"}


def test_an_old_record_cannot_pass_for_one_that_had_every_check():
    assert proof_of(parsed("proceed") | {"format": "verdict-record/2"}).failure_reason == "malformed_record"
