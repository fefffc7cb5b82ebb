"""Which votes are due, and what a mark on each means."""

from collections.abc import Sequence
from itertools import pairwise, product

from verdict_court.record import events as ev
from verdict_court.record.acts import ORDERS, Choice, Order
from verdict_court.record.guidance import Ballot
from verdict_court.record.result import settings_of

ROUNDS = 2


def ballots_of(events: Sequence[ev.Event], round_number: int) -> list[Ballot]:
    """Each seat of the panel votes in both orders. Rounds count from 0.

    When a resume gives a seat another model, that seat's ballots get new numbers and are all cast again.
    Otherwise two models could share a seat's orders, and neither be tested for going by position.
    """
    first_cast = next(
        (at for at, e in enumerate(events) if isinstance(e, ev.VoteCast | ev.RankingCast)), len(events)
    )
    panels = [settings_of(events[:first_cast]).panel]
    panels += [event.data.panel for event in events[first_cast:] if isinstance(event, ev.TrialResumed)]
    seats, gate = panels[-1], next(event.data for event in events if isinstance(event, ev.GateDecided))
    a_round = len(seats) * len(ORDERS)
    reseated = [
        sum(before[seat] != after[seat] for before, after in pairwise(panels)) for seat in range(len(seats))
    ]
    return [
        Ballot(
            number=position + a_round * (round_number + ROUNDS * reseated[seat]),
            model=seats[seat],
            order=order,
            care="normal" if gate.route == "vote" else "careful",
        )
        for position, (seat, order) in enumerate(product(range(len(seats)), ORDERS), 1)
    ]


def choice_meant(label: str, order: Order) -> Choice:
    """A small model answers a question. Any other chooses statement one or two."""
    if label in ("insufficient", "unknown"):
        return "insufficient"
    return "proposition" if label in ("yes", "one" if order == "for_first" else "two") else "opposite"


def chance_meant(label: str, stated: float, order: Order) -> float:
    """Of the proposition. A vote states that of its choice, or that of statement one if it chooses neither."""
    if label == "unknown":
        return 0.5
    return (
        stated if choice_meant(label.replace("insufficient", "one"), order) == "proposition" else 1 - stated
    )
