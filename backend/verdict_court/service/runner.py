"""Advances trials from their checkpoints, for as long as it holds their leases."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

import structlog

from verdict_court.record import events as ev
from verdict_court.record.base import FINAL_STATUSES, RULES
from verdict_court.record.errors import Failure, Mistrial, NotFound, Unavailable
from verdict_court.record.result import case_of
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.event_log import EventLog
from verdict_court.service.control import close_outdated, mistrial, under_todays_rules
from verdict_court.service.pubsub import LEASES
from verdict_court.service.retrial import OUTDATED, is_outdated
from verdict_court.service.services import Services
from verdict_court.store.trials import Superseded, TrialRow

DRAIN_SECONDS = 20
_OUTAGE_SECONDS = 300
_log = structlog.get_logger()


@dataclass
class _Claim:
    row: TrialRow
    task: asyncio.Task[None] | None = None
    trial: TrialContext | None = None


class Runner:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._lease_seconds = services.settings.verdict_lease_seconds
        self._claims: dict[tuple[str, int], _Claim] = {}
        self._stopping = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        with suppress(Unavailable):
            await close_outdated(self._services)
        keeper = asyncio.create_task(self._keep_leases())
        try:
            yield
        finally:
            await self.stop()
            keeper.cancel()

    async def advance(self, trial_id: str) -> None:
        row = (
            None
            if self._stopping
            else await self._services.stores.trials.claim(trial_id, self._lease_seconds)
        )
        if row is None:
            return
        claim = self._claims[trial_id, row.epoch] = _Claim(row)
        if not self._stopping:
            claim.task = asyncio.create_task(self._run(claim))
            await asyncio.wait([claim.task])
        del self._claims[trial_id, row.epoch]
        if claim.row.status not in FINAL_STATUSES:
            await self._leave(claim.row)

    async def stop(self) -> None:
        """Lets the calls in flight finish, then hands the trials back so that any worker can go on at once."""
        self._stopping = True
        draining = [claim.trial.drain() for claim in self._claims.values() if claim.trial]
        if draining:
            _log.info("finishing_calls_in_flight", trials=len(draining), at_most_seconds=DRAIN_SECONDS)
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*draining, return_exceptions=True), DRAIN_SECONDS)
        tasks = [claim.task for claim in self._claims.values() if claim.task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _leave(self, row: TrialRow) -> None:
        trials = self._services.stores.trials
        if not await trials.lease({row.id: row.epoch}, 0):
            latest = await trials.row(row.id)
            if latest is None or latest.status in FINAL_STATUSES:
                # This worker may have written a checkpoint after the trial was cancelled or erased.
                await self._services.graph.forget(row.id)
            if latest is None:
                await self._services.stores.database.scrub()

    async def _keep_leases(self) -> None:
        with self._services.pubsub.listen(LEASES) as listener:
            while True:
                await listener.wait(self._lease_seconds / 4)
                claims = dict(self._claims)
                if not claims:
                    continue
                newest = dict(sorted(claims))
                try:
                    held = await self._services.stores.trials.lease(newest, self._lease_seconds)
                except Unavailable:
                    _log.warning("database_unreachable")
                    continue
                for (trial_id, epoch), claim in claims.items():
                    lost = trial_id not in held or epoch != newest[trial_id]
                    if lost and claim.task and claim.task.cancel():
                        _log.info("trial_taken_over", trial_id=trial_id)

    async def _run(self, claim: _Claim) -> None:
        services, trial_id = self._services, claim.row.id
        structlog.contextvars.clear_contextvars()
        structlog.contextvars.bind_contextvars(trial_id=trial_id)

        try:
            events = await services.events(trial_id)
            log = EventLog(
                events,
                partial(self._write, claim),
                lambda frame: services.pubsub.wake(trial_id, frame.model_dump_json()),
            )
            _log.info("trial_claimed", epoch=claim.row.epoch)
            if closing := await self._hear(claim, log):
                await log.flush()
                # First, so that a resumed mistrial replays from its record rather than from a failed step.
                await services.graph.forget(trial_id)
                for event in closing:
                    log.append(event)
                await log.flush()
            _log.info("trial_left", status=claim.row.status)
        except (Superseded, NotFound):
            _log.info("trial_taken_over")
        except Exception as error:
            # The record cannot be written. The trial stays runnable, and the reconciler tries it again.
            _log.error("trial_interrupted", exc_info=error)

    async def _write(self, claim: _Claim, batch: Sequence[ev.Event]) -> None:
        """Replies that have been paid for wait here while the database is away."""
        deadline = time.monotonic() + _OUTAGE_SECONDS
        while True:
            try:
                stored = await self._services.stores.trials.append(claim.row, batch)
                break
            except Unavailable:
                if time.monotonic() > deadline:
                    raise
                await asyncio.sleep(1)
        claim.row = stored.row
        self._services.pubsub.wake(claim.row.id, stored=stored)

    async def _hear(self, claim: _Claim, log: EventLog) -> list[ev.Event]:
        """The events that close the record, or none if the trial has paused for review."""
        if is_outdated(log.events):
            return mistrial(OUTDATED)
        try:
            if case_of(log.events).rules < RULES:
                log.append(await under_todays_rules(self._services, log.events))
            if isinstance(log.events[-1], ev.TrialResumed):
                # The remedy may have raised a window or a quota.
                for declared in log.all(ev.MistrialDeclared)[-1:]:
                    self._services.hub.forget(declared.data.model or "")
            claim.trial = await self._services.open_context(log)
            finished = await self._services.graph.advance(claim.trial)
        except Mistrial as error:
            failure = self._services.configuration.with_directions(error.failure)
        except (Superseded, NotFound, Unavailable):
            raise
        except Exception as error:
            _log.error("trial_failed", exc_info=error)
            cause = f"Verdict itself failed ({type(error).__name__})."
            failure = Failure(
                kind="internal", cause=cause, remedy="Resume. If it fails again, see the server's log."
            )
        else:
            return [ev.PipelineComplete(data=ev.Closing(status="complete"))] if finished else []
        _log.warning("mistrial", kind=failure.kind)
        return mistrial(failure)
