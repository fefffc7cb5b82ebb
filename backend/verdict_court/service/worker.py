"""A worker: it takes trials from the queue, recovers lost trials and jobs, and expires uploads."""

import asyncio
import signal
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import structlog
from docket import Worker

from verdict_court.record.errors import Unavailable
from verdict_court.service import jobs
from verdict_court.service.runner import Runner
from verdict_court.service.services import Services

_RECONCILE_SECONDS = 2
_RECONCILE_BATCH = 200
_HOSTED_CONCURRENCY = 200
_EXPIRE_SECONDS = 600
_log = structlog.get_logger()


def _concurrency(services: Services) -> int:
    embedded = any(model.startswith("local:") for model in services.trial_settings.all_models)
    return services.settings.verdict_concurrency or (1 if embedded else _HOSTED_CONCURRENCY)


@asynccontextmanager
async def working(services: Services) -> AsyncIterator[None]:
    runner = Runner(services)
    worker = services.queue.worker(
        runner.advance, _concurrency(services), services.settings.verdict_lease_seconds
    )
    async with worker, runner.running():
        taking = asyncio.create_task(worker.run_forever())
        reconciling = asyncio.create_task(_reconcile(services, worker))
        try:
            yield
        finally:
            reconciling.cancel()
            await runner.stop()
            taking.cancel()
            await asyncio.gather(taking, reconciling, return_exceptions=True)


async def _reconcile(services: Services, worker: Worker) -> None:
    """This is the recovery from a crash, a dead worker, a lost Redis and a resume that came too early."""
    expire_at = 0.0
    while True:
        try:
            if time.monotonic() >= expire_at:
                await services.stores.exhibits.expire()
                expire_at = time.monotonic() + _EXPIRE_SECONDS
            await services.configuration.refresh(strict=False)
            worker.concurrency = _concurrency(services)
            for trial_id in await services.stores.trials.unclaimed(_RECONCILE_BATCH):
                await services.queue.add(trial_id)
            await jobs.take_up(services)
        except Unavailable:
            _log.warning("database_unreachable")
        await asyncio.sleep(_RECONCILE_SECONDS)


def stop_signal() -> asyncio.Event:
    """Set by the first Ctrl-C or SIGTERM. A second ends the process at once."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def ask_to_stop(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, ask_to_stop)
    return stop
