"""The taggers' inputs, and the spans that their outputs imply.

A tagger gives each token the probabilities of OUTSIDE, BEGIN and INSIDE. A span's probability is
that its first token begins one, that the others are inside, and that the next is not. If "very"
begins with 0.8, "fine" is inside with 0.9 and the next word with 0.1, "very fine" has 0.65.
"""

from typing import Any

import numpy as np

from ..affect import passages
from .model import DEPTH
from .network import BEGIN, INSIDE, OUTSIDE
from .parse import Parse, Range, sentence_starts
from .rules import DEGREE, without_overlaps

# How much of its head's embedding a token sees.
HEAD_COLUMNS = 24
MAX_SPAN = 10
# Tokens that are this likely to be in some span need only this share of the usual probability.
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
    """The tag of each of `length` tokens."""
    tags = np.full(length, OUTSIDE, np.intp)
    for start, end in spans:
        tags[start:end] = INSIDE
        tags[start] = BEGIN
    return tags


def token_features(parse: Parse, vectors: np.ndarray, hints: list[list[Range]]) -> np.ndarray:
    """One row per token. `hints` are the spans that the rules found."""
    head, scores = np.array(parse.head), parse.scores
    pos = _one_hot(parse.pos, _POS)
    step = np.clip(head - np.arange(len(parse)), -2, 3)
    affect = np.column_stack([scores.norms, np.tanh(scores.evidence)])
    flags: list[Any] = [
        [text[0].isupper() for text in parse.text],
        [text.isupper() for text in parse.text],
        sentence_starts(parse.sentence),
        ~vectors.any(1),
        *(step == distance for distance in range(-2, 4)),
        *(
            np.array([bool(traits & wanted) for traits in parse.traits])
            for wanted in ({"negator"}, DEGREE, {"title"})
        ),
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
        2 * affect,
        2 * np.abs(affect),
        np.transpose(flags),
    ]
    return np.hstack(blocks, dtype=np.float32)


def padded(features: np.ndarray, sentence: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Features with gaps that keep sentences from seeing each other, and each token's row."""
    rows = np.arange(len(sentence)) + DEPTH * np.cumsum(sentence_starts(sentence))
    spread = np.zeros((rows[-1] + 1 + DEPTH, features.shape[1]), np.float32)
    spread[rows] = features
    return spread, rows


def likely_spans(tags: np.ndarray, sentence: np.ndarray, min_probability: float) -> list[Range]:
    """The likeliest spans that do not overlap.

    Scoring whole spans finds more exact ones than taking each token's best tag.

    Args:
        tags: Each token's probabilities of OUTSIDE, BEGIN and INSIDE.
        sentence: Each token's sentence number. No span leaves its sentence.
        min_probability: How likely a span must be.
    """
    starts = np.flatnonzero(tags[:, BEGIN] >= min_probability * VAGUE_SHARE)
    # The matrices below have a row for each start, and a column for each length.
    lengths = np.arange(1, MAX_SPAN + 1)
    last_tokens = starts[:, None] + lengths - 1
    next_is_inside = np.where(np.diff(sentence) == 0, tags[1:, INSIDE], 0)
    goes_on = np.append(next_is_inside, np.zeros(MAX_SPAN + 1))[last_tokens]
    reached = np.cumprod(np.column_stack([tags[starts, BEGIN], goes_on[:, :-1]]), axis=1)
    probabilities = reached * (1 - goes_on)
    # Where a stretch surely holds a span but its ends are vague, the best guess will do.
    in_any_span = np.append(1 - tags[:, OUTSIDE], np.zeros(MAX_SPAN))[last_tokens]
    sure = np.cumsum(in_any_span, axis=1) >= SURELY_INSIDE * lengths
    rows, columns = np.nonzero(probabilities >= min_probability * np.where(sure, VAGUE_SHARE, 1))
    order = np.argsort(-probabilities[rows, columns], kind="stable")
    firsts, ends = starts[rows][order], last_tokens[rows, columns][order] + 1
    return without_overlaps(list(zip(firsts.tolist(), ends.tolist(), strict=True)))
