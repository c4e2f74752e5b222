"""The `._.` attributes. Getters read the Doc alone, and are plain enough to pickle."""

import logging
from collections.abc import Callable
from functools import partial
from math import isnan
from typing import Any

import numpy as np
from spacy.tokens import Doc, Span, Token

from ..affect import passages
from ..affect.dimensions import AFFECT, EMOTIONS, NORMS
from ..affect.emotions import first_emotion
from ..errors import SentiArtError
from .arc import emotion_arc
from .divisions import chapter_path
from .scores import Scores, summary_of

Getters = dict[str, Callable[[Any], Any]]


def _or_none(value: float) -> float | None:
    return None if isnan(value) else value


def _token_norm(column: int, token: Token) -> float | None:
    value = Scores(token.doc).token_norm(token, column)
    return None if isnan(value) else value


def _token_emotion_potential(token: Token) -> float | None:
    scores = Scores(token.doc)
    valence = scores.token_norm(token, passages.VALENCE)
    return _or_none(abs(valence) * scores.token_norm(token, passages.AROUSAL))


def _token_dimensions(token: Token) -> dict[str, float | None]:
    names = Scores(token.doc).dimensions
    return {name: _token_norm(column, token) for column, name in enumerate(names, len(NORMS))}


def _token_emotion(token: Token) -> str | None:
    return first_emotion(Scores(token.doc).token_flags(token) & passages.EMOTION_BITS)


def _token_negated(token: Token) -> bool:
    return bool(Scores(token.doc).token_flags(token) & passages.IN_SCOPE)


def _token_contribution(token: Token) -> float:
    return Scores(token.doc).contribution(token)


def _passage_mean(column: int, passage: Span | Doc) -> float | None:
    row = summary_of(passage).values
    return _or_none(row.item(column)) if row.item(passages.KNOWN_WORDS) else None


def _passage_dimensions(passage: Span | Doc) -> dict[str, float | None]:
    names, summary = Scores(passage.doc).dimensions, summary_of(passage)
    if not summary.known_words:
        return dict.fromkeys(names)
    return dict(zip(names, map(_or_none, summary.added.tolist()), strict=True))


def _passage_emotions(passage: Span | Doc) -> dict[str, float | None]:
    summary = summary_of(passage)
    if not summary.known_words:
        return dict.fromkeys(EMOTIONS)
    return dict(zip(EMOTIONS, map(_or_none, summary.emotions.tolist()), strict=True))


def _passage_counts(name: str, passage: Span | Doc) -> dict[str, int]:
    counts = getattr(summary_of(passage), name).tolist()
    return dict(zip(EMOTIONS, map(int, counts), strict=True))


def _passage_coverage(passage: Span | Doc) -> float:
    return float(summary_of(passage).coverage)


def _passage_range(column: int, passage: Span | Doc) -> float | None:
    scores = Scores(passage.doc)
    values = scores.pieces.between(*scores.piece_range(passage)).norms[:, column]
    values = values[~np.isnan(values)]
    return float(np.ptp(values)) if len(values) else None


TOKEN_GETTERS: Getters = {
    **{name: partial(_token_norm, column) for column, name in enumerate(NORMS)},
    "emotion_potential": _token_emotion_potential,
    "emotion": _token_emotion,
    "negated": _token_negated,
    "contribution": _token_contribution,
    "dimensions": _token_dimensions,
}
PASSAGE_GETTERS: Getters = {
    **{
        name: partial(_passage_mean, passages.MEANS.index(name))
        for name in (*AFFECT, "aesthetic_potential")
    },
    "valence_span": partial(_passage_range, NORMS.index("valence")),
    "arousal_span": partial(_passage_range, NORMS.index("arousal")),
    "coverage": _passage_coverage,
    "emotion_counts": partial(_passage_counts, "emotion_counts"),
    "negated_emotion_counts": partial(_passage_counts, "negated_emotion_counts"),
    "emotions": _passage_emotions,
    "dimensions": _passage_dimensions,
}


def claim(wanted: dict[Any, Getters]) -> None:
    """Register getters on Token, Span or Doc, unless another package owns a name."""
    for owner, getters in wanted.items():
        for name in filter(owner.has_extension, getters):
            getter = owner.get_extension(name)[2]
            module = getattr(getattr(getter, "func", getter), "__module__", None)
            if not (module or "").startswith("spacy_sentiart."):
                raise SentiArtError(
                    f"{owner.__name__}._.{name} is already registered by "
                    f"{module or 'other code'}. The two cannot share it: use separate "
                    f"processes, or call {owner.__name__}.remove_extension({name!r}) first."
                )
    for owner, getters in wanted.items():
        for name, getter in getters.items():
            owner.set_extension(name, getter=getter, force=True)


def claim_if_free(getters: Getters, unit: str) -> None:
    """Register those getters on Span whose names are free. The frame of `unit` has them all."""
    for name, getter in getters.items():
        try:
            claim({Span: {name: getter}})
        except SentiArtError:
            logging.getLogger(__name__).warning(
                'Span._.%s belongs to other code. Ours is in to_frame(doc, "%s").', name, unit
            )


def register_extensions() -> None:
    """Make the attributes readable, for Docs that were scored in another process."""
    doc_getters = {**PASSAGE_GETTERS, "emotion_arc": emotion_arc}
    span_getters = {**PASSAGE_GETTERS, "path": chapter_path}
    claim({Token: TOKEN_GETTERS, Span: span_getters, Doc: doc_getters})
