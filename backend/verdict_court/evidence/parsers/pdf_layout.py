"""Turns pages into headings, paragraphs and tables, and joins what runs over a page."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from verdict_court.evidence.blocks import Block, Gap, Grid, Piece, Row, listed
from verdict_court.evidence.characters import one_line
from verdict_court.evidence.parsers.pdf_order import flows, take_furniture
from verdict_court.evidence.parsers.pdf_page import (
    ILLEGIBLE,
    OVERPRINTED,
    PARTLY_ILLEGIBLE,
    Line,
    Page,
    Run,
    Table,
)
from verdict_court.evidence.parsers.pdf_prose import Paragraph, goes_on, paragraphs
from verdict_court.evidence.parsers.pdf_ruled import take_ruled_tables
from verdict_court.evidence.parsers.pdf_tables import with_tables
from verdict_court.evidence.tables.cells import YEAR, is_amount, is_period, scale_phrase
from verdict_court.evidence.tables.headers import heads_figures

MOST_TITLE_CHARS = 80
TITLE_LINES = 4
MOST_RUNS_ABREAST = 60
CAPITAL_HEIGHT = 0.7
_NO_TITLE = re.compile(r"\.$|: |©|[$€£]\s?[1-9]")


@dataclass
class _OnPage:
    part: Paragraph | Table | Block
    page: Page


def lay_out(pages: list[Page]) -> Iterator[Piece]:
    asides = take_furniture(pages)
    body = _body_type(pages)
    words = set(re.findall(r"\w+", " ".join(run.text for page in pages for run in page.runs).lower()))
    parts: list[_OnPage] = []
    said: set[str] = set()
    for page in pages:
        overprinted = _take_overprinted(page)
        for stretch in _stretches(page):
            _add(parts, stretch, page, body)
        apart = [
            Block("prose", text, page.place, boxes=(page.box(rect),))
            for text, rect in [*page.turned, *((run.text, run.rect) for run in overprinted)]
            if text not in said
        ]
        said.update(text for text, _ in page.turned)
        parts += [_OnPage(block, page) for block in (*asides[page.number], *apart, *page.comments)]
    for at, placed in enumerate(parts):
        part = placed.part
        if isinstance(part, Table):
            yield Grid(part.rows, _caption(parts[max(at - TITLE_LINES, 0) : at], part), sure=part.is_sure)
        else:
            yield part.block(part.is_heading(body), words) if isinstance(part, Paragraph) else part
    for note in sorted({note for page in pages for note in page.notes}):
        named = pages_named([page.number for page in pages if note in page.notes])
        advice = " Send a sharper copy, or the file that it was made from." * (note == ILLEGIBLE)
        yield Gap(f"{note}: {named}.{advice}", hides_text=note in (ILLEGIBLE, PARTLY_ILLEGIBLE))


def pages_named(numbers: list[int]) -> str:
    """Such as "pages 2, 5–9"."""
    spans = [[n for _, n in span] for _, span in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    names = [f"{span[0]}–{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans]
    return f"page{'s' * (len(numbers) > 1)} {listed(names, 30)}"


def _body_type(pages: list[Page]) -> Run:
    """In which most of the running text is set."""
    types: Counter[tuple[float, bool]] = Counter()
    for page in pages:
        for run in page.runs:
            types[round(run.size, 1), run.is_bold] += len(run.text) * (10 if len(run.text) > 50 else 1)
    size, is_bold = max(types, key=types.__getitem__, default=(10, False))
    return Run("", 0, 0, 0, size, is_bold)


def _take_overprinted(page: Page) -> list[Run]:
    """Of two runs in one place, the one that covers more others, or else the longer. It would join their cell."""
    runs = [] if page.is_ocr else sorted(page.runs, key=lambda run: run.baseline)
    clashes: list[tuple[Run, Run]] = []
    for at, upper in enumerate(runs):
        for lower in runs[at + 1 : at + MOST_RUNS_ABREAST]:
            if lower.baseline - upper.baseline > CAPITAL_HEIGHT * lower.size:
                break
            if upper.overlap(lower.left, lower.right) > min(upper.size, lower.size) and not _is_shadow(
                upper, lower
            ):
                clashes.append((upper, lower))
    counts = Counter(id(run) for clash in clashes for run in clash)
    taken = {id(max(clash, key=lambda run: (counts[id(run)], len(run.text), run.order))) for clash in clashes}
    page.notes |= {OVERPRINTED} if taken else set()
    page.runs = [run for run in page.runs if id(run) not in taken]
    return [run for run in runs if id(run) in taken]


def _is_shadow(*runs: Run) -> bool:
    """Some of the same letters, drawn again."""
    short, long = sorted((run.text.replace(" ", "") for run in runs), key=len)
    letters = iter(long)
    return runs[0].size == runs[1].size and all(letter in letters for letter in short)


def _stretches(page: Page) -> Iterator[list[Line | Table]]:
    """In reading order. A ruled table takes its turn as one wide run."""
    ruled = {f"\0{number}": table for number, table in enumerate(take_ruled_tables(page))}
    stand_ins = [Run(name, t.rect.left, t.rect.right, t.rect.top + 4, 4) for name, t in ruled.items()]
    for flow in flows([*page.runs, *stand_ins]):
        stretch: list[Line | Table] = []
        lines: list[Line] = []
        for line in flow:
            tables = [ruled[run.text] for run in line.runs if run.text in ruled]
            if runs := [run for run in line.runs if run.text not in ruled]:
                lines.append(Line(runs) if tables else line)
            if tables:
                stretch += [*with_tables(lines, page), *tables]
                lines = []
        yield [*stretch, *with_tables(lines, page)]


def _add(parts: list[_OnPage], stretch: list[Line | Table], page: Page, body: Run) -> None:
    lines: list[Line] = []
    is_first = True

    def add_prose() -> None:
        nonlocal is_first
        for paragraph in paragraphs(lines, page):
            before = _open_paragraph(parts, paragraph) if is_first else None
            if before and not before.is_heading(body) and goes_on(before, paragraph):
                before.lines += paragraph.lines
            else:
                parts.append(_OnPage(paragraph, page))
            is_first = False
        lines.clear()

    for part in stretch:
        if isinstance(part, Line):
            lines.append(part)
        elif _joins_open_table(parts, lines, part, page):
            lines.clear()
        elif part.lines and sum(len(row.cells) > 1 for row in part.rows) < 2 and len(part.lines) < 2:
            lines += part.lines
        else:
            add_prose()
            parts.append(_OnPage(part, page))
            is_first = False
    add_prose()


def _open_paragraph(parts: list[_OnPage], following: Paragraph) -> Paragraph | None:
    """The last one of the page or column before, past its footnotes."""
    for placed in reversed(parts[-12:]):
        part = placed.part
        if isinstance(part, Table):
            break
        if isinstance(part, Paragraph) and part.last.size > 0.92 * following.first.size:
            last, page = part.lines[-1]
            next_page = following.lines[0][1]
            is_next = next_page.number == page.number + 1 and next_page.is_ocr == page.is_ocr
            return (
                part if is_next or (next_page is page and following.first.baseline < last.baseline) else None
            )
    return None


def _joins_open_table(parts: list[_OnPage], above: list[Line], table: Table, page: Page) -> bool:
    """Adds the table to the one that ends the page before, if it is the rest of that."""
    earlier = [placed for placed in parts[-12:] if not isinstance(placed.part, Block)]
    last = next((placed for placed in reversed(earlier[-4:]) if isinstance(placed.part, Table)), None)
    if not last or not isinstance(open_table := last.part, Table) or len(above) > 3:
        return False
    if last.page.number != page.number - 1 or earlier[-1].page is page:
        return False
    rows = _in_columns_of(table, open_table)
    if not rows:
        return False
    heads = [row.cells for row in open_table.rows[:6]]
    repeated = next((at for at, row in enumerate(rows) if row.cells not in heads), len(rows))
    is_titled = any(line.whole.right > open_table.columns[1][0] for line in above)
    if any(len(row.cells) > 1 for row in rows[:repeated]):
        # Under a title of its own, it may be another period's or another company's.
        if above:
            return False
    elif (
        not _is_headless(rows, open_table, last.page)
        or is_titled
        or (above and above[0].whole.size > 1.15 * _size(table, above))
    ):
        return False
    sections = [Row(page.place, {0: line.whole.text}, boxes=(page.box(line.whole.rect),)) for line in above]
    open_table.rows += [*sections, *(replace(row, is_header=None) for row in rows[repeated:])]
    open_table.is_sure = open_table.is_sure and table.is_sure
    open_table.rect, last.page = table.rect, page
    parts.append(parts.pop(next(at for at in range(len(parts) - 1, -1, -1) if parts[at] is last)))
    return True


def _size(table: Table, above: list[Line]) -> float:
    return (table.lines or above)[0].whole.size


def _in_columns_of(table: Table, other: Table) -> list[Row]:
    """Its rows in the other's columns, or none if they do not fall into them."""
    places = []
    for left, right in table.columns:
        overlaps = [min(right, end) - max(left, start) for start, end in other.columns]
        places.append(overlaps.index(max(overlaps)) if max(overlaps) > -15 else -1)
    if -1 in places or len(set(places)) < len(places):
        return []
    return [replace(row, cells={places[at]: cell for at, cell in row.cells.items()}) for row in table.rows]


