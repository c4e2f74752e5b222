"""The spans of aspects, opinions and descriptions, and their attributes.

They are stored as spaCy stores a span's own extensions, with other places relative to the span, so
they stay right when Docs are joined. An opinion about several aspects is in its group once for
each, and from the second on, the span's `id_` says which it is.
"""

from collections.abc import Sequence
from functools import partial
from math import isnan
from typing import Any, NamedTuple

import numpy as np
from spacy.tokens import Doc, Span

from ..doc.extensions import Getters, claim, claim_if_free
from .antonyms import Negation
from .findings import NONE
from .network import KINDS
from .people import People
from .topics import topic

LABELS = {"aspects": "ASPECT", "opinions": "OPINION", "descriptions": "DESCRIPTION"}
_ASPECT, _RECORDS = "sentiart_aspect", "sentiart_judgements"
# Format 1 kept a rating, a negation, an antonym and any aspect's offsets under this name.
_FORMAT_1 = "sentiart_opinion"


class Record(NamedTuple):
    """What is stored for an opinion and one of its aspects. Offsets count from its start."""

    rating: int | None
    """None for a description."""
    negation: bool
    antonym: str | None
    aspect: Sequence[int]
    """Two offsets, or none."""
    holder: str | None = None
    confidence: float | None = None


class Annotation(NamedTuple):
    """All that is set on a Doc. The findings count in its tokens."""

    people: People
    negations: list[Negation]
    """For each opinion."""


def annotate(doc: Doc, annotation: Annotation) -> None:
    """Set the groups of LABELS, and forget those of an earlier run."""
    data: dict[Any, Any] = doc.user_data
    ours = _ASPECT, _RECORDS, _FORMAT_1
    for key in [key for key in data if isinstance(key, tuple) and len(key) == 4 and key[1] in ours]:
        del data[key]
    ((aspects, opinions), holders, names), negations = annotation
    starts, ends = doc.to_array(["IDX", "LENGTH"]).reshape(-1, 2).astype(np.intp).cumsum(1).T
    labels = {group: doc.vocab.strings.add(label) for group, label in LABELS.items()}
    places = np.column_stack([starts[aspects["start"]], ends[aspects["end"] - 1]]).tolist()
    for (start, end), kind, name in zip(places, aspects["kind"].tolist(), names, strict=True):
        data["._.", _ASPECT, start, end] = KINDS[kind], name
    in_order = sorted(set(aspects[["start", "end"]].tolist()))
    groups = {group: list[Span]() for group in LABELS}
    groups["aspects"] = [Span(doc, start, end, labels["aspects"]) for start, end in in_order]
    rows = opinions[["start", "end", "rating", "aspect", "confidence"]].tolist()
    for (start, end, rating, row, sure), negation, holder in zip(
        rows, negations, holders, strict=True
    ):
        if not rating and row == NONE:
            continue
        first, group = starts.item(start), "opinions" if rating else "descriptions"
        aspect = () if row == NONE else (places[row][0] - first, places[row][1] - first)
        record = rating or None, *negation, aspect, holder, None if isnan(sure) else round(sure, 2)
        key = "._.", _RECORDS, first, ends.item(end - 1)
        records = data[key] = (*data.get(key, ()), record)
        which = str(len(records)) if len(records) > 1 else 0
        groups[group].append(Span(doc, start, end, labels[group], span_id=which))
    doc.spans.update(groups)


def _stored(span: Span, name: str) -> Any:
    data: dict[Any, Any] = span.doc.user_data
    return data.get(("._.", name, span.start_char, span.end_char))


def _record(span: Span) -> Record | None:
    if records := _stored(span, _RECORDS):
        which = int(span.id_) if span.id and span.id_.isdecimal() else 1
        return Record(*records[which - 1 if which <= len(records) else 0])
    if stored := _stored(span, _FORMAT_1):
        return Record(stored[0], stored[1], stored[2], stored[3:])
    return None


def opinion_field(name: str, span: Span) -> Any:
    """A field of Record, or None for a span that is no opinion or description."""
    return getattr(_record(span), name, None)


def opinion_aspect(span: Span) -> Span | None:
    """The aspect that an opinion judges or a description describes, if there is one."""
    if not (offsets := opinion_field("aspect", span)):
        return None
    start, end = (span.start_char + offset for offset in offsets)
    return span.doc.char_span(start, end, LABELS["aspects"], alignment_mode="expand")


def _aspect_of(span: Span) -> Span | None:
    is_aspect = span.label_ == LABELS["aspects"] or _record(span) is None
    return span if is_aspect else opinion_aspect(span)


def aspect_kind(span: Span) -> str | None:
    """One of `network.KINDS`, for an aspect or for the aspect of an opinion."""
    aspect = _aspect_of(span)
    stored = aspect is not None and _stored(aspect, _ASPECT)
    return stored[0] if stored else None


def aspect_topic(span: Span) -> str | None:
    """The name that groups an aspect with its variants, for it or for an opinion of it."""
    if (aspect := _aspect_of(span)) is None:
        return None
    if stored := _stored(aspect, _ASPECT):
        kind, name = stored
        return name or topic(aspect, kind)
    # Format 1 had no kinds.
    return topic(aspect, None) if aspect.label_ == LABELS["aspects"] else None


def register_extensions() -> None:
    """Add the attributes to Span."""
    fields = {name: partial(opinion_field, name) for name in ("rating", "negation", "antonym")}
    claim({Span: {**fields, "aspect": opinion_aspect}})
    others: Getters = {name: partial(opinion_field, name) for name in ("holder", "confidence")}
    # These are everyday names, which a program may have for its own.
    claim_if_free({**others, "kind": aspect_kind, "topic": aspect_topic}, "opinions")
