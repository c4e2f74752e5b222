"""The network's probabilities for a text, some paragraphs at a time."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np

from ..characters.ranker import softmax
from ..text.lstm import apply
from ..text.reader import OutwardReader, SentenceReader
from ..text.spelling import fold
from .network import ALSO, HEADS, REACH, Network, OpinionModel
from .words import Words

BLOCK_WORDS = 4000
StatesOf = Callable[[Sequence[list[str]]], list[np.ndarray]]
"""A transformer: from the words of some sentences to a state for each."""


class Block:
    """Some whole sentences, as the network has read them. Its methods count words from `start`.

    Attributes:
        start: The first word's number in the text.
        bounds: Where each sentence begins, and the last ends.
        words: Its part of the text.
        summary: A vector for each word.
    """

    def __init__(self, network: Network, summary: np.ndarray, part: Words, start: int) -> None:
        self._heads, self.summary = network.heads, summary
        self._outward = OutwardReader(
            network.query, network.view, network.outward, network.pointers
        )
        self.start, self.bounds, self.words = start, part.bounds, part
        self._paragraphs = np.append(0, np.flatnonzero(part.opens_paragraph))

    def __len__(self) -> int:
        return len(self.summary)

    def probabilities(self, head: str, words: np.ndarray | slice = slice(None)) -> np.ndarray:
        """A row for each of the words, with a column for each class of one of HEADS."""
        layer = self._heads[HEADS[head]]
        # NumPy reduces a few long rows much faster than many short ones.
        return softmax((layer[:, :-1] @ self.summary[words].T + layer[:, -1:]).T)

    def sentence_of(self, words: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The start and the end of each one's sentence."""
        after = self.bounds.searchsorted(words, "right")
        return self.bounds[after - 1], self.bounds[after]

    def before(self, words: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The stretch from the start of each one's paragraph to itself."""
        return self._paragraphs[self._paragraphs.searchsorted(words, "right") - 1], words + 1

    def pointed(self, cues: np.ndarray, limits: tuple[np.ndarray, np.ndarray]) -> np.ndarray:
        """Probabilities by pointer, cue and word, from REACH before the cue to REACH after it."""
        logits = self._outward.logits(self.summary, cues, limits, REACH)
        weights = np.exp(logits.transpose(2, 0, 1).clip(-30, 30), order="C")
        weights[:ALSO] /= 1 + weights[:ALSO].sum(2, keepdims=True)
        weights[ALSO] /= 1 + weights[ALSO]
        return weights

    def are(self, listed: frozenset[str], words: np.ndarray) -> np.ndarray:
        """Whether each of these words, folded, is one of those listed."""
        strings, kinds = self.words.strings, self.words.kind[words].tolist()
        return np.array([fold(strings[kind]) in listed for kind in kinds], bool)


def _block_edges(words: Words) -> list[int]:
    """Numbers of sentences. A block ends with a paragraph, unless that is very long."""
    starts = words.bounds[:-1]
    paragraphs = np.maximum.accumulate(np.where(words.opens_paragraph[starts], starts, 0))
    breaks = (starts == paragraphs) | (np.diff((starts - paragraphs) // BLOCK_WORDS, prepend=0) > 0)
    allowed = np.flatnonzero(breaks)
    firsts = allowed[np.diff(starts[allowed] // BLOCK_WORDS, prepend=-1) > 0]
    return [*firsts.tolist(), len(starts)]


def _first_reader(network: Network, words: tuple, hints: np.ndarray) -> SentenceReader:
    return SentenceReader(network.reader, network.summary, words, (network.hints, hints))


def _read_again(network: Network, summary: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    rows = np.arange(len(summary))
    no_hints = np.zeros_like(summary[:1]), np.zeros_like(rows)
    layers = network.second_reader, network.second_summary
    return SentenceReader(*layers, (summary, rows), no_hints).summaries(bounds)


def read_blocks(model: OpinionModel, words: Words, states_of: StatesOf | None) -> Iterator[Block]:
    """Read a text. The large network needs the transformer `states_of`."""
    network, hints = model.network, words.hints()
    if states_of is None and len(hints):
        reader = _first_reader(network, (network.words, words.rows(model.rows)[words.kind]), hints)
    for first, last in pairwise(_block_edges(words)):
        start, part = int(words.bounds[first]), words.part(first, last)
        if states_of is None:
            summary = reader.summaries(start + part.bounds)
        else:
            vectors = apply(network.projection, np.vstack(states_of(part.sentences())))
            rows = np.arange(len(vectors))
            reader = _first_reader(network, (vectors, rows), hints[start + rows])
            summary = reader.summaries(part.bounds)
        yield Block(network, _read_again(network, summary, part.bounds), part, start)
