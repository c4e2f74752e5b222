"""A book's blocks and lines of verse, as the span groups that tell the components of them.

`doc.spans["blocks"]` holds every block that is not prose, labelled with its kind, and
`doc.spans["lines"]` each line of verse. They are set before `sentiart` runs.
"""

from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np
from spacy.tokens import Doc, Span

from ..books.model import Kind
from ..text.arrays import ranges
from ..text.tokens import Tokens

BLOCKS, LINES = "blocks", "lines"
# A sentence of verse may run over many lines, so these marks end one where they end a line.
_VERSE_STOPS = (";", ":")

Stretch = tuple[int, int, str]
"""A start, an end and a label."""


def _in_tokens(stretches: Iterable[Stretch], token_starts: np.ndarray) -> list[Stretch]:
    listed = list(stretches)
    offsets = np.array([stretch[:2] for stretch in listed], token_starts.dtype).reshape(-1, 2)
    bounds = token_starts.searchsorted(offsets).tolist()
    return [
        (start, end, label)
        for (start, end), (_, _, label) in zip(bounds, listed, strict=True)
        if start < end
    ]


class Markup(NamedTuple):
    """A text's blocks and lines, counted in tokens."""

    blocks: list[Stretch]
    lines: list[Stretch]

    @classmethod
    def from_offsets(
        cls, blocks: Iterable[Stretch], lines: Iterable[Stretch], token_starts: np.ndarray
    ) -> Self:
        """From stretches that count in characters. No two of a kind come to share a token."""
        return cls(_in_tokens(blocks, token_starts), _in_tokens(lines, token_starts))

    @classmethod
    def from_doc(cls, doc: Doc) -> Self:
        """From a Doc's span groups."""
        groups = (doc.spans.get(key, ()) for key in (BLOCKS, LINES))
        return cls(*([(span.start, span.end, span.label_) for span in group] for group in groups))

    def set_spans(self, doc: Doc) -> None:
        """Write a Doc's span groups."""
        for key, stretches in ((BLOCKS, self.blocks), (LINES, self.lines)):
            doc.spans[key] = [Span(doc, *stretch) for stretch in stretches]

    def tokens_in(self, *kinds: str) -> np.ndarray:
        """The numbers of the tokens in the blocks of these kinds."""
        bounds = [block[:2] for block in self.blocks if block[2] in kinds]
        starts, ends = np.array(bounds, int).reshape(-1, 2).T
        return ranges(starts, ends - starts)

    def mark(self, tokens: Tokens, text: int = 0) -> None:
        """Tell the tokens of one text, given by its number, what the markup means for scoring.

        Headings and speaker labels do not score, and no sentence runs over a block's edge. A
        label is part of the sentence that it introduces, and so is never a sentence itself.
        """
        first = tokens.text_bounds[text]
        records = tokens.records[first : tokens.text_bounds[text + 1]]
        records["unscored"][self.tokens_in(Kind.SPEAKER, Kind.HEADING)] = True
        records["opens_line"][[start for start, _, _ in self.lines]] = True
        if records["has_sentences"][:1].any():
            return

        def next_solid(places: Iterable[int]) -> set[int]:
            found = set()
            for place in places:
                while place < len(records) and tokens.spell(first + place).isspace():
                    place += 1
                found.add(place)
            return found - {len(records)}

        edges = [edge for start, end, _ in self.blocks for edge in (start, end)]
        edges += [end for _, end, _ in self.lines if tokens.spell(first + end - 1) in _VERSE_STOPS]
        after_labels = next_solid(end for _, end, kind in self.blocks if kind == Kind.SPEAKER)
        records["opens_sentence"][list(next_solid(edges) - after_labels)] = True
