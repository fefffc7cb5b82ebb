"""Act 4: the gate, a person's review if it calls for one, and the votes."""

from typing import Literal

from langgraph.runtime import Runtime
from langgraph.types import interrupt

from verdict_court.analysis.gate import decide
from verdict_court.analysis.overview import analyse
from verdict_court.analysis.tally import tally
from verdict_court.harness.court import Court
from verdict_court.proceeding.sitting import Sitting
from verdict_court.proceeding.state import GateView, JudgeView, TrialState
from verdict_court.proceeding.voting import take_votes
from verdict_court.record import events as ev
from verdict_court.record.errors import Mistrial
from verdict_court.record.guidance import Hearing
from verdict_court.record.result import coverage_of


async def gate(state: GateView, runtime: Runtime[Sitting]) -> TrialState:
    for failure in state["failures"]:
        raise Mistrial(**dict(failure))
    sitting = runtime.context
    ledger = sitting.court.ledger
    decision = decide(
        sitting.hearing, state["brief"].guidance.domain.review_threshold, sitting.court.case.review
    )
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
    court, hearing = runtime.context.court, runtime.context.hearing
    if not court.ledger.all(ev.VerdictComplete):
        court.ledger.append(ev.StepStarted(event_type="verdict_start", key="verdict_start", agent="judge"))
        cast = await take_votes(court, state["brief"], hearing, state["gate"])
        verdict = tally(court.case.decision.id, cast, hearing, caveats(court, hearing))
        court.ledger.append(
            ev.VerdictComplete(key="verdict", agent="judge", content=verdict.reasoning, data=verdict)
        )
    court.ledger.append(ev.AnalysisComplete(key="analysis", data=analyse(court.ledger.events)))
    await court.ledger.flush()
    return {"verdict": court.ledger.all(ev.VerdictComplete)[0].data}


def caveats(court: Court, hearing: Hearing) -> list[str]:
    small = dict.fromkeys(
        event.data.model for event in court.ledger.all(ev.ModelSelected) if event.data.small
    )
    notes = [
        f"A small model ({model.partition(':')[2]}) made this ruling. Check its passages before you rely on it."
        for model in small
    ]
    if hearing.unheard:
        notes.append(
            f"These contested claims went unchecked, as their witness failed: {', '.join(hearing.unheard)}."
        )
    coverage = coverage_of(court.ledger.events)
    if coverage.passages_read < coverage.passages_total * 0.8:
        notes.append(
            f"The court read {coverage.passages_read:,} of {coverage.passages_total:,} passages, found by search."
        )
    return notes


def after_votes(state: TrialState, runtime: Runtime[Sitting]) -> Literal["synthesis", "__end__"]:
    return "__end__" if runtime.context.court.case.stop_at_ruling else "synthesis"
