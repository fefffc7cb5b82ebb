"""Runs every check on a record, and writes the proof."""

import hashlib
import json
import platform
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from verdict_court import __version__
from verdict_court.record import events as ev
from verdict_court.record.base import RULES, Frozen
from verdict_court.verifier.checks import (
    budget,
    evidence,
    facts,
    integrity,
    isolation,
    procedure,
    reading,
    replies,
    ruling,
)
from verdict_court.verifier.checks.point import Point
from verdict_court.verifier.loops import divergences, loop_metrics
from verdict_court.verifier.proof import Artifact, CheckRun, Environment, FailureReason, Flaw, Proof
from verdict_court.verifier.record import LoadedRecord, Malformed

_MOST_FLAWS = 10
_LONGEST_TEXT = 400
_UNDER_ANY_RULES = ("chain", "expected_hash", "exhibits", "quotes", "tally", "result")
_CURED_BY_A_NEW_COPY = ("malformed_record", "broken_chain", "exhibit_altered", "result_does_not_follow")


@dataclass(frozen=True)
class _Check:
    name: str
    shows: str
    reason: FailureReason
    run: Callable[[LoadedRecord], Iterable[Point]]


def _expected(expected: str | None, record: LoadedRecord) -> Iterable[Point]:
    if expected is not None:
        found = integrity.final_hash(record)
        flaw = None if found == expected else f"The record's hash is {found}, and {expected} was expected."
        yield Point(f"/events/{len(record.events) - 1}", flaw)


def _checks(expected_hash: str | None) -> list[_Check]:
    rows: list[tuple[str, str, FailureReason, Callable[[LoadedRecord], Iterable[Point]]]] = [
        ("chain", "No event was edited, dropped or moved", "broken_chain", integrity.chain),
        (
            "expected_hash",
            "It is the record that you expect",
            "hash_mismatch",
            partial(_expected, expected_hash),
        ),
        ("exhibits", "The exhibits are those that were admitted", "exhibit_altered", integrity.exhibits),
        ("quotes", "Each quotation is in its exhibit", "quote_not_in_exhibit", evidence.quotes),
        ("queries", "Each query gives its result again", "exhibit_altered", facts.queries),
        ("order", "Each act came in its turn", "procedure_violated", procedure.order),
        ("acts", "Each act is shown as it was accepted", "procedure_violated", procedure.acts_as_accepted),
        ("guards", "Each act passes the guards again", "guard_failed", evidence.guards),
        (
            "isolation",
            "Neither advocate saw the other's words",
            "isolation_breached",
            isolation.advocates_apart,
        ),
        ("struck", "No vote saw what was struck or withheld", "isolation_breached", isolation.struck_unread),
        ("replies", "Votes and findings match the replies", "procedure_violated", replies.replies),
        ("coverage", "What counts as read was put to a model", "reading_overstated", reading.coverage),
        ("findings", "A point is not found only if all was read", "reading_overstated", reading.findings),
        ("absence", "A claim of absence stands only on its check", "reading_overstated", reading.absences),
        ("facts", "Each cited claim and finding was checked", "procedure_violated", facts.checks),
        ("ballots", "Each model voted in both orders", "procedure_violated", ruling.ballots),
        ("tally", "The gate and the ruling follow by code", "ruling_does_not_follow", ruling.tally),
        ("analysis", "The analysis follows by code", "ruling_does_not_follow", ruling.analysis),
        ("budget", "No call began past the budget", "budget_exceeded", budget.budget),
        ("result", "The Result follows from the events", "result_does_not_follow", integrity.result),
    ]
    return [_Check(*row) for row in rows]


def _tame(text: str) -> str:
    """Text from the record, short and on one line, so that it cannot pass for a line of the proof."""
    return " ".join(text[:_LONGEST_TEXT].split())


def _outcome(name: str, shows: str, points: Sequence[Point]) -> CheckRun:
    flawed = [point for point in dict.fromkeys(points) if point.flaw is not None]
    return CheckRun(
        name=name,
        shows=shows,
        status="failed" if flawed else "passed" if points else "not_applicable",
        pointers=list(dict.fromkeys(_tame(point.pointer) for point in points)),
        flaws=[Flaw(pointer=_tame(p.pointer), message=_tame(p.flaw or "")) for p in flawed[:_MOST_FLAWS]],
        flaw_count=len(flawed),
    )


def _points(check: _Check, record: LoadedRecord) -> Iterable[Point]:
    try:
        yield from check.run(record)
    except Exception as error:
        # The checks reuse code that assumes a sound record. What it cannot work on has not passed.
        yield Point("", f"The record is too inconsistent for this check ({type(error).__name__}).")


def _run(check: _Check, record: LoadedRecord) -> CheckRun:
    if check.name in _UNDER_ANY_RULES or not record.older:
        return _outcome(check.name, check.shows, list(_points(check, record)))
    # A trial that went on under today's rules answers to them from there on.
    points = _points(check, record) if record.older < len(record.events) else []
    run = _outcome(check.name, check.shows, [point for point in points if not point.before(record.older)])
    return run if run.flaws else run.model_copy(update={"status": "not_run_again"})


