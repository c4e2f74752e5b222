"""The text of a book that goes into its Doc, with the way back to the source."""

from collections.abc import Collection, Container
from dataclasses import dataclass
from typing import TypedDict

import numpy as np

from .model import STORY, Block, Book, Kind


class LeftOut(TypedDict):
    """A part of the source that was not scored."""

    kind: str
    start: int
    end: int
    words: int


@dataclass(frozen=True)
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


def story_of(book: Book, keep: Collection[Kind] = STORY, known_words: Container[str] = ()) -> Story:
    """Join the blocks of the kinds in `keep`.

    `known_words` tells whether a word that is broken at a line's end is one word.
    """
    parts, runs, blocks, left_out = [], [], [], []
    length, previous = 0, None
    for block in book.blocks:
        if block.kind not in keep:
            words = len(book.text(block).split())
            left_out.append(
                LeftOut(kind=str(block.kind), start=block.start, end=block.end, words=words)
            )
            continue
        if previous is not None:
            gap = book.source[previous.end : block.start]
            parts.append(gap if not gap.strip() else "\n\n")
            length += len(parts[-1])
        parts.append(book.text(block))
        runs.append((length, block.start, block.end))
        blocks.append(Block(block.kind, length, length + len(parts[-1]), block.in_lines))
        length, previous = length + len(parts[-1]), block
    text_starts, source_starts, source_ends = np.array(runs or [(0, 0, 0)]).T
    return Story("".join(parts), text_starts, source_starts, source_ends, blocks, left_out)
