"""Processes that are killed, frozen and stopped, and services that go away. No trial is lost or paid for twice."""

import json
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
from websockets import ConnectionClosed

from tests.support.court import MEMO, Process, frames_until
from tests.support.loopback import eventually

CALLS = 21
# Where an act makes several calls at once, the others finish and this one does not.
STOPS = {
    "framing": lambda request: True,
    "research": lambda request: True,
    "argument": lambda request: request.side == "defense",
    "check": lambda request: "Worryingly: Monthly churn" in request.prompt,
    "examination": lambda request: True,
    "testimony": lambda request: "Worryingly" in request.prompt,
    "answer": lambda request: request.side == "prosecutor",
    "vote": lambda request: "(Side A): We should not" in request.prompt,
    "plan": lambda request: True,
}
FINISHED_BEFORE = dict(zip(STOPS, [0, 1, 3, 12, 12, 17, 17, 19, 20], strict=True))


@pytest.fixture
def spawn(model, tmp_path):
    with ExitStack() as exits:
        yield lambda environment, *arguments, **options: exits.enter_context(
            Process(tmp_path, model.environment | environment, *arguments, **options)
        )


def recorded(client):
    return client.ok("GET", f"{client.url}/metrics")["pipeline"]["usage"]["calls"]


def stop_one_in_each_act(client, model):
    """Returns the trials once each waits for its held reply, with all its other replies in the record."""
    trials = {}
    for act, when in STOPS.items():
        name = f"Zone{act}"
        model.hold(act, lambda request, name=name, when=when: name in request.text and when(request))
        trials[act] = client.start(
            f"Should we raise prices in {name}?", documents=[{"name": name, "text": MEMO}]
        )

    eventually(lambda: sum(request.held for request in model.requests) == len(STOPS))
    eventually(lambda: recorded(client) == sum(FINISHED_BEFORE.values()))
    return trials


class Watcher:
    """Watches as a browser does: when its server goes, it goes on from its last event at another."""

    def __init__(self, client, trial):
        self._trial, self._exits = trial, ExitStack()
        self._socket = self._exits.enter_context(client.socket(trial, max_queue=None))
        self._frames = frames_until(self._socket, "research_start")

    def finish_at(self, client):
        deadline = time.monotonic() + 90
        with self._exits, suppress(ConnectionClosed):
            while True:
                self._frames.append(json.loads(self._socket.recv(deadline - time.monotonic())))
        seen = [frame for frame in self._frames if frame["seq"]]
        return seen + client.events(self._trial, seen[-1]["seq"])


def assert_whole(client, trial, watched):
    result = client.result(trial)
    assert (result["status"], result["errors"], result["usage"]["calls"]) == ("complete", [], CALLS)
    assert watched == client.events(trial)
    assert client.ok("GET", f"/{trial}/proof")["overall_passed"]


def answered(model):
    return sum(request.status == 200 for request in model.requests)


def abandon_and_release(model):
    eventually(lambda: all(request.abandoned for request in model.requests if request.held))
    model.release()


def test_a_kill_in_each_act_and_a_restart_with_another_model_repeats_no_finished_call(model, spawn):
    first = spawn({"VERDICT_LEASE_SECONDS": "3"})
    client = first.ready()
    trials = stop_one_in_each_act(client, model)
    watchers = {trial: Watcher(client, trial) for trial in trials.values()}
    first.kill()
    abandon_and_release(model)
    restarted = spawn({"VERDICT_MODEL": "openai:another"}).ready()

    for trial, watcher in watchers.items():
        assert_whole(restarted, trial, watcher.finish_at(restarted))
    assert answered(model) == CALLS * len(trials)
    assert {request.model for request in model.requests} == {"mock"}


def test_with_two_apis_and_two_workers_a_killed_workers_trials_move_on_within_30_seconds(
    cluster, model, spawn
):
    apis = [spawn(cluster, "serve", "--no-worker") for _ in range(2)]
    doomed = spawn(cluster, "worker")
    one, two = (api.ready() for api in apis)
    trials = stop_one_in_each_act(one, model)
    spawn(cluster, "worker")
    eventually(lambda: two.ok("GET", f"{two.url}/health")["checks"]["workers"]["detail"] == "2 at work.", 120)
    watchers = [(trial, Watcher(client, trial)) for trial in trials.values() for client in (one, two)]
    doomed.kill()
    apis[0].kill()
    killed = time.monotonic()
    abandon_and_release(model)

    for trial, watcher in watchers:
        assert_whole(two, trial, watcher.finish_at(two))
    assert answered(model) == CALLS * len(trials)
    for act in trials:
        assert (
            min(r.started for r in model.requests if r.started > killed and f"Zone{act}" in r.text)
            < killed + 30
        )


