"""Parts the tables that share a grid, one under another or side by side."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import Any

from verdict_court.evidence.blocks import Row
from verdict_court.evidence.tables.cells import NO_VALUE, is_amount, is_figure, is_period, scale_phrase
from verdict_court.evidence.tables.headers import (
    ROWS_SAMPLED,
    amount_columns,
    could_be_header,
    header_rows,
    heads_figures,
)
from verdict_court.evidence.tables.numbers import is_plain_amount
from verdict_court.evidence.tables.sheets import Sheet

_MOST_ABREAST = 20
_TOP_ROWS = 10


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
    # A title above all of them may give their scale.
    titles = takewhile(lambda row: row.cells.keys() <= {used[0]}, sheet.rows)
    scale = scale_phrase(". ".join(cell for row in titles for cell in row.cells.values()))
    edges = pairwise([*starts, used[-1] + 1])
    return [replace(sheet, rows=_within(sheet.rows, *pair), caption=scale) for pair in edges]


def _are_apart(left: list[Row], right: list[Row]) -> bool:
    """An empty column may be mere spacing. What stands right of it must be a whole table, with its own names."""
    left, right = ([row for row in rows if row.cells] for rows in (left, right))
    wide = [row for row in right if len(row.cells) > 1]
    if len(wide) < 2 or not all(amount_columns(rows) for rows in (left, wide)):
        return False
    at, other = header_rows(right), header_rows(left)
    if at and other and right[at.start].place in {row.place for row in left[other.stop + 1 :]}:
        return True
    names = [row.cells.get(0, "") for row in wide[:ROWS_SAMPLED]]
    if 2 * sum(not (is_amount(name) or NO_VALUE.fullmatch(name)) for name in names) <= len(names):
        return False
    if at and other and not set(right[at[-1]].cells.values()).isdisjoint(left[other[-1]].cells.values()):
        return True
    return right[-1].place != left[-1].place


def _within(rows: list[Row], start: int, end: int) -> list[Row]:
    def cut(by_column: dict[int, Any] | None) -> dict[int, Any]:
        return {at - start: value for at, value in (by_column or {}).items() if start <= at < end}

    return [
        Row(row.place, cut(row.cells), None, cut(row.spans) or None, exact=cut(row.exact)) for row in rows
    ]


def stacked_tables(rows: list[Row]) -> Iterator[tuple[list[Row], set[int]]]:
    """Each table's rows, with the `id` of those that follow an empty row."""
    kept = [row for row in rows if row.cells]
    after_gaps = {id(row) for before, row in pairwise(rows) if row.cells and not before.cells}
    if len(kept) > 3 and len(after_gaps) >= len(kept) - 1:
        after_gaps.clear()  # Double spacing parts nothing.
    start, cut, last, amount_at = 0, None, None, None
    has_values = False
    for number, row in enumerate(kept):
        if cut is None and id(row) in after_gaps:
            cut = number
        if len(row.cells) == 1 and (cut is not None or not has_values):
            continue
        if has_values and last:
            if cut is not None:
                is_new = _starts_after_gap(kept, number, start, last)
            else:
                is_new = len(row.cells) > 1 and _starts_at_once(kept, number, start, amount_at)
            if is_new:
                if cut is None:
                    cut = number
                    while cut > start + 2 and _leads_in(
                        kept[cut - 1], min(kept[start + 1].cells | last.cells)
                    ):
                        cut -= 1
                yield kept[start:cut], after_gaps
                start, has_values, amount_at = cut, False, None
        if len(row.cells) > 1:
            cut, last = None, row
            if amount_at is None and number < start + ROWS_SAMPLED:
                amount_at = max((at for at, cell in row.cells.items() if is_amount(cell)), default=None)
            has_values = has_values or amount_at is not None or _is_well_in(kept, start, number)
    if kept:
        yield kept[start:], after_gaps


def _leads_in(row: Row, stub: int) -> bool:
    """A title, or a further line of the header below it."""
    return (len(row.cells) == 1 or stub not in row.cells) and not any(map(is_amount, row.cells.values()))


def _starts_at_once(rows: list[Row], number: int, start: int, amount_at: int | None) -> bool:
    """With no empty row before it, a header must be marked, name periods, or repeat most of the last one."""
    row = rows[number]
    # This runs for each row of a large table, so it looks at one cell first.
    if not row.is_header and (amount_at is None or is_plain_amount(row.cells.get(amount_at, "0"))):
        return False
    top = rows[start : min(number, start + _TOP_ROWS)]
    if _is_repeated(row, top):
        # Under a title of its own, it starts the next period or group.
        title = rows[number - 1]
        return (
            len(title.cells) == len(top[0].cells) == 1
            and could_be_header(row)
            and not _is_repeated(title, top[:3])
        )
    if rows[number - 1].is_header:
        return False
    above = (other for other in reversed(rows[max(start, number - 5) : number]) if not could_be_header(other))
    if not (valued := next(above, None)) or not heads_figures(row, valued):
        return False
    stub = min(valued.cells)
    names = {at: cell for at, cell in row.cells.items() if at > stub}
    if len(names) < 2 and not row.is_header:
        return False
    is_again = any(names.items() <= other.cells.items() and could_be_header(other) for other in top[:3])
    # A year may be a value, such as when a shop opened. Then no years head the table.
    had_periods = any(is_period(cell) for other in top for at, cell in other.cells.items() if at in names)
    is_dated = all(map(is_period, names.values())) and (stub not in row.cells or had_periods)
    below = rows[number + 1 : number + 4]
    return bool(row.is_header) or ((is_again or is_dated) and not all(map(could_be_header, below)))


def _is_well_in(rows: list[Row], start: int, number: int) -> bool:
    """Whether a table of words has got past its header."""
    return number - start >= 2 and all(
        len(row.cells) == len(rows[number].cells) for row in rows[number - 2 : number]
    )


def _starts_after_gap(rows: list[Row], number: int, start: int, last: Row) -> bool:
    row = rows[number]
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
