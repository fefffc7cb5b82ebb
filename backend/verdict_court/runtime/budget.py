"""What a trial may still spend. Derived from the record, so a restart does not reset it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from verdict_court.record.base import Role
from verdict_court.record.case import Limits
from verdict_court.record.errors import Mistrial
from verdict_court.record.events import CallFailed, ModelCalled, ToolCalled, Waiting
from verdict_court.record.result import usage_of
from verdict_court.runtime.event_log import EventLog

HELD_FOR_THE_RULING = 0.25
_TIMED = (ModelCalled, CallFailed, Waiting)
_AFRESH = "Resume, and the trial is granted as many again."


@dataclass(frozen=True)
class Spend:
    tokens: int
    cost_usd: float


class Budget:
    def __init__(self, budget: Limits, log: EventLog) -> None:
        self._budget = budget
        self._log = log
        self._reserved: list[Spend] = []
        self._settled = asyncio.Event()

    @asynccontextmanager
    async def reserve(self, role: Role, spend: Spend) -> AsyncIterator[None]:
        """Holds the most that a call can cost. The caller records the real cost before leaving."""
        while refusal := self._refusal(role, [*self._reserved, spend]):
            if not self._reserved:
                raise refusal
            # Calls in flight seldom use all that they reserved.
            self._settled.clear()
            await self._settled.wait()
        self._reserved.append(spend)
        try:
            yield
        finally:
            self._reserved.remove(spend)
            self._settled.set()

    def left(self, share: float) -> Spend:
        """What remains of this share of the tokens and the money."""
        used = usage_of(self._log.own_events)
        return Spend(
            int(self._budget.tokens * share) - used.tokens, self._budget.cost_usd * share - used.cost_usd
        )

    def _refusal(self, role: Role, wanted: list[Spend]) -> Mistrial | None:
        events, budget = self._log.own_events, self._budget
        timed = [event for event in events if isinstance(event, _TIMED)]
        used, seconds = usage_of(timed), sum(event.data.seconds for event in timed)
        outside_calls = sum(event.data.outside for event in events if isinstance(event, ToolCalled))
        share = 1 if role in ("judge", "synthesis") else 1 - HELD_FOR_THE_RULING
        for needed, cap, unit, remedy in (
            (
                used.tokens + sum(s.tokens for s in wanted),
                budget.tokens,
                "tokens",
                "Raise VERDICT_MAX_TOKENS, then resume.",
            ),
            (
                used.cost_usd + sum(s.cost_usd for s in wanted),
                budget.cost_usd,
                "USD",
                "Raise VERDICT_MAX_COST_USD, then resume.",
            ),
            (used.calls + outside_calls + len(wanted), budget.calls, "calls", _AFRESH),
            (seconds, budget.seconds, "seconds", _AFRESH),
        ):
            if needed > cap * share:
                held = "" if share == 1 else ", a quarter of which is held for the ruling"
                cause = f"The next call could pass the trial's budget of {cap:,.12g} {unit}{held}."
                return Mistrial("budget", cause, remedy)
        return None
