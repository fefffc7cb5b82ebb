"""Act 4: the gate, a person's review if it calls for one, and the votes."""

from typing import Literal

from langgraph.runtime import Runtime
from langgraph.types import interrupt

from verdict_court.analysis.changes import changes_of
from verdict_court.analysis.overview import analyse
from verdict_court.analysis.rulings import comparison_of, gate_of, verdict_of
from verdict_court.proceeding.investigation import report_on_exhibits
from verdict_court.proceeding.sitting import Sitting
from verdict_court.proceeding.state import GateView, JudgeView, TrialState
from verdict_court.proceeding.voting import take_rankings, take_votes
from verdict_court.record import events as ev
from verdict_court.record.errors import Mistrial
from verdict_court.record.result import hearing_of
from verdict_court.roles.briefing import brief_of


async def gate(state: GateView, runtime: Runtime[Sitting]) -> TrialState:
    for failure in state["failures"]:
        raise Mistrial(**dict(failure))
    ledger = runtime.context.court.ledger
    # Advocates and witnesses may have fetched exhibits since the investigation.
    report_on_exhibits(runtime.context.court)
    decision = gate_of(ledger.events)
    ledger.append(
        ev.GateDecided(event_type="gate", key="gate", content=" ".join(decision.reasons), data=decision)
    )
    await ledger.flush()
    return {"gate": ledger.all(ev.GateDecided)[0].data}


def after_gate(state: TrialState) -> Literal["review", "votes"]:
    return "review" if state["gate"].route == "review" else "votes"


async def review(state: JudgeView, runtime: Runtime[Sitting]) -> TrialState:
    ledger = runtime.context.court.ledger
    # The review is stored in the record before the graph is resumed, and this node then starts over.
    if not ledger.all(ev.ReviewSubmitted):
        content = "The trial waits for your review."
        ledger.append(
            ev.GateDecided(
                event_type="review_requested", key="review_requested", content=content, data=state["gate"]
            )
        )
        await ledger.flush()
        interrupt("review")
    return {}


async def votes(state: JudgeView, runtime: Runtime[Sitting]) -> TrialState:
    court = runtime.context.court
    ledger = court.ledger
    if not ledger.all(ev.VerdictComplete):
        ledger.append(ev.StepStarted(event_type="verdict_start", key="verdict_start", agent="judge"))
        if court.case.options:
            await take_rankings(court, state["brief"])
            ledger.append(
                ev.ComparisonComplete(key="comparison", agent="judge", data=comparison_of(ledger.events))
            )
        else:
            await take_votes(court, state["brief"], hearing_of(ledger.events))
        verdict = verdict_of(ledger.events)
        ledger.append(
            ev.VerdictComplete(key="verdict", agent="judge", content=verdict.reasoning, data=verdict)
        )
    ledger.append(ev.AnalysisComplete(key="analysis", data=analyse(ledger.events)))
    if court.case.appeal:
        changes = changes_of(court.case.appeal, ledger.events)
        ledger.append(ev.AppealCompared(key="appeal", content=changes.summary, data=changes))
    await ledger.flush()
    return {"verdict": ledger.all(ev.VerdictComplete)[0].data, "brief": brief_of(court)}


def after_votes(state: TrialState, runtime: Runtime[Sitting]) -> Literal["synthesis", "__end__"]:
    return "__end__" if runtime.context.court.case.stop_at_ruling else "synthesis"
