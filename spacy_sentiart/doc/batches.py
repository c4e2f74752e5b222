"""Turning Docs into the arrays that the scorer reads."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from spacy.attrs import LENGTH, ORTH, SENT_START, SPACY
from spacy.tokens import Doc

from ..core.scorer import Tokens

# Short texts share the cost of each array operation. Long ones gain nothing by it.
BATCH_TOKENS = 20_000


class Batch(NamedTuple):
    tokens: Tokens
    doc_bounds: np.ndarray
    """The first token of each Doc, then the number of tokens."""
    offsets: np.ndarray
    """Per token: its first character, its end, and its end with the trailing space."""
    has_sentences: list[bool]


def group_docs(docs: Iterable[Doc], max_docs: int) -> Iterator[list[Doc]]:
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
    attributes: list[int | str] = [ORTH, SPACY, SENT_START, LENGTH]
    columns = np.concatenate([doc.to_array(attributes).reshape(-1, 4) for doc in docs])
    spaced, marks, lengths = columns[:, 1:].view(np.int64).T
    sizes = np.array([len(doc) for doc in docs])
    bounds = np.append(0, np.cumsum(sizes))
    first = np.zeros(len(columns), bool)
    first[bounds[:-1][sizes > 0]] = True
    # spaCy marks every first token, so only the others show that boundaries were set.
    marked = np.append(0, np.cumsum((marks != 0) & ~first))
    has_sentences = np.diff(marked[bounds]) > 0
    fixed = np.repeat(has_sentences, sizes)
    spell = docs[0].vocab.strings.__getitem__
    tokens = Tokens(columns[:, 0].copy(), spell, spaced > 0, first | (marks == 1), fixed)
    edges = np.append(0, np.cumsum(lengths + spaced))
    ends = edges[1:] - np.repeat(edges[bounds[:-1]], sizes)
    offsets = np.array([ends - spaced - lengths, ends - spaced, ends], np.int32)
    return Batch(tokens, bounds, offsets, has_sentences.tolist())
