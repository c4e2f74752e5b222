"""A scored Doc as parallel arrays, without its white space."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ..text import roles as r
from ..text.arrays import behind, factorise, has
from ..text.language import get_language
from ..text.pieces import close_up_guillemets, shape
from ..text.spelling import fold
from .blocks import token_kinds
from .scores import Scores, TokenScores

# With fewer blank lines than this per line break, each line is a paragraph.
BLANK_LINE_SHARE = 0.02
PADDING = 8


@dataclass(frozen=True)
class Stream:
    """The tokens of a Doc that are not white space. The arrays have an entry for each."""

    token: np.ndarray
    """The index in the Doc."""
    kind: np.ndarray
    """The index among the distinct strings."""
    strings: list[str]
    """The distinct strings."""
    folded: list[str]
    """Their folded forms, without a title's full stop."""
    words: list[str]
    """Each token's folded form, then some empty strings, so that rules can look past the ends."""
    roles: np.ndarray
    """As in text.roles, with SPACE and LINE_BREAK for the white space before the token."""
    sentence: np.ndarray
    paragraph: np.ndarray
    scores: TokenScores
    blocks: dict[str, np.ndarray]
    """For each kind of block that a reader marked, which tokens are in one."""

    def __len__(self) -> int:
        return len(self.token)

    def by_word(self, read: Callable[[str], Any]) -> np.ndarray:
        """For each token, a value that depends on its folded form alone."""
        return np.array(list(map(read, self.folded)))[self.kind]

    def among(self, words: Container[str]) -> np.ndarray:
        """For each token, whether its folded form is one of these words."""
        return np.fromiter(map(words.__contains__, self.folded), bool, len(self.folded))[self.kind]

    def text(self, start: int, end: int) -> str:
        """A range of tokens as written, with one space for any white space."""
        spaced = (self.roles[start:end] & r.SPACE).tolist()
        kinds = self.kind[start:end].tolist()
        words = (self.strings[kind] for kind in kinds)
        parts = (f" {word}" if gap else word for gap, word in zip(spaced, words, strict=True))
        return "".join(parts).lstrip()


def make_stream(doc: Doc) -> Stream:
    """Read a scored Doc."""
    scores = Scores(doc)
    per_token = scores.per_token()
    orths, spaced = doc.to_array(["ORTH", "SPACY"]).reshape(-1, 2).T
    distinct, kind = factorise(orths.copy())
    strings = [str(doc.vocab.strings[key]) for key in distinct.tolist()]
    folded = [fold(s).rstrip(".") or s for s in strings]
    word_roles = get_language(scores.lang).word_roles
    string_roles = [
        shape(string) | word_roles.get(word, 0)
        for string, word in zip(strings, folded, strict=True)
    ]
    roles = np.array(string_roles, np.int64)[kind]
    blank = has(roles, r.SPACE)
    roles |= (
        behind(roles * blank) & (r.SPACE | r.LINE_BREAK | r.BLANK_LINE)
        | behind(spaced > 0) * r.SPACE
    )
    token = np.flatnonzero(~blank)
    roles, kind = roles[token], kind[token]
    close_up_guillemets(roles)
    breaks = has(roles, r.BLANK_LINE)
    if breaks.sum() < BLANK_LINE_SHARE * has(roles, r.LINE_BREAK).sum():
        breaks = has(roles, r.LINE_BREAK)
    bounds = scores.sentence_bounds
    sentence = np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))[token]
    paragraph = np.cumsum(breaks & (np.diff(sentence, prepend=-1) > 0))
    words = np.array(folded, object)[kind].tolist() + [""] * PADDING
    values = per_token.select(token)
    blocks = {
        name: np.isin(token, inside, kind="table") for name, inside in token_kinds(doc).items()
    }
    return Stream(token, kind, strings, folded, words, roles, sentence, paragraph, values, blocks)
