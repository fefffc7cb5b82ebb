"""Everything that an act runs on, for one trial."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import date

from verdict_court.guards.guard import Guard
from verdict_court.guards.secrets import mask
from verdict_court.harness.budget import Purse
from verdict_court.harness.casefile import CaseFile, admit
from verdict_court.harness.ledger import Ledger
from verdict_court.harness.tools import SCOPES, Toolbox
from verdict_court.models.hub import ModelHub
from verdict_court.models.model import Model
from verdict_court.record import events as ev
from verdict_court.record.base import Role
from verdict_court.record.exhibits import Document, Exhibit
from verdict_court.record.result import settings_of


class Court:
    def __init__(
        self,
        ledger: Ledger,
        casefile: CaseFile,
        hub: ModelHub,
        guards: Sequence[Guard],
        secrets: Sequence[str],
    ) -> None:
        self.ledger = ledger
        self.casefile = casefile
        self.guards = guards
        self.case = ledger.all(ev.TrialOpened)[0].data
        self.settings = settings_of(ledger.events)
        self.purse = Purse(self.settings.budget, ledger)
        self._hub = hub
        self._secrets = secrets
        self._in_session = asyncio.Event()
        self._in_session.set()
        self._calls_in_flight = 0

    @property
    def today(self) -> date:
        return self.case.decision.created_at.date()

    def mask(self, text: str) -> str:
        return mask(text, self._secrets)

    def tools(self, role: Role, agent: str, only: frozenset[str] | None = None) -> Toolbox:
        """`only` narrows the role's scope. Nothing widens it."""
        scope = SCOPES[role] if only is None else SCOPES[role] & only
        return Toolbox(agent, scope, self.ledger, lambda: self.casefile)

    def warn(self, agent: str, notice: ev.Notice) -> None:
        if all(event.data != notice for event in self.ledger.all(ev.Warned)):
            self.ledger.append(ev.Warned(agent=agent, content=notice.message, data=notice))

    async def model(self, requested: str) -> Model:
        """Opens a model and names it in the record. A resumed trial gets the one that it had."""
        key = f"model:{requested}"
        earlier = self.ledger.find(key, ev.ModelSelected)
        model = await self._hub.open(earlier.data.model if earlier else requested, self._show_download)
        small_steps = model.choice.small_steps or self.settings.small_steps
        choice = ev.ModelChoice(
            requested=requested,
            model=model.name,
            small=model.choice.small or small_steps,
            small_steps=small_steps,
        )
        self.ledger.append(ev.ModelSelected(key=key, content=f"{model.name} hears the case.", data=choice))
        return model

    async def enter(self, agent: str, documents: Sequence[Document]) -> list[Exhibit]:
        """Makes exhibits of what a search or a tool has found."""
        entered = []
        for document in documents:
            number = len(self.case.exhibits) + len(self.ledger.all(ev.ExhibitAdded)) + 1
            key = f"exhibit:{document.sha256}"
            earlier = self.ledger.find(key, ev.ExhibitAdded)
            exhibit = earlier.data if earlier else admit(number, document, self.guards)
            self.ledger.append(ev.ExhibitAdded(key=key, agent=agent, content=document.name, data=exhibit))
            entered.append(exhibit)
        filed = self.casefile.exhibits[: len(self.case.exhibits)]
        while len(self.casefile.exhibits) < len(filed) + len(added := self.ledger.all(ev.ExhibitAdded)):
            self.casefile = await asyncio.to_thread(CaseFile, [*filed, *(event.data for event in added)])
        return entered

    @asynccontextmanager
    async def calling(self) -> AsyncIterator[None]:
        await self._in_session.wait()
        self._calls_in_flight += 1
        try:
            yield
        finally:
            self._calls_in_flight -= 1

    async def recess(self) -> None:
        """Starts no more calls, and waits until those in flight are in the record."""
        self._in_session.clear()
        while self._calls_in_flight:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        await self.ledger.flush()

    def _show_download(self, download: ev.Download) -> None:
        self.ledger.announce(ev.ModelLoading(content=f"Preparing {download.model}.", data=download))
