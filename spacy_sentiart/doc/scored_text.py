"""What the tables read of a scored text, which need not be a Doc."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np
from spacy.tokens import Doc

from ..text.tokens import Tokens
from .batches import doc_tokens
from .blocks import LINES, Markup
from .divisions import Division, chapter_path, chapters, is_dialogue, spoken_sentences
from .memo import doc_text
from .scores import Scores
from .stream import Stream
from .text_scores import TextScores


class ScoredText(Protocol):
    """A text with its scores and its divisions."""

    @property
    def scores(self) -> TextScores:
        """Its scores."""

    @property
    def text(self) -> str:
        """Its characters."""

    @property
    def tokens(self) -> Tokens:
        """Its tokens."""

    @property
    def chapters(self) -> list[Division]:
        """Its chapters."""

    @property
    def lines(self) -> list[Division]:
        """Its lines of verse."""

    @property
    def is_dialogue(self) -> np.ndarray:
        """For each sentence, whether most of its words are spoken."""


@dataclass(frozen=True)
class TextWithoutDoc:
    """A ScoredText that never became a Doc."""

    scores: TextScores
    text: str
    chapters: list[Division]
    tokens: Tokens
    markup: Markup

    @property
    def lines(self) -> list[Division]:
        """Its lines of verse."""
        starts, ends = self.tokens.records["start"], self.tokens.records["end"]
        return [
            Division(first, last, starts.item(first), ends.item(last - 1))
            for first, last, _ in self.markup.lines
        ]

    @cached_property
    def is_dialogue(self) -> np.ndarray:
        """For each sentence, whether most of its words are spoken."""
        stream = Stream(self.scores, self.tokens, self.markup)
        return spoken_sentences(stream, len(self.scores.sentences))


class TextOfDoc:
    """A Doc as a ScoredText."""

    def __init__(self, doc: Doc) -> None:
        self.doc = doc
        self.scores = Scores(doc)

    @property
    def text(self) -> str:
        """Its characters."""
        return doc_text(self.doc)

    @property
    def tokens(self) -> Tokens:
        """Its tokens."""
        return doc_tokens([self.doc])

    @property
    def chapters(self) -> list[Division]:
        """Its chapters."""
        return [
            Division(
                *self.scores.token_range(span),
                span.start_char,
                span.end_char,
                span.label_,
                chapter_path(span) or (),
            )
            for span in chapters(self.doc)
        ]

    @property
    def lines(self) -> list[Division]:
        """Its lines of verse."""
        return [
            Division(*self.scores.token_range(span), span.start_char, span.end_char)
            for span in self.doc.spans.get(LINES, ())
        ]

    @property
    def is_dialogue(self) -> np.ndarray:
        """For each sentence, whether most of its words are spoken."""
        return is_dialogue(self.doc)


def scored_text(source: Doc | ScoredText) -> ScoredText:
    """A scored Doc or text, as the latter."""
    return TextOfDoc(source) if isinstance(source, Doc) else source
