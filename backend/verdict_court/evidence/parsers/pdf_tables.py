"""Tables that only the places of their words show."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise
from statistics import median

from verdict_court.evidence.blocks import Row
from verdict_court.evidence.parsers.pdf_headings import Span, column_labels
from verdict_court.evidence.parsers.pdf_page import MARKER, TICKED, UNTICKED, Line, Page, Run, Table, around
from verdict_court.evidence.parsers.pdf_prose import is_unfinished
from verdict_court.evidence.tables.cells import (
    DATE,
    NO_VALUE,
    SIGNS,
    is_amount,
    is_figure,
    is_period,
    is_unit,
)

MOST_HEADER_LINES = 7
MOST_LINES_IN_CELL = 8
MOST_COLUMNS = 60
MOST_PAIRS = 8
_NO_LABEL = re.compile(r": |\d{3}")
_REFERENCE = re.compile(r"(?<![\d$€£’'])(?!(?:19|20)\d\d\b|000)\d{3,}")

Cells = dict[int, list[Run]]


def with_tables(lines: list[Line], page: Page) -> Iterator[Line | Table]:
    """One row alone is a table too, since it may go on from the page before."""
    lines = [_with_labels_joined(line) for line in lines]
    done = at = 0
    while at < len(lines):
        if not 1 < len(lines[at].runs) <= MOST_COLUMNS:
            at += 1
            continue
        end = _end(lines, at)
        start = _start(lines, done, at, end)
        if table := _table(lines[start:end], page):
            yield from lines[done:start]
            yield table
            done = end
        at = end
    yield from lines[done:]


def with_header_marked(
    rows: list[Row], firsts: list[list[Run]], page: Page, is_ruled_off: bool = False, is_drawn: bool = True
) -> list[Row]:
    """Says what the look of the rows shows. `firsts` has the first run of each cell, row by row."""
    wide = [at for at, row in enumerate(rows) if len(row.cells) > 1]
    if len(wide) < 2 or any(map(is_amount, rows[wide[0]].cells.values())):
        return rows
    first, second = firsts[wide[0]], firsts[wide[1]]
    if len(first) == 2 and _REFERENCE.search(first[1].text):
        return [replace(row, is_header=False) for row in rows]
    if all(run.is_bold for run in first) and not all(run.is_bold for run in second):
        return [replace(row, is_header=True) if at == wide[0] else row for at, row in enumerate(rows)]
    is_shaded = [any(shade.holds(*runs[-1].middle) for shade in page.shades) for runs in (first, second)]
    stands_out = is_ruled_off or is_shaded == [True, False] or first[-1].size != second[-1].size
    has_figures = any(is_figure(cell) or DATE.fullmatch(cell) for row in rows for cell in row.cells.values())
    # Labels and their values, once or twice in a row: nothing sets the first row apart.
    may_be_pairs = (
        (len(first) in (2, 4) or not is_drawn)
        and len(wide) <= MOST_PAIRS
        and not has_figures
        and not stands_out
    )
    if may_be_pairs or (_has_bold_label(first) and _has_bold_label(second)):
        return [replace(row, is_header=False) for row in rows]
    return rows


def _has_bold_label(runs: list[Run]) -> bool:
    return len(runs) in (2, 4) and all(run.is_bold == (at % 2 == 0) for at, run in enumerate(runs))


def _with_labels_joined(line: Line) -> Line:
    """A bullet, a clause's number or "Rent:" is no column."""
    runs = line.runs
    if len(runs) < 2:
        return line
    if runs[0].text == "o":
        runs = [replace(runs[0], text="◦"), *runs[1:]]
    while (
        len(runs) > 2
        and MARKER.fullmatch(runs[0].text)
        and MARKER.fullmatch(runs[1].text)
        and runs[1].text[0] == "("
    ):
        runs = [runs[0].then(runs[1], ""), *runs[2:]]
    is_item = (
        len(runs) == 2 and not is_figure(runs[1].text) and runs[1].left - runs[0].right < 8 * runs[1].size
    )
    if is_item and MARKER.match(runs[0].text) and " " not in runs[0].text and not runs[0].text[-1].isalpha():
        return Line([runs[0].then(runs[1])], runs[1].left)
    ticks = [run.text for run in runs if TICKED in run.text or UNTICKED in run.text]
    if any(len(text) > 1 for text in ticks):
        return Line([line.whole])
    labels, values = runs[::2], runs[1::2]
    if len(labels) == len(values) and all(run.text.endswith(":") == (run in labels) for run in runs):
        return Line([label.then(value) for label, value in zip(labels, values, strict=True)], values[-1].left)
    return Line(runs)


