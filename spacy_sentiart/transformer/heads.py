"""What turns an encoder's output into scores."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np

from ..files.model_files import pack, unpacked
from ..text.language import DATA

FORMAT_VERSION = 1
BUNDLED = DATA / "transformer" / "heads.npz"
_ARRAYS = ("weight", "bias", "table_share", "neighbours")


@dataclass(frozen=True, eq=False)
class Heads:
    """The first axis of each array runs over dimensions.EVIDENCE."""

    meta: dict[str, Any]
    """The encoder's name and signature, how many of its layers are used, and the provenance."""
    weight: np.ndarray
    bias: np.ndarray
    table_share: np.ndarray
    """The table's share in a sentence's own score."""
    neighbours: np.ndarray
    """The weights of the sentences around one, which is in the middle."""
    adapters: dict[str, np.ndarray] = field(default_factory=dict)
    """For some linear layers, the factors NAME.up and NAME.down of a change to the weights."""

    @property
    def reach(self) -> int:
        return int(self.neighbours.shape[1] // 2)

    def to_bytes(self) -> bytes:
        arrays = {name: getattr(self, name).astype(np.float32) for name in _ARRAYS}
        adapters = {name: factor.astype(np.float16) for name, factor in self.adapters.items()}
        return pack(self.meta, arrays | adapters, FORMAT_VERSION)

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "Heads":
        with unpacked(data, FORMAT_VERSION, source) as (meta, arrays):
            weight, bias, table_share, neighbours = map(arrays.pop, _ARRAYS)
            return cls(meta, weight, bias, table_share, neighbours, arrays)

    def own_scores(self, vectors: np.ndarray, table: np.ndarray) -> np.ndarray:
        """Each sentence's scores, from its vector and from what the table gave it."""
        scores = np.einsum("sv,dv->sd", vectors, self.weight, dtype=float) + self.bias
        scores[:, 2:] = (1 + np.tanh(scores[:, 2:] / 2)) / 2
        scores[:, :2] = scores[:, :2].clip((-1, 0), 1)
        blend = scores + self.table_share * (table - scores)
        return np.where(self.table_share == 1, table, np.where(np.isnan(table), scores, blend))

    def in_context(self, scores: np.ndarray) -> np.ndarray:
        """Each sentence's weighted mean with those around it."""
        window = slice(self.reach, self.reach + len(scores))
        present = np.ones(len(scores))
        columns = [
            np.convolve(own, weights[::-1])[window] / np.convolve(present, weights[::-1])[window]
            for own, weights in zip(scores.T, self.neighbours, strict=True)
        ]
        return np.column_stack(columns)


@cache
def bundled_heads() -> Heads:
    return Heads.from_bytes(BUNDLED.read_bytes(), "The bundled heads")
