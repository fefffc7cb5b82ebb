"""The order in which a page is read: without its running header and footer, and column by column."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from verdict_court.evidence.blocks import Block, aside
from verdict_court.evidence.parsers.pdf_page import MARKER, Line, Page, Run, lines_of
from verdict_court.evidence.tables.cells import is_amount, is_period, scale_phrase

EDGE = 0.15
EDGE_LINES = 6
STAMP_CHARS = 40
GUTTERS_TRIED = 16
DEEPEST_COLUMN = 8
_COUNTED = (
    r"(?:\b(?:page|pg\.?|p\.|seite|página|pagina|blatt)\s*\d{1,4}\b(?:\s*(?:of|/|von|de|van|sur)\s*\d+)?)"
)
_PAGE_NUMBER = re.compile(rf"{_COUNTED}|^\d{{1,4}} ?[|•] | [|•] ?\d{{1,4}}$", re.IGNORECASE)
_FOLIO = re.compile(r"[-–—\[ ]*(\d{1,4}|[ivx]{1,5})(?: ?(?:of|/) ?\d+)?[-–—\] ]*")


def take_furniture(pages: list[Page]) -> dict[int, list[Block]]:
    """Takes out page numbers, and what the pages repeat at their edges. That is returned once, by page."""
    edges = [(page, what, _edge(page, what)) for page in pages for what in ("Header", "Footer")]
    offset = _numbering(edges)
    heights: dict[tuple[str, str], list[float]] = defaultdict(list)
    for page, what, lines in edges:
        for line in lines[:-1]:
            heights[what, _wording(line, page, offset)].append(page.height_at(line.whole.baseline))
    said: set[str] = set()
    asides: dict[int, list[Block]] = defaultdict(list)
    for page, what, lines in edges:
        taken = 0
        for repeated, (line, inner) in enumerate(pairwise(lines), 1):
            wording, height = _wording(line, page, offset), page.height_at(line.whole.baseline)
            count = sum(abs(other - height) < 0.02 for other in heights[what, wording][:200])
            if wording and (count < min(max(len(pages) / 2, 2), 3) or scale_phrase(wording)):
                break
            gap = abs(inner.whole.baseline - line.whole.baseline) / min(line.whole.size, inner.whole.size)
            # A table's header is repeated too, but stands close to its rows.
            is_apart = gap > (3.2 if len(line.runs) > 1 and len(inner.runs) > 1 else 1.9)
            is_stamp = len(line.runs) == len(inner.runs) == 1 and count > max(len(pages) / 2, 3)
            if (
                is_apart
                or not wording
                or (is_stamp and len(wording) < STAMP_CHARS and not is_period(wording))
            ):
                taken = repeated
        for line in sorted(lines[:taken], key=lambda line: line.whole.baseline):
            if (wording := _wording(line, page, offset)) and wording not in said:
                said.add(wording)
                asides[page.number].append(aside(what, wording, page.place, (page.box(line.whole.rect),)))
            page.runs = [run for run in page.runs if not line.whole.rect.holds(*run.middle)]
    _take_high_folios(pages)
    return asides


def _take_high_folios(pages: list[Page]) -> None:
    """A web page that was printed has its page numbers wherever its text ends. They count up, unlike figures."""
    last = {page.number: max(page.runs, key=lambda run: run.baseline) for page in pages if page.runs}
    folios = {
        page.number: int(run.text)
        for page in pages
        if (run := last.get(page.number)) and run.text.isdecimal() and len(run.text) < 4
        if not any(other is not run and run.baseline - other.baseline < 0.5 * run.size for other in page.runs)
    }
    for page in pages:
        if page.number in folios and any(
            folios.get(page.number + step) == folios[page.number] + step for step in (-1, 1)
        ):
            page.runs = [run for run in page.runs if run is not last[page.number]]


def _edge(page: Page, what: str) -> list[Line]:
    """From the edge inwards, with one line of the body after them."""
    lines = lines_of(page.runs)[:: 1 if what == "Header" else -1][: EDGE_LINES + 1]
    near = sum(abs(page.height_at(line.whole.baseline) - (what == "Footer")) < EDGE for line in lines)
    is_numbered = bool(lines) and _PAGE_NUMBER.fullmatch(lines[0].whole.text) is not None
    return lines[: max(near, is_numbered) + 1]


def _numbering(edges: list[tuple[Page, str, list[Line]]]) -> int:
    """By how much the printed page numbers are ahead."""
    offsets = Counter(
        int(run.text) - page.number
        for page, _, lines in edges
        for line in lines[:-1][:1]
        for run in line.runs[:: max(len(line.runs) - 1, 1)]
        if run.text.isdecimal() and len(run.text) < 4
    )
    return next((offset for offset, count in offsets.most_common(1) if count > 2), 0)


def _wording(line: Line, page: Page, offset: int) -> str:
    def is_folio(run: Run) -> bool:
        found = _FOLIO.fullmatch(run.text)
        if not found or (len(line.runs) > 1 and run not in (line.runs[0], line.runs[-1])):
            return False
        # An extract may be numbered from anywhere, but then a figure could pass for its number.
        is_outermost = abs(page.height_at(run.baseline) - 0.5) > 0.42 and len(found[1]) < 4
        return found[1] in (str(page.number), str(page.number + offset)) or (
            is_outermost and len(line.runs) == 1
        )

    parts = (_PAGE_NUMBER.sub("", run.text).strip(" |-–") for run in line.runs if not is_folio(run))
    return "; ".join(filter(None, parts))


def flows(runs: list[Run], depth: int = 0) -> Iterator[list[Line]]:
    """Stretches of lines that are each read from top to bottom."""
    lines = lines_of(runs)
    found = _columns(lines) if depth < DEEPEST_COLUMN else None
    if not found:
        yield from [lines] * bool(lines)
        return
    start, end, x = found
    above, beside, below = (
        [r for line in part for r in line.runs] for part in (lines[:start], lines[start:end], lines[end:])
    )
    for part in (above, [r for r in beside if r.left < x], [r for r in beside if r.left >= x], below):
        yield from flows(part, depth + 1)


def _columns(lines: list[Line]) -> tuple[int, int, float] | None:
    """The longest stretch of lines that a gutter parts into two columns, and where the gutter is."""
    starts: dict[int, list[Run]] = defaultdict(list)
    for line in lines:
        for run in line.runs:
            starts[round(run.left / 4)].append(run)
    margin = min(starts, default=0) + 10
    common = Counter({at: len(runs) for at, runs in starts.items() if at > margin and len(runs) > 1})
    best = None
    for at in sorted(at for at, _ in common.most_common(GUTTERS_TRIED)):
        x = min(run.left for run in starts[at]) - 3
        for start, end in _stretches(lines, x):
            if (not best or end - start > 1.2 * (best[1] - best[0])) and _are_columns(lines[start:end], x):
                best = (start, end, x)
    return best


def _stretches(lines: list[Line], x: float) -> Iterator[tuple[int, int]]:
    start = 0
    for end in range(len(lines) + 1):
        is_crossed = end == len(lines) or any(run.left < x < run.right for run in lines[end].runs)
        is_apart = not is_crossed and end > start and _is_set_apart(lines[end - 1], lines[end])
        if is_crossed or is_apart:
            # A title above the columns, or a table's header below them.
            across = [_is_drawn_across(line, x) for line in lines[start:end]]
            first, last = start + (across[:2] == [True, False]), end - (across[-2:] == [False, True])
            yield from [(first, last)] * (last - first > 2)
            start = end + is_crossed


def _is_drawn_across(line: Line, x: float) -> bool:
    return any(
        one.left < x <= other.left and other.order == one.order + 1 for one, other in pairwise(line.runs)
    )


def _is_set_apart(above: Line, line: Line) -> bool:
    return line.whole.baseline - above.whole.baseline > 3.5 * min(line.whole.size, above.whole.size)


def _are_columns(lines: list[Line], x: float) -> bool:
    """Or else they are a table, whose rows must stay whole."""
    left = [runs for line in lines if (runs := [run for run in line.runs if run.left < x])]
    right = [runs for line in lines if (runs := [run for run in line.runs if run.left >= x])]
    if len(left) < 2 or len(right) < 2:
        return False
    if sum(bool(MARKER.fullmatch(runs[-1].text)) for runs in left) > 0.5 * len(left):
        return False
    baselines = {round(runs[0].baseline) for runs in left}
    level = sum(round(runs[0].baseline) in baselines for runs in right)
    are_level = level >= 0.5 * min(len(left), len(right))
    # A program draws one column and then the other, but a table mostly row by row.
    drawn = sorted((run.order, run.left >= x) for line in lines for run in line.runs if run.order)
    are_drawn_apart = bool(drawn) and sum(a[1] != b[1] for a, b in pairwise(drawn)) <= min(len(right) / 2, 3)
    is_left_prose, is_right_prose = _is_prose(left), _is_prose(right, may_have_more=True)
    if is_left_prose and is_right_prose:
        return are_drawn_apart or min(len(left), len(right)) > 5
    if not are_drawn_apart:
        return False
    if (
        left[0][-1].text.endswith(":")
        and right[0][0].text.endswith(":")
        and len(left[0]) == len(right[0]) == 1
    ):
        return True
    has_figures = sum(any(is_amount(run.text) for run in runs) for runs in right) > 0.3 * len(right)
    has_figures = has_figures and not (is_left_prose and len(left) > 5)
    is_labelled = sum(": " in runs[0].text and len(runs) == 1 for runs in left) > 0.4 * len(left)
    return not has_figures and (not are_level or is_left_prose or is_labelled or _are_lists(left, right))


def _are_lists(*sides: list[list[Run]]) -> bool:
    """Such as two lists on a slide."""
    return all(sum(bool(MARKER.fullmatch(runs[0].text.split()[0])) for runs in side) > 1 for side in sides)


def _is_prose(lines: list[list[Run]], may_have_more: bool = False) -> bool:
    lines = [runs[1:] if len(runs) > 1 and MARKER.fullmatch(runs[0].text) else runs for runs in lines]
    texts = [runs[0] for runs in lines if may_have_more or len(runs) == 1]
    if len(texts) < max(3, 0.6 * len(lines)):
        return False
    width = sorted(run.right - run.left for run in texts)[len(texts) * 4 // 5]
    full = [run for run in texts if run.right - run.left > 0.75 * width and len(run.text) > 18]
    running = sum(not run.text[0].isupper() and run.text[0].isalpha() for run in texts)
    return len(full) >= 0.5 * len(lines) and running >= 0.25 * len(texts)