def _has_amounts(runs: list[Run]) -> bool:
    return any(is_amount(run.text) for run in runs)


def _drop(above: Line, line: Line) -> float:
    """In ems."""
    return (line.whole.baseline - above.whole.baseline) / max(above.whole.size, line.whole.size)


def _end(lines: list[Line], start: int) -> int:
    """Where the table ends whose first line of several cells is at `start`."""
    wide, end = [lines[start]], start + 1
    for at in range(start + 1, len(lines)):
        line, drop = lines[at], _drop(lines[at - 1], lines[at])
        if drop > 4.5 or at - end >= MOST_LINES_IN_CELL or len(line.runs) > MOST_COLUMNS:
            break
        if len(line.runs) > 1:
            is_apart = at > end or drop > 1.3 * _drop(*lines[at - 2 : at]) if at > start + 1 else drop > 2
            if _starts_another(line, wide[-8:], is_apart and (drop > 1.7 or at > end)):
                break
            wide.append(line)
            end = at + 1
            continue
        run, last = line.runs[0], max(wide[-8:], key=lambda line: len(line.runs)).runs
        if run.left < last[0].right and run.right > last[-1].left - (not is_figure(last[-1].text)) * run.size:
            break
        if run.size > 1.25 * wide[-1].whole.size and not is_amount(run.text):
            break
        is_in_cell = run.left > last[0].right or run.text[0].islower()
        if at == end and drop < (2.1 if run.left > last[0].right else 1.5) and is_in_cell:
            end = at + 1
    return end


def _starts_another(line: Line, above: list[Line], is_apart: bool) -> bool:
    if len(above) == 1 and (
        above[0].whole.size > 1.4 * line.whole.size
        or (above[0].whole.is_bold and _has_bold_label(line.runs) and len(line.runs) > len(above[0].runs))
    ):
        return True
    earlier = [run for other in above for run in other.runs]
    figures = [run for run in earlier if is_amount(run.text)]
    over_figures = [run for run in line.runs[1:] if any(run.overlap(f.left, f.right) > 0 for f in figures)]
    names = [run for run in over_figures if not NO_VALUE.fullmatch(run.text)]
    is_header = len(names) > 1 or (
        bool(names) and len(line.runs) == 2 and (line.whole.is_bold or is_period(names[0].text))
    )
    is_past_figures = any(_has_amounts(other.runs[1:]) for other in above[-2:])
    if is_apart and is_header and is_past_figures and not _has_amounts(line.runs):
        return True
    if not is_apart:
        return False
    is_bold_again = line.whole.is_bold and not above[-1].whole.is_bold and len(above) > 1
    if is_bold_again and not any(is_figure(run.text) for run in line.runs):
        return True
    if not figures and len(above) < 4 and _has_amounts(line.runs):
        # Figures need not be set like their headings.
        return not any(
            line.runs[-1].overlap(run.left - 3 * run.size, run.right + 3 * run.size) > 0 for run in earlier
        )
    if (
        figures
        and not _has_amounts(line.runs)
        and 2 * len(line.runs) <= max(len(other.runs) for other in above)
    ):
        return True
    lined_up = sum(any(_line_up(run, other) for other in earlier) for run in line.runs)
    is_wider = len(line.runs) > max(len(other.runs) for other in above) and not _has_amounts(line.runs)
    is_total = is_amount(line.runs[-1].text) and any(_line_up(line.runs[-1], figure) for figure in figures)
    return not is_total and (lined_up <= len(line.runs) / 2 or (is_wider and len(above) > 1))


def _line_up(one: Run, other: Run) -> bool:
    left, right = one.left - other.left, one.right - other.right
    return min(abs(left), abs(right), abs(left + right) / 2) < 0.7 * one.size


