"""From evidence to profiles.

Valence, arousal and emotion potential are means over a character's words, weighted by role and
shrunk towards the mean of the cast. Take a character whose words weigh 25 and have a mean valence
of 0.4, in a cast whose mean is 0.1. The prior also weighs 25, so the profile's valence is 0.25.

The traits, and the log-odds of being good, are a baseline plus the values of the character's
passages. Each 95% interval comes from how much those passages differ.
"""

from typing import NamedTuple

import numpy as np

from ..affect.dimensions import AFFECT, TRAITS
from ..text.arrays import group_sums
from . import lists
from .evidence import BookEvidence
from .weights import Weights

DIMENSIONS = (*AFFECT, *TRAITS)
RATED = (*TRAITS, "good")
VALUED = (*AFFECT, *RATED)
"""What each passage has a value for."""
# What a word weighs in each role. Speeches are long, and are mostly about others.
ROLE_WEIGHTS = np.array([2.0, 1.0, 1.0, 0.1, 1.0, 1.0, 1.0, 1.0])
MIN_PROFILE_MENTIONS, MIN_WEIGHT = 5, 10
# The weight of the cast's mean in each profile, which keeps thin evidence from the extremes.
PRIOR_WEIGHT = 25
Z_95 = 1.96


class Profiles(NamedTuple):
    """One row per character. A character with too little evidence has NaN throughout."""

    values: np.ndarray
    """A column for each of DIMENSIONS."""
    margins: np.ndarray
    """Half the width of the 95% interval."""
    hybrid: np.ndarray
    """The hybrid hero potential."""
    good: np.ndarray


def passage_values(evidence: BookEvidence, weights: Weights) -> np.ndarray:
    """A row for each passage, and a column for each of VALUED."""
    count, norms = len(evidence.passages.role), evidence.reading.scene.stream.scores
    valence, arousal = norms.select(evidence.tokens).norms[:, :2].T
    valence = valence * evidence.shares
    of_words = np.array([valence, arousal, np.abs(valence) * arousal]).T
    affect = (
        group_sums(evidence.clause_of, of_words, count) * ROLE_WEIGHTS[evidence.passages.role, None]
    )
    rated = evidence.word_terms().values(weights.words, count)
    rated += evidence.event_terms().values(weights.events, count)
    return np.hstack([affect, rated])


def _affect(
    character: np.ndarray, weight: np.ndarray, sums: np.ndarray, count: int
) -> tuple[np.ndarray, np.ndarray]:
    """Each character's means, and their standard errors."""
    whole, total = max(weight.sum(), 1e-9), np.bincount(character, weight, count) + PRIOR_WEIGHT
    means = (group_sums(character, sums, count) + PRIOR_WEIGHT * sums.sum(0) / whole) / total[
        :, None
    ]
    # Clauses, not words, are the independent units.
    squares = (sums - weight[:, None] * means[character]) ** 2
    spread = group_sums(character, squares, count) + PRIOR_WEIGHT * squares.sum(0) / whole
    return means, np.sqrt(spread) / total[:, None]


def _hybrid(evidence: BookEvidence) -> np.ndarray:
    """The weaker pole's share of the traits' words: 0 for one pole alone, 1 for an even split."""
    table, stream, clauses = lists.trait_table(), evidence.reading.scene.stream, evidence.clauses
    rows = np.array([table.rows.get(word, 0) for word in stream.folded])
    weights = evidence.shares * ROLE_WEIGHTS[clauses.role][evidence.clause_of]
    values = table.values[rows[stream.kind[evidence.tokens]]] * weights[:, None]
    character, count = clauses.character[evidence.clause_of], len(evidence.reading.cast)
    sizes = np.bincount(character, np.abs(values).sum(1), count)
    return 1 - np.abs(group_sums(character, values, count)).sum(1) / np.maximum(sizes, 1e-9)


def evidence_profiles(
    evidence: BookEvidence, values: np.ndarray, baseline: np.ndarray, mentions: np.ndarray
) -> Profiles:
    """From the `passage_values`. `mentions` counts each character's `naming_mentions`."""
    clauses, character, count = evidence.clauses, evidence.passages.character, len(mentions)
    weight = ROLE_WEIGHTS[clauses.role] * evidence.words
    of_affect, of_rated = np.hsplit(values, [len(AFFECT)])
    means, errors = _affect(clauses.character, weight, of_affect[: len(weight)], count)
    rated = baseline + group_sums(character, of_rated, count)
    trait_errors = np.sqrt(group_sums(character, of_rated[:, : len(TRAITS)] ** 2, count))
    profiles = Profiles(
        values=np.hstack([means, rated[:, : len(TRAITS)]]),
        margins=Z_95 * np.hstack([errors, trait_errors]),
        hybrid=_hybrid(evidence),
        good=1 / (1 + np.exp(-rated[:, RATED.index("good")])),
    )
    is_thin = np.bincount(clauses.character, weight, count) < MIN_WEIGHT
    for table in profiles:
        table[(mentions < MIN_PROFILE_MENTIONS) | is_thin] = np.nan
    return profiles
