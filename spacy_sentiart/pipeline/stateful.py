"""Saving a component together with the files that its settings name."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Self

import srsly
from spacy.pipeline import Pipe
from spacy.tokens import Doc

from ..doc.batches import group_docs
from ..errors import reported_as
from ..files.model_files import check_format

FORMAT_VERSION = 1
STATE_FILE = "state.msgpack"


class StatefulPipe(Pipe):
    """A saved pipeline keeps its results, wherever it is loaded and by whichever release."""

    name: str
    sources: dict[str, str | None]
    """The settings that name a file or a bundled table."""

    def __call__(self, doc: Doc) -> Doc:
        self.set_annotations([doc], self.predict([doc]))
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for docs in group_docs(stream, batch_size):
            try:
                self.set_annotations(docs, self.predict(docs))
            except Exception as error:
                self.get_error_handler()(self.name, self, docs, error)
            else:
                yield from docs

    def predict(self, docs: Sequence[Doc]) -> Sequence[Any]:
        raise NotImplementedError

    def set_annotations(self, docs: Sequence[Doc], predictions: Any, /) -> None:
        raise NotImplementedError

    def contents(self) -> dict[str, Any]:
        """For each source, what it holds."""
        raise NotImplementedError

    def restore(self, contents: dict[str, Any]) -> None:
        """Take these contents in place of their sources, and read the other sources."""
        raise NotImplementedError

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        state = {"format": FORMAT_VERSION, "sources": self.sources, **self.contents()}
        return bytes(srsly.msgpack_dumps(state))

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        with reported_as("The saved component is damaged"):
            state = srsly.msgpack_loads(data)
            check_format(state["format"], FORMAT_VERSION, "The saved component")
        # A setting that was overridden while loading wins over what was saved.
        saved = state["sources"]
        self.restore({name: state[name] for name in saved if saved[name] == self.sources[name]})
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        (Path(path) / STATE_FILE).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes((Path(path) / STATE_FILE).read_bytes())
