"""Tells a table's header from its other rows, by how they are set."""

import re
from dataclasses import replace
from itertools import pairwise

from verdict_court.evidence.blocks import Row
from verdict_court.evidence.parsers.pdf_page import (
    Line,
    Page,
    Run,
    drop_between,
    has_amounts,
    has_rule_between,
)
from verdict_court.evidence.tables.cells import (
    DATE,
    NO_VALUE,
    is_amount,
    is_figure,
    is_period,
    is_unit,
)

MOST_HEADER_LINES = 7
MOST_PAIRS = 8
_REFERENCE = re.compile(r"(?<![\d$€£’'])(?!(?:19|20)\d\d\b|000)\d{3,}")


def header_length(lines: list[Line], page: Page) -> int:
    """How many lines surely head the columns. Where it finds none, the cells' words decide later."""
    first = next((at for at, line in enumerate(lines) if has_amounts(line.runs[1:])), None)
    pairs = [has_bold_label(line.runs) for line in lines[: (first or 1) + 1] if len(line.runs) > 1]
    if pairs[:1] == [True] or sum(pairs) > 1:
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
    while (
        end > 1 and len(lines[end - 1].runs) == 1 and has_rule_between(lines[end - 2], lines[end - 1], page)
    ):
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
    drops = [drop_between(*pair) for pair in pairwise(lines)]
    ruled = [has_rule_between(above, line, page) for above, line in pairwise(lines)]
    return not any(ruled[:-1]) and (ruled[-1] or max(drops[:-1]) < 0.8 * drops[-1])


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
    is_shaded = [all(any(s.holds(*run.middle) for s in page.shades) for run in firsts[at]) for at in wide[:3]]
    is_bold = all(run.is_bold for run in first) and not all(run.is_bold for run in second)
    if is_bold or ((is_ruled_off or is_shaded == [True, False, False]) and not has_bold_label(first)):
        return [replace(row, is_header=True) if at == wide[0] else row for at, row in enumerate(rows)]
    stands_out = is_shaded[:2] == [True, False] or first[-1].size != second[-1].size
    has_figures = any(is_figure(cell) or DATE.fullmatch(cell) for row in rows for cell in row.cells.values())
    # Labels and their values, once or twice in a row: nothing sets the first row apart.
    may_be_pairs = (
        (len(first) in (2, 4) or not is_drawn)
        and len(wide) <= MOST_PAIRS
        and not has_figures
        and not stands_out
    )
    is_form = any(is_sentence(cell) for cell in rows[wide[0]].cells.values())
    if may_be_pairs or is_form or (has_bold_label(first) and has_bold_label(second)):
        return [replace(row, is_header=False) for row in rows]
    return rows


def has_bold_label(runs: list[Run]) -> bool:
    return len(runs) in (2, 4) and all(run.is_bold == (at % 2 == 0) for at, run in enumerate(runs))


def is_sentence(text: str) -> bool:
    """Such as a line of a form, which heads no column."""
    return len(text.split()) > 12 or ("?" in text and len(text.split()) > 4)
