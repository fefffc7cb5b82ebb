"""Recent activity across all owners, for the operator's figures."""

from collections.abc import Sequence

from sqlalchemy import Connection, case, func, select

from verdict_court.record.base import FINAL_STATUSES, OPEN_STATUSES
from verdict_court.record.events import EVENT, Event
from verdict_court.record.listing import TrialOverview
from verdict_court.store.database import Database
from verdict_court.store.tables import events, trials


class ActivityStore:
    def __init__(self, database: Database) -> None:
        self._database = database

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
        return await self._database.read(
            lambda connection: list(map(TrialOverview.model_validate, connection.execute(query).mappings()))
        )

    async def latest(self, event_types: Sequence[str], limit: int) -> list[Event]:
        query = select(events.c.frame).where(events.c.event_type.in_(event_types))
        query = query.order_by(events.c.created_at.desc()).limit(limit)

        def work(connection: Connection) -> list[Event]:
            return [EVENT.validate_json(frame) for frame in connection.scalars(query)]

        return await self._database.read(work)