def _digest(name: str, value: Frozen | bytes) -> Artifact:
    if isinstance(value, Frozen):
        value = json.dumps(value.model_dump(mode="json"), sort_keys=True, separators=(",", ":")).encode()
    return Artifact(name=name, sha256=hashlib.sha256(value).hexdigest())


def _environment(record: LoadedRecord | None) -> Environment:
    named = evidence.guards_named(record) if record else set()
    in_force = record is None or record.older < len(record.events)
    at_hand = {guard.name for guard in evidence.guards_for(named) if in_force}
    return Environment(
        verifier_version=__version__,
        recorded_by_version=_tame(record.case.version) if record else None,
        python=platform.python_version(),
        platform=platform.system(),
        guards=sorted(at_hand),
        guards_not_installed=sorted(map(_tame, named - at_hand)),
        models=sorted({_tame(event.data.model) for event in record.all(ev.ModelCalled)}) if record else [],
    )


def _passed(runs: Sequence[CheckRun], record: LoadedRecord) -> list[str]:
    ruled = record.result.verdict is not None
    if not record.older:
        return [
            "The procedure was followed. That does not show that the ruling is right."
            if ruled
            else "The procedure was followed as far as the trial went. It has no ruling."
        ]
    skipped = ", ".join(run.name for run in runs if run.status == "not_run_again")
    whole = record.older == len(record.events)
    return [
        "The chain, the exhibits, the quotations, the tally and the Result hold.",
        "That does not show that the ruling is right." if ruled else "The trial has no ruling.",
        f"{'This record was' if whole else f'Events 1 to {record.older:,} were'} made under earlier rules, "
        f"so these checks were not run again on {'it' if whole else 'them'}: {skipped}.",
    ]


def _summary(
    runs: Sequence[CheckRun], anchored: bool, environment: Environment, record: LoadedRecord | None
) -> str:
    if (flaws := [flaw for run in runs for flaw in run.flaws]) or record is None:
        recorded_by = environment.recorded_by_version
        other = f" Verdict {recorded_by} made this record, and may differ: check it with that release."
        same = record is None or recorded_by == __version__ or record.case.rules < RULES
        return flaws[0].message + ("" if same else other)
    sentences = _passed(runs, record)
    if not anchored:
        sentences.append("With no hash to expect, this shows only that the record agrees with itself.")
    if missing := environment.guards_not_installed:
        sentences.append(
            f"These guards are not installed here, and were not run again: {', '.join(missing)}."
        )
    return " ".join(sentences)


def _described(record: LoadedRecord) -> dict[str, object]:
    """What the proof says of a record beside the checks."""
    result, diverging = record.result, divergences(record)
    produced = {"result": result, "verdict": result.verdict, "synthesis": result.synthesis}
    return {
        "trial_id": _tame(record.case.decision.id),
        "trial_status": result.status,
        "rules": record.case.rules,
        "record_hash": integrity.final_hash(record),
        "outputs": [_digest(name, value) for name, value in produced.items() if value],
        "nondeterminism_detected": bool(diverging),
        "nondeterminism": diverging,
        "loop_metrics": loop_metrics(record),
    }


def prove(content: bytes, expected_hash: str | None = None) -> Proof:
    """Never raises for what `content` holds."""
    described: dict[str, object] = dict.fromkeys(
        ["trial_id", "trial_status", "rules", "record_hash", "loop_metrics"]
    )
    described |= {"outputs": [], "nondeterminism_detected": False, "nondeterminism": []}
    record, flaw = None, None
    try:
        record = LoadedRecord(content)
        described = _described(record)
    except Malformed as error:
        flaw = str(error)
    except (ValueError, ArithmeticError, RecursionError) as error:
        record, flaw = None, f"The record holds a value that no trial writes ({type(error).__name__})."
    runs: list[tuple[FailureReason, CheckRun]] = [
        ("malformed_record", _outcome("shape", "The file is a record", [Point("", flaw)]))
    ]
    inputs = [_digest("record", content)]
    if record:
        runs += [(check.reason, _run(check, record)) for check in _checks(expected_hash)]
        inputs += [
            Artifact(
                name=_tame(f"{exhibit.summary.id} {exhibit.document.name}"), sha256=exhibit.document.sha256
            )
            for exhibit in record.exhibits
        ]
    reasons = [reason for reason, run in runs if run.status == "failed"]
    tests, environment = [run for _, run in runs], _environment(record)
    anchored = expected_hash is not None and described["record_hash"] == expected_hash
    # A file that contradicts its own hashes says nothing about the trial, whatever else fails with it.
    action = "none" if not reasons else "repair" if reasons[0] in _CURED_BY_A_NEW_COPY else "human_review"
    return Proof.model_validate(
        described
        | {
            "overall_passed": not reasons,
            "failure_reason": reasons[0] if reasons else None,
            "action_required": action,
            "summary": _summary(tests, anchored, environment, record),
            "anchored": anchored,
            "inputs": inputs,
            "tests_run": tests,
            "environment": environment,
        }
    )
