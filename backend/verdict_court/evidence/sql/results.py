"""Runs a query, and writes its result as a document of one passage."""

import re
from collections.abc import Iterator, Mapping
from math import isfinite

from sqlglot import exp

from verdict_court.evidence.sql.catalog import ROW, BadQuery, Named
from verdict_court.evidence.sql.database import Database
from verdict_court.evidence.sql.rules import Checked, check, source_of, with_real_division
from verdict_court.record.exhibits import Document, Excerpt
from verdict_court.record.tables import Column, Query, cell_text

MOST_ROWS = 25
_MOST_CHARS = 3_000
_MOST_VALUES_LISTED = 20
_MEASURES: Mapping[type, str] = {
    exp.Sum: "Sum of",
    exp.Avg: "Mean",
    exp.Median: "Median",
    exp.Min: "Lowest",
    exp.Max: "Highest",
}


def _typed(text: str) -> str:
    """What a model typed is marked, so that no reader and no guard takes it for the table's."""
    return f"‹{' '.join(re.sub('[‹›]', '', text).split())[:80]}›"


def _columns(checked: Checked, tables: Mapping[str, Named]) -> Iterator[Column]:
    """How each result is headed and written. It keeps its unit if it is a column, or a measure of one."""
    scope = checked.scopes[-1]
    for item, heading in zip(checked.tree.selects, checked.headings, strict=True):
        value = item.unalias()
        value = value.this if isinstance(value, exp.Round) else value
        measure = _MEASURES.get(type(value), "")
        # The branches of a UNION may hold different things under one heading.
        source = (
            None if scope.set_operation_scopes else source_of(value.this if measure else value, scope, tables)
        )
        column = source[1] if source else Column(name="", label="", type="number")
        if heading and heading != column.name:
            label = _typed(heading.replace("_", " "))
        elif source:
            label = f"{measure} {column.label or column.name}".strip()
            label += " (in full)" * (column.scale > 1)
        elif isinstance(value, exp.Count) and not value.find(exp.Column):
            label = "Rows"
        else:
            label = "Row" if value.name == ROW else _typed(re.sub(r'"\w+"\.|"', "", value.sql("sqlite")))
        is_plain = column.type == "number" and (bool(measure) or not source or column.scale > 1)
        form = {"form": ",f", "scale": 1} if is_plain else {}
        yield column.model_copy(update={"label": label, **form})


def _cell(column: Column, value: object, checked: Checked) -> str:
    if isinstance(value, float) and isfinite(value):
        # Twelve digits hide the last bits, in which two releases of SQLite may differ.
        value = float(f"{value:.12g}")
        value = round(value, 4) if abs(value) >= 1 else float(f"{value:.4g}")
    elif not isinstance(value, int | str):
        return "empty"
    if isinstance(value, str) and value in checked.typed_labels:
        return _typed(value)
    if isinstance(value, float) and value % 1 and column.unit not in ("", "%", "x"):
        column = column.model_copy(update={"form": ",.2f"})
    is_text = isinstance(value, str) and column.type != "date"
    return " ".join(str(value).split())[:500] if is_text else cell_text(column, value)


def _check_lookups(database: Database, checked: Checked) -> None:
    """A category that is spelt another way matches no row, and would give a count of 0."""
    for named, column, text in checked.looked_up:
        source = f'SELECT DISTINCT "{column.name}" FROM {named.name} WHERE "{column.name}"'
        if not database.rows(checked.tables, f"{source} = ?", 1, [text]):
            values = database.rows(checked.tables, f"{source} NOT NULL", _MOST_VALUES_LISTED + 1)
            if len(values) <= _MOST_VALUES_LISTED:
                listed = ", ".join(f"'{value[:40]}'" for (value,) in values)
                raise BadQuery(f"no row has '{text}' in {column.name}, whose values are {listed}")


