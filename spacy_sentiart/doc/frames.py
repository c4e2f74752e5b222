"""A Doc's tokens, sentences and chapters as tidy columns, for pandas and for files alike."""

from collections.abc import Sequence
from math import nan
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from spacy.tokens import Doc, Span

from ..affect import passages
from ..affect.dimensions import AFFECT, EMOTIONS, NORMS
from ..affect.emotions import first_emotion
from ..affect.passages import Summaries
from ..files.csv_output import Columns
from ..text.arrays import has
from .divisions import chapters, is_dialogue
from .memo import doc_text
from .scores import Scores, summary_of


class Places(NamedTuple):
    """Stretches of a Doc's text, in characters, and the row of a table to which each belongs."""

    starts: np.ndarray
    ends: np.ndarray
    rows: np.ndarray

    @classmethod
    def one_per_row(cls, starts: ArrayLike, ends: ArrayLike) -> "Places":
        """For a table whose rows are these stretches, in order."""
        return cls(np.asarray(starts), np.asarray(ends), np.arange(np.size(starts)))


class ResultTable(NamedTuple):
    """Columns of results, and where in the text they come from."""

    columns: Columns
    offset_columns: tuple[str, ...] = ()
    """The columns that count characters in the Doc."""
    places: Places = Places.one_per_row([], [])

    def in_file(self, offset: int) -> Columns:
        """The columns, with offsets that count in a file where the Doc starts at `offset`."""
        return self.columns | {name: self.columns[name] + offset for name in self.offset_columns}

    def rows_in(self, span: Span) -> np.ndarray:
        """The numbers of the rows that a span touches."""
        starts, ends, rows = self.places
        if not len(span):
            return rows[:0]
        return np.unique(rows[(starts < span.end_char) & (ends > span.start_char)])


def summary_columns(table: Summaries, added: list[str]) -> Columns:
    """The columns that every table of passages has. `added` names a model's added dimensions."""
    means = {name: getattr(table, name) for name in (*AFFECT, "aesthetic_potential")}
    means.update(zip(EMOTIONS, table.emotions.T, strict=True))
    columns: Columns = {"words": table.words.astype(int), "coverage": table.coverage}
    columns |= {name: np.where(table.known_words > 0, mean, nan) for name, mean in means.items()}
    columns.update(zip(added, table.added.T, strict=True))
    for kind, counts in (
        ("count", table.emotion_counts),
        ("negated", table.negated_emotion_counts),
    ):
        columns |= {f"{name}_{kind}": counts[:, i].astype(int) for i, name in enumerate(EMOTIONS)}
    return columns


def passage_columns(texts: Sequence[Doc | Span], added: list[str]) -> Columns:
    """A row of scores per passage. `added` names the dimensions that their model adds."""
    table = Summaries.zeros(len(texts), len(added))
    other_language = np.zeros(len(texts), int)
    for row, passage in enumerate(texts):
        table.values[row] = summary_of(passage).values
        other_language[row] = Scores(passage.doc).other_language_words(passage)
    return summary_columns(table, added) | {"other_language_words": other_language}


def sentence_table(doc: Doc) -> ResultTable:
    """A row per sentence."""
    scores, text = Scores(doc), doc_text(doc)
    starts = scores.sentence_offsets[:, 0]
    texts = [text[start:end].rstrip() for start, end in scores.sentence_offsets.tolist()]
    ends = starts + np.array(list(map(len, texts)), int)
    chapter_starts = np.array([span.start_char for span in chapters(doc)], int)
    columns = {
        "sentence": np.arange(1, len(texts) + 1),
        "start": starts,
        "end": ends,
        "text": texts,
        **summary_columns(scores.sentences, scores.dimensions),
        "chapter": chapter_starts.searchsorted(starts, "right"),
        "dialogue": is_dialogue(doc),
        "other_language": scores.in_other_language(),
    }
    return ResultTable(columns, ("start", "end"), Places.one_per_row(starts, ends))


def token_table(doc: Doc) -> ResultTable:
    """A row per token, with the values of its `._.` attributes."""
    scores = Scores(doc)
    tokens, starts = scores.per_token(), scores.token_starts
    known = has(tokens.flags, passages.KNOWN)[:, None]
    values = np.where(known, np.hstack([tokens.norms, tokens.added]), nan).T
    norms = dict(zip((*NORMS, *scores.dimensions), values, strict=True))
    emotions = np.array(list(map(first_emotion, range(passages.EMOTION_BITS + 1))), object)
    numbers = np.arange(1, len(scores.sentences) + 1)
    columns = {
        "sentence": np.repeat(numbers, np.diff(scores.sentence_bounds)),
        "start": starts,
        "text": [token.text for token in doc],
        **norms,
        "emotion_potential": np.abs(norms["valence"]) * norms["arousal"],
        "emotion": emotions[tokens.flags & passages.EMOTION_BITS],
        "negated": has(tokens.flags, passages.IN_SCOPE),
        "contribution": scores.contributions(),
    }
    return ResultTable(columns, ("start",), Places.one_per_row(starts, scores.token_ends))


def chapter_table(doc: Doc) -> ResultTable:
    """A row per chapter."""
    spans = chapters(doc)
    starts = np.array([span.start_char for span in spans], int)
    ends = np.array([span.end_char for span in spans], int)
    columns = {
        "chapter": np.arange(1, len(spans) + 1),
        "start": starts,
        "end": ends,
        "title": [span.label_ for span in spans],
        **passage_columns(spans, Scores(doc).dimensions),
    }
    return ResultTable(columns, ("start", "end"), Places.one_per_row(starts, ends))
