"""A document's table as data, and a question put to it."""

from typing import Literal

from verdict_court.record.base import Frozen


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


class Query(Frozen):
    asks: str
    """In words."""
    sql: str
