"""A witness-weighted score of the evidence, and how easily its lead changes. No model is asked."""

from collections.abc import Mapping, Sequence
from random import Random

from verdict_court.analysis.dependencies import carried
from verdict_court.record.acts import Ruling, Testimony
from verdict_court.record.analysis import Stability
from verdict_court.record.base import SIDES
from verdict_court.record.guidance import Hearing

_SEED = 1
_RUNS = 200
_JITTER = 0.5
_ASSUMPTION = 0.4
_UNSETTLED = 0.75
_ON_A_FALLEN_CLAIM = 0.5
_STABLE, _SENSITIVE = 0.9, 0.7
_LEAD_OF: Mapping[Ruling, int] = {"proceed": 1, "conditional": 1, "reject": -1, "undecided": 0}


def _witness_factor(report: Testimony) -> float:
    confidence = report.confidence or 0
    return {"sustained": 1 + confidence / 2, "overruled": 0, "inconclusive": _UNSETTLED}[
        report.verdict_on_claim
    ]


def _weights(hearing: Hearing, testimony: Sequence[Testimony]) -> list[float]:
    """One for each claim: positive for the proposition, negative against it."""
    factors = dict.fromkeys(hearing.unheard, _UNSETTLED) | {r.claim_id: _witness_factor(r) for r in testimony}
    shaken = {
        name for fallen, others in carried(hearing).items() if factors.get(fallen) == 0 for name in others
    }
    return [
        sign
        * hearing.arguments[side].confidence
        * claim.confidence
        * (1 if claim.citations else _ASSUMPTION)
        * factors.get(claim.id, 1)
        * (_ON_A_FALLEN_CLAIM if claim.id in shaken else 1)
        for side, sign in zip(SIDES, (1, -1), strict=True)
        for claim in hearing.arguments[side].claims
    ]


def _score(weights: Sequence[float]) -> float:
    total = sum(map(abs, weights))
    return round(sum(weight for weight in weights if weight > 0) / total, 4) if total else 0.5


def _lead(score: float) -> int:
    return (score > 0.5) - (score < 0.5)


def stability_of(hearing: Hearing, ruling: Ruling) -> Stability:
    weights = _weights(hearing, hearing.testimony)
    score, random = _score(weights), Random(_SEED)
    lead = _lead(score)
    perturbed = sorted(
        _score([weight * (1 + _JITTER * (2 * random.random() - 1)) for weight in weights])
        for _ in range(_RUNS)
    )
    holds = sum(_lead(other) == lead != 0 for other in perturbed) / _RUNS
    return Stability(
        evidence_score=score,
        low=perturbed[_RUNS // 20],
        high=perturbed[-1 - _RUNS // 20],
        holds=holds,
        label="stable" if holds >= _STABLE else "sensitive" if holds >= _SENSITIVE else "fragile",
        agrees_with_ruling=lead == _LEAD_OF[ruling] if lead and _LEAD_OF[ruling] else None,
        pivotal_witnesses=[
            left_out.claim_id
            for left_out in hearing.testimony
            if _lead(_score(_weights(hearing, [r for r in hearing.testimony if r != left_out]))) != lead
        ],
        seed=_SEED,
        runs=_RUNS,
    )
