"""The calculator: arithmetic in steps, on figures that the passages give."""

import ast
import operator
import re
from calendar import monthrange
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from itertools import combinations

from verdict_court.guards.figures import Figure, figures_in, scales_of
from verdict_court.record.tables import UNIT_FACTORS

_OPERATIONS: dict[type[ast.operator], Callable[[Decimal, Decimal], Decimal]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_SIGNS = str.maketrans({"×": "*", "÷": "/", "−": "-", "^": "**"})
_ARITHMETIC = re.compile(r"[\d)%][a-z ]*[-+*/×÷−^]\W{0,4}\d", re.IGNORECASE)
_BEFORE_A_RESULT = re.compile(r"(?:[\d ()$€£¥₹%+*/×÷−-]|(?<=\d)[.,](?=\d)){3,300}(?=[=≈])")
_WITH_UNIT = re.compile(r"(?<![\w.])[\d.]+ ?(?:%|[a-z]+\b)", re.IGNORECASE)
_DAY = r"\d{4}-\d\d-\d\d"
_OF_DATES = re.compile(
    rf"({_DAY}) ?([-+]) ?(?:({_DAY})|(\d{{1,4}}) ?(day|week|month|year)?s?)", re.IGNORECASE
)
_MAX_LENGTH, _MAX_STEPS, _MAX_EXPONENT = 300, 8, 12
# With more figures than this, some pair would give almost any amount.
_MOST_OPERANDS = 12
_MONTHS = 12


class BadCalculation(ValueError):
    pass


@dataclass(frozen=True)
class Worked:
    expression: str
    result: Decimal | date
    figures: frozenset[Decimal]
    """What a text may then state: the result, in each scale that its operands were in."""
    periods: frozenset[Decimal]
    """Its conversions, such as the 12 of "over 12 months"."""

    @property
    def line(self) -> str:
        return f"{self.expression} = {self.result if isinstance(self.result, date) else spell(self.result)}"


def _terms(node: ast.expr) -> int:
    is_sum = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add)
    return _terms(node.left) + _terms(node.right) if isinstance(node, ast.BinOp) and is_sum else 1


def _evaluate(node: ast.expr, check: Callable[[Decimal, bool], None], scaling: bool = False) -> Decimal:
    match node:
        case ast.Constant(value=int() | float() as number) if not isinstance(number, bool):
            check(Decimal(str(number)), scaling)
            return Decimal(str(number))
        case ast.UnaryOp(op=ast.USub()):
            return -_evaluate(node.operand, check, scaling)
        case ast.BinOp(op=ast.Div(), right=ast.Constant(value=int() as count)) if count == _terms(node.left):
            return _evaluate(node.left, check) / count
        case ast.BinOp(op=ast.Pow(), right=ast.Constant(value=int() as periods)) if periods <= _MAX_EXPONENT:
            return _evaluate(node.left, check) ** periods
        case ast.BinOp() if type(node.op) in _OPERATIONS:
            scales = isinstance(node.op, ast.Mult | ast.Div)
            left, right = (_evaluate(side, check, scales) for side in (node.left, node.right))
            return _OPERATIONS[type(node.op)](left, right)
    raise BadCalculation("it may hold only plain numbers, + - * / and brackets")


def steps_of(calculation: str) -> list[str]:
    """The arithmetic in each step, without any name or result that the model put beside it."""
    parts = (re.split("[=:≈]", step) for step in re.split("[;\n]", calculation))
    return [found.strip() for step in parts if (found := next(filter(_ARITHMETIC.search, step), None))]


def written_out(text: str) -> str:
    """The calculation that prose spells out, as in "the rise is (120 - 100) / 100 = 0.2"."""
    steps = (found.strip().lstrip(".,) ") for found in _BEFORE_A_RESULT.findall(text))
    return "; ".join(dict.fromkeys(filter(_ARITHMETIC.search, steps)))


def _with_unit(written: re.Match[str]) -> str:
    """`15%` and `4.5 million` keep their digits, so that each operand can still be found in its passage."""
    for figure in figures_in(written[0]):
        digits, reading = max(figure.written), max(figure.readings, key=lambda reading: reading.value)
        if figure.text == written[0] and digits:
            return f"({digits}/100)" if reading.percent else f"{reading.value:f}"
    # Any other word only names what is counted, as in `4200 accounts`.
    return written[0].partition(" ")[0]


def _operands(sources: Sequence[str]) -> dict[Decimal, set[Decimal]]:
    """Each number that may be used, with the factors by which it falls short of its figure."""
    known: dict[Decimal, set[Decimal]] = {}
    lent = {Decimal(10) ** power for source in sources for power in scales_of(source)}
    for figure in (figure for source in sources for figure in figures_in(source)):
        for reading in figure.readings:
            value = abs(reading.value)
            # A rise of 15% is commonly written as a factor of 1.15.
            for number in (
                (value, value / 100, 1 + value / 100, 1 - value / 100) if reading.percent else (value,)
            ):
                known.setdefault(number, set())
            for digits in filter(None, figure.written):
                known.setdefault(digits, set()).update({value / digits, *lent} - {Decimal(1)})
    return known


