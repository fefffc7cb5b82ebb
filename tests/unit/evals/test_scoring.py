import pytest

from verdict_court.evals.scoring import Share, contest


@pytest.mark.parametrize(("count", "n", "interval"), [(5, 10, (0.2366, 0.7634)), (0, 20, (0, 0.1611))])
def test_the_interval_is_wilsons(count, n, interval):
    assert Share(count=count, n=n).interval == interval


def test_only_disagreements_count_in_a_contest():
    rights = [(True, False)] * 8 + [(False, True)] * 2 + [(True, True), (False, False)] * 50
    assert contest(rights).p_value == 56 / 1024
    assert contest([(True, True)]).p_value == 1
