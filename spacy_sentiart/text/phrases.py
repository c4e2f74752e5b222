"""Finding phrases of two or three words in an array of word ids."""

import numpy as np

from .arrays import ahead

ID_BITS = 21
SLOTS_PER_PHRASE = 8
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def phrase_keys(first: np.ndarray, second: np.ndarray, third: np.ndarray | int) -> np.ndarray:
    """Pack ids into one integer. A third id of 0 makes a phrase of two."""
    return (first.astype(np.int64) << ID_BITS | second) << ID_BITS | third


class PhraseIndex:
    """A hash table of phrases, given as rows of three ids. Id 0 pads, and matches no word.

    Probing whole arrays at once is several times as fast as a binary search.
    """

    def __init__(self, phrases: np.ndarray) -> None:
        keys = phrase_keys(*phrases.T)
        bits = (SLOTS_PER_PHRASE * max(len(keys), 1)).bit_length()
        self._shift = np.uint64(64 - bits)
        # Phrases are counted from 1 here, so that 0 can mark an empty slot.
        self._keys = np.append(-1, keys)
        self._table = np.zeros((1 << bits) + len(keys) + 1, np.int32)
        slots = self._slots(keys)
        order = np.argsort(slots, kind="stable")
        rank = np.arange(len(keys))
        self._table[np.maximum.accumulate(slots[order] - rank) + rank] = order + 1
        self._opens = np.zeros((2, phrases.max(initial=0) + 2), bool)
        self._opens[np.sign(phrases[:, 2]), phrases[:, 0]] = True

    def _slots(self, keys: np.ndarray) -> np.ndarray:
        return ((keys.view(np.uint64) * _MIXER) >> self._shift).view(np.int64)

    def find(self, ids: np.ndarray, length: int) -> tuple[np.ndarray, np.ndarray]:
        """Where phrases of this length start, and which phrases they are."""
        possible = self._opens[length - 2].take(ids, mode="clip")
        for step in range(1, length):
            possible &= ahead(ids != 0, step)
        starts = np.flatnonzero(possible)
        keys = phrase_keys(ids[starts], ids[starts + 1], ids[starts + 2] if length == 3 else 0)
        slots = self._slots(keys)
        found = self._table[slots]
        probing = np.flatnonzero((found > 0) & (self._keys[found] != keys))
        while len(probing):
            slots[probing] += 1
            found[probing] = entries = self._table[slots[probing]]
            probing = probing[(entries > 0) & (self._keys[entries] != keys[probing])]
        hits = np.flatnonzero(found)
        return starts[hits], found[hits] - 1
