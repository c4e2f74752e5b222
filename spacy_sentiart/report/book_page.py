"""report.html: a book with its evidence, in one file that works offline."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..affect import passages
from ..affect.dimensions import EMOTIONS
from ..characters.cast_file import GivenCast
from ..characters.events.labels import FEELINGS
from ..characters.profiles import DIMENSIONS
from ..doc.arc import DocArc, Extreme, emotion_arc
from ..doc.frames import ResultTable, passage_columns
from ..doc.scores import Scores
from ..doc.shifts import TRACED, WordShares
from ..pipeline.books import ScoredBook
from ..text.arrays import has
from .cast_parts import cast_parts, has_relations
from .methods import Scoring
from .page import Part, write_page
from .summary import left_out_words
from .terms import terms_for
from .text_parts import (
    series_part,
    shown_arc,
    shown_levels,
    shown_series,
    shown_shape,
    text_part,
    token_offsets,
    word_uses,
)

SPACE_WORDS = 600


def _emotion_space(doc: Doc) -> dict[str, Any]:
    """The words that carry most of the book's emotion potential, and their uses."""
    scores = Scores(doc).per_token()
    placed = has(scores.flags, passages.AVERAGED) & ~np.isnan(scores.norms[:, 1])
    tokens = np.flatnonzero(placed & (doc.to_array("IS_STOP") == 0))
    keys, first, numbers, counts = np.unique(
        doc.to_array("LOWER")[tokens], return_index=True, return_inverse=True, return_counts=True
    )
    valence, arousal, _ = scores.norms[tokens[first]].T
    top = np.argsort(-np.abs(valence) * arousal * np.log1p(counts), kind="stable")[:SPACE_WORDS]
    ranks = np.full(len(keys), -1)
    ranks[top] = np.arange(len(top))
    is_shown = ranks[numbers] >= 0
    return {
        "words": {
            "word": [doc.vocab.strings[key] for key in keys[top].tolist()],
            "count": counts[top],
            "valence": valence[top],
            "arousal": arousal[top],
        },
        "uses": token_offsets(doc, tokens[is_shown]) | {"word": ranks[numbers][is_shown]},
    }


def _extreme(arc: DocArc, shares: WordShares, extreme: Extreme) -> dict[str, Any]:
    words, stretch = [shift.word for shift in extreme.words], arc.stretch(extreme.position)
    return {
        "kind": extreme.kind,
        "position": extreme.position,
        "passage": [extreme.passage.start_char, extreme.passage.end_char],
        "stretch": [stretch.start_char, stretch.end_char],
        "words": words,
        "uses": word_uses(shares, words, stretch),
    }


def _extremes(arc: DocArc, shares: WordShares) -> list[dict[str, Any]]:
    # The words of an emotion's trough are those that are not there.
    shown = (e for e in arc.extremes_by(shares) if shares.name == "valence" or e.kind == "peak")
    return [_extreme(arc, shares, extreme) for extreme in shown]


def _series_parts(arc: DocArc) -> Iterator[Part]:
    for number, name in enumerate(shown_series(arc)):
        shares = WordShares(arc.doc, name) if name in TRACED else None
        yield series_part(arc.doc, name, shares, f"0-{number}")
        yield f"extremes-{number}", {"extremes": _extremes(arc, shares) if shares else []}


def _left_out(scored: ScoredBook) -> dict[str, Any]:
    book, story, _ = scored
    parts = story.left_out
    return {
        "kind": [part["kind"].replace("_", " ") for part in parts],
        "words": [part["words"] for part in parts],
        "offset": story.to_text(np.array([part["start"] for part in parts], int)),
        "text": [book.source[part["start"] : part["end"]] for part in parts],
    }


def _pairs(table: ResultTable, name: str) -> dict[str, Any]:
    """An opinion table without its sentences. Offsets have more digits than fractions keep."""
    columns = {key: column for key, column in table.columns.items() if key != "text"}
    for key in (*table.start_columns, *table.end_columns):
        columns[key.replace(f"{name}_", "")] = np.nan_to_num(columns.pop(key), nan=-1).astype(int)
    return columns | {"key": [topic and topic.casefold() for topic in columns["topic"]]}


def _aspects(tables: dict[str, ResultTable]) -> dict[str, Any]:
    aspects = tables["aspects"].columns
    return {
        "aspects": aspects | {"key": [topic.casefold() for topic in aspects["aspect"]]},
        "kinds": tables["aspect_kinds"].columns,
        "opinions": _pairs(tables["opinions"], "opinion"),
        "descriptions": _pairs(tables["descriptions"], "description"),
    }


def _overview(arc: DocArc, tables: dict[str, ResultTable], scoring: Scoring) -> dict[str, Any]:
    doc, series, chapters = arc.doc, list(shown_series(arc)), tables["chapters"].columns
    of_sentences = tables["sentences"].columns["chapter"]
    sizes = np.bincount(of_sentences, minlength=len(chapters["words"]) + 1)[1:]
    whole = passage_columns([doc], arc.added)
    dependence = {w: r for w, r in arc.window_dependence().items() if not np.isnan(r)}
    return {
        "terms": terms_for(arc.settings, series, scoring.is_calibrated),
        "series": series,
        "emotions": [name for name in EMOTIONS if name in series],
        "feelings": FEELINGS,
        "dimensions": DIMENSIONS,
        "window": arc.signal.window,
        "smoothing": arc.method,
        "characterWindow": arc.settings.window,
        "transformer": bool(scoring.transformer),
        "arc": shown_arc(arc),
        "parts": {
            name: tables["arc"].columns[f"{name}_valence"] for name in ("narration", "dialogue")
        },
        "whole": {"words": whole["words"], "coverage": whole["coverage"]}
        | shown_levels(whole, arc, np.array([len(of_sentences)])),
        "chapters": {"words": chapters["words"]} | shown_levels(chapters, arc, sizes),
        "shape": shown_shape(arc),
        "dependence": list(dependence.items()),
        "has": {
            "cast": "characters" in tables,
            "profiles": "characters" in tables and scoring.lang == "en",
            "feelings": "feelings" in tables,
            "relations": has_relations(tables),
            "aspects": "aspects" in tables,
        },
    }


def write_report(
    path: Path,
    nlp: Language,
    scored: ScoredBook,
    title: str,
    tables: dict[str, ResultTable],
    given_cast: GivenCast | None,
) -> None:
    """Write the page about a book to `path`.

    `tables` are its `book_tables`, and `given_cast` is the file that corrected its cast, if any.
    """
    doc, scoring = scored.doc, Scoring.of(nlp)
    arc = emotion_arc(doc)

    def parts() -> Iterator[Part]:
        yield "page", {"title": title, "book": title} | _overview(arc, tables, scoring)
        yield text_part(doc, title)
        yield from _series_parts(arc)
        yield "space", _emotion_space(doc)
        yield "left-out", _left_out(scored)
        if "characters" in tables:
            yield from cast_parts(doc, scored.book, tables, given_cast)
        if "aspects" in tables:
            yield "aspects", _aspects(tables)

    write_page(
        path,
        "book",
        parts(),
        title=title,
        doc=doc,
        scores=Scores(doc),
        left_out=left_out_words(doc),
        scoring=scoring,
        arc=arc,
        is_corrected=given_cast is not None,
        has_feelings="feelings" in tables,
    )
