"""What stands where on a page, from a text layer or from OCR. The text is upright, and y runs down."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from verdict_court.evidence.blocks import Block, Row
from verdict_court.evidence.tables.cells import SIGNS, is_amount, is_figure
from verdict_court.record.exhibits import Box

TICKS = TICKED, UNTICKED = "☒", "☐"
ASCENT, DESCENT = 0.8, 0.2
MARKER = re.compile(
    r"[-•◦▪■●○‣·–—➢►✓†‡]|\*{1,3}|"
    r"\(?(?:\d{1,3}|[A-Za-z]|[ivx]{2,6}|[IVX]{2,6})[.)]|[A-Z]?\d{1,2}(?:\.\d{1,2}){1,5}\.?"
)
# OCR takes the next column's currency into this figure.
_NEXT_SIGN = re.compile(rf"(([{SIGNS}]) ?[\d(][\d.,)]*) \2")
RIGHT_TO_LEFT = re.compile("[\u05d0-\u05ea\u0621-\u064a\ufb1d-\ufdff\ufe70-\ufefc]")


Span = tuple[float, float]


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def area(self) -> float:
        return (self.right - self.left) * (self.bottom - self.top)


def around(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


class Rule(NamedTuple):
    """A drawn line, at y and along x, or the other way round."""

    at: float
    start: float
    end: float


@dataclass(slots=True)
class Run:
    """Words on one baseline with no wide gap between them: a line of prose, or a line of a cell."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    is_bold: bool = False
    order: int = 0
    """When it was drawn. A scan does not say."""
    parts: tuple["Run", ...] = ()
    """The cells that it may be, if they stand so close that they look like one."""

    @property
    def rect(self) -> Rect:
        return Rect(
            self.left, self.baseline - ASCENT * self.size, self.right, self.baseline + DESCENT * self.size
        )

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, self.baseline - 0.3 * self.size

    def overlap(self, left: float, right: float) -> float:
        return min(self.right, right) - max(self.left, left)

    def then(self, other: "Run", between: str = " ") -> "Run":
        longer = other if len(other.text) > len(self.text) else self
        left, right = min(self.left, other.left), max(self.right, other.right)
        text, is_bold = self.text + between + other.text, self.is_bold and other.is_bold
        return Run(text, left, right, longer.baseline, longer.size, is_bold, longer.order)


@dataclass
class Line:
    runs: list[Run]
    """From left to right."""
    hang: float | None = None
    """Where its words start, after a bullet, a number or a label."""

    @cached_property
    def whole(self) -> Run:
        runs = sorted(self.runs, key=lambda run: run.order) if self._is_right_to_left() else self.runs
        whole = runs[0]
        for run in runs[1:]:
            goes_on = whole.text.endswith((":", ",", ".", ";")) or (
                run.text[0].islower() and whole.text[-1] not in TICKS
            )
            goes_on = goes_on or whole.text.endswith("?")
            whole = whole.then(run, " " if goes_on or MARKER.fullmatch(whole.text) else "; ")
        return whole

    def _is_right_to_left(self) -> bool:
        return len(self.runs) > 1 and any(RIGHT_TO_LEFT.search(run.text) for run in self.runs)


@dataclass
class Table:
    rows: list[Row]
    columns: list[Span]
    rect: Rect
    is_sure: bool = True
    lines: list[Line] = field(default_factory=list)
    """What it was made from, if it has no drawn cells."""


@dataclass
class Page:
    number: int
    bounds: Rect
    shown: Callable[[Rect], Rect]
    """From here to fractions of the page as a viewer shows it."""
    runs: list[Run] = field(default_factory=list)
    across: list[Rule] = field(default_factory=list)
    down: list[Rule] = field(default_factory=list)
    shades: list[Rect] = field(default_factory=list)
    turned: list[tuple[str, Rect]] = field(default_factory=list)
    """Text at an angle to the rest."""
    comments: list[Block] = field(default_factory=list)
    is_ocr: bool = False
    notes: set[str] = field(default_factory=set)
    """The warnings that name this page."""

    @property
    def place(self) -> str:
        return f"page {self.number}{' (OCR)' * self.is_ocr}"

    def box(self, rect: Rect) -> Box:
        left, top, right, bottom = (round(min(max(side, 0), 1), 4) for side in self.shown(rect))
        return Box(page=self.number, left=left, top=top, right=right, bottom=bottom)

    def height_at(self, y: float) -> float:
        """0 at the top, and 1 at the foot."""
        return (y - self.bounds.top) / max(self.bounds.bottom - self.bounds.top, 1)


