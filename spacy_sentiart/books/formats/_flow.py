"""Running text, as markup yields it in bits, gathered into blocks.

White space collapses. What is not story is set aside, and follows the paragraph that it
stood in: "happy<note>Or glad.</note> again" gives "happy again", then the note.
"""

import re
from typing import NamedTuple

from ..builder import BookBuilder
from ..layout import MAX_TITLE_CHARACTERS
from ..model import Division, DivisionKind, Kind

# Marks that a reader may write among the text. XML cannot hold these characters.
NEW_LINE = "\x01"
"""Ends a line. Two in a row end a block."""
OWN_LINE = "\x02"
"""Ends a line, unless it has just ended."""
NO_SPACE = "\x03"
"""Takes away the white space on both its sides."""
WITHIN_WORD = "\x04"
"""As NO_SPACE, and takes away a hyphen before it."""
PRINTED_BREAK = "\x05"
"""The end of a printed line: a space, unless a hyphen shows that it breaks a word."""

_MARKS = re.compile("[\x01-\x05]")
_WITHIN_WORD = re.compile("[-‐¬⸗\xad]? ?\x04[\x04\x05 ]*")
_NO_SPACE = re.compile(" ?\x03[\x03\x05 ]*")
_BROKEN_WORD = re.compile(r"([-‐¬⸗\xad])(?<=\w.) ?\x05[\x05 ]*(?=(\w+))")
_LINE_ENDS = re.compile(" ?([\x01\x02][\x01\x02 ]*)")
# After these a hyphen stands for the rest of a compound, as in "Freud- und Leidtage".
_CONJUNCTIONS = {"and", "or", "und", "oder"}


class Style(NamedTuple):
    """What running text is. A block ends where this changes."""

    kind: Kind = Kind.PROSE
    in_lines: bool = False
    in_speech: bool = False
    """It belongs to one turn of a play, with its label and its stage directions."""

    def as_verse(self) -> "Style":
        """This style within lines of verse."""
        if self.kind == Kind.PROSE:
            return Style(Kind.VERSE, True)
        return self._replace(in_lines=self.kind in (Kind.VERSE, Kind.SPEECH))

    def as_kind(self, kind: Kind) -> "Style":
        """The style of a heading, a label or a stage direction within this one."""
        return Style(kind, False, self.in_speech)


SPEECH = Style(Kind.SPEECH, in_speech=True)


def without_marks(text: str) -> str:
    """A text in which control characters cannot be taken for marks."""
    return _MARKS.sub(" ", text)


def _mend(match: re.Match[str]) -> str:
    hyphen, rest = match.groups()
    if hyphen in "¬\xad":
        return ""
    if rest in _CONJUNCTIONS:
        return "- "
    return "" if rest[0].islower() else "-"


def _line_end(match: re.Match[str]) -> str:
    return "\n\n" if match[1].count(NEW_LINE) > 1 else "\n"


def _resolved(text: str) -> str:
    text = " ".join(text.split())
    if not _MARKS.search(text):
        return text
    if NO_SPACE in text:
        text = _NO_SPACE.sub("", text)
    if WITHIN_WORD in text:
        text = _WITHIN_WORD.sub("", text)
    if PRINTED_BREAK in text:
        text = " ".join(_BROKEN_WORD.sub(_mend, text).replace(PRINTED_BREAK, " ").split())
    return _LINE_ENDS.sub(_line_end, text).strip()


class Flow:
    """Writes running text into a BookBuilder."""

    def __init__(self) -> None:
        self.builder = BookBuilder()
        self._style = Style()
        self._parts: list[str] = []
        self._asides: list[tuple[Kind, str]] = []
        self._in_speech = False
        self._untitled: Division | None = None

    def write(self, text: str, style: Style) -> None:
        """Go on with the block, or begin another if the style is new."""
        if style != self._style and text.strip():
            self._add_text()
            self._style = style
        self._parts.append(text)

    def mark(self, mark: str) -> None:
        """Write a space or one of this module's marks."""
        self._parts.append(mark)

    def set_aside(self, kind: Kind, text: str) -> None:
        """Record what is not story, without breaking the paragraph."""
        self._asides.append((kind, text))

    def end_block(self) -> None:
        """End the paragraph, and add what was set aside from it."""
        self._add_text()
        if self._asides:
            for kind, text in self._asides:
                for block in _resolved(text).split("\n\n"):
                    self.builder.add(kind, block)
            self._asides.clear()

    def end_speech(self) -> None:
        """End a turn of a play."""
        self.end_block()
        self._in_speech = False

    def open_division(
        self, level: int, kind: DivisionKind | None = None, title: str = "", *, reopen: bool = False
    ) -> Division:
        """As in BookBuilder. Without a `title`, it takes the headings with which it begins."""
        self.end_block()
        division = self.builder.open_division(level, title, kind, reopen=reopen)
        self._untitled = None if title else division
        return division

    def end_division(self, division: Division) -> None:
        """As in BookBuilder."""
        self.end_block()
        self.builder.end_division(division)
        self._untitled = None

    def _add_text(self) -> None:
        if not self._parts:
            return
        text = _resolved("".join(self._parts))
        self._parts.clear()
        if not text:
            return
        kind, in_lines, in_speech = self._style
        if kind != Kind.HEADING:
            self._untitled = None
        elif self._untitled and len(self._untitled.title) < MAX_TITLE_CHARACTERS:
            self._untitled.title = " ".join([self._untitled.title, *text.split()]).lstrip()
        for block in text.split("\n\n"):
            goes_on = in_speech and self._in_speech and kind != Kind.SPEAKER
            self.builder.add(kind, block, in_lines=in_lines, gap="\n" if goes_on else "\n\n")
            self._in_speech = in_speech
