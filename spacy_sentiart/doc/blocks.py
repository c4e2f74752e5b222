"""A book's blocks and lines of verse, as the span groups that tell the components of them.

`doc.spans["blocks"]` holds every block that is not prose, labelled with its kind, and
`doc.spans["lines"]` each line of verse. They are set before `sentiart` runs.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from spacy.attrs import IDX
from spacy.tokens import Doc, Span

from ..books.model import Kind
from ..text.arrays import ranges

BLOCKS, LINES = "blocks", "lines"
# A sentence of verse may run over many lines, so these marks end one where they end a line.
_VERSE_STOPS = (";", ":")


class BlockMarks(NamedTuple):
    """What a Doc's blocks mean for scoring, as numbers of tokens."""

    unscored: np.ndarray
    sentence_starts: np.ndarray
    line_starts: np.ndarray


def set_spans(doc: Doc, key: str, stretches: Iterable[tuple[int, int, str]]) -> None:
    """Set a span group from offsets and labels. No two spans share a token."""
    listed = list(stretches)
    offsets = np.array([stretch[:2] for stretch in listed], int).reshape(-1, 2)
    bounds = doc.to_array(IDX).astype(int).searchsorted(offsets).tolist() if listed else []
    doc.spans[key] = [
        Span(doc, start, end, label)
        for (start, end), (_, _, label) in zip(bounds, listed, strict=True)
        if start < end
    ]


def _block_bounds(doc: Doc) -> dict[str, list[tuple[int, int]]]:
    bounds: dict[str, list[tuple[int, int]]] = {}
    for span in doc.spans.get(BLOCKS, ()):
        bounds.setdefault(span.label_, []).append((span.start, span.end))
    return bounds


def _covered(bounds: list[tuple[int, int]]) -> np.ndarray:
    starts, ends = np.array(bounds, int).reshape(-1, 2).T
    return ranges(starts, ends - starts)


def token_kinds(doc: Doc) -> dict[str, np.ndarray]:
    """For each kind of block that a Doc has, the numbers of its tokens."""
    return {kind: _covered(bounds) for kind, bounds in _block_bounds(doc).items()}


def block_marks(doc: Doc) -> BlockMarks:
    """Headings and speaker labels do not score, and no sentence runs over a block's edge.

    A label is part of the sentence that it introduces, and so is never a sentence itself.
    """
    bounds, lines = _block_bounds(doc), list(doc.spans.get(LINES, ()))
    solid = np.flatnonzero(doc.to_array("IS_SPACE") == 0)
    labels = bounds.get(Kind.SPEAKER, [])

    def next_solid(tokens: list[int]) -> np.ndarray:
        places = solid.searchsorted(tokens)
        return solid[places[places < len(solid)]]

    edges = [edge for listed in bounds.values() for block in listed for edge in block]
    edges += [line.end for line in lines if line[-1].text in _VERSE_STOPS]
    starts = np.setdiff1d(next_solid(edges), next_solid([end for _, end in labels]))
    unscored = _covered(labels + bounds.get(Kind.HEADING, []))
    return BlockMarks(unscored, starts, np.array([line.start for line in lines], int))
