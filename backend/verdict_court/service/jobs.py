"""Runs follow-up questions and stress tests, whoever waits for them.

The process that is asked takes the job. If it stops or dies, another goes on from the job's stored events.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import structlog

from verdict_court.record.base import Frozen
from verdict_court.record.errors import Failure, Mistrial, NotFound, Unavailable, asked_again
from verdict_court.record.events import Event
from verdict_court.record.result import fold, hearing_of
from verdict_court.record.stress import Stress
from verdict_court.runtime.event_log import EventLog
from verdict_court.service.pubsub import LEASES
from verdict_court.service.services import Services
from verdict_court.store.followups import JobRow
from verdict_court.store.trials import Superseded
from verdict_court.trial.brief import brief_of
from verdict_court.trial.follow_up import follow_up
from verdict_court.trial.stress import stress

_POLL_SECONDS = 1.5
_MOST_CRASHES = 3
_log = structlog.get_logger()


async def take_up(services: Services, job_id: str | None = None) -> None:
    """Starts the jobs that nobody holds: all of them, or this one."""
    for job in await services.stores.followups.claim(services.settings.verdict_lease_seconds, job_id):
        task = asyncio.create_task(_hold(services, job))
        services.jobs.add(task)
        task.add_done_callback(services.jobs.discard)


async def hand_back(services: Services) -> None:
    for task in services.jobs:
        task.cancel()
    await asyncio.gather(*services.jobs, return_exceptions=True)


async def finished(services: Services, job: JobRow) -> JobRow:
    """Waits for a job that succeeds, and raises the failure of one that does not."""
    with services.pubsub.listen(job.id) as listener:
        while latest := await services.stores.followups.job(job.id):
            if latest.failure:
                raise Mistrial(**dict(latest.failure))
            if latest.status == "done":
                return latest
            await take_up(services, job.id)
            await listener.wait(_POLL_SECONDS)
    raise NotFound("The request was withdrawn, or its trial was deleted.")


async def _hold(services: Services, job: JobRow) -> None:
    structlog.contextvars.clear_contextvars()
    structlog.contextvars.bind_contextvars(trial_id=job.trial_id, job_id=job.id)
    try:
        async with asyncio.TaskGroup() as group:
            keeper = group.create_task(_keep_lease(services, job))
            await services.stores.followups.close(job, await _attempt(services, job))
            keeper.cancel()
    except* (Superseded, NotFound, Unavailable):
        _log.info("job_left")
    except* asyncio.CancelledError:
        with suppress(Superseded, Unavailable):
            await services.stores.followups.lease(job, 0)
    services.pubsub.wake(job.id)


async def _keep_lease(services: Services, job: JobRow) -> None:
    """Raises `Superseded`, and so ends the work, once the job is withdrawn, erased or taken over."""
    seconds = services.settings.verdict_lease_seconds
    with services.pubsub.listen(LEASES) as listener:
        while True:
            await listener.wait(seconds / 4)
            with suppress(Unavailable):
                await services.stores.followups.lease(job, seconds)


async def _attempt(services: Services, job: JobRow) -> Frozen:
    """What the job produced, or its `Failure`."""
    cause = f"Verdict stopped {job.crashes} times during this work."
    try:
        if job.crashes < _MOST_CRASHES:
            return await _produce(services, job)
    except Mistrial as error:
        return services.configuration.with_directions(asked_again(error.failure))
    except (Superseded, NotFound, Unavailable):
        raise
    except Exception as error:
        _log.error("job_failed", exc_info=error)
        cause = f"Verdict itself failed ({type(error).__name__})."
    return Failure(kind="internal", cause=cause, remedy="Ask again. If it fails again, see the server's log.")


async def _produce(services: Services, job: JobRow) -> Frozen:
    store = services.stores.followups
    events = await services.events(job.trial_id)
    record: Sequence[Event] = [*events, *await store.events(job)]
    log = EventLog(record, partial(store.append, job), after_end=True)
    trial, verdict = await services.open_context(log), fold(events).verdict
    assert verdict
    try:
        if job.question is not None:
            return await follow_up(trial, brief_of(trial), hearing_of(events), verdict, job.question)
        earlier = await store.all(job.trial_id, Stress)
        return await stress(trial, verdict, earlier[-1] if earlier else None)
    finally:
        await log.flush()
