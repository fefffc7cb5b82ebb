"""How well probabilities foretold outcomes, and a correction once one has proved to help."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from statistics import fmean
from typing import Literal

import numpy
from numpy.typing import NDArray

from verdict_court.record.base import Side, grouped
from verdict_court.record.guidance import Hearing
from verdict_court.record.outcomes import AdvocateScores, Bin, Correction, Forecast, ModelScores, Scores

Numbers = NDArray[numpy.float64]
Fit = Callable[[Numbers, Numbers, Numbers], Numbers]

MIN_OUTCOMES = 30
_BINS = 10
_FOLDS = 5
# Two methods are tried, so each must win by two standard errors.
_STANDARD_ERRORS = 2
_GRID = numpy.linspace(0, 1, 51)
_SUREST = 0.01
_NEWTON_STEPS = 30


def scores_of(pairs: Sequence[tuple[float, bool]]) -> Scores:
    """Each pair is a probability, and whether the thing came true."""
    binned = grouped(pairs, lambda pair: min(int(pair[0] * _BINS), _BINS - 1))
    bins = [
        Bin(
            low=number / _BINS,
            high=(number + 1) / _BINS,
            n=len(members),
            mean_probability=round(fmean(probability for probability, _ in members), 4),
            share_held=round(fmean(held for _, held in members), 4),
        )
        for number, members in sorted(binned.items())
    ]
    if not pairs:
        return Scores(n=0, brier=None, ece=None, bins=[])
    return Scores(
        n=len(pairs),
        brier=round(fmean((probability - held) ** 2 for probability, held in pairs), 4),
        ece=round(
            sum(item.n * abs(item.mean_probability - item.share_held) for item in bins) / len(pairs), 4
        ),
        bins=bins,
    )


def _log_odds(probabilities: Numbers) -> Numbers:
    bounded = numpy.clip(probabilities, _SUREST, 1 - _SUREST)
    return numpy.log(bounded / (1 - bounded))


def _logistic(log_odds: Numbers) -> Numbers:
    return numpy.asarray((1 + numpy.tanh(log_odds / 2)) / 2)


def platt(stated: Numbers, held: Numbers, asked: Numbers) -> Numbers:
    """Logistic regression on the log odds, by Newton's method. `held` must have both outcomes."""
    inputs = numpy.column_stack([_log_odds(stated), numpy.ones_like(stated)])
    # Half the slope's square is added to the loss, which keeps it finite when the outcomes separate cleanly.
    penalty, weights = numpy.diag([1.0, 0.0]), numpy.zeros(2)
    for _ in range(_NEWTON_STEPS):
        fitted = _logistic(inputs @ weights)
        gradient = inputs.T @ (fitted - held) + penalty @ weights
        curvature = (inputs.T * fitted * (1 - fitted)) @ inputs + penalty
        weights -= numpy.linalg.solve(curvature, gradient)
    return _logistic(weights[0] * _log_odds(asked) + weights[1])


def isotonic(stated: Numbers, held: Numbers, asked: Numbers) -> Numbers:
    """The closest fit that never falls: neighbours that are out of order are pooled until none is."""
    levels, level_of, counts = numpy.unique(stated, return_inverse=True, return_counts=True)
    pools: list[tuple[float, int, int]] = []
    for hits, count in zip(numpy.bincount(level_of, held), counts, strict=True):
        width = 1
        while pools and pools[-1][0] / pools[-1][1] > hits / count:
            more_hits, more, wider = pools.pop()
            hits, count, width = hits + more_hits, count + more, width + wider
        pools.append((hits, count, width))
    shares = [hits / count for hits, count, width in pools for _ in range(width)]
    return numpy.asarray(numpy.interp(asked, levels, numpy.clip(shares, _SUREST, 1 - _SUREST)))


_METHODS: tuple[tuple[Literal["platt", "isotonic"], Fit], ...] = (("platt", platt), ("isotonic", isotonic))


def _held_out(fit: Fit, stated: Numbers, held: Numbers) -> Numbers:
    """Each outcome's corrected probability, from a fit that did not see it."""
    shuffled = numpy.random.default_rng(0).permutation(len(held))
    # Dealt out in turn, first those that did not hold, so that each fold has its share of both.
    dealt = shuffled[numpy.argsort(held[shuffled], kind="stable")]
    corrected = numpy.empty_like(stated)
    for unseen in (dealt[fold::_FOLDS] for fold in range(_FOLDS)):
        corrected[unseen] = fit(numpy.delete(stated, unseen), numpy.delete(held, unseen), stated[unseen])
    return corrected


@lru_cache(maxsize=32)
def correction_for(forecasts: tuple[Forecast, ...]) -> tuple[Correction | None, str]:
    """The correction, if one helps beyond noise on held-out outcomes, and the reason either way."""
    stated = numpy.array([forecast.probability for forecast in forecasts], dtype=float)
    held = numpy.array([forecast.held for forecast in forecasts], dtype=float)
    if len(held) < MIN_OUTCOMES or min(held.sum(), len(held) - held.sum()) < _FOLDS:
        return (
            None,
            f"A correction needs {MIN_OUTCOMES} outcomes, with {_FOLDS} that held and {_FOLDS} that did not.",
        )
    before, helpful = (stated - held) ** 2, []
    for method, fit in _METHODS:
        after = (_held_out(fit, stated, held) - held) ** 2
        gain = before - after
        if gain.mean() > _STANDARD_ERRORS * gain.std(ddof=1) / len(gain) ** 0.5:
            points = numpy.column_stack([_GRID, fit(stated, held, _GRID)]).round(4)
            helpful.append(
                Correction(
                    method=method,
                    outcomes=len(held),
                    points=points.tolist(),
                    brier_before=round(before.mean(), 4),
                    brier_after=round(after.mean(), 4),
                )
            )
    if not helpful:
        return None, "No correction did better, beyond noise, on held-out outcomes."
    best = min(helpful, key=lambda correction: correction.brier_after)
    return (
        best,
        f"On held-out outcomes it took the Brier score from {best.brier_before} to {best.brier_after}.",
    )


def forecast_scores(forecasts: Sequence[Forecast]) -> Scores:
    return scores_of([(forecast.probability, forecast.held) for forecast in forecasts])


def model_scores(forecasts: Sequence[Forecast]) -> ModelScores:
    correction, note = correction_for(tuple(forecasts))
    return ModelScores(**dict(forecast_scores(forecasts)), correction=correction, note=note)


def advocate_scores(hearings: Sequence[Hearing], side: Side) -> AdvocateScores:
    examined = [
        claim
        for hearing in hearings
        if side in hearing.arguments
        for claim in hearing.arguments[side].claims
        if any(report.claim_id == claim.id for report in hearing.testimony)
    ]
    findings = [claim.verified for claim in examined]
    return AdvocateScores(
        sustained=findings.count(True),
        overruled=findings.count(False),
        inconclusive=findings.count(None),
        scores=scores_of(
            [(claim.confidence, claim.verified) for claim in examined if claim.verified is not None]
        ),
    )
