"""Making lexemes quickly. spaCy runs 23 Python functions on each word that it first meets."""

from collections.abc import Callable, Iterator
from functools import cached_property
from operator import itemgetter
from typing import Any

from spacy import attrs
from spacy.lang import lex_attrs

Getters = list[tuple[int, Callable[[str], Any]]]
# spaCy's shapes repeat a letter this many times at most.
LONGEST_RUN = 4

# Each of these is a Python wrapper around the call on its right.
_UNWRAPPED: dict[Any, Callable[[str], Any]] = {
    lex_attrs.prefix: itemgetter(0),
    lex_attrs.suffix: itemgetter(slice(-3, None)),
    lex_attrs.is_alpha: bool,
    lex_attrs.is_ascii: str.isascii,
    lex_attrs.is_lower: str.islower,
    lex_attrs.is_title: str.istitle,
}
_NOT_NEEDED = {
    attrs.IS_BRACKET,
    attrs.IS_CURRENCY,
    attrs.IS_DIGIT,
    attrs.IS_LEFT_PUNCT,
    attrs.IS_PUNCT,
    attrs.IS_QUOTE,
    attrs.IS_RIGHT_PUNCT,
    attrs.IS_SPACE,
    attrs.IS_UPPER,
    attrs.LIKE_EMAIL,
    attrs.LIKE_URL,
    attrs.LOWER,
}


class LexemeGetters(dict[int, Callable[[str], Any]]):
    """A vocabulary's getters, cut short for ordinary words, with the same result."""

    def __setitem__(self, name: int, getter: Callable[[str], Any]) -> None:
        super().__setitem__(name, getter)
        self.__dict__.clear()

    def __reduce__(self) -> tuple[Any, ...]:
        return LexemeGetters, (list(super().items()),)

    @cached_property
    def _all(self) -> Getters:
        return [(name, getter) for name, getter in super().items() if name != attrs.LOWER]

    @cached_property
    def _ordinary(self) -> list[list[Getters]]:
        """By whether a word has a capital, and by its number of small letters."""

        def getters(shape: str) -> Getters:
            # `format` ignores its argument, and so gives the shape without a Python call.
            quick = _UNWRAPPED | {lex_attrs.word_shape: shape.format}
            return [(n, quick.get(get, get)) for n, get in self._all if n not in _NOT_NEEDED]

        return [[getters(x + "x" * n) for n in range(LONGEST_RUN + 1)] for x in ("", "X")]

    def items(self) -> Iterator[tuple[int, Callable[[str], Any]]]:  # type: ignore[override]
        """The first getter sees the word, which decides what the others are."""
        getters, lower = self._all, self[attrs.LOWER]

        def first(word: str) -> str:
            nonlocal getters
            if 1 < len(word) < 100 and word.isascii() and word.isalpha() and word[1:].islower():
                capital = word < "a"
                getters = self._ordinary[capital][min(len(word) - capital, LONGEST_RUN)]
            return str(lower(word))

        yield attrs.LOWER, first
        yield from getters


def allow_shortcut(vocab: Any) -> None:
    if attrs.LOWER in vocab.lex_attr_getters:
        vocab.lex_attr_getters = LexemeGetters(dict.items(vocab.lex_attr_getters))
