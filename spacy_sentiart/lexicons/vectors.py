"""Word vectors from a file, a spaCy pipeline or a folder of texts, a chunk at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import spacy

from ..affect.dimensions import MAX_VALUE
from ..books.reading import story_text
from ..books.sources import find_files, read_sources
from ..errors import SentiArtError, needs_extra
from ..files.notes import warn_of
from ..text.language import get_language
from ..text.spelling import fold
from .vector_files import VectorFile

CHUNK = 1024
# gensim reads no more than 10,000 words of a line.
WORDS_PER_LINE = 5000
# Jacobs's settings, except that a word must occur often enough to have a place.
TRAINING = {"sg": 1, "vector_size": 300, "min_count": 3, "epochs": 5, "workers": 1, "seed": 0}

Entry = tuple[str, Any]
"""A key, and its vector in whatever form `Vectors.decode` takes."""


@dataclass(frozen=True)
class Vectors:
    """Vectors that can be read more than once, and that are decoded only when wanted."""

    name: str
    entries: Callable[[], Iterator[Entry]]
    decode: Callable[[list[Any]], np.ndarray]

    def chunks(self, wanted: Callable[[str], object]) -> Iterator[tuple[list[str], np.ndarray]]:
        """The `wanted` keys, with their vectors at unit length. A vector of zeros is no vector."""
        entries = (entry for entry in self.entries() if wanted(entry[0]))
        while chunk := list(islice(entries, CHUNK)):
            vectors = self.decode([raw for _, raw in chunk])
            if not (np.isfinite(vectors).all() and np.abs(vectors).max() < MAX_VALUE):
                raise SentiArtError(f"{self.name} holds values that are not finite numbers.")
            lengths = np.linalg.norm(vectors.astype(float), axis=1, keepdims=True)
            kept = np.flatnonzero(lengths)
            yield [chunk[i][0] for i in kept], (vectors[kept] / lengths[kept]).astype(np.float32)


def _from_table(name: str, keys: list[str], rows: list[int], table: np.ndarray) -> Vectors:
    return Vectors(name, lambda: zip(keys, rows, strict=True), table.__getitem__)


def _from_pipeline(name: str, lang: str) -> Vectors:
    nlp = spacy.load(name, config={"nlp": {"pipeline": []}})
    vectors = nlp.vocab.vectors
    if nlp.lang != lang:
        raise SentiArtError(f"{name} is a pipeline for {nlp.lang!r}. Add --lang {nlp.lang}.")
    if not vectors.n_keys or vectors.mode != "default":
        raise SentiArtError(f"{name} has no table of word vectors. Take a large (lg) pipeline.")
    keys = [str(nlp.vocab.strings[key]) for key in vectors.key2row]
    return _from_table(name, keys, list(vectors.key2row.values()), np.asarray(vectors.data))


def _training_lines(folder: Path, lang: str, scratch: Path) -> Iterator[str]:
    """The folded words of each paragraph of each book."""
    split_pieces = get_language(lang).cutter.pieces
    sources = find_files([folder], scratch)
    for name, data, error in read_sources(sources):
        if error:
            raise SentiArtError(f"{name}: {error}")
        for paragraph in story_text(Path(name), data, lang).split("\n\n"):
            pieces = (fold(piece) for piece in split_pieces(paragraph))
            words = [word for word in pieces if word[:1].isalpha()]
            for start in range(0, len(words), WORDS_PER_LINE):
                yield " ".join(words[start : start + WORDS_PER_LINE]) + "\n"
    warn_of(sources.notes)


def _from_texts(folder: Path, lang: str) -> Vectors:
    with needs_extra("vectors"):
        from gensim.models import Word2Vec

    with TemporaryDirectory() as scratch:
        corpus = Path(scratch) / "corpus.txt"
        with corpus.open("w", encoding="utf-8") as file:
            file.writelines(_training_lines(folder, lang, Path(scratch)))
        try:
            trained = Word2Vec(corpus_file=str(corpus), **TRAINING).wv
        except RuntimeError as error:
            raise SentiArtError(f"{folder} holds too little text to train vectors.") from error
    # In a small corpus all vectors lean one way, and every word seems close to every label.
    table = trained.vectors - trained.vectors.mean(0)
    rows = list(range(len(table)))
    return _from_table(f"the texts in {folder.name}", trained.index_to_key, rows, table)


def open_vectors(source: str, lang: str) -> Vectors:
    """The vectors of a file or a spaCy pipeline, or new ones trained on a folder of books."""
    path = Path(source)
    if path.is_file():
        file = VectorFile(path)
        return Vectors(path.name, file.entries, file.decode)
    if (path / "config.cfg").is_file() or (not path.exists() and spacy.util.is_package(source)):
        return _from_pipeline(source, lang)
    if path.is_dir():
        return _from_texts(path, lang)
    raise SentiArtError(f"{source} is neither a file, a folder nor an installed spaCy pipeline.")
