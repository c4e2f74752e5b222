import numpy as np
import pytest

from scripts.evaluate.people.coreference import chain_counts, conll_f1, f1_scores

TRUE = [set("abc"), set("defg")]


def test_the_worked_example_of_pradhan_et_al():
    counts = np.array([chain_counts(TRUE, [set("ab"), set("cd"), set("fghi")])])
    assert f1_scores(counts) == pytest.approx([0.4, 5 / 11, 0.52])


def test_texts_are_pooled_and_one_without_answers_only_lowers_recall():
    perfect, silent = chain_counts(TRUE, TRUE), chain_counts(TRUE, [])
    resamples = np.array([[perfect, perfect], [perfect, silent], [silent, silent]])
    assert conll_f1(resamples) == pytest.approx([1, 2 / 3, 0])