def _scaled_money(sources: Sequence[str]) -> set[Decimal]:
    """The digits of each amount that is larger than they say."""
    return {
        digits
        for source in sources
        for figure in figures_in(source)
        for digits in figure.written
        if figure.currency and all(r.unscaled or abs(r.value) not in figure.written for r in figure.readings)
    }


def calculate(calculation: str, sources: Iterable[str]) -> list[Worked]:
    """Raises `BadCalculation` unless each operand is in the sources, is an earlier result or converts a unit."""
    texts = list(sources)
    known, steps = _operands(texts), steps_of(calculation)
    if not 0 < len(steps) <= _MAX_STEPS or max(map(len, steps)) > _MAX_LENGTH:
        raise BadCalculation(
            f"it must have 1 to {_MAX_STEPS} steps, each of at most {_MAX_LENGTH} characters"
        )
    worked, scaled_money = [], _scaled_money(texts)
    for step in steps:
        if of_dates := _OF_DATES.fullmatch(step):
            worked.append(_date_step(of_dates, known))
            known |= {number: set() for number in worked[-1].figures - known.keys()}
            continue
        result, used = _step(step, known, [done.expression.count("+") + 1 for done in worked])
        factors = {factor for number in used for factor in known.get(number, ())}
        # A sum of amounts that are in thousands is in thousands too.
        is_scaled = used <= scaled_money and not re.search("[*/]", step.translate(_SIGNS))
        figures = {result * factor for factor in factors} | (set() if is_scaled else {result})
        worked.append(Worked(step, result, frozenset(figures), frozenset(used & UNIT_FACTORS)))
        rounded = (Decimal(f"{abs(result):.{places}f}") for places in range(5))
        for number in (
            abs(result),
            *(near for near in rounded if abs(near - abs(result)) <= abs(result) / 100),
        ):
            known.setdefault(number, set()).update(factors)
    return worked


def _moved(day: date, count: int, unit: str) -> date:
    if unit in ("day", "week"):
        return day + timedelta(count * (7 if unit == "week" else 1))
    year, month = divmod(12 * day.year + day.month - 1 + count * (12 if unit == "year" else 1), 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def _date_step(step: re.Match[str], known: Collection[Decimal]) -> Worked:
    """A deadline, or the days between two dates. A month may be written in words, so only the day is looked for."""
    first, sign, second, count, unit = step.groups()
    for number in (int(first[-2:]), int(count or second[-2:])):
        if number not in known and number != 1:
            raise BadCalculation(f"{number} is not in the cited passages")
    try:
        start = date.fromisoformat(first)
        if second:
            days = Decimal((start - date.fromisoformat(second)).days)
            return Worked(f"{first} - {second}", days, frozenset({days}), frozenset())
        end = _moved(start, int(sign + count), (unit or "day").lower())
    except (ValueError, OverflowError) as error:
        raise BadCalculation("it cannot be evaluated") from error
    return Worked(step[0], end, frozenset(map(Decimal, (end.year, end.month, end.day))), frozenset())


def _step(
    step: str, known: dict[Decimal, set[Decimal]], counts: Collection[int]
) -> tuple[Decimal, set[Decimal]]:
    """`counts` are the numbers of terms in earlier sums, by which a mean is divided."""
    used: set[Decimal] = set()

    def check(number: Decimal, scaling: bool) -> None:
        if number not in known and number != 1 and not (scaling and number in {*UNIT_FACTORS, *counts}):
            raise BadCalculation(f"{number} is not in the cited passages")
        used.add(number)

    plain = _WITH_UNIT.sub(_with_unit, re.sub(r"[$€£¥₹]|(?<=\d),(?=\d{3})", "", step)).translate(_SIGNS)
    try:
        result = _evaluate(ast.parse(plain.strip(), mode="eval").body, check)
    except BadCalculation:
        raise
    except (SyntaxError, ValueError, ArithmeticError) as error:
        raise BadCalculation("it cannot be evaluated") from error
    if used.isdisjoint(known):
        raise BadCalculation("it uses no figure from the cited passages")
    return result, used


def sum_behind(amount: Figure, figures: Iterable[Figure], results: Iterable[Decimal] = ()) -> str | None:
    """For money given without its working: the sum, difference, product or yearly total that is exactly it."""
    known = {r.value for figure in figures for r in figure.readings if not r.percent and not r.unscaled}
    operands = sorted((value for value in {*known, *results} if value > 0), reverse=True)
    if not amount.currency or len(operands) > _MOST_OPERANDS:
        return None
    wanted = {reading.value for reading in amount.readings}
    pairs = [(a, sign, b) for a, b in combinations(operands, 2) for sign in "+-*"]
    pairs += [(a, "*", Decimal(_MONTHS)) for a in operands]
    exact = (
        f"{a:f}{sign}{b:f}" for a, sign, b in pairs if {"+": a + b, "-": a - b, "*": a * b}[sign] in wanted
    )
    return next(exact, None)


def spell(result: Decimal) -> str:
    return f"{result:,.4f}".rstrip("0").rstrip(".")
