"""A Doc's chapters, and which of its sentences are dialogue."""

from typing import Any, NamedTuple

import numpy as np
from spacy.tokens import Doc, Span

from ..books.model import Kind
from ..books.units import Unit
from .memo import doc_text, once_per_scoring
from .quotes import find_labels, spoken_ranges
from .scores import Scores
from .stream import Stream, make_stream
from .text_scores import TextScores


class Division(NamedTuple):
    """A chapter, or a line of verse."""

    first_token: int
    end_token: int
    start: int
    """Its first character."""
    end: int
    title: str = ""
    path: tuple[str, ...] = ()


def _path_key(span: Span) -> Any:
    """As spaCy stores a span's own extensions, so that a path stays right when Docs are joined."""
    return "._.", "sentiart_path", span.start_char, span.end_char


def chapter_path(span: Span) -> tuple[str, ...] | None:
    """A chapter's headings from the outermost down. None for a span that is no chapter."""
    path = span.doc.user_data.get(_path_key(span))
    if path is None and span.label_ and span in list(span.doc.spans.get("chapters", ())):
        return (span.label_,)
    return None if path is None else tuple(path)


def find_chapters(scores: TextScores, units: list[Unit]) -> list[Division]:
    """A run of whole sentences for each unit that has any. The units count in the scored text."""
    offsets, tokens = scores.sentence_offsets, scores.sentence_bounds
    # A sentence goes with the unit in which it ends.
    edges = np.reshape([(unit.start, unit.end) for unit in units], (-1, 2))
    bounds = offsets[:, 1].searchsorted(edges, "right").tolist()
    return [
        Division(
            tokens.item(first),
            tokens.item(last),
            offsets.item(first, 0),
            offsets.item(last - 1, 1),
            unit.path[-1] if unit.path else "",
            unit.path,
        )
        for unit, (first, last) in zip(units, bounds, strict=True)
        if first < last
    ]


def chapter_spans(doc: Doc, units: list[Unit]) -> list[Span]:
    """The Doc's `find_chapters`, as spans that are labelled with their headings."""
    spans = []
    for chapter in find_chapters(Scores(doc), units):
        span = doc.char_span(chapter.start, chapter.end, chapter.title, alignment_mode="expand")
        assert span is not None
        doc.user_data[_path_key(span)] = chapter.path
        spans.append(span)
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


def spoken_sentences(stream: Stream, count: int) -> np.ndarray:
    """For each of a text's `count` sentences, whether most of its words are spoken."""
    if not len(stream):
        return np.zeros(count, bool)
    _, spoken = spoken_ranges(stream, find_labels(stream))
    word = stream.traits.word
    if Kind.SPEAKER in stream.blocks:
        word = word & ~stream.blocks[Kind.SPEAKER]
    spoken_words = np.bincount(stream.sentence[word & spoken], minlength=count)
    return 2 * spoken_words > np.bincount(stream.sentence[word], minlength=count)


@once_per_scoring
def is_dialogue(doc: Doc) -> np.ndarray:
    """A Doc's `spoken_sentences`."""
    return spoken_sentences(make_stream(doc), len(Scores(doc).sentences))
