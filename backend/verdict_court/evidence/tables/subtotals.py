"""Finds the rows that sum up others under a name of their own, such as "Gross profit" or a pivot table's "East"."""

import re
from collections.abc import Iterator
from itertools import product
from operator import mul

from verdict_court.evidence.blocks import Row
from verdict_court.evidence.tables.numbers import rough_number

MOST_TERMS = 20
MOST_LEVELS = 3
MOST_GROUPED_ROWS = 5_000
_RESULT = re.compile(r"\b(?:profit|income|loss|margin|net|ebit\w*|result|earnings|surplus|balance)\b", re.I)

Values = list[float]


def results(rows: list[Row], amounts: list[int], totals: set[int]) -> Iterator[int]:
    """The rows, other than `totals`, that are the sum or the difference of their neighbours."""
    terms: list[tuple[int, Values]] = []
    for number, row in enumerate(rows):
        values = _values(row, amounts)
        if not any(values):
            continue
        is_named = number in totals or bool(_RESULT.search(next(iter(row.cells.values()))))
        # Short and round figures add up by chance.
        most = min(len(terms), MOST_TERMS) if is_named or _digits(values) > 5 else 0
        for count, signs in _sums(1 if number in totals else 2, most, is_named):
            if _follows(values, [term for _, term in terms[-count:]], signs):
                # What is left of a row after the others is the last of its parts.
                found = (number, values) if is_named or signs[-1] > 0 else terms[-count]
                yield from {found[0]} - totals
                terms[-count:] = [found]
                break
        else:
            terms.append((number, values))


def _sums(fewest: int, most: int, is_named: bool) -> Iterator[tuple[int, tuple[int, ...]]]:
    """How many terms, and their signs, since a statement may print its costs without one."""
    for count in range(fewest, most + 1):
        alike = [(1,) * (count - 1), (-1,) * (count - 1)]
        for signs in product((1, -1), repeat=count - 1) if is_named and count < 6 else alike:
            yield count, (1, *signs)


def _follows(values: Values, terms: list[Values], signs: tuple[int, ...]) -> bool:
    """Each line may be rounded by itself."""
    return all(
        abs(sum(map(mul, column, signs)) - value) < 0.005 + (abs(value) > 999)
        for value, *column in zip(values, *terms, strict=True)
        if value
    )


def groups(rows: list[Row], amounts: list[int]) -> list[dict[int, range]]:
    """For each level from the outermost, its groups' own rows and the rows of each. Together they must be all rows."""
    if not amounts or len(rows) > MOST_GROUPED_ROWS:
        return []
    values = [_values(row, amounts) for row in rows]
    for order, depth in product((1, -1), range(1, MOST_LEVELS + 1)):
        left = list(range(len(rows)))[::order]
        levels: list[dict[int, range]] = []
        # A figure stands once on each level, so the rows of a group add up to a multiple of its own.
        while len(levels) < depth and (level := _level(left, values, depth - len(levels))):
            levels.append(level)
            left = [number for number in left if number not in level]
        if len(levels) == depth and sum(_digits(values[number]) for number in levels[0]) > len(levels[0]):
            return levels
    return []


def _level(numbers: list[int], values: list[Values], times: int) -> dict[int, range]:
    found: dict[int, range] = {}
    split, remaining = 0, iter(numbers)
    for head in remaining:
        wanted, members = [times * value for value in values[head]], []
        for member in remaining:
            members.append(member)
            wanted = [so_far - value for so_far, value in zip(wanted, values[member], strict=True)]
            if max(map(abs, wanted)) < 0.015:
                break
        else:
            return {}
        found[head] = range(min(members), max(members) + 1)
        split += any(values[member] != values[head] for member in members)
    return found if split > 1 else {}


def _values(row: Row, amounts: list[int]) -> Values:
    """A rate does not add up."""
    cells = ((row.exact or {}).get(at, row.cells.get(at, "")) for at in amounts)
    return [0.0 if "%" in cell else rough_number(cell) for cell in cells]


def _digits(values: Values) -> int:
    return sum(len(f"{abs(value):.2f}".replace(".", "").strip("0")) for value in values)
