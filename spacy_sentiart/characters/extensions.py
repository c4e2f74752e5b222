"""The `._.` attributes of `sentiart_characters`."""

import numpy as np
from spacy.tokens import Doc, Span, Token

from ..doc.extensions import claim, claim_if_free
from .character import Character
from .mentions import NOBODY
from .passages import span_at
from .records import CastRecord, stored_cast


def characters(doc: Doc) -> list[Character]:
    """The cast of a Doc, the most mentioned first."""
    record = stored_cast(doc)
    return [Character(doc, index, record) for index in range(len(record.names))]


def speeches(doc: Doc) -> list[Span]:
    """Every quotation, labelled with its speaker's name where that is known."""
    record = stored_cast(doc)
    names = [*record.names, ""]
    return [span_at(doc, start, end, names[who]) for start, end, who in record.speeches.tolist()]


def token_character(token: Token) -> Character | None:
    """Whom a token stands for. In "her mother", the first token gives the daughter."""
    record = stored_cast(token.doc)
    index = record.character_at(token.idx, token.idx + len(token))
    return None if index == NOBODY else Character(token.doc, index, record)


def sole_character(numbers: np.ndarray) -> int:
    """The character of some speeches, or NOBODY unless they all have the same."""
    distinct = set(numbers.tolist())
    return distinct.pop() if len(distinct) == 1 else NOBODY


def _of_speeches(span: Span, record: CastRecord, per_speech: np.ndarray) -> Character | None:
    if not len(span):
        return None
    index = sole_character(per_speech[record.speeches_in(span.start_char, span.end_char)])
    return None if index == NOBODY else Character(span.doc, index, record)


def span_speaker(span: Span) -> Character | None:
    """Who speaks in a span. None if nobody does, or several, or it is not known."""
    record = stored_cast(span.doc)
    return _of_speeches(span, record, record.speeches[:, 2])


def span_addressee(span: Span) -> Character | None:
    """Who is spoken to in a span. None if nobody is, or several, or it is not known."""
    record = stored_cast(span.doc)
    return _of_speeches(span, record, record.addressees)


def register_extensions() -> None:
    """Add the attributes to Doc, Span and Token."""
    claim({Doc: {"characters": characters, "speeches": speeches}})
    claim({Token: {"character": token_character}})
    # Programs that study dialogue often have these names.
    claim_if_free({"speaker": span_speaker, "addressee": span_addressee}, "speeches")
