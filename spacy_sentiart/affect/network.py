"""The small network that reads each word in its sentence.

1. A piece's state starts as its word's embedding, plus that of what the rules found there.
2. Each layer adds a gated convolution (Dauphin et al. 2017) over the piece and one neighbour on
   either side. The neighbours lie 1, 2, 4 ... pieces away, and never in another sentence.
3. A linear head turns the last state into the piece's reading.

In "All hope was gone", the second layer brings "gone" to "hope", whose evidence is then reversed.

Weights and states are multiples of 1/256, so float32 adds their products exactly. A sentence thus
gets the same score in any batch and on any processor.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..text.compiled import Record, exact_sum_step, rule, step
from ..text.negation import NEGATION_KINDS
from ..text.traits import PADDING
from .dimensions import EVIDENCE

Array = Any
"""NumPy's, or in training torch's."""

LEVELS = 256
# The size of a state. Loops of a known length compile to far quicker code.
WIDTH = 16
MAX_LAYERS = 16
# A piece's hint is one of these, or else its kind of negation.
COMMA_HINT, BREAK_HINT, NUMBER_HINT, IDIOM_HINT, HINTS = range(NEGATION_KINDS, NEGATION_KINDS + 5)
# How a charged word is used: "in fear", "no fear" and "I fear it is sold".
USES = AFFIRMED, DENIED, OTHER_SENSE = range(3)
# The columns of a reading. Per score, SCALE has a multiple of the word's own evidence to add to
# it, and SHIFT a multiple of its charge. USE has a logit for each of USES.
SCALE, SHIFT, USE = 0, len(EVIDENCE), 2 * len(EVIDENCE)
OUTPUTS = USE + len(USES)
_LAYER = np.dtype(
    [("filters", np.float32, (3, WIDTH, 2 * WIDTH)), ("bias", np.float32, (2 * WIDTH,))], align=True
)


@dataclass(frozen=True)
class Network:
    """The network's weights."""

    embedding: Array
    """Per word: its first state."""
    charge: Array
    """Per word: how much its context can add to it. With 0, its evidence is the table's alone."""
    hint_embedding: Array
    """Per hint: what it adds to the first state."""
    filters: Array
    """Per layer: from the left, middle and right states to the new values, then their gates."""
    filter_bias: Array
    head: Array
    """From the last state to a reading."""
    head_bias: Array


class Layers(NamedTuple):
    """A Network as compiled code takes it. Without a network, the arrays are empty."""

    embedding: np.ndarray
    charge: np.ndarray
    hint_embedding: np.ndarray
    layers: np.ndarray
    """The convolutions, and then the head, which has a middle filter only."""


class Workspace(NamedTuple):
    """Arrays with a row for each piece of the longest sentence."""

    seen: np.ndarray
    """The numbers of the pieces that the network sees."""
    chosen: np.ndarray
    """Those among them for which a layer is to be worked out."""
    states: np.ndarray
    readings: np.ndarray
    """By the piece's own number. Until the head has run, they hold the values and gates."""


def make_layers(network: Network | None) -> Layers:
    """Arrange a model's network, if it has one, for `run_network`."""
    if network is None:
        empty = np.zeros((0, WIDTH), np.float32)
        return Layers(empty, np.zeros(0, np.float32), empty, np.zeros(0, _LAYER))
    layers = np.zeros(len(network.filters) + 1, _LAYER)
    layers["filters"][:-1] = network.filters.reshape(-1, 3, WIDTH, 2 * WIDTH)
    layers["bias"][:-1] = network.filter_bias
    layers["filters"][-1, 1, :, :OUTPUTS] = network.head
    layers["bias"][-1, :OUTPUTS] = network.head_bias
    tables = (network.embedding, network.charge, network.hint_embedding)
    embedding, charge, hint_embedding = (
        np.require(table, np.float32, ["C", "W"]) for table in tables
    )
    return Layers(embedding, charge, hint_embedding, layers)


def make_workspace(size: int) -> tuple[np.ndarray, ...]:
    """The arrays of a Workspace for a sentence of this many pieces."""
    states, readings = np.empty((size, WIDTH), np.float32), np.empty((size, 2 * WIDTH), np.float32)
    return np.empty(size, np.int64), np.empty(size, np.int64), states, readings


def rounded(values: np.ndarray) -> np.ndarray:
    """The nearest multiples of 1/LEVELS."""
    return np.rint(values * LEVELS) / LEVELS


@exact_sum_step
def _apply(layer: Record, distance: int, chosen: np.ndarray, count: int, work: Workspace) -> None:
    """Work out a layer for some of the `count` states. At distance 0 they have no neighbours."""
    for i in chosen:
        sums = work.readings[work.seen[i]]
        for column in range(len(sums)):
            sums[column] = layer.bias[column]
    for side in range(3):
        shift = (side - 1) * distance
        for i in chosen:
            if not 0 <= i + shift < count or (side != 1 and not distance):
                continue
            sums, state = work.readings[work.seen[i]], work.states[i + shift]
            for column in range(len(sums)):
                total = sums[column]
                for row in range(WIDTH):
                    total += state[row] * layer.filters[side, row, column]
                sums[column] = total


@step
def _add_gated(chosen: np.ndarray, work: Workspace) -> None:
    closed, opened, levels = np.float32(0), np.float32(1), np.float32(LEVELS)
    for i in chosen:
        state, sums = work.states[i], work.readings[work.seen[i]]
        for column in range(len(state)):
            gate = min(max(sums[WIDTH + column], closed), opened)
            state[column] += np.rint(sums[column] * gate * levels) / levels


@rule
def _embed(network: Layers, sentence: np.ndarray, work: Workspace) -> int:
    """Give each piece that is seen its first state. Returns their number."""
    count = 0
    for number in range(len(sentence) - PADDING):
        piece = sentence[number]
        if piece.seen:
            word, hint = network.embedding[piece.seen_row], network.hint_embedding[piece.hint]
            state = work.states[count]
            for column in range(len(state)):
                state[column] = word[column] + hint[column]
            work.seen[count], work.chosen[count] = number, count
            count += 1
    return count


@step
def run_network(network: Layers, sentence: np.ndarray, work: Workspace) -> None:
    """Fill in the readings of a sentence's first word, and of its words that have a charge."""
    count, depth = _embed(network, sentence, work), len(network.layers) - 1
    for level in range(depth - 1):
        _apply(network.layers[level], 1 << level, work.chosen[:count], count, work)
        _add_gated(work.chosen[:count], work)
    # Only those words need the last layer.
    wanted = 0
    for i in range(count):
        if i == 0 or network.charge[sentence[work.seen[i]].weight_row] > 0:
            work.chosen[wanted] = i
            wanted += 1
    chosen = work.chosen[:wanted]
    _apply(network.layers[depth - 1], 1 << (depth - 1), chosen, count, work)
    _add_gated(chosen, work)
    _apply(network.layers[depth], 0, chosen, count, work)


@rule
def likeliest_use(reading: np.ndarray) -> int:
    """Which of USES a reading favours."""
    best = AFFIRMED
    for use in (DENIED, OTHER_SENSE):
        if reading[USE + use] > reading[USE + best]:
            best = use
    return best
