"""Turning Docs into the tokens that the scorer reads."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence, Sized
from itertools import accumulate
from typing import TypeVar

import numpy as np
from spacy.attrs import LENGTH, ORTH, SENT_START, SPACY
from spacy.tokens import Doc

from ..text.compiled import entry
from ..text.tokens import TOKEN, Tokens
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
def _read_attributes(rows: np.ndarray, tokens: np.ndarray, first: int) -> None:
    """Write one Doc's tokens, from number `first` on."""
    offset = 0
    for i in range(len(rows)):
        token, mark = tokens[first + i], rows[i, 2]
        token.key, token.spaced = rows[i, 0], rows[i, 1] > 0
        token.start, token.end = offset, offset + np.int64(rows[i, 3])
        token.opens_sentence = i == 0 or mark == 1
        # spaCy marks every first token, so only the others show that boundaries were set.
        tokens[first].has_sentences |= i > 0 and mark != 0
        offset = token.end + token.spaced


def doc_tokens(docs: Sequence[Doc]) -> Tokens:
    """The tokens of some Docs."""
    bounds = [0, *accumulate(map(len, docs))]
    records = np.zeros(bounds[-1], TOKEN)
    for doc, first in zip(docs, bounds, strict=False):
        _read_attributes(doc.to_array(_ATTRIBUTES), records, first)

    keys = records["key"].view(np.uint64)

    def spell(number: int) -> str:
        text = bisect_right(bounds, number) - 1
        return docs[text].vocab.strings[keys.item(number)]

    return Tokens(records, bounds, spell)


def marked_tokens(docs: Sequence[Doc]) -> Tokens:
    """The `doc_tokens`, with what the Docs' blocks and lines of verse mean for scoring."""
    tokens = doc_tokens(docs)
    for number, doc in enumerate(docs):
        groups = doc.spans.data
        if BLOCKS in groups or LINES in groups:
            Markup.from_doc(doc).mark(tokens, number)
    return tokens
