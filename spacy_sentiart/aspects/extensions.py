"""The attributes of an opinion span.

They are stored as spaCy stores a span's own extensions, with the aspect's place relative
to the opinion, so they stay right when Docs are joined.
"""

from functools import partial
from typing import Any

from spacy.tokens import Doc, Span

from ..doc.extensions import claim
from .model import LABELS
from .rating import Rating

_NAME = "sentiart_opinion"
# The attributes that show the fields of a Rating.
FIELDS = ("rating", "negation", "antonym")


def _key(span: Span) -> Any:
    return "._.", _NAME, span.start_char, span.end_char


def clear_opinions(doc: Doc) -> None:
    """Forget the ratings and links of an earlier run."""
    for key in [k for k in doc.user_data if isinstance(k, tuple) and k[1:2] == (_NAME,)]:
        del doc.user_data[key]


def store_opinion(span: Span, rating: Rating, aspect: Span | None) -> None:
    """Keep an opinion's rating, and the aspect that it judges."""
    place = () if aspect is None else (aspect.start_char, aspect.end_char)
    span.doc.user_data[_key(span)] = (*rating, *(offset - span.start_char for offset in place))


def opinion_field(index: int, span: Span) -> Any:
    """The value of FIELDS[index], or None for a span that is no opinion."""
    stored = span.doc.user_data.get(_key(span))
    return stored[index] if stored else None


def opinion_aspect(span: Span) -> Span | None:
    """The aspect that an opinion judges, if there is one."""
    place = span.doc.user_data.get(_key(span), ())[len(FIELDS) :]
    if not place:
        return None
    start, end = (span.start_char + offset for offset in place)
    return span.doc.char_span(start, end, LABELS["aspects"])


def register_extensions() -> None:
    """Add the attributes to Span."""
    getters = {name: partial(opinion_field, index) for index, name in enumerate(FIELDS)}
    claim({Span: {**getters, "aspect": opinion_aspect}})
