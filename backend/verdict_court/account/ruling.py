"""The one account of a ruling: its headline, its figures and its notices."""

from collections import Counter
from collections.abc import Iterator, Mapping

from verdict_court.account import words
from verdict_court.account.changes import ToldChanges, told_changes
from verdict_court.account.checked import Checked, checks_of
from verdict_court.account.notices import Beside, RulingNotice, notices_of
from verdict_court.record.acts import Ruling, Verdict
from verdict_court.record.appeal import Fate
from verdict_court.record.base import OPEN_STATUSES, Frozen
from verdict_court.record.comparison import Comparison
from verdict_court.record.result import Result

_MEANINGS: Mapping[Ruling, str] = {
    "proceed": "The court finds for the proposition.",
    "conditional": "The court finds for the proposition, if its conditions are met first.",
    "reject": "The court finds against the proposition.",
    "undecided": "The court finds neither for the proposition nor against it.",
}
_BECAUSE = {"split": ": the votes are split", "insufficient_evidence": ": the evidence is insufficient"}


class Figure(Frozen):
    name: str
    value: str
    note: str = ""

    @property
    def line(self) -> str:
        return f"{self.name}: {self.value}{f' ({self.note})' if self.note else ''}."


class Account(Frozen):
    session_id: str
    day: str
    """On which the case was filed, in UTC, so that every reader is told the same one."""
    ruling: Ruling | None
    headline: str
    meaning: str
    subject: str
    """The proposition. In a comparison, the statement of the option that ranks first."""
    notices: list[RulingNotice]
    on_appeal: Fate | None
    """What a later appeal made of this ruling. A notice says it in words."""
    changes: ToldChanges | None
    """What this trial changed, if it is an appeal."""
    counts: list[Figure]
    """Each can be counted again from the findings, the claims and the votes."""
    chance: Figure | None
    """The only probability. Null if nothing was decided."""
    conditions: list[str]
    about_conditions: str | None
    checks: dict[str, Checked]
    """By a claim's id, or `F2` for the second finding. A plain assumption has none."""
    gaps: list[str]
    adjustments: list[str]
    """Requests that were changed to suit a provider. No evidence is missing for them."""


def _compared(comparison: Comparison) -> tuple[str, str, str]:
    first = [standing for standing in comparison.standings if standing.place == 1]
    if len(first) > 1:
        tied = words.listed([f"“{standing.name}”" for standing in first])
        return "Undecided: a tie for first place", f"The votes do not set apart {tied}.", ""
    winner, runner_up = comparison.standings[:2]
    statement = comparison.proposition if winner.option == comparison.leading else comparison.opposite
    return f"“{winner.name}” ranks first", f"The court puts it above “{runner_up.name}”.", statement


def _heading(result: Result) -> tuple[str, str, str]:
    """The headline, its meaning and its subject."""
    subject, verdict = "" if result.options else result.proposition or "", result.verdict
    if verdict and result.comparison:
        return _compared(result.comparison)
    if verdict:
        because = _BECAUSE.get(verdict.undecided_because or "", "")
        return words.RULINGS[verdict.ruling] + because, _MEANINGS[verdict.ruling], subject
    if result.status in OPEN_STATUSES:
        return "No ruling yet", "The trial has not ended.", subject
    dismissed = result.review and result.review.action == "dismiss"
    ending = "Mistrial" if result.failure else "Dismissed by the reviewer" if dismissed else "Cancelled"
    return (
        f"{ending}: no ruling",
        "Nothing here is a ruling. It is what the court had heard by then.",
        subject,
    )


def _others(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.items() if count)


def _points(result: Result) -> Figure:
    counts = Counter(
        "doubted by the check"
        if point.is_doubted
        else "unchecked"
        if point.status == "answered" and point.check == "unchecked"
        else point.status.replace("_", " ")
        for point in result.points
    )
    answered = counts.pop("answered", 0)
    return Figure(name="Points answered", value=f"{answered} of {len(result.points)}", note=_others(counts))


