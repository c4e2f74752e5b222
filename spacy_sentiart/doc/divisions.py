"""A Doc's chapters, and which of its sentences are dialogue."""

import numpy as np
from spacy.tokens import Doc, Span

from ..text import roles as r
from ..text.arrays import has
from ..text.chapters import Chapter, find_chapters
from .memo import doc_text, once_per_scoring
from .quotes import find_labels, spoken_ranges
from .scores import Scores
from .stream import make_stream


def chapter_spans(doc: Doc, found: list[Chapter]) -> list[Span]:
    """Spans of whole sentences, labelled with their titles."""
    scores = Scores(doc)
    offsets = scores.sentence_offsets
    firsts = offsets[:, 1].searchsorted([chapter.start for chapter in found], "right").tolist()
    spans = []
    for chapter, first, last in zip(found, firsts, [*firsts[1:], len(offsets)], strict=False):
        if first < last:
            span = scores.sentence_span(first, last)
            spans.append(Span(doc, span.start, span.end, chapter.title))
    return spans


def chapters(doc: Doc) -> list[Span]:
    """Those in doc.spans["chapters"], and else those that the text's headings show."""
    if "chapters" in doc.spans:
        return list(doc.spans["chapters"])
    return chapter_spans(doc, find_chapters(doc_text(doc)))


@once_per_scoring
def is_dialogue(doc: Doc) -> np.ndarray:
    """For each sentence, whether most of its words are spoken."""
    count = len(Scores(doc).sentences)
    if not any(not token.is_space for token in doc):
        return np.zeros(count, bool)
    stream = make_stream(doc)
    _, spoken = spoken_ranges(stream, find_labels(stream))
    word = has(stream.roles, r.WORD)
    spoken_words = np.bincount(stream.sentence, word & spoken, count)
    return 2 * spoken_words > np.bincount(stream.sentence, word, count)
