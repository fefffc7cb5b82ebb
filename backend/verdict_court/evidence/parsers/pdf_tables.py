"""Finds tables on a PDF page, which records only where words stand."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from verdict_court.evidence.blocks import Row
from verdict_court.evidence.parsers.pdf_lines import Cell, Line
from verdict_court.evidence.parsers.plain import BULLET, NUMBERED
from verdict_court.evidence.tables import starts_another

MAX_LINES_IN_CELL = 6


@dataclass(frozen=True)
class OpenTable:
    """A table that reached the foot of its page."""

    head: Line
    rows: list[Row]
    """Enough of its first rows to find its header again."""


def with_cells_unwrapped(lines: list[Line]) -> Iterator[Line]:
    """The lines, with those that make up one table row joined."""
    start = 0
    while start < len(lines):
        row, end = _row_from(lines, start)
        is_row = _is_row(row) and all(one.right < other.left for one, other in pairwise(row.cells))
        yield row if is_row else lines[start]
        start = end if is_row else start + 1


def _row_from(lines: list[Line], start: int) -> tuple[Line, int]:
    """A row is written cell by cell: down through one, then up and right to the next."""
    row, depth = lines[start], 1
    for end in range(start + 1, len(lines)):
        above, line = lines[end - 1], lines[end]
        last, first = row.cells[-1], line.cells[0]
        if first.left > last.right and row.bottom - row.height < line.bottom < row.top + 2 * row.height:
            cells, depth = [*row.cells, *line.cells], 1
        elif depth < MAX_LINES_IN_CELL and _wraps_last_cell(row, above, line):
            whole = Cell(
                f"{last.text}\n{first.text}", min(last.left, first.left), max(last.right, first.right)
            )
            cells, depth = [*row.cells[:-1], whole, *line.cells[1:]], depth + 1 if len(line.cells) == 1 else 1
        else:
            return row, end
        row = replace(row, cells=cells, top=max(row.top, line.top), bottom=min(row.bottom, line.bottom))
    return row, len(lines)


def _wraps_last_cell(row: Line, above: Line, line: Line) -> bool:
    if not line.is_set_like(above) or not 0 < above.bottom - line.bottom < 1.5 * line.height:
        return False
    if len(row.cells) == 1 and row.text.endswith((".", ":")):
        return False
    stays_in_column = len(row.cells) == 1 or line.left > row.cells[-2].right
    return stays_in_column and _overlap(row.cells[-1], line.cells[0]) > 0


def table_at(lines: list[Line], start: int, place: str) -> list[Row]:
    """One row for each line of the table that starts here, if one does."""
    head, end = lines[start], start + 1
    while _is_row(head) and end < len(lines) and _continues_table(head, lines[end - 1], lines[end]):
        end += 1
    table = lines[start:end] if end > start + 1 else []
    return [Row(place, _by_column(head, line)) for line in table]


def rest_of(table: OpenTable, lines: list[Line], place: str) -> list[Row]:
    """One row for each of the first lines that go on with the table, in its columns and with no header."""
    head, end = table.head, 0
    while end < len(lines) and (
        _continues_table(head, lines[end - 1], lines[end]) if end else _fits(head, lines[0])
    ):
        end += 1
    rows = [Row(place, _by_column(head, line)) for line in lines[:end]]
    # Without a header, the first line must fill the same columns to be told from another table.
    same_columns = rows and rows[0].cells.keys() == table.rows[-1].cells.keys()
    return rows if same_columns and not starts_another(rows[0], table.rows) else []


def _is_row(line: Line) -> bool:
    if len(line.cells) != 2 or len(line.cells[0].text) > 6:
        return len(line.cells) > 1
    return not (BULLET.match(line.text) or NUMBERED.match(line.text))


def _continues_table(head: Line, above: Line, line: Line) -> bool:
    return 0 < above.bottom - line.top < 3.5 * line.height and _fits(head, line)


def _fits(head: Line, line: Line) -> bool:
    if not _is_row(line):
        return False
    # Loosely set prose has wide gaps too, but its words straddle the columns above.
    straddles = any(sum(_overlap(cell, name) > 0 for name in head.cells) > 1 for cell in line.cells)
    return not straddles and len(_by_column(head, line)) == len(line.cells)


def _overlap(one: Cell, other: Cell) -> float:
    return min(one.right, other.right) - max(one.left, other.left)


def _by_column(head: Line, line: Line) -> dict[int, str]:
    # Centred headings stand far from short cells, so a full row is simply counted off.
    if len(line.cells) == len(head.cells) and _column(head, line.cells[0]) == 1:
        return {column: cell.text for column, cell in enumerate(line.cells, 1)}
    return {_column(head, cell): cell.text for cell in line.cells}


def _column(head: Line, cell: Cell) -> int:
    """Counted from 1. Column 0 holds row names that have no heading over them."""
    column = max(range(len(head.cells)), key=lambda column: _overlap(cell, head.cells[column]))
    return 0 if cell.right < head.left - 2 * head.height else column + 1
