"""Services of their own in the run's folder: the user's models and guidance, and none of their history."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from filelock import FileLock, Timeout

from verdict_court import __version__
from verdict_court.domains.library import Library
from verdict_court.evals.attempts import Attempt, Journal
from verdict_court.evals.cases import Matter, digest
from verdict_court.evals.trace import attempt_of, spent
from verdict_court.evidence.files import read_file
from verdict_court.record.base import FINAL_STATUSES
from verdict_court.record.chain import extend
from verdict_court.record.errors import BadInput, Conflict, Failure, Mistrial, without_resume
from verdict_court.record.events import TrialOpened
from verdict_court.record.reading import ReadingMode
from verdict_court.record.result import fold
from verdict_court.runtime.casefile import admit
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.event_log import EventLog
from verdict_court.service import control, filing, uploads
from verdict_court.service.requests import Filing
from verdict_court.service.runner import Runner
from verdict_court.service.services import OPERATOR, Services
from verdict_court.settings import Settings
from verdict_court.wiring import open_services, saved_choice

_OWN_FAILURES = ("bad_output", "budget", "too_large", "internal")
"""These count against the system. Any other says nothing about it, and stops the run."""
_LEASE_POLL_SECONDS = 0.5


def _stop_unless_own(failure: Failure) -> None:
    if failure.kind not in _OWN_FAILURES:
        raise Mistrial(
            failure.kind, failure.cause, f"{without_resume(failure.remedy)} The same command resumes the run."
        )


def _identity(matter: Matter) -> tuple[object, ...]:
    files = [(path.name, hashlib.sha256(read_file(path)).hexdigest()) for path in matter.files]
    return matter.question, matter.context, matter.documents, files


@dataclass(frozen=True)
class Sandbox:
    services: Services
    runner: Runner
    journal: Journal
    reading: ReadingMode

    @property
    def library(self) -> Library:
        return self.services.library

    def key(self, *parts: object) -> str:
        self.library.refresh()
        versions = [
            entry.version for entry in [*self.library.domains.values(), *self.library.skills.values()]
        ]
        return digest(__version__, self.services.trial_settings, sorted(versions), parts)

    async def _filing(self, matter: Matter) -> Filing:
        uploaded = [
            await uploads.upload(self.services, OPERATOR, path.name, read_file(path)) for path in matter.files
        ]
        return Filing(
            question=matter.question,
            context=matter.context,
            documents=matter.documents,
            exhibit_ids=[receipt.exhibit_id for receipt in uploaded],
            web_search=False,
            review="never",
            reading=self.reading,
        )

    async def trial(self, matter: Matter) -> Attempt:
        """A real trial, as far as its ruling."""
        key = self.key("court", self.reading, _identity(matter))
        return await self.journal.once(key, lambda: self._try(key, matter))

    async def aside(
        self, name: str, matter: Matter, work: Callable[[TrialContext], Awaitable[Attempt]]
    ) -> Attempt:
        """Work that is no trial, under a trial's masking, budget and retries."""

        async def attempt() -> Attempt:
            trial = await self.open_context(matter)
            try:
                return await work(trial)
            except Mistrial as error:
                _stop_unless_own(error.failure)
                return spent(trial.log.events, None, error.failure.cause)

        return await self.journal.once(self.key(name, _identity(matter)), attempt)

    async def open_context(self, matter: Matter) -> TrialContext:
        case, stored = await filing.prepare_case(self.services, OPERATOR, await self._filing(matter))
        exhibits = [
            admit(number, item.document, self.services.guards) for number, item in enumerate(stored, 1)
        ]
        summaries = [exhibit.summary for exhibit in exhibits]
        case = filing.with_limits(self.services, case, stored).model_copy(update={"exhibits": summaries})
        return await self.services.open_context(EventLog(extend([TrialOpened(data=case)])), exhibits)

    async def _try(self, key: str, matter: Matter) -> Attempt:
        services = self.services
        if not (row := await services.stores.trials.started_with(OPERATOR, key)):
            case, stored = await filing.prepare_case(services, OPERATOR, await self._filing(matter))
            case = case.model_copy(update={"stop_at_ruling": True})
            row = await filing.open_trial(services, OPERATOR, case, stored, key)
        elif row.status == "error":
            await control.resume(services, OPERATOR, row.id)
        await self.runner.advance(row.id)
        # A run that was killed holds its trial until the lease ends.
        while (await services.owned(OPERATOR, row.id)).status not in FINAL_STATUSES:
            await asyncio.sleep(_LEASE_POLL_SECONDS)
            await self.runner.advance(row.id)
        events = await services.events(row.id)
        if failure := fold(events).failure:
            _stop_unless_own(failure)
        return attempt_of(events)

    @asynccontextmanager
    async def guided_by(self, folder: Path) -> AsyncIterator["Sandbox"]:
        """The same models, with the domains and skills of another folder."""
        async with _with_runner(self.services, folder, self.journal, self.reading) as sandbox:
            yield sandbox


@asynccontextmanager
async def _with_runner(
    services: Services, guidance: Path, journal: Journal, reading: ReadingMode
) -> AsyncIterator[Sandbox]:
    services = replace(services, library=Library(guidance))
    runner = Runner(services)
    async with runner.running():
        yield Sandbox(services, runner, journal, reading)


@asynccontextmanager
async def open_sandbox(
    settings: Settings, folder: Path, reading: ReadingMode = "auto"
) -> AsyncIterator[Sandbox]:
    own = {"verdict_data_dir": folder / "court", "verdict_database_url": None, "redis_url": None}
    lock = FileLock(folder / "lock", timeout=0)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # noqa: ASYNC240
        lock.acquire()
    except Timeout:
        raise Conflict(f"Another run is using {folder}. Wait for it, or choose another folder.") from None
    except OSError as error:
        raise BadInput(f"{folder} cannot hold a run: {error.strerror}.") from None
    try:
        async with (
            open_services(settings.model_copy(update=own), await saved_choice(settings)) as services,
            _with_runner(
                services, settings.verdict_data_dir, Journal(folder / "attempts.jsonl"), reading
            ) as sandbox,
        ):
            yield sandbox
    finally:
        lock.release()
