"""Chapters found in plain text, against counts for some of the genre books."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from spacy_sentiart.books.headings import heading_words
from spacy_sentiart.books.reading import read_book
from spacy_sentiart.books.sources import find_files, read_sources
from spacy_sentiart.books.units import find_units

from ..datasets.assets import asset
from .results import Estimate, Row, Table

COUNTS = "genres/chapters.tsv"
# Books with an odd id that were read while the rules were written.
SEEN = {1153, 6683, 23541, 24879}


def _is_held_out(name: str) -> bool:
    number = int(Path(name).stem)
    return number % 2 == 1 and number not in SEEN


def _found_counts(names: set[str]) -> dict[str, int]:
    counts = {}
    for source in read_sources(find_files([asset("genres")], Path("cache"))):
        path = Path(source.name)
        if path.name in names:
            counts[path.name] = len(find_units(read_book(path, source.data), heading_words("en")))
    return counts


def _row(task: str, is_right: pd.Series) -> Row:
    estimates = {
        "right": Estimate(int(is_right.sum()), len(is_right)),
        "share": Estimate(float(np.mean(is_right)), len(is_right)),
    }
    return Row(task, estimates)


def tables() -> Iterator[Table]:
    """How often the count of chapters is exact. Books with an odd id are held out."""
    if not asset(COUNTS).is_file():
        print(f"Chapters are not measured: {asset(COUNTS)} is missing. See docs/evaluation.md.")
        return
    true = pd.read_table(asset(COUNTS), index_col=0).iloc[:, 0]
    is_right = pd.Series(_found_counts(set(true.index))).reindex(true.index) == true
    held_out = true.index.to_series().map(_is_held_out)
    rows = [
        _row("Divided books, held out", is_right[held_out & (true > 0)]),
        _row("Undivided books, held out", is_right[held_out & (true == 0)]),
        _row("Divided books, developed on", is_right[~held_out & (true > 0)]),
        _row("Undivided books, developed on", is_right[~held_out & (true == 0)]),
    ]
    yield Table("Exact count of chapters", rows)
