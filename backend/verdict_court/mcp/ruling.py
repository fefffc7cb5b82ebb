"""A result, cut down to what a model that called the court needs to pass on faithfully."""

from verdict_court.exports import words
from verdict_court.record.acts import Claim, FollowUp, Ruling, Testimony, Tripwire, Verdict
from verdict_court.record.base import Frozen, Score, Side, Status
from verdict_court.record.comparison import Standing
from verdict_court.record.errors import Failure
from verdict_court.record.exhibits import Citation
from verdict_court.record.reading import Coverage, PointStatus
from verdict_court.record.result import Result


class Source(Frozen):
    """Its text is under `passages`."""

    passage_id: str
    exhibit: str
    locator: str


class Finding(Frozen):
    question: str
    status: PointStatus
    """`not_found`: all of the record was read, and it is silent. `not_read`: it may be in what was not read."""
    finding: str
    citations: list[Source]


class Read(Coverage):
    summary: str


class Argued(Frozen):
    id: str
    statement: str
    passage_ids: list[str]
    """Empty for an assumption, and often for a claim that the record lacks something."""
    absence: str | None
    """Set if it says that the record lacks something, and the check bore that out."""
    unsourced_figures: list[str]
    verified: bool | None

    @classmethod
    def of(cls, result: Result, claim: Claim) -> "Argued":
        cited = [citation.passage_id for citation in claim.citations]
        return cls(
            **claim.model_dump(include=set(cls.model_fields)),
            passage_ids=cited,
            absence=words.absence(result, claim),
        )


class Struck(Frozen):
    """No vote read it. Never pass it on as a fact."""

    id: str
    statement: str
    struck_by: str
    reason: str


class Decided(Frozen):
    ruling: Ruling
    undecided_because: str | None
    reasoning: str
    confidence: Score
    """Uncalibrated."""
    grounded: bool
    conditions: list[str]
    """Pass on every one, also when the ruling is a plain `proceed`."""
    missing: list[str]
    dissent: list[str]
    caveats: list[str]

    @classmethod
    def of(cls, result: Result, verdict: Verdict) -> "Decided":
        worded = {"conditions": words.conditions(verdict), "caveats": words.caveats(result, verdict)}
        return cls.model_validate(dict(verdict) | worded)


class Report(Frozen):
    session_id: str
    status: Status
    proposition: str | None
    verdict: Decided | None
    """Null after a mistrial, which is no ruling either way."""
    failure: Failure | None
    asker: str
    """Who the court took to be asking. Empty if it was not told."""
    points: list[Finding]
    """The findings: each point at issue, and what the record says on it."""
    coverage: Read
    standings: list[Standing]
    claims_for: list[Argued]
    claims_against: list[Argued]
    struck_claims: list[Struck]
    side_notes: dict[Side, list[str]]
    """That no claim of a side stands, or that its opening and answer were withheld. The prosecutor argues for."""
    testimony: list[Testimony]
    plan: str | None
    actions: list[str]
    tripwires: list[Tripwire]
    next_check: str | None
    passages: list[Citation]
    gaps: list[str]
    record_hash: str


class Answered(FollowUp):
    caveat: str | None
    """Set if only part of the record could be read for this question."""


def answer_of(follow_up: FollowUp) -> Answered:
    return Answered(**dict(follow_up), caveat=words.follow_up_caveat(follow_up))


def report_of(result: Result) -> Report:
    verdict, plan = result.verdict, result.synthesis
    claims = {side.agent: [Argued.of(result, claim) for claim in side.claims] for side in result.arguments}
    return Report(
        session_id=result.decision.id,
        status=result.status,
        proposition=result.proposition,
        verdict=Decided.of(result, verdict) if verdict else None,
        failure=result.failure,
        asker=result.asker,
        points=[
            Finding.model_validate(point.model_dump() | {"finding": words.finding(point)})
            for point in result.points
        ],
        coverage=Read(**dict(result.coverage), summary=words.behind_findings(result)),
        standings=result.comparison.standings if result.comparison else [],
        claims_for=claims.get("prosecutor", []),
        claims_against=claims.get("defense", []),
        struck_claims=[
            Struck(
                id=claim.id,
                statement=claim.statement,
                struck_by=claim.struck_by,
                reason=words.why_struck(claim),
            )
            for side in result.arguments
            for claim in side.struck_claims
        ],
        side_notes={side.agent: words.about_side(side, result.review) for side in result.arguments},
        testimony=result.witness_reports,
        plan=plan.improved_idea if plan else None,
        actions=plan.recommended_actions if plan else [],
        tripwires=plan.tripwires if plan else [],
        next_check=result.analysis.what_would_change.next_check if result.analysis else None,
        passages=words.cited(result),
        gaps=result.errors,
        record_hash=result.record_hash,
    )
