"""The network that reads a sentence for its events, and the file that holds its weights.

1. Each token is the sum of its word's vector and its hint's.
2. An LSTM (Hochreiter and Schmidhuber 1997) reads the sentence forwards, and another backwards.
3. From both, each token gets a label: one of LABELS, or none.
4. From each token that has one, a second pair of LSTMs reads outwards, to the left and to the
   right. They point at the first and the last token of each of the event's PARTS.

Arrays have their features first and their batch last, which keeps each gate in one piece.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from ...files.model_files import as_array, pack, unpacked
from ..lists import FOLDER
from .labels import IMPLIED, PARTS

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


def _run_lstm(layer: np.ndarray, inputs: np.ndarray) -> np.ndarray:
    """From inputs by step, feature and sequence, to states in that order.

    The gates are input, forget, output and cell. The weights of the first three are stored
    halved, so that one tanh serves for their sigmoids too.
    """
    steps, width, count = inputs.shape
    size = len(layer) // 4
    # Each step's input, the state before it, and a 1 for the bias.
    stacked = np.empty((steps + 1, width + size + 1, count), np.float32)
    stacked[:-1, :width], stacked[0, width:-1], stacked[:, -1] = inputs, 0, 1
    gates, cell = np.empty((4 * size, count), np.float32), np.zeros((size, count), np.float32)
    sigmoids, (admit, keep, show, new) = gates[: 3 * size], gates.reshape(4, size, count)
    for step in range(steps):
        np.tanh(np.matmul(layer, stacked[step], out=gates), out=gates)
        sigmoids *= 0.5
        sigmoids += 0.5
        cell *= keep
        cell += np.multiply(admit, new, out=new)
        np.multiply(show, np.tanh(cell, out=new), out=stacked[step + 1, width:-1])
    return stacked[1:, width:-1]


def summaries(
    network: Network, rows: np.ndarray, hints: np.ndarray, lengths: np.ndarray
) -> np.ndarray:
    """A vector for each token. `rows` and `hints` have a column per sentence, padded at its end."""
    steps, count = rows.shape
    tokens = network.words[rows] + network.hints[hints]
    mirrored = (lengths - 1 - np.arange(steps)[:, None]) % steps, np.arange(count)
    forward = _run_lstm(network.reader[0], tokens.transpose(0, 2, 1))
    backward = _run_lstm(network.reader[1], tokens[mirrored].transpose(0, 2, 1))
    both = forward.transpose(0, 2, 1), backward.transpose(0, 2, 1)[mirrored]
    joined = np.concatenate([tokens, *both], 2).reshape(steps * count, -1)
    found = apply(network.summary, joined)
    return np.maximum(found, 0, out=found).reshape(steps, count, -1)


def pointer_logits(
    network: Network, summary: np.ndarray, lengths: np.ndarray, cues: tuple[np.ndarray, np.ndarray]
) -> np.ndarray:
    """By cue, part, edge and option. `cues` holds the place and the sentence of each."""
    places, sentences = cues
    at_cue, shape = summary[cues], (len(places), len(PARTS), len(EDGES))
    views = apply(network.view, summary.reshape(-1, summary.shape[2]))
    views, query = views.reshape(*summary.shape[:2], -1), apply(network.query, at_cue)
    logits = np.zeros((*shape, OPTIONS), np.float32)
    rooms = places, lengths[sentences] - 1 - places
    for side, (direction, room) in enumerate(zip((-1, 1), rooms, strict=True)):
        offsets = direction * np.arange(min(room.max(), REACH) + 1)
        seen = views[(places + offsets[:, None]).clip(0, len(views) - 1), sentences] + query
        states = _run_lstm(network.outward[side], np.tanh(seen, out=seen).transpose(0, 2, 1))
        found = network.pointers[side, :, :-1] @ states + network.pointers[side, :, -1:]
        logits[..., REACH + offsets] += found.transpose(2, 1, 0).reshape(*shape, -1)
    logits[..., -len(IMPLIED) :] = apply(network.implied, at_cue).reshape(*shape[:2], 1, -1)
    offsets = np.arange(-REACH, REACH + 1)
    is_outside = (offsets < -rooms[0][:, None]) | (offsets > rooms[1][:, None])
    logits[..., : len(offsets)] += np.float32(IMPOSSIBLE) * is_outside[:, None, None]
    return logits
