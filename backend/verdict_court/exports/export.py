"""What an export format is, and how one is chosen."""

from collections.abc import Callable
from dataclasses import dataclass

from verdict_court.exports.report import Report
from verdict_court.plugins import discover


@dataclass(frozen=True)
class Export:
    name: str
    """As in `/export/NAME`."""
    suffixes: tuple[str, ...]
    """In lower case, with the dot. Downloads get the first."""
    media_type: str
    write: Callable[[Report], bytes]


def installed() -> dict[str, Export]:
    return {export.name: export for export in discover("verdict_court.exports", Export)}
