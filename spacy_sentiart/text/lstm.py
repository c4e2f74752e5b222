"""The LSTMs of the readers of events and opinions (Hochreiter and Schmidhuber 1997), compiled.

A layer has a row for each of its inputs, and a column for each gate's unit. The gates are input,
forget, output and cell. The weights of the first three are stored halved, so that one tanh serves
for their sigmoids too.
"""

from math import prod

import numpy as np

from .compiled import entry, exact_sum_step, rule

CACHE_LINE = 64
ROWS_AT_A_TIME = 8
"""Every layer's number of inputs is a multiple of this."""
_ONE, _HALF, _FLAT = np.float32(1), np.float32(0.5), np.float32(4.97)
_ABOVE, _BELOW = np.array([[135135, 17325, 378, 1], [135135, 62370, 3150, 28]], np.float32)


def apply(layer: np.ndarray, inputs: np.ndarray) -> np.ndarray:
    """A row of outputs for each row of inputs. The layer's last column is its bias."""
    outputs = inputs @ layer[:, :-1].T
    outputs += layer[:, -1]
    return outputs


def aligned_empty(*shape: int) -> np.ndarray:
    """An array that begins with a line of the processor's cache, where loops read it faster."""
    spare = np.empty(prod(shape) + CACHE_LINE, np.float32)
    first = -spare.ctypes.data % CACHE_LINE // spare.itemsize
    return spare[first : first + prod(shape)].reshape(shape)


def aligned(array: np.ndarray) -> np.ndarray:
    """A copy that is placed as `aligned_empty` places it."""
    copy = aligned_empty(*array.shape)
    copy[:] = array
    return copy


def run_table(firsts: np.ndarray, lengths: np.ndarray, direction: int) -> np.ndarray:
    """The runs of `read_along` and `read_outward`."""
    return np.column_stack([firsts, lengths, np.full(len(firsts), direction)]).astype(np.int64)


@rule
def _tanh(x: np.float32) -> np.float32:
    """Lambert's continued fraction, which is within 0.0001 and runs on many values at once."""
    x = min(max(x, -_FLAT), _FLAT)
    square = x * x
    above = _ABOVE[0] + square * (_ABOVE[1] + square * (_ABOVE[2] + square))
    return (
        x * above / (_BELOW[0] + square * (_BELOW[1] + square * (_BELOW[2] + square * _BELOW[3])))
    )


@exact_sum_step
def _add_product(x: np.ndarray, layer: np.ndarray, gates: np.ndarray) -> None:
    for i in range(0, len(x), ROWS_AT_A_TIME):
        a, b, c, d, e, f, g, h = (
            x[i],
            x[i + 1],
            x[i + 2],
            x[i + 3],
            x[i + 4],
            x[i + 5],
            x[i + 6],
            x[i + 7],
        )
        w = layer[i : i + ROWS_AT_A_TIME]
        for j in range(len(gates)):
            first = a * w[0, j] + b * w[1, j] + c * w[2, j] + d * w[3, j]
            gates[j] += first + e * w[4, j] + f * w[5, j] + g * w[6, j] + h * w[7, j]


@exact_sum_step
def _advance(gates: np.ndarray, cell: np.ndarray, state: np.ndarray) -> None:
    size = len(cell)
    for j in range(len(gates)):
        gates[j] = _tanh(gates[j])
    admit, keep, show, new = gates[:size], gates[size:], gates[2 * size :], gates[3 * size :]
    for j in range(size):
        cell[j] = _HALF * ((_ONE + keep[j]) * cell[j] + (_ONE + admit[j]) * new[j])
    for j in range(size):
        state[j] = _HALF * (_ONE + show[j]) * _tanh(cell[j])


@exact_sum_step
def _add(one: np.ndarray, other: np.ndarray, sums: np.ndarray) -> None:
    for j in range(len(sums)):
        sums[j] = one[j] + other[j]


@entry
def read_along(
    runs: np.ndarray, tokens: tuple, layer: np.ndarray, room: tuple, states: np.ndarray
) -> None:
    """Write a state for each token. A run is a first token, a length and a direction.

    `tokens` has each one's word and hint, and what each of those adds to the gates. `layer` is
    from the state before.
    """
    words, hints, of_words, of_hints = tokens
    gates, cell = room
    for run in range(len(runs)):
        first, length, direction = runs[run]
        cell[:] = 0
        for step in range(length):
            token = first + step * direction
            _add(of_words[words[token]], of_hints[hints[token]], gates)
            if step:
                _add_product(states[token - direction], layer, gates)
            _advance(gates, cell, states[token])


@entry
def read_outward(
    runs: np.ndarray, inputs: tuple, layer: np.ndarray, room: tuple, states: np.ndarray
) -> None:
    """Write a state for each step of each run in turn. `inputs` has views, and a query per run.

    The rows of `layer` are for what is seen, for the state before, and the bias.
    """
    views, queries = inputs
    gates, cell, seen = room
    row = 0
    for run in range(len(runs)):
        first, length, direction = runs[run]
        cell[:] = 0
        for step in range(length):
            view, query = views[first + step * direction], queries[run]
            for j in range(len(seen)):
                seen[j] = _tanh(view[j] + query[j])
            for j in range(len(gates)):
                gates[j] = layer[-1, j]
            _add_product(seen, layer, gates)
            if step:
                _add_product(states[row - 1], layer[len(seen) :], gates)
            _advance(gates, cell, states[row])
            row += 1
