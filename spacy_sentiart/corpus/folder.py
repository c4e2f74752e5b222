"""Reading the tables of a corpus run back from its folder."""

import json
from pathlib import Path
from typing import Any

import pandas as pd

from ..arcs.arc import COUNTS, ArcSettings
from ..errors import SentiArtError, reported_as
from ..files.model_files import check_format
from ..files.output import was_edited
from ..files.table_output import FORMATS
from .job import FORMAT_VERSION

MANIFEST = "manifest.json"
LAST_OWN_COLUMN = "shape_p_value"
"""In `books`, the user's columns follow this one."""
_TEXT = ("book", "title", "author", "lang", "series", "word", "text", "experiencer_gender")


def stored_arc_settings(folder: Path) -> ArcSettings:
    """Those with which the run in a folder made its arcs."""
    path = folder / MANIFEST
    if not path.is_file():
        raise SentiArtError(
            f"{folder} holds no results of `sentiart corpus`: it has no {MANIFEST}."
        )
    with reported_as(f"{path} is damaged"):
        manifest = json.loads(path.read_bytes())
        check_format(manifest["format"], FORMAT_VERSION, str(path))
        # Release 0.1.0 recorded no such settings, and always counted.
        return ArcSettings(**manifest.get("arc", {"emotions": COUNTS}))


def _read_csv(path: Path, columns: list[str] | None) -> pd.DataFrame:
    header = list(pd.read_csv(path, nrows=0))
    users = header[header.index(LAST_OWN_COLUMN) + 1 :] if LAST_OWN_COLUMN in header else []
    text: Any = {name: str for name in (*_TEXT, *users) if name in (columns or header)}
    table = pd.read_csv(path, usecols=columns, dtype=text, keep_default_na=False, na_values=[""])
    for name in text:
        # The apostrophe that keeps a spreadsheet from taking text for a formula.
        table[name] = table[name].str.replace(r"^'(?=[=+@-])", "", regex=True)
    return table


def stored_table(folder: Path, name: str, columns: list[str] | None = None) -> pd.DataFrame | None:
    """Some or all `columns` of one of the run's tables, or None if it has none of this name."""
    paths = (folder / f"{name}.{format}" for format in FORMATS)
    if (path := next(filter(Path.is_file, paths), None)) is None:
        return None
    # A spreadsheet that saves a table may round its numbers, or take its names for dates.
    if was_edited(path, "corpus"):
        raise SentiArtError(
            f"{path} was changed after the run wrote it. Move it, and run the corpus again. "
            "Give your own columns as --metadata, or add them to the corpus's books in Python."
        )
    with reported_as(f"{path} cannot be read"):
        return (
            _read_csv(path, columns)
            if path.suffix == ".csv"
            else pd.read_parquet(path, columns=columns)
        )
