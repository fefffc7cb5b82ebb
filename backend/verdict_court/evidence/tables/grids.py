"""Finds a cited row in its table, to show it among its neighbours."""

import json
import re
from collections.abc import Iterable, Iterator

from verdict_court.record.base import Frozen
from verdict_court.record.exhibits import Excerpt
from verdict_court.record.tables import Table, cell_text, row_locator, row_text

NEIGHBOURS = 4
_NUMBER = re.compile(r"(?:row|line) (\d{1,9})$")


class GridRow(Frozen):
    number: int | None
    """In the document, where it numbers its rows."""
    cells: list[str]
    cited: bool


class RowGrid(Frozen):
    place: str
    note: str
    headings: list[str]
    rows: list[GridRow]
    row_count: int
    hidden_rows: int


def grid_around(cited: Excerpt, tables: Iterable[Table]) -> RowGrid | None:
    """Tables may share a place, and rows too. The row of which the passage quotes most is the one."""
    found = (match for table in tables for match in (_in_data if table.large else _in_written)(cited, table))
    return max(found, key=lambda match: match[0], default=(0, None))[1]


def _in_written(cited: Excerpt, table: Table) -> Iterator[tuple[int, RowGrid]]:
    headings, *rows = json.loads(table.written) or [[]]
    for at, (place, *cells) in enumerate(rows):
        if not f", {cited.locator}".endswith(f", {place}"):
            continue
        quoted = sum(len(cell) for cell in cells if cell in cited.text)
        # A wide row is several passages. Without a number, only all of its cells tell it from prose.
        if _NUMBER.search(place) or quoted == sum(map(len, cells)):
            near = [
                GridRow(number=_number(rows[n][0]), cells=rows[n][1:], cited=n == at) for n in _near(at, rows)
            ]
            yield quoted, _grid(table, headings, near)


def _in_data(cited: Excerpt, table: Table) -> Iterator[tuple[int, RowGrid]]:
    number = _number(cited.locator)
    if not cited.locator.endswith(row_locator(table, [number])):
        return
    rows = json.loads(table.data)
    for at in (at for at, row in enumerate(rows) if row[0] == number):
        text = row_text(table, rows[at])
        # Two files may both have a row of that number.
        if text in cited.text or cited.text.rstrip("…") in text:
            near = [
                GridRow(
                    number=rows[n][0], cells=list(map(cell_text, table.columns, rows[n][1:])), cited=n == at
                )
                for n in _near(at, rows)
            ]
            yield len(text), _grid(table, [column.label for column in table.columns], near)


def _near(at: int, rows: list[object]) -> range:
    return range(max(0, at - NEIGHBOURS), min(len(rows), at + NEIGHBOURS + 1))


def _number(place: str) -> int | None:
    return int(found[1]) if (found := _NUMBER.search(place)) else None


def _grid(table: Table, headings: list[str], rows: list[GridRow]) -> RowGrid:
    whole = table.model_dump(include={"place", "note", "row_count", "hidden_rows"})
    return RowGrid(**whole, headings=headings, rows=rows)
