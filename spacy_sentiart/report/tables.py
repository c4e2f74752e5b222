"""The one place that assembles tables: for `to_frame`, for `analyze` and for corpus runs."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import TYPE_CHECKING, Any

import numpy as np
from spacy.tokens import Doc, Span

from ..aspects.frames import aspect_table, description_table, kind_table, opinion_table
from ..books.model import Book
from ..books.story import Story
from ..characters.frames import character_table, speaker_column, speech_table
from ..characters.records import has_cast
from ..doc.arc import emotion_arc
from ..doc.blocks import LINES
from ..doc.frames import (
    ResultTable,
    chapter_table,
    line_table,
    passage_columns,
    sentence_table,
    token_table,
)
from ..doc.scored_text import ScoredText
from ..doc.scores import Scores
from ..errors import SentiArtError
from ..feelings import frames as feelings
from ..files.csv_output import Columns, one_line

if TYPE_CHECKING:
    from pandas import DataFrame

CAST_TABLES = ("characters", "speeches")
FEELING_TABLES = ("feelings", "relations", "character_arcs", "evidence", "contacts")
OPINION_TABLES = ("opinions", "descriptions", "aspects", "aspect_kinds")
TEXT_UNITS = ("docs", "tokens", "sentences", "lines", "chapters")
UNITS = (*TEXT_UNITS, *CAST_TABLES, *FEELING_TABLES, *OPINION_TABLES)
EXCERPT_CHARACTERS = 300


def _arc_table(doc: Doc) -> ResultTable:
    """A row per step: each series with its band, and for narration and dialogue alone."""
    arc = emotion_arc(doc)
    columns: Columns = {"position": arc.position, **arc}
    for name in arc:
        columns[f"{name}_low"], columns[f"{name}_high"] = arc.bands(name)
    for part, part_arc in (("narration", arc.narration), ("dialogue", arc.dialogue)):
        columns |= {f"{part}_{name}": values for name, values in part_arc.items()}
    return ResultTable(columns)


def _sentence_table(source: Doc | ScoredText) -> ResultTable:
    """A row per sentence, with its speaker if the text has a cast."""
    table = sentence_table(source)
    if isinstance(source, Doc) and has_cast(source):
        table.columns["speaker"] = speaker_column(source, table.places)
    return table


# Each takes a Doc. Those of sentences, lines and chapters take any ScoredText.
TABLES: dict[str, Callable[[Any], ResultTable]] = {
    "tokens": token_table,
    "sentences": _sentence_table,
    "lines": line_table,
    "arc": _arc_table,
    "chapters": chapter_table,
    "characters": character_table,
    "speeches": speech_table,
    "feelings": feelings.feeling_table,
    "relations": feelings.relation_table,
    "character_arcs": feelings.character_arc_table,
    "evidence": feelings.evidence_table,
    "contacts": feelings.contact_table,
    "opinions": opinion_table,
    "descriptions": description_table,
    "aspects": aspect_table,
    "aspect_kinds": kind_table,
}


def book_tables(doc: Doc) -> dict[str, ResultTable]:
    """The tables that `analyze` writes, for the components that a Doc has been through."""
    names = ["sentences", "arc", "chapters"]
    if doc.spans.get(LINES):
        names.append("lines")
    if has_cast(doc):
        names += CAST_TABLES
        if "feelings" in doc.spans:
            names += FEELING_TABLES
    if "opinions" in doc.spans:
        names += OPINION_TABLES
    return {name: TABLES[name](doc) for name in names}


def left_out_columns(book: Book, story: Story) -> Columns:
    """A row per part of a book that was not scored, with its first words and its last."""
    parts = story.left_out
    texts = [book.source[part["start"] : part["end"]] for part in parts]
    return {
        "kind": [part["kind"] for part in parts],
        "start": np.array([part["start"] for part in parts], int),
        "end": np.array([part["end"] for part in parts], int),
        "words": np.array([part["words"] for part in parts], int),
        "opening": [one_line(text[:EXCERPT_CHARACTERS]) for text in texts],
        "ending": [one_line(text[EXCERPT_CHARACTERS:][-EXCERPT_CHARACTERS:]) for text in texts],
    }


def _doc_columns(texts: list[Doc | Span]) -> Columns:
    """A row per Doc or Span."""
    added = {tuple(Scores(text.doc).dimensions) for text in texts}
    if len(added) > 1:
        raise SentiArtError("These Docs were scored by models that have different dimensions.")
    return passage_columns(texts, list(next(iter(added), ())))


def _rows(texts: list[Doc | Span], unit: str) -> "list[DataFrame]":
    """A frame for each text. Spans that follow each other in one Doc share its table."""
    import pandas

    frames = []
    for doc, group in groupby(texts, lambda text: text.doc):
        table = TABLES[unit](doc)
        whole = pandas.DataFrame(table.columns)
        for text in group:
            frames.append(whole.iloc[table.rows_in(text)] if isinstance(text, Span) else whole)
    return frames


def to_frame(doc: Doc | Span | Iterable[Doc | Span], unit: str = "sentences") -> "DataFrame":
    """Scores as a pandas frame.

    Args:
        doc: A scored Doc, a Span of one, or many of either. A Span gives those of its Doc's rows
            that it touches. Many give a first column `doc`, with each one's position from 0.
        unit: What a row stands for: "docs" (each Doc or Span as a whole), "tokens", "sentences",
            "lines" of verse, "chapters", "characters", "speeches", "feelings", "relations",
            "character_arcs", the "evidence" of profiles, the "contacts" of relations, "opinions",
            "descriptions", or the "aspects" and "aspect_kinds" that are judged.
    """
    import pandas

    if unit not in UNITS:
        raise SentiArtError(f"unit must be one of {', '.join(UNITS)}, not {unit!r}.")
    is_single = isinstance(doc, Doc | Span)
    texts = [doc] if isinstance(doc, Doc | Span) else list(doc)
    if not all(isinstance(text, Doc | Span) for text in texts):
        raise SentiArtError("to_frame takes Docs or Spans. Score texts with nlp.pipe(texts) first.")
    numbers = np.arange(len(texts))
    if unit == "docs":
        frame = pandas.DataFrame(_doc_columns(texts))
    else:
        frames = _rows(texts, unit)
        numbers = np.repeat(numbers, np.array(list(map(len, frames)), int))
        filled = [part for part in frames if len(part)] or frames[:1] or [pandas.DataFrame()]
        frame = pandas.concat(filled, ignore_index=True)
    if not is_single:
        frame.insert(0, "doc", numbers, allow_duplicates=True)
    return frame
