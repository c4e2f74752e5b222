"""The corpus runner on the genre books."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy_sentiart import load
from spacy_sentiart.books.readers import read_book
from spacy_sentiart.files.sources import find_files, read_sources

from ..datasets.assets import asset
from ..datasets.books import has_genre_books
from ..evaluate.systems import vader
from .clock import Measurement, seconds, sentiart


def _corpus(folder: Path) -> Iterator[Measurement]:
    """VADER's time is scaled up from every tenth book."""
    (books := folder / "books").mkdir()
    for number, source in enumerate(read_sources(find_files([asset("genres")], folder))):
        (books / f"{number:04}.txt").write_bytes(source.data)
    paths = sorted(books.iterdir(), key=lambda path: -path.stat().st_size)
    two, peak = sentiart("corpus", books, "-o", folder / "two", "--workers", 2)
    one, _ = sentiart("corpus", books, "-o", folder / "one", "--workers", 1)
    _, few = sentiart("corpus", *paths[:800:10], "-o", folder / "few", "--workers", 2)
    nlp, sample = load(), paths[5::10]
    sentences = [s.text for path in sample for s in nlp(read_book(path).text).sents]
    share = sum(path.stat().st_size for path in sample) / sum(path.stat().st_size for path in paths)
    yield Measurement(f"corpus, {len(paths)} books, two workers", two, "s")
    yield Measurement("corpus, two workers", one / two, "× one worker")
    yield Measurement(
        "corpus, two workers, against one core",
        seconds(partial(vader, sentences)) / share / two,
        "× VADER",
    )
    yield Measurement("corpus, peak memory", peak, "MB")
    yield Measurement("corpus, peak memory on 80 books", few, "MB")


def figures() -> Iterator[Measurement]:
    if has_genre_books():
        with TemporaryDirectory() as folder:
            yield from _corpus(Path(folder))
