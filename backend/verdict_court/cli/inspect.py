"""Commands that look and change nothing."""

import asyncio
from pathlib import Path

import typer

from verdict_court.cli.terminal import complain, inert


def exhibit(file: Path) -> None:
    """Show a file's passages as the court reads them."""
    from verdict_court.evidence.files import read_file
    from verdict_court.evidence.reading import read_document
    from verdict_court.guards.instructions import PROVIDES, addresses_court
    from verdict_court.guards.secrets import mask
    from verdict_court.service.screening import warnings_for

    document = read_document(file.name, read_file(file), mask)
    for warning in warnings_for(document, PROVIDES):
        complain(warning)
    for passage in document.passages:
        withheld = "[withheld: it addresses the court] " if addresses_court(passage.text) else ""
        print(inert(f"{passage.locator}\t{withheld}{passage.text}"))


def doctor() -> None:
    """Check each role's model, search, the database and Redis, and name the remedy."""
    from verdict_court.cli.terminal import load_settings
    from verdict_court.service import health
    from verdict_court.wiring import open_services

    async def run() -> dict[str, health.Check]:
        async with open_services(load_settings("ERROR")) as services:
            return await health.examine(services)

    found = asyncio.run(run())
    width = max(map(len, found))
    for name, check in found.items():
        print(inert(f"{'ok  ' if check.ok else 'FAIL'}  {name:<{width}}  {check.detail}"))
    if not all(check.ok for check in found.values()):
        raise typer.Exit(1)
