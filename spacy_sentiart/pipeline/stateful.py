"""What the components share: batching, and being saved with the files that their settings name."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Self

import srsly
from spacy.pipeline import Pipe
from spacy.tokens import Doc

from ..doc.batches import batches
from ..errors import reported_as
from ..files.model_files import check_format

FORMAT_VERSION = 1
STATE_FILE = "state.msgpack"


class StatefulPipe(Pipe):
    """A saved pipeline keeps its results, wherever it is loaded and by whichever release.

    A component reads each of its `sources` when it first needs it. If it was loaded from disk
    before then, it never does, and the paths in its config need not exist.
    """

    name: str
    sources: dict[str, Any]
    """The settings that name a file or a bundled table."""

    def __call__(self, doc: Doc) -> Doc:
        """Annotate one Doc."""
        self.set_annotations([doc], self.predict([doc]))
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        """Annotate a stream of Docs, up to `batch_size` short ones at a time."""
        for docs in batches(stream, batch_size):
            try:
                self.set_annotations(docs, self.predict(docs))
            except Exception as error:
                self.get_error_handler()(self.name, self, docs, error)
            else:
                yield from docs

    def predict(self, docs: Sequence[Doc]) -> Sequence[Any]:
        """The results for each Doc, which is not changed."""
        raise NotImplementedError

    def set_annotations(self, docs: Sequence[Doc], predictions: Any, /) -> None:
        """Put the results of `predict` into the Docs."""
        raise NotImplementedError

    def read_sources(self) -> None:
        """Read the sources now, so that a bad one is reported at once."""
        raise NotImplementedError

    def contents(self) -> dict[str, Any]:
        """For each source, what it holds."""
        raise NotImplementedError

    def restore(self, contents: dict[str, Any]) -> None:
        """Take these contents in place of their sources."""
        raise NotImplementedError

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """The contents of the sources, but for the settings named in `exclude`."""
        contents = {name: data for name, data in self.contents().items() if name not in exclude}
        state = {"format": FORMAT_VERSION, "sources": self.sources, **contents}
        return bytes(srsly.msgpack_dumps(state))

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        """Load what `to_bytes` gave. The sources named in `exclude` are read from their files."""
        with reported_as("The saved component is damaged"):
            state = srsly.msgpack_loads(data)
            check_format(state["format"], FORMAT_VERSION, "The saved component")
            # A setting that was overridden while loading wins over what was saved.
            unchanged = [
                name for name, path in state["sources"].items() if path == self.sources[name]
            ]
        self.restore({n: state[n] for n in unchanged if n in state and n not in exclude})
        self.read_sources()
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """Save into the folder `path`. `exclude` is as in `to_bytes`."""
        Path(path).mkdir(parents=True, exist_ok=True)
        (Path(path) / STATE_FILE).write_bytes(self.to_bytes(exclude=exclude))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        """Load from the folder `path`. `exclude` is as in `from_bytes`."""
        return self.from_bytes((Path(path) / STATE_FILE).read_bytes(), exclude=exclude)
