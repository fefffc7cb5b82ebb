"""Rebuilds paragraphs and headings from a page's lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low

from verdict_court.evidence.blocks import Block
from verdict_court.evidence.parsers.pdf_page import MARKER, TICKED, UNTICKED, Line, Page, Run
from verdict_court.evidence.sentences import is_unfinished

_BROKEN_WORD = re.compile(r"\b([^\W\d]+)-\n([^\W\d]+)")
_FINISHED = re.compile(r"[.!?:;。！？][\"'”’)]*$")
_ENDS_ITEM = re.compile(r"[.:;][\"'”’)]*$|[;,] (?:and|or)$")
_LABELLED = re.compile(r"[A-Z][\w /#.-]{0,30}:\s")
_FIGURE = re.compile(r"[$€£¥%]|\d[.,]\d{3}|: ")
# The colon of "Schedule 2: Rates" ends a number, where that of "Rent: monthly" ends a field's label.
_NUMBERED_PART = re.compile(r"^[^\W\d]+ (?:\d{1,3}(?:\.\d{1,2})*|[A-Z]|[IVXL]+): (?=[^\W\d])")
MOST_HEADING_CHARS = 100


@dataclass
class Paragraph:
    lines: list[tuple[Run, Page]]

    @property
    def first(self) -> Run:
        return self.lines[0][0]

    @property
    def last(self) -> Run:
        return self.lines[-1][0]

    @property
    def text(self) -> str:
        return "\n".join(run.text for run, _ in self.lines)

    def is_heading(self, body: Run) -> bool:
        text, first = self.text, self.first
        stands_out = first.size > 1.15 * body.size or (
            not body.is_bold and first.size > 0.95 * body.size and all(run.is_bold for run, _ in self.lines)
        )
        is_name = (
            len(text) <= MOST_HEADING_CHARS
            and sum(map(str.isalpha, text)) > 2
            and not _FIGURE.search(_NUMBERED_PART.sub("", text))
        )
        return (
            stands_out and is_name and not text[0].islower() and text[-1] not in ".,;:" and text[0].isalnum()
        )

    def block(self, is_heading: bool, words: set[str]) -> Block:
        """A hyphen at the end of a line stays, unless `words` has the word without it."""
        texts = [run.text for run, _ in self.lines]
        for at in range(len(texts) - 1):
            broken = texts[at].endswith("-") and _BROKEN_WORD.search(
                f"{texts[at][-40:]}\n{texts[at + 1][:40]}"
            )
            if broken and (broken[1] + broken[2]).lower() in words:
                end, _, texts[at + 1] = texts[at + 1].partition(" ")
                texts[at] = texts[at][:-1] + end
        kept = [
            (text, page.box(run.rect)) for text, (run, page) in zip(texts, self.lines, strict=True) if text
        ]
        text, boxes = "\n".join(text for text, _ in kept), tuple(box for _, box in kept)
        return Block("heading" if is_heading else "prose", text, self.lines[0][1].place, boxes=boxes)


def starts_item(text: str) -> bool:
    first, _, rest = text.partition(" ")
    return bool(rest and MARKER.fullmatch(first)) or first[0] in (TICKED, UNTICKED, "•")


def goes_on(before: Paragraph, after: Paragraph) -> bool:
    """Whether a sentence runs from the foot of a page or a column to the top of the next."""
    last, first = before.last, after.first
    if _FINISHED.search(last.text[-5:]) or starts_item(first.text) or not _is_set_like(last, first):
        return False
    is_full = (
        len(before.lines) > 1
        and len(last.text) > 0.9 * max(len(run.text) for run, _ in before.lines[-5:]) > 40
    )
    return first.text[0].islower() or is_unfinished(last.text) or (is_full and last.is_bold == first.is_bold)


def paragraphs(lines: list[Line], page: Page) -> Iterator[Paragraph]:
    drops = [line.whole.baseline - above.whole.baseline for above, line in pairwise(lines)]
    leading = median_low(drops or [0])
    start = 0
    for end in range(1, len(lines) + 1):
        if end == len(lines) or not _is_wrapped(lines, start, end, leading):
            yield Paragraph([(line.whole, page) for line in lines[start:end]])
            start = end


def _is_set_like(one: Run, other: Run) -> bool:
    return abs(one.size - other.size) <= 0.12 * one.size


def _is_wrapped(lines: list[Line], start: int, at: int, leading: float) -> bool:
    """Whether line `at` goes on with the paragraph that begins at `start`."""
    above, line, hang = lines[at - 1].whole, lines[at].whole, lines[start].hang
    drop, size = line.baseline - above.baseline, line.size
    is_close = drop <= max(1.25 * leading, 1.4 * size) and drop <= 3 * size
    is_open = not _FINISHED.search(above.text[-5:])
    if lines[at].hang is not None or line.text[0] in (TICKED, UNTICKED, "•"):
        return False
    if above.text[-1] in (TICKED, UNTICKED):
        return False
    if starts_item(line.text):
        # "... as set out in clause" may be followed by "4.2 and ...", or "thirty" by "(30) days".
        return (
            is_close
            and not _ENDS_ITEM.search(above.text)
            and _is_full(lines, at)
            and (line.text.split()[1][0].islower() or is_unfinished(above.text))
            and line.text[0] not in "-*◦▪■●○‣·➢►✓†‡"
        )
    if line.text[0].islower() or is_unfinished(above.text):
        # Lines that were struck out may stand between them.
        return (drop < 1.7 * size and line.text[0].islower()) or (
            _is_set_like(above, line) and (is_close or (is_open and drop < 8 * size))
        )
    if not is_close or not _is_set_like(above, line) or line.overlap(above.left, above.right) < 0:
        return False
    if hang is not None and abs(line.left - hang) < 0.3 * size and not (above.is_bold and not line.is_bold):
        return True
    if _LABELLED.match(line.text) or len(lines[at].runs) > 1 or len(lines[at - 1].runs) > 1:
        return False
    if above.is_bold and not line.is_bold and at - start == 1 and len(above.text) < 70:
        return False
    return (is_open and len(above.text) > 70) or _is_full(lines, at)


def _is_full(lines: list[Line], at: int) -> bool:
    """Whether the next word would not have fitted on the line before, allowing for an indent."""
    above, line = lines[at - 1].whole, lines[at].whole
    nearby = [near.whole for near in lines[max(at - 4, 0) : at + 4] if _is_set_like(above, near.whole)]
    nearby = [near for near in nearby if near.overlap(above.left, above.right) >= 0] or [above]
    left, right = min(near.left for near in nearby), max(near.right for near in nearby)
    next_word = (line.right - line.left) * (len(line.text.split()[0]) + 1) / len(line.text)
    is_wide = right - left > 12 * line.size and above.right - above.left > 0.5 * (right - left)
    return is_wide and above.right + next_word + line.size > right - 0.08 * (right - left)
