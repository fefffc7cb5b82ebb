"""Act 5: the improved plan."""

from langgraph.runtime import Runtime

from verdict_court.analysis.plan import synthesis_of
from verdict_court.proceeding.sitting import Sitting
from verdict_court.proceeding.state import SynthesisView, TrialState
from verdict_court.record import events as ev


async def synthesis(state: SynthesisView, runtime: Runtime[Sitting]) -> TrialState:
    sitting = runtime.context
    court, hearing = sitting.court, sitting.hearing
    court.ledger.append(
        ev.StepStarted(event_type="synthesis_start", key="synthesis_start", agent="synthesis")
    )
    plan = await (await sitting.method("synthesis")).plan(court, state["brief"], hearing, state["verdict"])
    written = synthesis_of(plan, hearing, state["verdict"], court.ledger.all(ev.AnalysisComplete)[0].data)
    court.ledger.append(
        ev.SynthesisComplete(key="synthesis", agent="synthesis", content=plan.improved_idea, data=written)
    )
    await court.ledger.flush()
    return {}
