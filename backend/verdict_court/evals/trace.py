"""A trial's events as an attempt, with a tree of its states, decisions and effects."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import timedelta
from textwrap import shorten

from verdict_court.evals.attempts import Attempt, Span
from verdict_court.evals.cases import Answer
from verdict_court.record import events as ev
from verdict_court.record.acts import Ruling
from verdict_court.record.result import fold, usage_of

_ANSWERS: dict[Ruling, Answer] = {
    "proceed": "yes",
    "conditional": "yes",
    "reject": "no",
    "undecided": "unknown",
}
_WIDTH = 220


def spent(events: Sequence[ev.Event], answer: Answer | None, failure: str | None = None) -> Attempt:
    """Calls overlap, and a run may be stopped for a day: only the time with a call in flight counts."""
    usage, seconds, until = usage_of(events), 0.0, events[0].timestamp
    calls = [event for event in events if isinstance(event, ev.ModelCalled | ev.CallFailed)]
    for start, end in sorted((e.timestamp - timedelta(seconds=e.data.seconds), e.timestamp) for e in calls):
        seconds += max(0, (end - max(start, until)).total_seconds())
        until = max(until, end)
    choices = [event.data for event in events if isinstance(event, ev.ModelSelected)]
    return Attempt(
        answer=answer,
        failure=failure,
        tokens=usage.tokens,
        cost_usd=usage.cost_usd,
        seconds=round(seconds, 2),
        models=[choice.model for choice in choices],
    )


def attempt_of(events: Sequence[ev.Event]) -> Attempt:
    result = fold(events)
    known = {
        "trial_id": result.decision.id,
        "opposite": result.opposite,
        "versions": result.versions,
        "trace": trace_of(events),
    }
    if not (verdict := result.verdict):
        return spent(events, None, result.failure.cause if result.failure else None).model_copy(update=known)
    ruled = {
        "probability": verdict.probability,
        "reasoning": verdict.reasoning,
        "order_flipped": verdict.order_flipped,
        "quotes": [citation.quote for citation in verdict.citations],
        "says_none": any(point.status == "not_found" for point in result.points[:1])
        or any(c.absent for side in result.arguments for c in side.claims if c.id in verdict.key_claim_ids),
    }
    return spent(events, _ANSWERS[verdict.ruling]).model_copy(update=known | ruled)


def trace_of(events: Sequence[ev.Event]) -> list[Span]:
    states: dict[str, list[Span]] = defaultdict(list)
    for event in events:
        for state, decision in _decisions(event):
            states[state].append(decision)
    return [Span(kind="state", text=state, children=decisions) for state, decisions in states.items()]


def _decided(text: str, *effects: str) -> Span:
    children = [Span(kind="effect", text=shorten(effect, _WIDTH)) for effect in effects]
    return Span(kind="decision", text=shorten(text, _WIDTH), children=children)


def _decisions(event: ev.Event) -> Iterator[tuple[str, Span]]:
    match event:
        case ev.PropositionFramed(data=framing):
            yield "research", _decided(f"framed: {framing.proposition}", f"opposite: {framing.opposite}")
        case ev.ArgumentComplete(data=argument):
            for claim in argument.claims:
                cited = [f"cites {citation.passage_id}: {citation.quote}" for citation in claim.citations]
                yield "arguments", _decided(f"{claim.id}: {claim.statement}", *cited or ["cites nothing"])
        case ev.ResearchComplete(data=research):
            for point in research.points:
                yield "research", _decided(f"{point.status}: {point.question}", point.finding)
        case ev.FactChecked(data=check) if check.status != "supported":
            yield "cross-examination", _decided(f"{check.subject} {check.status} by the check", check.reason)
        case ev.WitnessComplete(data=report):
            finding = f"{report.claim_id} {report.verdict_on_claim} by the {report.witness_type} witness"
            yield "cross-examination", _decided(finding, report.resolution)
        case ev.GateDecided(data=gate):
            yield "cross-examination", _decided(f"gate: {gate.route}", *gate.reasons)
        case ev.VoteCast(data=vote):
            cast = f"vote ({vote.order}): {vote.choice}, chance of yes {vote.probability:.2f}"
            yield "ruling", _decided(cast, f"relies on {', '.join(vote.relies_on) or 'no claim'}")
        case ev.VerdictComplete(data=verdict):
            yield "ruling", _decided(f"tally: {verdict.ruling}", verdict.reasoning)
        case ev.ObjectionRaised(data=objections):
            faults = [f"{fault.guard}: {fault.message}" for fault in objections.faults]
            yield "guards", _decided(f"objected to {objections.act}, attempt {objections.attempt}", *faults)
        case ev.TextStruck(data=struck):
            yield "guards", _decided(f"struck: {struck.text}", struck.reason)
        case ev.MistrialDeclared(data=failure):
            yield "mistrial", _decided(f"{failure.kind}: {failure.cause}", failure.remedy)