def _start(lines: list[Line], least: int, first: int, end: int) -> int:
    """A heading over some of the columns stands alone on its line. So may the first line of a cell."""
    stub = min((line.runs[0] for line in lines[first:end]), key=lambda run: run.left)
    stub_end = max(
        line.runs[0].right for line in lines[first:end] if len(line.runs) > 1 or line.runs[0] is stub
    )
    second = min(line.runs[1].left for line in lines[first:end] if len(line.runs) > 1)
    right = max(line.whole.right for line in lines[first:end])
    while first > least and len(lines[first - 1].runs) == 1:
        run, drop = lines[first - 1].whole, _drop(lines[first - 1], lines[first])
        is_over = (
            run.left > min(stub_end, second) - run.size and run.right < right + 3 * run.size and drop < 2.2
        )
        if not (is_over or drop < 0.9) or run.size > 1.2 * lines[first].whole.size or len(run.text) > 70:
            break
        first -= 1
    return first


@dataclass
class _Column:
    left: float
    right: float
    lines: set[int] = field(default_factory=set)
    has_words: bool = False


def _columns(lines: list[Line]) -> list[Span]:
    """Words that stand under one another. A run that reaches over two that share a line widens neither."""
    columns: list[_Column] = []
    runs = [(run, at) for at, line in enumerate(lines) if len(line.runs) > 1 for run in line.runs]
    for run, at in sorted(runs, key=lambda placed: placed[0].right - placed[0].left):
        met = [column for column in columns if run.overlap(column.left, column.right) > 0]
        if any(at in column.lines for column in met) or any(
            a.lines & b.lines for a, b in combinations(met, 2)
        ):
            continue
        if (
            len({column.has_words for column in met}) > 1
            and not is_figure(run.text)
            and all(len(c.lines) > 1 for c in met)
        ):
            continue
        column = met[0] if met else _Column(run.left, run.right)
        for other in met[1:]:
            column.lines |= other.lines
            columns.remove(other)
        column.left = min([run.left, *(other.left for other in met)])
        column.right = max([run.right, *(other.right for other in met)])
        column.lines.add(at)
        column.has_words = column.has_words or not (is_figure(run.text) or NO_VALUE.fullmatch(run.text))
        columns += [column] * (not met)
    return sorted((column.left, column.right) for column in columns)


def _header_length(lines: list[Line], page: Page) -> int:
    """How many lines surely head the columns. Where it finds none, the cells' words decide later."""
    first = next((at for at, line in enumerate(lines) if _has_amounts(line.runs[1:])), None)
    if any(map(_has_bold_label, (line.runs for line in lines[: first or 1]))):
        return 0
    if first is None or not _starts_figures(lines[first : first + 12]):
        bold = next((at for at, line in enumerate(lines) if not any(run.is_bold for run in line.runs)), 0)
        is_marked = all(run.is_bold for line in lines[:bold] for run in line.runs)
        is_marked = is_marked and not any(_REFERENCE.search(run.text) for run in lines[0].runs)
        return bold if is_marked and bold <= 3 and any(len(line.runs) > 1 for line in lines[:bold]) else 0
    figures = min(run.left for run in lines[first].runs[1:] if is_amount(run.text))
    stub = lines[first].runs[0]
    end = first
    while end and lines[end - 1].whole.right < figures - stub.size:
        end -= 1
    while end > 1 and len(lines[end - 1].runs) == 1 and _is_ruled(lines[end - 2], lines[end - 1], page):
        end -= 1
    labelled = [at for at in range(end) if len(lines[at].runs) > 1 and lines[at].runs[0].left < stub.right]
    if len(labelled) > 1 and not _is_one_header(lines[labelled[0] : end + 1], page):
        return labelled[0] + 1 if labelled[0] else 0
    is_plain = end == 1 and labelled == [0] and len(lines[0].runs) == len(lines[first].runs)
    return (
        0
        if end > MOST_HEADER_LINES or (is_plain and len(lines[0].runs) in (2, 4) and not _is_bold_over(lines))
        else end
    )


def _starts_figures(lines: list[Line]) -> bool:
    """Whether an amount in the first line is the top of a column of them, and not one value among words."""
    for amount in (run for run in lines[0].runs[1:] if is_amount(run.text)):
        column = [
            run.text for line in lines for run in line.runs[1:] if run.overlap(amount.left, amount.right) > 0
        ]
        if 3 * sum(is_figure(text) or bool(NO_VALUE.fullmatch(text)) for text in column) > 2 * len(column):
            return True
    return False


def _is_bold_over(lines: list[Line]) -> bool:
    return lines[0].whole.is_bold and not lines[1].whole.is_bold


