"""Scoring a table of texts: one row out for each row in."""

from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language
from tqdm import tqdm

from ..affect.passages import Summaries
from ..doc.frames import summary_columns
from ..doc.scores import summary_of
from ..errors import SentiArtError
from ..files.csv_output import Columns, write_csv
from ..files.output import staged
from ..files.tables import column_key, read_table
from ..pipeline.language_check import check_language


def analyze_table(nlp: Language, path: Path, folder: Path, column: str = "text") -> str:
    key = column_key(column)
    header, rows = read_table(
        path, lambda keys: key in keys, f"a column named {column!r} (see --column)"
    )
    keys = list(map(column_key, header))
    if keys.count(key) > 1:
        raise SentiArtError(f"{path} has more than one column named {column!r}.")
    if not rows:
        raise SentiArtError(f"{path} has no rows under its header.")
    texts = [cells[keys.index(key)].encode(errors="replace").decode() for _, cells in rows]
    docs = tqdm(nlp.pipe(texts), "Rows", len(texts), False, disable=None, delay=2)
    table = Summaries(np.array([summary_of(doc).values for doc in docs]))
    coverage = float(table.combined().coverage)
    check_language("\n".join(texts), nlp, coverage, str(path))
    component: Any = nlp.get_pipe("sentiart")
    scores = summary_columns(table, list(component.table.dimensions))
    own: Columns = {}
    for at, name in enumerate(header):
        name = name or f"column_{at + 1}"
        # A user's column is never replaced by one of ours.
        while name in own or column_key(name) in scores:
            name = f"input_{name}"
        own[name] = [cells[at] for _, cells in rows]
    with staged(folder, "table", source=path) as scratch:
        write_csv(scratch / "scores.csv", own | scores)
    return f"Scored {len(rows):,} rows; {coverage:.1%} of words known\nWrote scores.csv to {folder}"
