"""The `._.` attributes. Getters read the Doc alone, and are plain enough to pickle."""

from collections.abc import Callable
from functools import partial
from math import isnan
from typing import Any

import numpy as np
from spacy.tokens import Doc, Span, Token

from ..affect import passages
from ..affect.dimensions import EMOTIONS, NORMS
from ..affect.passages import Scored
from ..errors import SentiArtError, StaleScoresError
from .arc import emotion_arc
from .storage import KEY, REMEDY, Scores, sentence_number, summary_of

Passage = Span | Doc


def _pieces(item: Token | Passage) -> Scored:
    scores = Scores(item.doc)
    return scores.pieces(*scores.tokens(item))


def _own_values(token: Token) -> list[float] | None:
    """The norms of a token's word: of the strongest, where a token glues several."""
    known = [norms for norms in _pieces(token).norms.tolist() if not isnan(norms[0])]
    return max(known, key=lambda norms: abs(norms[0]), default=None)


def _or_none(value: float) -> float | None:
    return None if isnan(value) else value


def token_norm(column: int, token: Token) -> float | None:
    values = _own_values(token)
    return None if values is None else _or_none(values[column])


def token_emotion_potential(token: Token) -> float | None:
    values = _own_values(token)
    return None if values is None else _or_none(abs(values[0]) * values[1])


def token_dimensions(token: Token) -> dict[str, float | None]:
    names = Scores(token.doc).dimensions
    return {name: token_norm(column, token) for column, name in enumerate(names, len(NORMS))}


def token_emotion(token: Token) -> str | None:
    for flags in _pieces(token).flags.tolist():
        if bits := flags & passages.EMOTION_BITS:
            return EMOTIONS[(bits & -bits).bit_length() - 1]
    return None


def token_negated(token: Token) -> bool:
    return any(flags & passages.IN_SCOPE for flags in _pieces(token).flags.tolist())


def token_contribution(token: Token) -> float:
    pieces, sentence = _pieces(token), sentence_number(token.sent)
    if sentence is None:
        raise StaleScoresError(f"The sentences changed after this Doc was scored. {REMEDY}")
    record = token.doc.user_data[KEY]
    share = sum(pieces.parts[:, 0].tolist()) * record["sentences"].item(sentence, passages.SCALE)
    if "context" in record:
        share += np.count_nonzero(pieces.flags & passages.KNOWN) * record["context"].item(sentence)
    return float(share)


def passage_mean(column: int, passage: Passage) -> float | None:
    summary = summary_of(passage)
    return _or_none(summary.item(column)) if summary.item(passages.N_KNOWN) else None


def passage_dimensions(passage: Passage) -> dict[str, float | None]:
    names = Scores(passage.doc).dimensions
    return {name: passage_mean(i, passage) for i, name in enumerate(names, passages.COLUMNS)}


def passage_emotions(passage: Passage) -> dict[str, float | None]:
    summary = summary_of(passage)
    if not summary.item(passages.N_KNOWN):
        return dict.fromkeys(EMOTIONS)
    return dict(zip(EMOTIONS, map(_or_none, summary[passages.GRADED].tolist()), strict=True))


def passage_counts(columns: slice, passage: Passage) -> dict[str, int]:
    return dict(zip(EMOTIONS, map(int, summary_of(passage)[columns].tolist()), strict=True))


def passage_coverage(passage: Passage) -> float:
    summary = summary_of(passage)
    return summary.item(passages.N_KNOWN) / max(summary.item(passages.N_COUNTED), 1)


def passage_span(column: int, passage: Passage) -> float | None:
    values = _pieces(passage).norms[:, column]
    values = values[~np.isnan(values)]
    return float(np.ptp(values)) if len(values) else None


Getters = dict[str, Callable[[Any], Any]]
TOKEN_GETTERS: Getters = {
    **{name: partial(token_norm, column) for column, name in enumerate(NORMS)},
    "emotion_potential": token_emotion_potential,
    "emotion": token_emotion,
    "negated": token_negated,
    "contribution": token_contribution,
    "dimensions": token_dimensions,
}
PASSAGE_GETTERS: Getters = {
    **{
        name: partial(passage_mean, column)
        for column, name in enumerate(passages.MEANS)
        if name not in EMOTIONS
    },
    "valence_span": partial(passage_span, NORMS.index("valence")),
    "arousal_span": partial(passage_span, NORMS.index("arousal")),
    "coverage": passage_coverage,
    "emotion_counts": partial(passage_counts, passages.COUNTS),
    "negated_emotion_counts": partial(passage_counts, passages.NEGATED_COUNTS),
    "emotions": passage_emotions,
    "dimensions": passage_dimensions,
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


def register_extensions() -> None:
    """Make the attributes readable, for Docs that were scored in another process."""
    doc_getters = {**PASSAGE_GETTERS, "emotion_arc": emotion_arc}
    claim({Token: TOKEN_GETTERS, Span: PASSAGE_GETTERS, Doc: doc_getters})
