"""What an appeal changed, in the words of the page and the reports."""

from collections.abc import Mapping, Sequence

from verdict_court.account import words
from verdict_court.record.acts import Ruling
from verdict_court.record.appeal import Change, Changes, ClaimChange
from verdict_court.record.base import Frozen, Side
from verdict_court.record.exhibits import Citation

_STRIKES: Mapping[str | None, str] = {
    "reviewer": "struck by the reviewer",
    "earlier_reviewer": "struck in an earlier review",
    "check": "struck by the check of the record",
}


class Ruled(Frozen):
    ruling: Ruling | None
    """Null in a comparison, where the winner's name is the ruling."""
    headline: str
    chance: str | None
    """That the proposition is right. Null in a comparison, where the two may be about different options."""


class ClaimRow(Frozen):
    change: Change
    agent: Side
    claim_id: str | None
    """In the appeal."""
    statement: str
    statement_before: str | None
    """For a struck claim that came back in other words."""
    before: str
    after: str


class ToldChanges(Frozen):
    before: Ruled
    after: Ruled
    about_decisive: str
    decisive: list[Citation]
    struck: list[ClaimRow]
    """Before this appeal, whether they came back or not."""
    moved: list[ClaimRow]
    same: list[ClaimRow]


def _stood(name: str | None, finding: str | None, strike: str | None) -> str:
    told = ", ".join(filter(None, [finding, _STRIKES.get(strike)]))
    return (told or ("no witness" if name else "not made")).capitalize()


def _row(claim: ClaimChange) -> ClaimRow:
    return ClaimRow(
        change=claim.change,
        agent=claim.agent,
        claim_id=claim.id_after,
        statement=claim.statement,
        statement_before=claim.statement_before if claim.struck_before else None,
        before=_stood(claim.id_before, claim.finding_before, claim.struck_before),
        after=_stood(claim.id_after, claim.finding_after, claim.struck_after),
    )


def _is_same(claim: ClaimChange) -> bool:
    return claim.change == "kept" and claim.finding_before == claim.finding_after and not claim.struck_after


def told_changes(changes: Changes) -> ToldChanges:
    def ruled(ruling: Ruling, probability: float, first: Sequence[str]) -> Ruled:
        if changes.ranked_first_after:
            names = words.listed([f"“{name}”" for name in first]) or "Several options"
            headline = f"{names} ranks first" if len(first) == 1 else f"{names} tie for first place"
            return Ruled(ruling=None, headline=headline, chance=None)
        chance = None if ruling == "undecided" else words.percent(probability)
        return Ruled(ruling=ruling, headline=words.RULINGS[ruling], chance=chance)

    return ToldChanges(
        before=ruled(changes.ruling_before, changes.probability_before, changes.ranked_first_before),
        after=ruled(changes.ruling_after, changes.probability_after, changes.ranked_first_after),
        about_decisive=(
            "The passages that made the difference" if changes.ruling_changed else "Newly cited passages"
        ),
        decisive=changes.decisive,
        struck=[_row(claim) for claim in changes.claims if claim.struck_before],
        moved=[_row(claim) for claim in changes.claims if not (claim.struck_before or _is_same(claim))],
        same=[_row(claim) for claim in changes.claims if _is_same(claim)],
    )
