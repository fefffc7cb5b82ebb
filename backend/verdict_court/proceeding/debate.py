"""Act 2: the two advocates, in parallel and apart."""

from langgraph.runtime import Runtime

from verdict_court.proceeding.sitting import Sitting
from verdict_court.proceeding.state import AdvocateView, TrialState
from verdict_court.record import events as ev
from verdict_court.record.base import Side
from verdict_court.record.errors import Mistrial


async def prosecutor(state: AdvocateView, runtime: Runtime[Sitting]) -> TrialState:
    return await _advocate("prosecutor", state, runtime.context)


async def defense(state: AdvocateView, runtime: Runtime[Sitting]) -> TrialState:
    return await _advocate("defense", state, runtime.context)


async def _advocate(side: Side, state: AdvocateView, sitting: Sitting) -> TrialState:
    ledger = sitting.court.ledger
    started, done = f"{side}_thinking", f"{side}_complete"
    ledger.append(ev.StepStarted.model_validate({"event_type": started, "key": started, "agent": side}))
    try:
        method = await sitting.method("advocate")
        argument = await method.argue(sitting.court, state["brief"], side, state["research"])
    except Mistrial as error:
        await ledger.flush()
        return {"failures": [error.failure]}
    ledger.append(
        ev.ArgumentComplete.model_validate(
            {"event_type": done, "key": done, "agent": side, "content": argument.opening, "data": argument}
        )
    )
    await ledger.flush()
    return {"arguments": [argument]}
