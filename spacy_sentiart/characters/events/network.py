"""The network that reads a sentence for its events, and the file that holds its weights.

1. Each token is the sum of its word's vector and its hint's.
2. An LSTM reads the sentence forwards, and another backwards.
3. From both, each token gets a label: one of LABELS, or none.
4. From each token that has one, a second pair of LSTMs reads outwards, to the left and to the
   right. They point at the first and the last token of each of the event's PARTS.
"""

from collections.abc import Mapping
from functools import cache
from math import prod
from typing import NamedTuple

import numpy as np

from ...files.model_files import as_array, pack, unpacked
from ...text.arrays import ranges
from ..lists import FOLDER
from .labels import IMPLIED, PARTS
from .lstm import read_along, read_outward

FORMAT_VERSION = 1
MODEL_FILE = FOLDER / "events.npz"
REACH = 24
"""How many tokens a part may lie from its cue."""
EDGES = ("first", "last")
FIRST, LAST = range(len(EDGES))
FIRST_IMPLIED = 2 * REACH + 1
OPTIONS = FIRST_IMPLIED + len(IMPLIED)
"""What a pointer chooses from: the tokens around the cue in their order, and then IMPLIED."""
# The file holds each value of a word's vector in one byte, as a multiple of this.
WORD_STEP = 1 / 32
IMPOSSIBLE = -1e4
CACHE_LINE = 64


class Network(NamedTuple):
    """The last column of each layer is its bias. An LSTM has a layer for each direction."""

    words: np.ndarray
    hints: np.ndarray
    reader: np.ndarray
    summary: np.ndarray
    """From a token and its two states to all that the later layers see of it."""
    labels: np.ndarray
    """The first row is for no label."""
    modalities: np.ndarray
    implied: np.ndarray
    query: np.ndarray
    """What the outward LSTMs know of the cue at every step."""
    view: np.ndarray
    """What they see of each token."""
    outward: np.ndarray
    pointers: np.ndarray


class EventModel(NamedTuple):
    """A network, with the words of its table."""

    rows: dict[str, int]
    network: Network

    def to_bytes(self, meta: Mapping[str, str]) -> bytes:
        """The model's file."""
        arrays = {name: array.astype(np.float16) for name, array in self.network._asdict().items()}
        arrays["words"] = np.round(self.network.words / WORD_STEP).clip(-127, 127).astype(np.int8)
        arrays["entries"] = as_array("\n".join(self.rows).encode())
        return pack(dict(meta), arrays, FORMAT_VERSION)

    @classmethod
    def from_bytes(cls, data: bytes) -> "EventModel":
        """Read what `to_bytes` wrote."""
        with unpacked(data, FORMAT_VERSION, "The model of events") as (_, arrays):
            network = Network(*(arrays[name].astype(np.float32) for name in Network._fields))
            entries = arrays["entries"].tobytes().decode().split("\n")
            rows = dict(zip(entries, range(len(entries)), strict=True))
            return cls(rows, network._replace(words=network.words * np.float32(WORD_STEP)))


@cache
def bundled_model() -> EventModel:
    """Read the model, once."""
    return EventModel.from_bytes(MODEL_FILE.read_bytes())


def apply(layer: np.ndarray, inputs: np.ndarray) -> np.ndarray:
    """A row of outputs for each row of inputs."""
    outputs = inputs @ layer[:, :-1].T
    outputs += layer[:, -1]
    return outputs


def _empty(*shape: int) -> np.ndarray:
    """An array that begins with a line of the processor's cache, where loops read it faster."""
    spare = np.empty(prod(shape) + CACHE_LINE, np.float32)
    first = -spare.ctypes.data % CACHE_LINE // spare.itemsize
    return spare[first : first + prod(shape)].reshape(shape)


def _aligned(array: np.ndarray) -> np.ndarray:
    copy = _empty(*array.shape)
    copy[:] = array
    return copy


def _runs(firsts: np.ndarray, lengths: np.ndarray, direction: int) -> np.ndarray:
    return np.column_stack([firsts, lengths, np.full(len(firsts), direction)]).astype(np.int64)


class TextReader:
    """Reads the sentences of one text, whose tokens have these `rows` and `hints`."""

    def __init__(self, network: Network, rows: np.ndarray, hints: np.ndarray) -> None:
        self._network, self._hints = network, hints.astype(np.int32)
        is_used = np.bincount(rows) > 0
        self._words = (is_used.cumsum() - 1)[rows].astype(np.int32)
        words, width = network.words[: len(is_used)][is_used], network.words.shape[1]
        # What a word or a hint adds to a layer is worked out once, and not for each token.
        self._added = [
            (words @ layer[:, :width].T, network.hints @ layer[:, :width].T + layer[:, -1])
            for layer in (*network.reader, network.summary)
        ]
        self._of_states = [
            _aligned(layer[:, width:-1].T) for layer in (*network.reader, network.summary)
        ]
        self._outward = _aligned(network.outward.transpose(0, 2, 1))

    def summaries(self, bounds: np.ndarray) -> np.ndarray:
        """A vector for each token of the sentences between these bounds."""
        tokens = self._words[bounds[0] : bounds[-1]], self._hints[bounds[0] : bounds[-1]]
        bounds, size = bounds - bounds[0], len(self._of_states[0])
        of_words, of_hints = self._added[-1]
        found = of_words.take(tokens[0], 0)
        found += of_hints.take(tokens[1], 0)
        for side, (firsts, direction) in enumerate(((bounds[:-1], 1), (bounds[1:] - 1, -1))):
            runs, states = _runs(firsts, np.diff(bounds), direction), _empty(bounds[-1], size)
            room = _empty(4 * size), _empty(size)
            read_along(runs, (*tokens, *self._added[side]), self._of_states[side], room, states)
            found += states @ self._of_states[-1][side * size : (side + 1) * size]
        return np.maximum(found, 0, out=found)

    def pointer_logits(
        self, summary: np.ndarray, bounds: np.ndarray, cues: np.ndarray
    ) -> np.ndarray:
        """By cue, part, edge and option. `cues` are rows of the `summary` of these bounds."""
        network, bounds, size = self._network, bounds - bounds[0], self._outward.shape[2] // 4
        inputs = apply(network.view, summary), apply(network.query, summary[cues])
        room = _empty(4 * size), _empty(size), _empty(len(network.view))
        after = bounds.searchsorted(cues, "right")
        logits = np.full((len(cues), OPTIONS, len(PARTS) * len(EDGES)), IMPOSSIBLE, np.float32)
        logits[:, REACH] = 0
        reaches = cues - bounds[after - 1] + 1, bounds[after] - cues
        for side, (direction, reach) in enumerate(zip((-1, 1), reaches, strict=True)):
            lengths = np.minimum(reach, REACH + 1)
            states, at_cues = _empty(lengths.sum(), size), logits[:, REACH].copy()
            read_outward(_runs(cues, lengths, direction), inputs, self._outward[side], room, states)
            options = REACH + direction * ranges(np.zeros_like(lengths), lengths)
            logits[np.arange(len(cues)).repeat(lengths), options] = apply(
                network.pointers[side], states
            )
            # Both sides read the cue itself.
            logits[:, REACH] += at_cues
        implied = apply(network.implied, summary[cues]).reshape(len(cues), len(PARTS), len(IMPLIED))
        logits[:, FIRST_IMPLIED:] = implied.repeat(len(EDGES), 1).transpose(0, 2, 1)
        return logits.transpose(0, 2, 1).copy().reshape(len(cues), len(PARTS), len(EDGES), OPTIONS)
