"""Makes rows of the lines of a table with no drawn cells."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from statistics import median

from verdict_court.evidence.blocks import Row
from verdict_court.evidence.parsers.pdf_page import (
    Line,
    Page,
    Run,
    Span,
    drop_between,
    has_amounts,
    has_rule_between,
)
from verdict_court.evidence.sentences import is_unfinished
from verdict_court.evidence.tables.cells import SIGNS, is_amount, is_figure

MOST_LINES_IN_CELL = 8

Cells = dict[int, list[Run]]


def unwrapped_rows(lines: list[Line], body: list[Cells], columns: list[Span], page: Page) -> list[Cells]:
    """Joins the lines of rows whose cells wrap."""
    drops = [0, *(drop_between(*pair) for pair in pairwise(lines))]
    ruled = [False, *(has_rule_between(*pair, page) for pair in pairwise(lines))]
    full = [at for at, cells in enumerate(body) if at and 0 in cells and len(cells) > 1]
    valued = [at for at in full if has_amounts(lines[at].runs[1:])]
    starts = [at for at in full if not any(run.text[0].islower() for run in lines[at].runs)]
    pitch = median([drops[at] for at in (valued if 2 * len(valued) > len(starts) else starts)] or [0])
    has_row_rules = sum(ruled) > 2 and sum(ruled) >= (0.8 * len(valued) if valued else 0.6 * len(full))
    is_capitalised = sum(body[at][0][0].text[0].islower() for at in full) < max(len(full) / 2, 1)
    rows = [{at: list(runs) for at, runs in body[0].items()}]
    bound = _drawn_as_one_row(body)
    for number, (cells, drop, is_ruled) in enumerate(zip(body[1:], drops[1:], ruled[1:], strict=True), 1):
        row = rows[-1]
        shared = row.keys() & cells.keys()
        has_values = [any(has_amounts(runs) for at, runs in part.items() if at) for part in (row, cells)]
        if is_ruled or any(_are_two_values(row[at], cells[at]) for at in shared):
            goes_on = False
        elif number in bound:
            goes_on = True
        elif drop < 0.9 or all(has_values):
            goes_on = drop < 0.9
        elif (
            has_row_rules
            and len(cells) < len(row)
            and not any(row[at][-1].text.endswith(":") for at in shared)
        ):
            goes_on = drop < 2.1
        elif 0 not in cells and (not has_values[1] or cells.keys() <= row.keys()):
            is_wrapped = drop < 0.85 * pitch or any(runs[0].text[0].islower() for runs in cells.values())
            goes_on = drop < 2.1 and (len(cells) == 1 or is_wrapped) and cells.keys() <= row.keys()
        else:
            is_tight = drop < 0.85 * pitch and not has_values[1] and len(row) > 1
            goes_on = drop < 1.7 and (is_tight or _wraps(row, cells, columns, is_capitalised))
        if not goes_on:
            rows.append({})
        for at, runs in cells.items():
            rows[-1].setdefault(at, []).extend(runs)
    return rows


def _are_two_values(above: list[Run], below: list[Run]) -> bool:
    """Or else a figure ends a sentence in a cell, or has wrapped below its sign."""
    text = above[-1].text
    is_open = text in SIGNS or len(text.split()) > 3
    return not is_open and (is_amount(text) or has_amounts(below))


def _drawn_as_one_row(body: list[Cells]) -> set[int]:
    """The lines that belong with the line above, since a row is drawn down one cell and then back up."""
    drawn = sorted(
        (run.order, column, number)
        for number, cells in enumerate(body)
        for column, runs in cells.items()
        for run in runs
    )
    bound: set[int] = set()
    for (order, column, low), (_, next_column, high) in pairwise(drawn):
        lines = body[high : low + 1]
        # A table that is drawn column by column goes back up too, but past whole rows.
        is_one_row = sum(len(cells) > 1 for cells in lines) <= 3 and len(lines) < min(
            len(body), MOST_LINES_IN_CELL
        )
        if order and next_column > column and is_one_row:
            bound.update(range(high + 1, low + 1))
    return bound


def _wraps(row: Cells, cells: Cells, columns: list[Span], is_capitalised: bool) -> bool:
    """Whether the row's name goes on in these cells."""
    if 0 not in row or 0 not in cells:
        return row.keys() == {0} and not row[0][-1].text.endswith(":")
    above, run = row[0][-1], cells[0][0]
    if above.text.endswith(":") or above.is_bold != run.is_bold:
        return False
    if is_unfinished(above.text) or (is_capitalised and run.text[0].islower()):
        return True
    next_word = (run.right - run.left) * len(run.text.split()[0]) / len(run.text)
    is_full = above.right + next_word > columns[1][0] - run.size and len(above.text.split()) > 5
    return row.keys() == {0} and is_full


def with_parents_named(rows: list[Row], groups: list[Cells]) -> list[Row]:
    """A name that comes round again, as "Tax" does under each service, takes that of the row it is set in from."""
    counts = Counter(row.cells.get(0) for row in rows)
    parents: list[tuple[float, dict[int, str]]] = []
    before, before_left = dict[int, str](), 0.0
    named = []
    for row, cells in zip(rows, groups, strict=True):
        if 0 in cells:
            left = cells[0][0].left
            parents = [parent for parent in parents if parent[0] < left - 0.5 * cells[0][0].size]
            above, name = parents[-1][1] if parents else {}, row.cells[0]
            # What is set in after a run of level rows is their total, and no part of the last.
            is_level = len(before) > 1 and abs(left - before_left) < 0.5 * cells[0][0].size
            parents.append((left, {} if is_level else row.cells))
            before, before_left = row.cells, left
            is_part = len(above) > 1 and len(row.cells) > 1 and "total" not in name.lower()
            if counts[name] > 1 and is_part and name[0].isalpha():
                row = replace(row, cells=row.cells | {0: f"{above[0]}, {name}"})
        named.append(row)
    return named


def with_totals_named(rows: list[Row]) -> list[Row]:
    """Under an invoice's items, "Subtotal" stands in the column of prices. It is no price, but the row's name."""
    items = [row for row in rows if len(row.cells) > 2]
    wordy = sorted({column for row in items for column, cell in row.cells.items() if not is_figure(cell)})

    def named(row: Row) -> Row:
        if len(row.cells) != 2 or not wordy:
            return row
        (column, name), (last, figure) = row.cells.items()
        is_astray = column > wordy[0] and column not in wordy and not is_figure(name) and is_figure(figure)
        return replace(row, cells={0: name, last: figure}, spans={0: last}) if is_astray else row

    return list(map(named, rows))
