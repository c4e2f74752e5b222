"""compare.html: two books or chapters side by side, with the words that set them apart."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span

from ..doc.arc import DocArc, emotion_arc
from ..doc.frames import passage_columns
from ..doc.scores import Scores
from ..doc.shifts import TRACED, WordShares, ranked_shifts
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
    word_uses,
)

LISTED_WORDS = 100


class Side(NamedTuple):
    """One of two things that are compared."""

    nlp: Language
    passage: Doc | Span
    book_title: str
    title: str
    """The book's, with the chapter if the passage is one."""


def _summary(side: Side, arc: DocArc, text: int) -> dict[str, Any]:
    """`text` is the number of the side's book on the page."""
    span, scores = side.passage[:], Scores(arc.doc)
    columns = passage_columns([side.passage], arc.added)
    sentences = np.diff(
        scores.sentence_offsets[:, 0].searchsorted([span.start_char, span.end_char])
    )
    summary = {
        "title": side.title,
        "text": text,
        "range": [span.start_char, span.end_char],
        "levels": {"words": columns["words"]} | shown_levels(columns, arc, sentences),
    }
    if isinstance(side.passage, Doc):
        summary |= {"arc": shown_arc(arc), "window": arc.signal.window, "shape": shown_shape(arc)}
    return summary


def _shifts(sides: Sequence[Side], shares: Sequence[WordShares]) -> dict[str, Any]:
    """The words whose shares of a series differ most, and their uses on each side."""
    first, second = (own.of(side.passage) for side, own in zip(sides, shares, strict=True))
    differing = [word for word, shift in ranked_shifts(first, second) if shift]
    words = differing[:LISTED_WORDS]
    scale = shares[0].scores.arc_settings.shown_scale(shares[0].name)
    before, after = (scale * np.array([of[w] for w in words], float) for of in (first, second))
    uses = {str(i): word_uses(shares[i], words, side.passage) for i, side in enumerate(sides)}
    table = {"word": words, "first": before, "second": after, "shift": after - before}
    return {"words": table, "uses": uses, "total": len(differing)}


def write_comparison(path: Path, sides: Sequence[Side]) -> None:
    """Write the page about two `sides` to `path`."""
    books = list({id(side.passage.doc): side for side in sides}.values())
    docs, scorings = [side.passage.doc for side in books], [Scoring.of(b.nlp) for b in books]
    arcs, texts = list(map(emotion_arc, docs)), (0, len(docs) - 1)
    series = [name for name in shown_series(arcs[0]) if name in shown_series(arcs[-1])]
    has_words = scorings[0].lang == scorings[-1].lang

    def parts() -> Iterator[Part]:
        distances = np.array([arcs[0].distance(arcs[-1], name) for name in series])
        page = {
            "title": f"{sides[0].title} and {sides[1].title}",
            "terms": terms_for(arcs[0].settings, series, scorings[0].is_calibrated),
            "series": series,
            "traced": [name for name in series if name in TRACED and has_words],
            "smoothing": arcs[0].settings.method,
            "texts": len(docs),
            "sides": {str(i): _summary(sides[i], arcs[text], text) for i, text in enumerate(texts)},
            "correlations": 1 - distances,
        }
        yield "page", page
        for text, side in enumerate(books):
            yield text_part(docs[text], side.book_title, text)
        for number, name in enumerate(series):
            shares = [WordShares(doc, name) for doc in docs if name in TRACED]
            for text, doc in enumerate(docs):
                yield series_part(doc, name, shares[text] if shares else None, f"{text}-{number}")
            if shares and has_words:
                yield f"shifts-{number}", _shifts(sides, [shares[text] for text in texts])

    write_page(
        path,
        "compare",
        parts(),
        title=f"{sides[0].title} and {sides[1].title}",
        books=[
            (side.book_title, doc, Scores(doc), left_out_words(doc), scoring)
            for side, doc, scoring in zip(books, docs, scorings, strict=True)
        ],
        scorings=scorings if not has_words else scorings[:1],
        has_arcs=isinstance(sides[0].passage, Doc),
    )
