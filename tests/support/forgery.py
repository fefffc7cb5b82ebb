"""What a forger would do to a record, for the verifier's tests."""

import json
import shutil
import subprocess
from contextlib import suppress

import pytest

from verdict_court.analysis.overview import analyse
from verdict_court.analysis.plan import synthesis_of
from verdict_court.record.acts import Plan
from verdict_court.record.chain import GENESIS, link
from verdict_court.record.events import EVENT
from verdict_court.record.result import fold, hearing_of, ruled_on
from verdict_court.ruling.decide import comparison_of, gate_of, verdict_of
from verdict_court.verifier.verify import prove


def _synthesis(before, written):
    verdict, analysis = (
        next(e.data for e in before if e.event_type == name)
        for name in ("verdict_complete", "analysis_complete")
    )
    return synthesis_of(Plan.model_validate(written), hearing_of(ruled_on(before)), verdict, analysis)


_DERIVED = {
    "gate": gate_of,
    "comparison_complete": comparison_of,
    "verdict_complete": verdict_of,
    "analysis_complete": analyse,
}


_RESAVE = 'process.stdout.write(JSON.stringify(JSON.parse(require("fs").readFileSync(0, "utf8")), null, 1))'
SAVERS = {"jq": ["jq", "."], "jq, sorted and escaped": ["jq", "-acS", "."], "node": ["node", "-e", _RESAVE]}


def saved_again(content, saver):
    if not shutil.which(SAVERS[saver][0]):
        pytest.skip(f"{SAVERS[saver][0]} is not installed.")
    return subprocess.run(SAVERS[saver], input=content, capture_output=True, check=True).stdout


def flaws_of(proof):
    return [f"{run.name} {flaw.pointer}: {flaw.message}" for run in proof.tests_run for flaw in run.flaws]


def proof_of(record, expected_hash=None):
    return prove(json.dumps(record).encode(), expected_hash)


def failed_checks(record):
    return {run.name for run in proof_of(record).tests_run if run.status == "failed"}


def events(record, event_type, **data):
    found = [event for event in record["events"] if event["event_type"] == event_type]
    return [event for event in found if data.items() <= event["data"].items()]


def copies(record, event):
    """An act's output where it is published, and where it was accepted."""
    accepted = events(record, "act_accepted", value=event["data"])
    return [event["data"], *(acceptance["data"]["value"] for acceptance in accepted)]


def paths(value, path=()):
    """The way to every member and item."""
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [found for step, item in items for found in [(*path, step), *paths(item, (*path, step))]]


def holder(record, path):
    for step in path[:-1]:
        record = record[step]
    return record


def altered(value):
    """Another value of the same type, as near as can be."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float):
        return value + 1 if isinstance(value, int) else value + (0.01 if value < 0.5 else -0.01)
    if isinstance(value, str):
        return f"{value} x"
    if isinstance(value, dict):
        return value | {"note to the board": "approved"}
    return "x" if value is None else [*value, *(value[-1:] or ["x"])]


def resealed(record, rederive=False):
    """With the numbers, the hashes and the Result made to fit. `rederive` also redoes what code decides."""
    previous, typed = GENESIS, []
    for seq, frame in enumerate(record["events"], 1):
        if rederive and frame["event_type"] in _DERIVED:
            frame["data"] = _DERIVED[frame["event_type"]](typed).model_dump(mode="json")
        elif rederive and frame["event_type"] == "synthesis_complete":
            frame["data"] = _synthesis(typed, frame["data"]).model_dump(mode="json")
        frame["seq"] = seq
        frame["hash"] = previous = link(previous, frame)
        with suppress(ValueError):
            typed.append(EVENT.validate_python(frame))
    with suppress(ValueError):
        record["result"] = fold(typed).model_dump(mode="json")
    return record
