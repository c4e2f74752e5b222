"""How a Doc's scores are stored: a few arrays in its user_data, which spaCy can serialise.

Only this module and `scores` know the keys. All other code reads them through `Scores`.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from itertools import pairwise, starmap
from typing import Any, NotRequired, TypedDict

import numpy as np
from spacy.attrs import SENT_START
from spacy.tokens import Doc

from ..affect.model import AffectModel
from ..affect.scorer import Analysis
from ..arcs.arc import ArcSettings
from ..text.arrays import ranges
from .batches import Batch

KEY = "sentiart"
FORMAT_VERSION = 1
_NO_SENTENCE_START = np.int64(-1).view(np.uint64)


class StoredScores(TypedDict):
    """What `doc.user_data["sentiart"]` holds."""

    format: int
    fingerprint: str
    """Names the model and the emotion words that gave the scores."""
    lang: str
    dimensions: list[str]
    complete: bool
    link: np.ndarray
    arc: dict[str, Any]
    """The fields of ArcSettings."""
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


def _per_doc(bounds: np.ndarray, cuts: np.ndarray) -> list[np.ndarray]:
    """Runs of bounds from one cut to the next inclusive, each counted from its first."""
    sizes = np.diff(cuts) + 1
    joined = bounds[ranges(cuts[:-1], sizes)] - np.repeat(bounds[cuts[:-1]], sizes)
    return [joined[start:end] for start, end in pairwise([0, *np.cumsum(sizes).tolist()])]


def _slices(cuts: np.ndarray) -> Iterator[slice]:
    return starmap(slice, pairwise(cuts.tolist()))


def scores_per_doc(
    batch: Batch, analysis: Analysis, model: AffectModel, arc: ArcSettings, fingerprint: str
) -> Iterator[StoredScores]:
    """Cut the analysis of a batch into what each of its Docs stores."""
    token_cuts, bounds = batch.doc_bounds, analysis.sentence_bounds
    sentence_cuts = np.searchsorted(bounds, token_cuts)
    starts, ends, spaced_ends = batch.offsets
    sentence_offsets = np.column_stack([starts[bounds[:-1]], ends[bounds[1:] - 1]])
    values, norms, flags = analysis.pieces
    dimensions, arc_fields = list(model.dimensions), asdict(arc)
    for had_sentences, token_bounds, sentence_bounds, tokens, pieces, sentences in zip(
        batch.has_sentences,
        _per_doc(analysis.token_bounds, token_cuts),
        _per_doc(bounds, sentence_cuts),
        _slices(token_cuts),
        _slices(analysis.token_bounds[token_cuts]),
        _slices(sentence_cuts),
        strict=True,
    ):
        yield {
            "format": FORMAT_VERSION,
            "fingerprint": fingerprint,
            "lang": model.meta["lang"],
            "dimensions": dimensions,
            "complete": model.is_complete,
            "link": model.weights.link,
            "arc": arc_fields,
            "had_sentences": had_sentences,
            "token_ends": spaced_ends[tokens],
            "token_bounds": token_bounds,
            "sentence_bounds": sentence_bounds,
            "sentence_offsets": sentence_offsets[sentences],
            "sentences": analysis.sentences.values[sentences],
            "parts": values.values[pieces],
            "norms": norms[pieces],
            "flags": flags[pieces],
        }


def store_scores(docs: Sequence[Doc], scores: Iterable[StoredScores]) -> None:
    """Put each Doc's scores into it, and mark its sentences unless it had some."""
    one_sentence: Any = np.full((max(map(len, docs), default=0) + 1, 1), _NO_SENTENCE_START)
    one_sentence[0] = 1
    for doc, stored in zip(docs, scores, strict=True):
        doc.user_data[KEY] = stored
        if len(doc) and not stored["had_sentences"]:
            marks = one_sentence[: len(doc)]
            if len(stored["sentences"]) > 1:
                marks = marks.copy()
                marks[stored["sentence_bounds"][:-1]] = 1
            doc.from_array([SENT_START], marks)
