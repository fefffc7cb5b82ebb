"""Everything that an act runs on, for one trial."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import dataclass, field
from datetime import date

from verdict_court.domains.library import Library
from verdict_court.guards.guard import Guard
from verdict_court.guards.secrets import mask
from verdict_court.models.hub import ModelHub
from verdict_court.models.model import Model
from verdict_court.record import events as ev
from verdict_court.record.base import SIDES, Role, Side
from verdict_court.record.exhibits import Document, Exhibit
from verdict_court.record.profile import ModelProfile
from verdict_court.record.result import case_of, settings_of
from verdict_court.runtime.budget import Budget
from verdict_court.runtime.casefile import CaseFile, admit
from verdict_court.runtime.event_log import EventLog, ScopedLog
from verdict_court.runtime.sections import fitted
from verdict_court.runtime.toolbox import SCOPES, Toolbox
from verdict_court.search.web import WebSearch
from verdict_court.tools.sources import Sources
from verdict_court.witnesses.witness import Witness


@dataclass(eq=False)
class TrialContext:
    log: EventLog
    _casefile: CaseFile
    _hub: ModelHub
    guards: Sequence[Guard]
    _secrets: Sequence[str] = field(repr=False)
    library: Library
    witnesses: Sequence[Witness]
    web: WebSearch
    sources: Sources

    def __post_init__(self) -> None:
        self._whole = self
        self._narrowed: CaseFile | None = None
        self.case = case_of(self.log.events)
        self.settings = settings_of(self.log.events)
        self.budget = Budget(self.settings.budget, self.log)
        self._accepting_calls = asyncio.Event()
        self._accepting_calls.set()
        self._calls_in_flight = 0
        self._growing = asyncio.Lock()

    @property
    def today(self) -> date:
        return self.case.decision.created_at.date()

    @property
    def casefile(self) -> CaseFile:
        return self._narrowed or self._whole._casefile

    def about(self, option: int | None) -> "TrialContext":
        """The court as it hears one option of a comparison, on the same exhibits, models and budget."""
        view = copy(self)
        view.log = ScopedLog(self.log, f"o{option}/", option) if option else self.log
        return view

    def aside(self, prefix: str, casefile: CaseFile) -> "TrialContext":
        """The court as it runs acts again, under other keys and on another record."""
        view = copy(self)
        view.log, view._narrowed = ScopedLog(self.log, prefix, None), casefile
        return view

    def for_side(self, side: Side) -> "TrialContext":
        """What the other side fetched may repeat its words, so this side does not see it."""
        log, view = self._whole.log, copy(self)
        own = " ".join(e.data.output for e in log.all(ev.ToolCalled) if e.agent == side and e.data.outside)
        hidden = {
            passage.id
            for event in log.all(ev.ExhibitAdded)
            if event.agent in SIDES
            and event.agent != side
            and event.data.summary.id not in own.split()
            # A result is shown only to a role that asks for it, or that reads a claim which cites it.
            and not event.data.document.query
            for passage in event.data.passages()
        }
        view._narrowed = self.casefile.without(hidden) if hidden else self.casefile
        return view

    def mask(self, text: str) -> str:
        return mask(text, self._secrets)

    def tools(self, role: Role, agent: str, only: frozenset[str] | None = None) -> Toolbox:
        """`only` narrows the role's scope. Nothing widens it."""
        scope = SCOPES[role] if only is None else SCOPES[role] & only
        return Toolbox(agent, scope, self.log, lambda: self.casefile)

    def warn(self, agent: str, notice: ev.Notice) -> None:
        if all(event.data != notice for event in self.log.all(ev.Warned)):
            self.log.append(ev.Warned(agent=agent, content=notice.message, data=notice))

    async def model(self, requested: str) -> Model:
        """Opens a model and names it in the record. A resumed trial gets the one that it had."""
        key, log = f"model:{requested}", self._whole.log
        earlier = log.find(key, ev.ModelSelected)
        model = await self._hub.open(earlier.data.model if earlier else requested, self._show_download)
        profile = self._fitted(model)
        small = model.small or self.settings.small_steps
        choice = ev.ModelChoice(requested=requested, model=model.name, small=small, profile=profile)
        log.append(ev.ModelSelected(key=key, content=f"{model.name} hears the case.", data=choice))
        return model

    async def profile(self, role: Role, model: str | None = None) -> ModelProfile:
        """Of the role's own model, unless another is named."""
        return self._fitted(await self.model(model or self.settings.models[role]))

    def _fitted(self, model: Model) -> ModelProfile:
        return fitted(model.profile, self.settings, model.price, len(self.case.options))

    async def enter(self, agent: str, documents: Sequence[Document]) -> list[Exhibit]:
        """Makes exhibits of what a search, a tool or a query has found."""
        whole, entered = self._whole, []
        log = whole.log
        for document in documents:
            number = len(self.case.exhibits) + len(log.all(ev.ExhibitAdded)) + 1
            key = f"exhibit:{document.sha256}"
            earlier = log.find(key, ev.ExhibitAdded)
            exhibit = earlier.data if earlier else admit(number, document, self.guards)
            log.append(ev.ExhibitAdded(key=key, agent=agent, content=document.name, data=exhibit))
            entered.append(exhibit)
        async with self._growing:
            added = [event.data for event in log.all(ev.ExhibitAdded)]
            whole._casefile = await asyncio.to_thread(whole._casefile.adding, added)
        if self._narrowed and (results := [exhibit for exhibit in entered if exhibit.document.query]):
            self._narrowed = self._narrowed.adding(results)
        return entered

    @asynccontextmanager
    async def calling(self) -> AsyncIterator[None]:
        await self._accepting_calls.wait()
        self._whole._calls_in_flight += 1
        try:
            yield
        finally:
            self._whole._calls_in_flight -= 1

    async def drain(self) -> None:
        """Starts no more calls, and waits until those in flight are in the record."""
        self._accepting_calls.clear()
        while self._calls_in_flight:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        await self.log.flush()

    def _show_download(self, download: ev.Download) -> None:
        self._whole.log.announce(ev.ModelLoading(content=f"Preparing {download.model}.", data=download))
