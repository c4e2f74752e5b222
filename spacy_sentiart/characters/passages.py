"""The passages behind a profile, an arc or a relation, as users get them."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc, Span

from ..doc.scores import Scores
from .events.labels import ACTUAL, CUE, LABELS, MODALITIES
from .records import CastRecord
from .roles import NO_LABEL


class EvidencePassage(NamedTuple):
    """A stretch of text that went into a character's profile, or into a relation."""

    span: Span
    kind: str
    """The character's role there, such as "does" or "suffers"."""
    value: float
    label: str | None
    """Its event, such as "fear", "harm" or "denied love". None if it counts by its words."""


def label_name(label: int, modality: int = ACTUAL) -> str | None:
    """The `label` of an EvidencePassage."""
    if label == NO_LABEL:
        return None
    return LABELS[label] if modality == ACTUAL else f"{MODALITIES[modality]} {LABELS[label]}"


def most_telling(passages: Iterable[EvidencePassage]) -> list[EvidencePassage]:
    """The events that count, and then the rest, each by the size of their values.

    A clause's words show much only in sum, so one clause is seldom worth citing.
    """
    return sorted(passages, key=lambda p: (not (p.label and p.value), -abs(p.value)))


def span_at(doc: Doc, start: int, end: int, label: str = "") -> Span:
    """The tokens that these offsets touch."""
    span = doc.char_span(start, end, label, alignment_mode="expand")
    assert span is not None
    return span


def sentence_numbers(doc: Doc, offsets: np.ndarray) -> np.ndarray:
    """The scored sentence that holds each offset, from 0."""
    return Scores(doc).sentence_offsets[:, 0].searchsorted(offsets, "right") - 1


def cue_spans(doc: Doc, record: CastRecord, numbers: np.ndarray) -> list[Span]:
    """The cues of some of a record's events, each with its label."""
    cues, labels = record.events[numbers, CUE].tolist(), record.event_labels[numbers].tolist()
    found = zip(cues, labels, strict=True)
    return [span_at(doc, start, end, LABELS[label]) for (start, end, _), label in found]
