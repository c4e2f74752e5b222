"""What turns an encoder's output into scores.

1. A linear head per score reads the sentence's vector.
2. The result is blended with the word table's score: with a table share of 0.1, a valence
   of 0.5 from the head and 0.0 from the table becomes 0.45.
3. Each sentence's scores are averaged with those of its neighbours.
"""

from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import NotRequired, TypedDict, cast

import numpy as np
from thinc.api import NumpyOps

from ..affect.dimensions import EMOTIONS, EVIDENCE
from ..files.model_files import pack, unpacked
from ..text.language import DATA

FORMAT_VERSION = 1
_ARRAYS = ("weight", "bias", "table_share", "neighbours")
# The columns of a row of scores.
VALENCE, AROUSAL = EVIDENCE.index("valence"), EVIDENCE.index("arousal")
EMOTION_COLUMNS = [EVIDENCE.index(emotion) for emotion in EMOTIONS]


class HeadsMeta(TypedDict):
    """What the heads were fitted to, as their file stores it."""

    encoder: str
    revision: NotRequired[str | None]
    """The encoder's commit on the hub."""
    layers: int | None
    """How many of the encoder's layers are used, or None for all."""
    signature: NotRequired[list[float]]
    """Identifies a pretrained encoder's weights. Heads for a fine-tuned one have none."""
    provenance: str


@dataclass(frozen=True, eq=False)
class Heads:
    """A linear head for each score. The first axis of each array runs over EVIDENCE."""

    meta: HeadsMeta
    weight: np.ndarray
    bias: np.ndarray
    table_share: np.ndarray
    """The table's share in a sentence's score."""
    neighbours: np.ndarray
    """The weights of the sentences around one, which is in the middle."""
    adapters: dict[str, np.ndarray] = field(default_factory=dict)
    """For some linear layers, the factors NAME.up and NAME.down of a change to the weights."""

    @property
    def reach(self) -> int:
        """How many sentences on each side count as neighbours."""
        return int(self.neighbours.shape[1] // 2)

    def to_bytes(self) -> bytes:
        """The contents of a model file."""
        arrays = {name: getattr(self, name).astype(np.float32) for name in _ARRAYS}
        adapters = {name: factor.astype(np.float16) for name, factor in self.adapters.items()}
        return pack(dict(self.meta), arrays | adapters, FORMAT_VERSION)

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "Heads":
        """Read a model file. `source` names it in error messages."""
        with unpacked(data, FORMAT_VERSION, source) as (meta, arrays):
            weight, bias, table_share, neighbours = map(arrays.pop, _ARRAYS)
            return cls(cast(HeadsMeta, meta), weight, bias, table_share, neighbours, arrays)

    def sentence_scores(self, vectors: np.ndarray, table: np.ndarray) -> np.ndarray:
        """Each sentence's scores, from its vector and from what the table gave it."""
        scores = np.einsum("sv,dv->sd", vectors, self.weight, dtype=float) + self.bias
        scores[:, VALENCE] = scores[:, VALENCE].clip(-1, 1)
        scores[:, AROUSAL] = scores[:, AROUSAL].clip(0, 1)
        scores[:, EMOTION_COLUMNS] = NumpyOps().sigmoid(scores[:, EMOTION_COLUMNS])
        blend = scores + self.table_share * (table - scores)
        return np.where(self.table_share == 1, table, np.where(np.isnan(table), scores, blend))

    def in_context(self, scores: np.ndarray) -> np.ndarray:
        """Each sentence's weighted mean with those around it."""
        window = slice(self.reach, self.reach + len(scores))
        present = np.ones(len(scores))
        columns = []
        for column, weights in zip(scores.T, self.neighbours, strict=True):
            sums = np.convolve(column, weights[::-1])[window]
            columns.append(sums / np.convolve(present, weights[::-1])[window])
        return np.column_stack(columns)


def heads_file(lang: str) -> Path:
    """Where a language's heads are bundled. The English file has the adapters, which all share."""
    return DATA / ("" if lang == "en" else lang) / "transformer" / "heads.npz"


@cache
def bundled_heads(lang: str = "en") -> Heads:
    """The heads for the default encoder: the language's own, or else the English ones."""
    if not heads_file(lang).is_file() and lang != "en":
        return bundled_heads()
    heads = Heads.from_bytes(heads_file(lang).read_bytes(), "The bundled heads")
    return heads if lang == "en" else replace(heads, adapters=bundled_heads().adapters)
