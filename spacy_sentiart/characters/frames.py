"""A book's characters as a table."""

from math import nan

import numpy as np
from spacy.tokens import Doc

from ..doc.frames import Places, ResultTable
from ..files.csv_output import Columns
from .character import characters
from .evidence import DIMENSIONS
from .records import stored_cast


def character_table(doc: Doc) -> ResultTable:
    """A row per character: the profile, with its intervals and percentiles."""
    cast = characters(doc)
    columns: Columns = {
        "name": [c.name for c in cast],
        "aliases": ["; ".join(c.aliases) for c in cast],
        "mentions": np.array([c.mention_count for c in cast], int),
        "speeches": np.array([c.speech_count for c in cast], int),
        "good": np.array([c.good for c in cast], float),
        "hybrid_hero_potential": np.array([c.hybrid_hero_potential for c in cast], float),
    }
    profiles = [c.profile or {} for c in cast]
    intervals = [c.intervals or {} for c in cast]
    percentiles = [c.percentiles or {} for c in cast]
    for name in DIMENSIONS:
        limits = np.reshape([interval.get(name, (nan, nan)) for interval in intervals], (-1, 2))
        columns[name] = np.array([profile.get(name, nan) for profile in profiles], float)
        columns[f"{name}_low"], columns[f"{name}_high"] = limits.T
        columns[f"{name}_percentile"] = np.array([p.get(name, nan) for p in percentiles], float)
    return ResultTable(columns, places=Places(*stored_cast(doc).mentions.T))
