"""How an owner's decisions turned out."""

from sqlalchemy import Connection, Update, bindparam, select, update

from verdict_court.record.events import EVENT, Event
from verdict_court.record.outcomes import Forecast, Outcome
from verdict_court.store.database import Database
from verdict_court.store.decisions import IS_LATEST, decision_of, of_outcome
from verdict_court.store.tables import events, trials

_RECORDED_AT = of_outcome("outcome_at")
_OUTCOME = select(
    of_outcome("id").label("session_id"),
    of_outcome("proposition_held").label("proposition_held"),
    of_outcome("outcome_note").label("note"),
    _RECORDED_AT.label("recorded_at"),
).where(_RECORDED_AT.is_not(None))
_known = trials.alias()
# Said outright, so that filing a case reads only the decisions that have an outcome.
_DECIDED = select(_known.c.first_trial).where(
    _known.c.owner == bindparam("owner"), _known.c.outcome_at.is_not(None)
)
_FORECASTS = (
    select(
        trials.c.first_trial,
        trials.c.probability,
        of_outcome("proposition_held").label("held"),
        trials.c.domain,
        trials.c.judges.label("model"),
    )
    .where(trials.c.first_trial.in_(_DECIDED), trials.c.created_at <= _RECORDED_AT)
    .order_by(trials.c.created_at)
)


def _removal(trial_id: str) -> Update:
    """From every trial of the decision that shares the outcome."""
    asked = trials.alias()
    proposition = select(asked.c.proposition).where(asked.c.id == trial_id).scalar_subquery()
    sharing = update(trials).where(decision_of(trial_id), trials.c.proposition == proposition)
    return sharing.values(proposition_held=None, outcome_note=None, outcome_at=None)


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

        def work(connection: Connection) -> None:
            self._database.lock(connection)
            connection.execute(_removal(outcome.session_id))
            connection.execute(change)

        await self._database.write(work)

    async def remove(self, trial_id: str) -> None:
        await self._database.erase(lambda connection: connection.execute(_removal(trial_id)))

    async def get(self, trial_id: str) -> Outcome | None:
        query = _OUTCOME.where(trials.c.id == trial_id)
        return next(iter(await self._database.records(Outcome, query)), None)

    async def forecasts(self, owner: str) -> list[Forecast]:
        """One for each decision: its last ruling that was asked for before the outcome was recorded."""
        rows = await self._database.rows(_FORECASTS, owner=owner)
        return list({row["first_trial"]: Forecast.model_validate(row) for row in rows}.values())

    async def hearings(self, owner: str, limit: int) -> list[list[Event]]:
        """The arguments and the testimony of each of the owner's latest trials that no later ruling replaced."""
        latest = (
            select(trials.c.id)
            .where(trials.c.owner == owner, IS_LATEST)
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
