"""Running Python once per distinct token, and compiled code for all its other occurrences."""

from collections.abc import Callable
from typing import Any

import numpy as np

from .compiled import exclusive_entry
from .tokens import Tokens

SLOTS = 2**19
_SLOT = np.dtype([("key", np.int64), ("value", np.uint64)], align=True)


@exclusive_entry
def _recall(
    slots: np.ndarray, tokens: np.ndarray, values: np.ndarray, start: int, is_new: bool
) -> int:
    """Fill in the values from `start` on, up to an unknown token, whose number is returned.

    With `is_new`, the first of the values is already there, and is stored. `slots` is a hash table
    with linear probing, in which an empty slot has the value 0.
    """
    last_slot = len(slots) - 1
    for i in range(start, len(tokens)):
        key = tokens[i].key
        slot = key & last_slot
        while slots[slot].value and slots[slot].key != key:
            slot = (slot + 1) & last_slot
        if is_new and i == start:
            slots[slot].key, slots[slot].value = key, values[i]
        elif not slots[slot].value:
            return i
        values[i] = slots[slot].value
    return len(tokens)


class TokenCache:
    """Remembers a positive 64-bit integer for each distinct token. When full, it starts anew."""

    def __init__(self, slots: int = SLOTS) -> None:
        self._slots, self._stored = np.zeros(slots, _SLOT), 0

    def __reduce__(self) -> tuple[Any, ...]:
        return TokenCache, (len(self._slots),)

    def values(self, tokens: Tokens, derive: Callable[[str], int]) -> np.ndarray:
        """Each token's value. `derive` gives it for a string that is met for the first time."""
        records = tokens.records
        values = np.empty(len(records), np.uint64)
        unknown = _recall(self._slots, records, values, 0, False)
        while unknown < len(records):
            values[unknown] = derive(tokens.spell(unknown))
            self._stored += 1
            if 2 * self._stored > len(self._slots):
                self._slots, self._stored = np.zeros(len(self._slots), _SLOT), 1
            unknown = _recall(self._slots, records, values, unknown, True)
        return values
