"""Gives each column of a table one type, or leaves it as text and says why."""

import re
from collections import Counter
from dataclasses import dataclass

from verdict_court.evidence.characters import clean, one_line
from verdict_court.evidence.masking import Scrub, mask_together
from verdict_court.evidence.tables.cells import CURRENCY, NO_VALUE, currency_in, split_scale
from verdict_court.evidence.tables.dates import Dates
from verdict_court.evidence.tables.numbers import Figures, Unclear
from verdict_court.record.tables import Column, Value

_BLANK = {"", "n/a", "N/A", "N/a", "#N/A", "n.a.", "N.A.", "NULL", "null", "-", "–", "—"}
_NO_FIGURE = re.compile(rf"{CURRENCY}? ?(?:{NO_VALUE.pattern})", re.IGNORECASE)
_PROBED = 50


@dataclass
class Conventions:
    """What the unambiguous columns have shown. Empty where they show nothing, or disagree."""

    decimal_mark: str = ""
    date_order: str = ""


class Cells:
    """One column as it is written, masked. Each distinct cell is looked at once."""

    def __init__(self, label: str, cells: list[str], scrub: Scrub) -> None:
        self.label, self._cells = label, cells
        self._counts = Counter(cells)
        written = [cell for cell in self._counts if cell not in _BLANK]
        self._texts = dict(zip(written, self._masked(written, scrub), strict=True))
        self._valued = [
            cell
            for cell, text in self._texts.items()
            if text[-1:].isdigit() or not _NO_FIGURE.fullmatch(text)
        ]
        texts = [self._texts[cell] for cell in self._valued]
        self.dates = Dates(texts)
        may_be_figures = len(Figures(texts[:_PROBED]).strays) < len(texts[:_PROBED]) if texts else False
        self.figures = Figures(texts) if may_be_figures else None
        if self.figures and self.figures.are_identifiers():
            self.figures = None

    def _masked(self, cells: list[str], scrub: Scrub) -> list[str]:
        """Each is masked behind its heading, as in a passage, since "Password" gives a value away."""
        lines = [cell if cell.isprintable() and "  " not in cell else one_line(cell) for cell in cells]
        lines = clean("\n".join(lines)).split("\n") if lines else []
        lead = f"{self.label[-40:]}: "
        labelled = [lead + line for line in lines]
        masked = mask_together(labelled, scrub)
        self.is_masked = masked is not labelled
        return [line.removeprefix(lead) for line in masked] if self.is_masked else lines

    def is_prose(self) -> float:
        """The share of its rows that hold a sentence."""
        counts = self._counts
        return sum(counts[cell] for cell in self._texts if len(cell) > 30 and _is_sentence(cell)) / len(
            self._cells
        )

    def typed(self, known: Conventions, may_scale: bool) -> tuple[Column, list[Value]]:
        """Raises `Unclear` for figures or dates that cannot all be read for certain."""
        values: list[int | float] | list[str]
        if self.figures and self._fit(self.figures.strays, "number"):
            unit = self.figures.unit("%" if "%" in self.label else currency_in(self.label))
            power = (
                split_scale(self.label)[1]
                if may_scale and unit != "%" and not self.figures.has_own_scale()
                else 0
            )
            values, form = self.figures.values(known.decimal_mark, power)
            column = Column(name="", label=self.label, type="number", unit=unit, scale=10**power, form=form)
        elif self._valued and self._fit(self.dates.strays, "date"):
            values, form = self.dates.values(known.date_order)
            column = Column(name="", label=self.label, type="date", form=form)
        else:
            return self.as_text()
        return column, list(map(dict(zip(self._valued, values, strict=True)).get, self._cells))

    def as_text(self) -> tuple[Column, list[Value]]:
        return Column(name="", label=self.label, type="text"), list(map(self._texts.get, self._cells))

    def _fit(self, strays: list[str], kind: str) -> bool:
        if strays and len(strays) < len(self._valued):
            odd = set(strays)
            rows = Counter(self._texts[cell] in odd for cell in self._cells if cell in self._texts)
            if rows[True] <= rows[False]:
                raise Unclear(f"{{}} is no {kind}, as most of its cells are", strays[0])
        return not strays


def _is_sentence(cell: str) -> bool:
    return cell.count(" ") >= 6 or cell.endswith(("。", "！", "？"))
