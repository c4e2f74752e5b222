"""Finding the characters of a text that belong to its printing, and not to its words.

Nothing here moves a character: each function replaces one by one, or says what to delete.
"""

import re
from collections.abc import Iterator

from .searching import matches_at

Stretch = tuple[int, int]

# In these tables, each pattern stands under the characters that it can begin with.
_ODD_APOSTROPHES = {
    "ʼ": "ʼ",
    **{mark: rf"{mark}(?<=[^\W\d_].)(?=[^\W\d_])" for mark in "´`′"},
}
_DELETED = {
    "\u200b\u2060\ufeff\f": ".",
    # A soft hyphen at a line's end is evidence of a broken word.
    "\u00ad": r".(?![ \t]*\n)",
    # These two change the letters of Persian and Indic scripts, and join emoji.
    "\u200c\u200d": r"(?<![\u0590-\u1cff\u2600-\U0001faff]).",
    "<": r"(?i)</?(?:i|b|u|em|strong|sc)>",
}
_LINE_END = re.compile(r"\n(?<=[ \t]\n)")


def _within_a_paragraph(mark: str) -> str:
    return rf"(?:[^{mark}\n]++|\n(?![ \t]*+\n))++"


def _pair(mark: str) -> str:
    """Marks around words, which "d*mn", "Madame de B***" and "a = b" do not have."""
    mark = re.escape(mark)
    return (
        rf"(?P<mark>{mark}(?<![^\W_].)(?<!{mark}.){mark}{{0,2}}+)(?=[_\"'“‘„«(]{{0,3}}\w)"
        rf"(?P<text>{_within_a_paragraph(mark)})(?<!\s)(?P=mark)(?![^\W_]|{mark})"
    )


# Each of these has a group "text", which stays.
_AROUND = {
    **{mark: _pair(mark) for mark in "*=+~#"},
    "_": r"__(?<!\w__)(?P<text>[^\W_][^_\n]*+)(?<!\s)__(?!\w)",
    # "man[oe]uvre" and "d[=o]" stand for letters that a transcriber could not type.
    "[": r"\[(?:[=:^~'`)](?=.\])|(?=(?:oe|OE|Oe|ae|AE)\]))(?P<text>[A-Za-z]{1,2})\]",
}
_UNDERSCORES = (
    # "_any_thing" and "un_happy_", and then a single one at a word's edge. Not "quill_17".
    rf"_(?<!__)(?:(?:(?<![^\W_]_)(?!\s)(?P<words>{_within_a_paragraph('_')})|(?P<part>[^\W\d_]++\.?))"
    r"(?<!\s)_(?!_)|(?<![^\W_]_)(?![_\s])|(?<!\s_)(?!\w))"
)


def with_plain_apostrophes(text: str) -> str:
    """A text of the same length, in which accents and primes within words are apostrophes."""
    for mark, pattern in _ODD_APOSTROPHES.items():
        if mark in text:
            text = re.sub(pattern, "'", text)
    return text


def _emphasis_marks(text: str) -> Iterator[Stretch]:
    for sign, pattern in _AROUND.items():
        for found in matches_at(sign, pattern, text):
            yield found.start(), found.start("text")
            yield found.end("text"), found.end()
    for found in matches_at("_", _UNDERSCORES, text):
        yield found.start(), found.start() + 1
        yield found.end() - 1, found.end()


def _trailing_spaces(text: str) -> Iterator[Stretch]:
    for line_end in _LINE_END.finditer(text):
        start = line_end.start()
        while start and text[start - 1] in " \t":
            start -= 1
        yield start, line_end.start()


def printing_marks(text: str) -> list[Stretch]:
    """Emphasis marks, invisible characters and spaces at line ends. They may overlap."""
    invisible = (
        found.span()
        for signs, pattern in _DELETED.items()
        for found in matches_at(signs, pattern, text)
    )
    return [*invisible, *_emphasis_marks(text), *_trailing_spaces(text)]
