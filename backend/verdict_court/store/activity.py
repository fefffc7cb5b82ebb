"""Recent activity across all owners, for the operator's figures."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import case, func, insert, select

from verdict_court.record import events as ev
from verdict_court.record.base import FINAL_STATUSES, OPEN_STATUSES, Frozen
from verdict_court.record.calls import CUT_OFF, Usage
from verdict_court.record.errors import Unavailable
from verdict_court.record.events import EVENT, Event
from verdict_court.record.listing import TrialOverview
from verdict_court.record.result import usage_of
from verdict_court.store.database import Database
from verdict_court.store.tables import activity, events, trials

Counted = TypeVar("Counted", bound=Frozen)

_BATCH_SECONDS = 0.5


class CountedCall(Frozen):
    agent: str
    role: str
    model: str
    seconds: float
    failed: bool
    usage: Usage


class CountedObjection(Frozen):
    guards: list[str]


def row_of(event: Event) -> dict[str, str] | None:
    """What the figures need of an event, if anything."""
    counted: Frozen
    match event:
        case ev.ModelCalled() | ev.CallFailed():
            counted = CountedCall(
                **event.data.model_dump(include={"role", "model", "seconds"}),
                agent=event.agent,
                failed=isinstance(event, ev.CallFailed) and event.data.cause != CUT_OFF,
                usage=usage_of([event]),
            )
        case ev.ObjectionRaised():
            counted = CountedObjection(guards=sorted({fault.guard for fault in event.data.faults}))
        case _:
            return None
    return {"kind": type(counted).__name__, "body": counted.model_dump_json()}


class ActivityStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unwritten: list[dict[str, str]] = []
        self._writing = asyncio.Lock()
        self._timer: asyncio.Task[None] | None = None

    def count(self, event: Event) -> None:
        """Written behind, in batches, so that no trial waits for it."""
        if row := row_of(event):
            self._unwritten.append(row)
            self._timer = self._timer or asyncio.create_task(self._flush_soon())

    async def _flush_soon(self) -> None:
        await asyncio.sleep(_BATCH_SECONDS)
        self._timer = None
        await self.flush()

    async def flush(self) -> None:
        """While the database is away, the rows wait for the next batch."""
        async with self._writing:
            if rows := list(self._unwritten):
                with suppress(Unavailable):
                    await self._database.write(lambda connection: connection.execute(insert(activity), rows))
                    del self._unwritten[: len(rows)]

    async def counted(self, kind: type[Counted], limit: int) -> list[Counted]:
        """The latest."""
        await self.flush()
        query = (
            select(activity.c.body).filter_by(kind=kind.__name__).order_by(activity.c.id.desc()).limit(limit)
        )
        return await self._database.parsed(kind.model_validate_json, query)

    async def statuses(self) -> dict[str, int]:
        query = select(trials.c.status, func.count()).group_by(trials.c.status)
        return await self._database.read(lambda connection: dict(list(connection.execute(query))))

    async def docket(self, viewer: str, ended: bool, limit: int) -> list[TrialOverview]:
        query = select(
            trials.c.id.label("session_id"),
            *(trials.c[name] for name in ("owner", "status", "created_at", "event_count")),
            case((trials.c.owner == viewer, trials.c.question)).label("question"),
        )
        query = query.where(trials.c.status.in_(FINAL_STATUSES if ended else OPEN_STATUSES))
        query = query.order_by(trials.c.created_at.desc() if ended else trials.c.created_at).limit(limit)
        return await self._database.records(TrialOverview, query)

    async def latest(self, event_types: Sequence[str], limit: int) -> list[Event]:
        query = select(events.c.frame).where(events.c.event_type.in_(event_types))
        query = query.order_by(events.c.created_at.desc()).limit(limit)
        return await self._database.parsed(EVENT.validate_json, query)
