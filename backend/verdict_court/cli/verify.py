"""Checks an exported record, offline."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from verdict_court.cli.terminal import inert
from verdict_court.record.errors import BadInput

if TYPE_CHECKING:
    from verdict_court.verifier.proof import Proof

_MARKS = {"passed": "ok", "failed": "FAIL", "not_applicable": "n/a", "not_run_again": "--"}
_ACTIONS = {
    "none": "",
    "repair": "This copy cannot be relied on. Download the record again.",
    "human_review": "Do not rely on this ruling until a person has looked into it.",
}


def _lines(proof: "Proof") -> list[str]:
    width = max(len(run.name) for run in proof.tests_run)
    lines = []
    for run in proof.tests_run:
        shows = "Not run again: made under earlier rules" if run.status == "not_run_again" else run.shows
        lines.append(f"{_MARKS[run.status]:<4}  {run.name:<{width}}  {shows}")
        lines += [f"        {flaw.message} {flaw.pointer}".rstrip() for flaw in run.flaws]
        if more := run.flaw_count - len(run.flaws):
            lines.append(f"        And {more:,} more.")
    lines.append("")
    if proof.record_hash:
        lines += [f"Trial  {proof.trial_id} ({proof.trial_status})", f"Hash   {proof.record_hash}"]
    outcome = "PASSED" if proof.overall_passed else f"FAILED ({proof.failure_reason})"
    return [*lines, f"{outcome}. {proof.summary} {_ACTIONS[proof.action_required]}".rstrip()]


def verify(
    record: Annotated[Path, typer.Argument(help="A trial's record, from GET /api/verdict/ID/record.")],
    expect_hash: Annotated[
        str | None, typer.Option(help="The record's hash, as its report gives it.")
    ] = None,
    proof: Annotated[Path | None, typer.Option(help="Write the proof to this file, as JSON.")] = None,
) -> None:
    """Check a record with no model and no network. Exits with 0 if it passes and 1 if it fails."""
    from verdict_court.verifier.record import MAX_BYTES
    from verdict_court.verifier.verify import prove

    if expect_hash is not None:
        # A hash that is copied from a page may come with a line break in it.
        expect_hash = "".join(expect_hash.lower().split())
        if not re.fullmatch(r"[0-9a-f]{64}", expect_hash):
            raise BadInput("--expect-hash takes the whole hash: 64 hexadecimal digits.")
    try:
        if proof and proof.exists() and proof.samefile(record):
            raise BadInput("The proof would overwrite the record. Choose another path for --proof.")
        with record.open("rb") as file:
            found = prove(file.read(MAX_BYTES + 1), expect_hash)
        if proof:
            proof.write_text(found.model_dump_json(indent=2) + "\n", encoding="utf-8")
    except OSError as error:
        raise BadInput(f"{error.filename or proof} cannot be used: {error.strerror}.") from None
    print(inert("\n".join(_lines(found))))
    if not found.overall_passed:
        raise typer.Exit(1)
