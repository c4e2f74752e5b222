"""Texts as Docs whose spans fit the encoder, which would cut off the end of a longer one.

1. A text of up to 128 word pieces, the special ones included, is one window.
2. A longer text is cut before the word that would overfill the window. Only a word that
   fills a window by itself is cut in the middle.
3. The windows become spans of a Doc, where the model's span getter finds them.

With room for four pieces, "we rode home un ##willing ##ly" gives "we rode home" and "unwillingly".
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span
from spacy.util import get_words_and_spaces
from spacy.vocab import Vocab

WINDOW_PIECES = 128
# The model reads all windows of a Doc at once, so an endless sentence needs several Docs.
MAX_DOC_WINDOWS = 6
WINDOWS = "windows"


class WindowedDoc(NamedTuple):
    """A text, or a part of a very long one."""

    doc: Doc
    text_index: int
    width: int
    """The word pieces in its longest window."""


def get_windows(docs: Iterable[Doc]) -> list[list[Span]]:
    """The span getter, for Docs from `windowed_docs`."""
    return [list(doc.spans[WINDOWS]) for doc in docs]


def _cuts(text: str, piece_starts: Sequence[int], room: int) -> Iterator[int]:
    """The offsets where a window ends, if each has `room` for so many pieces."""
    first = 0
    while first + room < len(piece_starts):
        # A piece's offset may or may not include the space before it.
        word_starts = (
            i
            for i in range(first + room, first, -1)
            if " " in text[max(piece_starts[i] - 1, 0) : piece_starts[i] + 1]
        )
        first = next(word_starts, first + room)
        yield piece_starts[first]


def _windows(text: str, tokenizer: Any) -> Iterator[tuple[str, int]]:
    """Each window's text, and its number of word pieces."""
    pieces = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
    starts = [start for start, _ in pieces["offset_mapping"]]
    special = tokenizer.num_special_tokens_to_add()
    cuts = {0, *_cuts(text, starts, WINDOW_PIECES - special), len(text)}
    if len(cuts) <= 2:
        yield text, len(starts) + special
        return
    for start, end in pairwise(sorted(cuts)):
        # Half a word may take more pieces than it did within the word, so count again.
        yield from _windows(text[start:end].strip(), tokenizer)


def _doc(vocab: Vocab, windows: Sequence[str]) -> Doc:
    words: list[str] = []
    spaces: list[bool] = []
    bounds = [0]
    for window in windows:
        # spacy-transformers cannot align a span without a token.
        window_words, window_spaces = get_words_and_spaces(window.split(), window or " ")
        words += window_words
        spaces += window_spaces
        bounds.append(len(words))
    doc = Doc(vocab, words, spaces)
    doc.spans[WINDOWS] = [doc[start:end] for start, end in pairwise(bounds)]
    return doc


def windowed_docs(texts: Sequence[str], tokenizer: Any) -> Iterator[WindowedDoc]:
    """At least one Doc for each text. `tokenizer` is the encoder's."""
    vocab = Vocab()
    for text_index, text in enumerate(texts):
        windows = list(_windows(text, tokenizer))
        for start in range(0, len(windows), MAX_DOC_WINDOWS):
            window_texts, widths = zip(*windows[start : start + MAX_DOC_WINDOWS], strict=True)
            yield WindowedDoc(_doc(vocab, window_texts), text_index, max(widths))
