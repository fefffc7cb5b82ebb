"""Parts the tables that share a grid, one under another or side by side."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from verdict_court.evidence.blocks import Row
from verdict_court.evidence.tables.cells import is_amount, is_figure, is_period
from verdict_court.evidence.tables.headers import (
    ROWS_SAMPLED,
    amount_columns,
    could_be_header,
    header_rows,
    heads_figures,
)
from verdict_court.evidence.tables.sheets import Sheet, SheetRow

_MOST_ABREAST = 20


def side_by_side(sheet: Sheet) -> list[Sheet]:
    """Each starts in column 0, wherever on the sheet its author put it."""
    used = sorted(set().union(*(row.cells for row in sheet.rows)))
    if not used:
        return []
    starts = used[:1]
    gaps = [right for left, right in pairwise(used) if right > left + 1][:_MOST_ABREAST]
    for start, end in pairwise([*gaps, used[-1] + 1]):
        if _are_apart(_within(sheet.rows, starts[-1], start), _within(sheet.rows, start, end)):
            starts.append(start)
    if starts == [0]:
        return [sheet]
    return [replace(sheet, rows=_within(sheet.rows, *edges)) for edges in pairwise([*starts, used[-1] + 1])]


def _are_apart(left: list[Row], right: list[Row]) -> bool:
    """An empty column may be mere spacing. What stands right of it must be a whole table, with its own names."""
    left, right = ([row for row in rows if row.cells] for rows in (left, right))
    wide = [row for row in right if len(row.cells) > 1]
    if len(wide) < 2 or not all(amount_columns(rows) for rows in (left, wide)):
        return False
    names = [row.cells.get(0, "") for row in wide[:ROWS_SAMPLED]]
    if 2 * sum(bool(name) and not is_amount(name) for name in names) <= len(names):
        return False
    at, other = header_rows(right), header_rows(left)
    if not at or not other:
        return right[-1].place != left[-1].place
    heading, first = right[at[-1]], left[other[-1]]
    repeats = any(cell in first.cells.values() for cell in heading.cells.values())
    return repeats or (heading.place, right[-1].place) != (first.place, left[-1].place)


def _within(rows: list[Row], start: int, end: int) -> list[Row]:
    def cut(by_column: dict[int, Any] | None) -> dict[int, Any]:
        return {at - start: value for at, value in (by_column or {}).items() if start <= at < end}

    return [
        SheetRow(
            row.place, cut(row.cells), None, cut(row.spans) or None, exact=cut(getattr(row, "exact", None))
        )
        for row in rows
    ]


def stacked_tables(rows: list[Row]) -> Iterator[tuple[list[Row], set[int]]]:
    """Each table's rows, with the `id` of those that follow an empty row."""
    kept = [row for row in rows if row.cells]
    after_gaps = {id(row) for before, row in pairwise(rows) if row.cells and not before.cells}
    if len(kept) > 3 and len(after_gaps) >= len(kept) - 1:
        after_gaps.clear()  # Double spacing parts nothing.
    start, cut, last = 0, None, None
    has_values = False
    for number, row in enumerate(kept):
        if cut is None and id(row) in after_gaps:
            cut = number
        if len(row.cells) == 1 and (cut is not None or not has_values):
            continue
        if has_values and last and _starts_table(kept, number, start, last, cut is not None):
            if cut is None:
                cut = number
                while len(kept[cut - 1].cells) == 1:
                    cut -= 1
            yield kept[start:cut], after_gaps
            start, has_values = cut, False
        if len(row.cells) > 1:
            cut, last = None, row
            has_values = (
                has_values or any(map(is_amount, row.cells.values())) or _is_well_in(kept, start, number)
            )
    if kept:
        yield kept[start:], after_gaps


def _is_well_in(rows: list[Row], start: int, number: int) -> bool:
    """Whether a table of words has got past its header."""
    return number - start >= 2 and all(
        len(row.cells) == len(rows[number].cells) for row in rows[number - 2 : number]
    )


def _starts_table(rows: list[Row], number: int, start: int, last: Row, is_after_gap: bool) -> bool:
    row = rows[number]
    if not is_after_gap:
        # With no empty row to mark it, only a header that is marked, or names periods over no label, does.
        if not row.is_header and (0 in row.cells or len(row.cells) < 2):
            return False
        is_header = row.is_header or all(map(is_period, row.cells.values()))
        is_header = is_header and len(row.cells) > 1 and not last.is_header and heads_figures(row, last)
        return bool(is_header) and not _is_repeated(row, rows[start : min(number, start + ROWS_SAMPLED)])
    below = [other for other in rows[number + 1 : number + 6] if len(other.cells) > 1]
    if not below or not could_be_header(row):
        return False
    if len(rows[number - 1].cells) > 1 and _is_repeated(row, rows[start : min(number, start + ROWS_SAMPLED)]):
        return False
    if row.is_header or (row.cells.keys() != last.cells.keys() and row.cells.keys() == below[0].cells.keys()):
        return bool(row.is_header) or max(row.cells) != max(last.cells) or heads_figures(row, below[0])
    earlier = {
        cell for other in rows[max(start + 1, number - ROWS_SAMPLED) : number] for cell in other.cells.items()
    }
    if could_be_header(below[0]) and len(below) > 1 and heads_figures(below[0], below[1]):
        return True
    is_new = (
        2 * len(earlier.intersection(row.cells.items())) < len(row.cells) or len(rows[number - 1].cells) == 1
    )
    is_wordy = heads_figures(row, last) and not any(map(is_figure, below[0].cells.values()))
    return is_new and (heads_figures(row, below[0]) or is_wordy)


def _is_repeated(row: Row, above: list[Row]) -> bool:
    return any(row.cells == other.cells for other in above)
