"""Plain text: paragraphs and list items, located by line."""

import re
from collections.abc import Iterator

from verdict_court.evidence.blocks import Block, Row
from verdict_court.evidence.tables import filled, row_blocks

BULLET = re.compile(r"\s*[-*•◦▪●‣·–\uf0b7\uf0a7]\s+(?!\d+(?:\.\d+)?\s*$)")
NUMBERED = re.compile(r"\s*(?:\d{1,2}[.)]|\(\w{1,3}\)|\d{1,2}(?:\.\d{1,2})+\.?)\s+(?=[A-Z])")
_LABELLED = re.compile(r"\s*[A-Z][\w /-]{0,30}:\s")
_RULE = re.compile(r"[-=_*+|:\s]*")
_UNFINISHED = re.compile(
    r"(?:[,&/]|\w-|\b(?:the|an?|of|to|in|on|at|by|for|from|with|and|or|is|are|was|were|than|about))$"
)
NARROWEST_WRAP = 55


def read_plain(text: str) -> Iterator[Block]:
    paragraph: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        if not _RULE.fullmatch(line):
            paragraph.append(line.rstrip())
        elif paragraph:
            yield from _paragraph_blocks(paragraph, number - len(paragraph))
            paragraph = []


def _paragraph_blocks(lines: list[str], first: int) -> Iterator[Block]:
    if len(lines) > 1 and all("\t" in line.strip() and not BULLET.match(line) for line in lines[1:]):
        # Cells pasted from a spreadsheet, perhaps under a title.
        rows = [Row(f"line {number}", filled(line.split("\t"))) for number, line in enumerate(lines, first)]
        yield from row_blocks(rows)
        return
    width = sorted(map(len, lines))[len(lines) * 3 // 4]
    start = 0
    for end in range(1, len(lines) + 1):
        if end == len(lines) or not _is_wrapped(lines[end - 1], lines[end], width):
            text = "\n".join(
                [without_bullet(lines[start]), *(line.strip() for line in lines[start + 1 : end])]
            )
            yield Block("prose", text, line=first + start)
            start = end


def without_bullet(line: str) -> str:
    bullet = BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def starts_item(line: str) -> bool:
    return bool(BULLET.match(line) or NUMBERED.match(line) or _LABELLED.match(line))


def runs_on(line: str, following: str) -> bool:
    """Whether the words alone show that a sentence goes on in the next line."""
    if BULLET.match(following):
        return False
    return following.lstrip()[:1].islower() or bool(_UNFINISHED.search(line[-8:]))


def _is_wrapped(line: str, following: str, width: int) -> bool:
    if runs_on(line, following):
        return True
    if starts_item(following):
        return False
    if not line.isascii() and " " not in line.strip():
        return len(line) >= max(width - 2, NARROWEST_WRAP // 3)
    return len(line) + 1 + len(following.split()[0]) >= max(width * 0.9, NARROWEST_WRAP)
