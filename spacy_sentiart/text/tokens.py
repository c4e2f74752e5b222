"""The tokens of one or more texts, end to end, whether they came from strings or from Docs."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .compiled import entry

TOKEN = np.dtype(
    [
        ("key", np.int64),  # a hash of its string
        ("start", np.int32),  # its first character in its own text
        ("end", np.int32),
        ("spaced", np.bool_),  # one space follows it
        ("opens_sentence", np.bool_),
        ("has_sentences", np.bool_),  # on a text's first token: all of them are marked already
        ("opens_line", np.bool_),  # of verse
        ("unscored", np.bool_),  # the model must not see it, as in a heading
    ],
    align=True,
)


class Tokens(NamedTuple):
    """Some texts' tokens."""

    records: np.ndarray
    """A TOKEN for each. A text's first one opens a sentence."""
    text_bounds: list[int]
    """The first token of each text, then the number of tokens."""
    spell: Callable[[int], str]
    """Gives the string of a token, by its number."""

    def distinct(self) -> tuple[list[str], np.ndarray]:
        """The distinct strings, and each token's index among them."""
        firsts, numbers = number_keys(self.records["key"])
        return list(map(self.spell, firsts.tolist())), numbers


@entry
def _number_keys(
    keys: np.ndarray, slots: np.ndarray, numbers: np.ndarray, firsts: np.ndarray
) -> int:
    """`slots` is a hash table with linear probing. It holds each key's number plus 1."""
    count, last_slot = 0, len(slots) - 1
    for i in range(len(keys)):
        slot = keys[i] & last_slot
        while slots[slot] and keys[firsts[slots[slot] - 1]] != keys[i]:
            slot = (slot + 1) & last_slot
        if not slots[slot]:
            firsts[count] = i
            count += 1
            slots[slot] = count
        numbers[i] = slots[slot] - 1
    return count


def number_keys(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For 64-bit hashes: where each distinct one first occurs, and each one's index among those."""
    size = len(keys)
    slots = np.zeros(2 << size.bit_length(), np.int32)
    numbers, firsts = np.empty(size, np.int32), np.empty(size, np.int32)
    count = _number_keys(np.ascontiguousarray(keys).view(np.int64), slots, numbers, firsts)
    return firsts[:count], numbers
