"""A document's table as data, and a question put to it."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Literal

from verdict_court.record.base import Frozen

Value = int | float | str | None

UNIT_FACTORS = frozenset({3, 4, 7, 12, 24, 30, 52, 60, 100, 360, 365, 10**3, 10**6, 10**9})
"""Between periods, to percent and between scales. To multiply or divide by one states no fact."""


class Column(Frozen):
    name: str
    """In SQL, where it needs no quotes."""
    label: str
    """As the document heads it."""
    type: Literal["number", "date", "text"]
    unit: str = ""
    """A currency sign, or `%`. A percentage is held in points, so 4.2% is 4.2."""
    profile: str = ""
    """What code found over all rows, such as the range, or each value with its count."""
    scale: int = 1
    """What its heading says to multiply by, as "($000)" does. The values have been multiplied already."""
    form: str = ""
    """A format that writes a value as the document does, such as `,.2f`."""


class Table(Frozen):
    place: str
    """Such as `sheet Accounts` or `page 3`."""
    columns: list[Column]
    row_count: int
    hidden_rows: int = 0
    """Hidden or filtered out, and not among `row_count`. Neither is a total row."""
    note: str = ""
    """What holds for all of its figures and is not in their values, such as `In thousands`."""
    large: bool = False
    """Its profile stands among the document's passages, in place of its rows."""
    data: str
    """A JSON array of rows, kept as text because that takes a tenth of the memory.

    A row is its number in the document and then a value for each column: a number, an ISO date, text or null.
    """
    written: str = "[]"
    """The grid that a citation shows, as JSON: the headings, then each row's place and cells, totals included.

    Empty if `data` serves, as in a large table, or if its page has a picture. It enters no prompt.
    """


class Query(Frozen):
    """A question that code ran over whole tables. In its result, ‹ and › enclose what a model typed."""

    asks: str
    """In words, as the role that asked put it."""
    sql: str
    exhibits: list[str]
    """Ids of those whose tables it read."""
    rows_counted: int
    """The rows that met its conditions."""
    rows_total: int
    hidden_rows: int = 0


def row_text(table: Table, row: Sequence[Value]) -> str:
    """One row of `data` as a passage has it: "Account: C0412; Fee: $80"."""
    cells = (
        (column.label, cell_text(column, value)) for column, value in zip(table.columns, row[1:], strict=True)
    )
    return "; ".join(
        filter(None, [table.note, *(f"{label}: {text}" if label else text for label, text in cells if text)])
    )


def row_locator(table: Table, row: Sequence[Value]) -> str:
    return f"{table.place}, row {row[0]}"


def cell_text(column: Column, value: Value) -> str:
    """In the scale of the column's heading, and never rounded."""
    if value is None:
        return ""
    if isinstance(value, str):
        return (
            format(date.fromisoformat(value), column.form) if column.type == "date" and column.form else value
        )
    number = Decimal(f"{abs(value) / column.scale:.15g}")
    digits = format(number, column.form or "f")
    if Decimal(digits.replace(",", "")) != number:
        digits = format(number, ",f" if "," in column.form else "f")
    sign, unit = "-" * (value < 0), column.unit
    if unit in ("", "%", "x"):
        return f"{sign}{digits}{unit}"
    return f"{sign}{digits} {unit}" if unit[0].isalpha() and unit[-1] != "$" else f"{sign}{unit}{digits}"
