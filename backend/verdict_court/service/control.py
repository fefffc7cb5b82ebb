"""What an owner can do to a trial. Each is stored in SQL first, and a worker learns of it afterwards."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from verdict_court.record import events as ev
from verdict_court.record.acts import Review
from verdict_court.record.base import FINAL_STATUSES, RULES
from verdict_court.record.case import Limits, TrialSettings
from verdict_court.record.chain import extend
from verdict_court.record.errors import BadInput, Conflict, Failure, NotFound
from verdict_court.record.result import about, case_of, hearing_of, settings_of
from verdict_court.service.filing import limits_for
from verdict_court.service.pubsub import LEASES
from verdict_court.service.retrial import OUTDATED, is_outdated
from verdict_court.service.services import Services
from verdict_court.store.trials import Superseded, TrialRow

_CANCELLED = ev.Closing(status="cancelled")


async def _amend(
    services: Services, owner: str, trial_id: str, decide: Callable[[TrialRow], Awaitable[list[ev.Event]]]
) -> TrialRow:
    """Decides again whenever another writer came first, so that nothing is applied twice."""
    while True:
        row = await services.owned(owner, trial_id)
        batch = extend(await decide(row), row.event_count, row.head_hash)
        if not batch:
            return row
        try:
            row, _ = await services.stores.trials.append(row, batch, take_over=True)
        except Superseded:
            continue
        services.pubsub.wake(trial_id)
        services.pubsub.wake(LEASES)
        if row.status in FINAL_STATUSES:
            await services.graph.forget(trial_id)
        else:
            await services.queue.add(trial_id)
        return row


def mistrial(failure: Failure) -> list[ev.Event]:
    return [
        ev.MistrialDeclared(content=f"{failure.cause} {failure.remedy}", data=failure),
        ev.PipelineComplete(data=ev.Closing(status="error")),
    ]


async def _closing_if_outdated(services: Services, row: TrialRow) -> list[ev.Event]:
    waits = row.status == "awaiting_review"
    return mistrial(OUTDATED) if waits and is_outdated(await services.events_at(row)) else []


async def close_outdated(services: Services) -> None:
    """So that nobody reviews a trial that could not go on afterwards. A worker closes the others as it takes them."""
    for row in await services.stores.trials.paused_in_small_steps():
        with suppress(NotFound):
            await _amend(services, row.owner, row.id, partial(_closing_if_outdated, services))


async def cancel(services: Services, owner: str, trial_id: str) -> TrialRow:
    async def decide(row: TrialRow) -> list[ev.Event]:
        if row.status == "cancelled":
            return []
        if row.status in FINAL_STATUSES:
            raise Conflict("The trial has already ended.")
        return [ev.PipelineComplete(content="The trial was cancelled.", data=_CANCELLED)]

    return await _amend(services, owner, trial_id, decide)


async def review(services: Services, owner: str, trial_id: str, given: Review) -> TrialRow:
    given = given.model_copy(
        update={"note": services.mask(given.note.strip()) if given.note else None, "withholds": True}
    )

    async def decide(row: TrialRow) -> list[ev.Event]:
        if row.status != "awaiting_review":
            raise Conflict("The trial is not waiting for a review. It may have been reviewed already.")
        submitted = ev.ReviewSubmitted(key="review", agent="reviewer", content=given.note or "", data=given)
        events = await services.events_at(row)
        hearings = [hearing_of(about(events, option)) for option in case_of(events).matters]
        if unknown := set(given.strike) - {claim.id for hearing in hearings for claim in hearing.claims}:
            raise BadInput(
                f"These claims cannot be struck, as they do not stand: {', '.join(sorted(unknown))}."
            )
        if given.action == "dismiss":
            return [
                submitted,
                ev.PipelineComplete(content="The reviewer dismissed the case.", data=_CANCELLED),
            ]
        return [submitted]

    return await _amend(services, owner, trial_id, decide)


def _reseated(events: Sequence[ev.Event], panel: list[str], current: list[str]) -> list[str]:
    """Ballots are numbered by seat, so once votes are cast, those who stay must keep their seats."""
    if any(isinstance(event, ev.VerdictComplete | ev.ComparisonComplete) for event in events):
        return panel
    if not any(isinstance(event, ev.VoteCast | ev.RankingCast) for event in events):
        return current
    gone = [model for model in panel if model not in current]
    newcomers = [model for model in current if model not in panel]
    if len(newcomers) < len(gone):
        raise Conflict(f"The vote has begun, so VERDICT_PANEL must name a model in place of {gone[-1]}.")
    return [newcomers.pop(0) if model in gone else model for model in panel]


def _last_failure(events: Sequence[ev.Event]) -> Failure:
    return [event.data for event in events if isinstance(event, ev.MistrialDeclared)][-1]


def _remedied(events: Sequence[ev.Event], current: TrialSettings, use_current_models: bool) -> TrialSettings:
    """A trial keeps its settings, but for a budget that ran out and the models that were asked for."""
    kept = settings_of(events)
    budget = kept.budget
    if _last_failure(events).kind == "budget":
        # Calls and seconds have no setting, so a resume grants them afresh.
        renewed = {
            name: getattr(budget, name) + getattr(current.budget, name) for name in ("calls", "seconds")
        }
        budget = Limits(**dict(current.budget) | renewed)
    if not use_current_models:
        return kept.model_copy(update={"budget": budget})
    # The embedded model needs more time than a hosted one was granted.
    budget = budget.model_copy(update={"seconds": max(budget.seconds, current.budget.seconds)})
    return current.model_copy(
        update={"budget": budget, "panel": _reseated(events, kept.panel, current.panel)}
    )


async def _today(services: Services, events: Sequence[ev.Event]) -> TrialSettings:
    documents = [exhibit.document for exhibit in await services.exhibits(events)]
    budget = limits_for(services, documents, len(case_of(events).options))
    return services.trial_settings.model_copy(update={"budget": budget})


async def under_todays_rules(services: Services, events: Sequence[ev.Event]) -> ev.TrialResumed:
    """An older trial keeps its models and its cap on money, and gets the room that a whole reading needs."""
    kept, today = settings_of(events), await _today(services, events)
    grown = {name: max(limit, getattr(today.budget, name)) for name, limit in kept.budget}
    budget = Limits(**grown | {"cost_usd": kept.budget.cost_usd})
    return ev.TrialResumed(
        key=f"rules:{RULES}",
        content="The trial goes on under the rules of this release.",
        data=kept.model_copy(update={"budget": budget, "evidence_tokens": today.evidence_tokens}),
    )


async def resume(services: Services, owner: str, trial_id: str, use_current_models: bool = False) -> TrialRow:
    async def decide(row: TrialRow) -> list[ev.Event]:
        if row.status != "error":
            raise Conflict(
                f"Only a mistrial can be resumed, and this trial is {row.status.replace('_', ' ')}."
            )
        events = await services.events_at(row)
        if not is_outdated(events):
            await services.configuration.refresh()
            settings = _remedied(events, await _today(services, events), use_current_models)
            return [ev.TrialResumed(content="The trial goes on.", data=settings)]
        if _last_failure(events).kind == "outdated":
            return []
        # Its own remedy was to resume, so it is given one that works.
        return [
            ev.TrialResumed(content="A resume was asked for.", data=settings_of(events)),
            *mistrial(OUTDATED),
        ]

    row = await _amend(services, owner, trial_id, decide)
    if row.status == "error":
        raise Conflict(f"{OUTDATED.cause} {OUTDATED.remedy}")
    return row
