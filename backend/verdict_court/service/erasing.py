"""Erases trials, finishes an erasure that a crash cut short, and finds the records that hold a trial's text."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from verdict_court.record import events as ev
from verdict_court.record.base import Frozen
from verdict_court.service.precedents import filed_precedents, may_tell_of
from verdict_court.service.pubsub import LEASES
from verdict_court.service.services import Services
from verdict_court.store.trials import TrialRow


class Holder(Frozen):
    """Another trial, whose sealed record holds some of this one's text."""

    session_id: str
    question: str
    created_at: datetime
    kind: Literal["precedent", "appeal", "retrial"]
    """It read this trial as an earlier one, or heard its case again."""


def _holder(opened: ev.TrialOpened, kind: Literal["precedent", "appeal", "retrial"]) -> Holder:
    decision = opened.data.decision
    return Holder(
        session_id=decision.id, question=decision.question, created_at=decision.created_at, kind=kind
    )


async def holders_of(services: Services, row: TrialRow) -> list[Holder]:
    trial = next(iter(await services.stores.trials.summaries(row.owner, row.id)), None)
    if trial is None:
        return []
    holders, lineage = [], {row.id}
    for opened in await services.stores.trials.building_on_others(row.owner, since=row.created_at):
        case = opened.data
        if case.retrial_of in lineage or (case.appeal and case.appeal.session_id in lineage):
            lineage.add(case.decision.id)
            holders.append(_holder(opened, "retrial" if case.retrial_of else "appeal"))
        elif any(may_tell_of(passage, trial) for passage in await filed_precedents(services, opened)):
            holders.append(_holder(opened, "precedent"))
    return holders


async def erase(services: Services, rows: Sequence[TrialRow]) -> list[Holder]:
    """Returns the trials that are left and still hold some of the text."""
    ids = [row.id for row in rows]
    holders = {holder.session_id: holder for row in rows for holder in await holders_of(services, row)}
    # This one transaction decides. After a crash, `finish_erasures` does the rest.
    await services.stores.trials.delete(ids)
    services.pubsub.wake(LEASES)
    for trial_id in ids:
        services.pubsub.wake(trial_id)
        await services.graph.forget(trial_id)
    await services.stores.database.scrub()
    return [holder for holder in holders.values() if holder.session_id not in ids]


async def finish_erasures(services: Services) -> None:
    for trial_id in await services.graph.remembered():
        if await services.find(trial_id) is None:
            await services.graph.forget(trial_id)
    await services.stores.database.scrub()
