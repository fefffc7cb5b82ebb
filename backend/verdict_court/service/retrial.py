"""Which older trials cannot go on, and the new trial that holds the same case afresh."""

from collections.abc import Sequence

from verdict_court.record import events as ev
from verdict_court.record.base import FINAL_STATUSES
from verdict_court.record.errors import Conflict, Failure
from verdict_court.record.result import case_of
from verdict_court.service import filing
from verdict_court.service.services import Services
from verdict_court.store.trials import TrialRow

OUTDATED = Failure(
    kind="outdated",
    cause="An earlier release began this trial in small steps, and this release cannot go on with it.",
    remedy="Start a new trial from it, with the same question and exhibits. This one keeps what it has.",
)


def is_outdated(events: Sequence[ev.Event]) -> bool:
    """Its claims and findings were put together by code, so today's acts cannot build on them."""
    return any(isinstance(event, ev.ModelSelected) and event.data.small_steps for event in events)


async def prepare_retrial(services: Services, first: TrialRow) -> filing.Prepared:
    """Under today's rules and settings. The first trial is never touched."""
    if first.status not in FINAL_STATUSES:
        raise Conflict("The trial has not ended. Wait for it or cancel it, then ask for the new trial.")
    earlier = case_of(await services.events(first.id))
    case = filing.case_again(services, earlier)
    # An appeal stays one, and is still compared with the ruling that it appeals.
    linked = case.model_copy(update={"retrial_of": first.id, "appeal": earlier.appeal})
    return linked, await filing.as_filed(services, earlier)
