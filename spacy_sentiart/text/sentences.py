"""Sentence boundaries for prose, dialogue, headings and verse.

1. Look at the gap between each word and the next. A full stop in it counts only if it belongs
   to no title, abbreviation or initial.
2. A gap is a boundary if it has a closing mark and a capital or a number follows, unless the
   words that follow name the speaker of a quoted question or exclamation.
3. A blank line is a boundary, unless a sentence plainly goes on after it. A single line break
   counts only after a numbered heading, so wrapping changes nothing.
4. The new sentence takes its opening quotation marks and brackets with it.

'"Go!" Mr. Grey said. She went.' is two sentences, and the second starts at "She".
"""

from typing import NamedTuple

from .compiled import rule, step
from .pieces import Pieces, form
from .traits import BLANK_LINE, LINE_BREAK

# An unpunctuated text would otherwise be one sentence, with a flat arc.
MAX_SENTENCE_WORDS = 1000
MAX_SPEAKER_WORDS = 3


class _Gap(NamedTuple):
    """What stands between two words. Places that it lacks are given as the first word's."""

    first: int
    last: int
    """The places of the two words."""
    closer: int
    """That of its last closing mark, comma or colon."""
    after_space: int
    """That of its last piece after white space, which may be the second word."""
    after_break: int
    after_blank_line: int
    has_quote: bool
    has_stop: bool


@step
def is_abbreviation_stop(pieces: Pieces, i: int) -> bool:
    """Whether a piece is the full stop of a title, an abbreviation, an initial or an ordinal."""
    if i == 0 or pieces.places[i].gap or not form(pieces, i).stop:
        return False
    word, earlier = form(pieces, i - 1), form(pieces, max(i - 2, 0))
    # "am 3. Mai"
    if word.short_title or word.abbreviation or (word.numeral and earlier.determiner):
        return True
    # "said I." ends a sentence, and so does "Chapter V."
    if word.subject or (word.numeral and earlier.heading):
        return False
    return word.letter and (word.capitalised or not word.auxiliary)


@rule
def _breaks_off(pieces: Pieces, i: int) -> bool:
    """Whether a piece is a dash that ends a speech, as in '"But--" He left.'"""
    places = pieces.places
    closes = form(pieces, i).dash and form(pieces, i + 1).quote and not places[i + 1].gap
    return closes and places[i + 2].gap > 0


@rule
def _read_gap(pieces: Pieces, first: int, last: int) -> _Gap:
    closer = after_space = after_break = after_blank_line = first
    has_quote = has_stop = False
    for i in range(first + 1, last + 1):
        mark, gap = form(pieces, i), pieces.places[i].gap
        if mark.terminal or mark.comma or mark.colon or _breaks_off(pieces, i):
            closer = i
        if gap:
            after_space = i
        if gap >= LINE_BREAK:
            after_break = i
        if gap == BLANK_LINE:
            after_blank_line = i
        has_quote |= mark.quote
        has_stop |= mark.stop
    return _Gap(
        first, last, closer, after_space, after_break, after_blank_line, has_quote, has_stop
    )


@step
def _names_speaker(pieces: Pieces, start: int) -> bool:
    """Whether the words from here run like "Mr. Grey said"."""
    count = 0
    for i in range(start, len(pieces.places)):
        word = form(pieces, i)
        if not (word.word or word.number):
            continue
        if count and word.speech_verb:
            return True
        is_speaker = word.capitalised and ((word.subject and word.letter) or not word.closed_class)
        if not is_speaker or count == MAX_SPEAKER_WORDS:
            return False
        count += 1
    return False


@rule
def _ends_at_mark(pieces: Pieces, gap: _Gap) -> bool:
    """Whether the closing mark in a gap ends the sentence."""
    before, after = form(pieces, gap.first), form(pieces, gap.last)
    # Text without capitals.
    is_plain_stop = gap.last == gap.first + 2 and gap.has_stop and gap.after_space == gap.last
    if is_plain_stop and before.known and after.word:
        return True
    if gap.has_quote and not gap.has_stop and _names_speaker(pieces, gap.last):
        return False
    return after.capitalised or (after.number and not before.negator)


@rule
def _ends_at_abbreviation(pieces: Pieces, gap: _Gap) -> bool:
    """As in "pears, etc. The rest"."""
    after = form(pieces, gap.last)
    return (
        after.capitalised
        and after.closed_class
        and not after.letter
        and gap.after_space > gap.first
        and not form(pieces, gap.first).short_title
        and is_abbreviation_stop(pieces, gap.first + 1)
    )


@rule
def _numbers_heading(pieces: Pieces, i: int) -> bool:
    """Whether a word is the number in a line such as "Chapter IV"."""
    if i == 0 or not form(pieces, i).numeral:
        return False
    heading = form(pieces, i - 1)
    opens_line = i == 1 or pieces.places[i - 1].gap >= LINE_BREAK
    return heading.heading and heading.capitalised and opens_line


@rule
def _first_piece(pieces: Pieces, gap: _Gap) -> int:
    """Where the new sentence begins, with its opening marks."""
    if gap.after_space > gap.closer:
        return gap.after_space
    mark = form(pieces, gap.last - 1)
    opens = (mark.quote or mark.bracket or mark.markup) and not pieces.places[gap.last].gap
    return gap.last - 1 if opens and form(pieces, gap.last - 2).dash else gap.last


@step
def _sentence_start(pieces: Pieces, first: int, last: int) -> int:
    """The place between two words, or of the second, at which a sentence begins; else 0."""
    gap, after = _read_gap(pieces, first, last), form(pieces, last)
    closer, numbered = form(pieces, gap.closer), _numbers_heading(pieces, first)
    is_closed = (closer.terminal or closer.dash) and not is_abbreviation_stop(pieces, gap.closer)
    # A lower-case word after a blank line goes on from a page break or a double-spaced line.
    if gap.after_blank_line > first and (
        is_closed or after.capitalised or after.number or numbered
    ):
        return gap.after_blank_line
    if (
        (is_closed and _ends_at_mark(pieces, gap))
        or _ends_at_abbreviation(pieces, gap)
        or (numbered and gap.after_break > first and after.capitalised)
    ):
        return _first_piece(pieces, gap)
    return 0


@rule
def mark_sentences(pieces: Pieces) -> None:
    """Mark the places that open a sentence, in a stretch of one text."""
    previous, words = -1, 0
    for i in range(len(pieces.places)):
        word, place = form(pieces, i), pieces.places[i]
        if not (word.word or word.number):
            continue
        start = 0
        if previous >= 0 and (i > previous + 1 or place.gap >= LINE_BREAK):
            start = _sentence_start(pieces, previous, i)
        if not start and words == MAX_SENTENCE_WORDS:
            start = i
        if start:
            pieces.places[start].opens_sentence, words = True, 0
        previous, words = i, words + 1
