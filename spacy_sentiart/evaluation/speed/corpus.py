"""The corpus runner on the genre books."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ... import load
from ...books.readers import read_book
from ...corpora.assets import asset
from ...corpora.books import has_genre_books
from ...corpus.sources import find_files, read_sources
from ..systems import vader
from .clock import Figure, seconds, sentiart


def _corpus(folder: Path) -> Iterator[Figure]:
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
    yield Figure(f"corpus, {len(paths)} books, two workers", two, "s")
    yield Figure("corpus, two workers", one / two, "× one worker")
    yield Figure(
        "corpus, two workers, against one core",
        seconds(partial(vader, sentences)) / share / two,
        "× VADER",
    )
    yield Figure("corpus, peak memory", peak, "MB")
    yield Figure("corpus, peak memory on 80 books", few, "MB")


def figures() -> Iterator[Figure]:
    if has_genre_books():
        with TemporaryDirectory() as folder:
            yield from _corpus(Path(folder))
