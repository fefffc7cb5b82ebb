"""Finds the rows that head a table. Where it is unsure, it finds none."""

import re
from collections import Counter

from verdict_court.evidence.blocks import Row
from verdict_court.evidence.tables.cells import (
    DATE,
    NO_VALUE,
    YEAR,
    is_amount,
    is_figure,
    is_period,
    is_scale,
    is_unit,
    scale_phrase,
)

MAX_LABEL_CHARS = 120
ROWS_SAMPLED = 30
_TIME_UNIT = re.compile(r"(?:day|week|month|quarter|year|period|cohort)s?", re.IGNORECASE)
_STARTS_WITH_AMOUNT = re.compile(r"[$€£¥₹][1-9]|\d+[.,]\d+\s?%|\d+,\d{3}")
_NO_WORD = re.compile(r"\d{4}|\d:\d\d|^(?:true|false|yes|no)$", re.IGNORECASE)
_NAMES_ROWS = re.compile(
    r"(?:line )?items?|description|particulars|category|account|metric|measure|term|field", re.IGNORECASE
)
_NAMES_VALUES = re.compile(r"values?|description|details?|meaning|definition", re.IGNORECASE)
_REFERENCE = re.compile(r"(?<![\d$’'])(?!(?:19|20)\d\d\b|000)\d{3,}|@\w")


def header_rows(table: list[Row]) -> range:
    """Empty if the table has no header. Rows above the header are titles and notes."""
    sample = table[:ROWS_SAMPLED]
    widths = Counter(len(row.cells) for row in sample if len(row.cells) > 1)
    width = max(widths, key=lambda width: (widths[width] * width, width), default=0)
    if not width:
        return range(_heads_one_column(table))
    for number, row in enumerate(sample[:-1]):
        if _spans_table(row, sample[number + 1 :], width):
            is_likely = could_be_header(row) and (row.is_header or not _is_doubtful(sample[number:]))
            if not is_likely and not _heads_pairs(row, sample[number + 1]):
                break
            start, stop = number, number + 1
            while stop < len(sample) - 1 and _extends_header(sample[number:stop], sample[stop:]):
                stop += 1
            if better := _fuller_header(sample, range(start, stop)):
                below = header_rows(table[better : better + ROWS_SAMPLED])
                return range(better + below.start, better + below.stop) if below else below
            while start and _stands_over(sample[start - 1], row):
                start -= 1
            return range(start, stop)
    return range(0)


def _heads_pairs(row: Row, below: Row) -> bool:
    """Only its words tell "Item | 2025" from a label beside its value, such as "Founded | 2025"."""
    name, *values = row.cells.values()
    if len(values) != 1 or not (_NAMES_ROWS.fullmatch(name) or is_unit(name)):
        return False
    is_dated = is_period(values[0]) and (
        len(below.cells) == 1 or is_figure(below.cells.get(max(row.cells), ""))
    )
    return is_dated or bool(_NAMES_VALUES.fullmatch(values[0]))


def _fuller_header(rows: list[Row], header: range) -> int:
    """Where the true header starts, if what looked like one is a note, or a pivot table's filter. Else 0."""
    named = set().union(*(rows[number].cells for number in header))
    if not (amounts := set(amount_columns(rows[header.stop :]))) or rows[header.start].is_header:
        return 0
    for number in range(header.stop, min(header.stop + 6, len(rows) - 1)):
        row = rows[number]
        if any(map(is_amount, row.cells.values())):
            break
        is_fuller = amounts <= row.cells.keys() and (row.cells.keys() > named or not amounts <= named)
        if is_fuller and heads_figures(row, rows[number + 1]):
            return number
    return 0


def could_be_header(row: Row) -> bool:
    if row.is_header is not None:
        return row.is_header
    cells = list(row.cells.values())
    if any(len(cell) > MAX_LABEL_CHARS or _STARTS_WITH_AMOUNT.match(cell) for cell in cells):
        return False
    years = [cell for cell in cells if YEAR.fullmatch(cell)]
    if len(years) < 2 and cells[0].endswith(":") and not cells[-1].endswith(":"):
        return False
    amounts = [cell for cell in cells if is_amount(cell)]
    if not amounts:
        # Years head columns when there are several; one alone is more likely a value.
        return len(years) != 1 or min(row.cells) > 0 or (len(cells) > 2 and not is_figure(cells[0]))
    is_timeline = len(amounts) > 2 and bool(_TIME_UNIT.fullmatch(cells[0]) or min(row.cells) > 0)
    return is_timeline and amounts in ([str(n + first) for n in range(len(amounts))] for first in (0, 1))


def heads_figures(row: Row, below: Row) -> bool:
    over_figures = [row.cells.get(column, "") for column, cell in below.cells.items() if is_figure(cell)]
    named = [cell for cell in over_figures if not NO_VALUE.fullmatch(cell)]
    return 2 * len(named) > len(over_figures) and could_be_header(row)


def amount_columns(rows: list[Row]) -> list[int]:
    """The columns in which most cells are amounts."""
    votes: Counter[int] = Counter()
    for row in rows[:ROWS_SAMPLED]:
        for column, cell in row.cells.items():
            votes[column] += 2 if is_amount(cell) else 0 if NO_VALUE.fullmatch(cell) else -1
    return sorted(column for column, vote in votes.items() if vote > 0)