def test_a_frozen_worker_that_wakes_beside_its_replacement_writes_and_spends_nothing(
    cluster, model, spawn, open_court
):
    settings = cluster | {"VERDICT_LEASE_SECONDS": "3"}
    sleeper = spawn(settings | {"OPENAI_API_KEY": "sleeper"})
    examining, voting = model.hold("examination"), model.hold("vote")
    client = sleeper.ready()
    trial = client.start()
    eventually(lambda: model.asked("examination") and recorded(client) == FINISHED_BEFORE["examination"])
    sleeper.process.send_signal(signal.SIGSTOP)
    examining.set()

    court = open_court(**settings)
    with ThreadPoolExecutor() as pool:
        watcher = pool.submit(court.events, trial)
        eventually(lambda: len(model.asked("vote")) == 2)
        woke = time.monotonic()
        sleeper.process.send_signal(signal.SIGCONT)
        eventually(lambda: "trial_taken_over" in sleeper.log.read_text())
        voting.set()

    assert_whole(court, trial, watcher.result())
    assert not [r for r in model.requests if r.started > woke and "authorization" in r.headers]
    # The one reply that reached the frozen process was never in the record.
    assert answered(model) == CALLS + 1


def test_redis_that_restarts_empty_loses_no_running_queued_or_new_trial(cluster, redis, model, open_court):
    court = open_court(**cluster, VERDICT_CONCURRENCY=1, VERDICT_RATE_LIMIT=20)
    hold = model.hold("examination")
    trials = [court.start(), court.start()]
    eventually(lambda: model.asked("examination"))
    with ThreadPoolExecutor() as pool:
        redis.stop()
        trials.append(court.start())
        watchers = [pool.submit(court.events, trial) for trial in trials]
        health = court.ok("GET", f"{court.url}/health")
        redis.start()
        hold.set()

    assert health["health"] == "degraded" and "REDIS_URL" in health["checks"]["queue"]["detail"]
    for trial, watcher in zip(trials, watchers, strict=True):
        assert_whole(court, trial, watcher.result())
    assert answered(model) == CALLS * len(trials)
    eventually(lambda: court.ok("GET", f"{court.url}/health")["health"] == "healthy")


def test_a_reply_that_arrives_while_postgresql_is_away_is_kept(cluster, postgres, model, open_court):
    court = open_court(**cluster)
    hold = model.hold("argument")
    trial = court.start()
    eventually(lambda: len(model.asked("argument")) == 2)
    postgres.stop()
    try:
        hold.set()
        eventually(lambda: all(request.finished for request in model.requests))
        refused = court.get(f"/{trial}/status")
        health = court.ok("GET", f"{court.url}/health")
    finally:
        postgres.start()

    assert refused.status_code == 503 and "database" in refused.json()["detail"]
    assert not health["checks"]["database"]["ok"]
    assert_whole(court, trial, court.events(trial))
    assert answered(model) == CALLS


def test_a_server_that_is_told_to_stop_keeps_its_calls_in_flight_and_hands_its_trials_back(
    model, spawn, open_court
):
    server = spawn({"VERDICT_LEASE_SECONDS": "600", "LOG_LEVEL": "debug"})
    hold = model.hold("argument")
    client = server.ready()
    trial = client.start()
    token = client.ok("GET", f"/{trial}/share")["share_token"]
    client.get(f"/shared/{token}", headers={"X-Request-ID": "mine"})
    client.get("/sessions/history?q=resellers")
    eventually(lambda: len(model.asked("argument")) == 2)
    server.process.terminate()
    eventually(lambda: "finishing_calls_in_flight" in server.log.read_text())
    hold.set()

    assert server.process.wait(60) == 0
    assert not model.asked("examination")
    court = open_court()
    assert_whole(court, trial, court.events(trial))
    assert answered(model) == CALLS

    greeting, *lines = server.log.read_text().splitlines()
    entries = [json.loads(line) for line in lines]
    assert server.url in greeting
    assert any(entry.get("request_id") == "mine" for entry in entries)
    assert any(entry["event"] == "trial_claimed" and entry["trial_id"] == trial for entry in entries)
    assert not [line for line in lines if any(private in line for private in ("prices", "resellers", token))]
