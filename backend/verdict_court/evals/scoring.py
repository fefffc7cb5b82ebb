"""Counts: how each system did, with the interval that so few cases leave."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import median

from verdict_court.analysis.calibration import scores_of
from verdict_court.evals.attempts import Attempt
from verdict_court.evals.cases import Answer
from verdict_court.evidence.terms import terms
from verdict_court.record.base import Frozen

_Z = 1.96
_SAME_TEXT_FROM = 0.8


class Share(Frozen):
    count: int
    n: int

    @property
    def value(self) -> float | None:
        return self.count / self.n if self.n else None

    @property
    def interval(self) -> tuple[float, float] | None:
        """Wilson's, at 95%."""
        if not self.n:
            return None
        centre, width = self.count + _Z**2 / 2, self.n + _Z**2
        spread = _Z * math.sqrt(self.count * (self.n - self.count) / self.n + _Z**2 / 4)
        return round((centre - spread) / width, 4), round((centre + spread) / width, 4)


def share(flags: Iterable[bool]) -> Share:
    listed = list(flags)
    return Share(count=sum(listed), n=len(listed))


class Row(Frozen):
    """One system on one set of cases."""

    system: str
    right: Share
    opposite: Share
    undecided: Share
    decided: Share
    """Of the cases whose answer is yes or no."""
    mistrials: Share
    gold_cited: Share
    """Of the cases' spans of evidence."""
    false_none: Share
    """Of the cases with evidence, those whose answer rests on there being none."""
    brier: float | None
    """Over the cases whose answer is yes or no. Always saying 0.5 scores 0.25."""
    median_tokens: float
    median_seconds: float
    cost_usd: float


def _is_cited(span: str, attempt: Attempt) -> bool:
    """A passage and a gold span are cut differently, so the shorter need only lie mostly in the longer."""
    gold, quotes = set(terms(span)), (set(terms(quote)) for quote in attempt.quotes)
    return any(len(quote & gold) >= _SAME_TEXT_FROM * min(len(quote), len(gold)) > 0 for quote in quotes)


def row(system: str, attempts: Sequence[tuple[Attempt, Answer]], evidence: Sequence[list[str]] = ()) -> Row:
    """`evidence` has the gold spans of each attempt's case."""
    with_gold = [(attempt, spans) for (attempt, _), spans in zip(attempts, evidence, strict=False) if spans]
    grades, n = Counter(attempt.grade(truth) for attempt, truth in attempts), len(attempts)
    decidable = [(attempt, truth) for attempt, truth in attempts if truth != "unknown"]
    forecasts = [(a.probability, truth == "yes") for a, truth in decidable if a.probability is not None]
    return Row(
        system=system,
        right=Share(count=grades["right"], n=n),
        opposite=Share(count=grades["opposite"], n=n),
        undecided=share(attempt.answer == "unknown" for attempt, _ in attempts),
        decided=share(attempt.answer in ("yes", "no") for attempt, _ in decidable),
        mistrials=Share(count=grades["mistrial"], n=n),
        gold_cited=share(_is_cited(span, attempt) for attempt, spans in with_gold for span in spans),
        false_none=share(attempt.says_none for attempt, _ in with_gold),
        brier=scores_of(forecasts).brier,
        median_tokens=median(attempt.tokens for attempt, _ in attempts),
        median_seconds=median(attempt.seconds for attempt, _ in attempts),
        cost_usd=round(sum(attempt.cost_usd for attempt, _ in attempts), 6),
    )


class Contest(Frozen):
    """Two systems on the same cases. Only the cases that one alone gets right tell them apart."""

    wins: int
    losses: int
    p_value: float
    """The chance of so many wins between equals: an exact, one-sided sign test."""


def contest(rights: Sequence[tuple[bool, bool]]) -> Contest:
    wins, losses = rights.count((True, False)), rights.count((False, True))
    tail = sum(math.comb(wins + losses, count) for count in range(wins, wins + losses + 1))
    return Contest(wins=wins, losses=losses, p_value=tail / 2 ** (wins + losses))
