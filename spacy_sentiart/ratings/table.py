"""Reading a table of rated texts."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..affect.rated_columns import Scale, group_means, read_score_columns
from ..errors import SentiArtError
from ..files.csv_output import one_line
from ..files.notes import listing
from ..files.tables import column_key

# With this many ratings of valence and none below 0, the scale is not ours.
MANY_RATINGS = 20
SCALE_HINT = ". Give the ends of your scale, as in --scale 1 9"


class RatedTexts(NamedTuple):
    """Parallel rows, one for each distinct text."""

    texts: list[str]
    ratings: dict[str, np.ndarray]
    """By score, in the package's ranges. NaN where a text was not rated."""
    lines: list[int]
    """Where each text first stands in the file."""
    notes: list[str]
    """Sentences for the user on what was not used."""


def _with_each_text_once(rated: RatedTexts) -> RatedTexts:
    """Several raters' rows for one text must not count as several texts."""
    numbers: dict[str, int] = {}
    groups = np.array([numbers.setdefault(one_line(text), len(numbers)) for text in rated.texts])
    if len(numbers) == len(groups):
        return rated
    firsts = np.unique(groups, return_index=True)[1].tolist()
    return RatedTexts(
        [rated.texts[row] for row in firsts],
        {name: group_means(values, groups) for name, values in rated.ratings.items()},
        [rated.lines[row] for row in firsts],
        [
            *rated.notes,
            f"Rows that repeat a text, averaged with it: {len(groups) - len(firsts):,}.",
        ],
    )


def read_rated_texts(path: Path, column: str = "text", scale: Scale | None = None) -> RatedTexts:
    """Read the texts in `column`, and the columns that are named for scores.

    `scale` is the range of all the ratings, if they are not in the package's ranges. Its first
    end is the most unpleasant or the weakest, so (7, 1) is a scale on which 1 is best.
    """
    if scale and scale[0] == scale[1]:
        raise SentiArtError("The two ends of a scale must differ.")
    key = column_key(column)
    columns, ratings = read_score_columns(path, column, scale, "" if scale else SCALE_HINT)
    valences = ratings.get("valence", np.zeros(0))
    if not scale and np.count_nonzero(valences >= 0) >= MANY_RATINGS and not (valences < 0).any():
        raise SentiArtError(
            f"{path} has no negative valence, so 0 may mean neutral or worst. Give its scale: "
            "--scale -1 1 or --scale 0 1."
        )
    notes = []
    if unused := listing(name for name in columns.keys if name and name not in (key, *ratings)):
        notes.append(f"Columns not used: {unused}.")
    # JSON can hold half of a surrogate pair, which spaCy cannot.
    texts = [text.encode(errors="replace").decode() for text in columns.text(key)]
    lines = [row.line for row in columns.rows]
    return _with_each_text_once(RatedTexts(texts, ratings, lines, notes))
