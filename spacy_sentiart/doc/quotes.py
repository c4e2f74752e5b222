"""Finding speech: between quotation marks, after a dash, or after a play's speaker labels.

1. A text is a play if a reader marked its speeches, or else if enough of its paragraphs open with
   a recurring label, such as "HAMLET." The rest of each such paragraph is then a speech.
2. Otherwise, if more paragraphs open with a dash than with a quotation mark, those are speeches,
   but for tags that further dashes set off.
3. The main style of quotation marks, single or double, is the one that opens more often.
4. A mark opens if a gap precedes it and none follows. It is paired with the next closing mark in
   its paragraph, or with the paragraph's end if the next paragraph opens with a mark or a dash.

'"Go," she said, "now."' holds two quotations. All ranges count the tokens of a Stream.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..books.model import Kind
from ..text.arrays import ahead, behind
from .stream import Stream

DOUBLE = frozenset('"“”„«»')
SINGLE = frozenset("'‚‹›")
# Any Spanish or Italian verb in this tense makes a tag, if a dash sets it off.
PAST = ("ó", "ò", "ì")
MAX_LABEL_WORDS, MAX_HEADING_TOKENS = 3, 20
# In a play, at least this share of the paragraphs starts with a label that recurs.
MIN_LABELLED_SHARE = 0.4
# With less speech than this, labels belong to a scene within a novel.
MIN_SPEECH_SHARE = 0.3

Range = tuple[int, int]


class SpeakerLabel(NamedTuple):
    """A speaker's label, and the end of the speech that follows it."""

    start: int
    end: int
    speech_end: int


def paragraph_ends(stream: Stream) -> np.ndarray:
    """For each token, where its paragraph ends."""
    ends = np.append(np.flatnonzero(np.diff(stream.paragraph)) + 1, len(stream))
    return np.repeat(ends, np.diff(ends, prepend=0))


def _is_heading(stream: Stream, start: int, end: int) -> bool:
    """Whether a range of tokens is a chapter's heading, which a speech may run across."""
    is_whole = stream.paragraph[end - 1] != stream.paragraph[end]
    return is_whole and end - start <= MAX_HEADING_TOKENS and stream.traits.heading[start]


def _spaced_openers(stream: Stream) -> np.ndarray:
    """The opening guillemets of a book that has spaces within them: "« Non »"."""
    left, right = stream.traits.left_guillemet, stream.traits.right_guillemet
    before_capital = ahead(stream.traits.capitalised) & ~ahead(stream.traits.after_line_break)
    return left if (left & before_capital).sum() >= (right & before_capital).sum() else right


def find_quotes(stream: Stream) -> list[Range]:
    """Quotations in the book's main style, with their marks. None runs past its paragraph."""
    traits, ends = stream.traits, paragraph_ends(stream)
    spaced = traits.spaced
    word = traits.word | traits.number
    after_gap = (
        spaced | behind(traits.dash | traits.bracket | traits.colon) | (np.arange(len(stream)) == 0)
    )
    opens = after_gap & ~ahead(spaced) & ahead(~(traits.comma | traits.stop | traits.colon))
    opens |= _spaced_openers(stream) & after_gap
    double = stream.among(DOUBLE)
    single = stream.among(SINGLE)
    if (single & opens & ahead(traits.capitalised)).sum() > (double & opens).sum():
        # After a letter, a single mark is more often an apostrophe.
        marks, closes = single, ~opens & ~behind(word)
    else:
        marks, closes = double, ~opens
    quotes, start = [], None
    at = np.flatnonzero(marks & (opens | closes))
    for mark, opening in zip(at.tolist(), opens[at].tolist(), strict=True):
        if start is not None and mark >= ends[start]:
            # A speech of several paragraphs closes only its last.
            end = int(ends[start])
            if opening and (mark == end or _is_heading(stream, end, mark)):
                quotes.append((start, end))
            elif traits.dash[end]:
                quotes.append((start, mark))
            start = None
        if start is None and opening:
            start = mark
        elif start is not None and not opening:
            quotes.append((start, mark + 1))
            start = None
    return quotes


def _around_tags(stream: Stream, start: int, end: int, dashes: list[int]) -> Iterator[Range]:
    """A paragraph's speeches, if dashes set off its tags: "—No —dijo Ana—. Vete." has two."""
    traits, is_spoken = stream.traits, True
    for dash in dashes:
        says = traits.speech_verb[dash + 1 : dash + 4].any() or stream.words[dash + 1].endswith(
            PAST
        )
        if is_spoken and says and not traits.capitalised[dash + 1]:
            yield start, dash
            is_spoken = False
        elif not is_spoken:
            # The tag's own stop follows its closing dash.
            has_stop = traits.stop[dash + 1] or traits.comma[dash + 1] or traits.colon[dash + 1]
            start, is_spoken = dash + 2 * int(has_stop), True
    if is_spoken and traits.word[start:end].any():
        yield start, end


