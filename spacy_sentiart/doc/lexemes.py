"""Making lexemes quickly. spaCy runs 23 Python functions on each word that it first meets."""

import threading
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

from spacy import attrs
from spacy.lang import lex_attrs
from spacy.tokens import Doc

# Each of these is a Python wrapper around the call on its right.
_UNWRAPPED: dict[Any, Callable[[str], Any]] = {
    lex_attrs.lower: str.lower,
    lex_attrs.prefix: itemgetter(0),
    lex_attrs.suffix: itemgetter(slice(-3, None)),
    lex_attrs.is_alpha: str.isalpha,
    lex_attrs.is_ascii: str.isascii,
    lex_attrs.is_lower: str.islower,
    lex_attrs.is_title: str.istitle,
    lex_attrs.is_upper: str.isupper,
}
_FALSE_FOR_LETTERS = {
    attrs.IS_BRACKET,
    attrs.IS_CURRENCY,
    attrs.IS_DIGIT,
    attrs.IS_LEFT_PUNCT,
    attrs.IS_PUNCT,
    attrs.IS_QUOTE,
    attrs.IS_RIGHT_PUNCT,
    attrs.IS_SPACE,
    attrs.LIKE_EMAIL,
    attrs.LIKE_URL,
}
_shortcut = threading.local()


class LexemeGetters(dict[int, Callable[[str], Any]]):
    """A vocabulary's getters, which `add_words` may cut short within its own thread."""

    def items(self) -> Any:
        return getattr(_shortcut, "items", None) or super().items()


def allow_shortcut(vocab: Any) -> None:
    vocab.lex_attr_getters = LexemeGetters(vocab.lex_attr_getters)


def add_words(vocab: Any, strings: Sequence[str]) -> None:
    """Make the lexemes of the strings that are all letters, just as spaCy would."""
    _shortcut.items = [
        (name, _UNWRAPPED.get(getter, getter))
        for name, getter in vocab.lex_attr_getters.items()
        if name not in _FALSE_FOR_LETTERS
    ]
    try:
        Doc(vocab, list(filter(str.isalpha, strings)))
    finally:
        del _shortcut.items
