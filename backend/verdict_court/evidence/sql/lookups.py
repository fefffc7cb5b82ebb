"""Finds the rows of a large table that some words name."""

import re
from collections.abc import Iterable, Iterator

from verdict_court.evidence.sql.catalog import Named
from verdict_court.evidence.sql.database import Database

_MOST_ROWS_A_NAME, _MOST_NAMES, _SHORTEST_NAME = 5, 4, 3
_MOST_CHARS, _MOST_CANDIDATES = 2_000, 200


def lookups(database: Database, tables: Iterable[Named], words: str) -> Iterator[tuple[str, str]]:
    """A query, in words and in SQL, for each column in which the words name a few rows. A category names many."""
    words = words[:_MOST_CHARS]
    for named in tables:
        for column in named.table.columns if named.table.large else ():
            if column.type != "text":
                continue
            candidates = database.rows(
                [named],
                f'SELECT "{column.name}" FROM {named.name} WHERE length("{column.name}") >= {_SHORTEST_NAME} '
                f'AND instr(lower(?), lower("{column.name}")) GROUP BY 1 HAVING count(*) <= {_MOST_ROWS_A_NAME}',
                _MOST_CANDIDATES,
                [words],
            )
            names = [
                n for (n,) in candidates if re.search(rf"(?<!\w){re.escape(n)}(?!\w)", words, re.IGNORECASE)
            ]
            if names := names[:_MOST_NAMES]:
                listed = ", ".join("'" + name.replace("'", "''") + "'" for name in names)
                asks = f"The rows whose {column.label or column.name} is {' or '.join(names)}"
                yield asks, f"SELECT * FROM {named.name} WHERE {column.name} IN ({listed})"
