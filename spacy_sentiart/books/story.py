"""The text of a book that goes into its Doc, with the way back to the source.

1. The blocks that are kept are joined, without their insertions. A paragraph that a note or a
   page break interrupts runs on.
2. Emphasis marks and invisible characters are deleted.
3. Words that are broken at a line's end are joined.

The text is then a sequence of runs, each a stretch of the source, with at most some white space
between two of them. "_un-⏎happy_" is the runs "un" and "happy".
"""

import re
from bisect import bisect_right
from collections.abc import Collection, Container, Iterator
from dataclasses import dataclass, replace
from itertools import chain, filterfalse
from typing import TypedDict

import numpy as np

from .hyphens import HYPHENS, broken_words
from .model import STORY, Block, Book, Kind
from .typography import Stretch, printing_marks, with_plain_apostrophes

_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_RUNNING_TEXT = (Kind.PROSE, Kind.SPEECH, Kind.STAGE)
_OF_A_PLAY = (Kind.SPEAKER, Kind.SPEECH, Kind.STAGE)
# A block that is shorter than this may be a title, which needs no full stop.
MIN_PARAGRAPH_CHARACTERS = 50
MAX_WRAPPED_CHARACTERS = 200


class LeftOut(TypedDict):
    """A part of the source that was not scored."""

    kind: str
    start: int
    end: int
    words: int


@dataclass
class Story:
    """Runs of a book's source, joined into one text."""

    text: str
    text_starts: np.ndarray
    """Where each run begins in `text`."""
    source_starts: np.ndarray
    """Where each run begins in the source."""
    source_ends: np.ndarray
    blocks: list[Block]
    """The blocks that were kept, with offsets in `text`."""
    left_out: list[LeftOut]

    def to_source(self, offsets: np.ndarray, *, ends: bool = False) -> np.ndarray:
        """Offsets in the text as offsets in the source. `ends` says that they close a stretch."""
        run = np.maximum(self.text_starts.searchsorted(offsets, "left" if ends else "right") - 1, 0)
        moved = self.source_starts[run] + (offsets - self.text_starts[run])
        return np.minimum(moved, self.source_ends[run])

    def to_text(self, offsets: np.ndarray) -> np.ndarray:
        """Offsets in the source as offsets in the text. One that was left out moves on."""
        run = np.minimum(self.source_ends.searchsorted(offsets), len(self.source_ends) - 1)
        inside = np.clip(offsets, self.source_starts[run], self.source_ends[run])
        return self.text_starts[run] + inside - self.source_starts[run]


def _gap_across(book: Book, before: Block, skipped: list[Block], after: Block) -> tuple[str, bool]:
    """What stands in the text for some blocks that are left out, and whether it runs on there."""
    source = book.source
    gaps = source[before.end : skipped[0].start], source[skipped[-1].end : after.start]
    is_alike = before.kind == after.kind
    if "\n" not in "".join(gaps):
        return " " if any(gaps) else "", is_alike
    is_break = any(not _LETTER_OR_DIGIT.search(source, block.start, block.end) for block in skipped)
    if is_alike and before.kind in _RUNNING_TEXT and not before.in_lines and not is_break:
        last = source[before.end - 1]
        is_open = last.islower() or (last in f",{HYPHENS}" and skipped[0].kind == Kind.FURNITURE)
        is_long = before.end - before.start >= MIN_PARAGRAPH_CHARACTERS
        if source[after.start : after.start + 2].lstrip("_*")[:1].islower() or (
            is_open and is_long and not source[after.start : after.start + 3].isupper()
        ):
            return "\n", True
    return "\n" if not is_break and max(gap.count("\n") for gap in gaps) < 2 else "\n\n", False


def _has_a_paragraph_to_a_line(book: Book) -> bool:
    """Whether most of a file's text is in lines that are too long to be wrapped ones."""
    long = (block for block in book.blocks if block.end - block.start > MAX_WRAPPED_CHARACTERS)
    lines = (block for block in long if book.source.find("\n", block.start, block.end) < 0)
    return 2 * sum(line.end - line.start for line in lines) > len(book.source)


def _lacks_a_blank_line(source: str, before: Block, after: Block) -> bool:
    """Sentences and speakers are told apart by the blank line between two paragraphs."""
    are_paragraphs = before.kind not in _OF_A_PLAY and after.kind not in _OF_A_PLAY
    return are_paragraphs and source.count("\n", before.end, after.start) == 1


