"""A Doc's tokens, sentences, lines and chapters as tidy columns, for pandas and for files alike."""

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
from ..books.story import Story
from ..files.csv_output import Columns
from ..text.arrays import has
from .divisions import Division
from .scored_text import ScoredText, scored_text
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
    start_columns: tuple[str, ...] = ()
    """The columns that say where a stretch of the Doc begins, in characters."""
    end_columns: tuple[str, ...] = ()
    places: Places = Places.one_per_row([], [])

    def in_source(self, story: Story) -> Columns:
        """The columns, with offsets that count in the book from which the Doc's text came."""
        starts = {name: story.to_source(self.columns[name]) for name in self.start_columns}
        ends = {name: story.to_source(self.columns[name], ends=True) for name in self.end_columns}
        return self.columns | starts | ends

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


def total_columns(table: Summaries, other_language_words: ArrayLike, added: list[str]) -> Columns:
    """The columns for whole texts or chapters."""
    unscored = np.asarray(other_language_words, int)
    return summary_columns(table, added) | {"other_language_words": unscored}


def passage_columns(texts: Sequence[Doc | Span], added: list[str]) -> Columns:
    """A row of scores per passage. `added` names the dimensions that their model adds."""
    table, other_language = Summaries.zeros(len(texts), len(added)), []
    for row, passage in enumerate(texts):
        scores = Scores(passage.doc)
        table.values[row] = summary_of(passage).values
        other_language.append(scores.other_language_words(*scores.token_range(passage)))
    return total_columns(table, other_language, added)


def _offsets(divisions: list[Division]) -> tuple[np.ndarray, np.ndarray]:
    starts, ends = np.array([(part.start, part.end) for part in divisions], int).reshape(-1, 2).T
    return starts, ends


def chapter_numbers(chapters: list[Division], offsets: np.ndarray) -> np.ndarray:
    """The number of the chapter that holds each offset, or 0."""
    starts, ends = _offsets(chapters)
    numbers = starts.searchsorted(offsets, "right")
    return np.where(offsets < np.append(0, ends)[numbers], numbers, 0)


def sentence_table(source: Doc | ScoredText) -> ResultTable:
    """A row per sentence."""
    scored = scored_text(source)
    scores, text = scored.scores, scored.text
    starts = scores.sentence_offsets[:, 0]
    texts = [text[start:end].rstrip() for start, end in scores.sentence_offsets.tolist()]
    ends = starts + np.array(list(map(len, texts)), int)
    columns = {
        "sentence": np.arange(1, len(texts) + 1),
        "start": starts,
        "end": ends,
        "text": texts,
        **summary_columns(scores.sentences, scores.dimensions),
        "chapter": chapter_numbers(scored.chapters, starts),
        "dialogue": scored.is_dialogue,
        "other_language": scores.in_other_language(),
    }
    return ResultTable(columns, ("start",), ("end",), Places.one_per_row(starts, ends))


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
    return ResultTable(columns, ("start",), (), Places.one_per_row(starts, scores.token_ends))


def chapter_table(source: Doc | ScoredText) -> ResultTable:
    """A row per chapter."""
    scored = scored_text(source)
    scores, chapters = scored.scores, scored.chapters
    starts, ends = _offsets(chapters)
    table, other_language = Summaries.zeros(len(chapters), len(scores.dimensions)), []
    for row, chapter in enumerate(chapters):
        table.values[row] = scores.summary(chapter.first_token, chapter.end_token).values
        other_language.append(scores.other_language_words(chapter.first_token, chapter.end_token))
    columns = {
        "chapter": np.arange(1, len(chapters) + 1),
        "start": starts,
        "end": ends,
        "title": [chapter.title for chapter in chapters],
        **total_columns(table, other_language, scores.dimensions),
        "path": [", ".join(chapter.path) for chapter in chapters],
    }
    return ResultTable(columns, ("start",), ("end",), Places.one_per_row(starts, ends))


def line_table(source: Doc | ScoredText) -> ResultTable:
    """A row per line of verse."""
    scored = scored_text(source)
    scores, text, lines = scored.scores, scored.text, scored.lines
    token_ranges = np.array([(line.first_token, line.end_token) for line in lines], int)
    starts, ends = _offsets(lines)
    columns = {
        "line": np.arange(1, len(lines) + 1),
        "start": starts,
        "end": ends,
        "text": [text[start:end] for start, end in zip(starts, ends, strict=True)],
        **summary_columns(scores.summaries(token_ranges.reshape(-1, 2)), scores.dimensions),
        "chapter": chapter_numbers(scored.chapters, starts),
        "sentence": scores.sentence_offsets[:, 0].searchsorted(starts, "right"),
    }
    return ResultTable(columns, ("start",), ("end",), Places.one_per_row(starts, ends))
