"""The arithmetic from words to sentences.

1. A word's evidence is its row in the table, plus that of any phrase that is credited to it.
2. Negation moves the evidence towards its opposite, by a weight for the negator's distance.
3. The word's degree and its setting in the sentence each multiply it.
4. Valence shifters nearby scale and tilt its valence.
5. A sentence sums its words' evidence, divides that by a power of their summed dilution, and
   squashes the result into the range of each score.

In "She was very happy", "very" adds nothing itself and multiplies the evidence of "happy". More
neutral words in the sentence would dilute that evidence.

The functions take NumPy arrays or torch tensors, so training fits the very code that scores.
`xp` is the module that goes with them.
"""

from dataclasses import dataclass, fields
from types import ModuleType
from typing import Any, NamedTuple

Array = Any

# How many values each part of a word's setting takes: see context.py.
SETTING_SIZES = {"contrast": 4, "hypothetical": 2, "ending": 3, "position": 4}
NEGATION_KINDS = 13
PLAIN, BOOSTED, TWICE_BOOSTED, DAMPENED = range(4)
DEGREES = 4


@dataclass(frozen=True)
class Weights:
    """The last axis runs over dimensions.EVIDENCE, except in `dilution`, `shifter` and `reach`."""

    evidence: Array
    """Per word: what it adds to its sentence."""
    negated_shift: Array
    """Per word: how its negated evidence departs from `flip` times its plain evidence."""
    dilution: Array
    """Per word: how much it dilutes the other words."""
    phrase_evidence: Array
    """Per multiword entry, after a first row of zeros: what it adds to its words."""
    flip: Array
    """The factor from a word's plain evidence to its negated evidence."""
    negation_gate: Array
    """Per kind of negation: how far it takes a word from plain to negated."""
    degree_gain: Array
    """Per degree, from PLAIN to DAMPENED: a factor on the evidence."""
    setting_gain: Array
    """Per combination of the parts in SETTING_SIZES: a factor on the evidence."""
    shifter: Array
    """Per word: how it scales, and how it tilts, the valence of the words after it; then
    the same for the words before it. This is how "lost" weakens "hope"."""
    reach: Array
    """Per distance: the strength of each of the four kinds of shifter."""
    link: Array
    """Three rows: the dilution of an empty sentence, the power of the dilution, and a bias."""


class Context(NamedTuple):
    """Per piece, indices into the tables of Weights."""

    row: Array
    pair: Array
    """The two-word phrase that is credited to the piece, or 0."""
    triple: Array
    """The same for phrases of three words."""
    negation: Array
    degree: Array
    setting: Array
    start: Array
    """Whether the piece begins a sentence."""


def _shifts_from_neighbours(weights: Weights, context: Context, take: Any, xp: ModuleType) -> Array:
    """Two rows: the scale and the tilt that each piece gets from its neighbours."""
    reach = len(weights.reach)
    # Gaps between sentences keep a shifter from reaching into the next one.
    slots = (1 + reach * context.start).cumsum(0) - 1
    end = int(slots[-1]) + 1
    shifter = xp.zeros((4, end + reach), dtype=xp.float32)
    for kind, values in enumerate(take(weights.shifter, context.row).T):
        shifter[kind][slots] = values
    shifts = xp.zeros((2, end - reach), dtype=xp.float32)
    for distance, strength in enumerate(weights.reach[:, :, None], 1):
        shifts += strength[:2] * shifter[:2, reach - distance : end - distance]
        shifts += strength[2:] * shifter[2:, reach + distance : end + distance]
    return [take(row, slots - reach) for row in shifts]


def word_evidence(weights: Weights, context: Context, take: Any, xp: ModuleType) -> Array:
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
    gains = gains.reshape(-1, gains.shape[-1])
    evidence = evidence * take(gains, context.setting * DEGREES + context.degree)
    if len(weights.reach):
        scale, tilt = _shifts_from_neighbours(weights, context, take, xp)
        # Multiplying makes a copy, in NumPy and torch alike.
        valence = 1 * evidence[:, 0]
        evidence[:, 0] = valence * (1 + scale) + abs(valence) * tilt
    return evidence


def sentence_logits(link: Array, evidence: Array, dilution: Array) -> Array:
    """Sentences' summed evidence, diluted by their summed dilution."""
    return evidence / (link[0] + dilution[:, None]) ** link[1] + link[2]


def squash(logits: Array, xp: ModuleType) -> Array:
    """Valence into -1..1, and arousal and the emotions into 0..1."""
    return xp.hstack([xp.tanh(logits[:, :1]), (1 + xp.tanh(logits[:, 1:] / 2)) / 2])


def without_context(evidence: Array) -> Weights:
    """The weights of a model that only averages its words."""
    return Weights(evidence, *[evidence[:0]] * (len(fields(Weights)) - 1))
