"""A score of the evidence, weighted by the check and the witnesses, and how easily its lead changes.

What is unknown, because a check failed or a page was not read, is taken at its worst for whichever side leads.
"""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from verdict_court.analysis.dependencies import as_argued, graph_of
from verdict_court.analysis.quality import share_read
from verdict_court.record.acts import Claim, Ruling, Testimony
from verdict_court.record.analysis import Stability
from verdict_court.record.base import SIDES, Side
from verdict_court.record.guidance import Hearing
from verdict_court.record.reading import Coverage

_SEED = 1
_RUNS = 200
_JITTER = 0.5
_ASSUMPTION = 0.4
_UNSETTLED = 0.75
_SUSTAINED_AT_MOST = 1.5
_ON_A_FALLEN_CLAIM = 0.5
_STABLE, _SENSITIVE = 0.9, 0.7
_LEAD_OF: Mapping[Ruling, int] = {"proceed": 1, "conditional": 1, "reject": -1, "undecided": 0}


class _Weight(NamedTuple):
    claim_id: str
    side: Side
    likely: float
    least: float
    most: float
    """Had a check or a witness that failed been heard."""


def _factors(claim: Claim, report: Testimony | None, unheard: bool) -> tuple[float, float, float]:
    found = report.verdict_on_claim if report else None
    doubted = claim.basis == "assumption" or (claim.is_disputed and found != "sustained")
    factor = _ASSUMPTION if doubted else 1
    if report and found == "sustained":
        factor *= 1 + (_SUSTAINED_AT_MOST - 1) * (report.confidence or 0)
    elif found:
        factor *= 0 if found == "overruled" else _UNSETTLED
    unknown = unheard or (claim.basis == "cited" and claim.check == "unchecked")
    return factor, 0 if unknown else factor, factor * (_SUSTAINED_AT_MOST if unheard else 1)


def _weights(hearing: Hearing, testimony: Sequence[Testimony]) -> Iterator[_Weight]:
    reports = {report.claim_id: report for report in testimony}
    for side, argument in hearing.arguments.items():
        fallen = {claim.id for claim in argument.struck_claims}
        fallen |= {name for name, report in reports.items() if report.verdict_on_claim == "overruled"}
        nodes = graph_of(as_argued(argument)).nodes
        shaken = {name for node in nodes if node.claim_id in fallen for name in node.carries}
        for claim in argument.claims:
            weight = (
                argument.confidence * claim.confidence * (_ON_A_FALLEN_CLAIM if claim.id in shaken else 1)
            )
            factors = _factors(claim, reports.get(claim.id), claim.id in hearing.unheard)
            yield _Weight(claim.id, side, *(weight * factor for factor in factors))


def _share_for(pro: float, contra: float) -> float:
    return pro / (pro + contra) if pro + contra else 0.5


def _score(weights: Sequence[_Weight]) -> float:
    pro, contra = (sum(w.likely for w in weights if w.side == side) for side in ("prosecutor", "defense"))
    return round(_share_for(pro, contra), 4)


def _runs(weights: Sequence[_Weight], favoured: Side, read: float) -> list[float]:
    """The score under perturbation, with all that is unknown going to one side. In rising order."""
    totals = {side: [0.0] * _RUNS for side in SIDES}
    for weight in weights:
        # A claim has its own draws, so that one claim's fate moves no other's.
        random, size = (
            Random(f"{_SEED}:{weight.claim_id}"),
            weight.most if weight.side == favoured else weight.least,
        )
        for run in range(_RUNS):
            totals[weight.side][run] += size * (1 + _JITTER * (2 * random.random() - 1))
    unread = (1 - read) * (favoured == "prosecutor")
    shares = map(_share_for, totals["prosecutor"], totals["defense"])
    return sorted(round(share * read + unread, 4) for share in shares)


def _lead(score: float) -> int:
    return (score > 0.5) - (score < 0.5)


def stability_of(hearing: Hearing, ruling: Ruling, coverage: Coverage) -> Stability:
    weights = list(_weights(hearing, hearing.testimony))
    score = _score(weights)
    lead = _lead(score)
    highs, lows = (_runs(weights, side, share_read(coverage)) for side in SIDES)
    holds = sum(_lead(other) == lead != 0 for other in (lows if lead > 0 else highs)) / _RUNS
    return Stability(
        evidence_score=score,
        low=lows[_RUNS // 20],
        high=highs[-1 - _RUNS // 20],
        holds=holds,
        label="stable" if holds >= _STABLE else "sensitive" if holds >= _SENSITIVE else "fragile",
        agrees_with_ruling=lead == _LEAD_OF[ruling] if lead and _LEAD_OF[ruling] else None,
        pivotal_witnesses=[
            left_out.claim_id
            for left_out in hearing.testimony
            if _lead(_score([*_weights(hearing, [r for r in hearing.testimony if r != left_out])])) != lead
        ],
        seed=_SEED,
        runs=_RUNS,
    )
