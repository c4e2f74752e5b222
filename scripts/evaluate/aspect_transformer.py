"""The large network of opinions, on the tasks of `aspects`."""

from collections.abc import Iterator

from .aspects import pipeline, tables_of
from .results import Table


def tables() -> Iterator[Table]:
    """Spans and ratings in travel writing, and pairs in reviews."""
    return tables_of({"transformer": pipeline("transformer")}, ", large network")
