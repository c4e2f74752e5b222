"""The layers that the readers of events and of opinions share.

1. Each token is the sum of its word's vector and its hint's.
2. An LSTM reads each sentence forwards, and another backwards. Both give a token's summary.
3. From a token of interest, a second pair of LSTMs reads outwards, to the left and to the right.
   At each step they score the token that they have reached, for each of some pointers.

The last column of each layer is its bias. A pair of LSTMs has a layer for each direction.
"""

from collections.abc import Mapping

import numpy as np

from ..files.model_files import as_array
from .arrays import ranges
from .lstm import aligned, aligned_empty, apply, read_along, read_outward, run_table

IMPOSSIBLE = -1e4
# A file holds each value of a word's vector in one byte, as a multiple of this.
WORD_STEP = 1 / 32


def stored_arrays(layers: Mapping[str, np.ndarray], rows: Mapping[str, int]) -> dict:
    """A network's arrays for its file, with the entries of its table, "words"."""
    arrays = {name: array.astype(np.float16) for name, array in layers.items()}
    arrays["words"] = np.round(layers["words"] / WORD_STEP).clip(-127, 127).astype(np.int8)
    return arrays | {"entries": as_array("\n".join(rows).encode())}


def restored(arrays: Mapping[str, np.ndarray]) -> tuple[dict[str, np.ndarray], dict[str, int]]:
    """The layers and the rows that `stored_arrays` was given."""
    layers = {name: array.astype(np.float32) for name, array in arrays.items() if name != "entries"}
    layers["words"] *= np.float32(WORD_STEP)
    entries = arrays["entries"].tobytes().decode().split("\n")
    return layers, dict(zip(entries, range(len(entries)), strict=True))


class SentenceReader:
    """Reads one text with the pair of LSTMs `reader`, and the layer `summary` above them.

    `words` and `hints` each have a table of vectors, and each token's row in it.
    """

    def __init__(self, reader: np.ndarray, summary: np.ndarray, words: tuple, hints: tuple) -> None:
        (vectors, rows), (hint_vectors, hint_rows) = words, hints
        is_used, width = np.bincount(rows) > 0, vectors.shape[1]
        self._words = (is_used.cumsum() - 1)[rows].astype(np.int32)
        self._hints, used = hint_rows.astype(np.int32), vectors[: len(is_used)][is_used]
        # What a word or a hint adds to a layer is worked out once, and not for each token.
        self._added = [
            (used @ layer[:, :width].T, hint_vectors @ layer[:, :width].T + layer[:, -1])
            for layer in (*reader, summary)
        ]
        self._of_states = [aligned(layer[:, width:-1].T) for layer in (*reader, summary)]

    def summaries(self, bounds: np.ndarray) -> np.ndarray:
        """A vector for each token of the sentences between these bounds."""
        tokens = self._words[bounds[0] : bounds[-1]], self._hints[bounds[0] : bounds[-1]]
        bounds, size = bounds - bounds[0], len(self._of_states[0])
        of_words, of_hints = self._added[-1]
        found = of_words.take(tokens[0], 0)
        found += of_hints.take(tokens[1], 0)
        for side, (firsts, direction) in enumerate(((bounds[:-1], 1), (bounds[1:] - 1, -1))):
            runs = run_table(firsts, np.diff(bounds), direction)
            states = aligned_empty(bounds[-1], size)
            room = aligned_empty(4 * size), aligned_empty(size)
            read_along(runs, (*tokens, *self._added[side]), self._of_states[side], room, states)
            found += states @ self._of_states[-1][side * size : (side + 1) * size]
        return np.maximum(found, 0, out=found)


class OutwardReader:
    """Points at tokens with the pair of LSTMs `outward`.

    The layer `query` gives what they know at every step of the token that they start from, `view`
    what they see of each token, and `pointers` the scores for their states.
    """

    def __init__(
        self, query: np.ndarray, view: np.ndarray, outward: np.ndarray, pointers: np.ndarray
    ) -> None:
        self._query, self._view, self._pointers = query, view, pointers
        self._outward = aligned(outward.transpose(0, 2, 1))

    def logits(
        self, summary: np.ndarray, cues: np.ndarray, limits: tuple, reach: int
    ) -> np.ndarray:
        """By cue, by the tokens from `reach` before it to `reach` after it, and by pointer.

        `cues` are rows of `summary`. `limits` has the start and the end of what each may point at.
        """
        size = self._outward.shape[2] // 4
        inputs = apply(self._view, summary), apply(self._query, summary[cues])
        room = aligned_empty(4 * size), aligned_empty(size), aligned_empty(len(self._view))
        shape = len(cues), 2 * reach + 1, self._pointers.shape[1]
        logits = np.full(shape, IMPOSSIBLE, np.float32)
        logits[:, reach] = 0
        starts, ends = limits
        for side, (direction, free) in enumerate(((-1, cues - starts + 1), (1, ends - cues))):
            lengths = np.minimum(free, reach + 1)
            states, at_cues = aligned_empty(lengths.sum(), size), logits[:, reach].copy()
            runs = run_table(cues, lengths, direction)
            read_outward(runs, inputs, self._outward[side], room, states)
            options = reach + direction * ranges(np.zeros_like(lengths), lengths)
            scores = apply(self._pointers[side], states)
            logits[np.arange(len(cues)).repeat(lengths), options] = scores
            # Both sides read the cue itself.
            logits[:, reach] += at_cues
        return logits
