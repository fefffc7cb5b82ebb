"""Several options tried on one record. Options count from 1, and 0 is doing nothing."""

from typing import Literal

from verdict_court.record.acts import Answer, Argument, Order, Testimony
from verdict_court.record.base import Frozen, Score
from verdict_court.record.exhibits import Citation

NOTHING = 0
DO_NOTHING = "Do nothing"
Rating = Literal["strong", "fair", "weak", "unknown"]


class Mark(Frozen):
    option: int
    criterion: str
    rating: Rating
    citations: list[Citation]


class Ranking(Frozen):
    """One judge's order of merit. `for_first` showed the options as filed, and `against_first` in reverse."""

    model: str
    order: Order
    tiers: list[list[int]]
    """Best first. Options in one tier are tied."""
    probability: Score
    """Its chance that its first choice is better than its second."""
    probability_source: Literal["stated", "tokens"] = "stated"
    reasoning: str
    marks: list[Mark]
    relies_on: list[str]
    citations: list[Citation]
    missing: list[str]


class Cell(Frozen):
    criterion: str
    rating: Rating | Literal["disputed"]
    """`disputed` if no rating has a majority of the rankings."""
    citations: list[Citation]
    """Empty if the rating is the judge's own opinion."""


class Standing(Frozen):
    option: int
    name: str
    place: int
    """Tied options share a place."""
    cells: list[Cell]


class Comparison(Frozen):
    standings: list[Standing]
    """Best first, doing nothing among them."""
    criteria: list[str]
    leading: int
    """The best-placed option that was filed. The ruling and the plan are about it."""
    rival: int
    """The best placed of the rest."""
    proposition: str
    opposite: str
    """The statements of `leading` and `rival`, between which the ruling chooses."""
    rankings: list[Ranking]
    order_changed: bool
    """A model ranked differently when the options were shown in reverse."""

    @property
    def ranked_first(self) -> list[str]:
        return [standing.name for standing in self.standings if standing.place == 1]


class OptionHearing(Frozen):
    """One option, argued against doing nothing."""

    option: int
    name: str
    proposition: str
    prosecutor_argument: Argument | None
    defense_argument: Argument | None
    answers: list[Answer]
    witness_reports: list[Testimony]