def find_dashed(stream: Stream) -> list[Range]:
    """The paragraphs that open with a dash, in a book that marks its speech in that way."""
    traits = stream.traits
    starts = np.flatnonzero(np.diff(stream.paragraph, prepend=-1))
    begins = traits.capitalised | ((traits.bracket | traits.ellipsis) & ahead(traits.word))
    opens = traits.dash & ahead(begins)
    if Kind.HEADING in stream.blocks:
        opens &= ~stream.blocks[Kind.HEADING]
    dashed = starts[opens[starts]]
    # French opens a conversation with a guillemet, and each reply within it with a dash.
    quoted = traits.quote[starts] & ~stream.among({"«", "»"})[starts]
    if len(dashed) <= quoted.sum():
        return []
    speeches: list[Range] = []
    for start, end in zip(dashed.tolist(), paragraph_ends(stream)[dashed].tolist(), strict=True):
        dashes = start + 2 + np.flatnonzero(traits.dash[start + 2 : end - 1])
        speeches += _around_tags(stream, start, end, dashes.tolist())
    return speeches


def _marked_labels(stream: Stream) -> list[SpeakerLabel]:
    """The labels that a reader marked, each with the last of its speech before the next."""
    is_label, speech = stream.blocks[Kind.SPEAKER], np.flatnonzero(stream.blocks[Kind.SPEECH])
    starts = np.flatnonzero(is_label & ~behind(is_label))
    ends = np.flatnonzero(is_label & ~ahead(is_label)) + 1
    # A label may close with a dash, a stop, or both: "ERNEST.--".
    for marks in (stream.traits.dash, stream.traits.stop | stream.traits.colon):
        ends -= marks[ends - 1] & (ends - starts > 1)
    speech_ends = np.append(-1, speech)[speech.searchsorted(np.append(starts[1:], len(stream)))] + 1
    labels = map(SpeakerLabel, starts.tolist(), ends.tolist(), speech_ends.tolist())
    return [label for label in labels if label.speech_end > label.end]


def find_labels(stream: Stream) -> list[SpeakerLabel]:
    """The speaker labels of a play, and none for any other text."""
    if Kind.SPEAKER in stream.blocks and Kind.SPEECH in stream.blocks:
        is_play = stream.blocks[Kind.SPEECH].mean() >= MIN_SPEECH_SHARE
        return _marked_labels(stream) if is_play else []
    traits, ends = stream.traits, paragraph_ends(stream)
    starts = np.flatnonzero(np.diff(stream.paragraph, prepend=-1))
    labels = []
    for start in starts[traits.capitalised[starts]].tolist():
        end = start
        while end < ends[start] and traits.capitalised[end] and end - start < MAX_LABEL_WORDS:
            end += 1
            if end < len(stream) and traits.after_line_break[end]:
                break
        if end + 1 < ends[start] and not traits.heading[start]:
            dotted = stream.strings[stream.kind[end - 1]].endswith(".")
            shouted = traits.upper[end - 1] or dotted
            if traits.stop[end] or traits.colon[end] or (shouted and traits.after_line_break[end]):
                labels.append(SpeakerLabel(start, end, int(ends[start])))
    counts = Counter(tuple(stream.words[start:end]) for start, end, _ in labels)
    recurring = sum(count for count in counts.values() if count > 1)
    return labels if recurring >= max(MIN_LABELLED_SHARE * len(starts), 4) else []


def _speech_after(stream: Stream, label: SpeakerLabel) -> Range:
    if Kind.SPEECH in stream.blocks:
        is_speech = stream.blocks[Kind.SPEECH][label.end : label.speech_end]
        return label.end + int(is_speech.argmax()), label.speech_end
    if stream.traits.stop[label.end] or stream.traits.colon[label.end]:
        return label.end + 1, label.speech_end
    return label.end, label.speech_end


def spoken_ranges(stream: Stream, labels: list[SpeakerLabel]) -> tuple[list[Range], np.ndarray]:
    """The speeches of a play or the quotations of any other text, and a mask of their tokens."""
    spoken = np.zeros(len(stream), bool)
    ranges = [_speech_after(stream, label) for label in labels] if labels else find_dashed(stream)
    for start, end in ranges:
        spoken[start:end] = True
    if not labels:
        quotes = [quote for quote in find_quotes(stream) if not spoken[quote[0]]]
        # A guillemet may open a whole conversation, whose replies are speeches of their own.
        quotes = [
            (start, start + int(spoken[start:end].argmax() or end - start)) for start, end in quotes
        ]
        for start, end in quotes:
            spoken[start:end] = True
        ranges = sorted(ranges + quotes)
    if Kind.SPEECH in stream.blocks:
        # Stage directions are narration, and a scene within a novel is dialogue.
        spoken = stream.blocks[Kind.SPEECH] if labels else spoken | stream.blocks[Kind.SPEECH]
    return ranges, spoken
