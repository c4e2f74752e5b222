"""Training, checking and applying a genre model on a user's books."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ..books.sources import find_files
from ..files.notes import Note, warn_of
from ..files.tables import caseless
from ..genre.migration import for_scores
from ..genre.model import GenreModel, fit_genre, held_out_logits
from .job import Job
from .metadata import NO_DECADE, Metadata, read_metadata
from .runner import run_books
from .tables import as_frame, table_parts

JOB = Job(config={"lang": "en"}, tables=("features",))
NO_GENRE = "Left out, since its row has no genre"


class Library(NamedTuple):
    """Scored books. Each frame has a row per book, by its name."""

    features: pd.DataFrame
    books: pd.DataFrame
    errors: dict[str, str]
    """For each book that could not be read, the reason."""


def _fingerprint() -> str:
    component: Any = JOB.pipeline().get_pipe("sentiart")
    return component.fingerprint


def _with_labels(library: Library, labels: Metadata) -> Library:
    matches = labels.match(list(library.books.index), unread=library.errors)
    labelled = {name: facts for name, facts in matches.facts.items() if facts["genre"]}
    unlabelled = [Note(name, NO_GENRE) for name in matches.facts if name not in labelled]
    # Genre makes no use of years.
    warn_of([note for note in matches.notes if note.remark != NO_DECADE] + unlabelled)

    books = library.books.loc[list(labelled)].copy()
    books["genre"] = [facts["genre"] for facts in labelled.values()]
    authors = books["author"].fillna("")
    # A book with no known author is a group of its own.
    books["author"] = [
        caseless(facts.get("author") or authors[name] or name) for name, facts in labelled.items()
    ]
    return Library(library.features.loc[list(labelled)], books, library.errors)


def read_library(inputs: Sequence[str | Path], labels: Path | None = None) -> Library:
    """Score the books in files, folders, globs and archives.

    With a table of `labels`, only the books that have a genre are kept, and `books` holds it.
    """
    table = read_metadata(labels, "genre") if labels else None
    with TemporaryDirectory() as cache:
        run = run_books(find_files(inputs, Path(cache), metadata=labels), JOB, Path(cache))
        run.check_any_finished()
        features = as_frame(table_parts(run, "features")).set_index("book")
        books = as_frame(table_parts(run, "books")).set_index("book")
    warn_of(run.notes)
    library = Library(features, books, run.errors)
    return _with_labels(library, table) if table else library


def train(library: Library) -> GenreModel:
    """Fit a model to labelled books."""
    features, books = library.features, library.books
    meta = {
        "features": list(features),
        "scores": _fingerprint(),
        "provenance": f"Trained on {len(books)} books.",
    }
    genres = np.array(books["genre"], str)
    return fit_genre(features.to_numpy(), genres, list(books["author"]), meta)


def held_out_genres(features: np.ndarray, genres: np.ndarray, groups: Sequence[Any]) -> np.ndarray:
    """Each book's genre by a model that saw no book of its group, such as its author's."""
    return np.unique(genres)[held_out_logits(features, genres, groups).argmax(1)]


def evaluate(library: Library) -> str:
    """The accuracy on labelled books in folds by author, two baselines, and the confusions."""
    books = library.books
    true, authors = np.array(books["genre"], str), list(books["author"])
    predicted = held_out_genres(library.features.to_numpy(), true, authors)
    by_length = held_out_genres(np.log(books[["words"]].to_numpy()), true, authors)
    confusions = pd.crosstab(true, predicted, rownames=["true"], colnames=["predicted"])
    return (
        f"Accuracy on {len(true)} books, in folds by author: {np.mean(predicted == true):.3f}\n"
        f"By length alone: {np.mean(by_length == true):.3f}\n"
        f"The commonest genre: {books['genre'].value_counts(normalize=True).max():.3f}\n\n"
        f"{confusions.to_string()}"
    )


def predict(library: Library, model: GenreModel) -> pd.DataFrame:
    """The probabilities, with a row per book and a column per genre."""
    model = for_scores(model, _fingerprint())
    rows = library.features.to_dict("index")
    return pd.DataFrame(map(model.probabilities, rows.values()), index=list(rows))