def _is_one_header(lines: list[Line], page: Page) -> bool:
    """Or else all but the first are rows whose values are words. The last line given is below them."""
    header = lines[:-1]
    if all(line.whole.is_bold for line in header) or all(
        is_period(run.text) or is_unit(run.text) for line in header[1:] for run in line.runs[1:]
    ):
        return True
    drops = [_drop(*pair) for pair in pairwise(lines)]
    ruled = [_is_ruled(above, line, page) for above, line in pairwise(lines)]
    return not any(ruled[:-1]) and (ruled[-1] or max(drops[:-1]) < 0.8 * drops[-1])


def _is_ruled(above: Line, line: Line, page: Page) -> bool:
    """Whether a rule runs between them, right across."""
    top, bottom = above.whole.baseline, line.whole.baseline - 0.5 * line.whole.size
    left, right = min(above.whole.left, line.whole.left), max(above.whole.right, line.whole.right)
    drawn = sum(max(min(r.end, right) - max(r.start, left), 0) for r in page.across if top < r.at < bottom)
    return drawn > 0.85 * (right - left)


def _table(lines: list[Line], page: Page) -> Table | None:
    wide = [line for line in lines if len(line.runs) > 1]
    if all(all(": " in run.text for run in line.runs) for line in wide):
        return None
    if len(wide) == 1 and wide[0].runs[0].size > 1.4 * wide[0].runs[-1].size:
        return None
    length = _header_length(lines, page)
    columns = _columns(lines[length:])
    if len(columns) < 2:
        length, columns = 0, _columns(lines)
    if len(columns) < 2:
        return None
    lines = [Line([part for run in line.runs for part in _parted(run, columns)]) for line in lines]
    columns, labels, notes = column_labels(lines[:length], columns, page.across)
    body = [_placed(line, columns) for line in lines[length:]]
    groups = _rows(lines[length:], body, columns, page)
    rect = around(line.whole.rect for line in lines)

    def row(cells: dict[int, str], runs: list[Run], is_header: bool | None = None) -> Row:
        return Row(page.place, cells, is_header, boxes=(page.box(around(run.rect for run in runs)),))

    if _are_stacks(lines):
        placed = [_placed(line, columns) for line in lines]
        stacks = [[run for cells in placed for run in cells.get(at, [])] for at in range(len(columns))]
        texts = [
            "; ".join(run.text for run in runs).replace(":; ", ": ").replace(",; ", ", ") for runs in stacks
        ]
        rows = [row({0: text}, runs) for text, runs in zip(texts, stacks, strict=True) if runs]
        return Table(rows, columns, rect, lines=lines)
    rows = [row(_texts(cells), [run for runs in cells.values() for run in runs]) for cells in groups]
    rows = _with_parents_named(rows, groups)
    if labels:
        rows = [
            row(labels, [line.whole for line in lines[:length]], is_header=True),
            *_with_totals_named(rows),
        ]
    else:
        firsts = [[runs[0] for _, runs in sorted(cells.items())] for cells in groups]
        ruled = [_is_ruled(*pair, page) for pair in pairwise(wide[:3])]
        rows = with_header_marked(rows, firsts, page, ruled == [True, False], is_drawn=False)
    is_sure = len(set(labels.values())) == len(labels) and _is_orderly(body, columns) and not _are_loose(rows)
    return Table([*(row({0: note.text}, [note]) for note in notes), *rows], columns, rect, is_sure, lines)


def _are_stacks(lines: list[Line]) -> bool:
    """Such as two addresses or two signatures, each under its own label."""
    head, below = lines[0].runs, [run for line in lines[1:] for run in line.runs]
    if len(head) < 2 or not below or _has_amounts([*head, *below]):
        return False
    return all(run.text.endswith(":") for run in head) or all(":" in run.text for run in below)


def _parted(run: Run, columns: list[Span]) -> list[Run]:
    if not run.parts or sum(run.overlap(*column) > 0 for column in columns) < 2:
        return [run]
    nearest = [max(columns, key=lambda column: part.overlap(*column)) for part in run.parts]
    return list(run.parts) if len(set(nearest)) == len(nearest) else [run]


def _are_loose(rows: list[Row]) -> bool:
    """Whether words that only stand side by side would be taken for labels and their values."""
    pairs = [list(row.cells.values()) for row in rows if len(row.cells) == 2]
    if not pairs or any(row.is_header or len(row.cells) > 2 for row in rows):
        return False
    odd = sum(
        not is_figure(value)
        and (value.endswith(":") or value[0] == name[0] == "(" or bool(_NO_LABEL.search(name)))
        for name, value in pairs
    )
    return odd > 0.3 * len(pairs)


