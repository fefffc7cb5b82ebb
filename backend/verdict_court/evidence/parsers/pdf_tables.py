"""Tables that only the places of their words show."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise

from verdict_court.evidence.blocks import Row
from verdict_court.evidence.parsers.pdf_header import (
    has_bold_label,
    header_length,
    is_sentence,
    with_header_marked,
)
from verdict_court.evidence.parsers.pdf_labels import column_labels
from verdict_court.evidence.parsers.pdf_page import (
    MARKER,
    TICKED,
    UNTICKED,
    Line,
    Page,
    Run,
    Span,
    Table,
    around,
    drop_between,
    has_amounts,
    has_rule_between,
    line_up,
)
from verdict_court.evidence.parsers.pdf_rows import (
    MOST_LINES_IN_CELL,
    Cells,
    unwrapped_rows,
    with_parents_named,
    with_totals_named,
)
from verdict_court.evidence.tables.cells import (
    NO_VALUE,
    is_amount,
    is_figure,
    is_period,
)

MOST_COLUMNS = 60
_NO_LABEL = re.compile(r": |\d{3}")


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


def _end(lines: list[Line], start: int) -> int:
    """Where the table ends whose first line of several cells is at `start`."""
    wide, end = [lines[start]], start + 1
    for at in range(start + 1, len(lines)):
        line, drop = lines[at], drop_between(lines[at - 1], lines[at])
        if drop > 4.5 or at - end >= MOST_LINES_IN_CELL or len(line.runs) > MOST_COLUMNS:
            break
        if len(line.runs) > 1:
            is_apart = (
                at > end or drop > 1.3 * drop_between(*lines[at - 2 : at]) if at > start + 1 else drop > 2
            )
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
        or (above[0].whole.is_bold and has_bold_label(line.runs) and len(line.runs) > len(above[0].runs))
    ):
        return True
    if len(above) == 1 and above[0].whole.is_bold and len(above[0].runs) == len(line.runs) > 2:
        # Headings may be centred over cells that are not.
        pairs = zip(above[0].runs[1:], line.runs[1:], strict=True)
        if not line.whole.is_bold and all(head.overlap(run.left, run.right) > 0 for head, run in pairs):
            return False
    if not is_apart:
        return False
    earlier = [run for other in above for run in other.runs]
    figures = [run for run in earlier if is_amount(run.text)]
    over_figures = [run for run in line.runs[1:] if any(run.overlap(f.left, f.right) > 0 for f in figures)]
    names = [run for run in over_figures if not NO_VALUE.fullmatch(run.text)]
    is_header = len(names) > 1 or (
        bool(names) and len(line.runs) == 2 and (line.whole.is_bold or is_period(names[0].text))
    )
    is_past_figures = any(has_amounts(other.runs[1:]) for other in above[-2:])
    if is_header and is_past_figures and not has_amounts(line.runs):
        return True
    is_bold_again = line.whole.is_bold and not above[-1].whole.is_bold and len(above) > 1
    if is_bold_again and not any(is_figure(run.text) for run in line.runs):
        return True
    if not figures and len(above) < 4 and has_amounts(line.runs):
        # Figures need not be set like their headings.
        return not any(
            line.runs[-1].overlap(run.left - 3 * run.size, run.right + 3 * run.size) > 0 for run in earlier
        )
    if (
        figures
        and not has_amounts(line.runs)
        and 2 * len(line.runs) <= max(len(other.runs) for other in above)
    ):
        return True
    lined_up = sum(any(line_up(run, other) for other in earlier) for run in line.runs)
    is_wider = len(line.runs) > max(len(other.runs) for other in above) and not has_amounts(line.runs)
    is_total = is_amount(line.runs[-1].text) and any(line_up(line.runs[-1], figure) for figure in figures)
    return not is_total and (lined_up <= len(line.runs) / 2 or (is_wider and len(above) > 1))


def _start(lines: list[Line], least: int, first: int, end: int) -> int:
    """A heading over some of the columns stands alone on its line. So may the first line of a cell."""
    stub = min((line.runs[0] for line in lines[first:end]), key=lambda run: run.left)
    stub_end = max(
        line.runs[0].right for line in lines[first:end] if len(line.runs) > 1 or line.runs[0] is stub
    )
    second = min(line.runs[1].left for line in lines[first:end] if len(line.runs) > 1)
    right = max(line.whole.right for line in lines[first:end])
    while first > least and len(lines[first - 1].runs) == 1:
        run, drop = lines[first - 1].whole, drop_between(lines[first - 1], lines[first])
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


def _table(lines: list[Line], page: Page) -> Table | None:
    wide = [line for line in lines if len(line.runs) > 1]
    if all(all(": " in run.text for run in line.runs) for line in wide):
        return None
    if len(wide) == 1 and wide[0].runs[0].size > 1.4 * wide[0].runs[-1].size:
        return None
    length = header_length(lines, page)
    columns = _columns(lines[length:])
    if len(columns) < 2:
        length, columns = 0, _columns(lines)
    if len(columns) < 2:
        return None
    lines = [Line([part for run in line.runs for part in _parted(run, columns)]) for line in lines]
    columns, labels, notes = column_labels(lines[:length], columns, page.across)
    body = [_placed(line, columns) for line in lines[length:]]
    groups = unwrapped_rows(lines[length:], body, columns, page)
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
    rows = with_parents_named(rows, groups)
    if labels:
        rows = [
            row(labels, [line.whole for line in lines[:length]], is_header=True),
            *with_totals_named(rows),
        ]
    else:
        firsts = [[runs[0] for _, runs in sorted(cells.items())] for cells in groups]
        ruled = [has_rule_between(*pair, page) for pair in pairwise(wide[:3])]
        rows = with_header_marked(rows, firsts, page, ruled == [True, False], is_drawn=False)
    is_sure = (
        _are_told_apart(labels, body)
        and (_is_orderly(body, columns) or (len(body) == 1 and lines[0].whole.is_bold))
        and not _are_loose(rows)
    )
    if any(map(is_sentence, labels.values())) and not any(
        has_amounts(line.runs[1:-1]) for line in lines[length:][:3]
    ):
        is_sure = False
    if labels and not is_sure:
        # Headings that were put together by guess would mislead, even as a plain row.
        rows[:1] = [row({0: line.whole.text}, line.runs) for line in lines[:length]]
    return Table([*(row({0: note.text}, [note]) for note in notes), *rows], columns, rect, is_sure, lines)


def _are_told_apart(labels: dict[int, str], body: list[Cells]) -> bool:
    """A period may head both an amount and its share."""
    shares = {
        at for at in labels if all(cells[at][0].text.endswith(("%", "%)")) for cells in body if at in cells)
    }
    return len({(label, at in shares and is_period(label)) for at, label in labels.items()}) == len(labels)


def _are_stacks(lines: list[Line]) -> bool:
    """Such as two addresses or two signatures, each under its own label."""
    head, below = lines[0].runs, [run for line in lines[1:] for run in line.runs]
    if len(head) < 2 or not below or has_amounts([*head, *below]):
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
        and (": " in f"{value} " or value[0] == name[0] == "(" or bool(_NO_LABEL.search(name)))
        for name, value in pairs
    )
    return odd > 0.3 * len(pairs)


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
        if any(len(runs) > 1 and has_amounts(runs) for runs in cells):
            return False
        sample = [runs[0] for runs in cells[:40]]
        total += len(sample)
        strays += sum(not any(line_up(run, other) for other in sample if other is not run) for run in sample)
    if len(body) < 3:
        # Too few to show it, unless most columns are empty as well.
        return len(columns) < 6 or total > 0.7 * len(body) * (len(columns) - 1)
    return strays <= 0.3 * total
