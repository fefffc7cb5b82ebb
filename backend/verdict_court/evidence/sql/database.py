"""The tables in SQLite: read-only, and bounded in work and in size."""

import sqlite3
import statistics
import threading
import weakref
from collections.abc import Sequence
from functools import cached_property
from itertools import count
from typing import Any

from verdict_court.evidence.sql.catalog import ROW, BadQuery, Named

MOST_STEPS = 150_000_000
"""A few seconds. Steps, unlike seconds, are the same when a verifier runs the query again."""
_STEPS_A_LOOK = 1_000_000
_MOST_BYTES_A_VALUE, _MOST_BYTES_A_TABLE = 100_000, 10**9
_FUNCTIONS = frozenset(
    """abs avg ceil ceiling coalesce count cume_dist date dense_rank first_value floor glob ifnull iif instr
    julianday lag last_value lead length like lower ltrim max median min ntile nullif percent_rank rank replace
    round row_number rtrim strftime substr substring sum total trim upper""".split()
)
_TYPES = {"number": "NUMERIC", "date": "TEXT", "text": "TEXT COLLATE NOCASE"}


class _Median:
    def __init__(self) -> None:
        self._values: list[float] = []

    def step(self, value: object) -> None:
        if isinstance(value, int | float):
            self._values.append(value)

    def finalize(self) -> Any:
        return statistics.median(self._values) if self._values else None


def _authorize(action: int, first: str | None, second: str | None, *where: str | None) -> int:
    is_safe_function = action == sqlite3.SQLITE_FUNCTION and second in _FUNCTIONS
    is_allowed = is_safe_function or action in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ)
    return sqlite3.SQLITE_OK if is_allowed else sqlite3.SQLITE_DENY


class Database:
    """A table is loaded when it is first asked about. Usable from any thread."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._loaded: set[str] = set()

    @cached_property
    def _connection(self) -> sqlite3.Connection:
        connection = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, connection.close)
        connection.create_aggregate("median", 1, _Median)
        return connection

    def _load(self, named: Named) -> None:
        connection, table = self._connection, named.table
        connection.set_authorizer(None)
        connection.set_progress_handler(None, 0)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MOST_BYTES_A_TABLE)
        columns = "".join(f', "{column.name}" {_TYPES[column.type]}' for column in table.columns)
        values = ", ".join(f"json_extract(value, '$[{at}]')" for at in range(len(table.columns) + 1))
        with connection:
            connection.execute(f'CREATE TABLE IF NOT EXISTS "{named.name}" ({ROW} INTEGER{columns})')
            connection.execute(f'INSERT INTO "{named.name}" SELECT {values} FROM json_each(?)', [table.data])
        self._loaded.add(named.name)

    def rows(
        self, tables: Sequence[Named], sql: str, most: int, given: Sequence[str] = ()
    ) -> list[tuple[Any, ...]]:
        looks = count(1)
        with self._lock:
            connection = self._connection
            try:
                for named in tables:
                    if named.name not in self._loaded:
                        self._load(named)
                connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MOST_BYTES_A_VALUE)
                connection.set_authorizer(_authorize)
                connection.set_progress_handler(
                    lambda: next(looks) * _STEPS_A_LOOK > MOST_STEPS, _STEPS_A_LOOK
                )
                return connection.execute(sql, given).fetchmany(most)
            except (sqlite3.Error, UnicodeError) as error:
                slow = str(error) == "interrupted"
                raise BadQuery(
                    "it takes too long. Ask a simpler one" if slow else f"SQLite says: {error}"
                ) from None
