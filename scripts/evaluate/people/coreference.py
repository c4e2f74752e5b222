"""The CoNLL F1 of chains of mentions, as Pradhan et al. 2014 define it for predicted mentions.

It is the mean of three F1 scores. MUC counts the links that chains share, B-cubed averages each
mention's share of its chain, and CEAF-e pairs each true chain with at most one predicted chain.
With the true chains abc and defg, and the predicted ab, cd and fghi, they are .40, .45 and .52.
"""

from collections.abc import Hashable, Sequence, Set

import numpy as np
from scipy.optimize import linear_sum_assignment

Chain = Set[Hashable]


def _muc(shared: np.ndarray, sizes: np.ndarray) -> tuple[float, float]:
    return np.maximum(shared - 1, 0).sum(), (sizes - 1).sum()


def _b_cubed(shared: np.ndarray, sizes: np.ndarray) -> tuple[float, float]:
    return ((shared**2).sum(1) / sizes).sum(), sizes.sum()


def chain_counts(true: Sequence[Chain], predicted: Sequence[Chain]) -> np.ndarray:
    """For MUC, B-cubed and CEAF-e: a part and a whole of the recall, then of the precision."""
    shared = np.array([[len(a & b) for b in predicted] for a in true])
    shared = shared.reshape(len(true), len(predicted))
    true_sizes, sizes = (np.array([len(chain) for chain in side]) for side in (true, predicted))
    similarity = 2 * shared / np.add.outer(true_sizes, sizes)
    aligned = similarity[linear_sum_assignment(similarity, maximize=True)].sum()
    return np.array(
        [
            [_muc(shared, true_sizes), _muc(shared.T, sizes)],
            [_b_cubed(shared, true_sizes), _b_cubed(shared.T, sizes)],
            [(aligned, len(true)), (aligned, len(predicted))],
        ]
    )


def f1_scores(counts: np.ndarray) -> np.ndarray:
    """The F1 of MUC, B-cubed and CEAF-e, from the `chain_counts` of each of some texts."""
    parts, wholes = np.moveaxis(counts.sum(axis=-4), -1, 0)
    recall, precision = np.moveaxis(parts / np.maximum(wholes, 1), -1, 0)
    return 2 * recall * precision / np.maximum(recall + precision, np.finfo(float).tiny)


def conll_f1(counts: np.ndarray) -> np.ndarray:
    """The mean of the `f1_scores`."""
    return f1_scores(counts).mean(axis=-1)
