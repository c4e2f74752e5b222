"""The network that reads a sentence for its events, and the file that holds its weights.

`text.reader` describes its layers. From its summary, each token gets one of LABELS, or none. From
each that has one, the pointers choose the first and the last token of each of the event's PARTS.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from ...files.model_files import pack, unpacked
from ...text.lstm import apply
from ...text.reader import OutwardReader, SentenceReader, restored, stored_arrays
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


class Network(NamedTuple):
    """The word table, the layers of `text.reader`, and three that read a summary."""

    words: np.ndarray
    hints: np.ndarray
    reader: np.ndarray
    summary: np.ndarray
    labels: np.ndarray
    """The first row is for no label."""
    modalities: np.ndarray
    implied: np.ndarray
    query: np.ndarray
    view: np.ndarray
    outward: np.ndarray
    pointers: np.ndarray


class EventModel(NamedTuple):
    """A network, with the words of its table."""

    rows: dict[str, int]
    network: Network

    def to_bytes(self, meta: Mapping[str, str]) -> bytes:
        """The model's file."""
        return pack(dict(meta), stored_arrays(self.network._asdict(), self.rows), FORMAT_VERSION)

    @classmethod
    def from_bytes(cls, data: bytes) -> "EventModel":
        """Read what `to_bytes` wrote."""
        with unpacked(data, FORMAT_VERSION, "The model of events") as (_, arrays):
            layers, rows = restored(arrays)
            return cls(rows, Network(**layers))


@cache
def bundled_model() -> EventModel:
    """Read the model, once."""
    return EventModel.from_bytes(MODEL_FILE.read_bytes())


class TextReader(SentenceReader):
    """Reads the sentences of one text, whose tokens have these `rows` and `hints`."""

    def __init__(self, network: Network, rows: np.ndarray, hints: np.ndarray) -> None:
        super().__init__(
            network.reader, network.summary, (network.words, rows), (network.hints, hints)
        )
        self._outward = OutwardReader(
            network.query, network.view, network.outward, network.pointers
        )
        self._implied = network.implied

    def pointer_logits(
        self, summary: np.ndarray, bounds: np.ndarray, cues: np.ndarray
    ) -> np.ndarray:
        """By cue, part, edge and option. `cues` are rows of the `summary` of these bounds."""
        bounds = bounds - bounds[0]
        after = bounds.searchsorted(cues, "right")
        around = self._outward.logits(summary, cues, (bounds[after - 1], bounds[after]), REACH)
        implied = apply(self._implied, summary[cues]).reshape(len(cues), len(PARTS), len(IMPLIED))
        logits = np.concatenate([around.transpose(0, 2, 1), implied.repeat(len(EDGES), 1)], 2)
        return logits.reshape(len(cues), len(PARTS), len(EDGES), OPTIONS)
