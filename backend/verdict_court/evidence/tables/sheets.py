"""What a spreadsheet knows about its cells that other formats do not."""

from dataclasses import dataclass
from typing import Literal

from verdict_court.evidence.blocks import Grid, Oversized

LARGE_ROWS = 200
"""Past this, a profile stands for a sheet's table among the passages."""
MAX_ROWS = 200_000
MAX_SHEET_ROWS = MAX_ROWS + 1_000
"""With titles, headers and totals. A parser stops here, before the table itself is counted."""
MAX_CELLS = 5_000_000


@dataclass(frozen=True, slots=True)
class Sheet(Grid):
    decimal_point: Literal["certain", "likely", "unknown"] = "unknown"
    """A workbook's numbers are written here, with a point. Who saves decimal commas seldom separates by commas."""
    hidden_at: tuple[int, ...] = ()
    """The number of each hidden row, in order."""
    is_ragged: bool = False
    """A CSV whose lines differ in their number of separators, which no spreadsheet saves."""


def filled(cells: list[str]) -> dict[int, str]:
    return {column: text for column, cell in enumerate(cells) if (text := cell.strip())}


def too_many_rows() -> Oversized:
    return Oversized(
        f"has a table of more than the limit of {MAX_ROWS:,} rows. Send only the rows that matter."
    )


def too_many_cells() -> Oversized:
    return Oversized(f"has more than the limit of {MAX_CELLS:,} cells. Send only the columns that matter.")
