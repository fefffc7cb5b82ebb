"""Rebuilds paragraphs from a PDF's lines."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from statistics import median_low

from verdict_court.evidence.blocks import Block
from verdict_court.evidence.parsers.pdf_lines import Line
from verdict_court.evidence.parsers.pdf_tables import OpenTable, rest_of, table_at, with_cells_unwrapped
from verdict_court.evidence.parsers.plain import runs_on, starts_item, without_bullet
from verdict_court.evidence.sentences import sentence_spans
from verdict_court.evidence.tables import ROWS_SAMPLED, row_blocks

_BROKEN_WORD = re.compile(r"\b([^\W\d]+)-\n([^\W\d]+)")
_FOOT_POINTS = 120
_FOOTER_LINES = 2
_FINISHED = re.compile(r"[.!?:。！？][\"'”’)]*$")


@dataclass
class Page:
    blocks: list[Block] = field(default_factory=list)
    type_sizes: dict[int, int] = field(default_factory=dict)
    """For each block that reads as running text, by its position, how tall its lines are."""
    first_line: str = ""
    open_table: OpenTable | None = None


def lay_out(lines: list[Line], number: int, before: Page) -> Page:
    place = f"page {number}"
    lines = list(with_cells_unwrapped(_without_page_number(lines, number)))
    words = set(re.findall(r"\w+", " ".join(line.text for line in lines).lower()))
    page = Page(first_line=re.sub(r"\d+", "", lines[0].text) if lines else "")

    def add_prose(prose: list[Line]) -> None:
        for paragraph in _paragraphs(prose):
            text = without_bullet("\n".join(line.text for line in paragraph))
            if _is_running_text(text):
                page.type_sizes[len(page.blocks)] = round(paragraph[0].height)
            page.blocks.append(
                Block("prose", _BROKEN_WORD.sub(lambda word: _mended(word, words), text), place)
            )

    def leave_open(table: OpenTable, end: int) -> None:
        if len(lines) - end <= _FOOTER_LINES and 0 < lines[end - 1].bottom < _FOOT_POINTS:
            page.open_table = table

    start = position = 0
    running_header = int(page.first_line == before.first_line and bool(lines) and len(lines[0].cells) == 1)
    if (table := before.open_table) and (rest := rest_of(table, lines[running_header:], place)):
        add_prose(lines[:running_header])
        page.blocks += [block for block in row_blocks([*table.rows, *rest]) if block.place == place]
        start = position = running_header + len(rest)
        leave_open(table, start)
    while position < len(lines):
        if rows := table_at(lines, position, place):
            add_prose(lines[start:position])
            page.blocks += row_blocks(rows)
            start = position + len(rows)
            leave_open(OpenTable(lines[position], rows[:ROWS_SAMPLED]), start)
        position += len(rows) or 1
    add_prose(lines[start:])
    return page


def rejoin_across_pages(pages: list[Page]) -> Iterator[Block]:
    """A sentence that runs over the page is quoted whole, from the page on which it starts."""
    # Headers, footers and footnotes stand between its halves, but not in the body's size of type.
    sizes: Counter[int] = Counter()
    for page in pages:
        for at, size in page.type_sizes.items():
            sizes[size] += len(page.blocks[at].text)
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    for page, following in pairwise(pages):
        last = max((at for at, size in page.type_sizes.items() if size == body_size), default=None)
        first = min((at for at, size in following.type_sizes.items() if size == body_size), default=None)
        if last is None or first is None:
            continue
        head, tail = page.blocks[last], following.blocks[first]
        if head.text and not _FINISHED.search(head.text[-5:]) and runs_on(head.text, tail.text):
            _, cut = next(sentence_spans(tail.text))
            page.blocks[last] = replace(head, text=f"{head.text}\n{tail.text[:cut]}")
            following.blocks[first] = replace(tail, text=tail.text[cut:])
    return (block for page in pages for block in page.blocks)


def _without_page_number(lines: list[Line], number: int) -> list[Line]:
    folio = re.compile(rf"(?:page )?{number}(?: (?:of|/) \d+)?", re.IGNORECASE)
    edges = (0, len(lines) - 1)
    return [line for at, line in enumerate(lines) if not (at in edges and folio.fullmatch(line.text))]


def _is_running_text(text: str) -> bool:
    return "\n" in text or ". " in text or runs_on(text, "") or bool(_FINISHED.search(text[-5:]))


def _mended(word: re.Match[str], words: set[str]) -> str:
    """A hyphen at the end of a line stays, unless the page spells the word without it."""
    return word[1] + word[2] if (word[1] + word[2]).lower() in words else word[0]


def _paragraphs(lines: list[Line]) -> Iterator[list[Line]]:
    drops = [above.bottom - line.top for above, line in pairwise(lines)]
    leading = median_low([drop for drop in drops if drop > 0] or [0])
    start = 0
    for end in range(1, len(lines) + 1):
        if end == len(lines) or not _is_wrapped(lines, end, leading):
            yield lines[start:end]
            start = end


def _is_wrapped(lines: list[Line], at: int, leading: float) -> bool:
    """Whether line `at` goes on from the one before it."""
    above, line = lines[at - 1], lines[at]
    drop = above.bottom - line.top
    if not line.is_set_like(above):
        return runs_on(above.text, line.text) and abs(drop) < 1.5 * line.height
    if drop > max(1.25 * leading, 1.2 * line.height) or drop > 2.6 * line.height:
        return False
    if runs_on(above.text, line.text):
        return True
    if starts_item(line.text) or drop < -line.height:
        return False
    # The line was wrapped if the next word would not have fitted on it, allowing for an indent.
    nearby = [near for near in lines[max(at - 4, 0) : at + 4] if near.is_set_like(above)]
    width = max(near.width for near in nearby if near.left <= above.right and near.right >= above.left)
    next_word = line.width * (len(line.text.split()[0]) + 1) / len(line.text)
    return width > 10 * line.height and above.width + next_word + line.height > 0.9 * width
