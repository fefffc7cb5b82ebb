"""Breaks a paragraph into lines, and puts each line's runs in the order in which they are drawn.

fpdf2 breaks only at spaces, which Chinese has none of, and misplaces a number inside an Arabic quotation.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import regex
from fpdf.bidi import BidiParagraph
from fpdf.enums import TextDirection

from verdict_court.exports.look import right_to_left

_WIDE = r"\p{Han}\p{Hiragana}\p{Katakana}"
_CLOSING = r"[、。，．：；！？）」』】〉》”’ー.,:;!?)\]]*"
_OPENING = "（「『【〈《“‘"
_WORD = regex.compile(rf"(?:[{_OPENING}]*[{_WIDE}]{_CLOSING}|(?:(?![{_OPENING}]*[{_WIDE}])[^ ])+) *| +")
# Thai and Lao write some vowels before their consonant.
_LETTER = regex.compile(r"\p{Logical_Order_Exception}?\X *")
_BACKWARDS = regex.compile(r"[\p{bc=R}\p{bc=AL}]")


class Run(NamedTuple):
    text: str
    backwards: bool


class Line(NamedTuple):
    runs: list[Run]
    """From left to right."""
    flush_right: bool


def _pieces(text: str, width: float, measure: Callable[[str], float]) -> Iterator[str]:
    """Words with the spaces after them. One that no line can hold, such as a URL, comes letter by letter."""
    for word in _WORD.findall(text):
        yield from [word] if measure(word.rstrip(" ")) <= width else _LETTER.findall(word)


def _spans(text: str, width: float, measure: Callable[[str], float]) -> Iterator[slice]:
    start = end = inked = 0
    used = 0.0
    for piece in _pieces(text, width, measure):
        word = piece.rstrip(" ")
        if end > start and used + measure(word) > width:
            yield slice(start, inked)
            start, used = end, 0
        inked, end = end + len(word), end + len(piece)
        used += measure(word) + measure(" ") * (len(piece) - len(word))
    yield slice(start, inked)


def _in_drawing_order(text: str, levels: Sequence[int]) -> list[Run]:
    """Rule L2 of Unicode's bidirectional algorithm, on whole runs."""
    runs = [
        (level, "".join(letter for _, letter in group))
        for level, group in groupby(zip(levels, text, strict=True), key=lambda pair: pair[0])
    ]
    for depth in range(max(levels, default=0), 0, -1):
        stretches = [(deep, list(group)) for deep, group in groupby(runs, key=lambda run: run[0] >= depth)]
        runs = [run for deep, stretch in stretches for run in (reversed(stretch) if deep else stretch)]
    return [Run(letters, bool(level % 2)) for level, letters in runs]


def wrap(paragraph: str, width: float, measure: Callable[[str], float]) -> list[Line]:
    backwards, levels = right_to_left(paragraph), [0] * len(paragraph)
    if _BACKWARDS.search(paragraph):
        direction = TextDirection.RTL if backwards else TextDirection.LTR
        resolved = BidiParagraph(paragraph, direction, preserve_bn_chars=True).get_characters()
        for place, letter in enumerate(resolved):
            # A joiner has no direction of its own, and must not cut a Persian word in two.
            joiner = place and letter.original_bidi_class == "BN"
            levels[place] = levels[place - 1] if joiner else letter.embedding_level
    return [
        Line(_in_drawing_order(paragraph[span], levels[span]), backwards)
        for span in _spans(paragraph, width, measure)
    ]
