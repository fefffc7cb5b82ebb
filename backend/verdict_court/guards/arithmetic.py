"""The calculator: four operations and brackets, on figures that the passages give."""

import ast
import operator
import re
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from itertools import combinations

from verdict_court.guards.figures import Figure, figures_in

_OPERATIONS: dict[type[ast.operator], Callable[[Decimal, Decimal], Decimal]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
# Quarters, days, months, hours, weeks, percent and thousands: they convert a unit and state no fact.
_CONVERSIONS = frozenset(map(Decimal, (4, 7, 12, 24, 52, 60, 100, 365, 1_000, 1_000_000)))
_MAX_LENGTH = 200
# With more figures than this, some pair would give almost any amount.
_MOST_OPERANDS, _MOST_STEPS = 12, 6


class BadCalculation(ValueError):
    pass


def _evaluate(node: ast.expr, check: Callable[[Decimal, bool], None], scaling: bool = False) -> Decimal:
    match node:
        case ast.Constant(value=int() | float() as number) if not isinstance(number, bool):
            check(Decimal(str(number)), scaling)
            return Decimal(str(number))
        case ast.UnaryOp(op=ast.USub()):
            return -_evaluate(node.operand, check, scaling)
        case ast.BinOp() if type(node.op) in _OPERATIONS:
            scales = isinstance(node.op, ast.Mult | ast.Div)
            left, right = (_evaluate(side, check, scales) for side in (node.left, node.right))
            return _OPERATIONS[type(node.op)](left, right)
    raise BadCalculation("it may hold only plain numbers, + - * / and brackets")


def calculate(expression: str, sources: Iterable[str]) -> Decimal:
    """Raises `BadCalculation` unless each operand is a figure of the sources or converts a unit."""
    readings = {r for source in sources for figure in figures_in(source) for r in figure.readings}
    known = {abs(r.value) for r in readings} | {abs(r.value) / 100 for r in readings if r.percent}
    # A rise of 15% is commonly written as a factor of 1.15.
    known |= {1 + sign * r.value / 100 for r in readings if r.percent for sign in (1, -1)}
    sourced: list[Decimal] = []

    def check(number: Decimal, scaling: bool) -> None:
        if number in known:
            sourced.append(number)
        elif number != 1 and not (scaling and number in _CONVERSIONS):
            raise BadCalculation(f"{number} is not in the cited passages")

    plain = re.sub(r"[$€£]|(?<=\d),(?=\d{3})", "", expression.partition("=")[0]).strip()
    plain = re.sub(r"(?<![\d.])([\d.]+) ?%", r"(\1/100)", plain.translate(str.maketrans("×÷−", "*/-")))
    if len(plain) > _MAX_LENGTH:
        raise BadCalculation(f"it is longer than {_MAX_LENGTH} characters")
    try:
        result = _evaluate(ast.parse(plain, mode="eval").body, check)
    except BadCalculation:
        raise
    except (SyntaxError, ValueError, ArithmeticError) as error:
        raise BadCalculation("it cannot be evaluated") from error
    if not sourced:
        raise BadCalculation("it uses no figure from the cited passages")
    return result


def worked_out(text: str, unsourced: Sequence[Figure]) -> list[Decimal]:
    """The amounts of `unsourced` that are exactly the sum, difference or product of two other figures in `text`.

    Those two are sourced, or were worked out earlier in it.
    """

    def values(figure: Figure) -> set[Decimal]:
        return {reading.value for reading in figure.readings if not reading.percent}

    known = {value for figure in figures_in(text) if figure not in unsourced for value in values(figure)}
    results: list[Decimal] = []
    for figure in unsourced[:_MOST_STEPS]:
        if figure.currency and len(known) <= _MOST_OPERANDS:
            possible = {result for a, b in combinations(known, 2) for result in (a + b, abs(a - b), a * b)}
            results += values(figure) & possible
            known.update(results)
    return results


def spell(result: Decimal) -> str:
    return f"{result:,.4f}".rstrip("0").rstrip(".")
