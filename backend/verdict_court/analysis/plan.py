"""A guarded plan in its public form, with its coverage of the objections."""

from verdict_court.analysis.wording import stems
from verdict_court.record.acts import Plan, Synthesis, Verdict
from verdict_court.record.analysis import Analysis, PlanCoverage
from verdict_court.record.guidance import Hearing

_SHARED_STEMS = 2


def plan_coverage(plan: Plan, hearing: Hearing) -> PlanCoverage:
    steps = [stems(item.action) for item in plan.actions]
    steps += [stems(f"{wire.signal} {wire.response}") for wire in plan.tripwires]
    answered = [item.claim_id for item in plan.responses]
    followed_up = [
        item.claim_id
        for item in plan.responses
        if any(len(step & stems(f"{item.objection} {item.response}")) >= _SHARED_STEMS for step in steps)
    ]
    objections = [claim.id for claim in hearing.objections]
    points = sum((name in answered) + (name in followed_up) for name in objections)
    return PlanCoverage(
        answered=answered,
        followed_up=followed_up,
        unanswered=[name for name in objections if name not in answered],
        score=round(points / (2 * len(objections)), 4) if objections else None,
    )


def synthesis_of(plan: Plan, hearing: Hearing, verdict: Verdict, analysis: Analysis) -> Synthesis:
    answered = len(plan.responses) / len(hearing.objections) if hearing.objections else 1
    return Synthesis(
        **dict(plan),
        decision_id=verdict.decision_id,
        addressed_objections=[f"{item.objection} Answer: {item.response}" for item in plan.responses],
        recommended_actions=[f"By {item.due.isoformat()}: {item.action}" for item in plan.actions],
        strength_score=round(verdict.confidence * min(1, answered), 4),
        coverage=plan_coverage(plan, hearing),
        contingencies=analysis.contingencies,
    )
