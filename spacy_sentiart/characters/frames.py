"""A book's characters and speeches as tables."""

from math import nan

import numpy as np
from spacy.tokens import Doc

from ..doc.frames import Places, ResultTable, chapter_numbers, summary_columns
from ..doc.scored_text import TextOfDoc
from ..files.csv_output import Columns
from .events.labels import FEELINGS
from .extensions import characters, sole_character
from .profiles import DIMENSIONS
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
    columns["gender"] = [c.gender for c in cast]
    columns["is_narrator"] = np.array([c.is_narrator for c in cast], bool)
    columns["references"] = np.array([c.reference_count for c in cast], int)
    record = stored_cast(doc)
    rates = [c.emotions if record.has_events else {} for c in cast]
    columns |= {name: np.array([rate.get(name, nan) for rate in rates], float) for name in FEELINGS}
    return ResultTable(columns, places=Places(*record.mentions.T))


def speech_table(doc: Doc) -> ResultTable:
    """A row per speech."""
    record, scored = stored_cast(doc), TextOfDoc(doc)
    scores, text, names = scored.scores, scored.text, [*record.names, None]
    starts, ends, speakers = record.speeches.astype(int).T
    first_tokens = scores.token_ends.searchsorted(starts, "right")
    token_ranges = np.column_stack([first_tokens, scores.token_ends.searchsorted(ends) + 1])
    columns = {
        "speech": np.arange(1, len(starts) + 1),
        "start": starts,
        "end": ends,
        "text": [text[start:end] for start, end in zip(starts, ends, strict=True)],
        "speaker": [names[speaker] for speaker in speakers],
        "addressee": [names[addressee] for addressee in record.addressees],
        "chapter": chapter_numbers(scored.chapters, starts),
        **summary_columns(scores.summaries(token_ranges), scores.dimensions),
    }
    return ResultTable(columns, ("start",), ("end",), Places.one_per_row(starts, ends))


def speaker_column(doc: Doc, places: Places) -> list[str | None]:
    """For each of some stretches of a Doc, the name of its `Span._.speaker`."""
    record = stored_cast(doc)
    names, speakers = [*record.names, None], record.speeches[:, 2]
    touched = map(record.speeches_in, places.starts.tolist(), places.ends.tolist())
    return [names[sole_character(speakers[speeches])] for speeches in touched]
