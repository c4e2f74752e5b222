"""Converted encoders in the user's cache folder, so that only the first use pays for one."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

import pooch

from ..files.notes import warn

# In an archive, whose checksum tells a damaged graph from a good one.
MEMBER = "graph.onnx"


def _store(graph: bytes, path: Path) -> None:
    """Write the file whole or not at all. Several processes may do so at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as scratch:
        unfinished = Path(scratch, path.name)
        with ZipFile(unfinished, "w") as archive:
            archive.writestr(MEMBER, graph)
        unfinished.replace(path)


def cached_graph(digest: str, convert: Callable[[], bytes]) -> bytes:
    """The graph that is kept under `digest`, or else the one that `convert` makes."""
    path = pooch.os_cache("spacy-sentiart") / f"int8-{digest}.zip"
    with suppress(OSError, BadZipFile, KeyError), ZipFile(path) as archive:
        return archive.read(MEMBER)
    graph = convert()
    try:
        _store(graph, path)
    except OSError as error:
        warn(f"Cannot keep the int8 encoder in {path.parent}, so each run converts it: {error}")
    return graph
