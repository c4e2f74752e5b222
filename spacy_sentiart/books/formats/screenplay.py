"""Screenplays as text: Fountain, and scripts laid out with indents.

Each scene heading ("INT. FERRY - NIGHT") begins a scene. A line in capitals with text straight
below it is a speaker's cue, and that text is speech. All else is action, a stage direction.
Transitions, page numbers and marks such as "(CONT'D)" are page furniture.
"""

import re

from ..model import Book, Kind
from . import Format
from ._flow import NEW_LINE
from ._script import Script
from ._sniffing import opening
from ._text import typed_text

_SLUG = r"(?:\w{0,2}\d\w?\.?[ \t]+)?(?:INT|EXT|EST|INT\.?/EXT|I/E)[. ]"
_SCENE_HEADING = re.compile(rf"(?i:{_SLUG})|\.(?=[^\W_])")
_SURE_HEADING = re.compile(rf"^[ \t]{{0,40}}{_SLUG}[^a-z\n]{{3,120}}$", re.M)
_FURNITURE = re.compile(
    r"[A-Z ]{1,30} TO:|(?:FADE|CUT|DISSOLVE|IRIS) (?:IN|OUT|TO|UP)[A-Z ]{0,20}[.:]?|\d{1,3}\.?"
    r"|(?:\d+ +)?\(?(?:MORE|CONTINUED|CONT['’]D)\)?:?[ ()\d]*|={3,}|>[^<]*|THE END\.?"
)
_TITLE_PAGE = re.compile(
    r"\s*(?:Title|Credit|Authors?|Source|Draft date):.*(?:\n(?:[\w ]+:|[ \t]+\S).*){0,30}", re.I
)
_FIELD = re.compile(r"^(\w[\w ]*):(.*(?:\n[ \t]+\S.*)*)", re.M)
_COMMENT = re.compile(r"(/\*(?:(?!/\*).)*?\*/|\[\[(?:(?!\[\[).)*?\]\])", re.S)
_EMPHASIS = re.compile(r"(?<!\\)[*_]|\\(?=[*_])")
# Stands where a comment was, until its line is read.
_COMMENT_MARK = NEW_LINE
MAX_CUE_CHARACTERS = 50
# A cue is at least this much further in than the action, if a script has indents.
MIN_CUE_INDENT = 10
# A text with fewer scene headings than one in this many characters only quotes a script.
MAX_SCENE_CHARACTERS = 15_000


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_name(text: str) -> bool:
    name = text.partition("(")[0].strip(" ^")
    is_capitals = name.replace("Mc", "MC").isupper() and not name.endswith(("!", "?", "-", ","))
    return text.startswith("@") or (is_capitals and len(name) <= MAX_CUE_CHARACTERS)


class _Reader:
    def __init__(self, lines: list[str], comments: list[str]) -> None:
        self.script = Script()
        self.comments = iter(comments)
        indents = sorted(_indent(line) for line in lines if len(line.strip()) > 3)
        self.margin = indents[len(indents) // 10] if indents else 0
        self.speech_indent: int | None = None
        """That of the current speech: -1 before its first line, and None outside speech."""

    def is_cue(self, before: str, line: str, after: str) -> bool:
        if not _is_name(line.strip()):
            return False
        if _indent(line) >= self.margin + MIN_CUE_INDENT and self.speech_indent != -1:
            return not before.strip() or _indent(line) > _indent(before)
        return not before.strip() and bool(after.strip())

    def read(self, before: str, line: str, after: str) -> None:
        for _ in range(line.count(_COMMENT_MARK)):
            self.script.flow.set_aside(Kind.NOTE, next(self.comments))
        text = _EMPHASIS.sub("", line.replace(_COMMENT_MARK, "")).strip()
        is_apart = not before.strip()
        if not line.strip():
            self.end_paragraph()
        elif _SURE_HEADING.match(text) or (is_apart and _SCENE_HEADING.match(text)):
            self.script.scene(re.sub(r"#[\w.-]+#$", "", text.lstrip(".")))
            self.speech_indent = None
        elif self.speech_indent != -1 and len(text) < 80 and _FURNITURE.fullmatch(text):
            self.script.flow.set_aside(Kind.FURNITURE, text)
        elif is_apart and text.startswith(("#", "=")):
            self.script.flow.set_aside(Kind.NOTE, text)
        elif self.script.has_scene and self.is_cue(before, line, after):
            self.script.cue(text.strip("@^ "))
            self.speech_indent = -1
        else:
            self.text(text, _indent(line))

    def end_paragraph(self) -> None:
        # In a double-spaced script, a blank line follows the cue too.
        if self.speech_indent != -1:
            self.script.flow.end_speech()
            self.speech_indent = None

    def text(self, text: str, indent: int) -> None:
        if self.speech_indent is not None and indent <= self.margin < self.speech_indent:
            self.end_paragraph()
        if self.speech_indent is None:
            self.script.action(text.lstrip("!~>").rstrip("<"))
        else:
            self.script.say(text.lstrip("~"))
            if not text.startswith("("):
                self.speech_indent = indent


def read_screenplay(data: bytes, source: str) -> Book:
    """A screenplay, divided into its scenes."""
    text = typed_text(data, source).replace("\f", "\n").expandtabs()
    title_page = _TITLE_PAGE.match(text)
    front = title_page[0] if title_page else ""
    parts = _COMMENT.split(text[len(front) :])
    lines = ["", *_COMMENT_MARK.join(parts[::2]).split("\n"), ""]
    reader = _Reader(lines, parts[1::2])
    reader.script.flow.set_aside(Kind.FRONT_MATTER, front)
    reader.script.flow.end_block()
    for before, line, after in zip(lines, lines[1:], lines[2:], strict=False):
        reader.read(before, line, after)
    fields = {key.lower(): _EMPHASIS.sub("", value) for key, value in _FIELD.findall(front)}
    return reader.script.build(fields.get("title"), fields.get("author") or fields.get("authors"))


def _recognises(data: bytes) -> bool:
    text = opening(data).replace("\r", "\n")
    if ("INT" not in text and "EXT" not in text) or text.lstrip().startswith("<"):
        return False
    if not (first := _SURE_HEADING.search(text)) or b"\0\0" in data[:100]:
        return False
    text = opening(data, len(data)).replace("\r", "\n")
    scenes = len(_SURE_HEADING.findall(text))
    is_at_the_top = len(text[: first.start()].split()) < 30
    return (scenes > 1 or is_at_the_top) and scenes * MAX_SCENE_CHARACTERS > len(text)


FORMAT = Format(suffixes=(".fountain",), read=read_screenplay, recognises=_recognises)
