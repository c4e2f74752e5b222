"""Filling a Book from markup, a block at a time."""

from .model import Block, Book, Division, DivisionKind, Kind, Outline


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
        self._outline = Outline()

    def add(self, kind: Kind, text: str, *, in_lines: bool = False, gap: str = "\n\n") -> None:
        """Add a block, unless it is blank. `gap` is the white space that goes before it."""
        if not (text := text.strip()):
            return
        if self._parts:
            self._parts.append(gap)
            self._length += len(gap)
        end = self._length + len(text)
        self._blocks.append(Block(kind, self._length, end, in_lines or kind == Kind.VERSE))
        self._parts.append(text)
        self._length = end

    def open_division(self, level: int, title: str, kind: DivisionKind | None = None) -> Division:
        """Begin a division here. It lies within the latest one whose `level` is lower."""
        division = Division(" ".join(title.split()), self._length, kind)
        self._outline.open(level, division)
        return division

    def build(self, *, title: str | None = None, author: str | None = None) -> Book:
        """The book so far."""
        return Book(
            source="".join(self._parts),
            blocks=self._blocks,
            divisions=self._outline.divisions,
            title=title,
            author=author,
            extracted=True,
        )
