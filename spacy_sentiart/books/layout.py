"""What a block looks like on the page, before any of its words are understood."""

import re
from collections import Counter
from itertools import pairwise
from string import ascii_letters

from .model import Book

_WORD = re.compile(r"[^\W\d_][^\W_]*(?:['’][^\W_]+)?")
_SENTENCE_ENDS = tuple(".!?…:,;—-")
_SPEECH = re.compile(r"[\"'“‘„«»].*? (?:[a-z]{5}|[a-z]{1,4}\b[^ ]* [a-z]+ [a-z])")
OPENING_QUOTES = "\"“'‘„«»"
MAX_TITLE_CHARACTERS = 160
MAX_DISPLAY_WORDS = 12
MAX_MOTTO_CHARACTERS = 600
# A line that is longer than this may be the wrapped line of a paragraph.
SHORT_LINE = 50
# This many more blank lines than usual set a section apart.
MANY_BLANK_LINES = 2
# Articles and prepositions, which a title leaves in small letters, are no longer than this.
MAX_SMALL_WORD_LETTERS = 4
_LONG_SMALL_WORD = re.compile(f" [a-z]{{{MAX_SMALL_WORD_LETTERS + 1}}}")
_ASCII_LETTERS = ascii_letters.encode()


def is_capitalised(text: str) -> bool:
    """Whether a text is in capitals, or capitalises its words as a title does."""
    # Most texts are sentences, which this rough count shows sooner than the exact one below.
    most_words = 1 + len(text.encode("ascii", "replace").translate(None, _ASCII_LETTERS))
    if len(_LONG_SMALL_WORD.findall(text)) > most_words // 7:
        return False
    words = _WORD.findall(text)
    if not words or words[0][0].islower():
        return False
    small = [word for word in words if word[0].islower()]
    if len(small) > 0.62 * len(words):
        return False
    return sum(len(word) > MAX_SMALL_WORD_LETTERS for word in small) <= len(words) // 7


def ends_as_sentence(text: str) -> bool:
    """Whether a text ends in a mark that a title seldom has."""
    return text[-8:].removesuffix("\n").rstrip("\"'”’»«)]_*").endswith(_SENTENCE_ENDS)


def is_speech(text: str) -> bool:
    """A quick test for a spoken sentence, as most of a novel's short paragraphs are."""
    return bool(_SPEECH.match(text)) and ends_as_sentence(text)


def is_title(text: str) -> bool:
    """Whether a block could be a title: short, and no sentence or speech."""
    if len(text) > MAX_TITLE_CHARACTERS or not (first := _WORD.search(text)):
        return False
    if text.isupper():
        return not text.endswith((",", ":"))
    if ends_as_sentence(text):
        return (
            text.rstrip("_*")[-1] in ".?" and text[0] not in "\"'“‘„«»-—" and is_capitalised(text)
        )
    return ("\n" not in text and not first[0][0].islower()) or is_capitalised(text)


def is_running_text(text: str) -> bool:
    """Whether a block is a paragraph of prose, and no list, verse or display."""
    *full_lines, last = (line.strip() for line in text.split("\n"))
    if is_title(text) or text.isupper():
        return False
    if not full_lines:
        return len(last.split()) > MAX_DISPLAY_WORDS
    wrapped = sum(len(line) > SHORT_LINE and "   " not in line for line in full_lines)
    return wrapped >= 0.8 * len(full_lines)


def extra_blank_lines(book: Book) -> list[int]:
    """For each block, how many more blank lines precede it than precede most."""
    source = book.source
    breaks = [source[one.end : other.start].count("\n") for one, other in pairwise(book.blocks)]
    usual = Counter(breaks).most_common(1)[0][0] if breaks else 0
    return [MANY_BLANK_LINES, *[number - usual for number in breaks]][: len(book.blocks)]
