"""The small network that reads each word in its sentence.

1. A piece's state starts as its word's embedding, plus that of what the rules found there.
2. Each layer adds a gated convolution (Dauphin et al. 2017) over the piece and one neighbour on
   either side. The neighbours lie 1, 2, 4 ... pieces away, and never in another sentence.
3. A linear head turns the last state into the piece's Reading.

In "All hope was gone", the second layer brings "gone" to "hope", whose evidence is then reversed.

Weights and states are multiples of 1/256, so float32 adds their products exactly. A sentence thus
gets the same score in any batch and on any processor. As in `composition`, the arrays may be
NumPy's or torch's.
"""

from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Any, NamedTuple

from .dimensions import EVIDENCE

Array = Any
Take = Callable[[Array, Array], Array]

LEVELS = 256
# How a charged word is used: "in fear", "no fear" and "I fear it is sold".
USES = AFFIRMED, DENIED, OTHER_SENSE = range(3)
OUTPUTS = 2 * len(EVIDENCE) + len(USES)


@dataclass(frozen=True)
class Network:
    """The network's weights."""

    embedding: Array
    """Per word: its first state."""
    charge: Array
    """Per word: how much its context can add to it. With 0, its evidence is the table's alone."""
    hint_embedding: Array
    """Per hint in `context`: what it adds to the first state."""
    filters: Array
    """Per layer: from the left, middle and right states to the new values, then their gates."""
    filter_bias: Array
    head: Array
    """From the last state to the columns of Reading."""
    head_bias: Array


class Sequence(NamedTuple):
    """Parallel arrays over the pieces that the network sees."""

    row: Array
    hint: Array
    before: Array
    """How many of them precede the piece in its sentence."""
    after: Array


class Reading(NamedTuple):
    """What the network makes of each piece."""

    scale: Array
    """Per score: a multiple of the word's own evidence, to be added to it."""
    shift: Array
    """Per score: a multiple of its charge, likewise."""
    use: Array
    """A logit for each of USES."""


def rounded(values: Array) -> Array:
    """The nearest multiples of 1/LEVELS to some float32 values."""
    # Beside this number, float32 has no digits for anything finer.
    large = 1.5 * 2**23 / LEVELS
    return (values + large) - large


def run_network(
    network: Network,
    sequence: Sequence,
    take: Take,
    xp: ModuleType,
    round_off: Callable[[Array], Array] = rounded,
) -> Array:
    """A row of OUTPUTS for each piece of some whole sentences. Training leaves out `round_off`."""
    first = take(network.embedding, sequence.row) + take(network.hint_embedding, sequence.hint)
    # With a column per piece, NumPy's inner loops are long, and so quick.
    state, width = xp.vstack(list(first.T)), first.shape[1]
    for layer, (filters, bias) in enumerate(zip(network.filters, network.filter_bias, strict=True)):
        distance = 2**layer
        left = xp.roll(state, distance, 1)
        left *= xp.asarray(sequence.before >= distance, dtype=xp.float32)
        right = xp.roll(state, -distance, 1)
        right *= xp.asarray(sequence.after >= distance, dtype=xp.float32)
        mixed = filters.T @ xp.vstack([left, state, right])
        mixed += bias[:, None]
        state = state + round_off(mixed[:width] * mixed[width:].clip(0, 1))
    return state.T @ network.head + network.head_bias


def split_outputs(outputs: Array) -> Reading:
    """The head's columns by name."""
    size = len(EVIDENCE)
    return Reading(outputs[:, :size], outputs[:, size : 2 * size], outputs[:, 2 * size :])
