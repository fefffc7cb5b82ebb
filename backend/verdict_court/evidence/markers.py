"""The number or bullet with which a clause or a list item starts."""

import re
from dataclasses import dataclass
from enum import IntEnum

BULLET = re.compile(r"\s*[-*•◦▪■●○‣·–➢►\uf0b7\uf0a7\uf0d8]\s+(?!\d+(?:\.\d+)?\s*$)")
TICKS = ("☐", "☒", "☑")
TICK_SIGNS = {
    **dict.fromkeys("\uf0fe\uf0fd\uf078\uf052\uf053\uf054☑☒", "☒"),
    **dict.fromkeys("\uf0a8\uf06f\uf070\uf071\uf072\uf0a3☐□❑❒", "☐"),
    "\uf0fc": "✓",
}
"""Wingdings has its boxes among the private characters."""
_NUMBER = re.compile(
    r"(?:(?:(?i:article|chapter|section|clause|part|schedule|artikel|artículo)\s+|§\s*)"
    r"(?:\d{1,3}(?:\.\d{1,3})*|[IVXL]{1,6})[.:]?(?=\s*$|\s+(?:[-–—]\s*)?[^\sa-z\d])"
    r"|(?:\d{1,3}(?:\.\d{1,2})+\.?|\d{1,3}[.)]|[A-Za-z][.)]|(?:[ivx]{2,5}|[IVX]{2,5})[.)])(?=\s|$)"
    r"|\((?:\d{1,2}|([A-Za-z])\1?|[ivx]{2,6}|[IVX]{2,6})\)(?=\s|$|[^\W\d])"
    r"|第[\d一二三四五六七八九十百]{1,5}[条條章])"
)
_ROMAN = {
    "M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40,
    "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1,
}  # fmt: skip


class Rank(IntEnum):
    """Kinds of marker, in the order in which they usually nest."""

    NAMED = 0
    DECIMAL = 1
    LETTER = 2
    ROMAN = 3
    BRACKETED = 4
    BULLET = 5


@dataclass(frozen=True)
class Marker:
    text: str
    rank: Rank
    style: str
    """The same for all items of one list, such as `(a)` or `1.1`."""
    value: int = 0
    path: tuple[str, ...] = ()
    """The parts of a decimal number."""


def marker_in(text: str) -> str:
    """The marker at the start of text whose format does not say."""
    if BULLET.match(text) or text.startswith(TICKS):
        return text[0]
    return found[0] if (found := _NUMBER.match(text)) else ""


def readings(marker: str) -> list[Marker]:
    """What a marker may be, likeliest first: `(i)` is a Roman one, or the letter after `(h)`."""
    if not (parts := list(re.finditer(r"\d{1,9}|[^\W\d]+", marker))):
        return [Marker(marker, Rank.BULLET, TICKS[0] if marker in TICKS else marker)]
    last, path = parts[-1][0], tuple(str(int(part[0])) for part in parts if part[0].isdecimal())
    before, after = marker[: parts[-1].start()], marker[parts[-1].end() :]
    if marker[0] == "§" or (marker[0].isalpha() and len(parts) > 1 and len(path) < 2) or marker[0] == "第":
        return [Marker(marker, Rank.NAMED, marker[:1].lower(), int(path[-1]) if path else 0, path)]
    if last.isdecimal() and ")" in after:
        return [Marker(marker, Rank.BRACKETED, f"{before}1{after}", int(last))]
    if last.isdecimal():
        return [Marker(marker, Rank.DECIMAL, ".".join("1" * len(path)), int(last), path)]
    letter, one = "AI" if last.isupper() else "ai"
    rank = Rank.BRACKETED if last.isupper() else Rank.LETTER
    found = [Marker(marker, rank, f"{before}{letter}{after}", ord(last[0].lower()) - 96 + 26 * len(last[1:]))]
    if value := _SMALL_ROMANS.get(last.upper()):
        rank = Rank.NAMED if marker == f"{last.upper()}." else Rank.ROMAN
        found.insert(0, Marker(marker, rank, f"{before}{one}{after}", value))
    return found


def roman(number: int) -> str:
    numeral = ""
    for letters, value in _ROMAN.items():
        times, number = divmod(number, value)
        numeral += letters * times
    return numeral


def spelled(number: int, style: str) -> str:
    """The number in the style of `1`, `01`, `a`, `A`, `i` or `I`. After z comes aa, and then bb."""
    if style.lower() not in ("a", "i") or not 0 < number < 4000:
        return f"{number:02}" if style == "01" else str(number)
    text = roman(number) if style.lower() == "i" else chr(65 + (number - 1) % 26) * ((number + 25) // 26)
    return text.lower() if style.islower() else text


_SMALL_ROMANS = {roman(number): number for number in range(1, 40)}
