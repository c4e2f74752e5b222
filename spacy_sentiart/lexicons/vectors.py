"""Word vectors from a file, a spaCy pipeline or a folder of texts, a chunk at a time."""

import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

import numpy as np
import smart_open
import spacy

from ..affect.dimensions import MAX_VALUE
from ..books.readers import read_book
from ..errors import SentiArtError, needs_extra
from ..files.sources import find_files, read_sources
from ..text.language import get_language
from ..text.spelling import fold

CHUNK = 1024
MAX_WIDTH = 10_000
MAX_LINE_BYTES = 40 * MAX_WIDTH
FASTTEXT_MAGIC = b"\xba\x16\x4f\x2f"
# Jacobs's settings, except that a word must occur often enough to have a place.
TRAINING = {"sg": 1, "vector_size": 300, "min_count": 3, "epochs": 5, "workers": 1, "seed": 0}

Entry = tuple[str, Any]


@dataclass(frozen=True)
class Vectors:
    """Vectors that can be read more than once, and that are decoded only when wanted."""

    name: str
    entries: Callable[[], Iterator[Entry]]
    decode: Callable[[list[Any]], np.ndarray]

    def chunks(self, wanted: Callable[[str], object]) -> Iterator[tuple[list[str], np.ndarray]]:
        """Keys with their vectors of unit length. A vector of zeros is no vector."""
        entries = (entry for entry in self.entries() if wanted(entry[0]))
        while chunk := list(islice(entries, CHUNK)):
            vectors = self.decode([raw for _, raw in chunk])
            if not (np.isfinite(vectors).all() and np.abs(vectors).max() < MAX_VALUE):
                raise SentiArtError(f"{self.name} holds values that are not finite numbers.")
            sizes = np.linalg.norm(vectors.astype(float), axis=1, keepdims=True)
            kept = np.flatnonzero(sizes)
            yield [chunk[i][0] for i in kept], (vectors[kept] / sizes[kept]).astype(np.float32)


def _text_entries(file: IO[bytes], first: list[bytes], width: int, path: Path) -> Iterator[Entry]:
    for line in chain(first, iter(partial(file.readline, MAX_LINE_BYTES), b"")):
        line = line.rstrip().replace(b"\t", b" ")
        if (extra := line.count(b" ") - width) < 0 and line:
            raise SentiArtError(
                f"{path} is cut short or damaged: a line has under {width} numbers."
            )
        if line:
            *words, numbers = line.split(b" ", extra + 1)
            yield b" ".join(words).decode(errors="replace"), numbers


def _binary_entries(file: IO[bytes], width: int, path: Path) -> Iterator[Entry]:
    data, at, size = b"", 0, 4 * width
    while True:
        space = data.find(b" ", at)
        if 0 <= space < len(data) - size:
            yield (
                data[at:space].strip().decode(errors="replace"),
                data[space + 1 : space + 1 + size],
            )
            at = space + 1 + size
        elif len(data) - at < MAX_LINE_BYTES and (more := file.read(1 << 20)):
            data, at = data[at:] + more, 0
        elif data[at:].strip():
            raise SentiArtError(f"{path} is cut short or damaged.")
        else:
            return


def _file_entries(path: Path, binary: bool) -> Iterator[Entry]:
    try:
        with smart_open.open(path.resolve(), "rb") as file:
            line = file.readline(MAX_LINE_BYTES).removeprefix(b"\xef\xbb\xbf")
            if line.startswith(FASTTEXT_MAGIC):
                raise SentiArtError(f"{path} is a whole fastText model. Give its .vec file.")
            fields = line.split()
            counted = len(fields) == 2 and all(f.isdigit() and len(f) < 12 for f in fields)
            width = int(fields[1]) if counted else len(fields) - 1
            if not 2 <= width <= MAX_WIDTH or (binary and not counted):
                raise SentiArtError(f"{path} is not a fastText, word2vec or GloVe file.")
            first = [] if counted else [line]
            entries = (
                _binary_entries(file, width, path)
                if binary
                else _text_entries(file, first, width, path)
            )
            count = 0
            for count, entry in enumerate(entries, 1):  # noqa: B007
                yield entry
            if counted and count < int(fields[0]):
                raise SentiArtError(
                    f"{path} is cut short: it announces {int(fields[0]):,} words and has {count:,}."
                )
    except (OSError, EOFError, zlib.error) as error:
        raise SentiArtError(f"Cannot read {path}: {error}") from error


def _from_file(path: Path) -> Vectors:
    def parse(rows: list[bytes]) -> np.ndarray:
        try:
            return np.loadtxt(rows, comments=None, ndmin=2, encoding="latin-1")
        except ValueError as error:
            raise SentiArtError(f"{path} is not a text file of vectors: {error}") from error

    def unpack(rows: list[bytes]) -> np.ndarray:
        return np.frombuffer(b"".join(rows), "<f4").reshape(len(rows), -1)

    binary = ".bin" in map(str.lower, path.suffixes)
    return Vectors(path.name, partial(_file_entries, path, binary), unpack if binary else parse)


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


def _from_texts(folder: Path, lang: str) -> Vectors:
    with needs_extra("vectors"):
        from gensim.models import Word2Vec

    language = get_language(lang)
    with TemporaryDirectory() as scratch:
        corpus = Path(scratch) / "corpus.txt"
        with corpus.open("w", encoding="utf-8") as file:
            for name, data, error in read_sources(find_files([folder], Path(scratch))):
                if error:
                    raise SentiArtError(f"{name}: {error}")
                for paragraph in read_book(Path(name), data).text.split("\n\n"):
                    pieces = (fold(piece.strip()) for piece in language.split_pieces(paragraph))
                    words = [word for word in pieces if word[:1].isalpha()]
                    # gensim reads no more than 10,000 words of a line.
                    for start in range(0, len(words), 5000):
                        print(*words[start : start + 5000], file=file)
        try:
            trained = Word2Vec(corpus_file=str(corpus), **TRAINING).wv
        except RuntimeError as error:
            raise SentiArtError(f"{folder} holds too little text to train vectors.") from error
    # In a small corpus all vectors lean one way, and every word seems close to every label.
    table = trained.vectors - trained.vectors.mean(0)
    rows = list(range(len(table)))
    return _from_table(f"the texts in {folder.name}", trained.index_to_key, rows, table)


def open_vectors(source: str, lang: str) -> Vectors:
    path = Path(source)
    if path.is_file():
        return _from_file(path)
    if (path / "config.cfg").is_file() or (not path.exists() and spacy.util.is_package(source)):
        return _from_pipeline(source, lang)
    if path.is_dir():
        return _from_texts(path, lang)
    raise SentiArtError(f"{source} is neither a file, a folder nor an installed spaCy pipeline.")
