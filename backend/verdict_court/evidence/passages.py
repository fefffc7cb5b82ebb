"""Turns a reader's blocks into located passages."""

from collections.abc import Iterator
from textwrap import shorten

from verdict_court.evidence.blocks import CELL_BREAK, Block
from verdict_court.evidence.characters import one_line
from verdict_court.evidence.sentences import MAX_PASSAGE_CHARS, passage_spans
from verdict_court.record.exhibits import Excerpt

MAX_HEADING_CHARS = 60
MAX_ROW_LABEL_CHARS = 100


def excerpts(blocks: list[Block]) -> Iterator[Excerpt]:
    section, paragraph = "", 0
    for block in blocks:
        if block.kind == "heading":
            section, paragraph = _short_heading(block.text), 0
            place = "heading"
        elif block.place or block.line:
            place = block.place
        else:
            paragraph += 1
            place = f"paragraph {paragraph}"
        what, _, words = block.text.partition("\n") if block.kind == "aside" else ("", "", block.text)
        for lines_down, text in _row_parts(words) if block.kind == "row" else _prose_parts(words):
            if any(character.isalnum() for character in text):
                where = f"line {block.line + lines_down}" if block.line else place
                text = f"[{what}] {text}" if what else text
                locator = f"{section}, {where}" if section else where
                yield Excerpt(locator=locator, text=text, boxes=list(block.boxes))


def _short_heading(text: str) -> str:
    heading = one_line(text).rstrip(":")
    shortened = shorten(heading[: 2 * MAX_HEADING_CHARS], MAX_HEADING_CHARS, placeholder="…")
    return heading[:MAX_HEADING_CHARS] + "…" if shortened == "…" else shortened


def _prose_parts(text: str) -> Iterator[tuple[int, str]]:
    """Each passage, with how many lines into the text it starts."""
    lines_down = 0
    for start, end in passage_spans(text):
        part = text[start:end]
        yield lines_down + part[: len(part) - len(part.lstrip())].count("\n"), one_line(part)
        lines_down += part.count("\n")


def _row_parts(text: str) -> Iterator[tuple[int, str]]:
    """The row; or, if it is too long, runs of its cells, each after the first cell to say whose they are."""
    cells = [cell for cell in map(one_line, text.split(CELL_BREAK)) if cell]
    label = cells[0] if cells and len(cells[0]) <= MAX_ROW_LABEL_CHARS else ""
    run = ""
    for cell in cells:
        for part in [cell] if len(cell) <= MAX_PASSAGE_CHARS else [part for _, part in _prose_parts(cell)]:
            if run and len(run) + len(part) + 2 > MAX_PASSAGE_CHARS:
                yield 0, run
                run = label if len(label) + len(part) + 2 <= MAX_PASSAGE_CHARS else ""
            run = f"{run}; {part}" if run else part
    yield 0, run
