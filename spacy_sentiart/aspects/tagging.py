"""The taggers' inputs, and the spans that their outputs imply."""

from typing import Any

import numpy as np

from ..affect import passages
from ..text import roles as r
from .model import BEGIN, DEPTH, INSIDE, OUTSIDE
from .parse import Parse, Range
from .rules import DEGREE, without_overlaps

HEAD_COLUMNS = 24
MAX_SPAN = 10
SURELY_INSIDE, VAGUE_SHARE = 0.72, 0.2


def _numbered(labels: str) -> dict[str, int]:
    return {label: i for i, label in enumerate(labels.split(), 1)}


_POS = _numbered("ADJ ADP ADV AUX CCONJ DET NOUN NUM PART PRON PROPN PUNCT SCONJ VERB")
_TAGS = _numbered("JJR JJS NNS NNPS RBR RBS VB VBD VBG VBN VBZ PRP PRP$ WDT WP POS HYPH , . :")
_DEPS = _numbered(
    "ROOT acl acomp advcl advmod amod appos attr aux auxpass cc ccomp compound conj det dobj mark "
    "neg nmod npadvmod nsubj nsubjpass nummod oprd pcomp pobj poss prep relcl xcomp"
)


def _one_hot(labels: list[str], numbers: dict[str, int]) -> np.ndarray:
    return np.eye(len(numbers) + 1, dtype=np.float32)[[numbers.get(x, 0) for x in labels]]


def span_tags(spans: list[Range], length: int) -> np.ndarray:
    tags = np.zeros(length, np.intp)
    for start, end in spans:
        tags[start:end] = INSIDE
        tags[start] = BEGIN
    return tags


def token_features(parse: Parse, vectors: np.ndarray, hints: list[list[Range]]) -> np.ndarray:
    """One row per token. `hints` are the spans that the rules found."""
    head, roles, scores = np.array(parse.head), np.array(parse.roles), parse.scores
    pos = _one_hot(parse.pos, _POS)
    step = np.clip(head - np.arange(len(parse)), -2, 3)
    charge = np.column_stack([scores.norms, np.tanh(scores.evidence)])
    flags: list[Any] = [
        [text[0].isupper() for text in parse.text],
        [text.isupper() for text in parse.text],
        np.diff(parse.sentence, prepend=-1) != 0,
        ~vectors.any(1),
        *(step == distance for distance in range(-2, 4)),
        *((roles & role) > 0 for role in (r.NEGATOR, DEGREE, r.TITLE)),
        *(
            (scores.flags & bit) > 0
            for bit in (passages.NEGATED, passages.COUNTED, passages.AVERAGED)
        ),
    ]
    for spans in hints:
        tags = span_tags(spans, len(parse))
        flags += [tags == BEGIN, tags == INSIDE, tags[head] > 0]
    blocks = [
        2 * vectors,
        2 * vectors[head, :HEAD_COLUMNS],
        pos,
        pos[head],
        _one_hot(parse.tag, _TAGS),
        _one_hot(parse.dep, _DEPS),
        2 * charge,
        2 * np.abs(charge),
        np.transpose(flags),
    ]
    return np.hstack(blocks, dtype=np.float32)


def padded(features: np.ndarray, sentence: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Features with gaps that keep sentences from seeing each other, and each token's row."""
    rows = np.arange(len(sentence)) + DEPTH * np.cumsum(np.diff(sentence, prepend=-1) != 0)
    spread = np.zeros((rows[-1] + 1 + DEPTH, features.shape[1]), np.float32)
    spread[rows] = features
    return spread, rows


def likely_spans(tags: np.ndarray, sentence: np.ndarray, least: float) -> list[Range]:
    """The likeliest spans that do not overlap, from each token's tag probabilities.

    Scoring whole spans finds more exact ones than taking each token's best tag.
    """
    continues = np.append(tags[1:, INSIDE] * (np.diff(sentence) == 0), np.zeros(MAX_SPAN + 1))
    starts = np.flatnonzero(tags[:, BEGIN] >= least * VAGUE_SHARE)
    steps = continues[starts[:, None] + np.arange(MAX_SPAN)]
    reached = np.cumprod(np.column_stack([tags[starts, BEGIN], steps[:, :-1]]), axis=1)
    probabilities = reached * (1 - steps)
    # Where a stretch surely holds a span but its ends are vague, the best guess will do.
    inside = np.append(1 - tags[:, OUTSIDE], np.zeros(MAX_SPAN))[
        starts[:, None] + np.arange(MAX_SPAN)
    ]
    sure = np.cumsum(inside, axis=1) >= SURELY_INSIDE * np.arange(1, MAX_SPAN + 1)
    which, extra = np.nonzero(probabilities >= least * np.where(sure, VAGUE_SHARE, 1))
    order = np.argsort(-probabilities[which, extra], kind="stable")
    first = starts[which[order]]
    return without_overlaps(
        list(zip(first.tolist(), (first + extra[order] + 1).tolist(), strict=True))
    )
