"""Typesetters give "$", ")" and "%" cells of their own. This puts each back on its figure."""

import re
from dataclasses import replace

from verdict_court.evidence.blocks import Row
from verdict_court.evidence.tables.cells import CODES, NO_VALUE, SIGNS, is_figure
from verdict_court.evidence.tables.headers import ROWS_SAMPLED

_CURRENCIES = {*SIGNS, *CODES, *(f"{country}$" for country in ("US", "A", "C", "HK", "NZ", "R", "S"))}
_BEFORE = {*_CURRENCIES, "(", *(f"{sign}{space}(" for sign in SIGNS for space in ("", " "))}
_AFTER = {")", "%", ")%", "%)", ") %", "% )"}
_ALL = _BEFORE | _AFTER
_DASH = re.compile(r"[-–—]+")


def rejoined(rows: list[Row]) -> list[Row]:
    first = next((number for number, row in enumerate(rows) if not _ALL.isdisjoint(row.cells.values())), None)
    if first is None:
        return rows
    above = rows[:first][:ROWS_SAMPLED]
    moved: dict[int, int] = {}
    joined = [row if _ALL.isdisjoint(row.cells.values()) else _joined(row, above, moved) for row in rows]
    return [_following(row, moved) if moved.keys() & row.cells.keys() else row for row in joined]


def _joined(row: Row, above: list[Row], moved: dict[int, int]) -> Row:
    cells, exact, columns = dict(row.cells), dict(row.exact or {}), sorted(row.cells)
    neighbours = zip([None, *columns], columns, [*columns[1:], None], strict=False)
    for left, column, right in neighbours:
        sign = row.cells[column]
        if sign not in _ALL:
            continue
        owner = right if sign in _BEFORE and _takes_sign(row, right) else left
        if (
            owner is None
            or not _takes_sign(row, owner)
            or (owner == left and sign not in _AFTER | _CURRENCIES)
        ):
            continue
        # A column with a heading of its own, such as Currency, is no stray sign.
        if any(_is_heading(top, column) and _is_heading(top, owner) for top in above):
            continue
        space = " " if sign.isalpha() else ""
        for texts in (cells, exact):
            if texts.get(owner):
                texts[owner] = sign + space + texts[owner] if owner == right else texts[owner] + space + sign
        del cells[column]
        moved[column] = owner
    return replace(row, cells=cells, exact=exact)


def _takes_sign(row: Row, column: int | None) -> bool:
    return column is not None and (is_figure(row.cells[column]) or bool(_DASH.fullmatch(row.cells[column])))


def _is_heading(row: Row, column: int) -> bool:
    return not NO_VALUE.fullmatch(row.cells.get(column, ""))


def _following(row: Row, moved: dict[int, int]) -> Row:
    """A heading or a figure that starts in a sign's column belongs to the column of that sign's figure."""
    cells, spans = dict(row.cells), dict(row.spans or {})
    for column in moved.keys() & row.cells.keys():
        owner = moved[column]
        if owner > column and owner not in cells:
            cells[owner] = cells.pop(column)
            spans[owner] = max(1, spans.pop(column, 1) - (owner - column))
    spans = {column: span for column, span in spans.items() if span > 1}
    return replace(row, cells=dict(sorted(cells.items())), spans=spans or None)
