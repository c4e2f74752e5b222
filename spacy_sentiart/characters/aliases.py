"""Matching the lines of a user's cast with the characters that the reader found.

Each character has at most one heir: the line that stands for it now. That is the line of its name,
or else the one that lists most of its mentions. So a character whose line was renamed or merged
has an heir, and one whose line was removed has none, even if other lines share an alias with it.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from ..text.language import get_language
from ..text.spelling import fold
from .member import CastReading
from .mentions import NOBODY
from .names import Key, key_of
from .naming import usual_spelling


def alias_words(alias: str) -> list[str]:
    """The tokens of an alias, folded as a Stream's are."""
    pieces = filter(None, map(str.strip, get_language("en").cutter.pieces(alias)))
    return [fold(piece).rstrip(".") or piece for piece in pieces]


def alias_key(alias: str) -> Key:
    """The folded words of an alias: "the Old Man" gives ("old", "man")."""
    return key_of(alias_words(alias)) or (alias,)


class FoundAlias(NamedTuple):
    """One of the reader's aliases for one of its characters."""

    character: int
    spelling: str
    keys: frozenset[Key]
    """That of its spelling and that of its form, which differ for "Ham." and "her aunt"."""
    mentions: np.ndarray


def found_aliases(reading: CastReading) -> list[FoundAlias]:
    """The aliases of all the cast."""
    scene, numbers = reading.scene, np.flatnonzero(reading.is_alias)
    pairs = zip(reading.referents[numbers].tolist(), scene.mentions["form"][numbers], strict=True)
    groups = defaultdict(list)
    for number, pair in zip(numbers.tolist(), pairs, strict=True):
        groups[pair].append(number)
    aliases = []
    for (character, form), group in groups.items():
        spelling = usual_spelling(scene, np.array(group))
        keys = frozenset({alias_key(spelling), scene.keys[form]})
        aliases.append(FoundAlias(character, spelling, keys, np.array(group)))
    return aliases


class Listing:
    """The lines of a user's cast, which go by number, beside the reader's cast.

    Attributes:
        names: Per line.
        lines: For each key, the lines that list it.
        typed: For each key, an alias as the user wrote it.
        implied: The keys of names that no line lists, and which count as aliases too.
        found: The reader's aliases.
        heirs: Per character, a line or NOBODY. A last entry is NOBODY's own.
    """

    def __init__(self, people: dict[str, list[str]], reading: CastReading) -> None:
        self.names, self.found = list(people), found_aliases(reading)
        self.lines: dict[Key, list[int]] = {}
        self.typed: dict[Key, str] = {}
        # How often a line lists a key, less the characters that it inherits with that key.
        self._spare: Counter[tuple[int, Key]] = Counter()
        # The book does not use "the narrator" or "Tom (2)".
        coined = {member.name for member in reading.cast if member.name not in member.aliases}
        for line, (name, aliases) in enumerate(people.items()):
            for alias in aliases or {name} - coined:
                self._add(line, alias)
        self.implied: set[Key] = set()
        for line, name in enumerate(self.names):
            if name not in coined and alias_key(name) not in self.lines:
                self.implied.add(alias_key(name))
                self._add(line, name)
        self.heirs = np.full(len(reading.cast) + 1, NOBODY, np.int32)
        self._find_heirs(reading)

    def _add(self, line: int, alias: str) -> None:
        key = alias_key(alias)
        self.typed.setdefault(key, alias)
        self.lines.setdefault(key, []).append(line)
        self._spare[line, key] += 1

    def lines_of(self, alias: FoundAlias) -> list[int]:
        """The lines that list an alias."""
        return sorted({line for key in alias.keys for line in self.lines.get(key, ())})

    def new_lines_of(self, alias: FoundAlias) -> list[int]:
        """The lines that list an alias, and do not have it from a character that they inherit."""
        lines = self.lines_of(alias)
        return [line for line in lines if any(self._spare[line, key] > 0 for key in alias.keys)]

    def _inherit(self, character: int, line: int, aliases: list[FoundAlias]) -> None:
        self.heirs[character] = line
        self._spare.subtract((line, key) for alias in aliases for key in alias.keys)

    def _best_line(self, aliases: list[FoundAlias]) -> tuple[int, float]:
        """The line that newly lists most mentions of these aliases, and its share of them."""
        counts: Counter[int] = Counter()
        for alias in aliases:
            for line in self.new_lines_of(alias) or [NOBODY]:
                counts[line] += len(alias.mentions)
        if not counts:
            return NOBODY, 0
        best = max(counts, key=lambda line: (counts[line], line != NOBODY))
        return best, counts[best] / sum(len(alias.mentions) for alias in aliases)

    def _find_heirs(self, reading: CastReading) -> None:
        aliases_of: list[list[FoundAlias]] = [[] for _ in reading.cast]
        for alias in self.found:
            aliases_of[alias.character].append(alias)
        for character, (member, aliases) in enumerate(zip(reading.cast, aliases_of, strict=True)):
            if member.name in self.names:
                line = self.names.index(member.name)
                if not aliases or any(line in self.lines_of(alias) for alias in aliases):
                    self._inherit(character, line, aliases)
        # The best matches choose first, so that a shared alias does not mislead the others.
        left = np.flatnonzero(self.heirs[:-1] == NOBODY).tolist()
        left.sort(key=lambda c: (-self._best_line(aliases_of[c])[1], -len(aliases_of[c])))
        for character in left:
            self._inherit(
                character, self._best_line(aliases_of[character])[0], aliases_of[character]
            )
