"""Which method a model works by."""

from verdict_court.record.base import Role
from verdict_court.record.events import ModelSelected
from verdict_court.runtime.context import TrialContext
from verdict_court.trial.method import Method


async def method_for(trial: TrialContext, model: str) -> Method:
    await trial.model(model)
    if any(event.data.small_steps for event in trial.log.all(ModelSelected) if event.data.requested == model):
        from verdict_court.trial.stepwise import Stepwise

        return Stepwise()
    from verdict_court.trial.direct import Direct

    return Direct()


async def method_of(trial: TrialContext, role: Role) -> Method:
    return await method_for(trial, trial.settings.models[role])
