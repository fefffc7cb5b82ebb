"""A guarded plan in its public form."""

from verdict_court.record.acts import Plan, Synthesis, Verdict
from verdict_court.record.guidance import Hearing


def synthesis_of(plan: Plan, hearing: Hearing, verdict: Verdict) -> Synthesis:
    answered = len(plan.responses) / len(hearing.objections) if hearing.objections else 1
    return Synthesis(
        **dict(plan),
        decision_id=verdict.decision_id,
        addressed_objections=[f"{item.objection} Answer: {item.response}" for item in plan.responses],
        recommended_actions=[f"By {item.due.isoformat()}: {item.action}" for item in plan.actions],
        strength_score=round(verdict.confidence * min(1, answered), 4),
    )
