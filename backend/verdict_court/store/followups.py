"""What is added to a trial after its ruling, such as follow-up questions."""

from collections.abc import Sequence
from typing import TypeVar

from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from verdict_court.record.base import Frozen, now
from verdict_court.record.errors import NotFound
from verdict_court.record.events import Event
from verdict_court.store.database import Database
from verdict_court.store.tables import annexes

Body = TypeVar("Body", bound=Frozen)


class FollowUpStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, trial_id: str, body: Frozen, events: Sequence[Event] = ()) -> None:
        """`events` are the calls and objections that produced it."""
        row = {
            "trial_id": trial_id,
            "kind": type(body).__name__,
            "created_at": now(),
            "body": body.model_dump_json(),
            "events": f"[{','.join(event.model_dump_json() for event in events)}]",
        }
        try:
            await self._database.write(lambda connection: connection.execute(insert(annexes), row))
        except IntegrityError as error:
            raise NotFound("The trial has been deleted.") from error

    async def all(self, trial_id: str, kind: type[Body]) -> list[Body]:
        query = select(annexes.c.body).filter_by(trial_id=trial_id, kind=kind.__name__).order_by(annexes.c.id)
        return await self._database.read(
            lambda connection: list(map(kind.model_validate_json, connection.scalars(query)))
        )
