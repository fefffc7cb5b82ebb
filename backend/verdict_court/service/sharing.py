"""Share links, and what they show."""

import re
import secrets

from verdict_court.record.errors import NotFound
from verdict_court.record.events import Warned
from verdict_court.record.result import Result, fold
from verdict_court.service.followups import require_ended
from verdict_court.service.services import Services, no_such_trial
from verdict_court.store.trials import TrialRow


async def share(services: Services, row: TrialRow) -> str:
    token = await services.stores.trials.share(row.id, secrets.token_urlsafe(24))
    if token is None:
        raise no_such_trial()
    return token


async def shared_result(services: Services, token: str) -> Result:
    row = (
        await services.stores.trials.shared_as(token) if re.fullmatch(r"[\w-]{32}", token, re.ASCII) else None
    )
    if row is None:
        raise NotFound("This link does not exist, or has been revoked.")
    require_ended(row)
    events = await services.events(row.id)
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
        update={"asker": "", "decision": decision, "failure": failure, "appeal": appeal, "errors": errors}
    )
