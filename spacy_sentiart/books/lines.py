"""The lines of a block of verse, and the evidence that a block is broken into lines by its poet.

A typist breaks prose where the next word does not fit, wherever that falls in the sentence. A
poet breaks early, at a mark or a rhyme, and often goes on with a capital. Each line break gets
points for these signs, and loses points for their absence.
"""

import re

_FIRST_WORD = re.compile(r"[^\W_]+")
_LINE_NUMBER = re.compile(r"(?:  [0-9]{1,5}|\[[0-9]{1,4}\])$")
CLOSERS = "\"'”’»«“)]_* "
# A line that the next word would take past these columns may have been wrapped, or surely was.
WRAP_COLUMN, FULL_COLUMN = 60, 68


class Line:
    """A line as it is printed, without white space at its ends."""

    __slots__ = ("first_word", "indent", "last_mark", "start", "text", "width")

    def __init__(self, start: int, indent: int, text: str) -> None:
        self.start, self.indent, self.text = start, indent, text
        self.width = indent + len(text)
        """The column at which it ends."""
        self.first_word = _first_word(text)
        """Its first word without any marks, or ""."""
        self.last_mark = text.rstrip(CLOSERS)[-1:]
        """Its last character before any closing quotation marks and brackets."""


def _first_word(text: str) -> str:
    found = _FIRST_WORD.search(text)
    return found[0] if found else ""


def column(source: str, offset: int) -> int:
    """How far into its line an offset lies, up to 100."""
    return len(source[max(offset - 100, 0) : offset].rpartition("\n")[2].expandtabs())


def printed_lines(text: str, indent: int | None = None) -> list[Line]:
    """The lines of a block that are not blank. `indent` is as in `verse_lines`."""
    lines, start = [], 0
    for line in text.split("\n"):
        if words := line.lstrip():
            margin = line[: len(line) - len(words)]
            lines.append(Line(start + len(margin), len(margin.expandtabs()), words.rstrip()))
        start += len(line) + 1
    if indent is None:
        indent = min((ln.indent for ln in lines[1:] if ln.first_word[:1].isupper()), default=0)
    if lines and lines[0].indent != indent:
        lines[0] = Line(lines[0].start, indent, lines[0].text)
    return lines


def _reach(line: Line, following: Line) -> int:
    """The column that a line would reach with the next word."""
    return line.width + 1 + len(following.text.partition(" ")[0])


def _is_wrapped(parts: list[Line], line: Line, has_capitals: bool) -> bool:
    """Whether `line` is the rest of the line of verse whose `parts` come before it."""
    hang = line.indent - parts[0].indent
    if not line.first_word[:1].islower():
        return 3 <= hang < WRAP_COLUMN // 3 and _reach(parts[-1], line) > FULL_COLUMN
    reach = _reach(parts[-1], line)
    is_remainder = has_capitals and 3 * len(line.text) < 2 * len(parts[-1].text)
    if hang < 2:
        return is_remainder and reach > WRAP_COLUMN
    return is_remainder or reach > WRAP_COLUMN


def unwrapped(lines: list[Line]) -> list[list[Line]]:
    """Printed lines, grouped into lines of verse."""
    capitals = sum(line.first_word[:1].isupper() for line in lines)
    has_capitals = capitals > 1 and 2 * capitals >= len(lines)
    groups: list[list[Line]] = []
    for line in lines:
        if groups and _is_wrapped(groups[-1], line, has_capitals):
            groups[-1].append(line)
        else:
            groups.append([line])
    return groups


def verse_lines(text: str, indent: int | None = None) -> list[tuple[int, int]]:
    """The start and end of each line of verse in a block's text, without outer white space.

    A long line that was wrapped with an indent is one line. `indent` is the column at which
    the block begins, as `column` gives it. Without it, the block's other lines give a guess.
    """
    groups = unwrapped(printed_lines(text, indent))
    return [(parts[0].start, parts[-1].start + len(parts[-1].text)) for parts in groups]


def without_number(line: Line) -> Line:
    """A line without the number that an editor put at its end."""
    if line.text[-1] not in "0123456789]":
        return line
    return Line(line.start, line.indent, _LINE_NUMBER.sub("", line.text).rstrip() or line.text)


def break_points(line: Line, following: Line, width: int, *, counts_capital: bool = True) -> float:
    """How much a line break speaks for verse, or below 0 for prose.

    `width` is that of the block's longest line. A capital counts only where most lines begin
    with one, since it may be a name's.
    """
    mark, word = line.last_mark, following.first_word
    points = -0.5 if mark.isalnum() else 0.8
    if word[:1].islower():
        points -= 0.4
    elif counts_capital and mark not in ".!?:" and word != "I" and word.istitle():
        points += 1.8
    reach = _reach(line, following)
    if reach <= width - 3:
        return points + (1.0 if reach <= 0.87 * width else 0.4)
    if reach > FULL_COLUMN - 4 and mark.isalnum() and word[:1].islower():
        return points - 2.5
    return points - (1.3 if reach > WRAP_COLUMN else 0.2)


def count_rhymes(lines: list[Line]) -> int:
    """How many lines end in the same letters as one of the two before, in another word."""
    words = [line.text.rpartition(" ")[2].strip(CLOSERS + ".,;:!?-—").lower() for line in lines]
    count = 0
    for place, word in enumerate(words):
        for other in words[max(place - 2, 0) : place]:
            if len(word) > 1 and word[-2:] == other[-2:] and word != other:
                count += 1
                break
    return count
