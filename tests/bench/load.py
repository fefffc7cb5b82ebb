"""Many trials at once, and history with many stored."""

import sqlite3
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import datetime, timedelta
from pathlib import Path
from uuid import uuid4

import psutil

from tests.bench.rig import command, cpu_seconds, figure, model_apart, percentile, server, timed_trials
from tests.support.loopback import eventually
from tests.support.model import MockModel
from tests.support.services import running_postgres, running_redis

_STORED = 10_000


def _milliseconds(client, path):
    started = time.perf_counter()
    client.get(path).raise_for_status()
    return (time.perf_counter() - started) * 1_000


def _at_once(count, slowdown=None, health_ms=None, megabytes=None, cpu_ms=None):
    with model_apart() as environment, server(environment) as client, ThreadPoolExecutor() as pool:
        process = psutil.Process(client.pid)
        alone = min(timed_trials(client)[0].whole for _ in range(2))
        cpu_before = cpu_seconds(client.pid)
        running = pool.submit(timed_trials, client, count)
        health, memory = [], []
        while not running.done():
            health.append(_milliseconds(client, f"{client.url}/health"))
            memory.append(process.memory_info().rss)
            time.sleep(0.05)
        cpu = cpu_seconds(client.pid) - cpu_before
    p95 = percentile([timing.whole for timing in running.result()], 0.95)
    yield figure(
        f"{count} at once, p95 of {p95:.1f} s over {alone:.1f} s alone", p95 / alone, at_most=slowdown
    )
    yield figure(f"{count} at once, /health p99", round(percentile(health, 0.99)), " ms", health_ms)
    yield figure(f"{count} at once, peak memory", round(max(memory) / 1e6), " MB", megabytes)
    yield figure(f"{count} at once, CPU for each trial", round(cpu / count * 1_000), " ms", cpu_ms)


def fifty():
    return _at_once(50, slowdown=1.3, health_ms=250, megabytes=400, cpu_ms=120)


def two_hundred():
    return _at_once(200, slowdown=3)


def _on_workers(count, environment, trials=200):
    with server(environment, options=["--no-worker"]) as client, ExitStack() as exits:
        workers = [exits.enter_context(command(environment, "worker")).process.pid for _ in range(count)]
        health = f"{client.url}/health"
        eventually(lambda: client.ok("GET", health)["checks"]["workers"]["detail"] == f"{count} at work.")
        before = [cpu_seconds(pid) for pid in (client.pid, *workers)]
        machine, started = psutil.cpu_times(), time.monotonic()
        timed_trials(client, trials)
        seconds, idle = time.monotonic() - started, psutil.cpu_times().idle - machine.idle
        api, *each = (cpu_seconds(pid) - cpu for pid, cpu in zip((client.pid, *workers), before, strict=True))
    what = f"{trials} at once on Redis and PostgreSQL, {count} at work"
    yield figure(what, trials / seconds, " trials a second")
    yield figure(f"{what}, the workers' CPU for each trial", round(sum(each) / trials * 1_000), " ms")
    yield figure(f"{what}, the API's", round(api / trials * 1_000), " ms")
    yield figure(f"{what}, the busiest worker's share", round(100 * max(each) / sum(each)), "%")
    yield figure(f"{what}, cores busy of {psutil.cpu_count()}", psutil.cpu_count() - idle / seconds)


def workers():
    with model_apart() as environment, running_postgres() as postgres:
        for count in (1, 2):
            with running_redis() as redis:
                cluster = {"VERDICT_DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
                yield from _on_workers(count, environment | cluster)


def _multiply_trial(database):
    """Copies the one trial's row, each as a decision of its own. History and analytics read no events."""
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.row_factory = sqlite3.Row
        row = dict(connection.execute("SELECT * FROM trials").fetchone())
        insert = f"INSERT INTO trials ({', '.join(row)}) VALUES ({', '.join(f':{name}' for name in row)})"
        for number in range(1, _STORED):
            question = f"Should we raise prices for new customers in region {number}?"
            filed = datetime.fromisoformat(row["created_at"]) - timedelta(minutes=number)
            own = {"id": str(uuid4()), "created_at": str(filed), "question": question}
            connection.execute(
                insert, row | own | {"search_text": question.casefold(), "first_trial": own["id"]}
            )


def history():
    with (
        tempfile.TemporaryDirectory() as data,
        MockModel().running() as model,
        server(model.environment, data) as client,
    ):
        client.trial()
        _multiply_trial(Path(data) / "verdict.db")
        assert client.ok("GET", "/sessions/history")["total"] == _STORED
        for what, path in {
            "History, first page": "history",
            "History, last page": f"history?offset={_STORED - 50}",
            "History, search": "history?q=region+9876",
            "Analytics": "analytics",
        }.items():
            times = [_milliseconds(client, f"/sessions/{path}") for _ in range(40)]
            yield figure(f"{what}, p95 with {_STORED:,} trials", round(percentile(times, 0.95)), " ms", 50)
