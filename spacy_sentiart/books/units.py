"""Choosing, from a book's tree of divisions, the units that a reader would cite.

1. Volumes, parts and acts only group: their chapters and scenes are the units.
2. A chapter, scene, story or poem is a unit, whatever sections it has within it.
3. A division of unknown kind is judged by its title, and else by what it holds. One that holds
   only bare numbers is a story with sections, if most of its neighbours hold nothing. So is
   such a part.

So "Act III" gives "Scene I", with the path ("Act III", "Scene I"), and a tale that has the
sections I to III gives itself.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from .headings import HeadingWords
from .model import STORY_TEXT, Book, Division, DivisionKind, Kind, with_ends

GROUPS = (DivisionKind.VOLUME, DivisionKind.PART, DivisionKind.ACT)
# Emphasis marks, rules and the marks of notes.
_DECORATION = re.compile(r"[_*]|^[-=~ ]{2,}|[-=~<> ]{4,}$|(?<=.)[\[{<]\d{1,3}[\]}>]")
_OUTER_MATTER = (Kind.LICENCE, Kind.ADVERT, Kind.BACK_MATTER, Kind.FRONT_MATTER, Kind.CONTENTS)


class Unit(NamedTuple):
    """A chapter, scene, story or poem."""

    path: tuple[str, ...]
    """Its headings, from the outermost down."""
    start: int
    end: int
    kind: DivisionKind | None
    children: list[Division]


def kind_of(division: Division, words: HeadingWords) -> DivisionKind | None:
    """The kind that the markup gave a division, or else the kind that its title shows."""
    if division.kind:
        return division.kind
    if (numbering := words.numbering(division.title)) and numbering.kind:
        return numbering.kind
    return DivisionKind.CHAPTER if words.title_list(division.title) == "chapter" else None


class _UnitFinder:
    def __init__(self, book: Book, words: HeadingWords) -> None:
        self.words = words
        self.text_starts = [block.start for block in book.blocks if block.kind in STORY_TEXT]
        self.matter_starts = [block.start for block in book.blocks if block.kind in _OUTER_MATTER]

    def end_of_text(self, end: int) -> int:
        """Where a unit that reaches to `end` really ends: before any matter after its text."""
        last_text = self.text_starts[bisect_left(self.text_starts, end) - 1]
        following = bisect_left(self.matter_starts, last_text)
        return min([end, *self.matter_starts[following : following + 1]])

    def has_text(self, start: int, end: int) -> bool:
        return bisect_left(self.text_starts, start) < bisect_left(self.text_starts, end)

    def filled(self, divisions: list[Division], end: int) -> list[tuple[Division, int]]:
        """Those of some siblings that hold story, each with its end."""
        return [
            (division, stop)
            for division, stop in with_ends(divisions, end)
            if division.kind != DivisionKind.PARATEXT and self.has_text(division.start, stop)
        ]

    def is_bare_number(self, division: Division) -> bool:
        numbering = self.words.numbering(division.title)
        return not division.title or bool(numbering and not numbering.word and not numbering.title)

    def cited(self, title: str) -> str:
        """A heading as it is cited: "ACT I" for "_ACT I._"."""
        title = _DECORATION.sub("", title).strip()
        numbering = self.words.numbering(title) if title.endswith((".", ":")) else None
        return title.rstrip(".:") if numbering and not numbering.title else title

    def is_group(self, division: Division, end: int, most_are_divided: bool) -> bool:
        if not (children := [child for child, _ in self.filled(division.children, end)]):
            return False
        kind = kind_of(division, self.words)
        if kind is not None and kind not in GROUPS:
            return False
        if kind in GROUPS:
            return most_are_divided or any(c.kind or not self.is_bare_number(c) for c in children)
        if all(child.kind or self.words.numbering(child.title) for child in children):
            named = any(c.kind or not self.is_bare_number(c) for c in children)
            return most_are_divided and (named or self.is_bare_number(division))
        return len(children) > 1 or not self.has_text(division.start, children[0].start)

    def units(self, divisions: list[Division], end: int, path: tuple[str, ...]) -> Iterator[Unit]:
        siblings = self.filled(divisions, end)
        divided: dict[DivisionKind | None, list[bool]] = defaultdict(list)
        kinds = [kind_of(division, self.words) for division, _ in siblings]
        for (division, _), kind in zip(siblings, kinds, strict=True):
            divided[kind].append(bool(division.children))
        most = {kind: 2 * sum(flags) > len(flags) for kind, flags in divided.items()}
        for (division, stop), kind in zip(siblings, kinds, strict=True):
            title = self.cited(division.title)
            own_path = (*path, title) if title else path
            if self.is_group(division, stop, most[kind]):
                first, *others = self.units(division.children, stop, own_path)
                # A group's heading, and any text before its first unit, go with that unit.
                yield from (first._replace(start=division.start), *others)
            else:
                yield Unit(
                    own_path, division.start, self.end_of_text(stop), kind, division.children
                )


def find_units(book: Book, words: HeadingWords) -> list[Unit]:
    """A book's units in order. A book that has only one is undivided, and gets none."""
    if not book.divisions:
        return []
    finder, divisions, end = _UnitFinder(book, words), book.divisions, len(book.source)
    # A division that holds the whole story is the book itself.
    while len(filled := finder.filled(divisions, end)) == 1:
        (only, end), *_ = filled
        if kind_of(only, words) in GROUPS:
            break
        divisions = only.children
    units = list(finder.units(divisions, end, ()))
    return units if len(units) > 1 else []
