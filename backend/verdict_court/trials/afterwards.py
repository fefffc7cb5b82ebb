"""After the ruling: the result, follow-up questions, stress tests and share links."""

import re
import secrets

from verdict_court.harness.ledger import Ledger
from verdict_court.proceeding.stress import stress
from verdict_court.record.acts import FollowUp
from verdict_court.record.base import FINAL_STATUSES
from verdict_court.record.errors import Conflict, NotFound, NotReady
from verdict_court.record.events import Warned
from verdict_court.record.result import Result, fold, hearing_of
from verdict_court.record.stress import Stress
from verdict_court.roles.briefing import brief_of
from verdict_court.roles.choice import method_for
from verdict_court.store.trials import Head
from verdict_court.trials.courthouse import Courthouse, no_such_trial


def require_ended(head: Head) -> None:
    if head.status not in FINAL_STATUSES:
        raise NotReady(f"The trial has not ended: it is {head.status.replace('_', ' ')}.")


async def result_of(house: Courthouse, head: Head) -> Result:
    require_ended(head)
    return fold(await house.events(head.id))


async def follow_up(house: Courthouse, head: Head, question: str) -> FollowUp:
    require_ended(head)
    events = await house.events(head.id)
    verdict = fold(events).verdict
    if verdict is None:
        raise Conflict("The trial has no ruling to ask about.")
    ledger = Ledger(events, annex=True)
    court = await house.convene(ledger)
    method = await method_for(court, court.settings.models["synthesis"])
    answer = await method.follow_up(court, brief_of(court), hearing_of(events), verdict, house.mask(question))
    await house.stores.annexes.add(head.id, answer, ledger.own_events)
    return answer


async def latest_stress(house: Courthouse, head: Head) -> Stress | None:
    return next(reversed(await house.stores.annexes.all(head.id, Stress)), None)


async def stress_test(house: Courthouse, head: Head) -> Stress:
    require_ended(head)
    events = await house.events(head.id)
    result, earlier = fold(events), await latest_stress(house, head)
    if result.verdict is None:
        raise Conflict("The trial has no ruling to stress.")
    if result.comparison:
        raise Conflict(
            "A comparison cannot be stress-tested. Put its leading option on trial, and stress that."
        )
    if earlier and earlier.complete:
        return earlier
    ledger = Ledger(events, annex=True)
    tested = await stress(await house.convene(ledger), result.verdict, earlier)
    await house.stores.annexes.add(head.id, tested, ledger.own_events)
    return tested


async def share(house: Courthouse, head: Head) -> str:
    token = await house.stores.trials.share(head.id, secrets.token_urlsafe(24))
    if token is None:
        raise no_such_trial()
    return token


async def shared_result(house: Courthouse, token: str) -> Result:
    head = await house.stores.trials.shared_as(token) if re.fullmatch(r"[\w-]{32}", token, re.ASCII) else None
    if head is None:
        raise NotFound("This link does not exist, or has been revoked.")
    require_ended(head)
    events = await house.events(head.id)
    result = fold(events)
    # The provider's own words can name the operator's account. In a gap they follow the first sentence.
    errors = [
        f"{event.data.message.partition('. ')[0].rstrip('.')}." if event.key else event.data.message
        for event in events
        if isinstance(event, Warned)
    ]
    failure = result.failure and result.failure.model_copy(update={"cause": "The trial could not go on."})
    decision = result.decision.model_copy(update={"context": None})
    appeal = result.appeal and result.appeal.model_copy(update={"grounds": None})
    return result.model_copy(
        update={"decision": decision, "failure": failure, "appeal": appeal, "errors": errors}
    )
