"""Review, cancel, resume, delete, idempotent starts and the queue."""

import json
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.court import MEMO, QUESTION, frames_until, running_court
from tests.support.loopback import eventually
from tests.support.model import Refusal


def paused(court):
    trial = court.start(review="always")
    court.wait(trial, "awaiting_review")
    return trial


def checkpoints(court):
    with closing(sqlite3.connect(court.services.settings.verdict_data_dir / "checkpoints.db")) as database:
        return database.execute("SELECT count(*) FROM checkpoints").fetchone()[0]


@pytest.mark.parametrize(
    ("setting", "status"), [("false", "complete"), ("0", "complete"), ("true", "awaiting_review")]
)
def test_the_setting_is_a_boolean_and_decides_whether_a_doubtful_trial_pauses(
    model, open_court, setting, status
):
    model.script("testimony", lambda request: request.default(finding="inconclusive", confidence=0.2))
    model.script("argument", lambda request: request.default(confidence=0.3))
    court = open_court(INTERRUPT_BEFORE_VERDICT=setting)
    trial = court.start()
    court.wait(trial, "complete", "awaiting_review")

    assert court.status(trial) == status


def test_a_review_sent_many_times_at_once_is_applied_once_and_the_judge_reads_it(court, model):
    trial = paused(court)
    assert not model.asked("vote") and court.get(f"/{trial}/result").status_code == 202
    review = {"action": "approve", "note": "The resellers renewed last week.", "strike": ["D4"]}
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: court.post(f"/{trial}/review", json=review).status_code, range(6)))
    result = court.result(trial)

    assert sorted(answers) == [200] + [409] * 5
    assert len(court.record(result, "review_submitted")) == 1
    assert [claim["id"] for claim in result["defense_argument"]["struck_claims"]] == ["D4"]
    assert len(model.asked("vote")) == 2
    for vote in model.asked("vote"):
        assert review["note"] in vote.prompt and "often overrun" not in vote.prompt


@pytest.mark.parametrize("lost", [None, "checkpoints.db"])
def test_a_pause_survives_a_restart_and_even_the_loss_of_its_checkpoint(model, lost):
    with running_court(**model.environment) as court:
        trial = paused(court)
    model.requests.clear()
    if lost:
        (court.services.settings.verdict_data_dir / lost).unlink()
    with running_court(**model.environment) as court:
        assert court.status(trial) == "awaiting_review"
        court.ok("POST", f"/{trial}/review", json={"action": "approve"})

        assert court.result(trial)["status"] == "complete"
        assert [request.act for request in model.requests] == ["vote", "vote", "plan"]
        assert court.post(f"/{trial}/review", json={"action": "dismiss"}).status_code == 409


def test_a_review_that_cannot_stand_is_refused_and_a_dismissal_cancels(court, model):
    trial = paused(court)
    refused = court.post(f"/{trial}/review", json={"action": "approve", "strike": ["X9"]})
    assert refused.status_code == 422 and "X9" in refused.json()["detail"]

    assert court.ok("POST", f"/{trial}/review", json={"action": "dismiss"})["status"] == "cancelled"
    assert court.result(trial)["verdict"] is None and not model.asked("vote")
    eventually(lambda: not checkpoints(court))


def test_cancel_hangs_up_on_the_model_and_keeps_what_exists(court, model):
    model.hold("examination")
    trial = court.start()
    [examination] = eventually(lambda: model.asked("examination"))
    for _ in range(2):
        assert court.ok("POST", f"/{trial}/cancel")["status"] == "cancelled"
    result = court.result(trial)

    assert result["defense_argument"] and result["verdict"] is None
    assert court.events(trial)[-1]["data"] == {"status": "cancelled"}
    assert court.post(f"/{trial}/resume").status_code == 409
    eventually(lambda: examination.abandoned and not checkpoints(court))


def test_a_trial_that_has_ended_can_be_neither_cancelled_nor_resumed_and_keeps_no_checkpoint(court):
    trial = court.trial()["decision"]["id"]

    assert [court.post(f"/{trial}/{action}").status_code for action in ("cancel", "resume")] == [409, 409]
    assert not checkpoints(court)


