"""How an owner's decisions turned out."""

from sqlalchemy import Connection, select, update

from verdict_court.record.events import EVENT, Event
from verdict_court.record.outcomes import Forecast, Outcome
from verdict_court.store.database import Database
from verdict_court.store.tables import events, trials

_OUTCOME = select(
    trials.c.id.label("session_id"),
    trials.c.proposition_held,
    trials.c.outcome_note.label("note"),
    trials.c.outcome_at.label("recorded_at"),
).where(trials.c.outcome_at.is_not(None))


class OutcomeStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, outcome: Outcome) -> None:
        change = update(trials).where(trials.c.id == outcome.session_id)
        change = change.values(
            proposition_held=outcome.proposition_held,
            outcome_note=outcome.note,
            outcome_at=outcome.recorded_at,
        )
        await self._database.write(lambda connection: connection.execute(change))

    async def get(self, trial_id: str) -> Outcome | None:
        query = _OUTCOME.where(trials.c.id == trial_id)
        row = await self._database.read(lambda connection: connection.execute(query).mappings().first())
        return Outcome.model_validate(row) if row else None

    async def forecasts(self, owner: str) -> list[Forecast]:
        query = select(
            trials.c.probability,
            trials.c.proposition_held.label("held"),
            trials.c.domain,
            trials.c.judges.label("model"),
        )
        query = query.where(trials.c.owner == owner, trials.c.outcome_at.is_not(None)).order_by(
            trials.c.outcome_at
        )
        return await self._database.read(
            lambda connection: list(map(Forecast.model_validate, connection.execute(query).mappings()))
        )

    async def hearings(self, owner: str, limit: int) -> list[list[Event]]:
        """The arguments and the testimony of each of the owner's latest trials."""
        latest = (
            select(trials.c.id)
            .where(trials.c.owner == owner)
            .order_by(trials.c.created_at.desc())
            .limit(limit)
        )
        query = select(events.c.trial_id, events.c.frame).where(
            events.c.trial_id.in_(latest),
            events.c.event_type.in_(["prosecutor_complete", "defense_complete", "witness_complete"]),
        )

        def work(connection: Connection) -> list[list[Event]]:
            by_trial: dict[str, list[Event]] = {}
            for trial_id, frame in connection.execute(query):
                by_trial.setdefault(trial_id, []).append(EVENT.validate_json(frame))
            return list(by_trial.values())

        return await self._database.read(work)
