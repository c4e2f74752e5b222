"""A book on its way to `read_cast`, and the answers by the offsets that annotations use."""

from typing import NamedTuple

import numpy as np
from spacy.language import Language

from spacy_sentiart.books.model import Book
from spacy_sentiart.characters.member import CastReading
from spacy_sentiart.characters.mentions import NOBODY
from spacy_sentiart.characters.ranker import PeopleModel
from spacy_sentiart.characters.reading import read_cast
from spacy_sentiart.doc.stream import Stream
from spacy_sentiart.pipeline.books import score_without_doc


class PreparedText(NamedTuple):
    """All that `read_cast` needs of a book, whatever the model."""

    stream: Stream
    chapters: np.ndarray
    starts: np.ndarray
    """Per token of the stream: its offset in the book's source."""
    ends: np.ndarray

    def read(self, model: PeopleModel | None = None) -> "Answers":
        """Who is who, by a model or by the bundled one."""
        return Answers(self, read_cast(self.stream, self.chapters, model))


class Answers:
    """A CastReading, by offsets in the book's source.

    Attributes:
        referents: By the offset after a mention: its character. One that has none is missing.
    """

    def __init__(self, text: PreparedText, reading: CastReading) -> None:
        self.reading = reading
        ends = text.ends[reading.scene.mentions["end"] - 1]
        known = reading.referents != NOBODY
        self.referents = dict(
            zip(ends[known].tolist(), reading.referents[known].tolist(), strict=True)
        )
        quotations = reading.scene.quotations
        self._starts, self._ends = (
            text.starts[quotations["start"]],
            text.ends[quotations["end"] - 1],
        )

    def voices(self, offset: int) -> tuple[int, int]:
        """The speaker and the addressee of the quotation around an offset. Either may be NOBODY."""
        number = self._starts.searchsorted(offset, "right") - 1
        if number < 0 or offset >= self._ends[number]:
            return NOBODY, NOBODY
        return int(self.reading.speakers[number]), int(self.reading.addressees[number])


def prepare(nlp: Language, book: Book, name: str) -> PreparedText:
    """Score a book's story, and find its chapters. `name` stands in errors."""
    story, scored = score_without_doc(nlp, book, name)
    stream = Stream(scored.scores, scored.tokens, scored.markup)
    chapters = stream.token.searchsorted([chapter.first_token for chapter in scored.chapters])
    tokens = scored.tokens.records[stream.token]
    starts, ends = story.to_source(tokens["start"]), story.to_source(tokens["end"], ends=True)
    return PreparedText(stream, chapters, starts, ends)


def is_unnamed_narrator(reading: CastReading, character: int) -> bool:
    """Whether a character narrates, and has no alias."""
    return character in reading.narration.narrators and not reading.cast[character].aliases
