"""Commands that look and change nothing."""

import asyncio
import json
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from verdict_court.cli.terminal import complain, inert, scan_progress, with_services


def exhibit(file: Path) -> None:
    """Show a file's passages as the court reads them, and then the rows of each large table."""
    from verdict_court.evidence.files import read_file
    from verdict_court.evidence.reading import read_document
    from verdict_court.guards.instructions import PROVIDES, addresses_court
    from verdict_court.guards.secrets import mask
    from verdict_court.record.tables import row_locator, row_text
    from verdict_court.service.parser_pool import ParserPool
    from verdict_court.service.parsing import is_slight
    from verdict_court.service.screening import screen

    data = read_file(file)
    job = partial(read_document, file.name, data, mask)
    with scan_progress(file.name) as progress:
        apart = partial(ParserPool().read, "", file.name, job, progress)
        document = job() if is_slight(file.name, data) else asyncio.run(apart())
    for warning in screen(document, PROVIDES).warnings:
        complain(warning)
    large = (table for table in document.tables if table.large)
    rows = (
        (row_locator(table, row), row_text(table, row)) for table in large for row in json.loads(table.data)
    )
    for locator, text in chain(((passage.locator, passage.text) for passage in document.passages), rows):
        withheld = "[withheld: it addresses the court] " if addresses_court(text) else ""
        print(inert(f"{locator}\t{withheld}{text}"))


def _example_times() -> dict[str, str]:
    from verdict_court.service.example_times import estimates
    from verdict_court.service.forecast import takes

    times = {}
    for name, estimate in with_services(estimates).items():
        part = ", reading part of it" if estimate.passages_to_read < estimate.passages_total else ""
        more = f", or {takes(estimate.full)} with --read-all" if estimate.full else ""
        times[name] = f"Takes {takes(estimate)}{part}{more}."
    return times


def examples(
    times: Annotated[
        bool, typer.Option("--times", help="Say how long each should take on your model.")
    ] = False,
) -> None:
    """List the fictional cases for `ask --example`."""
    from verdict_court.service.examples import catalogue

    found = _example_times() if times else {}
    for example in catalogue():
        print(f"{example.id:<11}{example.title} ({', '.join(example.files)})")
        if example.id in found:
            print(f"{'':<11}{found[example.id]}")
    if not times:
        complain("Add --times to see how long each should take on your model.")
    elif not found:
        complain("The times could not be estimated. `verdict doctor` says why.")


def doctor() -> None:
    """Check each role's model, search, the database and Redis, and name the remedy."""
    from verdict_court.service import health

    found = with_services(health.examine)
    width = max(map(len, found))
    for name, check in found.items():
        print(inert(f"{'ok  ' if check.ok else 'FAIL'}  {name:<{width}}  {check.detail}"))
    if not all(check.ok for check in found.values()):
        raise typer.Exit(1)
