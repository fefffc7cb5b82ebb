"""What the benchmarks share: a server of its own, a memo, and the printing of a figure beside its target."""

import asyncio
import json
import multiprocessing
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil
from websockets.asyncio.client import connect

from tests.support.court import QUESTION, Process
from tests.support.model import MockModel
from verdict_court.settings import Settings

SPEED = (0.25, 275)
"""The mock model's seconds before it answers, and its tokens a second."""

_FINDINGS = (
    "Revenue from {segment} grew by {small}% over the last year, to ${large},000 a month.",
    "In the pilot, {large} new {segment} paid the higher price, and conversion held steady through the quarter.",
    "Monthly churn among {segment} is {small}.4%, and most who cancel name price as one of their reasons.",
    "Finance expects that the new list price would add ${large},000 a year from {segment} alone.",
    "There is a risk that resellers who serve {segment} leave when their contracts end in {small} months.",
    "Support answered {large} tickets from {segment} about billing, and a change would bring more of them.",
    "The closest rival charges {segment} about {small}% more for a product with fewer features.",
    "Moving {segment} to the new billing system costs ${large},500 and would delay other work.",
)
_SEGMENTS = "agencies clinics schools retailers charities builders studios restaurants".split()


def _memo():
    paragraphs = [
        " ".join(
            finding.format(
                segment=segment, small=2 + (3 * row + column) % 8, large=110 + 37 * row + 11 * column
            )
            for column, finding in enumerate(_FINDINGS)
        )
        for row, segment in enumerate(_SEGMENTS)
    ]
    text = "\n\n".join(["A fictional memo on pricing, segment by segment.", *paragraphs])
    assert len(text.split()) == 1_000
    return text


FILING = {"question": QUESTION, "documents": [{"name": "memo.txt", "text": _memo()}]}


def figure(what, value, unit="", at_most=None):
    """Prints one line, and returns False for a missed target."""
    shown = f"{value:,.2f}" if isinstance(value, float) else f"{value:,}"
    met = at_most is None or value <= at_most
    mark, target = (
        ("", "") if at_most is None else ("pass" if met else "MISS", f" (target: at most {at_most:,}{unit})")
    )
    print(f"{mark:<4}  {what}: {shown}{unit}{target}", flush=True)
    return met


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def seconds_in_flight(requests):
    """The time during which at least one call was open."""
    total = reached = 0
    for request in requests:
        total += max(0, request.finished - max(reached, request.started))
        reached = max(reached, request.finished)
    return total


def cpu_seconds(pid):
    return sum(psutil.Process(pid).cpu_times()[:2])


@contextmanager
def command(environment, *arguments, data=None):
    """A `verdict` command with its defaults, whatever the developer has set."""
    with tempfile.TemporaryDirectory() as folder:
        unset = {name.upper(): "" for name in Settings.model_fields}
        own = {"VERDICT_DATA_DIR": str(data or folder), "VERDICT_RATE_LIMIT": "0"}
        with Process(Path(folder), unset | own | environment, *arguments) as process:
            yield process


@contextmanager
def server(environment, data=None, options=()):
    with command(environment, "serve", *options, data=data) as process:
        client = process.ready()
        client.pid = process.process.pid
        with client.http:
            yield client


def _serve_model(pipe):
    with MockModel(*SPEED).running() as model:
        pipe.send(model.environment)
        pipe.recv()


@contextmanager
def model_apart():
    """The mock model in a process of its own, so that its work does not slow the measuring."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve_model, args=[theirs])
    process.start()
    try:
        yield ours.recv()
    finally:
        ours.send(None)
        process.join()


@dataclass
class Timing:
    trial_id: str
    proposition: float
    whole: float


async def _timed_trial(http, filing):
    started = time.monotonic()
    trial_id = (await http.post("/start", json=filing)).raise_for_status().json()["session_id"]
    address = f"{http.base_url}{trial_id}/stream".replace("http", "ws", 1)
    async with connect(
        address,
        additional_headers={"Authorization": http.headers["authorization"]},
        max_size=None,
        proxy=None,
        open_timeout=120,
    ) as socket:
        async for text in socket:
            frame = json.loads(text)
            if frame["event_type"] == "proposition":
                proposition = time.monotonic() - started
            whole = time.monotonic() - started
    assert frame["data"] == {"status": "complete"}, frame
    return Timing(trial_id, proposition, whole)


def timed_trials(client, at_once=1, filing=FILING):
    """Each from its `POST /start` to the last frame on its socket."""

    async def run():
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        async with httpx.AsyncClient(
            base_url=client.http.base_url, headers=client.headers, timeout=120, limits=limits, trust_env=False
        ) as http:
            return await asyncio.gather(*(_timed_trial(http, filing) for _ in range(at_once)))

    return asyncio.run(run())
