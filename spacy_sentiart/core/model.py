"""A model: a table of words, and the weights that compose them into sentences."""

import hashlib
import io
import json
import zipfile
import zlib
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import SentiArtError
from .composition import Weights
from .language import get_language
from .phrases import PhraseIndex

FORMAT_VERSION = 1

# The first rows of every table are not words.
UNKNOWN_ROW, PERSON_ROW, EXCLAMATION_ROW, QUESTION_ROW = range(4)
RESERVED = ("<unknown>", "<person>", "<!>", "<?>")

COMMON, NAMEABLE, PROPER = range(3)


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
        def utf8(text: str) -> np.ndarray:
            return np.frombuffer(text.encode(), np.uint8)

        arrays: dict[str, Any] = {
            "meta": utf8(json.dumps({**self.meta, "format": FORMAT_VERSION})),
            "words": utf8("\n".join(self.words)),
            "norms": self.norms.astype(np.float16),
            "name_class": self.name_class.astype(np.uint8),
            "stand_in": self.stand_in.astype(np.int32),
            "phrases": self.phrases.astype(np.int32),
            **{f.name: getattr(self.weights, f.name).astype(np.float16) for f in fields(Weights)},
        }
        buffer = io.BytesIO()
        np.savez_compressed(buffer, **arrays)
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "Model":
        try:
            arrays = np.load(io.BytesIO(data), allow_pickle=False)
            meta = json.loads(arrays["meta"].tobytes())
            version = meta["format"]
            if version == FORMAT_VERSION:
                return cls(
                    meta,
                    arrays["words"].tobytes().decode().split("\n"),
                    arrays["norms"].astype(np.float32),
                    arrays["name_class"],
                    arrays["stand_in"],
                    arrays["phrases"],
                    Weights(*(arrays[f.name].astype(np.float32) for f in fields(Weights))),
                    data,
                )
        except (ValueError, LookupError, EOFError, zipfile.BadZipFile, zlib.error) as error:
            raise SentiArtError(f"{source} is not a SentiArt model, or is damaged.") from error
        raise SentiArtError(
            f"{source} has model format {version}, and this release reads format "
            f"{FORMAT_VERSION}. Upgrade spacy-sentiart."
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
