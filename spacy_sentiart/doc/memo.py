"""Remembering what is slow to derive from a scored Doc, for as long as the Doc lives."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from spacy.tokens import Doc

from .batches import doc_tokens
from .storage import KEY

Derived = TypeVar("Derived")


def once_per_scoring(derive: Callable[[Doc], Derived]) -> Callable[[Doc], Derived]:
    """Call `derive` again only when the Doc has new scores. Its result must not hold the Doc."""
    results: WeakKeyDictionary[Doc, tuple[object, Derived]] = WeakKeyDictionary()

    @wraps(derive)
    def remembered(doc: Doc) -> Derived:
        stored, found = doc.user_data.get(KEY), results.get(doc)
        if found is None or found[0] is not stored:
            found = results[doc] = stored, derive(doc)
        return found[1]

    return remembered


@once_per_scoring
def doc_text(doc: Doc) -> str:
    """`doc.text`, which spaCy joins anew, and slowly, on each access."""
    tokens = doc_tokens([doc])
    strings, numbers = tokens.distinct()
    spellings = [string + space for string in strings for space in ("", " ")]
    numbers = 2 * numbers + tokens.records["spaced"]
    return "".join(map(spellings.__getitem__, numbers.data))
