"""The aspect model: the rules' word table, and the taggers and rating that a user trains."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TypedDict, cast

import numpy as np
from thinc.api import Dropout, Model, Relu, Softmax, chain, clone, expand_window, residual, use_ops

from ..files.model_files import as_array, pack, unpacked
from ..files.reading import read_bytes
from .network import FOLDER, TAGS

# Format 1 has both taggers and the rating.
FORMAT_VERSION = 2
TASKS = ("aspects", "opinions")
# What a noun can denote. The last columns of the word table hold each kind's share of its uses.
NOUN_KINDS = (
    *("person", "group", "place", "building", "vehicle", "animal", "plant", "landform"),
    *("weather", "artifact", "substance", "abstraction"),
)
KIND_COLUMNS = slice(-len(NOUN_KINDS), None)
WIDTH, DEPTH = 96, 3


class AspectMeta(TypedDict, total=False):
    """What an aspect model's file stores beside its arrays. Training fills it."""

    provenance: str
    inputs: int
    """How many features of a token the taggers read."""


def make_tagger(inputs: int) -> Model:
    """An untrained convolutional network, from `inputs` features of a token to its tag."""
    # NumPy multiplies these matrices about three times as fast as thinc's own BLIS.
    with use_ops("numpy", use_blis=False):
        window: Model = chain(expand_window(1), Relu(WIDTH, 3 * WIDTH, dropout=0.2))
        context: Model = clone(residual(window), DEPTH)
        tagger: Model = chain(Dropout(0.2), Relu(WIDTH, inputs), context, Softmax(TAGS, WIDTH))
        return tagger.initialize(X=np.zeros((1, inputs), np.float32))


@dataclass(frozen=True, eq=False, repr=False)
class AspectModel:
    """All that is learned for finding and rating spans."""

    meta: AspectMeta
    words: list[str]
    """Row 0 stands for an unknown word."""
    table: np.ndarray
    """Per word, in 127ths: an embedding, then the shares of NOUN_KINDS."""
    taggers: dict[str, bytes]
    """The weights of the network of each task that was trained."""
    rating: np.ndarray
    """The weights of an opinion's features, or none."""
    thresholds: np.ndarray
    """The scores at which ratings 2 to 5 begin."""

    @cached_property
    def rows(self) -> dict[str, int]:
        """Each word's row in the table."""
        return {word: row for row, word in enumerate(self.words)}

    @cached_property
    def networks(self) -> dict[str, Model]:
        """The tagger of each task, ready to predict."""
        return {
            task: make_tagger(self.meta["inputs"]).from_bytes(data)
            for task, data in self.taggers.items()
        }

    def vectors(self, words: list[str]) -> np.ndarray:
        """The table's row for each folded word, in -1..1."""
        rows = self.rows
        return self.table[[rows.get(word, 0) for word in words]] / np.float32(127)

    def to_bytes(self) -> bytes:
        """The contents of a model file."""
        arrays = {
            "words": as_array("\n".join(self.words).encode()),
            "table": self.table,
            "rating": self.rating,
            "thresholds": self.thresholds,
            **{task: as_array(data) for task, data in self.taggers.items()},
        }
        return pack(dict(self.meta), arrays, FORMAT_VERSION)

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "AspectModel":
        """Read a model file. `source` names it in error messages."""
        with unpacked(data, FORMAT_VERSION, source) as (meta, arrays):
            words = arrays["words"].tobytes().decode().split("\n")
            taggers = {task: arrays[task].tobytes() for task in TASKS if task in arrays}
            return cls(
                meta=cast(AspectMeta, meta),
                words=words,
                table=arrays["table"],
                taggers=taggers,
                rating=arrays["rating"],
                thresholds=arrays["thresholds"],
            )


@cache
def bundled_model() -> AspectModel:
    """The word table alone."""
    return load_aspect_model(str(FOLDER / "model.npz"))


def load_aspect_model(path: str | None) -> AspectModel:
    """The model in a file, or the bundled one for None."""
    return bundled_model() if path is None else AspectModel.from_bytes(read_bytes(Path(path)), path)
