"""`doc.spans["feelings"]`, and the attributes of a feeling's span."""

from functools import partial

import numpy as np
from spacy.tokens import Doc, Span

from ..characters.events.labels import CAUSE, FEELINGS, LABELS, STORED_MODALITIES, WHO, WHOM
from ..characters.mentions import NOBODY
from ..characters.passages import cue_spans, span_at
from ..characters.records import CastRecord, stored_cast
from ..doc.extensions import claim

KEY = "feelings"
ROLES = {"experiencer": WHO, "target": WHOM, "cause": CAUSE}


def feeling_numbers(record: CastRecord) -> np.ndarray:
    """Which of a record's events are feelings."""
    record.require_events()
    return np.flatnonzero(record.event_labels < len(FEELINGS))


def feeling_spans(doc: Doc) -> list[Span]:
    """The cue of each feeling, with the emotion for its label."""
    record = stored_cast(doc)
    return cue_spans(doc, record, feeling_numbers(record))


def _event_of(span: Span, record: CastRecord) -> int | None:
    """The first cue in the span that has its label: tokens may have been merged since."""
    numbers = record.events_in(span.start_char, span.end_char) if span.label_ in FEELINGS else []
    return next((n for n in numbers if LABELS[record.event_labels[n]] == span.label_), None)


def _nearest_reference(record: CastRecord, character: int, cue: int) -> list[int] | None:
    """Where the text shows a speaker or an addressee whom the cue's sentence only implies."""
    own = record.references[record.references[:, 2] == character, :2]
    return own[np.abs(own[:, 0] - cue).argmin()].tolist() if len(own) else None


def feeling_part(part: int, span: Span) -> Span | None:
    """The words of one of a feeling's ROLES, labelled with their character's name if any."""
    record = stored_cast(span.doc)
    if (number := _event_of(span, record)) is None:
        return None
    start, end, character = record.events[number, part].tolist()
    if character == NOBODY:
        return None if start < 0 else span_at(span.doc, start, end)
    place = [start, end] if start >= 0 else _nearest_reference(record, character, span.start_char)
    return span_at(span.doc, place[0], place[1], record.names[character]) if place else None


def feeling_modality(span: Span) -> str | None:
    """One of STORED_MODALITIES, or None for a span that is no feeling."""
    record = stored_cast(span.doc)
    number = _event_of(span, record)
    return None if number is None else STORED_MODALITIES[record.event_modalities[number]]


def register_extensions() -> None:
    """Add the attributes to Span."""
    parts = {name: partial(feeling_part, part) for name, part in ROLES.items()}
    claim({Span: {**parts, "modality": feeling_modality}})
