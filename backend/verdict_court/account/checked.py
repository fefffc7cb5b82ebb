"""What was checked of each claim and finding, and whether by code or by a model."""

from collections.abc import Iterator, Mapping
from typing import Literal

from verdict_court.account import words
from verdict_court.guards.figures import figures_in
from verdict_court.record.acts import Claim, StruckClaim
from verdict_court.record.base import OPEN_STATUSES, Frozen
from verdict_court.record.checks import CheckStatus, finding_id
from verdict_court.record.reading import Point
from verdict_court.record.result import Result

Status = Literal[CheckStatus, "pending"]

_LABELS: Mapping[Status, str] = {
    "supported": "Supported",
    "contradicted": "Contradicted",
    "not_shown": "Not shown",
    "unchecked": "Unchecked",
    "pending": "Not checked yet",
}
_FOUND: Mapping[Status, str] = {
    "supported": "A model read it beside its passages, and found that they show it.",
    "contradicted": "A model read it beside its passages, and found that they say otherwise.",
    "not_shown": "A model read it beside its passages, and found that they do not show it.",
    "unchecked": "Nothing has checked that its passages mean this.",
    "pending": "It is yet to be read beside its passages.",
}


class Checked(Frozen):
    status: Status
    label: str
    by_code: str
    by_model: str
    """What each of the two checked. Empty if it checked nothing."""
    effect: str
    """What the court did about it, unless that was to strike it or to let it stand."""
    reason: str
    """The model's own, where the check went against it."""

    @property
    def sentences(self) -> str:
        return " ".join(filter(None, [self.by_code, self.by_model, self.reason, self.effect]))

    @property
    def line(self) -> str:
        return f"{self.label}. {self.sentences}"

    @property
    def is_against(self) -> bool:
        return self.status in ("contradicted", "not_shown")


def _by_code(fact: Claim | Point) -> str:
    if fact.checked_by == "code":
        return "Code found it word for word in its passages."
    citations = [*fact.citations, *(fact.not_shown_by if isinstance(fact, Claim) else [])]
    queries = sum(bool(citation.query) for citation in citations)
    sums = len(fact.computed) or bool(fact.calculation)
    done = {
        "matched its figures": citations and isinstance(fact, Claim) and figures_in(fact.statement),
        # A finding's dates and counts may come from passages that it does not cite.
        "matched its amounts": isinstance(fact, Point) and any(f.is_amount for f in figures_in(fact.finding)),
        f"ran its {'sums' if sums > 1 else 'sum'}": sums,
        f"ran its {'queries' if queries > 1 else 'query'}": queries,
    }
    steps = [step for step, was_done in done.items() if was_done]
    return f"Code {words.listed(steps)}." if steps else ""


def _effect(fact: Claim | Point) -> str:
    if isinstance(fact, Point):
        return "No vote reads this finding. Go by its source." if fact.is_doubted else ""
    if isinstance(fact, StruckClaim):
        return ""
    if fact.not_shown_by:
        return "It goes on as an assumption."
    if fact.is_disputed:
        return "This model is not trusted to strike a claim alone, so it is for a witness to settle."
    return ""


def _checked(fact: Claim | Point, is_due: bool) -> Checked:
    status: Status = "pending" if is_due and fact.check == "unchecked" else fact.check
    by_code, by_model = _by_code(fact), "" if fact.checked_by == "code" else _FOUND[status]
    struck_by_check = isinstance(fact, StruckClaim) and fact.struck_by == "check"
    if isinstance(fact, Claim) and fact.absent:
        looked = "A model looked in all of the record for what it says is missing, and found none."
        if status == "supported":
            by_model = f"{looked} {by_model}".strip() if fact.citations else looked
        elif status == "pending":
            by_model = "What it says is missing is yet to be looked for."
        elif struck_by_check and status == "contradicted":
            # What it cites may now be what the check found, whose figures code never matched.
            by_code, by_model = "", "A model read it beside the record, and found that this says otherwise."
    return Checked(
        status=status,
        label="Disputed"
        if isinstance(fact, Claim) and fact.is_disputed and not struck_by_check
        else _LABELS[status],
        by_code=by_code,
        by_model=by_model,
        effect=_effect(fact),
        # The reason for a strike already holds it.
        reason="" if status == "supported" or struck_by_check else fact.check_reason,
    )


def _facts(result: Result) -> Iterator[tuple[str, Claim | Point]]:
    """A plain assumption has nothing to be checked against, and a guard's strike comes before the check."""
    yield from ((finding_id(at), point) for at, point in enumerate(result.points) if point.citations)
    for argument in words.all_arguments(result):
        for claim in argument.entered:
            if claim.citations or claim.not_shown_by or claim.absent:
                yield claim.id, claim


def checks_of(result: Result) -> dict[str, Checked]:
    facts = dict(_facts(result))
    # All checks enter the record at once, just before the examination.
    over = result.examination or result.gate or any(fact.checked_by for fact in facts.values())
    return {name: _checked(fact, result.status in OPEN_STATUSES and not over) for name, fact in facts.items()}
