"""What a spreadsheet knows about its cells that other formats do not."""

from dataclasses import dataclass

from verdict_court.evidence.blocks import Grid, Oversized, Row

MAX_ROWS = 200_000
MAX_SHEET_ROWS = MAX_ROWS + 1_000
"""With titles, headers and totals. A parser stops here, before the table itself is counted."""


@dataclass(frozen=True, slots=True)
class Sheet(Grid):
    decimal_mark: str = ""
    """Where the way that the file was saved settles it."""


@dataclass(frozen=True, slots=True)
class RoundedRow(Row):
    exact: dict[int, str] | None = None
    """The cells that the sheet shows rounded, with all of their digits."""


def filled(cells: list[str]) -> dict[int, str]:
    return {column: text for column, cell in enumerate(cells) if (text := cell.strip())}


def too_many_rows() -> Oversized:
    return Oversized(
        f"has a table of more than the limit of {MAX_ROWS:,} rows. Send only the rows that matter."
    )
