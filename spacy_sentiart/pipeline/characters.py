"""The `sentiart_characters` component."""

import logging
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ..characters.cast_file import parse_cast
from ..characters.character import register_extensions
from ..characters.given import missing_aliases
from ..characters.records import CastRecord, make_record, store_cast
from ..doc.scores import Scores
from ..errors import SentiArtError
from ..files.csv_output import one_line
from ..files.reading import read_text
from .stateful import StatefulPipe

logger = logging.getLogger(__name__)

METHODS = ("default", "jacobs2019")


class Characters(StatefulPipe):
    """The cast of a book, its speeches, and a profile of each character.

    Args:
        name: The component's name in its pipeline.
        method: How profiles are made: one of METHODS.
        cast: The path of a cast file, in place of the cast that would be found.
    """

    def __init__(self, name: str, *, method: str, cast: str | None) -> None:
        if method not in METHODS:
            raise SentiArtError(f"method must be one of {', '.join(METHODS)}, not {method!r}.")
        register_extensions()
        self.name = name
        self.method = method
        self.sources = {"cast": cast}

    @cached_property
    def cast(self) -> dict[str, list[str]] | None:
        """The names in the cast file, each with its aliases."""
        path = self.sources["cast"]
        return parse_cast(read_text(Path(path)), path) if path else None

    def _read(self, doc: Doc) -> CastRecord:
        Scores(doc).require_english("sentiart_characters")
        record = make_record(doc, self.method, self.cast)
        found = dict(zip(record.names, record.aliases, strict=True))
        if self.cast and (missing := missing_aliases(self.cast, found)):
            logger.warning(
                "The text lacks these of the cast's aliases: %s", one_line("; ".join(missing))
            )
        return record

    def predict(self, docs: Sequence[Doc]) -> list[CastRecord]:
        """Read each Doc for its characters, without changing it."""
        return list(map(self._read, docs))

    def set_annotations(self, docs: Sequence[Doc], records: Sequence[CastRecord]) -> None:
        """Store what `doc._.characters` and `doc._.speeches` read."""
        for doc, record in zip(docs, records, strict=True):
            store_cast(doc, record)

    def read_sources(self) -> None:
        """Read the cast file."""
        _ = self.cast

    def contents(self) -> dict[str, Any]:
        """The cast that the file gave."""
        return {"cast": self.cast}

    def restore(self, contents: dict[str, Any]) -> None:
        """Take a saved cast."""
        if "cast" in contents:
            self.cast = contents["cast"]
