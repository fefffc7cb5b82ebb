"""LangGraph's checkpoints, in SQLite or PostgreSQL."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any, TypeVar

from filelock import AsyncFileLock
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

from verdict_court.record.errors import Unavailable
from verdict_court.trial.state import STORED_TYPES

Value = TypeVar("Value")

_SETUP_LOCK = 0x7665_7264_02


def _serializer() -> JsonPlusSerializer:
    return JsonPlusSerializer(
        allowed_msgpack_modules=[(kind.__module__, kind.__name__) for kind in STORED_TYPES]
    )


class Checkpoints(BaseCheckpointSaver[str]):
    """A blocking saver on a thread of its own.

    LangGraph's async savers hold one lock over several turns of the event loop, so trials queue behind each
    other when it is busy, and a trial that is cancelled between two turns leaves its transaction open.
    """

    def __init__(
        self,
        saver: BaseCheckpointSaver[str],
        thread: ThreadPoolExecutor,
        outage: type[Exception],
        list_threads: Callable[[], list[str]],
    ) -> None:
        super().__init__(serde=saver.serde)
        self._saver = saver
        self._thread = thread
        self._outage = outage
        self._list_threads = list_threads

    async def _run(self, work: Callable[..., Value], *arguments: object) -> Value:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except self._outage as error:
            raise Unavailable("The checkpoints cannot be read or written. Try again shortly.") from error

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return await self._run(self._saver.get_tuple, config)

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        return await self._run(self._saver.put, config, checkpoint, metadata, new_versions)

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        await self._run(self._saver.put_writes, config, writes, task_id, task_path)

    async def adelete_thread(self, thread_id: str) -> None:
        await self._run(self._saver.delete_thread, thread_id)

    async def threads(self) -> list[str]:
        return await self._run(self._list_threads)

    def get_next_version(self, current: str | None, channel: None) -> str:
        return self._saver.get_next_version(current, channel)


@asynccontextmanager
async def sqlite_checkpoints(path: Path) -> AsyncIterator[Checkpoints]:
    connection = sqlite3.connect(path, timeout=30, check_same_thread=False)
    with closing(connection), ThreadPoolExecutor(1, "checkpoints") as thread:
        saver = SqliteSaver(connection, serde=_serializer())
        async with AsyncFileLock(f"{path}.lock"):
            saver.setup()
        connection.executescript("PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON;")
        query = "SELECT thread_id FROM checkpoints UNION SELECT thread_id FROM writes"
        yield Checkpoints(
            saver, thread, sqlite3.OperationalError, lambda: [name for [name] in connection.execute(query)]
        )


@asynccontextmanager
async def postgres_checkpoints(url: str) -> AsyncIterator[Checkpoints]:
    from langgraph.checkpoint.postgres import PostgresSaver
    from psycopg import Connection, OperationalError, connect
    from psycopg.rows import DictRow, dict_row
    from psycopg_pool import ConnectionPool

    # The saver uses one connection at a time. The pool is there to replace it after an outage.
    pool: ConnectionPool[Connection[DictRow]] = ConnectionPool(
        url,
        min_size=1,
        open=False,
        timeout=10,
        reconnect_timeout=10,
        check=ConnectionPool.check_connection,
        kwargs={"autocommit": True, "prepare_threshold": None, "row_factory": dict_row},
    )
    with pool, ThreadPoolExecutor(1, "checkpoints") as thread:
        saver = PostgresSaver(pool, serde=_serializer())
        with connect(url, autocommit=True) as lock:
            # Polled: a session that blocks on the lock would deadlock with the set-up's concurrent indexes.
            while not lock.execute(f"SELECT 1 WHERE pg_try_advisory_lock({_SETUP_LOCK})").fetchone():  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            saver.setup()

        def list_threads() -> list[str]:
            query = """SELECT thread_id FROM checkpoints UNION SELECT thread_id FROM checkpoint_writes
                UNION SELECT thread_id FROM checkpoint_blobs"""
            with pool.connection() as connection:
                return [row["thread_id"] for row in connection.execute(query)]

        yield Checkpoints(saver, thread, OperationalError, list_threads)
