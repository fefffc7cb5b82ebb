"""A query from a form of two choices, for a model that cannot be trusted with SQL: a column, split by another."""

from verdict_court.evidence.sql.catalog import Named
from verdict_court.evidence.sql.database import Database
from verdict_court.record.tables import Column

_MOST_GROUPS = 12
_MOST_COLUMNS = 30


def categories(database: Database, named: Named) -> dict[str, list[str]]:
    """The columns that sort the rows into a few groups, with their values."""
    found = {}
    for column in named.table.columns[:_MOST_COLUMNS]:
        if column.type == "text":
            sql = f"SELECT DISTINCT {column.name} FROM {named.name} WHERE {column.name} NOT NULL"
            values = sorted(value for (value,) in database.rows([named], sql, _MOST_GROUPS + 1))
            if 1 < len(values) <= min(_MOST_GROUPS, named.table.row_count // 2):
                found[column.name] = values
    return found


def offered(named: Named, groups: dict[str, list[str]]) -> list[Column]:
    return [c for c in named.table.columns[:_MOST_COLUMNS] if c.type != "text" or c.name in groups]


def _alias(words: str) -> str:
    return '"' + words.replace('"', "") + '"'


def _measures(named: Named, column: Column, values: list[str], is_split: bool) -> list[str]:
    name, label = column.name, column.label or column.name
    if column.type == "number":
        share = f"round(100 * sum({name}) / (SELECT sum({name}) FROM {named.name}), 1)"
        sums = [f"sum({name})", *[f"{share} AS {_alias(f'percent of all {label}')}"] * is_split]
        return [*sums * (column.unit != "%"), f"round(avg({name}), 2)", f"median({name})"]
    return [
        f"{measure} AS {_alias(f'{kind} with {label} {value}')}"
        for value in values
        for test in ["sum({} = '{}')".format(name, value.replace("'", "''"))]
        for kind, measure in (("rows", test), ("percent", f"round(100 * {test} / count(*), 1)"))
    ]


def query_of(
    named: Named, groups: dict[str, list[str]], column: Column, by: Column | None
) -> tuple[str, str]:
    """In words and in SQL. Code chooses the measures, so that no share is taken of the wrong whole."""
    if column.type == "date":
        column, by = by or column, column
    by = None if by and (by.type == "number" or (by == column and by.type != "date")) else by
    key = by and (f"strftime('%Y', {by.name})" if by.type == "date" else by.name)
    results = [f"{key} AS {_alias(f'year of {by.label}')}" if by.type == "date" else by.name] if by else []
    results += ["count(*)", *_measures(named, column, groups.get(column.name, []), bool(by))]
    grouping = " GROUP BY 1 ORDER BY 1" if by else ""
    split = f", for each {'year of ' * (by.type == 'date')}{by.label or by.name}" if by else ""
    return f"{column.label or column.name}{split}", f"SELECT {', '.join(results)} FROM {named.name}{grouping}"
