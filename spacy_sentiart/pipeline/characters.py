"""The `sentiart_characters` component."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ..characters.cast_file import parse_cast
from ..characters.character import register_extensions
from ..characters.records import KEY, make_record
from ..doc.storage import Scores
from ..errors import SentiArtError
from ..files.reading import read_text
from .stateful import StatefulPipe

METHODS = ("default", "jacobs2019")


class Characters(StatefulPipe):
    """The cast of a book, its speeches, and a profile of each character."""

    cast: dict[str, list[str]] | None

    def __init__(self, name: str, *, method: str, cast: str | None) -> None:
        if method not in METHODS:
            raise SentiArtError(f"method must be one of {', '.join(METHODS)}, not {method!r}.")
        register_extensions()
        self.name = name
        self.method = method
        self.sources = {"cast": cast}

    def predict(self, docs: Sequence[Doc]) -> list[dict[str, Any]]:
        for doc in docs:
            Scores(doc).require_english("sentiart_characters")
        return [make_record(doc, self.method, self.cast) for doc in docs]

    def set_annotations(self, docs: Sequence[Doc], records: Sequence[dict[str, Any]]) -> None:
        for doc, record in zip(docs, records, strict=True):
            doc.user_data[KEY] = record

    def contents(self) -> dict[str, Any]:
        return {"cast": self.cast}

    def restore(self, contents: dict[str, Any]) -> None:
        path = self.sources["cast"]
        self.cast = contents.get("cast") or (
            parse_cast(read_text(Path(path)), path) if path else None
        )
