"""Readable text from LitBank's tokens, which have lost their spacing and their paragraphs.

1. Each quotation mark is judged to open or to close, from its shape and its place.
2. Punctuation, clitics and marks join the words that they belong to.
3. A paragraph begins after a heading, and where a new speaker would begin one. Only the marks
   decide this, so a paragraph gives away nothing of the annotated speakers.

`" Do n't , " said Ann . " Why ? " asked Tom .` gives `"Don't," said Ann.` and, as the next
paragraph, `"Why?" asked Tom.`
"""

import re
from typing import NamedTuple

from spacy_sentiart.characters.lists import SPEECH_VERBS

OPENING, CLOSING = ("“", "‘", "“‘"), ("”", "’", "’”")
OPENS, CLOSES, NO_MARK = 1, -1, 0
PRINTING_MARKS = ("_", "|")
MAX_TAG_TOKENS, MAX_HEADING_SENTENCES = 4, 2
_JOINS_LEFT = re.compile(r"[,.;:?!)\]]+|-+|—|n['’]t|['’](s|ll|ve|m|d|re)", re.I)
_JOINS_RIGHT = re.compile(r"[(\[]|-+|—")
_DIVISION = re.compile(r"chapter|part|book|volume|letter|prologue", re.I)


class Text(NamedTuple):
    """A text, and where its tokens are."""

    source: str
    spans: list[list[tuple[int, int]]]
    """By sentence and token: its start and its end."""


def _direction(words: list[str], i: int, is_open: bool) -> int:
    """Whether a straight mark opens or closes. An apostrophe counts as closing."""
    if i == len(words) - 1:
        # The mark that opens a speech is at times left at the end of the sentence before it.
        return OPENS if not is_open and words[i - 1] in (".", words[i]) else CLOSES
    if i == 0:
        return OPENS
    if is_open:
        return CLOSES
    ends_word = words[i] == "'" and words[i - 1].endswith(("s", "in", "an"))
    return CLOSES if ends_word or words[i + 1] in (",", ".", ";") else OPENS


def _marks(sentences: list[list[str]]) -> list[list[int]]:
    """For each token, one of OPENS, CLOSES and NO_MARK."""
    is_open = {'"': False, "'": False}
    marks = []
    for words in sentences:
        row = [NO_MARK] * len(words)
        for i, word in enumerate(words):
            if word in is_open:
                row[i] = _direction(words, i, is_open[word])
                is_open[word] = row[i] == OPENS
            elif word in OPENING:
                row[i] = OPENS
            elif word in CLOSING:
                row[i] = CLOSES
        marks.append(row)
    return marks


def _heading_length(words: list[str], marks: list[int]) -> int:
    """How many tokens of a sentence are a heading that has run into it."""
    length = 0
    for word, mark in zip(words, marks, strict=True):
        if mark == OPENS or (word != word.upper() and not _DIVISION.fullmatch(word)):
            break
        length += 1
    if length < len(words) and words[length].islower():
        # The last word in capitals opens the story, as in "CHAPTER I I was born".
        length = max((i for i in range(length) if words[i].isalpha()), default=0)
    return length


class _Dialogue:
    """Says where the paragraphs of a dialogue begin."""

    def __init__(self, sentences: list[list[str]], marks: list[list[int]]) -> None:
        self.sentences, self.marks = sentences, marks

    def _is_tag(self, number: int) -> bool:
        """Whether a sentence runs on from a speech, as "cried Tom." and "Tom asked." do."""
        if not 0 < number < len(self.marks) or self.marks[number - 1][-1] != CLOSES:
            return False
        words = self.sentences[number]
        if self.marks[number][0] == OPENS:
            return False
        says = not SPEECH_VERBS.isdisjoint(words[:MAX_TAG_TOKENS])
        return words[0].islower() or (says and self.sentences[number - 1][-2:-1] != ["."])

    def _has_tag(self, number: int) -> bool:
        """Whether words follow the speech that a sentence opens, up to its first full stop."""
        marks = self.marks[number]
        return CLOSES in marks[:-1] or (marks[-1] == CLOSES and self._is_tag(number + 1))

    def begins_paragraph(self, number: int) -> bool:
        """Whether a sentence other than the first does."""
        before, marks = self.sentences[number - 1], self.marks[number - 1]
        if marks[-1] == OPENS:
            return False
        if marks[-1] == CLOSES:
            return not self._is_tag(number)
        if self.marks[number][0] != OPENS or before[-1] in (",", ":", "--", "—"):
            return False
        follows_tag = self._is_tag(number - 1) or (marks[0] == OPENS and sum(marks) == 0)
        # A speaker who goes on after a tag needs no second one.
        return not follows_tag or self._has_tag(number)


def _paragraph_starts(sentences: list[list[str]], marks: list[list[int]]) -> set[tuple[int, int]]:
    """The sentence and the token of each."""
    dialogue = _Dialogue(sentences, marks)
    starts = {(n, 0) for n in range(1, len(sentences)) if dialogue.begins_paragraph(n)}
    for number, words in enumerate(sentences):
        if marks[number][-1] == OPENS:
            starts.add((number, len(words) - 1))
        may_be_heading = number < MAX_HEADING_SENTENCES or _DIVISION.fullmatch(words[0])
        if may_be_heading and (length := _heading_length(words, marks[number])):
            starts |= {(number, 0), (number, length) if length < len(words) else (number + 1, 0)}
    return starts


def readable_text(sentences: list[list[str]]) -> Text:
    """Join sentences of tokens. A mark of emphasis becomes an empty stretch."""
    marks = _marks(sentences)
    paragraph_starts = _paragraph_starts(sentences, marks)
    source, gap = "", ""
    spans: list[list[tuple[int, int]]] = [[] for _ in sentences]
    for number, words in enumerate(sentences):
        for i, (word, mark) in enumerate(zip(words, marks[number], strict=True)):
            if source and (number, i) in paragraph_starts:
                gap = "\n\n"
            if word in PRINTING_MARKS:
                spans[number].append((len(source), len(source)))
                continue
            if gap == " " and (mark == CLOSES or _JOINS_LEFT.fullmatch(word)):
                gap = ""
            source += gap + word
            spans[number].append((len(source) - len(word), len(source)))
            gap = "" if mark == OPENS or _JOINS_RIGHT.fullmatch(word) else " "
    return Text(source, spans)
