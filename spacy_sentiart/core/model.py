"""A model: a table of words, and the weights that compose them into sentences."""

import hashlib
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import SentiArtError
from .archive import as_array, pack, unpack
from .composition import Weights
from .language import get_language
from .phrases import PhraseIndex

FORMAT_VERSION = 1

# The first rows of every table are not words.
UNKNOWN_ROW, PERSON_ROW, EXCLAMATION_ROW, QUESTION_ROW = range(4)
RESERVED = ("<unknown>", "<person>", "<!>", "<?>")

COMMON, NAMEABLE, PROPER = range(3)
_WEIGHTS = [field.name for field in fields(Weights)]


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    """Arrays with one row per word, unless noted."""

    meta: dict[str, Any]
    """The name, the language, whether context counts, and the provenance."""
    words: list[str]
    norms: np.ndarray
    """The word's own valence, arousal and aesthetic potential."""
    name_class: np.ndarray
    """COMMON, NAMEABLE or PROPER."""
    stand_in: np.ndarray
    """The row whose weights the word uses: its own, PERSON_ROW or a counterpart's."""
    phrases: np.ndarray
    """One row per multiword entry: three word rows, and which of them takes the credit."""
    weights: Weights
    file: bytes = b""
    """The bytes from which the model was read."""

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(self.to_bytes()).hexdigest()

    @cached_property
    def rows(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @cached_property
    def phrase_index(self) -> PhraseIndex:
        return PhraseIndex(self.phrases[:, :3])

    def to_bytes(self) -> bytes:
        return self.file or self._pack()

    def _pack(self) -> bytes:
        arrays = {
            "words": as_array("\n".join(self.words).encode()),
            "norms": self.norms.astype(np.float16),
            "name_class": self.name_class.astype(np.uint8),
            "stand_in": self.stand_in.astype(np.int32),
            "phrases": self.phrases.astype(np.int32),
            **{name: getattr(self.weights, name).astype(np.float16) for name in _WEIGHTS},
        }
        return pack(self.meta, arrays, FORMAT_VERSION)

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "Model":
        names = ("words", "norms", "name_class", "stand_in", "phrases", *_WEIGHTS)
        meta, arrays = unpack(data, names, FORMAT_VERSION, source)
        return cls(
            meta,
            arrays["words"].tobytes().decode().split("\n"),
            arrays["norms"].astype(np.float32),
            arrays["name_class"],
            arrays["stand_in"],
            arrays["phrases"],
            Weights(*(arrays[name].astype(np.float32) for name in _WEIGHTS)),
            data,
        )


@cache
def _bundled(path: Path) -> Model:
    return Model.from_bytes(path.read_bytes(), path.stem)


def model_path(lang: str, name: str) -> Path:
    """The file of a bundled model, or the path that `name` is."""
    bundled = {path.stem: path for path in sorted(get_language(lang).folder.glob("*.npz"))}
    if name not in bundled and not Path(name).is_file():
        raise SentiArtError(
            f"The model {name!r} is neither a file nor a bundled model ({', '.join(bundled)})."
        )
    return bundled.get(name, Path(name))


def load_model(lang: str, name: str) -> Model:
    """A bundled model by name, or a model file by path."""
    path = model_path(lang, name)
    if path.parent == get_language(lang).folder:
        return _bundled(path)
    model = Model.from_bytes(path.read_bytes(), name)
    if model.meta["lang"] != lang:
        raise SentiArtError(f"{name} is a model for {model.meta['lang']!r}, not for {lang!r}.")
    return model
