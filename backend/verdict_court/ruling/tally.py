"""The ruling follows from the votes by code."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from verdict_court.record.acts import Choice, Ruling, Verdict, Vote
from verdict_court.record.base import RULES
from verdict_court.record.guidance import Hearing
from verdict_court.record.reading import Point

_MOST_LISTED = 5
_STANCES: dict[Choice, str] = {
    "proposition": "For",
    "opposite": "Against",
    "insufficient": "Insufficient evidence",
}


def majority(votes: Sequence[Vote]) -> Choice | None:
    choice, count = Counter(vote.choice for vote in votes).most_common(1)[0]
    return choice if count * 2 > len(votes) else None


def ruling_of(votes: Sequence[Vote]) -> Ruling:
    choice = majority(votes)
    if choice == "proposition":
        plain = sum(vote.choice == choice and not vote.conditions for vote in votes)
        return "proceed" if plain * 2 > len(votes) else "conditional"
    return "reject" if choice == "opposite" else "undecided"


def _distinct(groups: Iterable[Sequence[str]]) -> list[str]:
    return list({text.casefold(): text for group in groups for text in group}.values())


def _flipped(votes: Sequence[Vote]) -> bool:
    return any(
        a.model == b.model and a.order != b.order and a.choice != b.choice for a in votes for b in votes
    )


def _split(votes: Sequence[Vote]) -> str:
    counts = Counter(vote.choice for vote in votes)
    flip = " The choice changed when the sides changed places." if _flipped(votes) else ""
    return (
        f"No majority: {counts['proposition']} for the proposition, {counts['opposite']} against, "
        f"and {counts['insufficient']} found the evidence insufficient.{flip}"
    )


def _dissent(vote: Vote) -> str:
    conditions = "".join(f" Condition: {condition}" for condition in vote.conditions)
    return f"{_STANCES[vote.choice]}: {vote.reasoning}{conditions}"


def tally(
    decision_id: str,
    votes: Sequence[Vote],
    hearing: Hearing,
    caveats: Sequence[str],
    points: Sequence[Point] = (),
) -> Verdict:
    choice, ruling = majority(votes), ruling_of(votes)
    deciding = [vote for vote in votes if choice in (None, vote.choice)]
    probability = round(fmean(vote.probability for vote in votes), 4)
    confidences = {"proposition": probability, "opposite": 1 - probability}
    claims = {claim.id: claim for claim in hearing.claims}
    relied_on = Counter(name for vote in deciding for name in vote.relies_on if name in claims)
    key_claims = [claims[name] for name, _ in relied_on.most_common(_MOST_LISTED)]
    cited = [*(vote.citations for vote in deciding), *(claim.citations for claim in key_claims)]
    citations = list({citation.passage_id: citation for group in cited for citation in group}.values())
    missing = _distinct(vote.missing for vote in votes) if ruling == "undecided" or not citations else []
    if not missing and (ruling == "undecided" or not citations):
        # Never a cited claim: the files already hold that.
        assumed = [
            claim
            for claim in key_claims or claims.values()
            if claim.verified is None and claim.basis == "assumption"
        ]
        missing = [point.question for point in points if point.status != "answered"]
        missing += [f"Find out whether this holds: {claim.statement}" for claim in assumed]
    return Verdict(
        decision_id=decision_id,
        ruling=ruling,
        undecided_because=("insufficient_evidence" if choice else "split") if ruling == "undecided" else None,
        reasoning=next((vote.reasoning for vote in deciding if vote.reasoning), "")
        if choice
        else _split(votes),
        key_factors=[claim.statement for claim in key_claims],
        key_claim_ids=[claim.id for claim in key_claims],
        citations=citations,
        conditions=_distinct(vote.conditions for vote in deciding) if choice == "proposition" else [],
        missing=missing[:_MOST_LISTED],
        confidence=round(confidences.get(choice or "", max(confidences.values())), 4),
        probability=probability,
        grounded=bool(citations),
        votes=list(votes),
        dissent=_distinct([_dissent(vote)] for vote in votes if vote.choice != choice),
        rules=RULES,
        order_flipped=_flipped(votes),
        caveats=[*caveats, *([] if citations else ["This ruling is ungrounded: it rests on no passage."])],
    )
