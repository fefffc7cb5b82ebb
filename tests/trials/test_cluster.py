"""Two servers on one Redis and one PostgreSQL act as one."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psycopg
import pytest
from sqlalchemy import update

from tests.support.court import QUESTION, Client
from tests.support.loopback import eventually
from verdict_court.record.errors import Unavailable
from verdict_court.service.health import examine
from verdict_court.store.tables import trials


def test_a_trial_filed_at_one_server_is_reviewed_read_shared_and_erased_at_the_other(
    cluster, model, open_court
):
    servers = [open_court(**cluster) for _ in range(2)]
    key = servers[0].run(servers[0].services.stores.keys.create("ada"))
    one, two = (Client(server.url, key) for server in servers)
    exhibit = one.upload("note.txt", "Zoë's contract renews in March.\x00 股票".encode("utf-16")).json()
    filing = {
        "question": "Should we pay Zoë 100%?\x00",
        "review": "always",
        "exhibit_ids": [exhibit["exhibit_id"]],
    }
    with ThreadPoolExecutor() as pool:
        started = pool.map(
            lambda c: c.ok("POST", "/start", json=filing, headers={"Idempotency-Key": "k"}), [one, two] * 2
        )
        [trial] = {answer["session_id"] for answer in started}
        two.wait(trial, "awaiting_review")
        reviews = pool.map(
            lambda c: c.post(f"/{trial}/review", json={"action": "approve"}).status_code, [one, two]
        )
        assert sorted(reviews) == [200, 409]

    assert two.result(trial)["status"] == "complete" and len(model.asked("vote")) == 2
    assert two.ok("POST", f"/{trial}/followup", json={"question": "When does it renew?"})["citations"]
    assert one.ok("GET", "/sessions/history?q=ZOË+100%25")["sessions"][0]["session_id"] == trial
    assert one.ok("GET", "/sessions/analytics")["completed_sessions"] == 1
    servers[0].ok("GET", two.ok("GET", f"/{trial}/share")["share_url"])

    two.ok("DELETE", f"/{trial}")
    with psycopg.connect(cluster["VERDICT_DATABASE_URL"]) as database:
        for table in (
            "trials",
            "events",
            "exhibits",
            "annexes",
            "checkpoints",
            "checkpoint_blobs",
            "checkpoint_writes",
        ):
            assert database.execute(f"SELECT count(*) FROM {table}").fetchone() == (0,), table


def test_a_cancellation_at_either_server_reaches_the_worker_at_once(cluster, model, open_court):
    servers = [open_court(**cluster, VERDICT_LEASE_SECONDS=600) for _ in range(2)]
    model.hold("framing")
    started = [servers[0].start() for _ in range(4)]
    eventually(lambda: len(model.requests) == len(started))
    for trial, server in zip(started, servers * 2, strict=True):
        server.ok("POST", f"/{trial}/cancel")

    eventually(lambda: all(request.abandoned for request in model.requests), 20)


def test_a_callers_rate_limit_is_shared(cluster, open_court):
    one, two = (open_court(**cluster, VERDICT_RATE_LIMIT=3) for _ in range(2))
    statuses = [
        server.post("/start", json={"question": QUESTION}).status_code for server in (one, two, one, two)
    ]

    assert statuses == [200, 200, 200, 429]


def test_a_providers_token_limit_is_shared(cluster, model, open_court):
    model.headers = {"x-ratelimit-limit-tokens": "8000"}
    servers = [open_court(**cluster) for _ in range(2)]

    async def wait_before_sending(services, tokens):
        """The seconds that the server is told to wait, or None. Its first call teaches it the limit."""
        await examine(services)
        waits = []
        with suppress(TimeoutError):
            await asyncio.wait_for(services.hub.opened["openai:mock"].quota.admit(tokens, waits.append), 2)
        return next(iter(waits), None)

    first, second = (server.run(wait_before_sending(server.services, 5_000)) for server in servers)
    assert first is None and 30 < second <= 61


def test_a_process_that_freezes_inside_a_transaction_does_not_keep_its_trial_locked(
    cluster, model, open_court, monkeypatch
):
    monkeypatch.setattr("verdict_court.store.database._IDLE_SECONDS", 2)
    court = open_court(**cluster)
    model.hold("framing")
    trial, locked, thawed = court.start(), threading.Event(), threading.Event()

    def freeze(connection):
        connection.execute(update(trials).values(status="complete"))
        locked.set()
        thawed.wait(30)

    with ThreadPoolExecutor() as pool:
        frozen = pool.submit(court.run, court.services.stores.database.write(freeze))
        locked.wait()
        assert court.ok("POST", f"/{trial}/cancel")["status"] == "cancelled"
        thawed.set()
    with pytest.raises(Unavailable):
        frozen.result()
