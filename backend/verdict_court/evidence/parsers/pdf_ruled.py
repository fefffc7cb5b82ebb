"""Tables whose cells are drawn."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from verdict_court.evidence.blocks import Row
from verdict_court.evidence.parsers.pdf_header import with_header_marked
from verdict_court.evidence.parsers.pdf_page import (
    MARKER,
    Line,
    Page,
    Rect,
    Rule,
    Run,
    Table,
    drop_between,
    lines_of,
)
from verdict_court.evidence.tables.cells import is_amount

NEAR = 3
MOST_RULES = 600

Slot = tuple[int, int]


def take_ruled_tables(page: Page) -> list[Table]:
    """Their text is taken off the page."""
    if max(len(page.across), len(page.down)) > MOST_RULES:
        return []
    return [table for across, down in _frames(page) for table in _take_tables(page, across, down)]


def _frames(page: Page) -> Iterator[tuple[list[Rule], list[Rule]]]:
    """Sets of rules that touch."""
    frames: list[tuple[set[Rule], list[Rule]]] = []
    for down in page.down:
        met = {
            rule
            for rule in page.across
            if down.start - NEAR <= rule.at <= down.end + NEAR
            and rule.start - NEAR <= down.at <= rule.end + NEAR
        }
        joined = [frame for frame in frames if frame[0] & met]
        frames = [frame for frame in frames if not frame[0] & met]
        if met:
            frames.append((met.union(*(f[0] for f in joined)), [down, *(d for f in joined for d in f[1])]))
    return ((sorted(across), down) for across, down in frames if len(across) > 1)


def _edges(walls: list[Rule], others: list[Rule]) -> list[float]:
    """A table may have no outer border."""
    places = sorted([*(wall.at for wall in walls), min(r.start for r in others), max(r.end for r in others)])
    return places[:1] + [at for before, at in pairwise(places) if at - before > NEAR]


def _walls(rules: list[Rule], edges: list[float], others: list[float]) -> set[Slot]:
    """Each edge, with each stretch of it that is drawn."""
    middles = [(start + end) / 2 for start, end in pairwise(others)]
    return {
        (bisect_right(edges, rule.at) - 1, stretch)
        for rule in rules
        for stretch in range(bisect_right(middles, rule.start), bisect_right(middles, rule.end))
    }


def _cells(
    xs: list[float], ys: list[float], across: list[Rule], down: list[Rule]
) -> dict[Slot, tuple[Slot, int]]:
    """For each row and column, where its cell starts and how many columns that covers."""
    sides, tops = _walls(down, xs, ys), _walls(across, ys, xs)
    cells: dict[Slot, tuple[Slot, int]] = {}
    for row in range(len(ys) - 1):
        starts = [column for column in range(len(xs) - 1) if not column or (column, row) in sides]
        for start, end in pairwise([*starts, len(xs) - 1]):
            cell = ((row, start), end - start)
            above = cells.get((row - 1, start))
            if above and (row, start) not in tops and (above[0][1], above[1]) == (start, end - start):
                cell = above
            cells |= {(row, column): cell for column in range(start, end)}
    return cells


def _take_tables(page: Page, across: list[Rule], down: list[Rule]) -> list[Table]:
    xs, ys = _edges(down, across), _edges(across, down)
    if len(xs) < 3 or len(ys) < 3:
        return []
    rect, cells = Rect(xs[0], ys[0], xs[-1], ys[-1]), _cells(xs, ys, across, down)
    sideways = [Run(text, at.left, at.right, (at.top + at.bottom) / 2, 1) for text, at in page.turned]
    held: dict[Slot, list[Run]] = defaultdict(list)
    for run in [*page.runs, *sideways]:
        x, y = run.middle
        if cell := cells.get((bisect_right(ys, y) - 1, bisect_right(xs, x) - 1)):
            held[cell[0]].append(run)
    _part_by_row(held, cells, ys)
    lines = {slot: lines_of(runs) for slot, runs in held.items()}
    texts = {slot: "\n".join(line.whole.text for line in inside) for slot, inside in lines.items()}
    columns = sorted({column for _, column in held})
    parted = [
        slot for slot, inside in lines.items() if any(drop_between(*pair) > 1.9 for pair in pairwise(inside))
    ]
    # A row's name and its other cells that each hold several things, well apart, are several rows.
    stacked = {row for row, column in parted if column == columns[0]} & {
        row for row, column in parted if column > columns[0]
    }
    crowded = sum(
        len(held[slot]) for slot, inside in lines.items() if slot[0] in stacked or _is_crowded(inside)
    )
    if crowded > 0.3 * sum(map(len, held.values())) or len(columns) < 2:
        return []
    rows, firsts = [], []
    for number, (top, bottom) in enumerate(pairwise(ys)):
        here = {at: cells[number, column] for at, column in enumerate(columns)}
        here = {at: cell for at, cell in here.items() if cell[0] in held and cell[0][1] == columns[at]}
        if any(slot[0] == number for slot, _ in here.values()):
            # A figure that is merged downwards must not be counted twice.
            here = {at: c for at, c in here.items() if c[0][0] == number or not is_amount(texts[c[0]])}
            spans = {at: sum(s[1] <= c < s[1] + width for c in columns) for at, (s, width) in here.items()}
            row_cells = {at: texts[slot] for at, (slot, _) in here.items()}
            box = page.box(Rect(rect.left, top, rect.right, bottom))
            spans = {at: span for at, span in spans.items() if span > 1}
            rows.append(Row(page.place, row_cells, spans=spans or None, boxes=(box,)))
            firsts.append([held[slot][0] for slot, _ in here.values()])
    if not _is_table(rows, len(columns)):
        return []
    taken = {id(run) for runs in held.values() for run in runs}
    page.runs = [run for run in page.runs if id(run) not in taken]
    page.turned = [text for text, run in zip(page.turned, sideways, strict=True) if id(run) not in taken]
    edges = list(pairwise([*(xs[column] for column in columns), xs[-1]]))
    starts = [at for at in range(3, len(rows) - 1) if _is_new_header(rows[at], firsts[at - 1 : at + 2])]
    return [
        Table(_with_foot_plain(with_header_marked(rows[start:end], firsts[start:end], page)), edges, rect)
        for start, end in pairwise([0, *starts, len(rows)])
    ]


def _is_new_header(row: Row, firsts: list[list[Run]]) -> bool:
    """Bold words between plain rows."""
    is_bold = [all(run.is_bold for run in runs) for runs in firsts]
    has_names = len(row.cells) > 2 and not any(map(is_amount, row.cells.values()))
    return has_names and is_bold == [False, True, False]


def _part_by_row(held: dict[Slot, list[Run]], cells: dict[Slot, tuple[Slot, int]], ys: list[float]) -> None:
    """Labels with no rule between them, each beside its own figure, are no merged cell."""
    for (top, column), runs in list(held.items()):
        rows = [bisect_right(ys, run.middle[1]) - 1 for run in runs]
        if len(set(rows)) < max(len(rows), 2) or any(run.text[0].islower() for run in runs):
            continue
        cell = cells[top, column]
        covered = [row for row in range(top, len(ys) - 1) if cells[row, column] == cell]
        if len(covered) == len(rows):
            for row, run in zip(rows, runs, strict=True):
                held[row, column] = [run]
                cells |= {(row, at): ((row, column), cell[1]) for at in range(column, column + cell[1])}


def _with_foot_plain(rows: list[Row]) -> list[Row]:
    """A form's boxes for signatures share its frame, and not its headings."""
    end = len(rows)
    while (
        end > 2
        and len(rows[end - 1].spans or ()) > 1
        and not any(map(is_amount, rows[end - 1].cells.values()))
    ):
        end -= 1
    if len(rows[end - 1].cells) > 1 and len(rows[end - 1].spans or ()) > 1:
        return rows
    return rows[:end] + [
        replace(row, cells={0: "; ".join(row.cells.values())}, spans={0: 2}) for row in rows[end:]
    ]


def _is_crowded(lines: list[Line]) -> bool:
    """Whether the cell holds rows or columns that are not drawn."""
    is_wide = any(len(line.runs) > 1 + bool(MARKER.fullmatch(line.runs[0].text)) for line in lines)
    return is_wide or sum(is_amount(line.whole.text) for line in lines) > 1


def _is_table(rows: list[Row], columns: int) -> bool:
    """Not a chart's grid, and not numbered clauses in a frame."""
    wide = [row for row in rows if len(row.cells) > 1]
    clauses = sum(bool(MARKER.fullmatch(row.cells.get(0, ""))) for row in wide)
    is_filled = sum(len(row.cells) for row in wide) > 0.3 * columns * len(wide)
    return len(wide) > 1 and is_filled and not (columns == 2 and clauses == len(wide))
