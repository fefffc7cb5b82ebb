"""LangGraph's checkpoints, in SQLite or PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import AsyncFileLock
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from verdict_court.proceeding.state import STORED_TYPES

_SETUP_LOCK = 0x7665_7264_02


def _serializer() -> JsonPlusSerializer:
    return JsonPlusSerializer(
        allowed_msgpack_modules=[(kind.__module__, kind.__name__) for kind in STORED_TYPES]
    )


@asynccontextmanager
async def sqlite_checkpoints(path: Path) -> AsyncIterator[BaseCheckpointSaver[Any]]:
    async with aiosqlite.connect(path, timeout=30) as connection:
        saver = AsyncSqliteSaver(connection, serde=_serializer())
        async with AsyncFileLock(f"{path}.lock"):
            await saver.setup()
        await connection.executescript("PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON;")
        yield saver


@asynccontextmanager
async def postgres_checkpoints(url: str) -> AsyncIterator[BaseCheckpointSaver[Any]]:
    from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
    from psycopg import AsyncConnection
    from psycopg.rows import DictRow, dict_row
    from psycopg_pool import AsyncConnectionPool

    pool: AsyncConnectionPool[AsyncConnection[DictRow]] = AsyncConnectionPool(
        url,
        min_size=2,
        max_size=4,
        open=False,
        check=AsyncConnectionPool.check_connection,
        kwargs={"autocommit": True, "prepare_threshold": None, "row_factory": dict_row},
    )
    async with pool:
        saver = AsyncPostgresSaver(pool, serde=_serializer())
        async with await AsyncConnection.connect(url, autocommit=True) as lock:
            # Polled: a session that blocks on the lock would deadlock with the set-up's concurrent indexes.
            query = f"SELECT 1 WHERE pg_try_advisory_lock({_SETUP_LOCK})"
            while not await (await lock.execute(query)).fetchone():  # noqa: ASYNC110
                await asyncio.sleep(0.1)
            await saver.setup()
        yield saver
