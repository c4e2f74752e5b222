import numpy as np
import pandas as pd
import pytest
from scipy import stats

from scripts.evaluate.corpora import SIMULATIONS, simulate
from spacy_sentiart.corpus import inference
from spacy_sentiart.corpus.groups import group_labels, times_of, units_of
from spacy_sentiart.corpus.nearest import nearest_arcs
from spacy_sentiart.corpus.screening import set_aside


def contrast(first, second, units):
    groups = pd.Series(["a"] * len(first) + ["b"] * len(second), dtype="category")
    table = inference.differences(pd.Series([*first, *second]), groups, pd.Series(units))
    return inference.with_tests(table).iloc[0]


def assert_same(row, result):
    expected = [result.pvalue, *result.confidence_interval()]
    assert row[["p_value", "low", "high"]].tolist() == pytest.approx(expected)


@pytest.mark.parametrize("sizes", [(3, 3), (3, 12), (30, 9)])
def test_a_contrast_of_different_authors_is_welchs(sizes):
    rng = np.random.default_rng(0)
    first, second = rng.normal(1, 3, sizes[0]), rng.normal(0, 1, sizes[1])
    assert_same(
        contrast(first, second, range(sum(sizes))), stats.ttest_ind(first, second, equal_var=False)
    )


def test_a_contrast_within_authors_is_the_paired_test():
    first, second = np.random.default_rng(0).normal(size=(2, 8))
    assert_same(contrast(first, second, [*range(8)] * 2), stats.ttest_rel(first, second))


def test_two_books_that_happen_to_agree_are_no_test():
    row = contrast([0.0157, 0.0159], [-0.040, -0.041, -0.041], range(5))
    assert row["estimate"] > 0 and row[["low", "effect_size", "p_value"]].isna().all()


def test_an_effect_sizes_interval_covers_it_and_agrees_with_the_test():
    samples = np.random.default_rng(0).normal(1.5, 1, (6, 2000))
    samples[:, 0] = 1 + 1e-8 * np.arange(6)
    units = pd.Series(range(6))
    table = inference.with_tests(inference.means(pd.DataFrame(samples), 0 * units, units))
    assert 0.935 < np.mean((table["effect_low"] < 1.5) & (table["effect_high"] > 1.5)) < 0.965
    assert (table["effect_low"] > 0).equals(table["p_value"] < 0.05)


def test_a_mean_is_that_of_its_authors():
    values, units = pd.DataFrame([1, 3, 8, 4, np.nan, 5]), pd.Series([0, 0, 0, 1, 2, 3])
    row = inference.with_tests(inference.means(values, 0 * units, units)).iloc[0]
    assert_same(row, stats.ttest_1samp([4, 4, 5], 0))
    assert (row["books"], row["n"]) == (5, 3)


def test_a_slope_that_rests_on_one_author_has_no_test():
    values, units = np.array([1.0, 2, 3, 4, 9]), np.arange(5)
    row = inference.slope(values, np.array([0.0, 0, 0, 0, 1]), units)
    assert row["estimate"] == pytest.approx(6.5) and np.isnan(row["error"])
    row = inference.slope(values, units.astype(float), units)
    effect = inference.as_correlations(inference.with_tests(pd.DataFrame([row]))).iloc[0]
    assert effect["effect_size"] == pytest.approx(stats.pearsonr(units, values)[0])


@pytest.mark.parametrize(
    "task", [task for task in SIMULATIONS if "60" not in task and "30" not in task]
)
def test_authors_who_differ_are_no_finding(task):
    shares = {name: share.value for name, share in simulate(SIMULATIONS[task], 400).items()}
    assert 0.02 <= shares["rejects"] <= 0.08 and 0.92 <= shares["covers"] <= 0.98


def test_one_random_arc_in_twenty_is_nearer_than_chance():
    noise = np.random.default_rng(0).normal(size=(600, 59))
    arcs = np.array([np.convolve(row, np.hanning(10), "valid") for row in noise])
    arcs[1] = 3 * arcs[0] + 5
    nearest = (
        pd.DataFrame(nearest_arcs(list(range(600)), arcs, np.ones(600, bool)))
        .groupby("book")
        .first()
    )
    assert 0.02 <= np.mean(nearest["p_value"] <= 0.05) <= 0.08
    assert nearest["neighbour"][0] == 1 and nearest["p_value"][0] <= 0.02


def test_authors_are_matched_across_spellings_and_the_unknown_are_apart():
    names = ["Mark Twain", "Twain, Mark (1835-1910)", "MARK TWAIN", "Anonymous", "anonymous", None]
    books = pd.DataFrame({"author": names, "year": ["c. 1865", "1,870", "?", None, "1900", "x"]})
    assert group_labels(books, "author").tolist() == ["Mark Twain"] * 3
    assert units_of(books, "all")[1].tolist() == [0, 0, 0, 3, 4, 5]
    tales = books.set_axis(["a", "b", "c", "tales#1", "tales#2", "d"])
    assert units_of(tales, "all")[1].tolist() == [0, 0, 0, 3, 3, 5]
    assert times_of(books, "year").tolist() == [186.5, 187, 190]


@pytest.mark.parametrize(
    ("words", "scraps"),
    [
        ([9e4, 5e4, 5], [2]),
        ([9e4, 5, 6, 7], [1, 2, 3]),
        ([110, 120, 130, 9e4], []),
        ([9e4, 8e4, 900], []),
    ],
)
def test_a_scrap_is_one_beside_the_other_books(words, scraps):
    arcs = np.random.default_rng(0).normal(size=(len(words), 2, 50))
    books = pd.DataFrame({"words": words}).rename(index=str)
    assert list(map(int, set_aside(books, arcs, []))) == scraps