def _claims(result: Result) -> Figure:
    counts: Counter[str] = Counter()
    for argument in words.all_arguments(result):
        counts.update(
            "overruled"
            if claim.verified is False
            else "assumed"
            if claim.basis == "assumption"
            else "disputed"
            if claim.is_disputed
            else claim.check
            for claim in argument.claims
        )
        counts["struck"] += len(argument.struck_claims)
    total = counts.total()
    return Figure(
        name="Claims supported", value=f"{counts.pop('supported', 0)} of {total}", note=_others(counts)
    )


def _votes(result: Result, verdict: Verdict) -> Figure:
    votes = Counter(vote.choice for vote in verdict.votes)
    if result.comparison and verdict.ruling == "undecided":
        return Figure(name="Votes", value=f"{len(verdict.votes)} cast", note="no majority for one option")
    if result.comparison:
        agreeing = votes["opposite" if verdict.ruling == "reject" else "proposition"]
        return Figure(
            name="Votes", value=f"{agreeing} of {len(verdict.votes)}", note="put it above the runner-up"
        )
    note = _others({"found the evidence insufficient": votes["insufficient"]})
    return Figure(name="Votes", value=f"{votes['proposition']} for, {votes['opposite']} against", note=note)


def _counts(result: Result) -> Iterator[Figure]:
    if result.verdict:
        yield _votes(result, result.verdict)
    if result.points:
        yield _points(result)
    if words.all_arguments(result):
        yield _claims(result)
    if (coverage := result.coverage).passages_total and result.research_package:
        illegible = coverage.passages_read == coverage.passages_total and not coverage.whole
        yield Figure(
            name="Passages read",
            value=f"{coverage.passages_read:,} of {coverage.passages_total:,}",
            note="part of the record could not be made out" if illegible else "",
        )


def counts_of(result: Result) -> list[Figure]:
    return list(_counts(result))


def _chance(result: Result, verdict: Verdict) -> Figure:
    name, note = "Chance that the proposition is right", "the mean of the votes' own estimates, uncalibrated"
    # Doing nothing ranks first when the best option that was filed is rejected.
    turned = result.comparison and verdict.ruling == "reject"
    if result.comparison:
        name = "Chance that it is better than the runner-up"

    def told(probability: float) -> str:
        return words.percent(1 - probability if turned else probability)

    if corrected := result.analysis and result.analysis.calibrated:
        outcomes = words.counted(corrected.outcomes, "recorded outcome")
        note += f"; corrected by {outcomes}, it is {told(corrected.probability)}"
    return Figure(name=name, value=told(verdict.probability), note=note)


def account_of(result: Result, beside: Beside) -> Account:
    """It holds no text but code's own and that of its arguments, so a screened Result gives a screened account."""
    headline, meaning, subject = _heading(result)
    verdict = result.verdict
    if beside.on_appeal in ("overturned", "amended"):
        headline, meaning = (
            f"{headline} ({beside.on_appeal} on appeal)",
            "A later ruling stands in its place.",
        )
    return Account(
        session_id=result.decision.id,
        day=f"{words.day(result.decision.created_at)} UTC",
        ruling=verdict.ruling if verdict else None,
        headline=headline,
        meaning=meaning,
        subject=subject,
        notices=notices_of(result, beside),
        on_appeal=beside.on_appeal,
        changes=told_changes(result.appeal.changes) if result.appeal and result.appeal.changes else None,
        counts=counts_of(result),
        chance=_chance(result, verdict) if verdict and verdict.ruling != "undecided" else None,
        conditions=words.conditions(verdict) if verdict else [],
        about_conditions=words.about_conditions(verdict) if verdict else None,
        checks=checks_of(result),
        gaps=beside.gaps,
        adjustments=beside.adjustments,
    )
