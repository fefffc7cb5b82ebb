"""A result, cut down to what a model that called the court needs to pass on faithfully."""

from verdict_court.account import words
from verdict_court.account.checked import Checked
from verdict_court.account.notices import RulingNotice
from verdict_court.account.ruling import Account, Figure
from verdict_court.record.acts import Claim, FollowUp, Ruling, Testimony, Tripwire, Verdict
from verdict_court.record.base import Frozen, Score, Side, Status
from verdict_court.record.checks import finding_id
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
    computed: list[str]
    checked: Checked | None
    """If it is `contradicted` or `not_shown`, never pass the finding on as a fact."""


class Read(Coverage):
    summary: str


class Argued(Frozen):
    id: str
    statement: str
    """The fact."""
    inference: str
    """What its side says follows. That is argument, and is not checked."""
    basis: str
    passage_ids: list[str]
    """Empty for an assumption, and often for a claim that the record lacks something."""
    absence: str | None
    """Set if it says that the record lacks something, and the check bore that out."""
    unsourced_figures: list[str]
    not_shown_by: list[str]
    """Passages that it cited and that do not show it, which is why it is an assumption."""
    computed: list[str]
    checked: Checked | None
    verified: bool | None

    @classmethod
    def of(cls, result: Result, account: Account, claim: Claim) -> "Argued":
        told = {
            "passage_ids": [citation.passage_id for citation in claim.citations],
            "not_shown_by": [citation.passage_id for citation in claim.not_shown_by],
            "absence": words.absence(result, claim),
            "checked": account.checks.get(claim.id),
        }
        return cls.model_validate(dict(claim) | told)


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
    """Of the side that won, uncalibrated. Give the user `chance` instead."""
    grounded: bool
    conditions: list[str]
    """Pass on every one, also when the ruling is a plain `proceed`."""
    missing: list[str]
    dissent: list[str]
    caveats: list[str]

    @classmethod
    def of(cls, account: Account, verdict: Verdict) -> "Decided":
        worded = {"conditions": account.conditions, "caveats": [notice.text for notice in account.notices]}
        return cls.model_validate(dict(verdict) | worded)


class Report(Frozen):
    session_id: str
    status: Status
    headline: str
    notices: list[RulingNotice]
    """Pass on every one, and before the ruling any that `leads`."""
    counts: list[Figure]
    chance: Figure | None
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
    targets: list[str]
    """Figures that the plan proposes. They are not from the record."""
    next_check: str | None
    passages: list[Citation]
    """One with a `query` is a result that code computed. In it, ‹ and › enclose what a model typed."""
    gaps: list[str]
    record_hash: str


class Answered(FollowUp):
    caveat: str | None
    """Set if only part of the record could be read for this question."""


def answer_of(follow_up: FollowUp) -> Answered:
    return Answered(**dict(follow_up), caveat=words.follow_up_caveat(follow_up))


def report_of(result: Result, account: Account) -> Report:
    verdict, plan = result.verdict, result.synthesis
    claims = {
        side.agent: [Argued.of(result, account, claim) for claim in side.claims] for side in result.arguments
    }
    return Report(
        session_id=result.decision.id,
        status=result.status,
        headline=account.headline,
        notices=account.notices,
        counts=account.counts,
        chance=account.chance,
        proposition=result.proposition,
        verdict=Decided.of(account, verdict) if verdict else None,
        failure=result.failure,
        asker=result.asker,
        points=[
            Finding.model_validate(
                point.model_dump()
                | {"finding": words.finding(point), "checked": account.checks.get(finding_id(at))}
            )
            for at, point in enumerate(result.points)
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
        targets=plan.targets if plan else [],
        next_check=result.analysis.what_would_change.next_check if result.analysis else None,
        passages=words.cited(result),
        gaps=account.gaps,
        record_hash=result.record_hash,
    )
