"""The arithmetic from words to sentences.

The functions take NumPy arrays or torch tensors, so training fits the very code that
scores.
"""

from dataclasses import dataclass
from types import ModuleType
from typing import Any, NamedTuple

Array = Any

# How many values each part of a word's setting takes: see context.py.
SETTING_SIZES = {"contrast": 4, "hypothetical": 2, "ending": 3, "position": 4}
NEGATION_KINDS = 14
PLAIN, BOOSTED, TWICE_BOOSTED, DAMPENED = range(4)
DEGREES = 4


@dataclass(frozen=True)
class Weights:
    """The last axis runs over dimensions.EVIDENCE, except in `mass`."""

    evidence: Array
    """Per word: what it adds to its sentence."""
    negated_shift: Array
    """Per word: how its negated evidence departs from `flip` times its plain evidence."""
    mass: Array
    """Per word: how much it dilutes the other words."""
    phrase_evidence: Array
    """Per multiword entry, after a first row of zeros: what it adds to its words."""
    flip: Array
    negation_gate: Array
    """Per kind of negation: how far it takes a word from plain to negated."""
    degree_gain: Array
    setting_gain: Array
    link: Array
    """Three rows: the mass of an empty sentence, the power of the mass, and a bias."""


class Context(NamedTuple):
    """Per piece, indices into the tables of Weights."""

    row: Array
    pair: Array
    triple: Array
    negation: Array
    degree: Array
    setting: Array


def word_evidence(weights: Weights, context: Context, take: Any) -> Array:
    """What each piece adds to its sentence. `take(table, index)` gathers rows."""
    phrases = weights.phrase_evidence
    evidence = take(weights.evidence, context.row)
    evidence += take(phrases, context.pair)
    evidence += take(phrases, context.triple)
    negated = context.negation > 0
    plain = evidence[negated]
    opposite = weights.flip * plain + take(weights.negated_shift, context.row[negated])
    gate = take(weights.negation_gate, context.negation[negated])
    evidence[negated] = plain + gate * (opposite - plain)
    gains = weights.setting_gain[:, None] * weights.degree_gain
    return evidence * take(
        gains.reshape(-1, gains.shape[-1]), context.setting * DEGREES + context.degree
    )


def sentence_logits(link: Array, evidence: Array, mass: Array) -> Array:
    """Sentences' summed evidence, diluted by their summed mass."""
    return evidence / (link[0] + mass[:, None]) ** link[1] + link[2]


def squash(logits: Array, xp: ModuleType) -> Array:
    """Valence into -1..1, and arousal and the emotions into 0..1."""
    return xp.hstack([xp.tanh(logits[:, :1]), (1 + xp.tanh(logits[:, 1:] / 2)) / 2])
