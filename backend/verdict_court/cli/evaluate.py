"""Measures the court on labelled cases."""

import asyncio
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from verdict_court.cli.terminal import inert, load_settings
from verdict_court.record.errors import BadInput

DEFAULT_RUN = Path("verdict-eval")


def show_progress(line: str) -> None:
    print(inert(line), file=sys.stderr, flush=True)


def _rows(option: str, text: str) -> slice:
    if not (match := re.fullmatch(r"([0-9]{0,9}):([0-9]{0,9})", text.strip())):
        raise BadInput(f"{option} must read START:STOP, such as 8:18 or :10.")
    return slice(*(int(number) if number else None for number in match.groups()))


def evaluate(
    cases: Annotated[list[Path], typer.Argument(help="JSON-lines files of trials or pairs, or `lopsided`.")],
    out: Annotated[Path, typer.Option(help="The run's folder. A stopped run goes on from it.")] = DEFAULT_RUN,
    trials: Annotated[
        str, typer.Option(help="The trials of each source to run, as START:STOP from 0.")
    ] = ":",
    pairs: Annotated[str, typer.Option(help="The pairs to run, as START:STOP from 0.")] = ":",
    probes: Annotated[
        int, typer.Option(min=0, help="Trials of each source to ask the opposite way, and without documents.")
    ] = 3,
    baselines: Annotated[bool, typer.Option(help="Also ask in one call, and vote at equal tokens.")] = True,
    voting: Annotated[bool, typer.Option(help="Without this, one call is the only baseline.")] = True,
    read_all: Annotated[
        bool, typer.Option("--read-all", help="Read each record whole, however long that takes.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Measure the court beside its baselines. Your own history is not touched."""
    from verdict_court.evals import running
    from verdict_court.evals.cases import read_suite
    from verdict_court.evals.report import report_on
    from verdict_court.evals.text import as_text

    suite = read_suite(cases).narrowed(_rows("--trials", trials), _rows("--pairs", pairs))
    design = running.Design(
        probes=probes, baselines=baselines, voting=voting, reading="full" if read_all else "auto"
    )
    report = report_on(asyncio.run(running.evaluate(load_settings(), suite, design, out, show_progress)))
    print(report.model_dump_json(indent=2) if as_json else inert(as_text(report)))