def _joined(book: Book, keep: Collection[Kind]) -> Story:
    """The blocks that are kept, as they stand in the source."""
    source = book.source
    parts: list[str] = []
    runs: list[list[int]] = []
    blocks: list[Block] = []
    skipped: list[Block] = []
    length, shift, previous, is_unwrapped = 0, 0, None, _has_a_paragraph_to_a_line(book)
    for block in book.blocks:
        if block.kind not in keep:
            skipped.append(block)
            continue
        runs_on = False
        is_next_line = previous and is_unwrapped and _lacks_a_blank_line(source, previous, block)
        if previous is None or skipped or is_next_line:
            gap = "\n\n" if previous else ""
            if previous and skipped:
                gap, runs_on = _gap_across(book, previous, skipped, block)
            length += len(gap)
            parts.append(gap)
            runs.append([length, block.start, block.end])
            shift, skipped = length - block.start, []
        runs[-1][2] = block.end
        start, length = block.start + shift, block.end + shift
        if runs_on:
            blocks[-1].end = length
        else:
            blocks.append(Block(block.kind, start, length, block.in_lines))
        previous = block
    text = "".join(gap + source[run[1] : run[2]] for gap, run in zip(parts, runs, strict=True))
    text_starts, source_starts, source_ends = np.array(runs or [[0, 0, 0]]).T
    return Story(text, text_starts, source_starts, source_ends, blocks, [])


def _merged(stretches: list[Stretch]) -> np.ndarray:
    """Stretches in order, with those that touch made one: a row of starts and a row of ends."""
    starts, ends = np.fromiter(chain.from_iterable(sorted(stretches)), int).reshape(-1, 2).T
    ends = np.maximum.accumulate(ends)
    is_first = np.r_[True, starts[1:] > ends[:-1]]
    return np.array([starts[is_first], ends[np.r_[is_first[1:], True]]])


def _delete(story: Story, stretches: list[Stretch]) -> None:
    """Delete some stretches of a story's text, and move its runs and blocks to match."""
    if not stretches:
        return
    starts, ends = _merged(stretches)
    kept_starts, kept_ends = np.r_[0, ends], np.r_[starts, len(story.text)]
    new_starts = np.r_[0, np.cumsum(kept_ends - kept_starts)]
    kept = zip(kept_starts.tolist(), kept_ends.tolist(), strict=True)
    pieces = [story.text[start:end] for start, end in kept]
    # The old text goes first, so that a long one is not in memory three times.
    story.text = ""
    story.text = "".join(pieces)

    def moved(offsets: np.ndarray) -> np.ndarray:
        piece = kept_starts.searchsorted(offsets, "right") - 1
        return new_starts[piece] + np.minimum(offsets, kept_ends[piece]) - kept_starts[piece]

    # A new run is what an old one has in common with a piece that is kept.
    firsts = np.sort(np.r_[story.text_starts, kept_starts])
    firsts = firsts[np.diff(firsts, prepend=-1) > 0]
    run = np.maximum(story.text_starts.searchsorted(firsts, "right") - 1, 0)
    run_ends = (story.text_starts + story.source_ends - story.source_starts)[run]
    lasts = np.minimum(run_ends, kept_ends[kept_starts.searchsorted(firsts, "right") - 1])
    is_run = lasts > firsts
    is_run[0] |= not is_run.any()
    firsts, sizes = firsts[is_run], np.maximum(lasts - firsts, 0)[is_run]
    source_starts = story.to_source(firsts)
    blocks = story.blocks
    block_starts = moved(np.array([block.start for block in blocks], int)).tolist()
    block_ends = moved(np.array([block.end for block in blocks], int)).tolist()
    for block, start, end in zip(blocks, block_starts, block_ends, strict=True):
        block.start, block.end = start, end
    story.text_starts = moved(firsts)
    story.source_starts, story.source_ends = source_starts, source_starts + sizes


def _with_one_side_of_space(text: str, start: int, end: int) -> Stretch:
    """An insertion with the white space that would be doubled, or stranded, without it."""
    first, last = start, end
    while first and text[first - 1].isspace():
        first -= 1
    while last < len(text) and text[last].isspace():
        last += 1
    if last == end:
        return (first, end) if text[end : end + 1] in ",.;:!?)" else (start, end)
    if first == start:
        # The space that follows may be all that parts two words.
        return start, end
    keeps_after = text.count("\n", end, last) >= text.count("\n", first, start)
    return (first, end) if keeps_after else (start, last)


