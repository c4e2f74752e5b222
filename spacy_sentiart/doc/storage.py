"""How a Doc's scores are stored: a few arrays in its user_data, which spaCy can serialise.

Only this module, `text_scores` and `scores` know the keys. All other code reads through those.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from itertools import pairwise
from typing import Any, NotRequired, TypedDict

import numpy as np
from spacy.attrs import SENT_START
from spacy.tokens import Doc

from ..affect.model import AffectModel
from ..affect.scorer import Analysis
from ..arcs.arc import ArcSettings
from ..text.tokens import Tokens

KEY = "sentiart"
FORMAT_VERSION = 1
_NO_SENTENCE_START = np.array([-1], np.int64).view(np.uint64)


class Method(TypedDict):
    """What all the Docs of one component store alike."""

    format: int
    fingerprint: str
    """Names the model and the emotion words that gave the scores."""
    lang: str
    dimensions: list[str]
    complete: bool
    link: np.ndarray
    arc: dict[str, Any]
    """The fields of ArcSettings."""


class StoredScores(Method):
    """What `doc.user_data["sentiart"]` holds."""

    had_sentences: bool
    token_ends: np.ndarray
    """Where each token ends in the text, with its trailing space."""
    token_bounds: np.ndarray
    sentence_bounds: np.ndarray
    sentence_offsets: np.ndarray
    sentences: np.ndarray
    """The values of Summaries."""
    parts: np.ndarray
    """The values of PieceValues."""
    norms: np.ndarray
    flags: np.ndarray
    transformer: NotRequired[str]
    """The method, in words, if a transformer has replaced the sentences' scores."""
    table_scores: NotRequired[np.ndarray]
    """The scores that it replaced."""
    context: NotRequired[np.ndarray]
    """Per sentence: each known word's share of the change in valence."""


def describe_method(model: AffectModel, arc: ArcSettings, fingerprint: str) -> Method:
    """What a component with this model stores beside each text's scores."""
    return {
        "format": FORMAT_VERSION,
        "fingerprint": fingerprint,
        "lang": model.meta["lang"],
        "dimensions": list(model.dimensions),
        "complete": model.is_complete,
        "link": model.weights.link,
        "arc": asdict(arc),
    }


def scores_per_text(tokens: Tokens, analysis: Analysis, method: Method) -> Iterator[StoredScores]:
    """Cut the analysis of some texts into what each of them stores."""
    layout, (values, norms, flags) = analysis.layout, analysis.pieces.arrays()
    has_sentences, last = tokens.records["has_sentences"], 0
    for start, end in pairwise(tokens.text_bounds):
        first, last = last, bisect_left(layout.sentence_bounds.data, end, last)
        sentence_bounds = layout.sentence_bounds[first : last + 1]
        token_bounds = layout.token_bounds[start : end + 1]
        pieces = slice(token_bounds.item(0), token_bounds.item(-1))
        yield {
            **method,
            "had_sentences": start < end and has_sentences.item(start),
            "token_ends": layout.token_ends[start:end],
            "token_bounds": token_bounds - pieces.start if start else token_bounds,
            "sentence_bounds": sentence_bounds - start if start else sentence_bounds,
            "sentence_offsets": layout.offsets[first:last],
            "sentences": analysis.sentences.values[first:last],
            "parts": values[pieces],
            "norms": norms[pieces],
            "flags": flags[pieces],
        }


def store_scores(docs: Sequence[Doc], scores: Iterable[StoredScores]) -> None:
    """Put each Doc's scores into it, and mark its sentences unless it had some."""
    for doc, stored in zip(docs, scores, strict=True):
        doc.user_data[KEY] = stored
        if not stored["had_sentences"]:
            marks: Any = _NO_SENTENCE_START.repeat(len(doc))
            marks.put(stored["sentence_bounds"][:-1], 1)
            doc.from_array([SENT_START], marks)
