"""Finding phrases of two or three words in an array of word ids."""

import numpy as np

from .arrays import ahead

ID_BITS = 21
FILTER_BITS = 20
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def phrase_keys(first: np.ndarray, second: np.ndarray, third: np.ndarray | int) -> np.ndarray:
    """Pack ids into one integer. A third id of 0 makes a phrase of two."""
    return (first.astype(np.int64) << ID_BITS | second) << ID_BITS | third


def _slots(keys: np.ndarray) -> np.ndarray:
    return ((keys.view(np.uint64) * _MIXER) >> np.uint64(64 - FILTER_BITS)).view(np.int64)


class PhraseIndex:
    """Phrases, given as rows of three ids. Id 0 pads, and matches no word."""

    def __init__(self, phrases: np.ndarray) -> None:
        keys = phrase_keys(*phrases.T)
        self._order = np.argsort(keys)
        self._keys = keys[self._order]
        # Most positions start no phrase, and a bit table rules them out faster than a search.
        self._filter = np.zeros(1 << FILTER_BITS, bool)
        self._filter[_slots(keys)] = True

    def find(self, ids: np.ndarray, length: int) -> tuple[np.ndarray, np.ndarray]:
        """Where phrases of this length start, and which phrases they are."""
        third = ahead(ids, 2) if length == 3 else 0
        keys = phrase_keys(ids, ahead(ids), third)
        starts = np.flatnonzero(self._filter[_slots(keys)])
        if length == 3:
            starts = starts[ahead(ids, 2)[starts] != 0]
        places = np.minimum(np.searchsorted(self._keys, keys[starts]), len(self._keys) - 1)
        found = self._keys[places] == keys[starts]
        return starts[found], self._order[places[found]]
