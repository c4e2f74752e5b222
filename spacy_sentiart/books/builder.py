"""Filling a Book from markup, a block at a time."""

from .model import STORY, Block, Book, Division, DivisionKind, Kind, with_ends

# Divisions that lie deeper than this become siblings, which keeps the tree shallow.
MAX_DEPTH = 20
# Less text than this between a preface and a chapter is a half-title or a motto.
MIN_UNMARKED_CHARACTERS = 1000


class BookBuilder:
    """Collects blocks and divisions in the order of the text.

    builder = BookBuilder()
    builder.open_division(1, "Chapter I")
    builder.add(Kind.HEADING, "Chapter I")
    builder.add(Kind.PROSE, "The ferry left at dawn.")
    book = builder.build(title="The Ferry")
    """

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._length = 0
        self._blocks: list[Block] = []
        self._divisions: list[Division] = []
        self._open: list[tuple[int, Division]] = []
        self._empty: list[Division] = []
        self._ended_depth: int | None = None
        self._unmarked: set[int] = set()
        self.has_story = False
        """Whether any block so far is story."""

    @property
    def length(self) -> int:
        """How many characters the source has so far."""
        return self._length

    def add(self, kind: Kind, text: str, *, in_lines: bool = False, gap: str = "\n\n") -> None:
        """Add a block, unless it is blank. `gap` is the white space that goes before it."""
        if not (text := text.strip()):
            return
        if kind in STORY:
            self.has_story = True
            if self._ended_depth is not None:
                self._leave_paratext(self._ended_depth)
        if self._parts:
            self._parts.append(gap)
            self._length += len(gap)
        while self._empty:
            self._empty.pop().start = self._length
        end = self._length + len(text)
        self._blocks.append(Block(kind, self._length, end, in_lines or kind == Kind.VERSE))
        self._parts.append(text)
        self._length = end

    def open_division(
        self, level: int, title: str, kind: DivisionKind | None = None, *, reopen: bool = False
    ) -> Division:
        """Begin a division here. It lies within the latest open one whose `level` is lower.

        With `reopen`, it may also lie within one that has ended, as when a chapter goes on in
        the next file.
        """
        if self._ended_depth is not None and not reopen:
            del self._open[self._ended_depth :]
        self._ended_depth = None
        while self._open and (self._open[-1][0] >= level or len(self._open) >= MAX_DEPTH):
            self._open.pop()
        division = Division(" ".join(title.split()), self._length, kind)
        (self._open[-1][1].children if self._open else self._divisions).append(division)
        self._open.append((level, division))
        self._empty.append(division)
        return division

    def end_division(self, division: Division) -> None:
        """Say that the markup ends a division here, so that no later one lies within it."""
        for depth, (_, candidate) in enumerate(self._open):
            if candidate is division:
                self._ended_depth = depth

    def _leave_paratext(self, depth: int) -> None:
        """Text that follows the end of a preface must not be judged as part of it."""
        level, ended = self._open[depth]
        if ended.kind == DivisionKind.PARATEXT:
            self._unmarked.add(id(self.open_division(level, "")))

    def _settle_kinds(self, divisions: list[Division], end: int) -> None:
        """Correct the kinds that a division's children or neighbours contradict."""
        has_marked = any(
            division.kind != DivisionKind.PARATEXT and id(division) not in self._unmarked
            for division in divisions
        )
        for division, stop in with_ends(divisions, end):
            self._settle_kinds(division.children, stop)
            is_short = stop - division.start < MIN_UNMARKED_CHARACTERS
            if id(division) in self._unmarked and has_marked and is_short and not division.children:
                division.kind = DivisionKind.PARATEXT
            else:
                division.kind = _kind_by_children(division)

    def build(self, *, title: str | None = None, author: str | None = None) -> Book:
        """The finished book."""
        self._settle_kinds(self._divisions, self._length)
        return Book(
            source="".join(self._parts),
            blocks=self._blocks,
            divisions=self._divisions,
            title=title,
            author=author,
            extracted=True,
        )


def _kind_by_children(division: Division) -> DivisionKind | None:
    """What holds scenes is an act, and what holds chapters is neither a chapter nor a preface."""
    kinds = {child.kind for child in division.children}
    if division.kind in (DivisionKind.CHAPTER, DivisionKind.SCENE) and DivisionKind.SCENE in kinds:
        return DivisionKind.ACT
    if DivisionKind.CHAPTER in kinds and division.kind in (
        DivisionKind.CHAPTER,
        DivisionKind.PARATEXT,
    ):
        return DivisionKind.PART
    return division.kind
