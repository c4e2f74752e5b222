"""Finding what looks like a speaker's label at the start of a line.

A label is a name, perhaps a direction, and a mark: "HAMLET.", "_Nora_ (laughing):", "1 Clown.",
"ROS. and GUIL." or "- Valère -". Any novel has lines that begin so. Only `plays` can tell, from
the labels around it, whether one is real.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from ...text.language import BUNDLED, get_language
from ..headings import heading_words, plain_words
from ..model import Book, DivisionKind, Kind

_WORD = re.compile(r"[^\W_]+")
_IN_CAPITALS = re.compile(r"(?<![A-Z])(?!(?<= )[IVX]+\b)[A-ZÀ-Þ]{2}")
_CAPITAL = "[A-ZÀ-ÖØ-ÞŒŠŽĲŁ]"
_NAME_WORD = rf"(?:[dl]['’])?{_CAPITAL}[^\W_]{{0,24}}+(?:['’-][^\W_]{{1,24}}+){{0,3}}+"
_ASIDE = r"[_*]?[(\[](?=[_*\s]{0,2}[^\W\d_])[^()\[\]]{2,600}+[)\]][_*]?"
_DASH = "(?:--|[—–])"
_MARK = rf"[ \u00a0]?[.:](?!\.)(?:[_*]{{0,2}} ?{_DASH})?|[ \u00a0]?{_DASH}| -(?!\S)"
# A line that opens with a capital or a digit, and not with a word and three in small letters.
_POSSIBLE_LINE = re.compile(
    rf"\n[ \t\u00a0]*+(?=(?:- )?[_*]{{0,2}}(?:[0-9]|{_CAPITAL})"
    rf"(?:{_CAPITAL}|[^ \n]*+(?<![^\W_])|[^ \n]*+(?: [a-zà-ÿ]++){{0,2}}+(?! [a-zà-ÿ])))"
)
_SCENES = (DivisionKind.ACT, DivisionKind.SCENE)

Face = Literal["capitals", "italics", "plain"]


@dataclass(slots=True)
class Label:
    """What may be a speaker's label."""

    place: int
    """The number of its block."""
    start: int
    name_end: int
    end: int
    """After any direction that follows the name, and after the mark."""
    speaker: str
    """The name's words in lower case."""
    face: Face
    mark: str
    """The first character of its mark, or "[" if a direction follows instead, or ""."""
    ends_line: bool
    line_before: str
    """The last character of the line above, or "" if that is blank."""
    is_loose: bool = False
    """Its direction has no brackets, as in "VALÈRE, à part.", so it may be a sentence."""


def _one_of(words: frozenset[str]) -> str:
    return "(?i:" + "|".join(map(re.escape, sorted(words, key=len, reverse=True))) + ")"


def _name_pattern(lists: dict[str, frozenset[str]], titles: str) -> str:
    """One speaker's name or several. `titles` matches abbreviations such as "Mrs. "."""
    conjunctions = "|".join(map(re.escape, sorted(lists["conjunctions"])))
    particles = rf"(?:{_one_of(lists['particles'])} ){{0,2}}"
    joint = rf"\.? (?:{conjunctions}|{conjunctions.upper()}) |, | {particles}"
    number_before, number_after = r"(?:[0-9][a-z]{0,3}\.? )?", r"(?: #?[0-9]\b)?"
    description = rf"(?={_CAPITAL}){_one_of(lists['openers'])}(?: [a-zà-ÿ]{{2,20}}+){{1,2}}"
    more_words = rf"(?:(?:{joint}){titles}{_NAME_WORD}){{0,5}}+"
    return f"{number_before}{titles}(?:{description}|{_NAME_WORD}){more_words}{number_after}"


def _label_pattern(name: str) -> re.Pattern[str]:
    """A name before a mark, a bracket, a wide space or the end of its line."""
    aside = rf"(?P<aside>,?\s{{0,9}}{_ASIDE}|, _[^_]{{2,300}}+_)(?=[ \u00a0]?[.:—–-])"
    no_mark = r"(?=,?[ \t]*+[_*]?[(\[]|[ \t]*+(?:\n|\Z)|  |\t)"
    return re.compile(
        rf"(?P<dash>- )?(?P<italics>[_*]{{1,2}})?(?P<name>{name})[_*]{{0,2}}(?:{aside})?"
        rf"(?:(?P<mark>{_MARK})(?:[_*]{{1,2}}(?![^\W_]))?|{no_mark})"
    )


def _bare_label_pattern(titles: str) -> re.Pattern[str]:
    """A name in capitals needs no mark or brackets: "HAMLET To be" and "VALÈRE, à part."."""
    name = rf"{titles}{_CAPITAL}{{2,24}}+(?:[ '’-]{_CAPITAL}{{2,24}}+\b){{0,4}}+"
    speech = rf"(?= [\"'“‘„]?{_CAPITAL}|\.\.\.|…)"
    aside = r"(?P<aside>,? _?[a-zà-ÿ][^.:!?\n]{1,120}+)"
    closing = rf"[.:]_? ?{_DASH}|[.:]?_?(?=[ \t]*+(?:\n|\Z))"
    return re.compile(rf"(?P<name>{name})(?:{speech}|{aside}(?:{closing}))")


