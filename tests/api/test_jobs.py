"""Follow-up questions and stress tests belong to the server, and every call is counted."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.support.court import Client, running_court
from tests.support.loopback import eventually
from tests.support.model import Refusal

WHY = {"question": "Why?"}


def ended(court):
    return court.trial()["decision"]["id"]


def jobs(court, trial):
    return [(job["question"], job["status"]) for job in court.ok("GET", f"/{trial}/jobs")["jobs"]]


def held(model):
    return [request for request in model.requests if request.held]


@pytest.mark.parametrize("servers", [1, 2])
def test_a_stress_test_is_paid_for_once_whoever_asks_and_hangs_up(servers, request, model):
    settings = request.getfixturevalue("cluster") if servers == 2 else {}
    courts = [request.getfixturevalue("open_court")(**settings) for _ in range(servers)]
    first, last = courts[0], courts[-1]
    trial, release = ended(first), model.hold("vote")
    with pytest.raises(httpx.ReadTimeout):
        first.post(f"/{trial}/stress", timeout=0.3)
    eventually(lambda: jobs(last, trial) == [(None, "running")])
    with ThreadPoolExecutor() as pool:
        waiting = [pool.submit(court.ok, "POST", f"/{trial}/stress") for court in (first, last)]
        last.ok("POST", f"/{trial}/jobs/stress")
        release.set()
        one, other = (answer.result() for answer in waiting)
    last.ok("POST", f"/{trial}/jobs/stress")

    assert one == other == last.ok("GET", f"/{trial}/stress") and one["complete"]
    assert len(model.asked("vote")) == 2 + 2 * len(one["probes"]) and jobs(last, trial) == [(None, "done")]
    eventually(lambda: last.ok("GET", "/monitor")["usage"]["calls"] == len(model.requests))


def test_a_restart_takes_only_the_votes_that_are_missing(model):
    with running_court(**model.environment) as court:
        trial = ended(court)
        release = model.hold("vote", lambda request: model.asked("vote").index(request) >= 6)
        court.ok("POST", f"/{trial}/jobs/stress")
        eventually(lambda: len(model.asked("vote")) >= 8)
        [job] = court.run(court.services.stores.followups.jobs(trial))

        def stored():
            return [event.event_type for event in court.run(court.services.stores.followups.events(job))]

        eventually(lambda: stored().count("model_call") == 4)
    eventually(lambda: all(request.abandoned for request in held(model)))
    release.set()
    with running_court(**model.environment) as court:
        eventually(lambda: jobs(court, trial) == [(None, "done")])
        stress = court.ok("GET", f"/{trial}/stress")

    assert stress["complete"]
    assert sum(request.status == 200 for request in model.asked("vote")) == 2 + 2 * len(stress["probes"])


def test_a_job_that_outlives_its_process_goes_on_but_not_for_ever(court, model):
    trial, store = ended(court), court.services.stores.followups

    async def abandon(question, times):
        job = await store.open(question, trial, "followup", question)
        for _ in range(times):
            await store.claim(-1, job.id)

    court.run(abandon("Once?", 1))
    court.run(abandon("Always?", 3))
    eventually(lambda: jobs(court, trial) == [("Once?", "done"), ("Always?", "failed")])
    assert "Verdict stopped 3 times" in court.ok("GET", f"/{trial}/jobs")["jobs"][1]["failure"]["cause"]


def test_a_question_is_kept_when_it_fails_and_answered_once_under_a_key(court, model):
    trial, key = ended(court), {"Idempotency-Key": "one"}
    model.script("*", Refusal(401))
    refused = court.post(f"/{trial}/followup", json=WHY, headers=key)
    [failed] = court.ok("GET", f"/{trial}/jobs")["jobs"]
    assert (refused.status_code, failed["question"], failed["status"]) == (424, "Why?", "failed")
    assert "ask again" in failed["failure"]["remedy"] and "resume" not in refused.text.lower()

    model.script("*", None)
    calls = len(model.requests)
    answers = [court.ok("POST", f"/{trial}/followup", json=WHY, headers=key) for _ in range(2)]
    assert answers[0] == answers[1] and len(model.requests) == calls + 1
    assert jobs(court, trial) == [("Why?", "done")]
    assert court.post(f"/{trial}/followup", json={"question": " "}).json() == {
        "detail": "The question cannot be empty."
    }


def test_withdrawing_or_deleting_stops_the_work_and_the_monitor_keeps_every_call(court, model):
    trial = ended(court)
    guest = Client(court.url, court.run(court.services.stores.keys.create("guest")))
    court.ok("POST", f"/{trial}/followup", json={"question": "And churn?"})
    model.hold("followup"), model.hold("vote")
    for _ in range(2):
        _, job = court.ok("POST", f"/{trial}/jobs/followup", json=WHY)["jobs"]
    eventually(lambda: held(model))
    assert (
        guest.get(f"/{trial}/jobs").status_code
        == guest.delete(f"/{trial}/jobs/{job['id']}").status_code
        == 404
    )
    assert len(court.ok("DELETE", f"/{trial}/jobs/{job['id']}")["jobs"]) == 1
    eventually(lambda: [request.abandoned for request in held(model)] == [True])

    court.ok("POST", f"/{trial}/jobs/stress")
    eventually(lambda: len(held(model)) == 7)
    court.ok("DELETE", f"/{trial}")
    eventually(lambda: all(request.abandoned for request in held(model)))

    monitor = court.ok("GET", "/monitor")
    assert monitor["usage"]["calls"] == len(model.requests) and monitor["trials"] == {}
    assert monitor["usage"]["tokens"] == sum(
        r.input_tokens + r.output_tokens for r in model.requests if r.status
    )
    assert not any(role["failures"] for role in monitor["roles"].values())