def test_delete_leaves_none_of_the_text_on_disk_but_what_another_trial_uses(court, model):
    shared = court.upload("shared.txt", b"The quokka contract renews in March of next year.").json()[
        "exhibit_id"
    ]
    own = [{"name": "own.txt", "text": f"{MEMO}\nThe axolotl account is at risk and may leave."}]
    kept = court.trial(exhibit_ids=[shared])["decision"]["id"]
    trial = court.start(
        "Should we drop the axolotl account?", documents=own, exhibit_ids=[shared], review="always"
    )
    court.wait(trial, "awaiting_review")

    def on_disk(word):
        return [
            file.name
            for file in court.services.settings.verdict_data_dir.glob("*.db*")
            if word in read_apart(file)
        ]

    assert on_disk(b"axolotl")
    court.ok("DELETE", f"/{trial}")
    eventually(lambda: not on_disk(b"axolotl"), 10)
    assert court.get(f"/{trial}/status").status_code == court.delete(f"/{trial}").status_code == 404
    assert "quokka" in court.get(f"/{kept}/exhibits/E1").text
    court.ok("DELETE", f"/{kept}")
    assert not on_disk(b"quokka")


def read_apart(file):
    """In another process: closing a file in this one would drop SQLite's locks on it."""
    return subprocess.run(["cat", file], capture_output=True).stdout


def test_an_idempotency_key_starts_one_trial_however_often_it_is_sent(court, model):
    def start(question=QUESTION):
        return court.post("/start", json={"question": question}, headers={"Idempotency-Key": "once"})

    with ThreadPoolExecutor(6) as pool:
        [trial] = set(pool.map(lambda _: start().json()["session_id"], range(6)))
    court.wait(trial)

    assert start().json()["session_id"] == trial and len(model.asked("framing")) == 1
    assert start("Should we lower prices?").status_code == 409


def test_the_queue_tells_each_their_place_and_refuses_past_its_bound(model, open_court, monkeypatch):
    monkeypatch.setattr("verdict_court.service.watching.HEARTBEAT_SECONDS", 0)
    hold = model.hold("framing")
    court = open_court(VERDICT_CONCURRENCY=1, VERDICT_MAX_QUEUE=2)
    running = court.start()
    court.wait(running, "running")
    first, second = (court.ok("POST", "/start", json={"question": QUESTION}) for _ in range(2))
    refused = court.post("/start", json={"question": QUESTION})

    assert (first["queue_position"], second["queue_position"]) == (1, 2)
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "30") and "full" in refused.text
    court.ok("POST", f"/{first['session_id']}/cancel")
    with court.socket(second["session_id"]) as socket:
        assert frames_until(socket, "heartbeat")[-1]["data"] == {"status": "created", "queue_position": 1}
    hold.set()
    assert court.result(second["session_id"])["status"] == "complete"
    assert len(model.asked("framing")) == 2


def test_history_and_analytics_count_a_mistrial_and_search_takes_words_as_typed(court, model):
    court.trial("Should we give 100% of the bonus to Zoë?")
    model.script("research", Refusal(401))
    court.trial("Should we move to_Berlin?")

    def found(**query):
        return [
            (item["status"], item["ruling"])
            for item in court.ok("GET", "/sessions/history", params=query)["sessions"]
        ]

    failed, ruled = ("error", None), ("complete", "proceed")
    assert found() == [failed, ruled]
    assert found(limit=1, offset=1) == found(q="ZOË bonus") == found(q="%") == [ruled]
    assert found(status="error") == found(q="_") == [failed]
    analytics = court.ok("GET", "/sessions/analytics")
    assert (analytics["completion_rate"], analytics["ruling_distribution"]) == (0.5, {"proceed": 1})
    assert analytics["avg_verdict_confidence"] == 0.8


def test_a_follow_up_is_cited_guarded_and_kept_and_leaves_the_record_as_it_was(court, model):
    result = court.trial()
    trial = result["decision"]["id"]
    model.script_in_turn(
        "followup", {"passage_ids": ["E1.4"], "answer": "Monthly churn is 14.2% among them."}
    )
    answer = court.ok("POST", f"/{trial}/followup", json={"question": "What is the monthly churn?"})

    assert "14.2" not in json.dumps(answer) and model.asked("followup")[1].is_repair
    assert answer["citations"] and all(citation["quote"] in MEMO for citation in answer["citations"])
    assert [item["answer"] for item in court.ok("GET", f"/{trial}/followups")["followups"]] == [
        answer["answer"]
    ]
    assert court.result(trial) == result

    model.script("followup", Refusal(402))
    refused = court.post(f"/{trial}/followup", json={"question": "And the resellers?"})
    assert refused.status_code == 424 and "Add credit" in refused.json()["detail"]
