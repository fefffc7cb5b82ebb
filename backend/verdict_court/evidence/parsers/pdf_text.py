"""A page's text layer as runs of words, without what is struck out or cannot be seen."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from ctypes import c_double, c_uint, create_string_buffer
from dataclasses import dataclass
from itertools import groupby, islice, pairwise
from typing import Any, NamedTuple

import numpy as np
import pypdfium2 as pdfium
from numpy.typing import NDArray
from pypdfium2 import raw

from verdict_court.evidence.characters import raised
from verdict_court.evidence.markers import TICK_SIGNS
from verdict_court.evidence.parsers.pdf_drawing import turned
from verdict_court.evidence.parsers.pdf_page import (
    ASCENT,
    CROSSED,
    DESCENT,
    HIDDEN,
    RIGHT_TO_LEFT,
    STRUCK,
    TICKED,
    UNTICKED,
    Page,
    Rect,
    Rule,
    Run,
    around,
)
from verdict_court.evidence.tables.cells import SIGNS, is_figure

# PDFium puts \ufffe in place of a hyphen and the line break after it.
# It also loses the space between a Latin word and the right-to-left word after it.
_WORD = re.compile(r"[A-Za-z]{1,40}(?=[\u05d0-\u05ea\u0621-\u064a])|[^\s\ufffe]+\ufffe?")
# A font that is cut down to a few signs numbers them from "!".
_FIRST_CODES = re.compile(r'[!"#](?=(\s?))')
_LEADER = re.compile(r"(?:\. ?){5,}|…{2,}|_{3,}")
_ALEF_LAM = re.compile("[اأإآ]ل")
# An Arabic vowel mark comes out after a false space, and before its letter.
_STRAY_VOWEL = re.compile(r" ([\u064b-\u0652])(\w)")
_BOLD = re.compile(rb"bold|black|heavy|demi|[-.]bd?$", re.IGNORECASE)
_LATE_POINT = re.compile(r"[0-9][.,]$")
_GROUPED = re.compile(r"\d[.,]\d")
# Symbol and Wingdings have their bullets among the private characters.
_BULLETS = dict.fromkeys("\uf0b7\uf0a7\uf0d8\uf076\uf0a1\uf06c\uf06e", "•")
_SYMBOLS = str.maketrans(_BULLETS | TICK_SIGNS | {"\ufffe": "-"})
SAMPLE_SIZE = 40
CELL_GAP = 1.0
"""A gap wider than this many ems parts two cells."""
NARROW_CELL_GAP = 0.4
"""So does one this wide with no space drawn in it, on a page that draws its spaces."""
SMALLEST_TYPE = 1.5
FAINTEST_INK = 12
"""In shades of grey, out of 255."""


class Style(NamedTuple):
    size: float
    is_bold: bool
    is_upright: bool
    is_invisible: bool
    shade: float
    has_own_font: bool


@dataclass(slots=True)
class Word:
    text: str
    start: int
    """In the page's text."""
    rect: Rect
    baseline: float
    style: Style
    """The same object, for words that are drawn in one go."""


