"""A trial's tables under their names in SQL, and how a prompt lists them."""

from collections.abc import Iterable
from dataclasses import dataclass

from verdict_court.record.exhibits import Exhibit
from verdict_court.record.tables import Column, Table

ROW = "_row"
"""The column that holds a row's number in its document."""
READ_AT_A_GLANCE = 12
"""The most rows that a model takes in without a query."""
_PROFILE_CHARS = 260


class BadQuery(ValueError):
    """The message says why, so that a model can mend it."""


@dataclass(frozen=True)
class Named:
    name: str
    exhibit_id: str
    file: str
    table: Table

    def column(self, name: str) -> Column | None:
        return next((column for column in self.table.columns if column.name == name), None)


def named_tables(exhibits: Iterable[Exhibit]) -> dict[str, Named]:
    """Those of the files. The context is no table of record."""
    return {
        name: Named(name, exhibit.summary.id, exhibit.document.name, table)
        for exhibit in exhibits
        if exhibit.summary.origin == "file"
        for number, table in enumerate(exhibit.document.tables, 1)
        for name in [f"{exhibit.summary.id.lower()}_t{number}"]
    }


def _column_line(column: Column, with_profile: bool) -> str:
    unit = "percent, so 4.2 is 4.2%" if column.unit == "%" else column.unit
    heading = f"“{column.label}”" if column.label.casefold() != column.name.replace("_", " ") else ""
    profile = column.profile if with_profile and len(column.profile) <= _PROFILE_CHARS else ""
    return f"{column.name} ({', '.join(filter(None, [column.type, unit, heading, profile]))})"


def describe(named: Named) -> str:
    table = named.table
    facts = ", ".join(filter(None, [named.exhibit_id, table.place, f"{table.row_count:,} rows", table.note]))
    # A query cannot be written without the values that a column holds.
    columns = (
        _column_line(column, column.type != "number" and table.row_count > READ_AT_A_GLANCE)
        for column in table.columns
    )
    return f"{named.name} ({facts}): {'; '.join(columns)}"
