"""A guarded plan in its public form, with its coverage of the objections."""

from statistics import fmean

from verdict_court.analysis.quality import is_sound
from verdict_court.analysis.wording import stems
from verdict_court.record.acts import Plan, Synthesis, Verdict
from verdict_court.record.analysis import Analysis, PlanCoverage, Quality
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


def strength_of(coverage: PlanCoverage, hearing: Hearing, research: Quality) -> float:
    """Each share is of all that was claimed, so that a claim which falls cannot raise it."""
    made = {side: [*argument.claims, *argument.struck_claims] for side, argument in hearing.arguments.items()}
    points = sum((c.id in coverage.answered) + (c.id in coverage.followed_up) for c in hearing.objections)
    taken_up = points / (2 * len(made["defense"])) if made["defense"] else 1
    sound = [is_sound(claim, hearing.unheard) for claims in made.values() for claim in claims]
    return round(taken_up * fmean(sound or [0]) * research.score, 4)


def synthesis_of(plan: Plan, hearing: Hearing, verdict: Verdict, analysis: Analysis) -> Synthesis:
    coverage = plan_coverage(plan, hearing)
    return Synthesis(
        **dict(plan),
        decision_id=verdict.decision_id,
        addressed_objections=[f"{item.objection} Answer: {item.response}" for item in plan.responses],
        recommended_actions=[f"By {item.due.isoformat()}: {item.action}" for item in plan.actions],
        strength_score=strength_of(coverage, hearing, analysis.research_quality),
        coverage=coverage,
        contingencies=analysis.contingencies,
    )
