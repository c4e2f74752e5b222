"""Accuracy, measured beside the peers.

Each part of `evaluate` is a module with a function `tables()`, which fetches the assets that
it needs and yields the tables that docs/evaluation.md quotes.
"""

PARTS = (
    "affect",
    "books",
    "people",
    "narrators",
    "characters",
    "feelings",
    "conduct",
    "classics",
    "aspects",
    "genre",
    "languages",
    "arcs",
    "corpora",
    "study",
    "transformer",
    "aspect_transformer",
    "spans",
)
