"""From evidence to profiles, and from profiles to good and bad."""

import json
from functools import cache
from typing import NamedTuple

import numpy as np

from ..affect.dimensions import TRAITS
from .evidence import DIMENSIONS, KINDS, Evidence
from .lists import FOLDER

# What a word of each kind of evidence weighs. Speeches are long, and are mostly about others.
KIND_WEIGHTS = np.array([2.0, 1.0, 1.0, 0.1])
MIN_MENTIONS, MIN_WEIGHT = 5, 10
# The weight of the cast's mean in each profile, which keeps thin evidence from the extremes.
PRIOR_WEIGHT = 25
Z_95 = 1.96
FEATURES = ("valence", "arousal", *TRAITS, *(f"agreeableness_{kind}" for kind in KINDS))


class Profiles(NamedTuple):
    """One row per figure. A figure with too little evidence has NaN throughout."""

    values: np.ndarray
    margins: np.ndarray
    """Half the width of the 95% interval."""
    hybrid: np.ndarray
    features: np.ndarray
    """FEATURES, as differences from the cast's mean."""


def _per_figure(figure: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    return np.column_stack([np.bincount(figure, column, count) for column in values.T])


def _shrunk_means(
    figure: np.ndarray, weight: np.ndarray, sums: np.ndarray, count: int
) -> tuple[np.ndarray, np.ndarray]:
    """Each figure's means, and the cast's."""
    prior = sums.sum(0) / max(weight.sum(), 1e-9)
    total = np.bincount(figure, weight, count)[:, None]
    return (_per_figure(figure, sums, count) + PRIOR_WEIGHT * prior) / (total + PRIOR_WEIGHT), prior


def evidence_profiles(evidence: Evidence, mentions: np.ndarray) -> Profiles:
    figure, count, size = evidence.figure, len(mentions), len(DIMENSIONS)
    weight = KIND_WEIGHTS[evidence.kind] * evidence.words
    sums = KIND_WEIGHTS[evidence.kind, None] * evidence.sums
    means, prior = _shrunk_means(figure, weight, sums, count)
    total = np.bincount(figure, weight, count)
    # Stretches, not words, are the independent units.
    squares = (sums - weight[:, None] * means[figure])[:, :size] ** 2
    spread = PRIOR_WEIGHT * squares.sum(0) / max(weight.sum(), 1e-9)
    margins = (
        Z_95
        * np.sqrt(_per_figure(figure, squares, count) + spread)
        / (total[:, None] + PRIOR_WEIGHT)
    )
    signed, sizes = means[:, size - len(TRAITS) : size], means[:, size:]
    # The weaker pole's share of a trait's evidence: 0 for one pole alone, 1 for an even split.
    hybrid = 1 - np.abs(signed).sum(1) / np.maximum(sizes.sum(1), 1e-9)

    features = [(means - prior)[:, DIMENSIONS.index(name)] for name in FEATURES[: -len(KINDS)]]
    agreeableness = evidence.sums[:, [DIMENSIONS.index("agreeableness")]]
    for kind in range(len(KINDS)):
        own = evidence.kind == kind
        by_kind, usual = _shrunk_means(figure[own], evidence.words[own], agreeableness[own], count)
        features.append((by_kind - usual)[:, 0])
    profiles = Profiles(means[:, :size], margins, hybrid, np.column_stack(features))
    for table in profiles:
        table[(mentions < MIN_MENTIONS) | (total < MIN_WEIGHT)] = np.nan
    return profiles


@cache
def classifiers() -> dict[str, dict[str, dict[str, float]]]:
    """Per method: each feature's logistic weight and its importance."""
    return json.loads((FOLDER / "good_and_bad.json").read_text(encoding="utf-8"))


def probability_of_good(features: np.ndarray, method: str) -> np.ndarray:
    weights = classifiers()[method]["weights"]
    logits = features @ [weights[name] for name in FEATURES[: features.shape[1]]] + weights["bias"]
    return 1 / (1 + np.exp(-logits))
