"""Turning Docs into the tokens that the scorer reads."""

from collections.abc import Iterable, Iterator, Sequence, Sized
from itertools import accumulate
from typing import TypeVar

import numpy as np
from spacy.attrs import LENGTH, ORTH, SENT_START, SPACY
from spacy.tokens import Doc

from ..text.compiled import entry
from ..text.tokens import TOKEN, Tokens, number_keys
from .blocks import BLOCKS, LINES, Markup

Text = TypeVar("Text", bound=Sized)
# Short texts share the cost of each call. Long ones gain nothing by it.
BATCH_TOKENS = 20_000
_ATTRIBUTES: list[int | str] = [ORTH, SPACY, SENT_START, LENGTH]


def batches(
    texts: Iterable[Text], max_texts: int, size: int = BATCH_TOKENS
) -> Iterator[list[Text]]:
    """Group Docs or strings in order, closing a group at `max_texts` or at a length of `size`."""
    group, length = [], 0
    for text in texts:
        group.append(text)
        length += len(text)
        if length >= size or len(group) >= max_texts:
            yield group
            group, length = [], 0
    if group:
        yield group


@entry
def _read_attributes(
    rows: np.ndarray, text_bounds: np.ndarray, tokens: np.ndarray, has_sentences: np.ndarray
) -> None:
    for text in range(len(has_sentences)):
        first, offset = text_bounds[text], 0
        for i in range(first, text_bounds[text + 1]):
            token, spaced, mark, length = tokens[i], rows[i, 1], rows[i, 2], rows[i, 3]
            token.start, token.end, token.spaced = offset, offset + length, spaced > 0
            token.opens_sentence = i == first or mark == 1
            # spaCy marks every first token, so only the others show that boundaries were set.
            has_sentences[text] |= i > first and mark != 0
            offset += length + spaced


def doc_tokens(docs: Sequence[Doc]) -> Tokens:
    """The tokens of some Docs that share a vocabulary."""
    parts = [doc.to_array(_ATTRIBUTES) for doc in docs]
    rows = parts[0] if len(parts) == 1 else np.concatenate(parts)
    bounds = np.array([0, *accumulate(map(len, parts))], np.int64)
    records, has_sentences = np.zeros(len(rows), TOKEN), np.zeros(len(docs), bool)
    _read_attributes(rows.view(np.int64), bounds, records, has_sentences)
    firsts, records["string"] = number_keys(rows[:, 0])
    strings = list(map(docs[0].vocab.strings.__getitem__, rows[:, 0].take(firsts).tolist()))
    return Tokens(strings, records, bounds, has_sentences)


def marked_tokens(docs: Sequence[Doc]) -> Tokens:
    """The `doc_tokens`, with what the Docs' blocks and lines of verse mean for scoring."""
    tokens = doc_tokens(docs)
    for number, doc in enumerate(docs):
        groups = doc.spans.data
        if BLOCKS in groups or LINES in groups:
            Markup.from_doc(doc).mark(tokens, number)
    return tokens