def _counted(
    database: Database, checked: Checked, tables: Mapping[str, Named]
) -> list[tuple[int, int, Named]]:
    """For each SELECT on a table: how many of its rows meet the conditions, and how many a join makes of them."""
    counts = []
    for scope in checked.scopes:
        source = scope.expression.args.get("from_")
        table = source and scope.sources.get(source.alias_or_name)
        # A subquery that depends on the row around it cannot be run alone.
        if not source or not isinstance(table, exp.Table) or scope.is_correlated_subquery:
            continue
        named, clauses = tables[table.name], scope.expression.copy().args
        rows = joined = named.table.row_count
        if clauses.get("where") or clauses.get("joins"):
            once = f'count(DISTINCT "{source.alias_or_name}".{ROW})' if clauses.get("joins") else "count(*)"
            probe = exp.select(once, "count(*)", dialect="sqlite")
            for name in ("from_", "joins", "where"):
                probe.set(name, clauses.get(name))
            probe.set("with_", checked.tree.copy().args.get("with_"))
            for median in list(probe.find_all(exp.Median)):
                median.replace(exp.Anonymous(this="median", expressions=[median.this]))
            [(rows, joined)] = database.rows(checked.tables, with_real_division(probe.sql("sqlite")), 1)
        counts.append((rows, joined, named))
    return counts


def _footing(counts: list[tuple[int, int, Named]], hidden: int) -> Iterator[str]:
    parts = (
        f"{rows:,} of {named.table.row_count:,}" + f", which a join makes into {joined:,}" * (joined > rows)
        for rows, joined, named in counts
    )
    yield f"Rows counted: {'; '.join(dict.fromkeys(parts))}."
    if hidden:
        yield f"Hidden or filtered rows left out: {hidden:,}."


def run_query(database: Database, tables: Mapping[str, Named], asks: str, sql: str) -> Document:
    """Raises `BadQuery`."""
    checked = check(sql, tables)
    rows = database.rows(checked.tables, with_real_division(sql), MOST_ROWS + 1)
    _check_lookups(database, checked)
    columns, lines = list(_columns(checked, tables)), list[str]()
    for row in rows[:MOST_ROWS]:
        cells = zip(columns, row, strict=True)
        line = "; ".join(f"{column.label}: {_cell(column, value, checked)}" for column, value in cells)
        if lines and sum(map(len, lines)) + len(line) > _MOST_CHARS:
            break
        lines.append(line[:_MOST_CHARS].rpartition("; ")[0] if len(line) > _MOST_CHARS else line)
    counts, hidden = _counted(database, checked, tables), sum(n.table.hidden_rows for n in checked.tables)
    if not counts:
        raise BadQuery("its FROM must name one of the tables listed")
    ending = list(_footing(counts, hidden))
    if len(lines) < len(rows):
        ending.append(
            f"These are only the first {len(lines)} rows of its result, and do not stand for the rest."
        )
    elif checked.tree.find(exp.Limit):
        ending.append(f"It has a limit on rows, and its result holds {len(rows)}.")
    notes = [f"({note})" for note in dict.fromkeys(n.table.note for n in checked.tables) if note]
    # A share of a total reads the whole table as well, and is about the rows that its own conditions choose.
    rows_counted, _, main = min(counts, key=lambda count: count[0] - count[2].table.row_count)
    return Document(
        name=f"Query of {' and '.join(dict.fromkeys(named.file for named in checked.tables))}",
        origin="query",
        passages=[
            Excerpt(
                locator="; ".join(named.table.place for named in checked.tables),
                text="\n".join(
                    [
                        *notes,
                        *(f"{line}." for line in lines or ["No row meets its conditions"]),
                        " ".join(ending),
                    ]
                ),
            )
        ],
        query=Query(
            asks=asks,
            sql=sql,
            exhibits=list(dict.fromkeys(named.exhibit_id for named in checked.tables)),
            rows_counted=rows_counted,
            rows_total=main.table.row_count,
            hidden_rows=hidden,
        ),
    )
