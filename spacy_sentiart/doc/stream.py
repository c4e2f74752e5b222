"""A scored text as parallel arrays, without its white space."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ..text.arrays import ahead, behind
from ..text.language import get_language
from ..text.pieces import COUNT_BITS, place_pieces
from ..text.spelling import fold
from ..text.tokens import Tokens
from ..text.traits import BLANK_LINE, LINE_BREAK, NO_TRAITS, PIECE, TRAITS, gap, pack, shape
from .batches import doc_tokens
from .blocks import Markup
from .scores import Scores
from .text_scores import TextScores, TokenScores

# With fewer blank lines than this per line break, each line is a paragraph.
BLANK_LINE_SHARE = 0.02
PADDING = 8


class TraitMasks:
    """Has an attribute for each of text.traits.TRAITS, which marks the tokens that have it.

    `spaced`, `after_line_break` and `after_blank_line` tell of the white space before them.
    """

    def __init__(self, forms: np.ndarray, kind: np.ndarray, gaps: np.ndarray) -> None:
        self._forms, self._kind = forms, kind
        self.spaced = gaps > 0
        self.after_line_break = gaps >= LINE_BREAK
        self.after_blank_line = gaps == BLANK_LINE

    def take_hyphens_for_dashes(self) -> None:
        """Those that join no words may open a speech or its tag: "-No -dijo Ana-."."""
        joins = (
            behind(self.word)
            & ~self.spaced
            & ahead(self.word & (self.after_line_break | ~self.spaced))
        )
        free = self.hyphen & ~joins
        vars(self).update(
            dash=self.dash | free, pause=self.pause | free, hyphen=self.hyphen & joins
        )

    def __getattr__(self, trait: str) -> np.ndarray:
        if trait not in TRAITS:
            raise AttributeError(trait)
        mask = vars(self)[trait] = self._forms[trait].take(self._kind)
        return mask


class Stream:
    """The tokens of a scored text, less white space and markup. The arrays have an entry for each.

    Attributes:
        lang: The text's language.
        token: The index among all the tokens.
        kind: The index among the distinct strings.
        strings: The distinct strings.
        folded: Their folded forms, without a title's full stop.
        traits: What each token is, as a whole.
        sentence: The number of its sentence.
        opens_sentence: Whether it is the first of that.
        paragraph: That of its paragraph.
        blocks: For each kind of block that a reader marked, which tokens are in one.
    """

    def __init__(self, scores: TextScores, tokens: Tokens, markup: Markup) -> None:
        self._scores, self.lang = scores, scores.lang
        self.strings, numbers = tokens.distinct()
        self.folded = [fold(string).rstrip(".") or string for string in self.strings]
        word_traits = get_language(scores.lang).word_traits
        packed = [
            pack(shape(string) | word_traits.get(word, NO_TRAITS), gap=gap(string))
            for string, word in zip(self.strings, self.folded, strict=True)
        ]
        forms = np.frombuffer(bytearray().join(packed), PIECE)
        tokens.records["unscored"] = False
        runs = np.arange(len(forms)) << COUNT_BITS | ~(forms["markup"] & (forms["gap"] == 0))
        places = place_pieces(tokens.records, runs[numbers], forms)
        self.token, self.kind = places["token"].copy(), places["form"].copy()
        self.traits = traits = TraitMasks(forms, self.kind, places["gap"])

        # In English such a hyphen is more often the bullet of a list.
        if self.lang != "en":
            traits.take_hyphens_for_dashes()

        breaks = traits.after_blank_line
        if breaks.sum() < BLANK_LINE_SHARE * traits.after_line_break.sum():
            breaks = traits.after_line_break
        sizes = np.diff(self.token.searchsorted(scores.sentence_bounds))
        self.sentence = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
        self.opens_sentence = np.diff(self.sentence, prepend=np.int32(-1)) > 0
        self.paragraph = np.cumsum(breaks & self.opens_sentence, dtype=np.int32)
        self.blocks = {
            kind: np.isin(self.token, markup.tokens_in(kind), kind="table")
            for kind in {kind for _, _, kind in markup.blocks}
        }

    def __len__(self) -> int:
        return len(self.token)

    @cached_property
    def words(self) -> list[str]:
        """Each token's folded form, then some empty strings, so rules can look past the ends."""
        return [*map(self.folded.__getitem__, self.kind.data), *[""] * PADDING]

    @cached_property
    def scores(self) -> TokenScores:
        """Each token's scores."""
        return self._scores.per_token().select(self.token)

    @cached_property
    def in_prose(self) -> np.ndarray:
        """Whether each token's paragraph is no heading, in which capitals would say nothing."""
        traits = self.traits
        prose = (traits.word & ~(traits.capitalised | traits.closed_class)) | traits.quote
        return (np.bincount(self.paragraph, prose | traits.subject) > 0)[self.paragraph]

    def by_word(self, read: Callable[[str], Any]) -> np.ndarray:
        """For each token, a value that depends on its folded form alone."""
        return np.array(list(map(read, self.folded)))[self.kind]

    @cached_property
    def _word_numbers(self) -> tuple[dict[str, int], np.ndarray]:
        """A number for each folded form, and that of each kind."""
        numbers = {word: kind for kind, word in enumerate(self.folded)}
        return numbers, np.array([numbers[word] for word in self.folded], np.intp)

    def among(self, words: Iterable[str]) -> np.ndarray:
        """For each token, whether its folded form is one of these words."""
        (numbers, of_kinds), is_among = self._word_numbers, np.zeros(len(self.folded), bool)
        is_among[[numbers[word] for word in words if word in numbers]] = True
        return is_among[of_kinds].take(self.kind)

    def text(self, start: int, end: int) -> str:
        """A range of tokens as written, with one space for any white space."""
        spaced, kinds = self.traits.spaced[start:end].tolist(), self.kind[start:end].tolist()
        words = (self.strings[kind] for kind in kinds)
        parts = (f" {word}" if space else word for space, word in zip(spaced, words, strict=True))
        return "".join(parts).lstrip()


def make_stream(doc: Doc) -> Stream:
    """Read a scored Doc."""
    scores = Scores(doc)
    scores.require_same_tokens()
    return Stream(scores, doc_tokens([doc]), Markup.from_doc(doc))
