"""Giving contractions the NORMs that spaCy's own tokenizer gives them.

spaCy sets them from its tokenizer's exceptions: "won’t" becomes "will" and "not". The trained
pipelines rely on that, so a Doc that is made from words needs them too.
"""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

import numpy as np
from spacy.attrs import NORM, ORTH
from spacy.tokens import Doc
from spacy.util import get_lang_class

from ..text.spelling import APOSTROPHES, fold

_APOSTROPHE = re.compile(f"[{APOSTROPHES}]")


class ContractionNorms:
    """The NORMs in a language's tokenizer exceptions, by folded token."""

    def __init__(self, lang: str) -> None:
        norms: dict[str, Counter[str]] = defaultdict(Counter)
        self._pairs: dict[tuple[str, str], tuple[str | None, str | None]] = {}
        for text, tokens in get_lang_class(lang).Defaults.tokenizer_exceptions.items():
            if "'" in text and any(NORM in token for token in tokens):
                parts = [(fold(token[ORTH]), token.get(NORM)) for token in tokens]
                for word, norm in parts:
                    if norm and "'" in word:
                        norms[word][norm] += 1
                for (first, first_norm), (second, second_norm) in pairwise(parts):
                    self._pairs[first, second] = first_norm, second_norm
        self._alone = {word: counts.most_common(1)[0][0] for word, counts in norms.items()}

    def apply_to_cut(self, doc: Doc, text: str, tokens: np.ndarray) -> None:
        """`apply`, for a Doc whose text and TOKEN records are at hand."""
        if _APOSTROPHE.search(text):
            ends, found = tokens["end"].data, _APOSTROPHE.finditer(text)
            self.apply(doc, (bisect_right(ends, match.start()) for match in found))

    def apply(self, doc: Doc, numbers: Iterable[int]) -> None:
        """Set the NORMs of any clitics among these tokens, and of the words that they lean on."""
        for i in numbers:
            token = doc[i]
            if (word := fold(token.text)) not in self._alone:
                continue
            host_norm = norm = None
            if i and not (host := doc[i - 1]).whitespace_:
                host_norm, norm = self._pairs.get((fold(host.text), word), (None, None))
                if host_norm:
                    host.norm_ = host_norm
            token.norm_ = norm or self._alone[word]


@cache
def contraction_norms(lang: str) -> ContractionNorms:
    """The table for a language, which is made once."""
    return ContractionNorms(lang)
