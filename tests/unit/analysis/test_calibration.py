from random import Random

import pytest

from verdict_court.analysis.calibration import correction_for, scores_of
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
