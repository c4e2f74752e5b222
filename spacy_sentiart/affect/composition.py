"""The arithmetic from words to sentences.

1. A word's evidence is its row in the table.
2. Negation moves the evidence towards its opposite, by a weight for the negator's distance.
3. The `network`, where a model has one, corrects it for the rest of the sentence.
4. The word's degree and its side of a contrast each multiply it.
5. A sentence sums its words' evidence, divides that by their summed dilution, and squashes the
   result into the range of each score. As a weighted mean, it does not grow with length.

In "She was very happy", "very" adds nothing itself and multiplies the evidence of "happy". More
neutral words in the sentence would dilute that evidence.

The functions take NumPy arrays or torch tensors, so training fits the very code that scores.
`xp` is the module that goes with them, and `take(table, index)` gathers rows.
"""

from dataclasses import dataclass, fields
from types import ModuleType
from typing import NamedTuple

from .network import Array, Network, Reading, Take

NEGATION_KINDS = 13
DEGREES = PLAIN, BOOSTED, TWICE_BOOSTED, DAMPENED = range(4)
CONTRASTS = NO_CONTRAST, BEFORE_BUT, AFTER_BUT, CONCEDED = range(4)


@dataclass(frozen=True)
class Weights:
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


class Context(NamedTuple):
    """Per piece, indices into the tables of Weights."""

    row: Array
    negation: Array
    degree: Array
    contrast: Array


def _negated_evidence(weights: Weights, context: Context, take: Take, xp: ModuleType) -> Array:
    """Each piece's evidence in the table, with the rules' negation applied."""
    evidence = take(weights.evidence, context.row)
    negated = context.negation > 0
    plain = evidence[negated]
    opposite = xp.einsum("pi,ij->pj", xp.hstack([plain, abs(plain[:, :1])]), weights.opposite)
    gate = take(weights.negation_gate, context.negation[negated])
    evidence[negated] = plain + gate * (opposite - plain)
    return evidence


def word_evidence(
    weights: Weights,
    context: Context,
    take: Take,
    xp: ModuleType,
    network: Network | None = None,
    reading: Reading | None = None,
) -> Array:
    """What each piece adds to its sentence. `reading` is what the `network` made of the pieces."""
    evidence = _negated_evidence(weights, context, take, xp)
    if network and reading:
        charge = take(network.charge, context.row)[:, None]
        scaled = reading.scale * take(weights.evidence, context.row) * (charge > 0)
        evidence = evidence + scaled + reading.shift * charge
    gains = weights.contrast_gain[:, None] * weights.degree_gain
    gains = gains.reshape(-1, gains.shape[-1])
    return evidence * take(gains, context.contrast * len(DEGREES) + context.degree)


def sentence_logits(link: Array, evidence: Array, dilution: Array) -> Array:
    """Sentences' summed evidence, diluted by their summed dilution."""
    return evidence / (link[0] + dilution[:, None]) ** link[1] + link[2]


def squash(logits: Array, xp: ModuleType) -> Array:
    """Valence into -1..1, and arousal and the emotions into 0..1."""
    return xp.hstack([xp.tanh(logits[:, :1]), (1 + xp.tanh(logits[:, 1:] / 2)) / 2])


def without_context(evidence: Array) -> Weights:
    """The weights of a model that only averages its words."""
    return Weights(evidence, *[evidence[:0]] * (len(fields(Weights)) - 1))
