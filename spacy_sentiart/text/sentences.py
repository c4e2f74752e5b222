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

import numpy as np

from . import roles as r
from .arrays import ahead, behind, has, last_index

# An unpunctuated text would otherwise be one sentence, with a flat arc.
MAX_SENTENCE_WORDS = 1000
MAX_SPEAKER_WORDS = 3


def abbreviation_stops(roles: np.ndarray) -> np.ndarray:
    """The full stops that belong to a title, an abbreviation, an initial or an ordinal."""
    stops = np.flatnonzero(has(roles[1:], r.STOP)) + 1
    stops = stops[~has(roles[stops], r.SPACE)]
    word = roles[stops - 1]
    # "said I." ends a sentence, and so does "Chapter V."
    earlier = roles[np.maximum(stops - 2, 0)]
    numbered = has(earlier, r.HEADING) & has(word, r.NUMERAL)
    initial = has(word, r.LETTER) & ~has(word, r.SUBJECT) & ~numbered
    initial &= has(word, r.CAPITALISED) | ~has(word, r.AUXILIARY)
    # "am 3. Mai"
    initial |= has(earlier, r.DETERMINER) & has(word, r.NUMERAL)
    found = np.zeros(len(roles), bool)
    found[stops[initial | has(word, r.SHORT_TITLE | r.ABBREVIATION)]] = True
    return found


def _names_speaker(roles: np.ndarray, at: np.ndarray) -> np.ndarray:
    """Whether the words from each position run like "Mr. Grey said"."""
    padded = np.append(roles, np.zeros(MAX_SPEAKER_WORDS + 1, roles.dtype))
    found = np.zeros(len(at), bool)
    speaker = np.ones(len(at), bool)
    for step in range(MAX_SPEAKER_WORDS):
        word = padded[at + step]
        is_i = has(word, r.SUBJECT) & has(word, r.LETTER)
        speaker &= has(word, r.CAPITALISED) & (is_i | ~has(word, r.CLOSED_CLASS))
        found |= speaker & has(padded[at + step + 1], r.SPEECH_VERB)
    return found


def sentence_starts(roles: np.ndarray, text_starts: np.ndarray) -> np.ndarray:
    """Which pieces begin a sentence, given those that begin a text."""
    starts = text_starts.copy()
    words = np.flatnonzero(has(roles, r.WORD | r.NUMBER))
    if len(words) < 2:
        return starts
    abbreviated = abbreviation_stops(roles)
    spaced = has(roles, r.SPACE)
    opens = has(roles, r.QUOTE | r.BRACKET | r.MARKUP) & ~ahead(spaced | text_starts)
    broken_off = has(roles, r.DASH) & ahead(has(roles, r.QUOTE) & ~opens & ~spaced)
    ends = (has(roles, r.TERMINAL) & ~abbreviated) | broken_off

    # Each gap runs from just after one word to the next word, inclusive.
    first, last = words[:-1], words[1:]
    before, after = roles[first], roles[last]
    marks = np.bitwise_or.reduceat(roles[: last[-1] + 1], first + 1)
    same_text = np.diff(np.cumsum(text_starts, dtype=np.int32)[words]) == 0
    end = last_index(ends | abbreviated | has(roles, r.COMMA | r.COLON))[last]
    ended = (end > first) & ends[end]
    capital = has(after, r.CAPITALISED)

    boundary = ended & (capital | (has(after, r.NUMBER) & ~has(before, r.NEGATOR)))
    asked = np.flatnonzero(boundary & has(marks, r.QUOTE) & ~has(marks, r.STOP))
    boundary[asked[_names_speaker(roles[words], asked + 1)]] = False
    # Text without capitals.
    plain_stop = ended & (last == first + 2) & has(marks, r.STOP) & spaced[last]
    boundary |= plain_stop & has(before, r.KNOWN) & has(after, r.WORD)
    boundary |= (
        abbreviated[first + 1]
        & ~has(before, r.SHORT_TITLE)
        & capital
        & has(after, r.CLOSED_CLASS)
        & ~has(after, r.LETTER)
        & has(marks, r.SPACE)
    )
    heading = has(roles, r.HEADING) & has(roles, r.CAPITALISED)
    heading &= has(roles, r.LINE_BREAK) | text_starts
    numbered = behind(heading)[first] & has(before, r.NUMERAL)
    boundary |= numbered & has(marks, r.LINE_BREAK) & capital
    # A lower-case word after a blank line goes on from a page break or a double-spaced line.
    paragraph = has(marks, r.BLANK_LINE) & (ended | capital | has(after, r.NUMBER) | numbered)
    boundary = (boundary | paragraph) & same_text

    # The new sentence takes its opening marks with it.
    last, first, end = last[boundary], first[boundary], end[boundary]
    space = last_index(spaced)[last]
    glued = last - (opens & behind(has(roles, r.DASH)))[last - 1]
    start = np.where(space > np.maximum(end, first), space, glued)
    blank_line = last_index(has(roles, r.BLANK_LINE))[last]
    starts[np.where(paragraph[boundary], blank_line, start)] = True

    rank = np.arange(len(words))
    opening = last_index(np.diff(np.cumsum(starts, dtype=np.int32)[words], prepend=-1) > 0)
    starts[words[(rank > opening) & ((rank - opening) % MAX_SENTENCE_WORDS == 0)]] = True
    return starts
