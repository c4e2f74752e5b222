"""The parts of a screenplay, as blocks."""

import re

from ..model import Book, DivisionKind, Kind
from ._flow import SPEECH, Flow, Style


class Script:
    """Takes a screenplay's lines in order."""

    def __init__(self) -> None:
        self.flow = Flow()
        self.has_scene = False
        self._in_brackets = False

    def scene(self, heading: str) -> None:
        """Begin a scene."""
        self.flow.open_division(1, DivisionKind.SCENE)
        self.flow.write(heading, Style(Kind.HEADING))
        self.flow.end_speech()
        self.has_scene = True

    def cue(self, text: str) -> None:
        """Begin a speech. What follows the name, such as "(V.O.)", is no part of it."""
        name, bracket, extension = text.partition("(")
        self.flow.end_speech()
        self.flow.write(name, SPEECH.as_kind(Kind.SPEAKER))
        self.flow.set_aside(Kind.FURNITURE, bracket + extension)
        self._in_brackets = False

    def say(self, line: str) -> None:
        """Add a line of a speech, in which brackets hold a stage direction."""
        for part in re.split(r"(?=\()|(?<=\))", line):
            self._in_brackets = self._in_brackets or part.startswith("(")
            self.flow.write(part, SPEECH.as_kind(Kind.STAGE) if self._in_brackets else SPEECH)
            self._in_brackets = self._in_brackets and not part.endswith(")")
        self.flow.mark(" ")

    def action(self, line: str) -> None:
        """Add a line of action."""
        self.flow.write(f"{line} ", Style(Kind.STAGE))

    def build(self, title: str | None, author: str | None) -> Book:
        """The finished book."""
        self.flow.end_speech()
        return self.flow.builder.build(title=title, author=author)
