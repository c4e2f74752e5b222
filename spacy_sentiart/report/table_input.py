"""Scoring a table of texts: one row out for each row in."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

import numpy as np
from spacy.language import Language
from tqdm import tqdm

from ..affect.passages import Summaries
from ..doc.frames import summary_columns
from ..doc.scores import Scores, summary_of
from ..errors import SentiArtError
from ..files.csv_output import Columns, UserCells, write_csv
from ..files.locks import locked
from ..files.output import check_targets, staged
from ..files.tables import Table, column_key, read_sheets
from ..pipeline.assembly import Settings, assemble
from ..pipeline.language_check import check_language
from ..pipeline.sentiart import find_sentiart
from ..pipeline.texts import TextTotals, text_totals
from .summary import in_language
from .table_opinions import FILES, RowOpinions

OUTPUT = "scores.csv"


def _read_texts(path: Path, column: str) -> tuple[dict[str, Table], list[str]]:
    """The sheets that have the column, and its cells in all of them."""
    key = column_key(column)
    sheets = read_sheets(
        path, lambda keys: key in keys, f"a column named {column!r} (see --column)"
    )
    texts = []
    for table in sheets.values():
        keys = list(map(column_key, table.header))
        if keys.count(key) > 1:
            raise SentiArtError(f"{path} has more than one column named {column!r}.")
        index = keys.index(key)
        # JSON can hold half of a surrogate pair, which spaCy cannot.
        texts += [row.cells[index].encode(errors="replace").decode() for row in table.rows]
    if not texts:
        raise SentiArtError(f"{path} has no rows under its header.")
    return sheets, texts


def _output_names(header: list[str], reserved: Collection[str]) -> list[str]:
    """Distinct names for the user's columns, so that none replaces another or one of ours."""
    names, taken = [], set(reserved)
    for number, name in enumerate(header, 1):
        name = name or f"column_{number}"
        while column_key(name) in taken:
            name = f"input_{name}"
        names.append(name)
        taken.add(column_key(name))
    return names


def _user_columns(
    sheets: dict[str, Table], reserved: Collection[str], left_out: str | None = None
) -> Columns:
    """The user's cells, but for the column with the key `left_out`.

    Several sheets follow each other, and a first column names the sheet.
    """
    count = sum(len(table.rows) for table in sheets.values())
    columns: Columns = {}
    if len(sheets) > 1:
        columns["sheet"] = UserCells(name for name, table in sheets.items() for _ in table.rows)
    reserved = {*reserved, *columns}
    first_spelling: dict[str, str] = {}
    start = 0
    for table in sheets.values():
        end = start + len(table.rows)
        for index, name in enumerate(_output_names(table.header, reserved)):
            if column_key(table.header[index]) == left_out:
                continue
            name = first_spelling.setdefault(column_key(name), name)
            cells = columns.setdefault(name, UserCells([""] * count))
            cells[start:end] = [row.cells[index] for row in table.rows]
        start = end
    return columns


def _score(nlp: Language, texts: list[str], opinions: RowOpinions | None) -> TextTotals:
    rows = tqdm(texts, "Rows", leave=False, disable=None, delay=2)
    if len(nlp.pipeline) == 1:
        return text_totals(find_sentiart(nlp), rows)
    summaries, other_language_words = [], []
    for doc in nlp.pipe(rows):
        summaries.append(summary_of(doc).values)
        other_language_words.append(Scores(doc).other_language_words())
        if opinions:
            opinions.add(doc)
    return TextTotals(Summaries(np.array(summaries)), np.array(other_language_words))


def _other_language_lines(summaries: Summaries, other_language_words: np.ndarray) -> list[str]:
    has_other_language = other_language_words > 0
    unscored = np.count_nonzero(has_other_language & (summaries.coverage == 0))
    partly_scored = np.count_nonzero(has_other_language) - unscored
    lines = []
    if unscored:
        lines.append(f"Rows in another language, which have no scores: {unscored:,}")
    if partly_scored:
        lines.append(f"Rows scored without their sentences in another language: {partly_scored:,}")
    return lines


def analyze_table(settings: Settings, path: Path, folder: Path, column: str = "text") -> str:
    """Write the table in `path` to `folder` with the scores of its `column`. Returns a summary."""
    with locked(folder):
        opinions = RowOpinions() if settings.aspects else None
        check_targets(folder, "table", [OUTPUT, *(FILES if opinions else ())], path)
        sheets, texts = _read_texts(path, column)
        nlp = assemble(settings.for_texts(texts))
        summaries, other_language_words = _score(nlp, texts, opinions)
        coverage = float(summaries.combined().coverage)
        check_language("\n".join(texts), nlp, coverage, str(path))
        scores = summary_columns(summaries, list(find_sentiart(nlp).table.dimensions))
        tables = {}
        if opinions:
            scores |= opinions.row_columns()
            tables = opinions.tables(partial(_user_columns, sheets, left_out=column_key(column)))
        tables = {OUTPUT: _user_columns(sheets, reserved=scores) | scores, **tables}
        with staged(folder, "table", source=path) as scratch:
            for name, columns in tables.items():
                write_csv(scratch / name, columns)

    rows = f"{len(texts):,} rows"
    if len(sheets) > 1:
        rows += f" of {len(sheets)} sheets"
    lines = [
        f"Scored {rows}{in_language(str(nlp.lang))}; {coverage:.1%} of words known",
        *_other_language_lines(summaries, other_language_words),
        f"Wrote {', '.join(tables)} to {folder}",
    ]
    return "\n".join(lines)
