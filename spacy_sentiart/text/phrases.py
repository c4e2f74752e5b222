"""Finding phrases of two or three words in an array of word ids."""

import numpy as np

from .arrays import ahead

ID_BITS = 21


def _keys(first: np.ndarray, second: np.ndarray, third: np.ndarray | int) -> np.ndarray:
    """Pack ids into one integer. A third id of 0 makes a phrase of two."""
    return (first.astype(np.int64) << ID_BITS | second) << ID_BITS | third


class PhraseIndex:
    """Phrases, given as rows of three ids. Id 0 pads, and matches no word."""

    def __init__(self, phrases: np.ndarray) -> None:
        keys = _keys(*phrases.T)
        self._order = np.argsort(keys)
        self._sorted_keys = keys[self._order]
        self._opens = np.zeros((2, phrases.max(initial=0) + 2), bool)
        self._opens[np.sign(phrases[:, 2]), phrases[:, 0]] = True

    def find(self, ids: np.ndarray, length: int) -> tuple[np.ndarray, np.ndarray]:
        """Where phrases of this length start, and which phrases they are."""
        possible = self._opens[length - 2].take(ids, mode="clip")
        for step in range(1, length):
            possible &= ahead(ids != 0, step)
        starts = np.flatnonzero(possible)
        keys = _keys(ids[starts], ids[starts + 1], ids[starts + 2] if length == 3 else 0)
        places = self._sorted_keys.searchsorted(keys)
        hits = self._sorted_keys.take(places, mode="clip") == keys
        return starts[hits], self._order[places[hits]]