class Ink:
    """The page as a picture, since only that shows what is covered, clipped or white on white."""

    def __init__(self, pixels: NDArray[np.uint8], bounds: Rect) -> None:
        self._pixels, self._bounds = pixels, bounds
        self._scale = pixels.shape[1] / max(bounds.right - bounds.left, 1)

    def within(self, rect: Rect) -> NDArray[np.uint8]:
        x, y, scale = self._bounds.left, self._bounds.top, self._scale
        top, bottom = int((rect.top - y) * scale), int((rect.bottom - y) * scale) + 1
        left, right = int((rect.left - x) * scale), int((rect.right - x) * scale) + 1
        return self._pixels[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0)]

    def shows(self, word: Word) -> bool:
        style = word.style
        pixels = self.within(word.rect)
        if style.is_invisible or style.size < SMALLEST_TYPE or not pixels.size:
            return False
        # Where this machine lacks the font, its letters are blank though readers see them.
        if not style.has_own_font and not word.text.isascii():
            return style.shade < 255 - FAINTEST_INK or bool(pixels.min() < 128)
        if style.shade > 255 - FAINTEST_INK:
            return bool((pixels < style.shade - FAINTEST_INK).mean() > 0.3)
        middle = pixels[len(pixels) // 2].tobytes()
        return max(middle) - min(middle) > FAINTEST_INK or bool(np.ptp(pixels) > FAINTEST_INK)


class TextLayer:
    """Asked about every word of the file, so it calls PDFium directly and reuses its structures."""

    def __init__(self, text_page: pdfium.PdfTextPage, turns_if_empty: int) -> None:
        self._handle = text_page.raw
        self._box, self._x, self._y = raw.FS_RECTF(), c_double(), c_double()
        self.has_unnamed_signs = False
        self._styles: dict[bytes, Style] = {}
        text = text_page.get_text_range()
        if len(text) != text_page.count_chars():
            # Characters were left out or paired up, so positions in the text are not PDFium's.
            codes = (raw.FPDFText_GetUnicode(text_page, index) for index in range(text_page.count_chars()))
            text = "".join("\ufffe" if code == 2 else chr(min(code, 0x10FFFF)) for code in codes)
        sample = [at for at in range(0, len(text), len(text) // SAMPLE_SIZE + 1) if not text[at].isspace()]
        turns = [round(self._angle(at)) % 4 for at in sample]
        self.turns: int = max(turns, key=turns.count, default=turns_if_empty)
        inferred = [self._is_inferred(space.start()) for space in islice(re.finditer(" ", text), SAMPLE_SIZE)]
        self._draws_its_spaces = sum(inferred) < 0.8 * len(inferred)
        # Where no letter is named, their codes are mostly the usual ones.
        if 2 * sum(map(self._is_unnamed, sample)) < len(sample):
            text, before = _FIRST_CODES.sub(self._named, text), text
            self.has_unnamed_signs = text != before
        text = _LEADER.sub(lambda leader: " " * len(leader[0]), text)
        self._text = _ALEF_LAM.sub(self._in_reading_order, text)

    def words(self) -> Iterator[Word]:
        """A word that changes its style comes in parts."""
        for found in _WORD.finditer(self._text):
            start, end = found.span()
            style = self._style(start)
            if (
                style is self._style(end - 1)
                or RIGHT_TO_LEFT.search(found[0])
                or self._has_late_point(start, end)
            ):
                yield self._word(start, end, style)
                continue
            for _, group in groupby(range(start, end), key=lambda index: id(self._style(index))):
                part = list(group)
                yield self._word(part[0], part[-1] + 1, self._style(part[0]))

    def strike(self, words: list[Word], page: Page, marked: list[Rule]) -> None:
        """Takes the letters out of `words` that a rule or a reviewer's mark runs through."""
        by_height = sorted((word for word in words if word.style.is_upright), key=lambda word: word.baseline)
        baselines = [word.baseline for word in by_height]
        tallest = max((word.style.size for word in words), default=0)
        gone: set[int] = set()
        for rule in [*page.across, *marked]:
            near = by_height[bisect_left(baselines, rule.at) : bisect_right(baselines, rule.at + tallest)]
            crossed = [word for word in near if _runs_through(rule, word)]
            if not crossed:
                continue
            rect, slack = around(word.rect for word in crossed), 2 * crossed[0].style.size
            if rule not in marked and (rule.start < rect.left - slack or rule.end > rect.right + slack):
                # A chart's grid, or a line across a whole row.
                page.notes |= {CROSSED} if len(crossed) > 2 else set()
                continue
            for word in crossed:
                for index in range(word.start, word.start + len(word.text)):
                    letter = self._rect(index)
                    gone |= {index} if rule.start <= (letter.left + letter.right) / 2 <= rule.end else set()
        if gone:
            page.notes.add(STRUCK)
            for word in words:
                word.text = "".join(c for index, c in enumerate(word.text, word.start) if index not in gone)

    def tick(self, words: list[Word], ink: Ink) -> None:
        """Ticks each empty box that has a stroke drawn through it."""
        sides = [c_double() for _ in range(4)]
        for word in (word for word in words if TICK_SIGNS.get(word.text[:1]) == UNTICKED):
            raw.FPDFText_GetCharBox(self._handle, word.start, *sides)
            left, right, low, high = (side.value for side in sides)
            x, y = 0.3 * (right - left), 0.3 * (high - low)
            inside = ink.within(turned(Rect(left + x, low + y, right - x - 0.8, high - y), self.turns))
            if min(inside.shape) > 1 and inside.min() < 110:
                word.text = TICKED + word.text[1:]

    def add_runs(self, words: list[Word], page: Page) -> None:
        """A word whose letters are gone still holds its neighbours together."""
        groups: list[list[Word]] = []
        for at, (word, space) in enumerate(zip(words, _word_spaces(words), strict=True)):
            following = words[at + 1] if at + 1 < len(words) else word
            if groups and self._goes_on(groups[-1], word, following, space, page.down):
                groups[-1].append(word)
            else:
                groups.append([word])
        for order, group in enumerate(groups, 1):
            run = self._run(group, order)
            if run.text and not group[0].style.is_upright:
                page.turned.append((run.text, around(word.rect for word in group)))
            elif run.text:
                seams = [at for at in range(1, len(group)) if self._is_seam(group[at - 1], group[at])]
                if 0 < len(seams) < max(len(group) - 1, 3):
                    parts = (self._run(group[a:b], order) for a, b in pairwise([0, *seams, len(group)]))
                    run.parts = tuple(part for part in parts if part.text)
                page.runs.append(run)

    def _run(self, group: list[Word], order: int) -> Run:
        typical = max(group, key=lambda word: (len(word.text) > 1, round(word.style.size), len(word.text)))
        left, _, right, _ = around(word.rect for word in group)
        is_bold = typical.style.is_bold and all(word.style.is_bold for word in group if word.text.isalpha())
        return Run(
            self._joined(group, typical), left, right, typical.baseline, typical.style.size, is_bold, order
        )

    def _is_seam(self, last: Word, word: Word) -> bool:
        gap = (word.rect.left - last.rect.right) / word.style.size
        if gap > 0.35 and word.style is not last.style:
            return True
        return gap > 0.15 and self._draws_its_spaces and self._is_inferred(word.start - 1)

    def _goes_on(
        self, group: list[Word], word: Word, following: Word, space: float, down: list[Rule]
    ) -> bool:
        last = group[-1]
        size = max(last.style.size, word.style.size)
        gap = (word.rect.left - last.rect.right) / size
        if not (last.style.is_upright and word.style.is_upright):
            reach = Rect(*(side + size * way for side, way in zip(last.rect, (-1, -1, 1, 1), strict=True)))
            is_near = around([reach, word.rect]).area < 3 * (reach.area + word.rect.area)
            return last.style.is_upright == word.style.is_upright and is_near and not self._breaks(last, word)
        if abs(word.baseline - last.baseline) > 0.6 * size:
            return False
        may_run_left = gap < -1 or not (word.text.isascii() and last.text.isascii())
        if may_run_left and any(RIGHT_TO_LEFT.search(other.text) for other in (word, *group[-20:])):
            rect = around(other.rect for other in group[-20:])
            is_near = max(word.rect.left - rect.right, rect.left - word.rect.right) < 8 * size
            return is_near and not self._breaks(last, word)
        if gap < -1:
            return False
        if down:
            between = down[
                bisect_left(down, (last.rect.right - 1,)) : bisect_left(down, (word.rect.left + 1,))
            ]
            if any(rule.start < word.baseline - 0.7 * size and rule.end > word.baseline for rule in between):
                return False
        if (
            gap > max(0.2, space + 0.1)
            and last.text[-1:] in "0123456789)%—"
            and _starts_figure(last, word, following, gap)
        ):
            return False
        if gap <= max(NARROW_CELL_GAP, space * (2.1 if last.text[-1:] in ".:;" else 1) + 0.1):
            return True
        return gap <= CELL_GAP and not (self._draws_its_spaces and self._is_inferred(word.start - 1))

    def _breaks(self, last: Word, word: Word) -> bool:
        return "\n" in self._text[last.start : word.start]

    def _joined(self, group: list[Word], typical: Word) -> str:
        parts, size, end = [], typical.style.size, group[0].start
        for before, word in zip([group[0], *group], group, strict=False):
            # Keeps a footnote's mark from becoming the last digit of the figure before it.
            is_raised = word.style.size < 0.85 * size and word.baseline < typical.baseline - 0.2 * size
            is_spaced = word.start > end and any(map(str.isspace, self._text[end : word.start]))
            if word.text[:1] in ".," and word.text[1:].isdecimal():
                is_spaced = is_spaced and word.rect.left - before.rect.right > 0.1 * size
            is_spaced = is_spaced or bool(RIGHT_TO_LEFT.match(word.text))
            parts.append(" " * is_spaced + ("".join(map(raised, word.text)) if is_raised else word.text))
            end = word.start + 1
        text = _STRAY_VOWEL.sub(r"\2\1", " ".join("".join(parts).translate(_SYMBOLS).split()))
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def _word(self, start: int, end: int, style: Style) -> Word:
        first, last = self._rect(start), self._rect(end - 1)
        raw.FPDFText_GetCharOrigin(self._handle, start, self._x, self._y)
        x, y = self._x.value, self._y.value
        baseline = (-y, -x, y, x)[self.turns]
        if style.is_upright:
            left, right = min(first.left, last.left), max(first.right, last.right)
            rect = Rect(left, baseline - ASCENT * style.size, right, baseline + DESCENT * style.size)
        else:
            rect = around([first, last])
        text = self._text[start:end]
        if style.is_upright and self._has_late_point(start, end):
            letters = sorted((self._rect(index), self._text[index]) for index in range(start, end))
            text, rect = "".join(letter for _, letter in letters), rect._replace(right=letters[-1][0].right)
        return Word(text, start, rect, baseline, style)

    def _has_late_point(self, start: int, end: int) -> bool:
        """Some programs draw a figure's digits first, and then go back for its point."""
        return (
            bool(_LATE_POINT.search(self._text, start, end))
            and self._rect(end - 1).left < self._rect(end - 2).left
        )

    def _rect(self, index: int) -> Rect:
        box = self._box
        raw.FPDFText_GetLooseCharBox(self._handle, index, box)
        return turned(Rect(box.left, box.bottom, box.right, box.top), self.turns)

    def _style(self, index: int) -> Style:
        drawn = raw.FPDFText_GetTextObject(self._handle, index)
        key = bytes(drawn)
        if key not in self._styles:
            self._styles[key] = self._new_style(index, drawn)
        return self._styles[key]

    def _new_style(self, index: int, drawn: Any) -> Style:
        # A character's box does not give the size of its type: in some fonts it hugs the letter.
        matrix, name = raw.FS_MATRIX(), create_string_buffer(128)
        raw.FPDFText_GetMatrix(self._handle, index, matrix)
        size = abs(raw.FPDFText_GetFontSize(self._handle, index)) * math.hypot(matrix.c, matrix.d)
        font, mode = raw.FPDFTextObj_GetFont(drawn), raw.FPDFTextObj_GetTextRenderMode(drawn)
        raw.FPDFFont_GetBaseFontName(font, name, len(name))
        red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint(255)
        if mode == raw.FPDF_TEXTRENDERMODE_FILL:
            raw.FPDFText_GetFillColor(self._handle, index, red, green, blue, alpha)
        if size < SMALLEST_TYPE and not name.value:
            # A Type 3 font has a scale of its own.
            size = self._rect(index).bottom - self._rect(index).top
        return Style(
            size=size if 0.1 < size < 1e4 else 0.1,
            is_bold=bool(_BOLD.search(name.value)) or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE,
            is_upright=abs((self._angle(index) - self.turns + 2) % 4 - 2) < 0.1,
            is_invisible=mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or not alpha.value,
            shade=0.3 * red.value + 0.59 * green.value + 0.11 * blue.value,
            has_own_font=raw.FPDFFont_GetIsEmbedded(font) == 1,
        )

    def _angle(self, index: int) -> float:
        """In quarter turns, clockwise. PDFium's own angle takes slanted type for turned."""
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self._handle, index, matrix)
        backwards = 2 * (raw.FPDFText_GetFontSize(self._handle, index) < 0)
        angle = math.atan2(-matrix.b, matrix.a) / (math.pi / 2) + backwards
        return angle if math.isfinite(angle) else 0

    def _is_inferred(self, index: int) -> bool:
        return bool(raw.FPDFText_IsGenerated(self._handle, index) == 1)

    def _is_unnamed(self, index: int) -> bool:
        return bool(raw.FPDFText_HasUnicodeMapError(self._handle, index) == 1)

    def _named(self, sign: re.Match[str]) -> str:
        return sign[0] if not self._is_unnamed(sign.start()) else " " if sign[1] else "\ufffd"

    def _in_reading_order(self, pair: re.Match[str]) -> str:
        """Arabic lam and alef share one glyph, whose two letters PDFium gives backwards."""
        first, second = self._rect(pair.start()), self._rect(pair.start() + 1)
        return pair[0][::-1] if (first.left, first.right) == (second.left, second.right) else pair[0]


def seen(words: list[Word], ink: Ink, page: Page) -> list[Word]:
    """A stop or a dash is too small to judge, and goes with its neighbours."""
    shown = [ink.shows(word) for word in words]
    for at, word in enumerate(words):
        if not shown[at] and not any(map(str.isalnum, word.text)):
            shown[at] = any(shown[max(at - 1, 0) : at + 2]) and word.style.shade < 255 - FAINTEST_INK
        elif not shown[at]:
            page.notes.add(HIDDEN)
    return [word for word, is_shown in zip(words, shown, strict=True) if is_shown]


def _word_spaces(words: list[Word]) -> Iterator[float]:
    """For each word, the space of its line in ems if that is prose. Justifying widens all of them alike."""
    for _, group in groupby(words, lambda word: round(word.baseline)):
        line = list(group)
        gaps = [(word.rect.left - last.rect.right) / word.style.size for last, word in pairwise(line)]
        gaps = sorted(gap for gap in gaps if gap > 0.1)
        space = gaps[len(gaps) // 2] if len(gaps) > 2 else 0
        is_even = space < 2.5 and sum(abs(gap - space) < 0.1 for gap in gaps) >= 0.7 * len(gaps)
        is_prose = is_even and (
            4 * sum(word.text[:1].islower() for word in line) >= len(line)
            or sum(word.text.isalpha() and word.text.isupper() for word in line) > 4
        )
        yield from [space * is_prose] * len(line)


def _runs_through(rule: Rule, word: Word) -> bool:
    is_midway = 0.12 < (word.baseline - rule.at) / word.style.size < 0.52
    return (
        is_midway and min(rule.end, word.rect.right) - max(rule.start, word.rect.left) > 0.1 * word.style.size
    )


def _starts_figure(last: Word, word: Word, following: Word, gap: float) -> bool:
    """Whether the next column starts here, in a table so tight that no gap shows it."""
    if not is_figure(last.text) and last.text not in (")", "%", "—"):
        return False
    if word.text in ("$", "£") or (word.text and word.text in SIGNS and gap > 0.65):
        return is_figure(following.text) or following.text == "—"
    return is_figure(word.text) and (
        gap > 0.65 or bool(_GROUPED.search(last.text) and _GROUPED.search(word.text))
    )
