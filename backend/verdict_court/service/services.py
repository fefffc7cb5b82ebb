"""The live parts that the work on any trial draws on."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from verdict_court.domains.library import Library
from verdict_court.guards.guard import Guard
from verdict_court.guards.secrets import mask
from verdict_court.models.hub import ModelHub
from verdict_court.models.meter import Meter
from verdict_court.record import events as ev
from verdict_court.record.case import TrialSettings
from verdict_court.record.errors import Busy, NotFound
from verdict_court.record.exhibits import Exhibit
from verdict_court.record.result import case_of
from verdict_court.runtime.casefile import CaseFile
from verdict_court.runtime.context import TrialContext
from verdict_court.runtime.event_log import EventLog
from verdict_court.search.web import WebSearch
from verdict_court.service.configuration import Configuration
from verdict_court.service.parser_pool import ParserPool
from verdict_court.service.pubsub import PubSub
from verdict_court.service.queue import Queue
from verdict_court.settings import Settings
from verdict_court.store.stores import Stores
from verdict_court.store.trials import TrialRow
from verdict_court.tools.sources import Sources
from verdict_court.trial.graph import TrialGraph
from verdict_court.witnesses.witness import Witness

OPERATOR = "operator"
"""The owner of `operator.key`, and of whatever the commands and MCP file."""


def no_such_trial() -> NotFound:
    return NotFound("There is no such trial.")


@dataclass(frozen=True)
class Services:
    configuration: Configuration
    stores: Stores
    pubsub: PubSub
    queue: Queue
    meter: Meter
    hub: ModelHub
    guards: Sequence[Guard]
    library: Library
    witnesses: Sequence[Witness]
    web: WebSearch
    sources: Sources
    graph: TrialGraph
    parsers: ParserPool = field(default_factory=ParserPool)
    jobs: set[asyncio.Task[None]] = field(default_factory=set)
    """The follow-up questions and stress tests that this process is working on."""

    @property
    def settings(self) -> Settings:
        return self.configuration.settings

    @property
    def trial_settings(self) -> TrialSettings:
        return self.configuration.trial_settings

    def mask(self, text: str) -> str:
        return mask(text, self.secrets)

    @property
    def secrets(self) -> list[str]:
        return [*self.configuration.secrets, *self.sources.config.secrets]

    async def find(self, trial_id: str) -> TrialRow | None:
        return await self.stores.trials.row(trial_id) if re.fullmatch(r"[0-9a-f-]{36}", trial_id) else None

    async def owned(self, owner: str, trial_id: str) -> TrialRow:
        """Someone else's trial is as absent as one that never was."""
        row = await self.find(trial_id)
        if row is None or row.owner != owner:
            raise no_such_trial()
        return row

    async def events(self, trial_id: str) -> list[ev.Event]:
        events = await self.stores.trials.events(trial_id)
        if not events:
            raise no_such_trial()
        return events

    async def events_at(self, row: TrialRow) -> list[ev.Event]:
        """As far as this row knows of them, since a resume may be adding more."""
        return (await self.events(row.id))[: row.event_count]

    async def throttle(self, owner: str, what: str, allowance: int = 1) -> None:
        """`allowance` times VERDICT_RATE_LIMIT of `what` are allowed in a minute."""
        limit = self.settings.verdict_rate_limit * allowance
        if limit and (wait := await self.meter.take(f"{what}:{owner}", 1, limit)):
            seconds = int(wait) + 1
            raise Busy(f"The limit is {limit} {what} a minute. Try again in {seconds} s.", seconds)

    async def exhibits(self, events: Sequence[ev.Event]) -> list[Exhibit]:
        """Those that were filed, then those that were found."""
        case = case_of(events)
        stored = await self.stores.exhibits.of_trial(case.decision.id)
        if len(stored) != len(case.exhibits):
            raise no_such_trial()
        filed = [
            Exhibit(summary=summary, document=item.document)
            for summary, item in zip(case.exhibits, stored, strict=True)
        ]
        return filed + [event.data for event in events if isinstance(event, ev.ExhibitAdded)]

    async def open_context(self, log: EventLog, exhibits: Sequence[Exhibit] | None = None) -> TrialContext:
        await self.configuration.refresh(strict=False)
        if exhibits is None:
            exhibits = await self.exhibits(log.events)
        casefile = await asyncio.to_thread(CaseFile, exhibits)
        log.count = self.stores.activity.count
        return TrialContext(
            log,
            casefile,
            self.hub,
            self.guards,
            self.secrets,
            self.library,
            self.witnesses,
            self.web,
            self.sources,
        )
