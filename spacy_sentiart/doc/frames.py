"""A Doc's results as tidy columns, for pandas and for the CSV files alike."""

from collections.abc import Callable, Sequence
from math import nan
from typing import TYPE_CHECKING

import numpy as np
from spacy.tokens import Doc

from ..affect import passages
from ..affect.dimensions import EMOTIONS, NORMS, TRAITS
from ..arcs.arc import AFFECT
from ..errors import SentiArtError
from ..files.csv_output import Columns
from .divisions import chapters, is_dialogue
from .storage import Scores

if TYPE_CHECKING:
    from pandas import DataFrame

MEANS = (*AFFECT, "aesthetic_potential", *EMOTIONS)


def shifted(columns: Columns, offset: int) -> Columns:
    """With every start and end moved, from the Doc's offsets to its file's."""
    return {k: v + offset if k.endswith(("start", "end")) else v for k, v in columns.items()}


def summary_columns(table: np.ndarray, added: Sequence[str]) -> Columns:
    known = table[:, passages.N_KNOWN]
    counts = table[:, passages.COUNTS.start : passages.NEGATED_COUNTS.stop].astype(int)
    names = [f"{emotion}_{kind}" for kind in ("count", "negated") for emotion in EMOTIONS]
    return {
        "words": table[:, passages.N_WORDS].astype(int),
        "coverage": known / np.maximum(table[:, passages.N_COUNTED], 1),
        **{name: np.where(known > 0, table[:, passages.MEANS.index(name)], nan) for name in MEANS},
        **dict(zip(added, table[:, passages.COLUMNS :].T, strict=True)),
        **dict(zip(names, counts.T, strict=True)),
    }


def sentence_columns(
    doc: Doc, text: str | None = None, spoken: np.ndarray | None = None
) -> Columns:
    """Pass the Doc's text and dialogue mask if they are at hand, since they take time."""
    scores, text = Scores(doc), doc.text if text is None else text
    record = scores.record
    starts = record["sentence_offsets"][:, 0]
    texts = [text[start:end].rstrip() for start, end in record["sentence_offsets"].tolist()]
    chapter_starts = np.array([span.start_char for span in chapters(doc)], int)
    return {
        "sentence": np.arange(1, len(texts) + 1),
        "start": starts,
        "end": starts + np.array(list(map(len, texts)), int),
        "text": texts,
        **summary_columns(record["sentences"], scores.dimensions),
        "chapter": chapter_starts.searchsorted(starts, "right"),
        "dialogue": is_dialogue(doc) if spoken is None else spoken,
    }


def token_columns(doc: Doc) -> Columns:
    scores = Scores(doc)
    values, record = scores.per_token(), scores.record
    known = (values.flags & passages.KNOWN)[:, None] > 0
    norms = np.where(known, np.hstack([values.norms, values.added]), nan).T
    lowest_bit = [((bits & -bits).bit_length() - 1) for bits in range(passages.EMOTION_BITS + 1)]
    emotions = np.array([*EMOTIONS, None], object)[lowest_bit]
    return {
        "sentence": np.repeat(
            np.arange(len(record["sentences"])) + 1, np.diff(record["sentence_bounds"])
        ),
        "start": np.append(0, scores.ends)[:-1],
        "text": [token.text for token in doc],
        **dict(zip((*NORMS, *scores.dimensions), norms, strict=True)),
        "emotion_potential": np.abs(norms[0]) * norms[1],
        "emotion": emotions[values.flags & passages.EMOTION_BITS],
        "negated": (values.flags & passages.IN_SCOPE) > 0,
        "contribution": scores.contributions(),
    }


def chapter_columns(doc: Doc) -> Columns:
    scores, spans = Scores(doc), chapters(doc)
    table = np.array([scores.summary(*scores.tokens(span)) for span in spans])
    return {
        "chapter": np.arange(1, len(spans) + 1),
        "start": np.array([span.start_char for span in spans], int),
        "end": np.array([span.end_char for span in spans], int),
        "title": [span.label_ for span in spans],
        **summary_columns(
            table.reshape(-1, scores.record["sentences"].shape[1]), scores.dimensions
        ),
    }


def _need(present: bool, component: str) -> None:
    if not present:
        raise SentiArtError(f"This Doc has not been through {component}.")


def character_columns(doc: Doc) -> Columns:
    _need("sentiart_characters" in doc.user_data, "sentiart_characters")
    cast = doc._.characters
    columns: Columns = {
        "name": [c.name for c in cast],
        "aliases": ["; ".join(c.aliases) for c in cast],
        "mentions": np.array([c.mention_count for c in cast], int),
        "speeches": np.array([c.speech_count for c in cast], int),
        "good": np.array([c.good for c in cast], float),
        "hybrid_hero_potential": np.array([c.hybrid_hero_potential for c in cast], float),
    }
    parts = [(c.profile or {}, c.intervals or {}, c.percentiles or {}) for c in cast]
    for name in (*AFFECT, *TRAITS):
        rows = [(p.get(name, nan), *i.get(name, (nan, nan)), r.get(name, nan)) for p, i, r in parts]
        names = (name + part for part in ("", "_low", "_high", "_percentile"))
        columns.update(zip(names, np.reshape(rows, (-1, 4)).T, strict=True))
    return columns


def opinion_columns(doc: Doc, text: str | None = None) -> Columns:
    _need("opinions" in doc.spans, "sentiart_aspects")
    opinions, text = list(doc.spans["opinions"]), doc.text if text is None else text
    aspects = [opinion._.aspect for opinion in opinions]
    offsets = Scores(doc).record["sentence_offsets"]
    numbers = offsets[:, 0].searchsorted([opinion.start_char for opinion in opinions], "right")
    places = {
        f"{name}_{edge}": np.array(
            [span and getattr(span, f"{edge}_char") for span in spans], float
        )
        for name, spans in (("aspect", aspects), ("opinion", opinions))
        for edge in ("start", "end")
    }
    return {
        "aspect": [aspect and aspect.text for aspect in aspects],
        "opinion": [opinion.text for opinion in opinions],
        "rating": np.array([opinion._.rating for opinion in opinions], int),
        "negation": np.array([opinion._.negation for opinion in opinions], bool),
        "antonym": [opinion._.antonym for opinion in opinions],
        "sentence": numbers,
        **places,
        "text": [text[start:end].rstrip() for start, end in offsets[numbers - 1].tolist()],
    }


FRAMES: dict[str, Callable[[Doc], Columns]] = {
    "tokens": token_columns,
    "sentences": sentence_columns,
    "chapters": chapter_columns,
    "characters": character_columns,
    "opinions": opinion_columns,
}


def to_frame(doc: Doc, unit: str = "sentences") -> "DataFrame":
    """One row per token, sentence, chapter, character or opinion."""
    import pandas

    if unit not in FRAMES:
        raise SentiArtError(f"unit must be one of {', '.join(FRAMES)}, not {unit!r}.")
    return pandas.DataFrame(FRAMES[unit](doc))
