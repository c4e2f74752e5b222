"""corpus.html: groups of books side by side, and each book's nearest neighbours."""

from pathlib import Path
from typing import NamedTuple, TypedDict

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from ..affect.dimensions import EMOTIONS
from ..arcs.arc import SERIES, ArcSettings
from ..files.csv_output import Columns
from ..report.page import as_json_numbers, emotion_axis, write_page
from .metadata import one_spelling

NEIGHBOURS = 5
MAX_GROUPS, MIN_GROUP = 7, 2
CONFIDENCE = 0.95
NEVER_NEGATIVE = ("arousal", "emotion_potential", *EMOTIONS)


class Arcs(NamedTuple):
    """The arcs of many books."""

    position: np.ndarray
    series: dict[str, np.ndarray]
    """For each series, a row per book and a column per step."""
    settings: ArcSettings

    @property
    def added(self) -> list[str]:
        """The names of the user's own dimensions."""
        return [name for name in self.series if name not in SERIES]


class Group(TypedDict):
    """A group of books as the page takes it."""

    name: str
    books: int
    levels: dict[str, list[float | None]]
    """For each score, its mean and the interval's two limits."""
    arc: dict[str, list[float | None]]
    """Each series' mean, and its limits under names that end in _low and _high."""


def nearest_arcs(names: list[str], valence: np.ndarray) -> Columns:
    """For each book, those at the least distance: 1 minus the correlation of the valence arcs.

    `valence` has a row for each of the books' `names`. A flat arc has no neighbours.
    """
    centred = np.nan_to_num(valence - np.nanmean(valence, 1, keepdims=True))
    lengths = np.linalg.norm(centred, axis=1)
    not_flat = np.flatnonzero(lengths > 1e-9)
    units = centred[not_flat] / lengths[not_flat, None]
    books, neighbours, nearest_distances = [], [], []
    for row, book in enumerate(not_flat):
        distances = 1 - units @ units[row]
        distances[row] = np.inf
        for other in np.argsort(distances, kind="stable")[: min(NEIGHBOURS, len(units) - 1)]:
            books.append(names[book])
            neighbours.append(names[not_flat[other]])
            nearest_distances.append(distances[other])
    return {"book": books, "neighbour": neighbours, "distance": np.array(nearest_distances)}


def mean_and_interval(values: np.ndarray, score: str) -> np.ndarray:
    """Three rows: the mean of each column of `values` over the books, and its 95% limits.

    They are Student's, since a bootstrap is far too sure of a group of two or three. The lower
    one stops at 0 if the `score` of this name cannot be negative.
    """
    books = np.ma.masked_invalid(values)
    count = books.count(0)
    degrees_of_freedom = np.maximum(count - 1, 1)
    standard_error = books.std(0) / np.sqrt(degrees_of_freedom)
    margin = standard_error * stdtrit(degrees_of_freedom, (1 + CONFIDENCE) / 2)
    margin = np.ma.masked_where(count < 2, margin)
    mean = books.mean(0)
    rows = np.ma.vstack([mean, mean - margin, mean + margin]).filled(np.nan)
    return rows.clip(min=0) if score in NEVER_NEGATIVE else rows


def _group(name: str, members: np.ndarray, books: pd.DataFrame, arcs: Arcs) -> Group:
    """`members` is a mask over the books."""
    group = Group(name=name, books=int(members.sum()), levels={}, arc={})
    # Emotion words are not counted in sentences of another language.
    words = books["words"] - books["other_language_words"]
    for score in ("valence", "arousal", *EMOTIONS, *arcs.added):
        level = books[score]
        if score in EMOTIONS and not arcs.settings.is_graded:
            level = 1000 * books[f"{score}_count"] / words
        interval = mean_and_interval(level.to_numpy(float)[members, None], score)
        group["levels"][score] = as_json_numbers(interval[:, 0])
    for series, values in arcs.series.items():
        mean, low, high = map(as_json_numbers, mean_and_interval(values[members], series))
        group["arc"] |= {series: mean, f"{series}_low": low, f"{series}_high": high}
    return group


def _groups(column: str, books: pd.DataFrame, arcs: Arcs) -> list[Group]:
    """The largest groups of books that have the same value in a column."""
    labels = books[column].dropna()
    labels = labels[labels != ""]
    if not pd.api.types.is_numeric_dtype(labels):
        labels = labels.map(one_spelling(labels))
    sizes = labels.value_counts()
    largest = sorted(sizes[sizes >= MIN_GROUP].index[:MAX_GROUPS].tolist())
    labels = labels.reindex(books.index)
    return [_group(str(label), (labels == label).to_numpy(), books, arcs) for label in largest]


def write_corpus_report(
    path: Path, books: pd.DataFrame, arcs: Arcs, nearest: Columns, group_by: list[str]
) -> None:
    """Write the page. `nearest` is from `nearest_arcs`, and `group_by` names columns of `books`."""
    groupings = {column: groups for column in group_by if (groups := _groups(column, books, arcs))}
    groupings["all"] = [_group("All books", np.ones(len(books), bool), books, arcs)]

    numbers = {name: number for number, name in enumerate(books["book"])}
    neighbours: list[list[tuple[int, float]]] = [[] for _ in numbers]
    pairs = zip(nearest["book"], nearest["neighbour"], nearest["distance"], strict=True)
    for book, neighbour, distance in pairs:
        neighbours[numbers[book]].append((numbers[neighbour], round(distance, 2)))

    titles = zip(books["title"].fillna(""), books["book"], strict=True)
    data = {
        "position": as_json_numbers(arcs.position),
        "groupings": groupings,
        "books": [f"{title} ({name})" if title else name for title, name in titles],
        "arcs": {
            series: [as_json_numbers(arc, 4) for arc in arcs.series[series]]
            for series in ("valence", *arcs.added)
        },
        "neighbours": neighbours,
        "emotions": EMOTIONS,
        "emotionAxis": emotion_axis(arcs.settings),
    }
    write_page(
        path,
        "corpus",
        data,
        title="Corpus",
        groupings=groupings,
        series=list(arcs.series),
        added=arcs.added,
        emotions=EMOTIONS,
        is_graded=arcs.settings.is_graded,
        words=int(books["words"].sum()),
    )
