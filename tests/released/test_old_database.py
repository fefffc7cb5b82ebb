"""This release, started on the data folder of the release with the first rules."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tests.released.stored import ENDED, SHARES, TRIALS, files, old_hash, old_record
from tests.support.court import MEMO, QUESTION
from tests.support.forgery import copies, events, failed_checks, flaws_of, resealed, saved_again
from verdict_court.verifier.checks.point import as_far_as
from verdict_court.verifier.verify import prove


@pytest.fixture
def upgraded(open_court, tmp_path):
    """Starts Verdict on the old data, with only the trials named."""

    def start(*names, **environment):
        folder = tmp_path / "data"
        folder.mkdir()
        for name in ("verdict.db", "checkpoints.db"):
            (folder / name).write_bytes(files()[name])
        with closing(sqlite3.connect(folder / "verdict.db")) as database, database:
            others = [[trial] for name, trial in TRIALS.items() if name not in names]
            database.execute("PRAGMA foreign_keys = ON")
            database.executemany("DELETE FROM trials WHERE id = ?", others)
        return open_court(**environment)

    return start


def verified(court, trial, expected_hash=None):
    content = court.get(f"/{trial}/record").content
    proof = prove(content, expected_hash)
    assert flaws_of(proof) == []
    return json.loads(content), proof


def test_every_trial_that_had_ended_opens_exports_and_verifies_under_its_old_hash(upgraded, model):
    court = upgraded(*ENDED)

    listed = {entry["session_id"] for entry in court.ok("GET", "/sessions/history")["sessions"]}
    assert listed >= {TRIALS[name] for name in ENDED}
    for name in ENDED:
        trial, old = TRIALS[name], json.loads(old_record(name))
        record, _ = verified(court, trial, old_hash(name))
        result = court.result(trial)
        assert (record["format"], record["events"]) == ("verdict-record/1", old["events"]), name
        assert [event["hash"] for event in court.events(trial)] == [event["hash"] for event in old["events"]]
        assert as_far_as(old["result"]["verdict"], result["verdict"]) == old["result"]["verdict"]
        assert court.ok("GET", f"/{trial}/proof")["overall_passed"] and court.ok("GET", f"/{trial}/graph")
        assert old_hash(name) in court.get(f"/{trial}/export/markdown").text
    assert not model.requests


def test_old_trials_are_found_by_their_proposition_and_their_calls_are_counted(upgraded):
    court, trial = upgraded("proceed"), TRIALS["proceed"]
    result, listed = court.result(trial), court.ok("GET", "/sessions/history")["sessions"]
    found = court.ok("GET", "/sessions/history", params={"q": result["proposition"].upper()})["sessions"]
    own = sum(court.result(entry["session_id"])["usage"]["calls"] for entry in listed)

    assert trial in [entry["session_id"] for entry in found]
    # Its follow-up question and its stress test come on top.
    assert court.ok("GET", "/monitor")["usage"]["calls"] > own


@pytest.mark.parametrize("name", ["proceed", "small_steps"])
def test_what_came_after_a_ruling_is_kept(upgraded, name):
    court, trial = upgraded(name), TRIALS[name]
    [asked] = court.ok("GET", f"/{trial}/followups")["followups"]

    assert court.ok("GET", f"/shared/{SHARES[name]}")["result"]["record_hash"] == old_hash(name)
    assert asked["question"] == "What would the billing system cost?"
    assert court.ok("GET", f"/{trial}/stress")["complete"] and court.ok("GET", f"/{trial}/analysis")
    assert court.ok("GET", f"/{trial}/outcome")["proposition_held"]
    for kind, start in [("pdf", b"%PDF"), ("docx", b"PK"), ("json", b"{")]:
        assert court.get(f"/{trial}/export/{kind}?include_private=true").content.startswith(start)


@pytest.mark.parametrize("name", ["reject", "long_record", "small_steps", "small_steps_compared", "appealed"])
def test_an_old_ruling_can_be_asked_about_stressed_and_appealed(upgraded, name):
    court, trial = upgraded(name), TRIALS[name]
    answer = court.ok("POST", f"/{trial}/followup", json={"question": "What is at risk?"})
    appeal = court.ok("POST", f"/{trial}/appeal", json={"grounds": "A reseller has written to us."})
    result = court.result(appeal["session_id"])

    assert answer["citations"] and ("compared" in name or court.ok("POST", f"/{trial}/stress")["complete"])
    assert result["appeal"]["changes"] and result["coverage"]["unread"] == []
    assert verified(court, appeal["session_id"])[0]["format"] == "verdict-record/2"
    verified(court, trial, old_hash(name))


def test_old_appeals_join_their_first_trials_and_old_comparisons_name_their_winners(upgraded):
    court = upgraded("appealed", "small_steps_compared")
    rows = {row["session_id"]: row for row in court.ok("GET", "/sessions/history")["sessions"]}
    first, compared = rows[TRIALS["appealed"]]["appeal_of"], TRIALS["small_steps_compared"]
    for trial in (first, TRIALS["appealed"]):
        court.ok("POST", f"/{trial}/outcome", json={"proposition_held": False})

    assert (
        rows[first]["on_appeal"] == "overturned"
        and "Overturned" in court.get(f"/{first}/export/markdown").text
    )
    assert court.ok("GET", f"/{first}/outcome")["session_id"] == TRIALS["appealed"]
    assert court.ok("GET", f"/{TRIALS['appealed']}/account")["changes"]["after"]["headline"] == "Reject"
    assert rows[compared]["winner"] == court.result(compared)["comparison"]["standings"][0]["name"]


def test_pages_that_an_old_upload_could_not_read_still_count_as_not_read(upgraded):
    court = upgraded("scanned")
    again = court.ok("POST", f"/{TRIALS['scanned']}/retrial")["session_id"]

    assert "Run OCR" in court.result(again)["coverage"]["unread"][0]
    verified(court, again)


@pytest.mark.parametrize(("name", "struck"), [("paused", "D1"), ("paused_comparison", "D2.1")])
def test_a_trial_that_waits_for_review_goes_on_and_pays_for_nothing_twice(upgraded, model, name, struck):
    court, trial = upgraded(name), TRIALS[name]
    assert court.status(trial) == "awaiting_review"
    court.ok("POST", f"/{trial}/review", json={"action": "approve", "strike": [struck]})
    result = court.result(trial)
    record, proof = verified(court, trial, result["record_hash"])

    assert (result["status"], result["verdict"]["rules"]) == ("complete", 2)
    assert {request.act for request in model.requests} - {"vote", "ranking"} == {"plan"}
    assert record["format"] == "verdict-record/1" and "Events 1 to " in proof.summary
    assert prove(saved_again(json.dumps(record).encode(), "jq"), result["record_hash"]).overall_passed


def test_what_an_old_trial_does_under_todays_rules_is_checked_by_them(upgraded):
    court, trial = upgraded("paused"), TRIALS["paused"]
    court.ok("POST", f"/{trial}/review", json={"action": "approve"})
    court.wait(trial)
    record, _ = verified(court, trial)
    for vote in copies(record, events(record, "vote_cast")[0]):
        vote["probability"] = 0.99

    assert "replies" in failed_checks(resealed(record))


@pytest.mark.parametrize("act", ["framing", "research", "argument", "testimony", "vote", "plan"])
def test_a_trial_that_was_cut_off_goes_on_from_that_act(upgraded, model, act):
    court, trial = upgraded(f"cut_off_at_{act}"), TRIALS[f"cut_off_at_{act}"]
    result = court.result(trial)

    assert result["status"] == "complete" and result["synthesis"] and result["errors"] == []
    assert model.requests[0].act in {"research": ["reading"], "testimony": [act, "answer"]}.get(act, [act])
    assert result["coverage"]["passages_read"] == result["coverage"]["passages_total"]
    verified(court, trial, result["record_hash"])


def test_an_old_mistrial_can_be_resumed(upgraded):
    court, trial = upgraded("mistrial"), TRIALS["mistrial"]
    court.ok("POST", f"/{trial}/resume")

    assert court.result(trial)["status"] == "complete"
    verified(court, trial)


@pytest.mark.parametrize("name", ["small_steps_paused", "small_steps_cut_off"])
def test_an_unfinished_trial_in_small_steps_is_closed_with_what_it_has(upgraded, model, name):
    court, trial = upgraded(name), TRIALS[name]
    result = court.result(trial)
    refused = court.post(f"/{trial}/resume")

    assert (result["status"], result["failure"]["kind"], result["verdict"]) == ("error", "outdated", None)
    assert bool(result["defense_argument"]) == (name == "small_steps_paused") and not model.requests
    assert refused.status_code == 409 and result["failure"]["remedy"] in refused.json()["detail"]
    verified(court, trial, result["record_hash"])


def test_a_mistrial_in_small_steps_keeps_its_hash_until_a_resume_finds_it_outdated(upgraded):
    court, trial = upgraded("small_steps_mistrial"), TRIALS["small_steps_mistrial"]
    assert court.result(trial)["record_hash"] == old_hash("small_steps_mistrial")
    refused = court.post(f"/{trial}/resume")

    assert refused.status_code == 409 and "Start a new trial" in refused.json()["detail"]
    assert court.result(trial)["failure"]["kind"] == "outdated"
    verified(court, trial)


def test_an_outdated_trial_offers_a_linked_new_one_on_todays_settings(upgraded, model):
    court, first = upgraded("small_steps_paused", VERDICT_MODEL="openai:newer"), TRIALS["small_steps_paused"]
    before = court.result(first)
    started = court.ok("POST", f"/{first}/retrial")
    trial = started["session_id"]
    court.wait(trial, "awaiting_review")
    court.ok("POST", f"/{trial}/review", json={"action": "approve"})
    result = court.result(trial)

    assert (started["decision"]["question"], result["retrial_of"], before["retrial_of"]) == (
        QUESTION,
        first,
        None,
    )
    assert result["verdict"]["caveats"] == [] and result["exhibits"] == before["exhibits"]
    assert {request.model for request in model.requests} == {"newer"} and court.result(first) == before
    court.ok("DELETE", f"/{first}")
    assert verified(court, trial)[0]["documents"][0]["passages"][0]["text"] in MEMO


@pytest.mark.parametrize("name", ["proceed", "small_steps_compared", "appealed"])
def test_a_retrial_keeps_the_context_the_options_and_the_appeal(upgraded, name):
    court = upgraded(name)
    trial = court.ok("POST", f"/{TRIALS[name]}/retrial")["session_id"]
    court.wait(trial, "complete")
    old, new = (
        record["events"][0]["data"] for record in (json.loads(old_record(name)), verified(court, trial)[0])
    )

    assert new["options"] == old["options"]
    assert new["exhibits"] == [exhibit | {"admitted": []} for exhibit in old["exhibits"]]
    assert new["decision"]["context"] == old["decision"]["context"]
    assert (new["appeal"] or {}).get("grounds") == (old["appeal"] or {}).get("grounds")


def test_a_retrial_needs_a_trial_that_has_ended_and_is_started_once_for_a_key(upgraded):
    court, key = upgraded("paused", "proceed"), {"Idempotency-Key": "once"}
    twice = [court.ok("POST", f"/{TRIALS['proceed']}/retrial", headers=key)["session_id"] for _ in range(2)]

    assert twice[0] == twice[1]
    assert court.post(f"/{TRIALS['paused']}/retrial").status_code == 409
    assert court.post(f"/{TRIALS['reject']}/retrial").status_code == 404


def test_exhibits_keep_their_passages_and_ids_and_have_no_original(upgraded, monkeypatch):
    # Exhibits whose trials the fixture deleted stand for unused uploads, and must not have expired.
    monkeypatch.setattr("verdict_court.store.exhibits.now", lambda: datetime(2000, 1, 1, tzinfo=UTC))
    court, trial = upgraded("proceed"), TRIALS["proceed"]

    for number, document in enumerate(json.loads(old_record("proceed"))["documents"], 1):
        shown = court.ok("GET", f"/{trial}/exhibits/E{number}")
        assert [(one["id"], one["text"], one["marks"]) for one in shown["passages"]] == [
            (f"E{number}.{place}", one["text"], []) for place, one in enumerate(document["passages"], 1)
        ]
        assert document["passages"][-1]["text"] in court.get(f"/{trial}/exhibits/E{number}/file").text
        assert "no original" in court.get(f"/{trial}/passages/E{number}.1/picture").json()["detail"]
    unused = {upload["name"]: upload for upload in court.ok("GET", "/exhibits")["exhibits"]}
    assert unused["letter.txt"]["size"] is None
    court.ok("DELETE", f"/exhibits/{unused['letter.txt']['exhibit_id']}")
