"""The order of the options follows from the rankings by code. What they do not agree on is a tie."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from verdict_court.record.acts import Choice, Framing, Vote
from verdict_court.record.comparison import DO_NOTHING, NOTHING, Cell, Comparison, Ranking, Standing


def _tier(ranking: Ranking, option: int) -> int:
    return next(number for number, tier in enumerate(ranking.tiers) if option in tier)


def tiers_of(rankings: Sequence[Ranking]) -> list[list[int]]:
    """One option beats another if more than half of the rankings put it above."""

    def beats(one: int, other: int) -> bool:
        return sum(_tier(ranking, one) < _tier(ranking, other) for ranking in rankings) * 2 > len(rankings)

    remaining = sorted(option for tier in rankings[0].tiers for option in tier)
    above = {option: {other for other in remaining if beats(other, option)} for option in remaining}
    for middle, option in product(remaining, repeat=2):
        if middle in above[option]:
            above[option] |= above[middle]
    tiers: list[list[int]] = []
    while remaining:
        # A panel's majorities can run in a circle, whose options are then tied.
        tiers.append(
            [o for o in remaining if all(o in above[other] for other in above[o] if other in remaining)]
        )
        remaining = [option for option in remaining if option not in tiers[-1]]
    return tiers


def _cell(rankings: Sequence[Ranking], option: int, criterion: str) -> Cell:
    marks = [
        m for ranking in rankings for m in ranking.marks if (m.option, m.criterion) == (option, criterion)
    ]
    agreed = [
        rating for rating, count in Counter(m.rating for m in marks).items() if count * 2 > len(rankings)
    ]
    cited = {c.passage_id: c for mark in marks if not agreed or mark.rating in agreed for c in mark.citations}
    rating = agreed[0] if agreed else "disputed" if marks else "unknown"
    return Cell(criterion=criterion, rating=rating, citations=list(cited.values()))


def compare(options: Sequence[str], framing: Framing, rankings: Sequence[Ranking]) -> Comparison:
    names, statements = [DO_NOTHING, *options], [framing.opposite, *framing.options]
    tiers = tiers_of(rankings)
    standings = [
        Standing(
            option=option,
            name=names[option],
            place=1 + sum(map(len, tiers[:number])),
            cells=[_cell(rankings, option, criterion) for criterion in framing.criteria],
        )
        for number, tier in enumerate(tiers)
        for option in tier
    ]
    leading = next(standing.option for standing in standings if standing.option != NOTHING)
    rival = next(standing.option for standing in standings if standing.option != leading)
    return Comparison(
        standings=standings,
        criteria=framing.criteria,
        leading=leading,
        rival=rival,
        proposition=statements[leading],
        opposite=statements[rival],
        rankings=list(rankings),
        order_changed=any(a.model == b.model and a.tiers != b.tiers for a in rankings for b in rankings),
    )


def votes_of(comparison: Comparison) -> list[Vote]:
    """Each ranking as a vote between the leading option and its rival, so that one tally serves all trials."""
    places = {standing.option: standing.place for standing in comparison.standings}
    tied = places[comparison.leading] == places[comparison.rival]
    gaps = [_tier(r, comparison.rival) - _tier(r, comparison.leading) for r in comparison.rankings]
    if tied and max(sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)) * 2 > len(gaps):
        # In a circle each option beats some other, which makes none of them the winner.
        gaps = [0] * len(gaps)
    votes = []
    for ranking, gap in zip(comparison.rankings, gaps, strict=True):
        choice: Choice = "proposition" if gap > 0 else "opposite" if gap < 0 else "insufficient"
        chance = ranking.probability if gap > 0 else 1 - ranking.probability if gap < 0 else 0.5
        shared = ranking.model_dump(exclude={"tiers", "marks", "probability"})
        votes.append(Vote(**shared, choice=choice, probability=round(chance, 4)))
    return votes
