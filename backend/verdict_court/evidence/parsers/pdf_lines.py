"""A PDF page's lines, in the order they were written, with where they stand."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from verdict_court.evidence.characters import raised
from verdict_court.evidence.parsers.pdf_glyphs import Glyphs

# PDFium puts this in place of a hyphen and the line break after it.
_WRAP_HYPHEN = "\ufffe"
_LINE = re.compile(f"[^\r\n{_WRAP_HYPHEN}]+{_WRAP_HYPHEN}?")
# PDFium also loses the space between a Latin word and the right-to-left word after it.
_WORD = re.compile(r"[A-Za-z]{1,40}(?=[\u05d0-\u05ea\u0621-\u064a])|\S+")
_DOT_LEADER = re.compile(r"\.{5,}")
_ALEF_LAM = re.compile("[اأإآ]ل")
# An Arabic vowel mark comes out after a false space, and before its letter.
_STRAY_VOWEL = re.compile(r" ([\u064b-\u0652])(\w)")
_DIGIT = re.compile("[0-9]")
LINE_HEIGHT = 1.15
CELL_GAP = 1.0
"""A gap wider than this many ems parts two cells."""
NARROW_CELL_GAP = 0.4
"""So does one this wide with no space drawn in it, on a page that draws its spaces."""


class Cell(NamedTuple):
    text: str
    left: float
    right: float


@dataclass(frozen=True)
class Line:
    cells: list[Cell]
    height: float
    bottom: float
    top: float
    """The last and first baselines. They differ in a table row whose cells wrap."""

    @cached_property
    def text(self) -> str:
        return " ".join(cell.text for cell in self.cells)

    @cached_property
    def left(self) -> float:
        return min(cell.left for cell in self.cells)

    @cached_property
    def right(self) -> float:
        return max(cell.right for cell in self.cells)

    @property
    def width(self) -> float:
        return self.right - self.left

    def is_set_like(self, other: "Line") -> bool:
        return abs(self.height - other.height) <= 0.15 * self.height


def page_lines(text_page: pdfium.PdfTextPage) -> list[Line]:
    text = text_page.get_text_range()
    if len(text) != text_page.count_chars():
        # Characters were left out or paired up, so positions in the text are not PDFium's.
        codes = (raw.FPDFText_GetUnicode(text_page, index) for index in range(text_page.count_chars()))
        text = "".join(_WRAP_HYPHEN if code == 2 else chr(min(code, 0x10FFFF)) for code in codes)
    glyphs = Glyphs(text_page, text)
    text = _DOT_LEADER.sub(lambda dots: " " * len(dots[0]), text)
    text = _ALEF_LAM.sub(lambda pair: _in_reading_order(glyphs, pair), text)
    words_by_line = (list(_WORD.finditer(text, *line.span())) for line in _LINE.finditer(text))
    return [_line(glyphs, words) for words in words_by_line if words]


def _in_reading_order(glyphs: Glyphs, pair: re.Match[str]) -> str:
    """Arabic lam and alef share one glyph, whose two letters PDFium gives backwards."""
    return pair[0][::-1] if glyphs.sides(pair.start()) == glyphs.sides(pair.start() + 1) else pair[0]


def _line(glyphs: Glyphs, words: list[re.Match[str]]) -> Line:
    longest = sorted(words, key=lambda word: len(word[0]))[-3:]
    middles = sorted(((word.start() + word.end() - 1) // 2 for word in longest), key=glyphs.size)
    typical = middles[len(middles) // 2]
    size, baseline = glyphs.size(typical), glyphs.baseline(typical)
    runs: list[list[Cell]] = []
    for word in words:
        sides = (*glyphs.sides(word.start()), *glyphs.sides(word.end() - 1))
        text = _with_raised(glyphs, word, size, baseline) if _DIGIT.search(word[0]) else word[0]
        placed = Cell(text, min(sides), max(sides))
        gap = (placed.left - runs[-1][-1].right) / size if runs else math.inf
        if gap > CELL_GAP or (gap > NARROW_CELL_GAP and glyphs.lacks_a_space(word.start())):
            runs.append([])
        runs[-1].append(placed)
    return Line([_joined(run) for run in runs], LINE_HEIGHT * size, baseline, top=baseline)


def _joined(words: list[Cell]) -> Cell:
    texts, lefts, rights = zip(*words, strict=True)
    text = _STRAY_VOWEL.sub(r"\2\1", " ".join(texts).replace(_WRAP_HYPHEN, "-"))
    return Cell(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"), min(lefts), max(rights))


def _with_raised(glyphs: Glyphs, word: re.Match[str], size: float, baseline: float) -> str:
    """Keeps a footnote's mark from becoming the last digit of the figure before it."""

    def as_set(digit: re.Match[str]) -> str:
        index = word.start() + digit.start()
        is_raised = glyphs.baseline(index) > baseline + 0.2 * size and glyphs.size(index) < 0.85 * size
        return raised(digit[0]) if is_raised else digit[0]

    return _DIGIT.sub(as_set, word[0])
