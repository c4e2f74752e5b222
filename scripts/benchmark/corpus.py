"""The corpus runner on the genre books."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy_sentiart import load
from spacy_sentiart.books.reading import story_text
from spacy_sentiart.books.sources import find_files, read_sources

from ..datasets.assets import asset
from ..datasets.books import has_genre_books
from ..evaluate.systems import vader
from .clock import Measurement, run_sentiart, seconds


def _vader_seconds(paths: list[Path]) -> float:
    """Scaled up from every tenth book."""
    nlp, sample = load(), paths[5::10]
    sentences = [s.text for path in sample for s in nlp(story_text(path)).sents]
    share = sum(path.stat().st_size for path in sample) / sum(path.stat().st_size for path in paths)
    return seconds(partial(vader, sentences)) / share


def _corpus(folder: Path) -> Iterator[Measurement]:
    books = folder / "books"
    books.mkdir()
    for number, source in enumerate(read_sources(find_files([asset("genres")], folder))):
        (books / f"{number:04}.txt").write_bytes(source.data)
    paths = sorted(books.iterdir(), key=lambda path: -path.stat().st_size)
    two_workers = run_sentiart("corpus", books, "-o", folder / "two", "--workers", 2)
    one_worker = run_sentiart("corpus", books, "-o", folder / "one", "--workers", 1)
    few_books = run_sentiart("corpus", *paths[:800:10], "-o", folder / "few", "--workers", 2)
    taken = two_workers.seconds
    yield Measurement(f"corpus, {len(paths)} books, two workers", taken, "s")
    yield Measurement("corpus, two workers", one_worker.seconds / taken, "× one worker")
    yield Measurement("corpus, one worker", _vader_seconds(paths) / one_worker.seconds, "× VADER")
    yield Measurement("corpus, peak memory", two_workers.megabytes, "MB")
    yield Measurement("corpus, peak memory on 80 books", few_books.megabytes, "MB")


def figures() -> Iterator[Measurement]:
    """The time and memory of a run, if the genre books are here."""
    if has_genre_books():
        with TemporaryDirectory() as folder:
            yield from _corpus(Path(folder))
