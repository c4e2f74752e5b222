"""A book's characters, one to a row."""

from collections.abc import Sequence
from math import nan
from pathlib import Path

from ..characters.character import Character
from ..characters.evidence import DIMENSIONS
from .tables import number_cells, text_cell, write_csv


def _row(character: Character) -> list[object]:
    profile, percentiles = character.profile or {}, character.percentiles or {}
    intervals = character.intervals or {}
    summary = (character.good, character.hybrid_hero_potential)
    values = [nan if value is None else value for value in summary]
    for name in DIMENSIONS:
        values += [
            profile.get(name, nan),
            *intervals.get(name, (nan, nan)),
            percentiles.get(name, nan),
        ]
    return [
        text_cell(character.name),
        text_cell("; ".join(character.aliases)),
        character.mention_count,
        character.speech_count,
        *number_cells(values),
    ]


def write_characters(path: Path, cast: Sequence[Character]) -> None:
    header = ["name", "aliases", "mentions", "speeches", "good", "hybrid_hero_potential"]
    header += [name + part for name in DIMENSIONS for part in ("", "_low", "_high", "_percentile")]
    write_csv(path, header, map(_row, cast))