def _insertions_left_out(book: Book, keep: Collection[Kind]) -> Iterator[Block]:
    """The insertions that are not kept, as far as they lie in blocks that are. None overlap."""
    ends = [block.end for block in book.blocks] if book.insertions else []
    reached = 0
    for insertion in sorted(book.insertions, key=lambda block: (block.start, -block.end)):
        if insertion.kind in keep or insertion.end <= reached:
            continue
        start, reached = max(insertion.start, reached), insertion.end
        for place in range(bisect_right(ends, start), len(ends)):
            block = book.blocks[place]
            if block.start >= reached:
                break
            if block.kind in keep:
                yield Block(insertion.kind, max(start, block.start), min(reached, block.end))


def _delete_insertions(story: Story, insertions: list[Block]) -> None:
    if not insertions:
        return
    stretches = story.to_text(np.array([(block.start, block.end) for block in insertions]))
    joined: list[Stretch] = []
    for start, end in stretches.tolist():
        if joined and story.text[joined[-1][1] : start].strip(" \t\f") in ("", "\n"):
            start = joined.pop()[0]
        joined.append((start, end))
    _delete(story, [_with_one_side_of_space(story.text, *stretch) for stretch in joined])


def _join_broken_words(story: Story, known_words: Container[str]) -> None:
    """Let no word go on in the next line, but for compounds in verse."""
    if not (words := broken_words(story.text, known_words)):
        return
    starts = [block.start for block in story.blocks]
    deleted, continued, pieces, copied = [], set(), [], 0
    for word in words:
        place = bisect_right(starts, word.rest) - 1
        block, first = story.blocks[place], story.blocks[bisect_right(starts, word.hyphen) - 1]
        is_small = story.text[word.rest].islower()
        if block.in_lines and (word.is_compound or not is_small):
            continue
        if first is not block:
            if first.kind != block.kind or not is_small:
                continue
            continued.add(place)
        deleted.append((word.hyphen + 1 if word.is_compound else word.hyphen, word.rest))
        if story.text[word.hyphen] != "-":
            pieces += [story.text[copied : word.hyphen], "-"]
            copied = word.hyphen + 1
    blocks: list[Block] = []
    for place, block in enumerate(story.blocks):
        blocks.append(replace(blocks.pop(), end=block.end) if place in continued else block)
    story.text, story.blocks = "".join([*pieces, story.text[copied:]]), blocks
    _delete(story, deleted)


def _trimmed_blocks(story: Story) -> Iterator[Block]:
    """The blocks without the white space that deletions left at their ends."""
    text = story.text
    for block in story.blocks:
        while block.start < block.end and text[block.start].isspace():
            block.start += 1
        while block.start < block.end and text[block.end - 1].isspace():
            block.end -= 1
        if block.start < block.end:
            yield block


def _count_words(text: str) -> int:
    """How many of the chunks between white space have a letter or a digit."""
    chunks = text.split()
    return len(chunks) - sum(
        not _LETTER_OR_DIGIT.search(chunk) for chunk in filterfalse(str.isalpha, chunks)
    )


def _records(source: str, left_out: list[Block]) -> list[LeftOut]:
    """A record for each part that is left out. Neighbours of one kind share theirs."""
    records: list[LeftOut] = []
    for block in sorted(left_out, key=lambda block: block.start):
        words = _count_words(source[block.start : block.end])
        last = records[-1] if records else None
        if last and last["kind"] == block.kind and not source[last["end"] : block.start].strip():
            last["end"] = block.end
            last["words"] += words
        else:
            kind = str(block.kind)
            records.append(LeftOut(kind=kind, start=block.start, end=block.end, words=words))
    return records


def story_of(book: Book, keep: Collection[Kind] = STORY, known_words: Container[str] = ()) -> Story:
    """Join the blocks and insertions of the kinds in `keep`, and clean their typography.

    `known_words` tells whether a word that is broken at a line's end is one word, where the book
    itself does not. It is asked for words in lower case.
    """
    insertions = list(_insertions_left_out(book, keep))
    story = _joined(book, keep)
    _delete_insertions(story, insertions)
    _delete(story, printing_marks(story.text))
    story.text = with_plain_apostrophes(story.text)
    _join_broken_words(story, known_words)
    story.blocks = list(_trimmed_blocks(story))
    left_out = [block for block in book.blocks if block.kind not in keep]
    story.left_out = _records(book.source, left_out + insertions)
    return story
