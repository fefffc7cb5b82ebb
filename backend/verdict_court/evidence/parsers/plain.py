"""Plain text: paragraphs and list items, located by line."""

import re
from collections.abc import Iterator

from verdict_court.evidence.blocks import Block, Gap, Grid, Row
from verdict_court.evidence.markers import BULLET, marker_in
from verdict_court.evidence.parsers.running import PAGE_BREAK, running_once
from verdict_court.evidence.sentences import is_unfinished
from verdict_court.evidence.tables.sheets import filled

_NUMBERED = re.compile(r"\s*(?:\d{1,2}[.)]|\(\w{1,3}\)|\d{1,2}(?:\.\d{1,2})+\.?)\s+(?=[A-Z])")
_LABELLED = re.compile(r"\s*[A-Z][\w /-]{0,30}:\s")
_ENDS_ITEM = re.compile(r"(?:[:;.—]|[;,] (?:and|or))$")
_UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,})\s*")
_RULE = re.compile(r"[-=_*+|:\s]*")
NARROWEST_WRAP = 55


def read_plain(text: str) -> Iterator[Block | Grid]:
    """A form feed is a page break."""
    yield from (piece for piece in running_once(_pieces(text)) if not isinstance(piece, Gap))


def _pieces(text: str) -> Iterator[Block | Grid]:
    paragraph: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        is_rule = bool(_RULE.fullmatch(line))
        if len(paragraph) == 1 and _UNDERLINE.fullmatch(line) and abs(len(line) - len(paragraph[0])) < 4:
            yield Block("heading", paragraph.pop().strip(), line=number - 1, depth=int("=" not in line))
        if paragraph and (is_rule or "\f" in line):
            yield from _paragraph_blocks(paragraph, number - len(paragraph))
            paragraph = []
        if "\f" in line:
            yield PAGE_BREAK
        if not is_rule:
            paragraph.append(line.replace("\f", " ").rstrip())


def _paragraph_blocks(lines: list[str], first: int) -> Iterator[Block | Grid]:
    if len(lines) > 1 and all("\t" in line.strip() and not marker_in(line.strip()) for line in lines[1:]):
        # Cells pasted from a spreadsheet, perhaps under a title.
        rows = [Row(f"line {number}", filled(line.split("\t"))) for number, line in enumerate(lines, first)]
        yield Grid(rows)
        return
    width = sorted(map(len, lines))[len(lines) * 3 // 4]
    start = 0
    for end in range(1, len(lines) + 1):
        if end == len(lines) or not _is_wrapped(lines[end - 1], lines[end], width):
            text = "\n".join(line.strip() for line in lines[start:end])
            indent = len(lines[start].expandtabs(4)) - len(lines[start].lstrip())
            yield Block("prose", text, line=first + start, depth=indent if BULLET.match(text) else None)
            start = end


def _starts_item(line: str) -> bool:
    return bool(BULLET.match(line) or _NUMBERED.match(line) or _LABELLED.match(line))


def _runs_on(line: str, following: str) -> bool:
    """Whether the words alone show that a sentence goes on in the next line."""
    if BULLET.match(following) or (_ENDS_ITEM.search(line[-8:]) and marker_in(following.lstrip())):
        return False
    return following.lstrip()[:1].islower() or is_unfinished(line)


def _is_wrapped(line: str, following: str, width: int) -> bool:
    marker = marker_in(following.lstrip())
    # Short lines that each have a marker are a list, however they end.
    if marker and len(line) < NARROWEST_WRAP and (marker_in(line.lstrip()) or line[-1].isalnum()):
        return False
    if _runs_on(line, following):
        return True
    if _starts_item(following) or (marker and _ENDS_ITEM.search(line[-8:])):
        return False
    if not line.isascii() and " " not in line.strip():
        return len(line) >= max(width - 2, NARROWEST_WRAP // 3)
    return len(line) + 1 + len(following.split()[0]) >= max(width * 0.9, NARROWEST_WRAP)
