"""Which method a model works by."""

from verdict_court.harness.court import Court
from verdict_court.record.events import ModelSelected
from verdict_court.roles.direct import Direct
from verdict_court.roles.method import Method


async def method_for(court: Court, model: str) -> Method:
    await court.model(model)
    if any(
        event.data.small_steps for event in court.ledger.all(ModelSelected) if event.data.requested == model
    ):
        from verdict_court.roles.stepwise import Stepwise

        return Stepwise()
    return Direct()
