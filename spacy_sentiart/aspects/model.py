"""The aspect model: word features, two taggers, and a linear rating."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from thinc.api import Dropout, Model, Relu, Softmax, chain, clone, expand_window, residual, use_ops

from ..files.model_files import as_array, pack, unpacked
from ..files.reading import read_bytes
from ..text.language import DATA

FORMAT_VERSION = 1
FOLDER = DATA / "en" / "aspects"
TASKS = ("aspects", "opinions")
# What a noun can denote. The last columns of the word table hold each kind's share of its uses.
KINDS = (
    *("person", "group", "place", "building", "vehicle", "animal", "plant", "landform"),
    *("weather", "artifact", "substance", "abstraction"),
)
OUTSIDE, BEGIN, INSIDE = range(3)
WIDTH, DEPTH = 96, 3


def make_tagger(inputs: int) -> Model:
    # NumPy multiplies these matrices about three times as fast as thinc's own BLIS.
    with use_ops("numpy", use_blis=False):
        window: Model = chain(expand_window(1), Relu(WIDTH, 3 * WIDTH, dropout=0.2))
        context: Model = clone(residual(window), DEPTH)
        tagger: Model = chain(Dropout(0.2), Relu(WIDTH, inputs), context, Softmax(3, WIDTH))
        return tagger.initialize(X=np.zeros((1, inputs), np.float32))


@dataclass(frozen=True, eq=False, repr=False)
class AspectModel:
    meta: dict[str, Any]
    words: list[str]
    """Row 0 stands for an unknown word."""
    table: np.ndarray
    """Per word, in 127ths: an embedding, then the shares of KINDS."""
    taggers: dict[str, bytes]
    rating: np.ndarray
    """The weights of an opinion's features."""
    thresholds: np.ndarray
    """The scores at which ratings 2 to 5 begin."""

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    @cached_property
    def networks(self) -> dict[str, Model]:
        inputs = self.meta["inputs"]
        return {task: make_tagger(inputs).from_bytes(data) for task, data in self.taggers.items()}

    def vectors(self, words: list[str]) -> np.ndarray:
        rows = self.rows
        return self.table[[rows.get(word, 0) for word in words]] / np.float32(127)

    def to_bytes(self) -> bytes:
        arrays = {
            "words": as_array("\n".join(self.words).encode()),
            "table": self.table,
            "rating": self.rating,
            "thresholds": self.thresholds,
            **{task: as_array(data) for task, data in self.taggers.items()},
        }
        return pack(self.meta, arrays, FORMAT_VERSION)

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "AspectModel":
        with unpacked(data, FORMAT_VERSION, source) as (meta, arrays):
            words = arrays["words"].tobytes().decode().split("\n")
            taggers = {task: arrays[task].tobytes() for task in TASKS}
            return cls(
                meta, words, arrays["table"], taggers, arrays["rating"], arrays["thresholds"]
            )


@cache
def bundled_model() -> AspectModel:
    return load_aspect_model(str(FOLDER / "model.npz"))


def load_aspect_model(path: str | None) -> AspectModel:
    return bundled_model() if path is None else AspectModel.from_bytes(read_bytes(Path(path)), path)
