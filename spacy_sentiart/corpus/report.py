"""corpus.html: groups of books side by side, and each book's nearest neighbours."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..affect.dimensions import EMOTIONS
from ..arcs.arc import SERIES
from ..files.csv_output import Columns
from ..report.page import plain, write_page

NEIGHBOURS = 5
MAX_GROUPS, MIN_GROUP = 7, 2
# By degrees of freedom. Beyond these, a short series is right to 0.01.
T_95 = (12.706, 4.303, 3.182, 2.776)


def nearest_arcs(names: list[str], valence: np.ndarray) -> Columns:
    """For each book, those at the least distance: 1 minus the correlation of the valence arcs."""
    centred = np.nan_to_num(valence - np.nanmean(valence, 1, keepdims=True))
    sizes = np.linalg.norm(centred, axis=1)
    shaped = np.flatnonzero(sizes > 1e-9)
    units = centred[shaped] / sizes[shaped, None]
    rows = []
    for i, book in enumerate(shaped):
        distances = 1 - units @ units[i]
        distances[i] = np.inf
        order = np.argsort(distances, kind="stable")[: min(NEIGHBOURS, len(shaped) - 1)]
        rows += [(names[book], names[shaped[j]], distances[j]) for j in order]
    return {
        "book": [row[0] for row in rows],
        "neighbour": [row[1] for row in rows],
        "distance": np.array([row[2] for row in rows]),
    }


def _mean_and_interval(values: np.ndarray) -> np.ndarray:
    """Three rows: the mean over books, and its 95% limits.

    They are Student's, since a bootstrap is far too sure of a group of two or three.
    """
    books = np.ma.masked_invalid(values)
    count = books.count(0)
    freedom = np.maximum(count - 1, 1)
    t = np.where(
        freedom <= len(T_95),
        np.take(T_95, freedom - 1, mode="clip"),
        1.96 + 2.37 / freedom + 3.2 / freedom**2,
    )
    mean, margin = books.mean(0), t * books.std(0) / np.sqrt(freedom)
    margin = np.ma.masked_where(count < 2, margin)
    return np.ma.vstack([mean, mean - margin, mean + margin]).filled(np.nan)


def _group(name: str, books: pd.DataFrame, names: list[str], arcs: np.ndarray) -> dict[str, Any]:
    rates = 1000 * books[[f"{e}_count" for e in EMOTIONS]].to_numpy() / books[["words"]].to_numpy()
    levels = _mean_and_interval(
        np.hstack(
            [
                books[["valence", "arousal"]].to_numpy(),
                rates,
                books[names[len(SERIES) :]].to_numpy(),
            ]
        )
    )
    arc = {
        series + part: plain(row)
        for i, series in enumerate(names)
        for part, row in zip(("", "_low", "_high"), _mean_and_interval(arcs[:, i]), strict=True)
    }
    return {
        "name": name,
        "books": len(books),
        "levels": [plain(level) for level in levels.T],
        "arc": arc,
    }


def write_corpus_report(
    path: Path,
    books: pd.DataFrame,
    position: np.ndarray,
    series: list[str],
    arcs: np.ndarray,
    nearest: Columns,
    group_by: list[str],
) -> None:
    """`arcs` runs over books, series and steps."""
    groupings = {}
    for column in group_by:
        sizes = books[column].replace("", None).value_counts()
        largest = sorted(sizes[sizes >= MIN_GROUP].index[:MAX_GROUPS])
        masks = {value: (books[column] == value).to_numpy() for value in largest}
        if masks:
            groupings[column] = [
                _group(value, books[own], series, arcs[own]) for value, own in masks.items()
            ]
    groupings["all"] = [_group("All books", books, series, arcs)]
    number = {name: i for i, name in enumerate(books["book"])}
    neighbours: list[list] = [[] for _ in number]
    for book, neighbour, distance in zip(*nearest.values(), strict=True):
        neighbours[number[book]].append([number[neighbour], round(distance, 2)])
    titles = zip(books["title"].fillna(""), books["book"], strict=True)
    data = {
        "position": plain(position),
        "groupings": groupings,
        "books": [f"{title} ({name})" if title else name for title, name in titles],
        "arcs": {
            name: [plain(arc, 4) for arc in arcs[:, series.index(name)]]
            for name in ("valence", *series[len(SERIES) :])
        },
        "neighbours": neighbours,
    }
    write_page(
        path,
        "corpus",
        data,
        title="Corpus",
        groupings=groupings,
        series=series,
        added=series[len(SERIES) :],
        emotions=EMOTIONS,
        words=int(books["words"].sum()),
    )
