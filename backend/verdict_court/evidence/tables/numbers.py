"""A column's figures as numbers. One way of writing them must fit all, or none is read."""

import re
from dataclasses import dataclass
from functools import lru_cache

from verdict_court.evidence.tables.cells import CURRENCY, POWERS, YEAR

SHAPE = str.maketrans("0123456789٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹०१२३४५६७८९０１２３４５６７８９", "9" * 50)
"""A column has many values but few shapes, so only the shapes are parsed."""

_FIGURE = re.compile(
    rf"(?P<before>[-+−–(]? ?(?P<currency>{CURRENCY})? ?[-+−(]? ?)"
    r"(?P<digits>9(?:[9.,'’ ]*9)?|[.,]9+)(?P<exponent>[eE][-+]?9{1,2})?"
    r"(?P<after>\)? ?(?P<scale>[kKMB]|bn|m[mn]?|MM|thousand|[mb]illion)?"
    rf" ?(?P<unit>%|{CURRENCY}|x|(?<= )[a-z]{{1,8}})? ?\)?-?)"
)
_WRITTEN_WITH = {
    mark: re.compile(
        rf"(?:9*|9{{1,3}}(?:[{other} '’]999)+|9{{1,2}}(?:{re.escape(other)}99)+{re.escape(other)}999)"
        rf"(?:{re.escape(mark)}9+)?"
    )
    for mark, other in (".,", ",.")
}
_PLAIN = {
    ".": str.maketrans("", "", ", '’"),
    ",": str.maketrans(",", ".", ". '’"),
}
_IDENTIFIER = re.compile(r"^(?:0\d[\d ]*|\+\d[\d ]{8,}|\d{16,})$", re.MULTILINE)
_NO_THOUSANDS = re.compile(r"(?<![\d.,])0([.,])\d")
_COMMA_GROUPS = re.compile(r"(?<!R)[$£¥₹]")


class Unclear(Exception):
    """Why a column stays text. `{}` stands for each of its examples."""

    def __init__(self, why: str, *examples: str) -> None:
        self.why, self.examples = why, examples


class Mixed(Unclear):
    """Each cell is clear, but they are not of one kind."""


@dataclass(frozen=True, slots=True)
class _Shape:
    start: int
    end: int
    sign: str
    power: int
    unit: str
    marks: frozenset[str]
    digits: str


@lru_cache(maxsize=4096)
def _parsed(shape: str) -> _Shape | None:
    found = _FIGURE.fullmatch(shape) if len(shape) < 40 else None
    if not found or shape.count("(") != shape.count(")"):
        return None
    unit, scale = found["currency"] or found["unit"] or "", found["scale"] or ""
    if scale in ("m", "mm") and not unit:
        unit, scale = scale, ""  # Metres, minutes or millions.
    if (found["currency"] and found["unit"] and found["unit"].islower()) or (scale and found["exponent"]):
        return None
    is_negative = any(mark in found["before"] for mark in "-−–(") or shape.endswith("-")
    marks = frozenset(mark for mark, form in _WRITTEN_WITH.items() if form.fullmatch(found["digits"]))
    if len(marks) == 2 and "," in found["digits"] and _COMMA_GROUPS.search(unit):
        marks = frozenset(".")
    end = found.end("exponent" if found["exponent"] else "digits")
    power = POWERS[scale.lower()] if scale else 0
    figure = _Shape(found.start("digits"), end, "-" * is_negative, power, unit, marks, found["digits"])
    return figure if marks else None


def is_plain_amount(cell: str) -> bool:
    """Quick, and never true of a year."""
    return _parsed(cell.translate(SHAPE)) is not None and not YEAR.fullmatch(cell)


def rough_number(cell: str) -> float:
    """Good enough to see whether a row adds up. Nought for what is no figure."""
    shape = _parsed(cell.translate(SHAPE))
    if not shape:
        return 0
    digits = shape.digits
    is_comma = shape.marks == {","} or (len(shape.marks) == 2 and "." in digits)
    return float(shape.sign + cell[shape.start : shape.end].translate(_PLAIN["," if is_comma else "."]))


class Figures:
    """The distinct cells of one column, without those that hold no value."""

    def __init__(self, cells: list[str]) -> None:
        self._cells, self._text = cells, "\n".join(cells)
        self._shapes = self._text.translate(SHAPE).split("\n")
        parsed = {shape: _parsed(shape) for shape in set(self._shapes)}
        self._parsed = {shape: figure for shape, figure in parsed.items() if figure}
        self.strays = [cell for cell, shape in zip(cells, self._shapes, strict=True) if not parsed[shape]]
        self.marks = {".", ","}.intersection(*(figure.marks for figure in self._parsed.values()))
        """The decimal marks under which every figure can be read."""
        if len(self.marks) == 2 and (fraction := _NO_THOUSANDS.search(self._text)):
            self.marks = {fraction[1]}

    def are_identifiers(self) -> bool:
        return bool(_IDENTIFIER.search(self._text))

    def unit(self, of_heading: str) -> str:
        """A statement prints its currency on a few rows only. Other units must stand on all."""
        examples = {figure.unit: shape for shape, figure in sorted(self._parsed.items())}
        units = sorted(unit for unit in examples if unit)
        if len(units) == 1 and (
            len(examples) == 1 or units[0] == of_heading or re.fullmatch(CURRENCY, units[0])
        ):
            return units[0]
        if units:
            first, second = [*units, ""][:2]
            raise Mixed(
                "it mixes units, as in {} and {}", *map(self._example, (examples[first], examples[second]))
            )
        return of_heading

    def has_bare(self) -> bool:
        return not all(figure.unit for figure in self._parsed.values())

    def has_own_scale(self) -> bool:
        return any(figure.power for figure in self._parsed.values())

    def values(self, known_mark: str, is_english: bool, power: int) -> tuple[list[int | float], str]:
        """Each cell's number, times ten to the `power`, and the format that writes it as the column does."""
        mark = self._mark(known_mark, is_english)
        plain, parsed = _PLAIN[mark], self._parsed
        numbers: list[int | float] = []
        for cell, shape in zip(self._cells, self._shapes, strict=True):
            figure = parsed[shape]
            digits = figure.sign + cell[figure.start : figure.end].translate(plain)
            number = float(digits)
            if shift := power + figure.power:
                number = float(f"{number * 10**shift:.15g}")
            numbers.append(int(number) if number.is_integer() and abs(number) < 2**53 else number)
        decimals = min(len(figure.digits.partition(mark)[2]) for figure in parsed.values())
        is_grouped = any(
            figure.digits.partition(mark)[0].strip("9") or figure.power for figure in parsed.values()
        )
        return numbers, f"{',' * is_grouped}.{decimals}f"

    def _mark(self, known: str, is_english: bool) -> str:
        if not self.marks:
            first, second = (
                min(shape for shape, figure in self._parsed.items() if mark not in figure.marks)
                for mark in ",."
            )
            raise Unclear(
                "it mixes decimal marks, as in {} and {}", self._example(first), self._example(second)
            )
        if len(self.marks) == 1:
            return min(self.marks)
        marked = [shape for shape, figure in self._parsed.items() if {".", ","} & set(figure.digits)]
        if marked and not known and not (is_english and "." not in self._text):
            why = "the mark in {} may set off thousands or decimals. Save the figures without thousands marks"
            raise Unclear(why + ", or with two or four decimals", self._example(min(marked)))
        return known or "."

    def _example(self, shape: str) -> str:
        return self._cells[self._shapes.index(shape)]
