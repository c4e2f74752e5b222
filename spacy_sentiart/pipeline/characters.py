"""The `sentiart_characters` component."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from spacy.tokens import Doc
from threadpoolctl import ThreadpoolController

from ..characters.cast_file import GivenCast, parse_cast
from ..characters.extensions import register_extensions
from ..characters.recording import make_record
from ..characters.records import CastRecord, store_cast
from ..doc.scores import Scores
from ..errors import SentiArtError
from ..files.reading import read_text
from ..text.language import BUNDLED
from .stateful import StatefulPipe

METHODS = ("default", "jacobs2019")


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()


class Characters(StatefulPipe):
    """The cast of a book, its speeches, and in English a profile of each character.

    Args:
        name: The component's name in its pipeline.
        method: How profiles are made: one of METHODS.
        cast: The path of a cast file, which corrects the cast that is found.
    """

    def __init__(self, name: str, *, method: str, cast: str | None) -> None:
        if method not in METHODS:
            raise SentiArtError(f"method must be one of {', '.join(METHODS)}, not {method!r}.")
        register_extensions()
        self.name = name
        self.method = method
        self.sources = {"cast": cast}

    @cached_property
    def cast(self) -> GivenCast | None:
        """What the cast file says."""
        path = self.sources["cast"]
        return parse_cast(read_text(Path(path)), path) if path else None

    def _read(self, doc: Doc) -> CastRecord:
        scores = Scores(doc)
        if scores.lang not in BUNDLED:
            raise SentiArtError(
                f"sentiart_characters reads {', '.join(BUNDLED)}, and this text is in "
                f"{scores.lang!r}."
            )
        if scores.lang == "en" or self.method != "default":
            scores.require_english("sentiart_characters")
        return make_record(doc, self.method, self.cast)

    def predict(self, docs: Sequence[Doc]) -> list[CastRecord]:
        """Read each Doc for its characters, without changing it."""
        # The matrices are so small that threads would spend their time waiting for each other.
        with _thread_pools().limit(limits=1, user_api="blas"):
            return list(map(self._read, docs))

    def set_annotations(self, docs: Sequence[Doc], records: Sequence[CastRecord]) -> None:
        """Store what `doc._.characters` and the other attributes read."""
        for doc, record in zip(docs, records, strict=True):
            store_cast(doc, record)

    def read_sources(self) -> None:
        """Read the cast file."""
        _ = self.cast

    def contents(self) -> dict[str, Any]:
        """The cast that the file gave."""
        return {"cast": list(self.cast) if self.cast else None}

    def restore(self, contents: dict[str, Any]) -> None:
        """Take a saved cast."""
        if "cast" not in contents:
            return
        saved = contents["cast"]
        # Earlier releases saved the people alone.
        if isinstance(saved, dict):
            saved = [saved, [], None]
        self.cast = GivenCast(*saved) if saved else None
