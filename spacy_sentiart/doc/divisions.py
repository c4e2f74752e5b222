"""A Doc's chapters, and which of its sentences are dialogue."""

from typing import Any

import numpy as np
from spacy.tokens import Doc, Span

from ..books.model import Kind
from ..books.units import Unit
from ..text import roles as r
from ..text.arrays import has
from .memo import doc_text, once_per_scoring
from .quotes import find_labels, spoken_ranges
from .scores import Scores
from .stream import make_stream


def _path_key(span: Span) -> Any:
    """As spaCy stores a span's own extensions, so that a path stays right when Docs are joined."""
    return "._.", "sentiart_path", span.start_char, span.end_char


def chapter_path(span: Span) -> tuple[str, ...] | None:
    """A chapter's headings from the outermost down. None for a span that is no chapter."""
    path = span.doc.user_data.get(_path_key(span))
    if path is None and span.label_ and span in list(span.doc.spans.get("chapters", ())):
        return (span.label_,)
    return None if path is None else tuple(path)


def chapter_spans(doc: Doc, units: list[Unit]) -> list[Span]:
    """Spans of whole sentences, labelled with their headings. The units count in the Doc's text."""
    scores = Scores(doc)
    # A sentence goes with the unit in which it ends.
    ends = scores.sentence_offsets[:, 1]
    bounds = ends.searchsorted(np.reshape([(u.start, u.end) for u in units], (-1, 2)), "right")
    spans = []
    for unit, (first, last) in zip(units, bounds.tolist(), strict=True):
        if first < last:
            span = scores.sentence_span(first, last)
            spans.append(Span(doc, span.start, span.end, unit.path[-1] if unit.path else ""))
            doc.user_data[_path_key(span)] = unit.path
    return spans


@once_per_scoring
def _units_in_text(doc: Doc) -> list[Unit]:
    # Reading compiles many patterns, which scoring a string should not wait for.
    from ..books.reading import units_of_text

    return units_of_text(doc_text(doc), Scores(doc).lang)


def chapters(doc: Doc) -> list[Span]:
    """Those in doc.spans["chapters"], and else those that the text's headings show."""
    if "chapters" in doc.spans:
        return list(doc.spans["chapters"])
    return chapter_spans(doc, _units_in_text(doc))


@once_per_scoring
def is_dialogue(doc: Doc) -> np.ndarray:
    """For each sentence, whether most of its words are spoken."""
    count = len(Scores(doc).sentences)
    if not any(not token.is_space for token in doc):
        return np.zeros(count, bool)
    stream = make_stream(doc)
    _, spoken = spoken_ranges(stream, find_labels(stream))
    word = has(stream.roles, r.WORD)
    if Kind.SPEAKER in stream.blocks:
        word &= ~stream.blocks[Kind.SPEAKER]
    spoken_words = np.bincount(stream.sentence, word & spoken, count)
    return 2 * spoken_words > np.bincount(stream.sentence, word, count)
