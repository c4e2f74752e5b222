"""Training, checking and applying a genre model on a user's books."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ..errors import SentiArtError
from ..files.sources import find_files
from ..genre.model import GenreModel, fit_genre, held_out_logits
from .job import Job
from .metadata import match_books, read_metadata
from .runner import run_books

JOB = Job(tables=("features",))


class Library(NamedTuple):
    features: pd.DataFrame
    """One row per book, by its name."""
    books: pd.DataFrame
    errors: dict[str, str]


def _fingerprint() -> str:
    component: Any = JOB.pipeline()[0].get_pipe("sentiart")
    return component.fingerprint


def read_library(inputs: Sequence[str | Path], labels: Path | None = None) -> Library:
    """With labels, only the books that have a genre, which `books` then holds."""
    rows = read_metadata(labels, "genre") if labels else {}
    with TemporaryDirectory() as cache:
        run = run_books(find_files(inputs, Path(cache)), JOB, Path(cache))
        tables = {
            name: [
                {key: column[0] for key, column in own[table].items()}
                for table in ("features", "books")
            ]
            for name, own in run.tables()
        }
    if not tables:
        raise SentiArtError(f"No book could be read. {next(iter(run.errors.values()), '')}")
    features, books = (
        pd.DataFrame(part, index=list(tables)) for part in zip(*tables.values(), strict=True)
    )
    if labels:
        facts = {name: row for name, row in match_books(rows, tables).items() if row["genre"]}
        features, books = features.loc[list(facts)], books.loc[list(facts)]
        books["genre"] = [row["genre"] for row in facts.values()]
        # A book with no known author is a group of its own.
        own = zip(facts.items(), books["author"].fillna(""), strict=True)
        books["author"] = [
            (row.get("author") or author or name).casefold() for (name, row), author in own
        ]
    return Library(features, books, run.errors)


def train(library: Library) -> GenreModel:
    features, books, _ = library
    meta = {
        "features": list(features),
        "scores": _fingerprint(),
        "provenance": f"Trained on {len(books)} books.",
    }
    return fit_genre(
        features.to_numpy(), np.array(books["genre"], str), list(books["author"]), meta
    )


def held_out_genres(features: np.ndarray, genres: np.ndarray, groups: Sequence[Any]) -> np.ndarray:
    return np.unique(genres)[held_out_logits(features, genres, groups).argmax(1)]


def evaluate(library: Library) -> str:
    features, books, _ = library
    true, authors = np.array(books["genre"], str), list(books["author"])
    predicted = held_out_genres(features.to_numpy(), true, authors)
    by_length = held_out_genres(np.log(books[["words"]].to_numpy()), true, authors)
    return (
        f"Accuracy on {len(true)} books, in folds by author: {np.mean(predicted == true):.3f}\n"
        f"By length alone: {np.mean(by_length == true):.3f}\n"
        f"The commonest genre: {books['genre'].value_counts(normalize=True).max():.3f}\n\n"
        f"{pd.crosstab(true, predicted, rownames=['true'], colnames=['predicted']).to_string()}"
    )


def predict(library: Library, model: GenreModel) -> pd.DataFrame:
    model.check_scores(_fingerprint())
    rows = library.features.to_dict("index")
    return pd.DataFrame(map(model.probabilities, rows.values()), index=list(rows))
