"""From evidence to profiles, and from profiles to good and bad.

1. Each stretch of evidence is weighted by its kind.
2. A profile is the weighted mean over a character's words, shrunk towards the mean of the cast.
3. Its 95% interval comes from how much the character's stretches differ.
4. Its differences from the cast's mean are the features of a logistic regression, which gives
   the probability that the character is shown as good.

Take a character whose evidence has a weight of 25 and a mean valence of 0.4, in a cast whose mean
is 0.1. The prior also weighs 25, so the profile's valence is 0.25.
"""

import json
from functools import cache
from typing import NamedTuple

import numpy as np

from ..affect.dimensions import TRAITS
from .evidence import DIMENSIONS, EVIDENCE_KINDS, Evidence
from .lists import FOLDER

# What a word of each kind of evidence weighs. Speeches are long, and are mostly about others.
KIND_WEIGHTS = np.array([2.0, 1.0, 1.0, 0.1])
MIN_PROFILE_MENTIONS, MIN_WEIGHT = 5, 10
# The weight of the cast's mean in each profile, which keeps thin evidence from the extremes.
PRIOR_WEIGHT = 25
Z_95 = 1.96
CLASSIFIER = "good_and_bad.json"
FEATURES = ("valence", "arousal", *TRAITS, *(f"agreeableness_{kind}" for kind in EVIDENCE_KINDS))


class Profiles(NamedTuple):
    """One row per character. A character with too little evidence has NaN throughout."""

    values: np.ndarray
    """A column for each of DIMENSIONS."""
    margins: np.ndarray
    """Half the width of the 95% interval."""
    hybrid: np.ndarray
    """The hybrid hero potential."""
    features: np.ndarray
    """FEATURES, as differences from the cast's mean."""


def _per_character(character: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    return np.column_stack([np.bincount(character, column, count) for column in values.T])


def _shrunk_means(
    character: np.ndarray, weight: np.ndarray, sums: np.ndarray, count: int
) -> tuple[np.ndarray, np.ndarray]:
    """Each character's means, and the cast's."""
    prior = sums.sum(0) / max(weight.sum(), 1e-9)
    total = np.bincount(character, weight, count)[:, None]
    return (_per_character(character, sums, count) + PRIOR_WEIGHT * prior) / (
        total + PRIOR_WEIGHT
    ), prior


def evidence_profiles(evidence: Evidence, mentions: np.ndarray) -> Profiles:
    """The profiles of a cast. `mentions` counts each character's `naming_mentions`."""
    character, count, size = evidence.character, len(mentions), len(DIMENSIONS)
    weight = KIND_WEIGHTS[evidence.kind] * evidence.words
    sums = KIND_WEIGHTS[evidence.kind, None] * evidence.sums
    means, prior = _shrunk_means(character, weight, sums, count)
    total = np.bincount(character, weight, count)
    # Stretches, not words, are the independent units.
    squares = (sums - weight[:, None] * means[character])[:, :size] ** 2
    spread = PRIOR_WEIGHT * squares.sum(0) / max(weight.sum(), 1e-9)
    margins = (
        Z_95
        * np.sqrt(_per_character(character, squares, count) + spread)
        / (total[:, None] + PRIOR_WEIGHT)
    )
    signed, sizes = means[:, size - len(TRAITS) : size], means[:, size:]
    # The weaker pole's share of a trait's evidence: 0 for one pole alone, 1 for an even split.
    hybrid = 1 - np.abs(signed).sum(1) / np.maximum(sizes.sum(1), 1e-9)

    features = [
        (means - prior)[:, DIMENSIONS.index(name)] for name in FEATURES[: -len(EVIDENCE_KINDS)]
    ]
    agreeableness = evidence.sums[:, [DIMENSIONS.index("agreeableness")]]
    for kind in range(len(EVIDENCE_KINDS)):
        of_kind = evidence.kind == kind
        by_kind, usual = _shrunk_means(
            character[of_kind], evidence.words[of_kind], agreeableness[of_kind], count
        )
        features.append((by_kind - usual)[:, 0])
    profiles = Profiles(means[:, :size], margins, hybrid, np.column_stack(features))
    for table in profiles:
        table[(mentions < MIN_PROFILE_MENTIONS) | (total < MIN_WEIGHT)] = np.nan
    return profiles


@cache
def classifiers(file: str) -> dict[str, dict[str, dict[str, float]]]:
    """Per method: each feature's logistic weight and its importance."""
    return json.loads((FOLDER / file).read_text(encoding="utf-8"))


def probability_of_good(features: np.ndarray, method: str, file: str = CLASSIFIER) -> np.ndarray:
    """For each row of `Profiles.features`, by the `method` that gave them, as `file` has it."""
    weights = classifiers(file)[method]["weights"]
    logits = features @ [weights[name] for name in FEATURES[: features.shape[1]]] + weights["bias"]
    return 1 / (1 + np.exp(-logits))
