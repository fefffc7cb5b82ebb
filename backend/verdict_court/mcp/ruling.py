"""A result, cut down to what a model that called the court needs to pass on faithfully."""

from verdict_court.record.acts import Claim, Ruling, Testimony, Tripwire
from verdict_court.record.base import Frozen, Score, Status
from verdict_court.record.comparison import Standing
from verdict_court.record.errors import Failure
from verdict_court.record.exhibits import Citation
from verdict_court.record.result import Result


class Point(Frozen):
    id: str
    statement: str
    passage_ids: list[str]
    """Empty for an assumption."""
    unsourced_figures: list[str]
    verified: bool | None

    @classmethod
    def of(cls, claim: Claim) -> "Point":
        cited = [citation.passage_id for citation in claim.citations]
        return cls(**claim.model_dump(include=set(cls.model_fields)), passage_ids=cited)


class Decided(Frozen):
    ruling: Ruling
    undecided_because: str | None
    reasoning: str
    confidence: Score
    """Uncalibrated."""
    grounded: bool
    conditions: list[str]
    missing: list[str]
    dissent: list[str]
    caveats: list[str]


class Report(Frozen):
    session_id: str
    status: Status
    proposition: str | None
    verdict: Decided | None
    """Null after a mistrial, which is no ruling either way."""
    failure: Failure | None
    standings: list[Standing]
    claims_for: list[Point]
    claims_against: list[Point]
    testimony: list[Testimony]
    plan: str | None
    actions: list[str]
    tripwires: list[Tripwire]
    next_check: str | None
    passages: list[Citation]
    gaps: list[str]
    record_hash: str


def report_of(result: Result) -> Report:
    verdict, plan = result.verdict, result.synthesis
    claims = {argument.agent: argument.claims for argument in result.arguments}
    cited = [*(verdict.citations if verdict else ())]
    cited += [citation for made in claims.values() for claim in made for citation in claim.citations]
    return Report(
        session_id=result.decision.id,
        status=result.status,
        proposition=result.proposition,
        verdict=Decided.model_validate(verdict, from_attributes=True) if verdict else None,
        failure=result.failure,
        standings=result.comparison.standings if result.comparison else [],
        claims_for=list(map(Point.of, claims.get("prosecutor", []))),
        claims_against=list(map(Point.of, claims.get("defense", []))),
        testimony=result.witness_reports,
        plan=plan.improved_idea if plan else None,
        actions=plan.recommended_actions if plan else [],
        tripwires=plan.tripwires if plan else [],
        next_check=result.analysis.what_would_change.next_check if result.analysis else None,
        passages=list(dict.fromkeys(cited)),
        gaps=result.errors,
        record_hash=result.record_hash,
    )
