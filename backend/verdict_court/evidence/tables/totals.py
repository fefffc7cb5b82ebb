"""Finds the rows that sum up others. "Total Wine" may be a customer, so a word alone seldom decides."""

import re
from itertools import accumulate

from verdict_court.evidence.blocks import Row
from verdict_court.evidence.tables.cells import is_figure
from verdict_court.evidence.tables.headers import ROWS_SAMPLED
from verdict_court.evidence.tables.numbers import rough_number

_WORD = (
    r"(?:(?:grand|sub|sous)[ -]?)?tota(?:l[se]?|al)|(?:zwischen|gesamt)?summe|(?:ins)?gesamt|summa|suma?|razem"
    r"|итого|всего|[合小総总]計|[合小总]计|합계|المجموع|الإجمالي"
)
_ONLY = re.compile(rf"\W*(?:{_WORD}|average|mean|median)\W*", re.IGNORECASE)
_AT_AN_END = re.compile(
    rf"\W*(?:{_WORD})\b|.{{0,60}}\b(?:sub)?totals?\W*$|(?:average|mean|median)\W*$", re.IGNORECASE
)
_HINTS = (
    "tota",
    "sum",
    "gesamt",
    "razem",
    "итого",
    "всего",
    "計",
    "计",
    "합계",
    "ال",
    "average",
    "mean",
    "median",
)
_RUNS_TRIED = 12
_LONGEST_UNNAMED = 20_000


class Totals:
    def __init__(self, rows: list[Row], amounts: list[int], sections: set[int], is_statement: bool) -> None:
        """`rows` hold values, and those at `sections` start a group. A statement's rows are its line items."""
        self.found: set[int] = set()
        self.doubted: list[Row] = []
        self._rows, self._amounts, self._is_statement = rows, amounts, is_statement
        self._starts = [0]
        self._sums: dict[int, list[float]] = {}
        self._skipped = [[0.0] * len(amounts)]
        if not amounts or len(rows) < 2:
            return
        columns = {column for row in rows[:ROWS_SAMPLED] for column in row.cells}
        self._worded = sorted(columns.difference(amounts))
        named = self._named()
        for number, row in enumerate(rows):
            if number in sections:
                self._start_run(number)
            if (number in named or not self._is_labelled(row) or number == len(rows) - 1) and self._is_total(
                number, named.get(number)
            ):
                self.found.add(number)
                self._start_run(number + 1, row)

    def _named(self) -> dict[int, int]:
        """The rows that have such a word, with its column."""
        named: dict[int, int] = {}
        for column in {*self._worded, self._amounts[0]}:
            cells = [row.cells.get(column, "") for row in self._rows]
            folded = "\n".join(cells).lower()
            if any(hint in folded for hint in _HINTS):
                words = {cell for cell in set(cells) if _AT_AN_END.match(cell)}
                for number, cell in enumerate(cells):
                    if cell in words and column < named.get(number, column + 1):
                        named[number] = column
        return named

    def _is_labelled(self, row: Row) -> bool:
        return not self._worded or not row.cells.keys().isdisjoint(self._worded)

    def _is_total(self, number: int, column: int | None) -> bool:
        row, is_last = self._rows[number], number == len(self._rows) - 1
        figures = [cell for at in self._amounts if is_figure(cell := row.cells.get(at, ""))]
        if not figures:
            return False
        if column is None:
            # Small numbers add up by chance.
            is_telling = sum(sum(map(str.isdigit, cell)) for cell in figures) > 2
            if not self._is_labelled(row):
                return is_telling and self._adds_up(number, self._runs(number, shortest=2), exactly=True)
            has_blanks = any(
                at not in row.cells and at in self._rows[number - 1].cells for at in self._worded
            )
            is_tried = (number > 1 and has_blanks) or 2 < number <= _LONGEST_UNNAMED
            if not (is_telling and is_tried and self._adds_up(number, [0], exactly=True)):
                return False
            # So do round ones.
            is_sure = has_blanks or sum(len(re.sub(r"\D", "", cell).strip("0")) for cell in figures) > 3
            self.doubted += [row] * (not is_sure)
            return is_sure
        is_only, is_first = bool(_ONLY.fullmatch(row.cells[column])), column == min(row.cells)
        others = [at for at in self._worded if at != column and (is_first or at > column)]
        has_blanks = any(at not in row.cells and at in self._rows[number - 1].cells for at in others)
        if is_first and (
            (self._is_statement and (number or is_only)) or (is_only and (is_last or not others))
        ):
            return True
        if has_blanks and (is_only or not any(at in row.cells for at in others)):
            return True
        if self._adds_up(number, self._runs(number, shortest=1 if is_first else 2), exactly=not is_first):
            return True
        if is_first:
            self.doubted.append(row)
        return False

    def _start_run(self, number: int, total: Row | None = None) -> None:
        self._starts.append(number)
        skipped = self._skipped[-1]
        if total:
            skipped = [so_far + _value(total, at) for so_far, at in zip(skipped, self._amounts, strict=True)]
        self._skipped.append(skipped)

    def _runs(self, number: int, shortest: int) -> list[int]:
        recent = range(max(1, len(self._starts) - _RUNS_TRIED), len(self._starts))
        return [run for run in (0, *recent) if number - self._starts[run] >= shortest]

    def _adds_up(self, number: int, runs: list[int], exactly: bool) -> bool:
        """In every column or, allowing for rounding and for rates, in half of them."""
        row = self._rows[number]
        columns = [
            (n, at) for n, at in enumerate(self._amounts) if _value(row, at) and "%" not in row.cells[at]
        ]

        def fits(run: int, n: int, at: int) -> bool:
            if at not in self._sums:
                self._sums[at] = list(accumulate((_value(row, at) for row in self._rows), initial=0.0))
            above = self._sums[at][number] - self._sums[at][self._starts[run]]
            above -= self._skipped[-1][n] - self._skipped[run][n]
            return abs(above - _value(row, at)) <= (0.005 if exactly else 0.002 * abs(above) + 0.005)

        if exactly:
            return bool(columns) and any(all(fits(run, *column) for column in columns) for run in runs)
        return any(2 * sum(fits(run, *column) for column in columns) >= max(1, len(columns)) for run in runs)


def _value(row: Row, column: int) -> float:
    return rough_number(row.cells.get(column, ""))
