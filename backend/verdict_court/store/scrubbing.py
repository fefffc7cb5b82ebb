"""Removes what SQLite's files still hold of deleted rows.

`secure_delete` zeroes a row where it stands. Its earlier copies stay in the write-ahead log, and now and then
in the unused part of a page that it was moved from. Only rewriting the file removes those.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection

# Writers wait while a file is rewritten, which takes under a second at this size.
_QUICK_BYTES = 50_000_000
# They also wait for as long as this waits for a reader.
_PATIENCE_SECONDS = 0.05


def note_erasure(connection: Connection) -> None:
    """Counted in the file's header and in the same transaction, so that no crash loses the debt."""
    owed = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
    connection.exec_driver_sql(f"PRAGMA user_version = {owed + 1}")


def _ask(connection: sqlite3.Connection, pragma: str) -> int:
    return int(connection.execute(f"PRAGMA {pragma}").fetchone()[0])


def _empty_log(connection: sqlite3.Connection) -> bool:
    # The passive pass does the copying, which then keeps no writer waiting.
    _ask(connection, "wal_checkpoint(PASSIVE)")
    return not _ask(connection, "wal_checkpoint(TRUNCATE)")


def _scrub(connection: sqlite3.Connection, always: bool, however_large: bool) -> bool:
    if not _empty_log(connection):
        return False
    owed = _ask(connection, "user_version")
    size = (_ask(connection, "page_count") - _ask(connection, "freelist_count")) * _ask(
        connection, "page_size"
    )
    if not (owed or always) or (size > _QUICK_BYTES and not however_large):
        return True
    connection.execute("VACUUM")
    connection.execute("BEGIN IMMEDIATE")
    if _ask(connection, "user_version") == owed:
        connection.execute("PRAGMA user_version = 0")
    connection.execute("COMMIT")
    return _empty_log(connection)


def scrub_files(database: Path, however_large: bool) -> bool:
    """The database and the checkpoints beside it. False if another connection was in the way."""
    done = True
    for path in filter(Path.exists, (database, database.with_name("checkpoints.db"))):
        with closing(sqlite3.connect(path, timeout=_PATIENCE_SECONDS, isolation_level=None)) as connection:
            try:
                done &= _scrub(connection, always=path != database, however_large=however_large)
            except sqlite3.OperationalError as error:
                if not error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    raise
                done = False
    return done
