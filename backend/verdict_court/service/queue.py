"""The job queue. It only says which trial to look at: SQL decides who may run it."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import timedelta

import structlog
from docket import Docket, Worker
from redis import RedisError

_TASK = "advance_trial"
_PATIENCE_SECONDS = 5
_log = structlog.get_logger()


async def _advanced_elsewhere(trial_id: str) -> None:
    """Docket schedules only names that it knows, so a process with no worker registers this one."""


class Queue:
    def __init__(self, docket: Docket) -> None:
        self._docket = docket
        docket.register(_advanced_elsewhere, names=[_TASK])

    async def add(self, trial_id: str) -> None:
        """Does nothing if the trial is queued or running. If Redis is down, the reconciler adds it later."""
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._docket.add(_TASK, key=trial_id)(trial_id)
        except (RedisError, TimeoutError):
            _log.warning("queue_unreachable", trial_id=trial_id)

    async def workers(self) -> int:
        return len(await self._docket.workers())

    def worker(
        self, advance: Callable[[str], Awaitable[None]], concurrency: int, lease_seconds: float
    ) -> Worker:
        self._docket.register(advance, names=[_TASK])
        return Worker(
            self._docket,
            concurrency=concurrency,
            redelivery_timeout=timedelta(seconds=lease_seconds),
            reconnection_delay=timedelta(seconds=1),
            schedule_automatic_tasks=False,
        )
