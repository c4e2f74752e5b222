"""What the network sees of a text: words and marks that are the same under any tokenizer."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from ..doc.stream import Stream, short_sentence_bounds
from ..text.arrays import ranges
from ..text.spelling import fold
from ..text.word_table import table_word

# An accent may be a character of its own, and a soft hyphen is no break.
_LETTERS = r"[^\W_](?:[^\W_]|[\u0300-\u036f\u00ad])*"
_CLITIC = r"n['’]t\b|['’](?:s|d|m|ll|re|ve)\b"
_WORD = re.compile(rf"{_LETTERS}(?=n['’]t\b)|{_CLITIC}|{_LETTERS}|--+|\.\.+|[^\s_]", re.IGNORECASE)
# A word is in lower case, or capitalised.
HINTS = 2
# A token of more words than this is an address or a row of marks, and its first ones will do.
MAX_WORDS_PER_TOKEN = 8


class Words(NamedTuple):
    """The arrays have an entry for each word, but for `bounds`."""

    strings: list[str]
    kind: np.ndarray
    """The index in `strings`."""
    place: np.ndarray
    """The index of its token in the Stream."""
    spaced: np.ndarray
    """Whether white space comes before it."""
    opens_paragraph: np.ndarray
    bounds: np.ndarray
    """Where each sentence begins, and the last ends."""

    def rows(self, table: Mapping[str, int]) -> np.ndarray:
        """The row of each of `strings` in a word table."""
        return np.array([table[table_word(fold(word), table)] for word in self.strings], np.intp)

    def hints(self) -> np.ndarray:
        """For each word, a number below HINTS."""
        return np.array([word[0].isupper() for word in self.strings], np.int32)[self.kind]

    def part(self, first: int, last: int) -> "Words":
        """A range of the sentences, whose words are numbered from 0."""
        bounds = self.bounds[first : last + 1]
        kind, place, spaced, opens = (array[bounds[0] : bounds[-1]] for array in self[1:-1])
        return Words(self.strings, kind, place, spaced, opens, bounds - bounds[0])

    def sentences(self) -> list[list[str]]:
        """The words of each sentence, each after its space if it has one."""
        pairs = zip(self.kind.tolist(), self.spaced.tolist(), strict=True)
        words = [" " * spaced + self.strings[kind] for kind, spaced in pairs]
        return [words[start:end] for start, end in pairwise(self.bounds.tolist())]


def read_words(stream: Stream) -> Words:
    """Cut a text's tokens at their hyphens, apostrophes and other marks."""
    parts = [
        [string] if string.isalpha() else _WORD.findall(string)[:MAX_WORDS_PER_TOKEN]
        for string in stream.strings
    ]
    sizes = np.array(list(map(len, parts)), np.intp)
    counts = sizes[stream.kind]
    place = np.arange(len(stream)).repeat(counts)
    is_first = np.diff(place, prepend=-1) > 0
    return Words(
        strings=list(chain.from_iterable(parts)),
        kind=ranges((sizes.cumsum() - sizes)[stream.kind], counts),
        place=place,
        spaced=stream.traits.spaced[place] & is_first,
        opens_paragraph=np.diff(stream.paragraph[place], prepend=-1) > 0,
        bounds=np.unique(place.searchsorted(short_sentence_bounds(stream))),
    )


def joined(texts: Sequence[Words]) -> Words:
    """Several texts as one, for the network to read at once. Each opens a paragraph."""
    kinds, bounds, strings, count = [], [np.zeros(1, np.intp)], list[str](), 0
    for words in texts:
        kinds.append(words.kind + len(strings))
        bounds.append(words.bounds[1:] + count)
        strings += words.strings
        count += len(words.kind)
    numbers = {string: number for number, string in enumerate(dict.fromkeys(strings))}
    return Words(
        strings=list(numbers),
        kind=np.array([numbers[string] for string in strings], np.intp)[np.concatenate(kinds)],
        place=np.concatenate([words.place for words in texts]),
        spaced=np.concatenate([words.spaced for words in texts]),
        opens_paragraph=np.concatenate([words.opens_paragraph for words in texts]),
        bounds=np.concatenate(bounds),
    )
