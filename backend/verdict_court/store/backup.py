"""A backup is one SQLite file, whichever database it came from: every table, and the data folder's own files."""

import shutil
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from alembic.util import CommandError
from sqlalchemy import (
    URL,
    Column,
    Connection,
    LargeBinary,
    MetaData,
    NullPool,
    Table,
    Text,
    create_engine,
    func,
    insert,
    inspect,
    select,
)
from sqlalchemy.exc import DatabaseError

from verdict_court.record.errors import BadInput
from verdict_court.store.database import Database
from verdict_court.store.tables import exhibits, metadata, originals, trials

_FILES = Table(
    "backed_up_files", MetaData(), Column("path", Text, primary_key=True), Column("content", LargeBinary)
)
_OWN_FILES = ("tools.yaml", "improvements.json", "domains/**/*", "skills/**/*")
_ROWS_AT_ONCE = 200
_CHECKPOINT_TABLES = {
    "sqlite": {"checkpoints", "writes"},
    "postgresql": {"checkpoints", "checkpoint_writes", "checkpoint_blobs"},
}


def _count(connection: Connection, table: Table) -> int:
    return connection.scalars(select(func.count()).select_from(table)).one()


def _copy_tables(source: Connection, target: Connection) -> int:
    """Returns the number of trials."""
    for table in metadata.sorted_tables:
        # One row of these can be tens of megabytes.
        at_once = 1 if table in (exhibits, originals) else _ROWS_AT_ONCE
        rows = source.execute(select(table).execution_options(yield_per=at_once)).mappings()
        for batch in rows.partitions():
            target.execute(insert(table), list(map(dict, batch)))
        if target.dialect.name == "postgresql" and (serial := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, serial.name)
            target.execute(select(func.setval(sequence, func.max(serial))))
    return _count(target, trials)


@asynccontextmanager
async def _opened(path: Path) -> AsyncIterator[Database]:
    with closing(Database(path)) as database:
        await database.migrate()
        yield database


def _hand_over(draft: Path, path: Path) -> None:
    with closing(sqlite3.connect(draft)) as finished:
        # Otherwise whoever reads it leaves two more files beside it.
        finished.execute("PRAGMA journal_mode=DELETE")
    draft.chmod(0o600)
    draft.rename(path)


async def back_up(database: Database, folder: Path, path: Path) -> int:
    """As of one moment, and without keeping a writer waiting. Returns the number of trials."""

    def fill(target: Connection) -> int:
        _FILES.create(target)
        for file in filter(Path.is_file, (found for pattern in _OWN_FILES for found in folder.glob(pattern))):
            target.execute(
                insert(_FILES), {"path": file.relative_to(folder).as_posix(), "content": file.read_bytes()}
            )
        with database.snapshot() as source:
            return _copy_tables(source, target)

    # Written in a private folder, so that what stands under the name is always whole.
    with TemporaryDirectory(dir=path.parent, prefix=".backup-") as scratch:
        draft = Path(scratch, "backup.db")
        async with _opened(draft) as backup:
            count = await backup.write(fill)
        _hand_over(draft, path)
    return count


def _restore_files(source: Connection, folder: Path) -> list[str]:
    kept = []
    for name, content in source.execute(select(_FILES)):
        if Path(name).is_absolute() or ".." in Path(name).parts:
            raise BadInput(
                "The backup names a file outside the data folder. Nothing was restored to the database."
            )
        file = folder / name
        if not file.exists():
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            file.touch(mode=0o600)
            file.write_bytes(content)
        elif file.read_bytes() != content:
            kept.append(name)
    return kept


def _drop_checkpoints(target: Connection, folder: Path) -> None:
    """Those of a lost database would be ahead of the backup. LangGraph is too slow to load for this."""
    kind, beside = target.dialect.name, URL.create("sqlite", database=str(folder / "checkpoints.db"))
    with (
        create_engine(beside, poolclass=NullPool).begin()
        if kind == "sqlite"
        else nullcontext(target) as holder
    ):
        for name in _CHECKPOINT_TABLES[kind].intersection(inspect(holder).get_table_names()):
            holder.exec_driver_sql(f"DELETE FROM {name}")


async def restore(database: Database, folder: Path, path: Path) -> tuple[int, list[str]]:
    """Into a database with no trial. Returns the number of trials, and the files that were not replaced."""

    def fill(target: Connection) -> tuple[int, list[str]]:
        database.lock(target)
        if _count(target, trials) or _count(target, exhibits):
            raise BadInput(
                "The database already holds trials or uploads, and nothing was changed. "
                "Restore into a new VERDICT_DATA_DIR, or with PostgreSQL into a new VERDICT_DATABASE_URL."
            )
        for table in reversed(metadata.sorted_tables):
            target.execute(table.delete())
        _drop_checkpoints(target, folder)
        with backup.snapshot() as source:
            return _copy_tables(source, target), _restore_files(source, folder)

    # A copy, since the backup of an earlier release is migrated first.
    with TemporaryDirectory(dir=folder, prefix=".restore-") as scratch:
        copy = shutil.copyfile(path, Path(scratch, "backup.db"))
        try:
            with closing(sqlite3.connect(copy)) as found:
                found.execute(f"SELECT count(*) FROM {_FILES.name}")
            async with _opened(copy) as backup:
                return await database.write(fill)
        except CommandError:
            raise BadInput(f"{path} was made by a later release. Upgrade Verdict first.") from None
        except (sqlite3.DatabaseError, DatabaseError):
            raise BadInput(
                f"{path} is damaged, or was not made by verdict backup. Nothing was changed."
            ) from None
