from itertools import groupby
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.hearings import claim, finding, hearing, vote
from verdict_court.record.acts import Framing
from verdict_court.record.comparison import Ranking
from verdict_court.ruling.gate import decide
from verdict_court.ruling.ranking import compare, tiers_of, votes_of
from verdict_court.ruling.tally import ruling_of, tally

CLAIMS = claim("P1", "E1.1"), claim("P2"), claim("D1", "E1.2")
VOTES = st.lists(
    st.builds(vote, st.sampled_from(["proposition", "opposite", "insufficient"]), st.floats(0, 1)),
    min_size=2,
    max_size=8,
)


@given(VOTES)
def test_a_side_wins_only_with_more_than_half_and_the_probability_is_the_mean(votes):
    verdict = tally("id", votes, hearing(*CLAIMS), [])
    shares = {
        choice: fmean(item.choice == choice for item in votes) for choice in ("proposition", "opposite")
    }

    assert (verdict.ruling == "proceed") == (shares["proposition"] > 0.5)
    assert (verdict.ruling == "reject") == (shares["opposite"] > 0.5)
    assert verdict.probability == pytest.approx(fmean(item.probability for item in votes), abs=1e-4)
    assert ruling_of(votes[::-1]) == verdict.ruling


@pytest.mark.parametrize(("conditioned", "ruling"), [(1, "proceed"), (2, "conditional")])
def test_a_ruling_is_conditional_if_its_majority_needs_a_vote_with_a_condition(conditioned, ruling):
    votes = [vote(conditions=["The bank agrees."] if number < conditioned else []) for number in range(4)]

    assert ruling_of([*votes, vote("opposite", 0.2, conditions=["The bank agrees."])]) == ruling


@pytest.mark.parametrize(
    ("testimony", "mode", "route"),
    [
        ([finding("P1", "sustained"), finding("D1", "sustained")], "auto", "vote"),
        ([finding("P1", "sustained"), finding("D1", "sustained")], "always", "review"),
        ([finding("P1", "sustained", 1), finding("D1", "overruled", 1)], "auto", "careful_vote"),
        ([finding("P1", "sustained", 1), finding("D1", "sustained", 0.4)], "auto", "review"),
        ([finding("P1", "inconclusive")], "auto", "review"),
        ([finding("P1", "inconclusive")], "never", "careful_vote"),
    ],
)
def test_the_gate_goes_on_votes_with_care_or_pauses(testimony, mode, route):
    assert decide(hearing(*CLAIMS, testimony=testimony), 0.6, mode).route == route


def ranking(places):
    ordered = sorted(range(len(places)), key=places.__getitem__)
    tiers = [list(tier) for _, tier in groupby(ordered, key=places.__getitem__)]
    shared = vote().model_dump(exclude={"choice", "conditions"})
    return Ranking(**shared, tiers=tiers, marks=[])


PLACES = st.lists(st.integers(1, 4), min_size=4, max_size=4)
FRAMING = Framing(proposition="Choose.", opposite="Nothing.", domain="d", options=["A.", "B.", "C."])


@given(PLACES, PLACES)
def test_an_option_wins_alone_only_if_both_orders_put_it_above_its_rival(first, second):
    comparison = compare(list("ABC"), FRAMING, [ranking(first), ranking(second)])
    places = {standing.option: standing.place for standing in comparison.standings}

    for one in places:
        for other in places:
            if first[one] < first[other] and second[one] < second[other]:
                assert places[one] < places[other]
    winners = [option for option, place in places.items() if place == 1]
    assert ruling_of(votes_of(comparison)) == (
        "undecided" if winners[1:] else "proceed" if winners[0] else "reject"
    )
    if len(winners) == 1:
        assert all(given_[winners[0]] == min(given_) for given_ in (first, second))


def test_a_circle_in_a_panel_is_a_tie():
    rankings = [ranking(places) for places in ([4, 1, 2, 3], [4, 3, 1, 2], [4, 2, 3, 1])]

    assert tiers_of(rankings) == [[1, 2, 3], [0]]
    assert ruling_of(votes_of(compare(list("ABC"), FRAMING, rankings))) == "undecided"
