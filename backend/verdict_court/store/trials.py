"""Trials and their events. Every write is fenced."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    Executable,
    bindparam,
    delete,
    func,
    insert,
    or_,
    select,
    true,
    tuple_,
    update,
)

from verdict_court.record import events as ev
from verdict_court.record.base import Frozen, Status
from verdict_court.record.errors import Busy
from verdict_court.record.listing import TrialSummary
from verdict_court.record.result import case_of
from verdict_court.store.database import Database
from verdict_court.store.decisions import first_trial_of
from verdict_court.store.exhibits import StoredExhibit, drop_unused, link_exhibits
from verdict_court.store.history import SUMMARY
from verdict_court.store.summary import summary
from verdict_court.store.tables import events, trial_exhibits, trials

_RUNNABLE = trials.c.status.in_(["created", "running"])
_APPEND = update(trials).where(
    trials.c.id == bindparam("trial"),
    trials.c.epoch == bindparam("held_epoch"),
    trials.c.event_count == bindparam("stored"),
)
_INSERT_EVENTS = insert(events)
_FRAMES = select(events.c.frame).where(events.c.trial_id == bindparam("trial")).order_by(events.c.seq)
_OPENING = _FRAMES.where(events.c.seq == 1)
_LARGEST_SEQ = 2**31 - 1


class Superseded(Exception):
    """Someone else has written to the trial, or taken it over."""


class TrialRow(Frozen):
    """A trial's row."""

    id: str
    owner: str
    created_at: datetime
    status: Status
    event_count: int
    head_hash: str
    epoch: int
    request_hash: str | None
    share_token: str | None
    share_choices: str | None = None
    """As JSON."""


class Tail(NamedTuple):
    """A trial and its latest events, as the JSON that was stored."""

    row: TrialRow
    frames: list[str]

    @property
    def after(self) -> int:
        return self.row.event_count - len(self.frames)


class Intake(Frozen):
    owner: str
    idempotency_key: str | None
    request_hash: str
    max_queue: int


_HEAD = select(*(trials.c[name] for name in TrialRow.model_fields))
_TAIL = (
    _HEAD.add_columns(events.c.frame)
    .outerjoin(events, (events.c.trial_id == trials.c.id) & (events.c.seq > bindparam("after")))
    .where(trials.c.id == bindparam("trial"))
    .order_by(events.c.seq)
)
_BY_ID = _HEAD.where(trials.c.id == bindparam("trial"))
_BY_KEY = _HEAD.where(trials.c.owner == bindparam("owner"), trials.c.idempotency_key == bindparam("key"))
_BY_TOKEN = _HEAD.where(trials.c.share_token == bindparam("token"))
_WAITING = select(func.count()).where(trials.c.status == "created")
_AHEAD = _WAITING.where(trials.c.created_at < bindparam("filed"))


def _head(connection: Connection, query: Executable, **wanted: object) -> TrialRow | None:
    found = connection.execute(query, wanted).mappings().first()
    return TrialRow.model_validate(found) if found else None


def _rows(trial_id: str, batch: Sequence[ev.Event]) -> list[dict[str, Any]]:
    return [
        {
            "trial_id": trial_id,
            "seq": event.seq,
            "event_type": event.event_type,
            "created_at": event.timestamp,
            "frame": event.model_dump_json(),
        }
        for event in batch
    ]


class TrialStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._claim = (
            update(trials)
            .where(trials.c.id == bindparam("trial"), _RUNNABLE, trials.c.lease_until < database.clock)
            .values(epoch=trials.c.epoch + 1, lease_until=database.clock + bindparam("seconds"))
            .returning(*_HEAD.selected_columns)
        )

    async def open(
        self, opening: Sequence[ev.Event], exhibits: Sequence[StoredExhibit], intake: Intake
    ) -> TrialRow:
        """Stores a new trial, or returns the one that its owner has started under the same idempotency key."""
        case = case_of(opening)

        def work(connection: Connection) -> TrialRow | None:
            self._database.lock(connection)
            key = intake.idempotency_key
            if key and (earlier := _head(connection, _BY_KEY, owner=intake.owner, key=key)):
                return earlier
            waiting = connection.scalar(_WAITING) or 0
            if waiting >= intake.max_queue:
                raise Busy(
                    f"The queue is full: {waiting} trials are waiting. Try again shortly.", retry_after=30
                )
            found = {
                "id": case.decision.id,
                "created_at": case.decision.created_at,
                "question": case.decision.question,
                "output_format": case.output_format,
                "domain": case.domain,
                "first_trial": first_trial_of(connection, case),
                "epoch": 0,
                "lease_until": 0,
                **intake.model_dump(exclude={"max_queue"}),
                **summary(opening, "created"),
            }
            connection.execute(insert(trials), found)
            connection.execute(_INSERT_EVENTS, _rows(case.decision.id, opening))
            link_exhibits(connection, intake.owner, case.decision.id, exhibits)
            return _head(connection, _BY_ID, trial=case.decision.id)

        row = await self._database.write(work)
        assert row
        return row

    async def row(self, trial_id: str) -> TrialRow | None:
        return await self._database.read(lambda connection: _head(connection, _BY_ID, trial=trial_id))

    async def started_with(self, owner: str, idempotency_key: str) -> TrialRow | None:
        return await self._database.read(
            lambda connection: _head(connection, _BY_KEY, owner=owner, key=idempotency_key)
        )

    async def shared_as(self, token: str) -> TrialRow | None:
        return await self._database.read(lambda connection: _head(connection, _BY_TOKEN, token=token))

    async def frames(self, trial_id: str) -> list[str]:
        """The events as the JSON that was stored."""
        return await self._database.values(_FRAMES, trial=trial_id)

    async def tail(self, trial_id: str, after: int) -> Tail | None:
        """The trial and its events after `after`, as of one moment."""
        rows = await self._database.rows(_TAIL, trial=trial_id, after=min(after, _LARGEST_SEQ))
        frames = [found["frame"] for found in rows if found["frame"]]
        return Tail(TrialRow.model_validate(rows[0]), frames) if rows else None

    async def events(self, trial_id: str) -> list[ev.Event]:
        return [ev.EVENT.validate_json(frame) for frame in await self.frames(trial_id)]

    async def timeline(self, trial_id: str) -> list[tuple[str, datetime]]:
        query = select(events.c.event_type, events.c.created_at).where(events.c.trial_id == trial_id)
        return await self._database.read(
            lambda connection: [(kind, at) for kind, at in connection.execute(query.order_by(events.c.seq))]
        )

    async def append(self, row: TrialRow, batch: Sequence[ev.Event], *, take_over: bool = False) -> Tail:
        """Raises `Superseded` unless the trial is as `row` says. Taking over shuts out its worker."""
        columns = summary(batch, row.status) | (
            {"epoch": row.epoch + 1, "lease_until": 0} if take_over else {}
        )
        fence = {"trial": row.id, "held_epoch": row.epoch, "stored": row.event_count}
        rows = _rows(row.id, batch)

        def work(connection: Connection) -> None:
            if not connection.execute(_APPEND, columns | fence).rowcount:
                raise Superseded(row.id)
            connection.execute(_INSERT_EVENTS, rows)

        await self._database.write_beside_others(work)
        changed = {name: value for name, value in columns.items() if name in TrialRow.model_fields}
        return Tail(row.model_copy(update=changed), [stored["frame"] for stored in rows])

    async def claim(self, trial_id: str, seconds: float) -> TrialRow | None:
        """Takes a trial that can run and that no living worker holds."""

        return await self._database.write_beside_others(
            lambda connection: _head(connection, self._claim, trial=trial_id, seconds=seconds)
        )

    async def lease(self, epochs: Mapping[str, int], seconds: float) -> set[str]:
        """Renews these claims, or with 0 seconds gives them up. Returns the trials that were still held."""
        held = update(trials).where(tuple_(trials.c.id, trials.c.epoch).in_(list(epochs.items())))
        renewal = held.values(lease_until=self._database.clock + seconds if seconds else 0).returning(
            trials.c.id
        )
        return await self._database.write(lambda connection: set(connection.scalars(renewal)))

    async def unclaimed(self, limit: int) -> list[str]:
        query = (
            select(trials.c.id)
            .where(_RUNNABLE, trials.c.lease_until < self._database.clock)
            .order_by(trials.c.created_at)
        )
        return await self._database.values(query.limit(limit))

    async def paused_in_small_steps(self) -> list[TrialRow]:
        """Only the first rules left any."""
        small = select(events.c.seq).where(
            events.c.trial_id == trials.c.id,
            events.c.event_type == "model_selected",
            events.c.frame.contains('"small_steps":true', autoescape=True),
        )
        query = _HEAD.where(trials.c.status == "awaiting_review", small.exists())
        return await self._database.records(TrialRow, query)

    async def place_in_queue(self, row: TrialRow) -> int | None:
        if row.status != "created":
            return None
        return 1 + (await self._database.value(_AHEAD, filed=row.created_at) or 0)

    async def share(self, trial_id: str, token: str | None, choices: str | None = None) -> TrialRow | None:
        """Sets the token unless there is one; None revokes it. The choices stay unless new ones are given."""
        change = update(trials).values(
            share_token=func.coalesce(trials.c.share_token, token) if token else None,
            share_choices=choices or trials.c.share_choices,
        )

        def work(connection: Connection) -> TrialRow | None:
            connection.execute(change.where(trials.c.id == trial_id))
            return _head(connection, _BY_ID, trial=trial_id)

        return await self._database.write(work)

    async def opening(self, trial_id: str) -> ev.TrialOpened | None:
        frame = await self._database.value(_OPENING, trial=trial_id)
        return ev.TrialOpened.model_validate_json(frame) if frame else None

    async def building_on_others(self, owner: str, since: datetime) -> list[ev.TrialOpened]:
        """The openings of the owner's appeals, retrials and trials with precedents, oldest first."""
        marks = ('"origin":"precedent"', '"retrial_of":"', '"appeal":{')
        marked = or_(*(events.c.frame.contains(mark, autoescape=True) for mark in marks))
        query = select(events.c.frame).join(trials).where(events.c.seq == 1, marked)
        query = query.where(trials.c.owner == owner, trials.c.created_at >= since).order_by(
            trials.c.created_at
        )
        return await self._database.parsed(ev.TrialOpened.model_validate_json, query)

    async def summaries(self, owner: str, trial_id: str | None = None) -> list[TrialSummary]:
        query = SUMMARY.where(trials.c.owner == owner, trials.c.id == trial_id if trial_id else true())
        return await self._database.records(TrialSummary, query)

    async def delete(self, trial_ids: Sequence[str]) -> None:
        """The caller scrubs the database, once it has dropped the checkpoints too."""

        def work(connection: Connection) -> None:
            self._database.lock(connection)
            filed = select(trial_exhibits.c.exhibit_id).where(trial_exhibits.c.trial_id.in_(trial_ids))
            used = list(connection.scalars(filed))
            connection.execute(delete(trials).where(trials.c.id.in_(trial_ids)))
            drop_unused(connection, used)

        await self._database.erase(work, scrub=False)
