"""Gathers what the account of a ruling needs from beyond the trial's Result."""

from collections.abc import Sequence
from typing import Literal

from verdict_court.account import words
from verdict_court.account.appeals import of_appeals, on_a_link
from verdict_court.account.notices import Beside, warned
from verdict_court.account.ruling import Account, account_of
from verdict_court.analysis.changes import back_after_a_strike, claim_changes, retold
from verdict_court.record import events as ev
from verdict_court.record.acts import Argument
from verdict_court.record.reading import Point
from verdict_court.record.result import Result, case_of, hearing_of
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
    deleted: list[str]
    """Ids of the trials that this one appeals or holds afresh, if they are gone."""
    for_reviewer: str
    """While an appeal waits for review: which of its claims a reviewer struck before."""


async def _from_appeals(services: Services, row: TrialRow, reader: Reader) -> dict[str, object]:
    decision = await services.stores.history.decision(row.id)
    trial = next((trial for trial in decision if trial.session_id == row.id), None)
    if trial is None:
        return {}
    if reader == "link":
        notices = on_a_link(trial.on_appeal)
        return {"notices": notices, "on_appeal": trial.on_appeal if notices else None}
    return {"notices": list(of_appeals(trial, decision)), "on_appeal": trial.on_appeal}


async def beside(services: Services, row: TrialRow, events: Sequence[ev.Event], reader: Reader) -> Beside:
    later = {
        "stress": await latest_stress(services, row),
        **await _from_appeals(services, row, reader),
    }
    return warned(events, with_causes=reader == "owner").model_copy(update=later)


async def told(services: Services, row: TrialRow) -> tuple[Result, Account]:
    """For the owner, at any stage of the trial."""
    events = await services.events(row.id)
    result = await screened(services, row, retold(events))
    return result, account_of(result, await beside(services, row, events, "owner"))


async def trial_account(services: Services, row: TrialRow) -> TrialAccount:
    result, account = await told(services, row)
    arguments = {heard.option: words.arguments_of(heard) for heard in result.options} or {0: result.arguments}
    earlier = filter(None, [result.appeal.session_id if result.appeal else None, result.retrial_of])
    back = ""
    if result.appeal and result.status == "awaiting_review":
        events = await services.events(row.id)
        if appeal := case_of(events).appeal:
            back = back_after_a_strike(list(claim_changes(appeal, hearing_of(events))))
    return TrialAccount(
        **dict(account),
        points=result.points,
        arguments=arguments,
        deleted=[trial_id for trial_id in earlier if await services.find(trial_id) is None],
        for_reviewer=back and f"{back} A strike does not carry over: strike again what no vote should read.",
    )
