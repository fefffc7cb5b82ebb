"""Gathers what the account of a ruling needs from beyond the trial's Result."""

from collections.abc import Sequence
from typing import Literal

from verdict_court.account import words
from verdict_court.account.notices import Beside, RulingNotice, warned
from verdict_court.account.ruling import Account, account_of
from verdict_court.record import events as ev
from verdict_court.record.acts import Argument
from verdict_court.record.reading import Point
from verdict_court.record.result import Result, fold
from verdict_court.service.erased_text import screened
from verdict_court.service.followups import latest_stress
from verdict_court.service.services import Services
from verdict_court.store.trials import TrialRow

Reader = Literal["owner", "report", "link"]


class TrialAccount(Account):
    """With the claims and findings as they stand now, so that a client of the stream need not apply the checks."""

    points: list[Point]
    arguments: dict[int, list[Argument]]
    """By option. Those of a trial that compares nothing are under 0."""


async def _from_outside(services: Services, row: TrialRow, reader: Reader) -> list[RulingNotice]:
    """Notices that other trials give rise to."""
    return []


async def beside(services: Services, row: TrialRow, events: Sequence[ev.Event], reader: Reader) -> Beside:
    later = {
        "stress": await latest_stress(services, row),
        "notices": await _from_outside(services, row, reader),
    }
    return warned(events, with_causes=reader == "owner").model_copy(update=later)


async def told(services: Services, row: TrialRow) -> tuple[Result, Account]:
    """For the owner, at any stage of the trial."""
    events = await services.events(row.id)
    result = await screened(services, row, fold(events))
    return result, account_of(result, await beside(services, row, events, "owner"))


async def trial_account(services: Services, row: TrialRow) -> TrialAccount:
    result, account = await told(services, row)
    arguments = {heard.option: words.arguments_of(heard) for heard in result.options} or {0: result.arguments}
    return TrialAccount(**dict(account), points=result.points, arguments=arguments)
