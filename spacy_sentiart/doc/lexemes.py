"""Making lexemes quickly. spaCy runs 23 Python functions on each word that it first meets."""

from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Any

from spacy import attrs
from spacy.lang import lex_attrs

Getter = Callable[[str], Any]
GetterList = list[tuple[int, Getter]]
# spaCy's shapes tell no longer words apart.
LONGEST_SHAPE = 5
# Up to here, every letter is either small or capital.
LAST_LATIN_LETTER = "\u017f"

# For an ordinary word, these follow from its first letter, its length and whether it is ASCII.
_SETTLED = {
    attrs.IS_ALPHA,
    attrs.IS_ASCII,
    attrs.IS_BRACKET,
    attrs.IS_CURRENCY,
    attrs.IS_DIGIT,
    attrs.IS_LEFT_PUNCT,
    attrs.IS_LOWER,
    attrs.IS_PUNCT,
    attrs.IS_QUOTE,
    attrs.IS_RIGHT_PUNCT,
    attrs.IS_SPACE,
    attrs.IS_TITLE,
    attrs.IS_UPPER,
    attrs.LANG,
    attrs.LIKE_EMAIL,
    attrs.LIKE_URL,
    attrs.PREFIX,
    attrs.SHAPE,
}


def _constant(value: int) -> Getter:
    return lambda _: value


class LexemeGetters(dict[int, Getter]):
    """A vocabulary's getters, cut short for ordinary words, with the same result."""

    def __init__(self, getters: Iterable[tuple[int, Getter]], strings: Any) -> None:
        super().__init__(getters)
        self._strings = strings
        self._kinds: dict[tuple[str, int, bool] | None, GetterList] = {}

    def __setitem__(self, name: int, getter: Getter) -> None:
        super().__setitem__(name, getter)
        self._kinds.clear()

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (list(super().items()),)

    def _for_kind(self, example: str | None) -> GetterList:
        getters: GetterList = []
        for name, getter in super().items():
            if example and name in _SETTLED:
                if isinstance(value := getter(example), str):
                    value = self._strings.add(value, allow_transient=False)
                if value:
                    getters.append((name, _constant(value)))
            elif name != attrs.LOWER:
                quick = itemgetter(slice(-3, None)) if getter is lex_attrs.suffix else getter
                getters.append((name, quick))
        return getters

    def items(self) -> GetterList:  # type: ignore[override]
        """spaCy calls each in turn. The first sees the word, and adds those that it needs."""

        def first(word: str) -> Any:
            size, plain = len(word), word.isascii()
            ordinary = size < 100 and word.isalpha() and word[1:].islower()
            ordinary = ordinary and (plain or max(word) <= LAST_LATIN_LETTER)
            kind = (word[0], min(size, LONGEST_SHAPE), plain) if ordinary else None
            if kind not in self._kinds:
                self._kinds[kind] = self._for_kind(word if ordinary else None)
            # Taking this function out leaves no cycle for the garbage collector.
            getters[:] = (attrs.LOWER, str.lower), *self._kinds[kind]
            return self[attrs.LOWER](word)

        getters: GetterList = [(attrs.LOWER, first)]
        return getters


def allow_shortcut(vocab: Any) -> None:
    """Give a vocabulary the faster getters."""
    if attrs.LOWER in vocab.lex_attr_getters:
        vocab.lex_attr_getters = LexemeGetters(dict.items(vocab.lex_attr_getters), vocab.strings)
