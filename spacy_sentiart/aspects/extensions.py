"""The attributes of an opinion span.

They are stored as spaCy stores a span's own extensions, with the aspect's place relative
to the opinion, so they stay right when Docs are joined.
"""

from functools import partial
from typing import Any

from spacy.tokens import Doc, Span

from ..doc.extensions import claim

_NAME = "sentiart_opinion"
FIELDS = ("rating", "negation", "antonym")


def _key(span: Span) -> Any:
    return "._.", _NAME, span.start_char, span.end_char


def clear_opinions(doc: Doc) -> None:
    for key in [k for k in doc.user_data if isinstance(k, tuple) and k[1:2] == (_NAME,)]:
        del doc.user_data[key]


def store_opinion(span: Span, values: tuple[Any, ...], aspect: Span | None) -> None:
    """`values` are those of FIELDS."""
    place = () if aspect is None else (aspect.start_char, aspect.end_char)
    span.doc.user_data[_key(span)] = (*values, *(offset - span.start_char for offset in place))


def opinion_field(index: int, span: Span) -> Any:
    stored = span.doc.user_data.get(_key(span))
    return stored and stored[index]


def opinion_aspect(span: Span) -> Span | None:
    place = span.doc.user_data.get(_key(span), ())[len(FIELDS) :]
    if not place:
        return None
    start, end = (span.start_char + offset for offset in place)
    return span.doc.char_span(start, end, "ASPECT")


def register_extensions() -> None:
    getters = {name: partial(opinion_field, index) for index, name in enumerate(FIELDS)}
    claim({Span: {**getters, "aspect": opinion_aspect}})
