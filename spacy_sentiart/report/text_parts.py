"""A scored book as a page's reader takes it: the text, and each series' values and words."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from spacy.tokens import Doc, Span

from ..affect import passages
from ..affect.dimensions import AFFECT, EMOTIONS, NORMS
from ..doc.arc import DocArc
from ..doc.blocks import BLOCKS, LINES
from ..doc.frames import summary_columns
from ..doc.marks import FULL_TINT, marks_for, token_lengths, word_marks
from ..doc.scored_text import TextOfDoc
from ..doc.scores import Scores
from ..doc.shifts import WordShares
from ..text.arrays import has
from .page import Part, gaps

# A word is marked for a series that is a mean of words if it lies this many deviations from it.
MARKED_DEVIATIONS = 1.5


def token_offsets(doc: Doc, tokens: np.ndarray) -> dict[str, np.ndarray]:
    """Where some of a Doc's tokens start, and where they end."""
    starts = Scores(doc).token_starts[tokens]
    return {"start": starts, "end": starts + token_lengths(doc)[tokens]}


def word_uses(shares: WordShares, words: list[str], passage: Span | Doc) -> dict[str, list]:
    """The `start`, `end` and `word` of each place where one of some words has a share."""
    tokens, listed = shares.uses(words, passage), shares.listed
    offsets = {name: column.tolist() for name, column in token_offsets(passage.doc, tokens).items()}
    return offsets | {"word": [listed.words[place] for place in listed.places[tokens].tolist()]}


def text_part(doc: Doc, title: str, number: int = 0) -> Part:
    """The text and its divisions. `number` tells the texts of one page apart."""
    scored, blocks = TextOfDoc(doc), doc.spans.get(BLOCKS, ())
    scores, words = scored.scores, scored.scores.sentences.words.astype(int)
    return f"text-{number}", {
        "title": title,
        "lang": scores.lang,
        "text": scored.text,
        "starts": gaps(scores.sentence_offsets[:, 0]),
        "lengths": words if scores.arc_settings.unit == "word" else np.sign(words),
        "unscored": np.flatnonzero((scores.sentences.known_words == 0) & (words > 0)),
        "otherLanguage": np.flatnonzero(scores.in_other_language()),
        "lineEnds": gaps(np.array([line.end_char for line in doc.spans.get(LINES, ())], int)),
        "blocks": {
            "start": [block.start_char for block in blocks],
            "end": [block.end_char for block in blocks],
            "kind": [block.label_ for block in blocks],
        },
        "chapters": {
            "start": [chapter.start for chapter in scored.chapters],
            "end": [chapter.end for chapter in scored.chapters],
            "path": [list(chapter.path) for chapter in scored.chapters],
        },
    }


def _sentence_values(scores: Scores, name: str) -> np.ndarray:
    sentences, settings = scores.sentences, scores.arc_settings
    columns = summary_columns(sentences, scores.dimensions)
    values = columns[name]
    if name in EMOTIONS and not settings.is_graded:
        values = columns[f"{name}_count"] + settings.count_negated * columns[f"{name}_negated"]
    return np.where(sentences.known_words > 0, values, np.nan).astype(float)


def _deviations(scores: Scores, name: str) -> tuple[np.ndarray, float]:
    """How far each token's own value lies from the mean word's, and their standard deviation."""
    tokens = scores.per_token()
    if name == "emotion_potential":
        values = np.abs(tokens.norms[:, 0]) * tokens.norms[:, 1]
    else:
        values = np.hstack([tokens.norms, tokens.added])[
            :, [*NORMS, *scores.dimensions].index(name)
        ]
    known = has(tokens.flags, passages.AVERAGED) & ~np.isnan(values)
    if not known.any():
        return np.zeros(len(values)), 1
    return np.where(known, values - values[known].mean(), 0), max(float(values[known].std()), 1e-9)


def series_part(doc: Doc, name: str, shares: WordShares | None, key: str) -> Part:
    """Each sentence's value of a series, and the words to tint. `key` names the part.

    A series that is traced to words has their `shares`. For another, a word's own value counts.
    """
    scores, full = Scores(doc), FULL_TINT
    if shares is None:
        values, deviation = _deviations(scores, name)
        least, full = MARKED_DEVIATIONS * deviation, 2 * MARKED_DEVIATIONS * deviation
        marks = marks_for(doc, values, least)
    elif name == "valence":
        marks = word_marks(doc)
    else:
        marks = marks_for(doc, shares.tokens.in_sentence)
    starts, lengths, hundredths, negated = marks.T
    return f"series-{key}", {
        "values": _sentence_values(scores, name).round(3),
        "fullTint": full,
        "starts": gaps(starts),
        "lengths": lengths,
        "hundredths": hundredths,
        "negated": negated,
    }


def shown_arc(arc: DocArc) -> dict[str, Any]:
    """Each series of an arc that has any value, with its band, in the units of the pages."""
    columns = {"position": arc.position}
    for name in shown_series(arc):
        scale, (low, high) = arc.settings.shown_scale(name), arc.bands(name)
        columns |= {
            name: scale * arc[name],
            f"{name}_low": scale * low,
            f"{name}_high": scale * high,
        }
    return columns


def shown_shape(arc: DocArc) -> dict[str, Any]:
    """The fields of an arc's shape. A flat arc has no correlation, and JSON no NaN."""
    shape = arc.shape()
    return shape._asdict() | {"correlation": shape.correlation if shape.nearest else None}


def shown_series(arc: DocArc) -> Iterator[str]:
    """The names of an arc's series that have any value, valence first."""
    names = ("valence", *EMOTIONS, *AFFECT[1:], *arc.added)
    return (name for name in names if not np.isnan(arc[name]).all())


def shown_levels(columns: dict[str, Any], arc: DocArc, sentences: np.ndarray) -> dict[str, Any]:
    """From the `total_columns` of passages that have so many `sentences`: each series' value."""
    return {name: arc.settings.shown_level(columns, name, sentences) for name in shown_series(arc)}
