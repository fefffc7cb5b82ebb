"""Advances trials from their checkpoints, for as long as it holds their leases."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import structlog
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_fixed

from verdict_court.harness.court import Court
from verdict_court.harness.ledger import Ledger
from verdict_court.proceeding.sitting import Sitting
from verdict_court.record import events as ev
from verdict_court.record.base import FINAL_STATUSES
from verdict_court.record.errors import Failure, Mistrial, NotFound, Unavailable
from verdict_court.store.trials import Head, Superseded
from verdict_court.trials.courthouse import Courthouse
from verdict_court.trials.signals import LEASES

RECESS_SECONDS = 20
_OUTAGE_SECONDS = 300
_log = structlog.get_logger()


@dataclass
class _Claim:
    head: Head
    task: asyncio.Task[None] | None = None
    court: Court | None = None


class Runner:
    def __init__(self, house: Courthouse) -> None:
        self._house = house
        self._lease_seconds = house.settings.verdict_lease_seconds
        self._claims: dict[tuple[str, int], _Claim] = {}
        self._stopping = False

    @asynccontextmanager
    async def in_session(self) -> AsyncIterator[None]:
        keeper = asyncio.create_task(self._keep_leases())
        try:
            yield
        finally:
            await self.adjourn()
            keeper.cancel()

    async def advance(self, trial_id: str) -> None:
        head = (
            None if self._stopping else await self._house.stores.trials.claim(trial_id, self._lease_seconds)
        )
        if head is None:
            return
        claim = self._claims[trial_id, head.epoch] = _Claim(head)
        if not self._stopping:
            claim.task = asyncio.create_task(self._run(claim))
            await asyncio.wait([claim.task])
        del self._claims[trial_id, head.epoch]
        if claim.head.status not in FINAL_STATUSES:
            await self._leave(claim.head)

    async def adjourn(self) -> None:
        """Lets the calls in flight finish, then hands the trials back so that any worker can go on at once."""
        self._stopping = True
        recesses = [claim.court.recess() for claim in self._claims.values() if claim.court]
        if recesses:
            _log.info("finishing_calls_in_flight", trials=len(recesses), at_most_seconds=RECESS_SECONDS)
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*recesses, return_exceptions=True), RECESS_SECONDS)
        tasks = [claim.task for claim in self._claims.values() if claim.task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _leave(self, head: Head) -> None:
        trials = self._house.stores.trials
        if not await trials.lease({head.id: head.epoch}, 0):
            latest = await trials.head(head.id)
            if latest is None or latest.status in FINAL_STATUSES:
                # This worker may have written a checkpoint after the trial was cancelled or erased.
                await self._house.proceeding.forget(head.id)

    async def _keep_leases(self) -> None:
        with self._house.signals.listen(LEASES) as listener:
            while True:
                await listener.wait(self._lease_seconds / 4)
                claims = dict(self._claims)
                if not claims:
                    continue
                newest = dict(sorted(claims))
                try:
                    held = await self._house.stores.trials.lease(newest, self._lease_seconds)
                except Unavailable:
                    _log.warning("database_unreachable")
                    continue
                for (trial_id, epoch), claim in claims.items():
                    lost = trial_id not in held or epoch != newest[trial_id]
                    if lost and claim.task and claim.task.cancel():
                        _log.info("trial_taken_over", trial_id=trial_id)

    async def _run(self, claim: _Claim) -> None:
        house, trial_id = self._house, claim.head.id
        structlog.contextvars.clear_contextvars()
        structlog.contextvars.bind_contextvars(trial_id=trial_id)

        # Replies that have been paid for wait here while the database is away.
        @retry(
            retry=retry_if_exception_type(Unavailable),
            wait=wait_fixed(1),
            stop=stop_after_delay(_OUTAGE_SECONDS),
            reraise=True,
        )
        async def write(batch: Sequence[ev.Event]) -> None:
            claim.head = await house.stores.trials.append(claim.head, batch)
            house.signals.wake(trial_id, stored=batch)

        try:
            events = await house.events(trial_id)
            ledger = Ledger(
                events, write, lambda frame: house.signals.wake(trial_id, frame.model_dump_json())
            )
            _log.info("trial_claimed", epoch=claim.head.epoch)
            if closing := await self._hear(claim, ledger):
                await ledger.flush()
                # First, so that a resumed mistrial replays from its record rather than from a failed step.
                await house.proceeding.forget(trial_id)
                for event in closing:
                    ledger.append(event)
                await ledger.flush()
            _log.info("trial_left", status=claim.head.status)
        except (Superseded, NotFound):
            _log.info("trial_taken_over")
        except Exception as error:
            # The record cannot be written. The trial stays runnable, and the reconciler tries it again.
            _log.error("trial_interrupted", exc_info=error)

    async def _hear(self, claim: _Claim, ledger: Ledger) -> list[ev.Event]:
        """The events that close the record, or none if the trial has paused for review."""
        try:
            claim.court = await self._house.convene(ledger)
            finished = await self._house.proceeding.advance(Sitting(claim.court, self._house.chambers))
        except Mistrial as error:
            failure = error.failure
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
        return [
            ev.MistrialDeclared(content=f"{failure.cause} {failure.remedy}", data=failure),
            ev.PipelineComplete(data=ev.Closing(status="error")),
        ]
