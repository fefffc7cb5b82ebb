"""One owner's trials, listed and counted."""

from collections import Counter
from typing import Any

from sqlalchemy import ColumnElement, Connection, case, func, select

from verdict_court.record.base import Status, now
from verdict_court.record.listing import Analytics, History, TrialSummary
from verdict_court.store.database import Database
from verdict_court.store.decisions import CHECK_ON, IS_LATEST, ON_APPEAL, decision_of, of_outcome
from verdict_court.store.searching import searchable
from verdict_court.store.tables import trials

_DERIVED: dict[str, ColumnElement[Any]] = {
    "session_id": trials.c.id,
    "on_appeal": ON_APPEAL,
    "check_on": CHECK_ON,
    "proposition_held": of_outcome("proposition_held"),
}
SUMMARY = select(
    *(
        _DERIVED[name].label(name) if name in _DERIVED else trials.c[name]
        for name in TrialSummary.model_fields
    )
)
_SEARCHED = trials.c.search_text + " " + trials.c.search_proposition


class HistoryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(
        self,
        owner: str,
        search: str,
        status: Status | None,
        limit: int,
        offset: int,
        due: bool = False,
        appeal_of: str | None = None,
        latest: bool = False,
    ) -> History:
        conditions = [trials.c.owner == owner]
        conditions += [now().date() >= CHECK_ON, of_outcome("outcome_at").is_(None)] if due else []
        conditions += [trials.c.appeal_of == appeal_of] if appeal_of else []
        conditions += [IS_LATEST] if latest else []
        conditions += [_SEARCHED.contains(word, autoescape=True) for word in searchable(search).split()]
        conditions += [trials.c.status == status] if status else []
        newest = SUMMARY.where(*conditions).order_by(trials.c.created_at.desc()).limit(limit).offset(offset)

        def work(connection: Connection) -> History:
            return History(
                sessions=[TrialSummary.model_validate(row) for row in connection.execute(newest).mappings()],
                total=connection.scalar(select(func.count()).where(*conditions)) or 0,
                limit=limit,
                offset=offset,
            )

        return await self._database.read(work)

    async def decision(self, trial_id: str) -> list[TrialSummary]:
        """All the trials of its decision, oldest first."""
        query = SUMMARY.where(decision_of(trial_id)).order_by(trials.c.created_at)
        return await self._database.records(TrialSummary, query)

    async def analytics(self, owner: str) -> Analytics:
        standing = case((IS_LATEST, trials.c.ruling)).label("ruling")
        own = select(standing, trials.c.status, trials.c.domain, trials.c.output_format, trials.c.confidence)
        rows = own.where(trials.c.owner == owner).subquery()
        columns = [rows.c[name] for name in ("status", "ruling", "domain", "output_format")]
        query = select(
            *columns, func.count().label("trials"), func.sum(rows.c.confidence).label("confidence")
        )
        query = query.group_by(*columns)
        groups = await self._database.rows(query)
        counts: dict[str, Counter[str]] = {column.name: Counter() for column in columns}
        for group in groups:
            for name, counter in counts.items():
                if group[name]:
                    counter[group[name]] += group["trials"]
        decided = [group for group in groups if group["ruling"] not in (None, "undecided")]
        confidence, rulings = (sum(group[name] for group in decided) for name in ("confidence", "trials"))
        total, completed = counts["status"].total(), counts["status"]["complete"]
        return Analytics(
            total_sessions=total,
            completed_sessions=completed,
            completion_rate=round(completed / total, 4) if total else 0,
            ruling_distribution=counts["ruling"],
            domain_breakdown=counts["domain"],
            format_usage=counts["output_format"],
            avg_verdict_confidence=round(confidence / rulings, 4) if rulings else None,
        )