def _with_parents_named(rows: list[Row], groups: list[Cells]) -> list[Row]:
    """A name that comes round again, as "Tax" does under each service, takes that of the row it is set in from."""
    counts = Counter(row.cells.get(0) for row in rows)
    parents: list[tuple[float, Row]] = []
    named = []
    for row, cells in zip(rows, groups, strict=True):
        if 0 in cells:
            left = cells[0][0].left
            parents = [parent for parent in parents if parent[0] < left - 0.5 * cells[0][0].size]
            above = parents[-1][1].cells if parents else {}
            parents.append((left, row))
            if counts[row.cells[0]] > 1 and len(above) > 1 and row.cells[0][0].isalpha():
                row = replace(row, cells=row.cells | {0: f"{above[0]}, {row.cells[0]}"})
        named.append(row)
    return named


def _placed(line: Line, columns: list[Span]) -> Cells:
    cells: Cells = {}
    for run in line.runs:
        overlaps = [run.overlap(*column) for column in columns]
        met = [at for at, overlap in enumerate(overlaps) if overlap > 0]
        at = met[0] if met and not is_figure(run.text) else overlaps.index(max(overlaps))
        cells.setdefault(at, []).append(run)
    return cells


def _texts(cells: Cells) -> dict[int, str]:
    return {at: "\n".join(run.text for run in runs) for at, runs in sorted(cells.items())}


def _is_orderly(body: list[Cells], columns: list[Span]) -> bool:
    """A chart's labels and loose words fall into columns too, but ragged ones."""
    strays = total = 0
    for at in range(1, len(columns)):
        cells = [line[at] for line in body if at in line]
        if any(len(runs) > 1 and _has_amounts(runs) for runs in cells):
            return False
        sample = [runs[0] for runs in cells[:40]]
        total += len(sample)
        strays += sum(sum(_line_up(run, other) for other in sample) < 2 for run in sample)
    return strays <= 0.3 * total or len(body) < 3


def _rows(lines: list[Line], body: list[Cells], columns: list[Span], page: Page) -> list[Cells]:
    """Joins the lines of rows whose cells wrap."""
    drops = [0, *(_drop(*pair) for pair in pairwise(lines))]
    ruled = [False, *(_is_ruled(*pair, page) for pair in pairwise(lines))]
    full = [at for at, cells in enumerate(body) if at and 0 in cells and len(cells) > 1]
    valued = [at for at in full if _has_amounts(lines[at].runs[1:])]
    starts = [at for at in full if not any(run.text[0].islower() for run in lines[at].runs)]
    pitch = median([drops[at] for at in (valued if 2 * len(valued) > len(starts) else starts)] or [0])
    has_row_rules = sum(ruled) > 2 and sum(ruled) >= (0.8 * len(valued) if valued else 0.6 * len(full))
    is_capitalised = sum(body[at][0][0].text[0].islower() for at in full) < max(len(full) / 2, 1)
    rows = [{at: list(runs) for at, runs in body[0].items()}]
    bound = _drawn_as_one_row(body)
    for number, (cells, drop, is_ruled) in enumerate(zip(body[1:], drops[1:], ruled[1:], strict=True), 1):
        row = rows[-1]
        shared = row.keys() & cells.keys()
        has_values = [any(_has_amounts(runs) for at, runs in part.items() if at) for part in (row, cells)]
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
    return not is_open and (is_amount(text) or _has_amounts(below))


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
    is_full = above.right + next_word > columns[1][0] - run.size and len(above.text.split()) > 3
    return row.keys() == {0} and is_full


def _with_totals_named(rows: list[Row]) -> list[Row]:
    """Under an invoice's items, "Subtotal" stands in the column of prices. It is no price, but the row's name."""
    items = [row for row in rows if len(row.cells) > 2]
    wordy = sorted({column for row in items for column, cell in row.cells.items() if not is_figure(cell)})

    def named(row: Row) -> Row:
        if len(row.cells) != 2 or not wordy:
            return row
        (column, name), (last, figure) = row.cells.items()
        is_astray = column > wordy[0] and column not in wordy and not is_figure(name) and is_figure(figure)
        return replace(row, cells={wordy[0]: name, last: figure}) if is_astray else row

    return list(map(named, rows))
