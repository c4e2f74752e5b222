"""Each book's nearest valence arcs, and whether they are nearer than chance.

Among many smooth arcs, some resemble any one. So a book's arc is also taken apart into cosines,
and each is turned over or not at random. Such an arc is as smooth, and is no book's. The p-value
is the share of them whose nearest book is at least as near.
"""

import numpy as np
from scipy.fft import dct

from ..files.csv_output import Columns

NEIGHBOURS = 5
CHANCE_ARCS = 199


def nearest_arcs(names: list[str], valence: np.ndarray, counts: np.ndarray) -> Columns:
    """For each book, those at the least distance: 1 minus the correlation of the valence arcs.

    `valence` has a row for each of the books' `names`. Only those that the mask `counts` marks can
    be neighbours. A flat arc has none.
    """
    centred = np.nan_to_num(valence - np.nanmean(valence, 1, keepdims=True))
    lengths = np.linalg.norm(centred, axis=1)
    not_flat = np.flatnonzero(lengths > 1e-9)
    units = dct(centred / np.maximum(lengths, 1e-9)[:, None], norm="ortho")[not_flat]
    turns = np.random.default_rng(0).choice([-1, 1], (CHANCE_ARCS, valence.shape[1]))
    books, neighbours, nearest_distances, p_values = [], [], [], []
    for row, book in enumerate(not_flat):
        others = np.flatnonzero(counts[not_flat] & (not_flat != book))
        distances = 1 - units @ units[row]
        least = 1 - ((turns * units[row]) @ units[others].T).max(1, initial=-1)
        for other in others[np.argsort(distances[others], kind="stable")[:NEIGHBOURS]]:
            books.append(names[book])
            neighbours.append(names[not_flat[other]])
            nearest_distances.append(distances[other])
            p_values.append((1 + np.sum(least <= distances[other] + 1e-9)) / (1 + CHANCE_ARCS))
    return {
        "book": books,
        "neighbour": neighbours,
        "distance": np.array(nearest_distances),
        "p_value": np.array(p_values),
    }
