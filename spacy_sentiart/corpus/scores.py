"""What a corpus run knows of each book, in the units in which its results are shown."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from ..affect.dimensions import EMOTIONS
from ..arcs.arc import ArcSettings
from ..doc.shifts import TRACED, check_traced
from ..errors import SentiArtError
from ..files.notes import listing
from . import genders
from .folder import stored_table
from .words import ENDING

LEVEL, RISE, GENDER = "level", "rise", "gender"


class WordMatrix(NamedTuple):
    """Each word's part of each book's score."""

    words: np.ndarray
    parts: csr_array
    """A row per book, and a column per word."""


class BookScores:
    """The scores in the output `folder` of a run whose arcs had these `settings`.

    Attributes:
        all_books: The table `books`, by name.
        series: The names of the scores.
        position: The place of each step of the arcs, from 0 to 1.
        settings: Those of the arcs.
    """

    def __init__(self, folder: Path, settings: ArcSettings) -> None:
        books, arcs = (stored_table(folder, name) for name in ("books", "arcs"))
        if books is None or arcs is None:
            raise SentiArtError(f"{folder} lacks the table books, or the table arcs.")
        self._folder, self.settings, self.all_books = folder, settings, books.set_index("book")
        self.series = ["valence", *arcs.columns.drop(["book", "position", "valence"])]
        steps = arcs.assign(step=arcs.groupby("book").cumcount())
        self.position = steps.groupby("step")["position"].mean().to_numpy()
        self._arcs = steps.pivot(index="book", columns="step", values=self.series)
        if missing := self.all_books.index.difference(self._arcs.index).tolist():
            raise SentiArtError(f"{folder}: the table arcs lacks {listing(missing)}.")
        self._arcs = self._arcs.loc[self.all_books.index].astype(float)

    def _checked(self, series: str) -> str:
        if series not in self.series:
            raise SentiArtError(f"{series!r} is not one of {', '.join(self.series)}.")
        return series

    def arcs(self, series: str = "valence") -> pd.DataFrame:
        """The arcs of `all_books`: a row per book, and a column per step of `position`."""
        arcs = self._arcs[self._checked(series)] * self.settings.shown_scale(series)
        if self.settings.kernel != "dct":
            return arcs
        # As in syuzhet, such an arc grows with the sentences, so long books would outweigh others.
        return arcs.div(self.all_books["sentences"] / self.settings.steps, axis=0)

    def _per_word_scale(self, series: str) -> pd.Series | float:
        """What turns a share per word into the unit in which a series is shown."""
        if series in EMOTIONS and not self.settings.is_graded and self.settings.unit == "sentence":
            return self.all_books["words"] / self.all_books["sentences"]
        return self.settings.shown_scale(series)

    def _level(self, series: str) -> pd.Series:
        books = self.all_books
        return self.settings.shown_level(books, series, books["sentences"]).astype(float)

    def _rise(self, series: str) -> pd.Series:
        arcs = self.arcs(series)
        cut = -max(round(ENDING * arcs.shape[1]), 1)
        return arcs.iloc[:, cut:].mean(axis=1) - arcs.iloc[:, :cut].mean(axis=1)

    @cached_property
    def _feelings(self) -> pd.DataFrame | None:
        return stored_table(self._folder, "feelings", genders.COLUMNS)

    @property
    def has_feelings(self) -> bool:
        """Whether the run wrote the table `feelings`, which `genders` needs."""
        return self._feelings is not None

    @cached_property
    def _felt(self) -> pd.DataFrame:
        if self._feelings is None:
            raise SentiArtError(
                "Genders need the feelings of English books: run the corpus with --table feelings."
            )
        return genders.actual_feelings(self._feelings)

    @cached_property
    def _gender_shares(self) -> pd.DataFrame:
        return genders.gender_shares(self._felt)

    def feeling_counts(self) -> pd.DataFrame:
        """How many actual feelings the women and the men have in each of `all_books`."""
        felt = self._felt
        counts = {
            column: felt["book"][felt["gender"] == gender].value_counts()
            for gender, column in (("female", "women_feelings"), ("male", "men_feelings"))
        }
        return pd.DataFrame(counts).reindex(self.all_books.index).fillna(0).astype(int)

    def feeling_shares(self, gender: str) -> pd.DataFrame:
        """Each feeling's share of those of a gender, "female" or "male", in each of `all_books`."""
        if gender not in genders.SIGNS:
            raise SentiArtError(f'gender must be "female" or "male", not {gender!r}.')
        return genders.shares_of(self._gender_shares, gender).reindex(self.all_books.index)

    @cached_property
    def _scores(self) -> dict[str, pd.DataFrame]:
        scores = {
            measure: pd.DataFrame({name: score(name) for name in self.series})
            for measure, score in ((LEVEL, self._level), (RISE, self._rise))
        }
        if self.has_feelings:
            scores[GENDER] = self.feeling_shares("female") - self.feeling_shares("male")
        return scores

    def scores(self, measure: str = LEVEL) -> pd.DataFrame:
        """A row for each of `all_books`, and a column per series.

        `measure` is "level", of the whole book; "rise", its last fifth minus the rest; or
        "gender", each feeling's share among its women minus that among its men.
        """
        if measure not in self._scores:
            raise SentiArtError(f"measure must be {' or '.join(self._scores)}, not {measure!r}.")
        return self._scores[measure]

    def _matrix(self, rows: pd.DataFrame, parts: pd.Series) -> WordMatrix:
        """From `rows` that name a book and a word."""
        numbers, words = pd.factorize(rows["word"], use_na_sentinel=False)
        books = self.all_books.index.get_indexer(rows["book"])
        shape = len(self.all_books), len(words)
        return WordMatrix(np.array(words), csr_array((parts.to_numpy(), (books, numbers)), shape))

    @cached_property
    def _word_matrices(self) -> dict[tuple[str, str], WordMatrix]:
        matrices = {}
        if (words := stored_table(self._folder, "words")) is not None:
            for series in TRACED:
                rows = words[words["series"] == series]
                scales = pd.Series(self._per_word_scale(series), self.all_books.index)
                for measure in (LEVEL, RISE):
                    parts = rows[measure] * scales[rows["book"]].to_numpy()
                    matrices[measure, series] = self._matrix(rows, parts)
        if self.has_feelings:
            for series in self.scores(GENDER):
                rows = self._gender_shares[self._gender_shares["series"] == series]
                signs = rows["gender"].map(genders.SIGNS).astype(float)
                matrices[GENDER, series] = self._matrix(rows, rows["share"] * signs)
        return matrices

    def word_parts(
        self, measure: str, series: str, weights: pd.Series
    ) -> tuple[np.ndarray, np.ndarray]:
        """The words, and each one's part of a sum of books' `scores` under these `weights`."""
        if measure != GENDER:
            check_traced(series)
        if (measure, series) not in self._word_matrices:
            raise SentiArtError("These results have no table of words. Run the corpus again.")
        words, parts = self._word_matrices[measure, series]
        return words, weights.reindex(self.all_books.index).fillna(0).to_numpy() @ parts
