"""What the commands share: settings and safe printing."""

import asyncio
import re
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from verdict_court.evidence.progress import Progress
from verdict_court.record.errors import reading_settings

if TYPE_CHECKING:
    from verdict_court.service.services import Services
    from verdict_court.settings import Settings
    from verdict_court.store.database import Database

Value = TypeVar("Value")

STATUS_STYLES = {"answered": "", "conflicting": "bold", "not_found": "", "not_read": "bold yellow"}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def inert(text: str) -> str:
    """Text from documents and models must not be able to drive the terminal."""
    return _CONTROL.sub("", text)


def complain(message: str) -> None:
    print(f"verdict: {inert(message)}", file=sys.stderr)


def load_settings(log_level: str | None = "ERROR") -> "Settings":
    """`log_level` holds unless LOG_LEVEL is set."""
    from verdict_court import logs
    from verdict_court.settings import Settings

    with reading_settings():
        settings = Settings.load(Path(".env"))
    logs.configure(
        log_level if log_level and "log_level" not in settings.model_fields_set else settings.log_level
    )
    return settings


def with_services(work: Callable[["Services"], Awaitable[Value]]) -> Value:
    from verdict_court.wiring import open_services

    async def run() -> Value:
        async with open_services(load_settings()) as services:
            return await work(services)

    return asyncio.run(run())


def with_database(work: Callable[["Database"], Awaitable[Value]]) -> Value:
    """Starts far sooner than `with_services`."""
    from verdict_court.store.opening import open_database

    async def run() -> Value:
        async with open_database(load_settings()) as database:
            return await work(database)

    return asyncio.run(run())


@contextmanager
def scan_progress(name: str) -> Iterator[Progress]:
    """One line that is redrawn in a terminal. Elsewhere, a line for each page."""
    redrawn = False

    def show(done: int, total: int) -> None:
        nonlocal redrawn
        redrawn = sys.stderr.isatty()
        line = f"{inert(name)}: {done} of {total} scanned pages read"
        print(line, end="\r" if redrawn else "\n", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if redrawn:
            print(file=sys.stderr)
