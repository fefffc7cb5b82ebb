"""Rebuilds paragraphs and tables from a PDF page's lines."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import median_low

from verdict_court.evidence.blocks import Block
from verdict_court.evidence.readers.pdf_lines import Cell, Line
from verdict_court.evidence.readers.plain import BULLET, NUMBERED, runs_on, starts_item, without_bullet
from verdict_court.evidence.sentences import sentence_spans
from verdict_court.evidence.tables import Row, row_blocks

_BROKEN_WORD = re.compile(r"\b([^\W\d]+)-\n([^\W\d]+)")
_FINISHED = re.compile(r"[.!?:。！？][\"'”’)]*$")
MARGIN_BLOCKS = 3
"""How many blocks of header or footer may stand between the halves of a sentence."""


def page_blocks(lines: list[Line], number: int) -> Iterator[Block]:
    place = f"page {number}"
    folio = re.compile(rf"(?:page {number}(?: (?:of|/) \d+)?|{number} (?:of|/) \d+|{number})", re.IGNORECASE)
    lines = [line for line in lines if not (line in (lines[0], lines[-1]) and folio.fullmatch(line.text))]
    words = set(re.findall(r"\w+", " ".join(line.text for line in lines).lower()))
    start = position = 0
    while position < len(lines):
        end = _table_end(lines, position)
        if end > position:
            yield from _paragraphs(lines[start:position], place, words)
            yield from row_blocks(_rows(lines[position:end], place))
            start = end
        position = max(end, position + 1)
    yield from _paragraphs(lines[start:], place, words)


def rejoin_across_pages(pages: list[list[Block]]) -> Iterator[Block]:
    """A sentence that runs over the page is quoted whole, from the page on which it starts."""
    for page, following in pairwise(pages):
        ends = [at for at in range(len(page))[-MARGIN_BLOCKS:] if _is_cut_off(page[at])]
        starts = [at for at, block in enumerate(following[:MARGIN_BLOCKS]) if block.kind == "prose"]
        starts = [at for at in starts if following[at].text[:1].islower()] or [at for at in starts if not at]
        if ends and starts and runs_on(page[ends[0]].text, following[starts[0]].text):
            head, tail = page[ends[0]], following[starts[0]]
            _, cut = next(sentence_spans(tail.text))
            page[ends[0]] = replace(head, text=f"{head.text}\n{tail.text[:cut]}")
            following[starts[0]] = replace(tail, text=tail.text[cut:])
    return (block for page in pages for block in page)


def _is_cut_off(block: Block) -> bool:
    is_body = "\n" in block.text or ". " in block.text or runs_on(block.text, "")
    return block.kind == "prose" and is_body and not _FINISHED.search(block.text.rstrip()[-5:])


def _is_row(line: Line) -> bool:
    is_list_item = len(line.cells) == 2 and (BULLET.match(line.text) or NUMBERED.match(line.text))
    return len(line.cells) > 1 and not (is_list_item and len(line.cells[0].text) < 7)


def _table_end(lines: list[Line], start: int) -> int:
    """Where the table that starts here ends, or `start` if none does."""
    if not _is_row(lines[start]):
        return start
    end = start + 1
    while end < len(lines) and _continues_table(lines[start], lines[end - 1], lines[end]):
        end += 1
    return end if end > start + 1 else start


def _continues_table(top: Line, above: Line, line: Line) -> bool:
    if not _is_row(line) or not 0 < above.bottom - line.bottom < 3.5 * line.height:
        return False
    # Loosely set prose has wide gaps too, but its words straddle the columns above.
    columns = [_column(top, cell) for cell in line.cells]
    straddles = any(sum(_overlap(cell, head) > 0 for head in top.cells) > 1 for cell in line.cells)
    return not straddles and len(set(columns)) == len(columns)


def _overlap(one: Cell, other: Cell) -> float:
    return min(one.right, other.right) - max(one.left, other.left)


def _column(top: Line, cell: Cell) -> int:
    """Counted from 1. Column 0 holds row names that have no heading over them."""
    column = max(range(len(top.cells)), key=lambda column: _overlap(cell, top.cells[column]))
    return 0 if cell.right < top.left - 2 * top.height else column + 1


def _rows(lines: list[Line], place: str) -> list[Row]:
    return [Row(place, {_column(lines[0], cell): cell.text for cell in line.cells}) for line in lines]


def _paragraphs(lines: list[Line], place: str, words: set[str]) -> Iterator[Block]:
    drops = [above.bottom - line.bottom for above, line in pairwise(lines)]
    leading = median_low([drop for drop in drops if drop > 0] or [0])
    start = 0
    for end in range(1, len(lines) + 1):
        if end == len(lines) or not _is_wrapped(lines, end, leading):
            text = without_bullet("\n".join(line.text for line in lines[start:end]))
            yield Block("prose", _BROKEN_WORD.sub(lambda word: _mended(word, words), text), place)
            start = end


def _mended(word: re.Match[str], words: set[str]) -> str:
    """A hyphen at the end of a line stays, unless the page spells the word without it."""
    return word[1] + word[2] if (word[1] + word[2]).lower() in words else word[0]


def _is_wrapped(lines: list[Line], at: int, leading: float) -> bool:
    """Whether line `at` goes on from the one before it."""
    above, line = lines[at - 1], lines[at]
    drop = above.bottom - line.bottom
    if abs(above.height - line.height) > 0.15 * line.height:
        return line.text[0].islower() and abs(drop) < 1.5 * line.height
    if drop > max(1.25 * leading, 1.2 * line.height) or drop > 2.6 * line.height:
        return False
    if runs_on(above.text, line.text):
        return True
    if starts_item(line.text) or drop < -line.height:
        return False
    # The line was wrapped if the next word would not have fitted on it.
    column = [
        near for near in lines[max(at - 4, 0) : at + 4] if near.left < above.right and near.right > above.left
    ]
    width = max((near.right - near.left for near in column), default=0)
    next_word = (line.right - line.left) * (len(line.text.split()[0]) + 1) / len(line.text)
    return width > 10 * line.height and above.right - above.left + next_word > 0.9 * width
