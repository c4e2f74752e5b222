"""Turning Docs into the arrays that the scorer reads."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from spacy.attrs import IDX, ORTH, SENT_START, SPACY
from spacy.tokens import Doc

from ..affect.scorer import Tokens
from ..text.arrays import ahead
from .blocks import BLOCKS, LINES, block_marks

# Short texts share the cost of each array operation. Long ones gain nothing by it.
BATCH_TOKENS = 20_000


class Batch(NamedTuple):
    """Some Docs, end to end."""

    tokens: Tokens
    doc_bounds: np.ndarray
    """The first token of each Doc, then the number of tokens."""
    offsets: tuple[np.ndarray, np.ndarray, np.ndarray]
    """Per token: its first character, its end, and its end with the trailing space."""
    has_sentences: list[bool]
    """Per Doc: whether its sentences were already set."""


def group_docs(docs: Iterable[Doc], max_docs: int) -> Iterator[list[Doc]]:
    """Group Docs in order, closing a group at BATCH_TOKENS tokens or `max_docs` Docs."""
    group, size = [], 0
    for doc in docs:
        group.append(doc)
        size += len(doc)
        if size >= BATCH_TOKENS or len(group) >= max_docs:
            yield group
            group, size = [], 0
    if group:
        yield group


def make_batch(docs: Sequence[Doc]) -> Batch:
    """Read the arrays of some Docs that share a vocabulary."""
    attributes: list[int | str] = [ORTH, SPACY, SENT_START, IDX]
    parts = [doc.to_array(attributes) for doc in docs]
    columns = parts[0] if len(parts) == 1 else np.concatenate(parts)
    spaced, marks, starts = columns[:, 1] > 0, columns[:, 2].astype(np.int8), columns[:, 3]
    sizes = np.fromiter(map(len, parts), np.intp, len(parts))
    bounds = np.append(0, np.cumsum(sizes))
    firsts, lasts = bounds[:-1][sizes > 0], bounds[1:][sizes > 0] - 1
    # spaCy marks every first token, so only the others show that boundaries were set.
    marks[firsts] = 0
    has_sentences = np.diff(np.flatnonzero(marks).searchsorted(bounds)) > 0
    marks[firsts] = 1
    spell = docs[0].vocab.strings.__getitem__
    keys = columns[:, 0].copy()
    fixed, sentence_starts = np.repeat(has_sentences, sizes), marks == 1
    unscored, line_starts = np.zeros((2, len(keys)), bool)
    for doc, first in zip(docs, bounds.tolist(), strict=False):
        if BLOCKS in doc.spans or LINES in doc.spans:
            blocks = block_marks(doc)
            unscored[first + blocks.unscored] = line_starts[first + blocks.line_starts] = True
            edges = first + blocks.sentence_starts
            sentence_starts[edges[~fixed[edges]]] = True
    tokens = Tokens(keys, spell, spaced, firsts, sentence_starts, fixed, unscored, line_starts)
    starts = starts.astype(np.int32)
    ends = ahead(starts)
    ends[lasts] = starts[lasts] + spaced[lasts] + [len(spell(key)) for key in keys[lasts].tolist()]
    return Batch(tokens, bounds, (starts, ends - spaced, ends), has_sentences.tolist())
