"""The arithmetic from words to sentences.

1. A word's evidence is its row in the table.
2. Negation moves the evidence towards its opposite, by a weight for the negator's distance.
3. The `network`, where a model has one, corrects it for the rest of the sentence.
4. The word's degree and its side of a contrast each multiply it.
5. A sentence sums its words' evidence, divides that by their summed dilution, and squashes the
   result into the range of each score. As a weighted mean, it does not grow with length.

In "She was very happy", "very" adds nothing itself and multiplies the evidence of "happy". More
neutral words in the sentence would dilute that evidence.
"""

from typing import NamedTuple

import numpy as np

from ..text.compiled import Record, rule, step
from .dimensions import EVIDENCE
from .network import SCALE, SHIFT, Array

DEGREES = PLAIN, BOOSTED, TWICE_BOOSTED, DAMPENED = range(4)
CONTRASTS = NO_CONTRAST, BEFORE_BUT, AFTER_BUT, CONCEDED = range(4)
SCORES = len(EVIDENCE)


class Weights(NamedTuple):
    """The last axis runs over dimensions.EVIDENCE, except in `dilution`."""

    evidence: Array
    """Per word: what it adds to its sentence."""
    dilution: Array
    """Per word: how much it dilutes the other words."""
    opposite: Array
    """From a word's evidence, and then the size of its valence, to its negated evidence."""
    negation_gate: Array
    """Per kind of negation: how far it takes a word from plain to negated."""
    degree_gain: Array
    """For each of DEGREES: a factor on the evidence."""
    contrast_gain: Array
    """The same for CONTRASTS."""
    link: Array
    """Three rows: the dilution of an empty sentence, the power of the dilution, and a bias.

    The power is 1, except in the Docs that earlier models scored.
    """


def without_context(evidence: np.ndarray) -> Weights:
    """The weights of a model that only averages its words."""
    return Weights(evidence, *[evidence[:0]] * (len(Weights._fields) - 1))


@step
def _negate(weights: Weights, piece: Record, evidence: np.ndarray) -> None:
    plain, gate = weights.evidence[piece.weight_row], weights.negation_gate[piece.negation]
    for score in range(SCORES):
        opposite = abs(plain[0]) * weights.opposite[SCORES, score]
        for other in range(SCORES):
            opposite += plain[other] * weights.opposite[other, score]
        evidence[score] += gate[score] * (opposite - plain[score])


@rule
def fill_evidence(
    weights: Weights, piece: Record, charge: float, reading: np.ndarray, evidence: np.ndarray
) -> None:
    """Write what a piece adds to its sentence. Its `reading` counts only if it has a `charge`."""
    plain = weights.evidence[piece.weight_row]
    for score in range(SCORES):
        evidence[score] = plain[score]
    if piece.negation:
        _negate(weights, piece, evidence)
    if charge > 0:
        for score in range(SCORES):
            evidence[score] += reading[SCALE + score] * plain[score]
            evidence[score] += reading[SHIFT + score] * charge
    contrast, degree = weights.contrast_gain[piece.side], weights.degree_gain[piece.degree]
    for score in range(SCORES):
        evidence[score] *= contrast[score] * degree[score]


@rule
def sentence_score(link: np.ndarray, score: int, evidence: Array, dilution: Array) -> Array:
    """One of EVIDENCE, by its number, from a sentence's sums, or from arrays of them.

    Valence runs from -1 to 1, and arousal and the emotions from 0 to 1.
    """
    logit = evidence / (link[0, score] + dilution) ** link[1, score] + link[2, score]
    return np.tanh(logit) if score == 0 else (1 + np.tanh(logit / 2)) / 2
