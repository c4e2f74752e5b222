"""Putting the narrators that a user gives in place of those that were found.

A line says who narrates in some chapters. Where the reader found one of them, nothing changes. In
each chapter, those whom it did not find take the places of those who are not listed, in order.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np

from ..errors import SentiArtError
from .cast_file import GivenCast
from .member import CastReading
from .mentions import NOBODY


class Narrators(NamedTuple):
    """Stretches that cover a book."""

    starts: np.ndarray
    found: np.ndarray
    """Per stretch: the reader's character."""
    given: np.ndarray
    """Per stretch: a line of the user's cast."""

    def at(self, tokens: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The found and the given narrator at each of some tokens."""
        stretches = self.starts.searchsorted(tokens, "right") - 1
        return self.found[stretches], self.given[stretches]


def _lines_by_chapter(given: GivenCast, count: int) -> list[list[int]]:
    """Who narrates before the first of `count` chapters, and in each. Empty where none is said."""
    line_of = {name: line for line, name in enumerate(given.people)}
    listed: list[list[int]] = [[] for _ in range(count + 1)]
    # Chapters overrule the whole book, and a later line an earlier one.
    for numbers, names in sorted(given.narrators, key=lambda line: bool(line[0])):
        if numbers and given.chapter_count not in (None, count):
            raise SentiArtError(
                f"The cast's narrators are those of {given.chapter_count} chapters, and the text "
                f"now has {count}. Correct the numbers in its first line and its @narrator lines, "
                "or remove the latter."
            )
        if max(numbers, default=0) > count:
            raise SentiArtError(
                f"The cast gives a narrator to chapter {max(numbers)}, and the text's chapters "
                f"number {count}."
            )
        for number in numbers or range(count + 1):
            listed[number] = [NOBODY if name is None else line_of[name] for name in names]
    return listed


def _replacement(narrator: int, found: list[int], listed: list[int]) -> int:
    """Who takes the place of one of the narrators who were `found` in a chapter."""
    dropped = [line for line in dict.fromkeys(found) if line not in listed]
    added = [line for line in listed if line not in found] or listed[:1]
    return added[min(dropped.index(narrator), len(added) - 1)]


def correct_narrators(
    reading: CastReading, given: GivenCast, chapters: np.ndarray, heirs: np.ndarray
) -> tuple[Narrators, np.ndarray]:
    """The narrators, and `heirs` with an heir for each unnamed narrator who was replaced.

    `chapters` has the token at which each begins, and `heirs` the line for each character.
    """
    listed = _lines_by_chapter(given, len(chapters))
    starts = np.union1d(reading.narration.starts, chapters)
    starts = starts[starts < len(reading.scene.stream)]
    found, chapter = reading.narration.at(starts), chapters.searchsorted(starts, "right")
    lines = heirs[found]
    for stretch, number in enumerate(chapter.tolist()):
        if listed[number] and lines[stretch] not in listed[number]:
            in_chapter = heirs[found[chapter == number]].tolist()
            lines[stretch] = _replacement(lines[stretch], in_chapter, listed[number])
    heirs = heirs.copy()
    for character, member in enumerate(reading.cast):
        if not member.aliases and heirs[character] == NOBODY and character in found:
            heirs[character] = Counter(lines[found == character].tolist()).most_common(1)[0][0]
    is_said = np.array(list(map(bool, listed)))[chapter]
    return Narrators(starts, found, np.where(is_said, lines, heirs[found])), heirs