def _is_headless(rows: list[Row], open_table: Table, its_page: Page) -> bool:
    first = next((row for row in rows if len(row.cells) > 1), rows[0])
    last = next((row for row in reversed(open_table.rows) if len(row.cells) > 1), first)
    if its_page.height_at(open_table.rect.bottom) < 0.7 or heads_figures(first, last):
        return False
    return any(map(is_amount, first.cells.values())) or not first.is_header


def _caption(before: list[_OnPage], table: Table) -> str:
    """The period and the scale that the lines just above the table give."""
    titles: list[str] = []
    for placed in reversed(before):
        if isinstance(placed.part, Table):
            break
        if isinstance(placed.part, Paragraph):
            text = one_line(placed.part.text)
            titles.append(text)
            if len(text) > MOST_TITLE_CHARS:
                break
    scale = next(filter(None, map(scale_phrase, titles)), "").lstrip("[")
    short = [text for text in titles if len(text) <= MOST_TITLE_CHARS and not _NO_TITLE.search(text)]
    if any(YEAR.search(cell) for row in table.rows[:3] if row.is_header for cell in row.cells.values()):
        # The title names this year, and a column may be last year's.
        short = [text for text in short if not YEAR.search(text)]
    title = next(filter(is_period, short), "")
    return title if scale in title else f"{title} ({scale})".strip()
