"""One model of a book, whatever its format: a text, cut into blocks, under a tree of divisions.

All offsets count characters in `Book.source`. Nothing is ever taken out of that: what is not
story only gets a kind that says so.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from ..errors import SentiArtError


class Kind(StrEnum):
    """What a block of text is."""

    PROSE = "prose"
    VERSE = "verse"
    SPEECH = "speech"
    """What a speaker label introduces."""
    SPEAKER = "speaker"
    STAGE = "stage_direction"
    HEADING = "heading"

    NOTE = "note"
    """A footnote or its mark, or a note by a transcriber, an editor or an author."""
    CAPTION = "caption"
    CONTENTS = "contents"
    FRONT_MATTER = "front_matter"
    BACK_MATTER = "back_matter"
    ADVERT = "advert"
    LICENCE = "licence"
    """A publisher's wrapping, such as Project Gutenberg's header, credits and licence."""
    FURNITURE = "page_furniture"
    """Page numbers, running heads, and the time codes of subtitles."""
    VARIANT = "other_reading"
    """Deleted words, and the readings of an edition that were not chosen."""


STORY = frozenset({Kind.PROSE, Kind.VERSE, Kind.SPEECH, Kind.SPEAKER, Kind.STAGE, Kind.HEADING})
"""The kinds that go into the Doc by default. Headings and speaker labels never score there."""
STORY_TEXT = STORY - {Kind.HEADING}
"""The kinds that a division must hold to be more than a title."""


@dataclass(slots=True)
class Block:
    """A paragraph, a stanza, a heading or the like, without white space at its ends."""

    kind: Kind
    start: int
    end: int
    in_lines: bool = False
    """Each line break ends a line of verse. True of all verse, and of speech in verse."""


class DivisionKind(StrEnum):
    """What a division is. The first three only group others, if they have any."""

    VOLUME = "volume"
    PART = "part"
    """A book, a part, or a group of stories or poems."""
    ACT = "act"

    STORY = "story"
    """A work of its own within the file, as a tale or a play is in a collection."""
    POEM = "poem"
    CHAPTER = "chapter"
    """Also a prologue, a letter or a canto."""
    SCENE = "scene"

    PARATEXT = "paratext"
    """A preface or the like, which is no chapter even where its text is kept."""


@dataclass(slots=True)
class Division:
    """A part of a book. It runs up to the next that is not within it."""

    title: str
    start: int
    kind: DivisionKind | None = None
    """None where only its title and its place can tell."""
    children: list["Division"] = field(default_factory=list)


@dataclass(kw_only=True)
class Book:
    """What a format's reader returns, and what the later steps of reading refine."""

    source: str
    """A text file's content with "\\n" for each line end, or the text read out of markup."""
    blocks: list[Block]
    """In order, and without overlaps. Between them is only white space."""
    insertions: list[Block] = field(default_factory=list)
    """What is not story within a block that is, such as a note's mark."""
    divisions: list[Division] = field(default_factory=list)
    title: str | None = None
    author: str | None = None
    extracted: bool = False
    """The source came out of markup, so offsets cannot point into the file."""
    lang: str = "en"
    """The language in which it is read."""

    def text(self, block: Block) -> str:
        """A block's stretch of the source."""
        return self.source[block.start : block.end]


def with_ends(divisions: list[Division], end: int) -> Iterator[tuple[Division, int]]:
    """Each of some sibling divisions with the offset at which it ends. The last ends at `end`."""
    ends = [division.start for division in divisions[1:]]
    return zip(divisions, [*ends, end], strict=False)


class Outline:
    """Builds the tree of divisions from their levels, in the order of the text."""

    def __init__(self) -> None:
        self.divisions: list[Division] = []
        self._open: list[tuple[int, Division]] = []

    def open(self, level: int, division: Division) -> None:
        """Add a division within the latest one whose `level` is lower."""
        while self._open and self._open[-1][0] >= level:
            self._open.pop()
        (self._open[-1][1].children if self._open else self.divisions).append(division)
        self._open.append((level, division))


def leave_out(blocks: Iterable[Block], kind: Kind) -> None:
    """Give this kind to those of the blocks that are story so far."""
    for block in blocks:
        if block.kind in STORY:
            block.kind, block.in_lines = kind, False


def kinds_to_keep(keep: str) -> frozenset[Kind]:
    """Read the setting `keep`: "story", "all", or the kinds to keep too, such as "note,advert"."""
    if keep == "all":
        return frozenset(Kind)
    others = [str(kind) for kind in Kind if kind not in STORY]
    names = [name.strip() for name in keep.split(",") if name.strip() != "story"]
    if not set(names) <= set(others):
        raise SentiArtError(
            f"keep must be story, all, or a list of {', '.join(others)}, not {keep!r}."
        )
    return STORY | set(map(Kind, names))