def is_pairs(rows: list[Row]) -> bool:
    """Labels with their values beside them, as in "Tenant | Acme", "Rent | 4,200", once or twice in a row."""
    columns = sorted({column for row in rows for column in row.cells})
    if len(columns) not in (2, 4):
        return False
    names = [row.cells[at] for row in rows if len(row.cells) > 1 for at in columns[::2] if at in row.cells]
    if not names or any(is_figure(name) or DATE.fullmatch(name) for name in names):
        return False
    if all(name.endswith(":") for name in names):
        return True
    return len(set(names)) == len(names) and any(_is_mixed(rows[1:], column) for column in columns[1::2])


def _is_mixed(rows: list[Row], column: int) -> bool:
    values = [cell for row in rows if not NO_VALUE.fullmatch(cell := row.cells.get(column, ""))]
    figures = sum(map(is_figure, values))
    return figures > 0 and 3 * (len(values) - figures) > len(values)


def _is_doubtful(rows: list[Row]) -> bool:
    """Whether the first row may as well be one of the rest."""
    first, rest = rows[0], rows[1:]
    if min(first.cells) > min(min(row.cells) for row in rest):
        return False
    if sum(map(is_period, first.cells.values())) > 1 or any(map(is_unit, first.cells.values())):
        return False
    if is_pairs(rows):
        return True
    if first.cells.keys() & amount_columns(rest):
        return False
    columns = {column: [row.cells[column] for row in rest if column in row.cells] for column in first.cells}
    if any(_REFERENCE.search(cell) or DATE.fullmatch(cell) for cell in first.cells.values()):
        return True
    if len(first.cells) > 2 or len(rows) >= ROWS_SAMPLED:
        return False
    # Two columns of words are a list of records only if one of them holds things of one kind.
    return not any(
        _is_of_one_kind(cells) or _differs(first.cells[at], cells) for at, cells in columns.items()
    )


def _differs(heading: str, cells: list[str]) -> bool:
    """A word over dates, times or ticks."""
    return bool(cells) and not _NO_WORD.search(heading) and all(map(_NO_WORD.search, cells))


def _is_of_one_kind(cells: list[str]) -> bool:
    shapes = {re.sub(r"\d+", "9", re.sub(r"[^\W\d]+", "a", cell)) for cell in cells}
    has_one_shape = len(shapes) == 1 and bool(shapes.pop().strip("a ."))
    return len(cells) > 1 and (has_one_shape or 3 * len(set(cells)) <= 2 * len(cells))


def _heads_one_column(table: list[Row]) -> bool:
    first, *rest = (cell for row in table[:ROWS_SAMPLED] for cell in row.cells.values())
    is_column = len({min(row.cells) for row in table[:ROWS_SAMPLED]}) == 1
    is_list = len(table) > ROWS_SAMPLED and (_is_of_one_kind(rest) and first not in rest)
    has_figures = len(rest) > 1 and all(is_figure(cell) or NO_VALUE.fullmatch(cell) for cell in rest)
    is_name = len(first) <= 40 and not any(map(str.isdigit, first))
    return is_column and is_name and (has_figures or is_list)


def _spans_table(row: Row, below: list[Row], width: int) -> bool:
    count = len(row.cells)
    if count < 2:
        pair = next((other for other in below if len(other.cells) > 1), row)
        return width == 2 and row.cells.keys() == {max(pair.cells)} and len(pair.cells) == 2
    if count >= width:
        return True
    # A header may leave a corner or a column unnamed, but then the next row is no better a header.
    is_wide = 2 * count >= width or (row.is_header is not False and bool(row.spans) and min(row.cells) > 0)
    return is_wide and not (len(below[0].cells) > count and _names_only(below[0]))


def _names_only(row: Row) -> bool:
    return could_be_header(row) and not any(DATE.fullmatch(cell) for cell in row.cells.values())


def _repeats_itself(row: Row) -> bool:
    return len(set(row.cells.values())) < len(row.cells)


def _extends_header(header: list[Row], rest: list[Row]) -> bool:
    """A further row of names under merged cells, or a row of units."""
    row, last, stub = rest[0], header[-1], min(min(other.cells) for other in rest)
    if row.is_header:
        return len(row.cells) > 1 or stub not in row.cells
    cells = list(row.cells.values())
    if all(map(is_unit, cells)):
        return stub not in row.cells or len(cells) > 1 or is_scale(cells[0])
    if row.is_header is False or not could_be_header(row):
        return False
    over_amounts = [row.cells[column] for column in amount_columns(rest[1:]) if column in row.cells]
    named = [cell for cell in over_amounts if is_unit(cell) or not NO_VALUE.fullmatch(cell)]
    is_merged = (
        bool(last.spans) or _repeats_itself(last) or bool(row.cells.keys() - last.cells.keys() - {stub})
    )
    if not named:
        # With no figures to go by, only a corner that is merged downwards shows that the header goes on.
        return bool(last.spans) and row.cells.get(stub) == last.cells.get(stub)
    if stub not in row.cells or row.cells[stub] == last.cells.get(stub) or is_scale(row.cells[stub]):
        return True
    return all(map(is_unit, named)) or (len(named) > 1 and (is_merged or all(map(is_period, named))))


def _stands_over(row: Row, header: Row) -> bool:
    """Such as "2025" and "2026", each over its own quarters. A title, or "Owner | Finance", does not."""
    first, cells = min(header.cells), list(row.cells.values())
    if max(row.cells) == 0 or any(map(is_amount, cells)) or max(map(len, cells)) > MAX_LABEL_CHARS:
        return False
    if row.is_header or scale_phrase(cells[0]) or min(row.cells) > first or min(row.cells) == first > 0:
        return len(cells) > 1 or first not in row.cells or min(row.cells) > 0
    is_spread = max(row.cells) >= len(cells) + first or _repeats_itself(header) or bool(row.spans)
    return len(cells) > 1 and is_spread and _names_only(row)
