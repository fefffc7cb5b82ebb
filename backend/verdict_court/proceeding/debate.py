"""Act 2: the two advocates, in parallel and apart."""

from langgraph.runtime import Runtime

from verdict_court.harness.calling import Step
from verdict_court.harness.settling import all_settled
from verdict_court.proceeding.sitting import Sitting
from verdict_court.proceeding.state import AdvocateView, Plea, TrialState
from verdict_court.record import events as ev
from verdict_court.record.base import Side
from verdict_court.record.errors import Mistrial
from verdict_court.record.guidance import Brief
from verdict_court.roles.consulting import consult


async def prosecutor(state: AdvocateView, runtime: Runtime[Sitting]) -> TrialState:
    return await _advocate("prosecutor", state, runtime.context)


async def defense(state: AdvocateView, runtime: Runtime[Sitting]) -> TrialState:
    return await _advocate("defense", state, runtime.context)


async def _advocate(side: Side, state: AdvocateView, sitting: Sitting) -> TrialState:
    started, done = f"{side}_thinking", f"{side}_complete"

    async def argue(matter: Brief) -> Plea:
        court = sitting.court.about(matter.option)
        court.ledger.append(
            ev.StepStarted.model_validate({"event_type": started, "key": started, "agent": side})
        )
        stand = matter.framing.proposition if side == "prosecutor" else matter.framing.opposite
        step = Step(key=f"consult:{side}", role="advocate", agent=side)
        await consult(court, sitting.chambers.sources, step, f"You must show: {stand}")
        method = await sitting.method("advocate")
        argument = await method.argue(court.for_side(side), matter, side, state["research"])
        court.ledger.append(
            ev.ArgumentComplete.model_validate(
                {
                    "event_type": done,
                    "key": done,
                    "agent": side,
                    "content": argument.opening,
                    "data": argument,
                }
            )
        )
        return Plea(option=matter.option, argument=argument)

    try:
        outcome: TrialState = {"pleas": await all_settled(*map(argue, state["brief"].matters))}
    except Mistrial as error:
        outcome = {"failures": [error.failure]}
    await sitting.court.ledger.flush()
    return outcome
