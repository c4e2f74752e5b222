"""Finding a book's chapters from its headings."""

import re
from collections.abc import Collection
from typing import NamedTuple

_NUMBER_WORDS = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen(?:th)?|"
    "(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ieth)|first|second|third|[a-z]+th|last|premier"
)
_KEYWORD = re.compile(
    rf"(?:chapter|chap\.|letter|stave|scene|canto|adventure|chapitre|kapitel|hoofdstuk)\s+(?:the )?"
    rf"(?:\d+|[ivxlc]+|{_NUMBER_WORDS})\b(?![ ,]+(?-i:[a-z]))"
    r"|[\w-]+ (?:kapitel|hoofdstuk|auftritt)\b(?![. ]+\w)"
    r"|(?:epilogue|prologue)\.?[ \t]*(?:\n|$)",
    re.IGNORECASE,
)
_NUMERAL = re.compile(r"(?:\d{1,3}|[IVXLC]{1,9})(?:\.?[ \t]*(?:\n|$)|\.[ \t]+[A-Z][^a-z\n]+$)")
_PARAGRAPH = re.compile(r"\S(?:[^\n]|\n(?![ \t]*\n))*+")
_LINE = re.compile(r"\S.*")
MAX_HEADING_CHARACTERS = 400
MAX_TITLE_CHARACTERS = 80
# An entry in a table of contents has less text than this before the next.
MIN_CHAPTER_CHARACTERS = 150
# What precedes the first chapter is no front matter if it is more than this share of the text.
MAX_FRONT_SHARE = 0.15


class Chapter(NamedTuple):
    title: str
    start: int


def _without_contents(headings: list[re.Match[str]], end: int) -> list[re.Match[str]]:
    following = [heading.start() for heading in headings[1:]] + [end]
    dense = [
        stop - h.end() < MIN_CHAPTER_CHARACTERS
        for h, stop in zip(headings, following, strict=False)
    ]
    kept = []
    for i, heading in enumerate(headings):
        # The last entry of the contents may have a preface after it.
        closes_contents = i > 1 and dense[i - 1] and dense[i - 2] and not _opens(heading)
        if not dense[i] and not closes_contents:
            kept.append(heading)
    return kept


def _opens(heading: re.Match[str]) -> bool:
    return bool(
        re.match(r"(?i)prologue|erste|eerste|[1i]\b|\w+\s+(?:[1i]|one|first)\b", heading[0])
    )


def find_chapters(text: str, marked: Collection[int] = ()) -> list[Chapter]:
    """Headings such as "Chapter 3", else bare numbers, else those that markup put at `marked`."""
    blocks = _PARAGRAPH if text.count("\n\n") > 2 or "\n \n" in text else _LINE
    short = [m for m in blocks.finditer(text) if m.end() - m.start() <= MAX_HEADING_CHARACTERS]

    def matching(pattern: re.Pattern[str]) -> list[re.Match[str]]:
        found = (m for m in short if pattern.match(m[0]))
        return [
            m
            for m in found
            if not any(pattern.match(line.strip()) for line in m[0].split("\n")[1:])
        ]

    families = (matching(_KEYWORD), matching(_NUMERAL), [m for m in short if m.start() in marked])
    for family in families:
        headings = _without_contents(family, len(text))
        if len(headings) > 1 and headings[0].start() < len(text) / 2:
            chapters = [
                Chapter(" ".join(m[0].split())[:MAX_TITLE_CHARACTERS], m.start()) for m in headings
            ]
            if chapters[0].start > MAX_FRONT_SHARE * len(text) * _opens(headings[0]):
                chapters.insert(0, Chapter("Opening", 0))
            return chapters
    return []
