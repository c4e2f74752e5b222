"""What each piece of evidence says of a character or a relation: weights learned from ratings.

All of it is linear. A passage's value is a sum of terms, each an amount times a weight, so every
profile and every relation is the sum of its passages.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from ..files.model_files import pack, unpacked
from ..text.arrays import group_sums
from .lists import FOLDER

FORMAT_VERSION = 1
WEIGHTS_FILE = FOLDER / "weights.npz"
LEVELS = 127


class Terms(NamedTuple):
    """Parallel arrays, one entry per term."""

    passage: np.ndarray
    feature: np.ndarray
    amount: np.ndarray

    def values(self, weights: np.ndarray, passages: int) -> np.ndarray:
        """A row for each of the passages. `weights` has a row for each feature."""
        products = self.amount[:, None] * weights.take(self.feature, 0)
        return group_sums(self.passage, products, passages)


class Weights(NamedTuple):
    """The first three have a column for each of `profiles.RATED`."""

    words: np.ndarray
    """By table, as `evidence` has them, and within that by the row of the event model's word."""
    events: np.ndarray
    baseline: np.ndarray
    """Of a character about whom nothing is known."""
    contacts: np.ndarray
    """One column."""
    affect: np.ndarray
    """Per label: the mean valence and arousal of the sentences that hold such an event."""

    def to_bytes(self, meta: Mapping[str, str]) -> bytes:
        """The file, which holds each word's weights in bytes."""
        arrays = {name: array.astype(np.float32) for name, array in self._asdict().items()}
        arrays["step"] = np.abs(arrays["words"]).max(0) / LEVELS
        arrays["words"] = np.round(self.words / arrays["step"]).astype(np.int8)
        return pack(dict(meta), arrays, FORMAT_VERSION)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Weights":
        """Read what `to_bytes` wrote."""
        with unpacked(data, FORMAT_VERSION, "The weights of profiles") as (_, arrays):
            weights = cls(*(arrays[name] for name in cls._fields))
            return weights._replace(words=weights.words * arrays["step"])


@cache
def bundled_weights() -> Weights:
    """Read the weights, once."""
    return Weights.from_bytes(WEIGHTS_FILE.read_bytes())
