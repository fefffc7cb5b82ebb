"""The connection to SQL. Work runs in threads, so that the event loop never waits for a disk or a lock."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import structlog
from alembic import command
from alembic.config import Config
from sqlalchemy import (
    URL,
    Connection,
    Double,
    Executable,
    RowMapping,
    Select,
    create_engine,
    event,
    func,
    literal_column,
    make_url,
    select,
)
from sqlalchemy.exc import DBAPIError, OperationalError

from verdict_court.record.base import Frozen
from verdict_court.record.errors import Unavailable
from verdict_court.store.scrubbing import note_erasure, scrub_files

Value = TypeVar("Value")
Record = TypeVar("Record", bound=Frozen)
_Write = tuple[Callable[[Connection], Any], Future[Any]]

_LOCK = 0x7665_7264_01
_READERS = 4
_IDLE_SECONDS = 10
_SCRUB_AGAIN_SECONDS = 1
_SQLITE_CLOCK = "((julianday('now') - 2440587.5) * 86400)"
_POSTGRES_CLOCK = "extract(epoch FROM clock_timestamp())"


def _tune_sqlite(connection: Any, record: object) -> None:
    connection.isolation_level = None
    # Each commit is synced. Otherwise a power cut could leave a checkpoint ahead of its trial's record.
    connection.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON;"
    )


def _tune_postgres(connection: Any, record: object) -> None:
    # A process that freezes inside a transaction would otherwise keep its trials locked for good.
    connection.execute(f"SET idle_in_transaction_session_timeout = '{_IDLE_SECONDS}s'")
    connection.commit()


async def _answered(work: Future[Value]) -> Value:
    try:
        return await asyncio.wrap_future(work)
    except DBAPIError as error:
        if isinstance(error, OperationalError) or error.connection_invalidated:
            raise Unavailable(
                "The database does not answer, or its disk is full. Try again shortly."
            ) from error
        raise


class Database:
    def __init__(self, location: Path | str) -> None:
        """`location` is an SQLite file or a PostgreSQL URL."""
        self.sqlite = isinstance(location, Path)
        if isinstance(location, Path):
            url, options = URL.create("sqlite", database=str(location)), {"timeout": 30}
        else:
            url, options = make_url(location).set(drivername="postgresql+psycopg"), {"connect_timeout": 5}
        self._engine = create_engine(
            url,
            connect_args=options,
            pool_size=2 * _READERS,
            pool_pre_ping=not self.sqlite,
            hide_parameters=True,
        )
        event.listen(self._engine, "connect", _tune_sqlite if self.sqlite else _tune_postgres)
        self.clock = literal_column(_SQLITE_CLOCK if self.sqlite else _POSTGRES_CLOCK, Double[float]())
        """Seconds since 1970 by the database, so that workers need not agree on the time."""
        self._readers = ThreadPoolExecutor(_READERS, "sql-read")
        self._writers = ThreadPoolExecutor(1 if self.sqlite else _READERS, "sql-write")
        self._waiting: deque[_Write] = deque()
        self._gathering = False
        self._file = location if isinstance(location, Path) else None
        self._scrubbing_later: asyncio.Task[None] | None = None

    async def read(self, work: Callable[[Connection], Value]) -> Value:
        return await _answered(self._readers.submit(self._read, work))

    async def rows(self, query: Executable, **wanted: object) -> Sequence[RowMapping]:
        return await self.read(lambda connection: connection.execute(query, wanted).mappings().all())

    async def records(self, kind: type[Record], query: Executable, **wanted: object) -> list[Record]:
        return list(map(kind.model_validate, await self.rows(query, **wanted)))

    async def values(self, query: Select[Value], **wanted: object) -> list[Value]:
        return await self.read(lambda connection: list(connection.scalars(query, wanted)))

    async def value(self, query: Select[Value], **wanted: object) -> Value | None:
        return await self.read(lambda connection: connection.scalar(query, wanted))

    async def parsed(self, parse: Callable[[str], Value], query: Select[str]) -> list[Value]:
        """Stored JSON, which may be long, and so is parsed off the event loop."""
        return await self.read(lambda connection: list(map(parse, connection.scalars(query))))

    async def change(self, statement: Executable) -> int:
        """Returns how many rows it changed."""
        return await self.write(lambda connection: connection.execute(statement).rowcount)

    async def write(self, work: Callable[[Connection], Value]) -> Value:
        """One transaction."""
        return await _answered(self._writers.submit(self._write, work))

    async def write_beside_others(self, work: Callable[[Connection], Value]) -> Value:
        """On SQLite, the writes that wait for its one writer share a commit. `work` may be undone and run again."""
        if not self.sqlite:
            return await self.write(work)
        written: Future[Value] = Future()
        self._waiting.append((work, written))
        if not self._gathering:
            self._gathering = True
            self._writers.submit(self._write_waiting)
        return await _answered(written)

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Blocking. All that is read on it is of one moment."""
        with self._engine.connect() as connection:
            connection.exec_driver_sql(
                "BEGIN" if self.sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            )
            yield connection

    async def erase(self, work: Callable[[Connection], Value], scrub: bool = True) -> Value:
        """A `write` that deletes a user's text, which leaves the files too: now, or at the next `scrub`."""

        def noted(connection: Connection) -> Value:
            if self.sqlite:
                note_erasure(connection)
            return work(connection)

        value = await self.write(noted)
        if scrub:
            await self.scrub()
        return value

    async def migrate(self) -> None:
        def upgrade(connection: Connection) -> None:
            self.lock(connection)
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "verdict_court.store:migrations")
            command.upgrade(config, "head")

        await asyncio.to_thread(self._write, upgrade)

    async def scrub(self, however_large: bool = False) -> None:
        """Clears SQLite's files of erased text: now, or once the connections that still read it have ended."""
        if not await self._scrubbed(however_large):
            if self._scrubbing_later:
                self._scrubbing_later.cancel()
            self._scrubbing_later = asyncio.create_task(self._scrub_later())

    async def _scrub_later(self) -> None:
        while True:
            await asyncio.sleep(_SCRUB_AGAIN_SECONDS)
            if await self._scrubbed(however_large=False):
                return

    async def _scrubbed(self, however_large: bool) -> bool:
        try:
            return not self._file or await _answered(
                self._writers.submit(scrub_files, self._file, however_large)
            )
        except sqlite3.OperationalError as error:
            # Such as a full disk. The next erasure, or the next start, tries again.
            structlog.get_logger().error("scrub_failed", cause=error.sqlite_errorname)
            return True

    async def ping(self) -> None:
        await self.value(select(1))

    def lock(self, connection: Connection) -> None:
        """Keeps out other transactions that lock, until this one ends. On SQLite every write does."""
        if not self.sqlite:
            connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))

    def close(self) -> None:
        if self._scrubbing_later:
            self._scrubbing_later.cancel()
        self._writers.shutdown()
        self._readers.shutdown()
        self._engine.dispose()

    def _read(self, work: Callable[[Connection], Value]) -> Value:
        with self._engine.connect() as connection:
            return work(connection)

    def _write_waiting(self) -> None:
        self._gathering = False
        taken = [self._waiting.popleft() for _ in range(len(self._waiting))]
        if wanted := [write for write in taken if write[1].set_running_or_notify_cancel()]:
            self._write_together(wanted)

    def _write_together(self, writes: list[_Write]) -> None:
        try:
            values = self._write(lambda connection: [work(connection) for work, _ in writes])
        except Exception as error:
            # Unless the database itself has failed, one write's fault must not cost the others theirs.
            for work, written in writes:
                if len(writes) == 1 or isinstance(error, OperationalError):
                    written.set_exception(error)
                else:
                    self._write_together([(work, written)])
        else:
            for (_, written), value in zip(writes, values, strict=True):
                written.set_result(value)

    def _write(self, work: Callable[[Connection], Value]) -> Value:
        with self._engine.begin() as connection:
            if self.sqlite:
                # A deferred transaction fails at once, rather than waits, when another process writes first.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            return work(connection)
