"""The opinions in a table of texts, such as reviews."""

from collections.abc import Callable, Collection
from math import nan
from statistics import fmean

import numpy as np
from spacy.tokens import Doc

from ..aspects.frames import Tally, description_table, opinion_table
from ..files.csv_output import Columns, UserCells

ROW = "row"
_PAIR_TABLES = {"opinions.csv": opinion_table, "descriptions.csv": description_table}
FILES = (*_PAIR_TABLES, "aspects.csv", "aspect_kinds.csv")


def _joined(parts: list[Columns]) -> Columns:
    return {
        name: np.concatenate([part[name] for part in parts])
        if isinstance(column, np.ndarray)
        else [cell for part in parts for cell in part[name]]
        for name, column in parts[0].items()
    }


class RowOpinions:
    """Gathers the opinions of each row's Doc in turn, and keeps no Doc."""

    def __init__(self) -> None:
        self._parts: dict[str, list[Columns]] = {name: [] for name in _PAIR_TABLES}
        self._tally, self._counts, self._means = Tally(), list[int](), list[float]()

    def add(self, doc: Doc) -> None:
        """Take the next row."""
        ratings = [opinion._.rating for opinion in doc.spans["opinions"]]
        self._counts.append(len(ratings))
        self._means.append(fmean(ratings) if ratings else nan)
        self._tally.add(doc)
        for name, parts in self._parts.items():
            if (count := len(doc.spans[name.removesuffix(".csv")])) or not parts:
                rows = np.full(count, len(self._counts))
                parts.append({ROW: rows, **_PAIR_TABLES[name](doc).columns})

    def row_columns(self) -> Columns:
        """For each row: its number from 1, its count of opinions and their mean rating."""
        numbers = np.arange(1, len(self._counts) + 1)
        return {
            ROW: numbers,
            "opinions": np.array(self._counts),
            "mean_rating": np.array(self._means),
        }

    def tables(self, user_columns: Callable[[Collection[str]], Columns]) -> dict[str, Columns]:
        """Those of FILES. `user_columns` gives the user's cells, under other names than these."""
        tables = {}
        for name, parts in self._parts.items():
            ours = _joined(parts)
            rows = (ours[ROW] - 1).tolist()
            theirs = user_columns(ours).items()
            tables[name] = ours | {key: UserCells(cells[r] for r in rows) for key, cells in theirs}
        summed = self._tally.by_topic(), self._tally.by_kind()
        return tables | {name: table.columns for name, table in zip(FILES[2:], summed, strict=True)}
