"""Gives each column of a table one type, or leaves it as text and says why."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from verdict_court.evidence.characters import clean, one_line
from verdict_court.evidence.masking import Scrub, mask_together
from verdict_court.evidence.tables.cells import CURRENCY, NO_VALUE, currency_in, split_scale
from verdict_court.evidence.tables.dates import Dates
from verdict_court.evidence.tables.numbers import Figures, Mixed, Unclear
from verdict_court.guards.instructions import addressing_court
from verdict_court.record.tables import Column, Value

WITHHELD = "[withheld]"
_BLANK = {"", "n/a", "N/A", "N/a", "#N/A", "n.a.", "N.A.", "NULL", "null", "-", "–", "—"}
_NO_FIGURE = re.compile(rf"{CURRENCY}? ?(?:{NO_VALUE.pattern})|{re.escape(WITHHELD)}", re.IGNORECASE)
_NARROW = str.maketrans("．，－＋％（）＄￥", ".,-+%()$¥")
_NAMES_A_DATE = re.compile(r"(?<![a-z])(?:date|datum|fecha|day|month)(?![a-z])|[_ ](?:at|on)$", re.IGNORECASE)
_PROBED = 50
Typed = tuple[Column, list[Value]]


@dataclass
class Conventions:
    """What the unambiguous columns have shown. Empty where they show nothing, or disagree."""

    decimal_mark: str = ""
    date_order: str = ""
    is_english: bool = False
    """Then a comma sets off thousands. A point may too, if the author is from elsewhere."""


def cleared(label: str, cells: Iterable[str], scrub: Scrub) -> dict[str, str]:
    """Each distinct cell on one line, masked and screened.

    That is done behind its heading, as in a passage, since "Password" gives a value away.
    """
    cells = list(cells)
    lines = [cell if cell.isprintable() and "  " not in cell else one_line(clean(cell)) for cell in cells]
    if not (whole := "\n".join(lines)).isascii():
        lines = clean(whole).split("\n")
    lead = f"{label[-40:]}: "
    labelled = [lead + line for line in lines]
    masked = mask_together(labelled, scrub)
    if (orders := addressing_court(masked)) or masked is not labelled:
        lines = [WITHHELD if line in orders else line.removeprefix(lead) for line in masked]
    return dict(zip(cells, lines, strict=True))


class Cells:
    """One column as it is written. Each distinct cell is looked at once."""

    def __init__(self, label: str, cells: list[str], scrub: Scrub) -> None:
        self.label, self._cells = label, cells
        self._counts = Counter(cells)
        self._texts = cleared(label, (cell for cell in self._counts if cell not in _BLANK), scrub)
        self._valued = [
            cell
            for cell, text in self._texts.items()
            if text[-1:].isdigit() or not _NO_FIGURE.fullmatch(text)
        ]
        texts = [self._texts[cell] for cell in self._valued]
        texts = texts if all(map(str.isascii, texts)) else [text.translate(_NARROW) for text in texts]
        self.dates = Dates(texts)
        may_be_figures = len(Figures(texts[:_PROBED]).strays) < len(texts[:_PROBED]) if texts else False
        self.figures = Figures(texts) if may_be_figures else None
        if self.figures and self.figures.are_identifiers():
            self.figures = None

    def rows_with(self, mark: str) -> list[int]:
        if mark not in "\n".join(self._texts.values()):
            return []
        return [number for number, cell in enumerate(self._cells) if mark in self._texts.get(cell, "")]

    def may_mean_as_above(self) -> bool:
        """Each name stands once, from the first row on, and empty cells follow."""
        empty = self._counts[""]
        is_once = len(self._texts) + empty == len(self._cells)
        return is_once and bool(self._cells[0]) and empty > 1 and 3 * empty >= len(self._cells)

    def is_prose(self) -> float:
        """The share of its rows that hold a sentence."""
        sentences = (cell for cell in self._texts if len(cell) > 30 and _is_sentence(cell))
        return sum(map(self._counts.__getitem__, sentences)) / len(self._cells)

    def typed(self, known: Conventions, is_of_one_kind: bool, is_statement: bool) -> Typed:
        """Raises `Unclear` for figures or dates that cannot all be read for certain.

        Its rows are not of one kind if they name their own units, as "Earnings per share" does. A heading's
        scale is not multiplied out there or in a statement, since it may not hold for every row.
        """
        values: list[int | float] | list[str]
        if self.figures and self._fit(self.figures.strays, "number"):
            unit = self.figures.unit("%" if "%" in self.label else currency_in(self.label))
            may_scale = (
                is_of_one_kind and not is_statement and unit != "%" and "except" not in self.label.lower()
            )
            power = split_scale(self.label)[1] if may_scale and not self.figures.has_own_scale() else 0
            unit = unit if is_of_one_kind or not self.figures.has_bare() else ""
            values, form = self.figures.values(known.decimal_mark, known.is_english, power)
            if not unit and form == ".0f" and _is_serial(self.label, values):
                raise Unclear(
                    "{} may be a date that lost its format. Save the dates as YYYY-MM-DD", str(values[0])
                )
            column = Column(name="", label=self.label, type="number", unit=unit, scale=10**power, form=form)
        elif self._valued and self._fit(self.dates.strays, "date"):
            values, form = self.dates.values(known.date_order)
            column = Column(name="", label=self.label, type="date", form=form)
        else:
            return self.as_text()
        return column, list(map(dict(zip(self._valued, values, strict=True)).get, self._cells))

    def as_text(self) -> Typed:
        return Column(name="", label=self.label, type="text"), list(map(self._texts.get, self._cells))

    def _fit(self, strays: list[str], kind: str) -> bool:
        if strays and len(strays) < len(self._valued):
            odd = set(strays)
            rows = Counter(
                self._texts[cell].translate(_NARROW) in odd for cell in self._cells if cell in self._texts
            )
            if rows[True] <= rows[False]:
                raise Mixed(f"{{}} is no {kind}, as most of its cells are", strays[0])
        return not strays


def _is_serial(label: str, values: list[int | float]) -> bool:
    """Spreadsheets count days from 1900. These are the years from 2000 to 2040, under a heading for dates."""
    is_dated = _NAMES_A_DATE.search(label) and not re.search(r"per|/", label, re.IGNORECASE)
    return bool(is_dated) and min(values) >= 36_526 and max(values) <= 51_500


def _is_sentence(cell: str) -> bool:
    return cell.count(" ") >= 6 or cell.endswith(("。", "！", "？"))
