"""Verdict as a test meets it: over HTTP and a WebSocket, in this process or in its own."""

import asyncio
import json
import os
import subprocess
import sys
import time
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.support.loopback import eventually, free_port, in_thread, serving
from verdict_court.api.app import create_app
from verdict_court.service.worker import working
from verdict_court.settings import Settings
from verdict_court.wiring import open_services

QUESTION = "Should we raise prices for new customers?"
MEMO = """\
Revenue grew to $1.2M in the last year, and the product is now the cheapest in its class.

In the pilot, 400 new customers paid the higher price and conversion held steady.

A price rise would add $180,000 a year, according to the finance team.

Monthly churn is 4.2% among the small accounts that make up most customers.

There is a risk that the two largest resellers leave when their contracts end.

Rebuilding the billing system costs $60,000 and would take the whole quarter.
"""
VERDICT = [sys.executable, "-m", "verdict_court.cli"]
OPERATOR_KEYS = {}
"""Of the servers that were started, by address."""


def frames_until(socket, event_type):
    """Reads a socket up to and including the next frame of this type."""
    frames = []
    while not frames or frames[-1]["event_type"] != event_type:
        frames.append(json.loads(socket.recv(timeout=60)))
    return frames


class Client:
    def __init__(self, url, key=None):
        self.url, self.key = url, key
        self.headers = {"Authorization": f"Bearer {key}"} if key else {}
        self.http = httpx.Client(
            base_url=f"{url}/api/verdict", headers=self.headers, timeout=60, trust_env=False
        )
        self.get, self.post, self.delete = self.http.get, self.http.post, self.http.delete

    def ok(self, method, path, **options):
        response = self.http.request(method, path, **options)
        assert response.status_code == 200, response.text
        return response.json()

    def start(self, question=QUESTION, **fields):
        filing = {"question": question, "documents": [{"name": "memo.txt", "text": MEMO}], **fields}
        return self.ok("POST", "/start", json=filing)["session_id"]

    def upload(self, name, data):
        return self.post("/exhibits", files={"file": (name, data)})

    def socket(self, trial_id, after=0, **options):
        address = f"{self.url.replace('http', 'ws')}/api/verdict/{trial_id}/stream?after={after}"
        return connect(address, additional_headers=self.headers, max_size=None, proxy=None, **options)

    def events(self, trial_id, after=0, seconds=600):
        """The stored events, once the trial has ended."""
        events, deadline = [], time.monotonic() + seconds
        with self.socket(trial_id, after) as socket:
            for frame in map(json.loads, socket):
                assert time.monotonic() < deadline, f"The trial did not end in {seconds} s."
                events += [frame] if frame["seq"] else []
        return events

    def status(self, trial_id):
        return self.ok("GET", f"/{trial_id}/status")["status"]

    def wait(self, trial_id, *statuses, seconds=60):
        statuses = statuses or ("complete", "error", "cancelled")
        eventually(lambda: self.status(trial_id) in statuses, seconds, f"Status {statuses}")

    def result(self, trial_id):
        self.wait(trial_id)
        return self.ok("GET", f"/{trial_id}/result")

    def verifies(self, result):
        return self.ok("GET", f"/{result['decision']['id']}/proof")["overall_passed"]

    def trial(self, question=QUESTION, **fields):
        return self.result(self.start(question, **fields))

    def record(self, result, *event_types):
        return [
            event for event in self.events(result["decision"]["id"]) if event["event_type"] in event_types
        ]


@asynccontextmanager
async def _open(settings):
    async with open_services(settings) as services, working(services):
        app = create_app(services, keys_always=settings.verdict_auth == "keys")
        async with serving(app) as url:
            yield url, app, services, asyncio.get_running_loop()


@contextmanager
def running_court(env_file=None, **environment):
    """The app and a worker in a thread, and the operator's client. `client.run(coroutine)` runs on their loop."""
    given = {name.lower(): value for name, value in environment.items()}
    settings = Settings.load(env_file) if env_file else Settings(_env_file=None, **given)
    with in_thread(_open(settings)) as (url, app, services, loop):

        def run(coroutine):
            return asyncio.run_coroutine_threadsafe(coroutine, loop).result()

        key_file = settings.verdict_data_dir / "operator.key"
        key = OPERATOR_KEYS[url] = run(services.stores.keys.keep_in(key_file, "operator"))
        client = Client(url, key if settings.verdict_auth == "keys" else None)
        client.app, client.services, client.run = app, services, run
        with client.http:
            yield client


def verdict(*arguments, cwd, **environment):
    command = [*VERDICT, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True, timeout=600
    )


class Process:
    """`verdict serve` or `verdict worker`, for tests that kill, freeze or restart it. Its output goes to `log`."""

    def __init__(self, folder, environment, *arguments, port=None):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"verdict-{self.port}.log"
        self.key_file = Path((os.environ | environment)["VERDICT_DATA_DIR"], "operator.key")
        arguments = arguments or ("serve",)
        command = [*VERDICT, *arguments, *(["--port", str(self.port)] if arguments[0] == "serve" else [])]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, cwd=folder, env=os.environ | environment, stdout=log, stderr=log
            )

    def ready(self, key=None):
        """A client with the operator's key, unless another is given."""

        def answers():
            assert self.process.poll() is None, self.log.read_text()
            try:
                return httpx.get(f"{self.url}/health", trust_env=False).is_success
            except httpx.TransportError:
                return False

        eventually(answers, 120, "The server's start")
        OPERATOR_KEYS[self.url] = self.key_file.read_text().strip()
        return Client(self.url, key or OPERATOR_KEYS[self.url])

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()
