"""Act 5: the improved plan."""

from langgraph.runtime import Runtime

from verdict_court.analysis.plan import synthesis_of
from verdict_court.proceeding.sitting import Sitting
from verdict_court.proceeding.state import SynthesisView, TrialState
from verdict_court.record import events as ev
from verdict_court.record.result import hearing_of, ruled_on


async def synthesis(state: SynthesisView, runtime: Runtime[Sitting]) -> TrialState:
    sitting, brief, verdict = runtime.context, state["brief"], state["verdict"]
    ledger = sitting.court.ledger
    ledger.append(ev.StepStarted(event_type="synthesis_start", key="synthesis_start", agent="synthesis"))
    hearing, method = hearing_of(ruled_on(ledger.events)), await sitting.method("synthesis")
    plan = await method.plan(sitting.court.about(brief.option), brief, hearing, verdict)
    written = synthesis_of(plan, hearing, verdict, ledger.all(ev.AnalysisComplete)[0].data)
    ledger.append(
        ev.SynthesisComplete(key="synthesis", agent="synthesis", content=plan.improved_idea, data=written)
    )
    await ledger.flush()
    return {}