STRUCK = "Struck-out text is not evidence, and was left out"
CROSSED = "A line is drawn through text that was kept, so check that it is not struck out"
HIDDEN = "Text that cannot be seen on the page was left out"
OVERPRINTED = "Text is printed over other text, and the two were read apart, so check which holds"
UNNAMED = "A sign that its font does not name, such as a currency, was left out or reads \ufffd"
HANDWRITTEN = "What was written or circled by hand was not read"
PICTURED = "Large pictures were not read, only the text around them"
BY_OCR = "Read by OCR, which can misread a figure and miss a tick or handwriting, so check what matters"
BLANK = "Blank in the scan"
PARTLY_ILLEGIBLE = "Partly illegible, with [illegible] where words could not be read"
ILLEGIBLE = "Not read, as an illegible scan or a picture with no text that OCR can read"


def joined_rules(pieces: Iterable[Rule]) -> list[Rule]:
    """A border is often drawn cell by cell. The result is sorted."""
    levels: dict[float, list[Rule]] = defaultdict(list)
    level = None
    for piece in sorted(pieces):
        level = piece.at if level is None or piece.at - level > 1.2 else level
        levels[level].append(piece)
    rules: list[Rule] = []
    for at, on_level in levels.items():
        for _, start, end in sorted(on_level, key=lambda piece: piece.start):
            if rules and rules[-1].at == at and start <= rules[-1].end + 1.5:
                rules[-1] = rules[-1]._replace(end=max(end, rules[-1].end))
            else:
                rules.append(Rule(at, start, end))
    return rules


def lines_of(runs: Iterable[Run]) -> list[Line]:
    levels: list[list[Run]] = []
    for run in sorted(runs, key=lambda run: run.baseline):
        first = levels[-1][0] if levels else None
        if first and run.baseline - first.baseline <= 0.45 * min(run.size, first.size):
            levels[-1].append(run)
        else:
            levels.append([run])
    return [Line(_mended(sorted(level, key=lambda run: run.left))) for level in levels]


def _mended(runs: list[Run]) -> list[Run]:
    """Signs join their figures and boxes their words. Text that is drawn twice to look bold is read once."""
    mended = runs[:1]
    are_after = runs[-1].text in TICKS
    for run in runs[1:]:
        last = mended[-1]
        gap = (run.left - last.right) / run.size
        if run.text == last.text and run.left - last.left < 0.2 * run.size:
            mended[-1] = replace(last, is_bold=True)
        elif (stray := _NEXT_SIGN.fullmatch(last.text)) and is_figure(run.text):
            mended[-1:] = [replace(last, text=stray[1]), replace(run, text=stray[2] + run.text)]
        elif _is_sign_of(last.text, run.text, gap):
            mended[-1] = last.then(run, "")
        elif (
            gap < 2
            and (run.text if are_after else last.text) in TICKS
            and (last.text if are_after else run.text) not in TICKS
        ):
            mended[-1] = last.then(run)
        else:
            mended.append(run)
    return mended


def _is_sign_of(left: str, right: str, gap: float) -> bool:
    if left in SIGNS or left == "(":
        return (
            gap < 12
            and (is_figure(right) or right in "-–—")
            and (right[0] not in SIGNS or left == "(")
            and not right.endswith("%")
        )
    return right in (")", "%", ")%", "%)") and gap < 2 and left[-1] in "0123456789)—"


def has_amounts(runs: list[Run]) -> bool:
    return any(is_amount(run.text) for run in runs)


def drop_between(above: Line, line: Line) -> float:
    """In ems."""
    return (line.whole.baseline - above.whole.baseline) / max(above.whole.size, line.whole.size)


def line_up(one: Run, other: Run) -> bool:
    left, right = one.left - other.left, one.right - other.right
    return min(abs(left), abs(right), abs(left + right) / 2) < 0.7 * one.size


def has_rule_between(above: Line, line: Line, page: Page) -> bool:
    """Whether a rule runs between them, right across."""
    top, bottom = above.whole.baseline, line.whole.baseline - 0.5 * line.whole.size
    left, right = min(above.whole.left, line.whole.left), max(above.whole.right, line.whole.right)
    drawn = sum(max(min(r.end, right) - max(r.start, left), 0) for r in page.across if top < r.at < bottom)
    return drawn > 0.85 * (right - left)
