from random import Random

import numpy
import pytest

from verdict_court.analysis.calibration import correction_for, isotonic, platt, scores_of
from verdict_court.record.outcomes import Forecast


def forecasts(count, truth, seed=0):
    random = Random(seed)
    stated = [random.random() for _ in range(count)]
    return tuple(
        Forecast(probability=p, held=random.random() < truth(p), domain="d", model="m") for p in stated
    )


def test_brier_ece_and_bins_on_a_worked_example():
    scores = scores_of([(1, True), (0.9, False), (0.2, False), (0.2, False)])

    assert (scores.brier, scores.ece) == (0.2225, 0.325)
    assert [(item.low, item.n, item.share_held) for item in scores.bins] == [(0.2, 2, 0), (0.9, 2, 0.5)]


@pytest.mark.parametrize("seed", range(5))
def test_a_calibrated_judge_is_left_alone(seed):
    assert correction_for(forecasts(100, lambda p: p, seed))[0] is None


def test_an_overconfident_judge_is_corrected_once_there_are_enough_outcomes():
    outcomes = forecasts(300, lambda p: 0.4 + p / 5)
    correction, _ = correction_for(outcomes)

    assert correction_for(outcomes[:29])[0] is None
    assert correction.brier_after < correction.brier_before and 0.45 < dict(correction.points)[0.9] < 0.7


def test_a_step_is_fitted_by_isotonic_regression():
    assert correction_for(forecasts(400, lambda p: 0.9 if p > 0.15 else 0))[0].method == "isotonic"


def sample(seed):
    """Few levels, as a model states them, and outcomes from noisy to cleanly separated and lopsided."""
    random = numpy.random.default_rng(seed)
    stated = random.choice(random.random(random.integers(1, 12)).round(2), random.integers(8, 300))
    chance = [stated, 1 - stated, stated > 0.5, numpy.full_like(stated, 0.99)][seed % 4]
    held = (random.random(len(stated)) < chance).astype(float)
    held[:2] = [0, 1]
    return stated, held


@pytest.mark.parametrize("seed", range(40))
def test_the_platt_fit_is_where_the_penalised_loss_is_least(seed):
    def log_odds(p):
        return numpy.log(p / (1 - p))

    stated, held = sample(seed)
    at_half, higher = log_odds(platt(stated, held, numpy.array([0.5, 0.6])))
    slope, inputs = (higher - at_half) / log_odds(0.6), log_odds(stated.clip(0.01, 0.99))

    def loss(slope, intercept):
        line = slope * inputs + intercept
        return (numpy.logaddexp(0, line) - held * line).sum() + slope**2 / 2

    steps = [(0.001, 0), (-0.001, 0), (0, 0.001), (0, -0.001)]
    assert all(loss(slope, at_half) < loss(slope + up, at_half + along) for up, along in steps)


@pytest.mark.parametrize("seed", range(40))
def test_the_isotonic_fit_agrees_with_the_min_max_formula(seed):
    stated, held = sample(seed)
    levels = numpy.unique(stated)
    expected = [
        max(
            min(held[(stated >= low) & (stated <= high)].mean() for high in levels[levels >= level])
            for low in levels[levels <= level]
        )
        for level in levels
    ]

    assert isotonic(stated, held, levels) == pytest.approx(numpy.clip(expected, 0.01, 0.99))


def test_the_isotonic_fit_is_straight_between_levels_and_flat_beyond_them():
    stated, held = numpy.array([0.2, 0.2, 0.4, 0.8, 0.8]), numpy.array([1.0, 0, 0, 1, 0])

    assert isotonic(stated, held, numpy.array([0, 0.6, 1])) == pytest.approx([1 / 3, 5 / 12, 1 / 2])
