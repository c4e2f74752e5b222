"""Searching a whole book for a pattern that begins with a rare character.

`str.find` passes over a text some twenty times as fast as `re` does. So it finds the places, and
the pattern is tried only there. A pattern that has no place is not even compiled.
"""

import re
from collections.abc import Iterator


def offsets_of(signs: str, text: str) -> list[int]:
    """Where a text has any of the characters in `signs`, in order."""
    offsets = []
    for sign in signs:
        offset = text.find(sign)
        while offset >= 0:
            offsets.append(offset)
            offset = text.find(sign, offset + 1)
    offsets.sort()
    return offsets


def matches_at(signs: str, pattern: str, text: str) -> Iterator[re.Match[str]]:
    """What `re.finditer` gives, for a pattern that can only begin at one of `signs`."""
    if not (offsets := offsets_of(signs, text)):
        return
    match, reached = re.compile(pattern).match, 0
    for offset in offsets:
        if offset >= reached and (found := match(text, offset)):
            reached = found.end()
            yield found
