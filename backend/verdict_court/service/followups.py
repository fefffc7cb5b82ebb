"""After the ruling: the result, follow-up questions and stress tests."""

from collections.abc import Iterator
from contextlib import contextmanager

from verdict_court.record.acts import FollowUp
from verdict_court.record.base import FINAL_STATUSES
from verdict_court.record.errors import Conflict, Mistrial, NotReady
from verdict_court.record.result import Result, fold, hearing_of
from verdict_court.record.stress import Stress
from verdict_court.runtime.event_log import EventLog
from verdict_court.service.erased_text import screened
from verdict_court.service.services import Services
from verdict_court.store.trials import TrialRow
from verdict_court.trial.brief import brief_of
from verdict_court.trial.follow_up import follow_up as answer_follow_up
from verdict_court.trial.stress import stress


def require_ended(row: TrialRow) -> None:
    if row.status not in FINAL_STATUSES:
        raise NotReady(f"The trial has not ended: it is {row.status.replace('_', ' ')}.")


async def result_of(services: Services, row: TrialRow) -> Result:
    require_ended(row)
    return await screened(services, row, fold(await services.events(row.id)))


@contextmanager
def _nothing_to_resume(services: Services) -> Iterator[None]:
    """Work after the ruling keeps the trial's models and budget, and is simply asked for again."""
    try:
        yield
    except Mistrial as error:
        failure = error.failure
        own = failure.remedy.partition(" Or choose")[0].replace("then resume", "then ask again")
        remedy = {"bad_output": "Ask again.", "budget": "Start a new trial with a larger budget."}.get(
            failure.kind, own
        )
        failure = services.configuration.with_directions(failure.model_copy(update={"remedy": remedy}))
        raise Mistrial(**dict(failure)) from None


async def follow_up(services: Services, row: TrialRow, question: str) -> FollowUp:
    require_ended(row)
    events = await services.events(row.id)
    verdict = fold(events).verdict
    if verdict is None:
        raise Conflict("The trial has no ruling to ask about.")
    log = EventLog(events, after_end=True)
    trial = await services.open_context(log)
    with _nothing_to_resume(services):
        answer = await answer_follow_up(
            trial, brief_of(trial), hearing_of(events), verdict, services.mask(question)
        )
    await services.stores.followups.add(row.id, answer, log.own_events)
    return await screened(services, row, answer)


async def follow_ups(services: Services, row: TrialRow) -> list[FollowUp]:
    return await screened(services, row, await services.stores.followups.all(row.id, FollowUp))


async def latest_stress(services: Services, row: TrialRow) -> Stress | None:
    tests = await services.stores.followups.all(row.id, Stress)
    return await screened(services, row, tests[-1]) if tests else None


async def stress_test(services: Services, row: TrialRow) -> Stress:
    require_ended(row)
    events = await services.events(row.id)
    result, earlier = fold(events), await latest_stress(services, row)
    if result.verdict is None:
        raise Conflict("The trial has no ruling to stress.")
    if result.comparison:
        raise Conflict(
            "A comparison cannot be stress-tested. Put its leading option on trial, and stress that."
        )
    if earlier and earlier.complete:
        return earlier
    log = EventLog(events, after_end=True)
    with _nothing_to_resume(services):
        tested = await stress(await services.open_context(log), result.verdict, earlier)
    await services.stores.followups.add(row.id, tested, log.own_events)
    return await screened(services, row, tested)
