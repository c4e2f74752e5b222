import numpy as np
import pytest
from scipy import stats

from scripts.evaluate.statistics import bootstrap, macro_f1, mean
from spacy_sentiart.ratings.agreement import pearson, spearman


def test_the_interval_of_a_mean_is_the_textbooks():
    values = np.random.default_rng(1).normal(size=2000)
    estimate = bootstrap(mean, values)
    expected = stats.norm.interval(0.95, values.mean(), stats.sem(values))
    assert (estimate.low, estimate.high) == pytest.approx(expected, abs=0.005)
    assert (estimate.value, estimate.n) == (values.mean(), 2000)


@pytest.mark.parametrize("measure", [pearson, spearman, macro_f1])
def test_a_stack_of_resamples_is_measured_one_by_one(measure):
    found, true = np.random.default_rng(0).integers(3, size=(2, 4, 60))
    expected = [float(measure(*pair)) for pair in zip(found, true, strict=True)]
    assert measure(found, true) == pytest.approx(expected)


def test_no_prediction_is_a_miss_and_not_a_class():
    predicted, true = np.array(["joy", "", "fear"]), np.array(["joy", "joy", "fear"])
    assert macro_f1(predicted, true) == pytest.approx((2 / 3 + 1) / 2)


def test_a_flat_score_has_no_correlation():
    assert pearson(np.zeros(3), np.arange(3.0)) == 0