class DramaWords:
    """The lists of a language's drama.toml, which explains them, and the patterns made of them."""

    def __init__(self, lang: str) -> None:
        settings = get_language(lang).settings("drama")
        lists = {name: frozenset(words.split()) for name, words in settings.items()}
        self.headings = heading_words(lang)
        self.scene_words = {word for word, kind in self.headings.kinds.items() if kind in _SCENES}
        self.no_speakers = lists["no_speakers"] | lists["entrances"]
        self.no_openers, self.saying = lists["no_openers"], lists["saying"]
        self.dates, self.personal = lists["dates"], lists["personal"]
        self.openers, self.effects = lists["openers"], lists["effects"]
        self.entrance = re.compile(
            rf"[_*\[]{{0,2}}(?={_CAPITAL}){_one_of(lists['entrances'])}(?![^\s.\]_*])"
        )
        # An initial is followed by the rest of a name in "K. Hen.", but not in "Lady T. Well".
        initial = rf"{_CAPITAL}(?=\.ª? {_CAPITAL}{{2}})|(?<![^\W_] )(?<!\. ){_CAPITAL}"
        titles = rf"(?:(?=[^ .]{{1,40}}+\.)(?:{_one_of(lists['titles'])}|{initial})\.ª? ){{0,3}}"
        self.label = _label_pattern(_name_pattern(lists, titles))
        self.bare_label = _bare_label_pattern(titles)

    def count_talk(self, text: str) -> int:
        """How many signs of talk a text has: questions, cries, and words such as "I" and "you"."""
        personal = sum(word in self.personal for word in lower_words(text))
        return personal + text.count("?") + text.count("!")

    def is_speaker(self, name: str) -> bool:
        """Whether a name is not rather a reply, a date, a heading or a direction."""
        words = lower_words(name)
        if words[0] in self.dates or words[-1] in self.dates:
            return not any(word[0].isdigit() for word in words)
        first = next((word for word in words if not word.isdigit()), "")
        nouns = [word for word in words if word not in self.openers]
        if len(nouns) == 1 and (nouns[0] in self.no_speakers or nouns[0] in self.effects):
            return False
        if max(map(len, words)) < 2 or first in self.no_openers or self.entrance.match(name):
            return False
        if not (self.scene_words.isdisjoint(plain_words(name)) and self.saying.isdisjoint(words)):
            return False
        numbering = self.headings.numbering(name)
        if numbering and (numbering.word or not (numbering.title or name.istitle())):
            return False
        return self.headings.title_list(name) in (None, "chapter")


@cache
def drama_words(lang: str) -> DramaWords:
    """A language's words for plays. One that has none of its own gets the English ones."""
    return DramaWords(lang if lang in BUNDLED else "en")


def lower_words(text: str) -> list[str]:
    """A text's words in lower case."""
    return _WORD.findall(text.lower())


def _face(match: re.Match[str]) -> Face:
    if match.groupdict().get("italics"):
        return "italics"
    return "capitals" if _IN_CAPITALS.search(match["name"]) else "plain"


def _label(source: str, match: re.Match[str], place: int, line_start: int) -> Label | None:
    """The label that one of the two patterns matched in the line that begins at `line_start`."""
    parts = match.groupdict()
    mark = (parts.get("mark") or "").strip()[:1]
    rest = source[match.end() : min(match.end() + 80, match.endpos)]
    ends_line = not rest.partition("\n")[0].strip()
    # A dash before the name is a novel's dialogue, unless another closes the line.
    if parts.get("dash") and not (mark == "-" and ends_line):
        return None
    if mark in (".", ":") and match[0][-1] == mark and rest[:1].isalnum():
        return None
    if not mark and rest.lstrip(" ,_*")[:1] in ("[", "("):
        mark = "["
    # "Wait, NORA." is speech.
    if "," in match["name"] and _face(match) == "capitals" and not match["name"][:2].isupper():
        return None
    line_before = source[max(line_start - 80, 0) : max(line_start - 1, 0)].rstrip(" \t")[-1:]
    return Label(
        place=place,
        start=match.start(),
        name_end=match.start("aside") if parts["aside"] else match.end(),
        end=match.end(),
        speaker=" ".join(lower_words(match["name"])),
        face=_face(match),
        mark=mark,
        ends_line=ends_line,
        line_before=line_before.strip(),
        is_loose=bool(parts["aside"]) and "mark" not in parts,
    )


def find_labels(book: Book, words: DramaWords) -> Iterator[Label]:
    """Everything in a book's prose that looks like a label."""
    source, starts = book.source, [block.start for block in book.blocks]
    is_speaker = cache(words.is_speaker)
    done = 0
    for line in _POSSIBLE_LINE.finditer("\n" + source):
        start = line.end() - 1
        place = bisect_right(starts, start) - 1
        if place < 0 or start < done or book.blocks[place].kind != Kind.PROSE:
            continue
        end = book.blocks[place].end
        match = words.label.match(source, start, end)
        match = match or words.bare_label.match(source, start, end)
        if not match or not is_speaker(match["name"]):
            continue
        if label := _label(source, match, place, line.start()):
            done = label.end
            yield label
