"""The `sentiart_feelings` component."""

from collections.abc import Sequence
from typing import Any

from spacy.tokens import Doc, Span

from ..characters.records import has_cast
from ..errors import SentiArtError
from ..feelings.spans import KEY, feeling_spans, register_extensions
from .stateful import StatefulPipe


class Feelings(StatefulPipe):
    """Who feels what, toward whom and why, in `doc.spans["feelings"]`.

    `sentiart_characters` has read the feelings, since profiles and relations rest on them. This
    component makes them spans.

    Args:
        name: The component's name in its pipeline.
    """

    def __init__(self, name: str) -> None:
        register_extensions()
        self.name = name
        self.sources = {}

    def predict(self, docs: Sequence[Doc]) -> list[list[Span]]:
        """Each Doc's feelings, without changing it."""
        if not all(map(has_cast, docs)):
            raise SentiArtError(
                "sentiart_feelings needs to know who is who. Add sentiart_characters before it."
            )
        return list(map(feeling_spans, docs))

    def set_annotations(self, docs: Sequence[Doc], feelings: Sequence[list[Span]]) -> None:
        """Set each Doc's group of spans."""
        for doc, spans in zip(docs, feelings, strict=True):
            doc.spans[KEY] = spans

    def read_sources(self) -> None:
        """There are none."""

    def contents(self) -> dict[str, Any]:
        """There are no sources."""
        return {}

    def restore(self, contents: dict[str, Any]) -> None:
        """There are no sources."""
