"""`read_corpus`: questions about the books of a corpus run, answered with tables."""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..affect.dimensions import EMOTIONS
from ..arcs.arc import ArcSettings
from ..errors import SentiArtError
from ..files.notes import Note, listing, warn_of
from ..files.tables import caseless
from . import genders, inference
from .folder import stored_arc_settings
from .groups import ALL, column_of, fact_columns, group_labels, largest, times_of, units_of
from .scores import GENDER, LEVEL, RISE, BookScores
from .screening import set_aside

MAX_GROUPS = 20
"""The largest groups that are compared, where the user names none."""
NEVER_NEGATIVE = ("arousal", "emotion_potential", *EMOTIONS)
_EFFECTS = ["effect_size", "effect_low", "effect_high"]
_KEYS = ("by", "group", "other", "over", "series", "measure", "unit")


def _finished(table: pd.DataFrame, **keys: str) -> pd.DataFrame:
    """Tests under the `keys` that say what they are of, corrected for their number."""
    table = table.assign(**keys, p_adjusted=inference.adjusted(table["p_value"]))
    first = [key for key in _KEYS if key in table]
    return table[[*first, *table.columns.drop(first)]]


class Corpus(BookScores):
    """The results of a corpus run. docs/statistics.md explains each table.

    Attributes:
        books: A row for each book that counts, by its name. You may drop rows, or add columns
            to group by.
        set_aside: For each of `all_books` that does not count, the reason.
    """

    def __init__(self, folder: Path, settings: ArcSettings, count_all: bool) -> None:
        super().__init__(folder, settings)
        facts = fact_columns(self.all_books)
        arcs = np.stack([self.arcs(name) for name in self.series], 1)
        self.set_aside = {} if count_all else set_aside(self.all_books, arcs, facts)
        self.books = self.all_books.drop(index=list(self.set_aside))

    def __repr__(self) -> str:
        return f"Corpus({len(self.books):,} books, and {len(self.set_aside):,} set aside)"

    def _column(self, by: str | None) -> str:
        return ALL if by in (None, ALL) else column_of(self.books, str(by))

    def _chosen(self, by: str, groups: Sequence[Any] | None) -> pd.Series:
        """The books of the named `groups`, or else of the largest, with their groups in order."""
        labels = group_labels(self.books, by)
        if groups is None:
            chosen = sorted(largest(labels)[:MAX_GROUPS], key=caseless)
        else:
            spelling = {caseless(label): label for label in largest(labels)}
            wanted = [caseless(str(group)) for group in groups]
            if unknown := [group for group in wanted if group not in spelling]:
                known = listing(spelling.values())
                raise SentiArtError(f"No book has the {by} {unknown[0]!r}. There are {known}.")
            chosen = [spelling[group] for group in dict.fromkeys(wanted)]
        return labels[labels.isin(chosen)].astype(pd.CategoricalDtype(chosen))

    def _means(self, values: pd.DataFrame, by: str) -> pd.DataFrame:
        unit, units = units_of(self.books, by)
        table = inference.with_tests(inference.means(values, group_labels(self.books, by), units))
        return table.rename(columns={"column": "series"}).assign(by=by, unit=unit)

    def _floor(self, series: str) -> float:
        # A cosine transform can swing below 0.
        return 0 if series in NEVER_NEGATIVE and self.settings.kernel != "dct" else -np.inf

    def means(self, by: str | None = None) -> pd.DataFrame:
        """A row per group, series and measure. A rise is tested against 0.

        `by` names a column of `books`. Without it, all the books are one group.
        """
        levels, rises = (self._means(self.scores(m), self._column(by)) for m in (LEVEL, RISE))
        levels[[*_EFFECTS, "p_value"]] = np.nan
        levels["low"] = levels["low"].clip(levels["series"].map(self._floor).astype(float))
        parts = [levels.assign(measure=LEVEL), rises.assign(measure=RISE)]
        return _finished(pd.concat(parts, ignore_index=True))

    def mean_arcs(self, series: str = "valence", by: str | None = None) -> pd.DataFrame:
        """A row per group and step: the mean of its books' arcs of a `series`, with limits."""
        table = self._means(self.arcs(series), self._column(by))
        table["position"] = self.position[table["series"].astype(int)]
        table["low"] = table["low"].clip(self._floor(series))
        return table[["group", "position", "books", "n", "estimate", "low", "high"]]

    def _series_scores(self, series: Sequence[str] | str | None) -> Iterator[tuple[str, str]]:
        names = [series] if isinstance(series, str) else series or self.series
        return product((LEVEL, RISE), map(self._checked, names))

    def contrasts(
        self, by: str, groups: Sequence[Any] | None = None, series: Sequence[str] | None = None
    ) -> pd.DataFrame:
        """A row per pair of groups, series and measure: the first group's mean minus the other's.

        Args:
            by: A column of `books`.
            groups: Those to compare, in order. By default, the 20 largest.
            series: Those to compare. By default, all.
        """
        by = self._column(by)
        chosen, (unit, units) = self._chosen(by, groups), units_of(self.books, by)
        parts = [
            inference.differences(self.scores(measure)[name], chosen, units).assign(
                series=name, measure=measure
            )
            for measure, name in self._series_scores(series)
        ]
        table = inference.with_tests(pd.concat(parts, ignore_index=True))
        return _finished(table, by=by, unit=unit)

    def trends(
        self,
        over: str = "year",
        by: str | None = None,
        groups: Sequence[Any] | None = None,
        series: Sequence[str] | None = None,
    ) -> pd.DataFrame:
        """A row per group, series and measure: the slope of a straight line through the books.

        Args:
            over: "year" or "decade", for the change per decade, or another column of numbers.
            by: A column of `books`, for a trend in each of its groups.
            groups: As in `contrasts`.
            series: As in `contrasts`.
        """
        over, by = column_of(self.books, over), self._column(by)
        times, chosen = times_of(self.books, over), self._chosen(by, groups)
        if times.empty or chosen.empty:
            raise SentiArtError(f"No book has a {over if times.empty else by} to go by.")
        unit, units = units_of(self.books, by)
        rows = []
        for group in chosen.cat.categories:
            books = times.index.intersection(chosen.index[chosen == group])
            dated = times[books].to_numpy(), units[books].to_numpy()
            for measure, name in self._series_scores(series):
                fit = inference.slope(self.scores(measure)[name][books].to_numpy(), *dated)
                rows.append({"group": group, "series": name, "measure": measure, **fit})
        table = inference.with_tests(pd.DataFrame(rows))
        table[_EFFECTS] = inference.as_correlations(table[_EFFECTS])
        return _finished(table, by=by, over=over, unit=unit)

    def genders(self, by: str | None = None) -> pd.DataFrame:
        """A row per group and feeling: its share of women's feelings minus its share of men's.

        `by` is as in `means`. The run must have written the table `feelings`.
        """
        by = self._column(by)
        women, men = (self._means(self.feeling_shares(g), by)["estimate"] for g in genders.SIGNS)
        table = self._means(self.scores(GENDER), by).assign(women=women, men=men)
        has_enough = self.scores(GENDER).notna().any(axis=1)
        for column, counts in self.feeling_counts().mul(has_enough, axis=0).items():
            totals = counts.groupby(group_labels(self.books, by)).sum()
            table[column] = table["group"].map(totals).astype(int)
        table[["low", "high"]] = table[["low", "high"]].clip(-1, 1)
        return _finished(table[table["books"] > 0].reset_index(drop=True), measure=GENDER)

    def weights(self, row: Any) -> pd.Series:
        """For a `row` of any of these tables: the weights under which books' scores sum to it."""
        if pd.isna(row.estimate):
            return pd.Series(index=self.books.index[:0], dtype=float)
        scored = self.scores(row.measure)[row.series].dropna().index
        labels, units = group_labels(self.books, row.by), units_of(self.books, row.by)[1]
        labels = labels[labels.index.isin(scored)]
        members = labels.index[labels == row.group]
        if hasattr(row, "over"):
            times = times_of(self.books, row.over)
            times = times[times.index.isin(members)]
            weights = inference.slope_weights(times.to_numpy(), units[times.index].to_numpy())
            return pd.Series(weights, times.index)
        sides = [(members, 1)]
        if hasattr(row, "other"):
            sides.append((labels.index[labels == row.other], -1))
        return pd.concat(
            pd.Series(sign * inference.unit_weights(units[books].to_numpy()), books)
            for books, sign in sides
        )

    def books_behind(self, row: Any) -> pd.DataFrame:
        """The books behind a `row` of any of these tables, from the one that pulls it most.

        Each has its `score`, and its `pull`. The pulls sum to the row's `estimate`.
        """
        weights = self.weights(row)
        scores = self.scores(row.measure)[row.series][weights.index]
        # A difference or a slope does not change if all the scores do, so they are centred.
        is_relative = np.isclose(weights.sum(), 0)
        pulls = weights * (
            scores - is_relative * (weights.abs() @ scores) / max(weights.abs().sum(), 1e-12)
        )
        shown = [name for name in dict.fromkeys(["title", "author", row.by]) if name in self.books]
        table = self.books.loc[weights.index, shown].assign(score=scores, pull=pulls)
        return table.sort_values("pull", ascending=row.estimate < 0, kind="stable")

    def words_behind(self, row: Any) -> pd.Series:
        """Each word's part of the `estimate` in a `row` of these tables, the largest first."""
        words, parts = self.word_parts(row.measure, row.series, self.weights(row))
        used = pd.Series(parts, pd.Index(words, name="word"), name="part")[parts != 0]
        return used.sort_values(key=abs, ascending=False, kind="stable")


def read_corpus(folder: str | Path, *, count_all: bool = False) -> Corpus:
    """Open the results that `analyze_corpus` or `sentiart corpus` wrote.

    Args:
        folder: The run's output folder.
        count_all: Whether scraps and copies count too. Otherwise a warning names them.
    """
    corpus = Corpus(Path(folder), stored_arc_settings(Path(folder)), count_all)
    warn_of(Note(*item) for item in corpus.set_aside.items())
    return corpus
