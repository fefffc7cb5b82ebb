"""The server owns a trial, and a socket only watches it."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets import ConnectionClosed

from tests.support.court import frames_until
from tests.support.loopback import eventually


def test_a_trial_that_nobody_watches_ends_and_can_be_replayed_from_any_point(court):
    trial = court.start()
    court.wait(trial)
    events = court.events(trial)

    assert [event["seq"] for event in events] == list(
        range(1, court.ok("GET", f"/{trial}/status")["event_count"] + 1)
    )
    assert court.events(trial, after=20) == events[20:]
    assert court.events(trial, after=len(events)) == court.events(trial, after=10**30) == []


def test_two_watchers_and_one_that_drops_and_returns_each_get_every_event_once(court, model):
    hold = model.hold("vote")
    trial = court.start()
    with ThreadPoolExecutor() as pool:
        steady = [pool.submit(court.events, trial) for _ in range(2)]
        with court.socket(trial) as socket:
            before = [frame for frame in frames_until(socket, "judge_start") if frame["seq"]]
        eventually(lambda: model.asked("vote"))
        returned = pool.submit(court.events, trial, before[-1]["seq"])
        hold.set()

    assert steady[0].result() == steady[1].result() == before + returned.result() == court.events(trial)
    assert len(model.asked("framing")) == len(model.asked("plan")) == 1


def test_a_silent_model_brings_heartbeats_and_the_trial_still_ends(court, model, monkeypatch):
    monkeypatch.setattr("verdict_court.service.watching.HEARTBEAT_SECONDS", 0.1)
    hold = model.hold("research")
    with court.socket(court.start()) as socket:
        frames_until(socket, "proposition")
        beats = [frames_until(socket, "heartbeat")[-1] for _ in range(2)]
        hold.set()
        last = [json.loads(frame) for frame in socket][-1]

    assert [(beat["seq"], beat["data"]["status"]) for beat in beats] == [(None, "running")] * 2
    assert last["data"] == {"status": "complete"} and len(model.asked("research")) == 1


def test_a_socket_on_no_trial_or_a_deleted_one_is_closed_with_the_reason(court, model):
    model.hold("research")
    trial = court.start()
    with court.socket("nothing") as unknown, court.socket(trial) as deleted:
        frames_until(deleted, "proposition")
        court.ok("DELETE", f"/{trial}")
        for socket in (unknown, deleted):
            with pytest.raises(ConnectionClosed):
                list(socket)
            assert (socket.close_code, socket.close_reason) == (4404, "There is no such trial.")
