"""A scored text as parallel arrays, without its white space."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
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
KEPT_STRINGS = 30_000
MAX_SENTENCE_TOKENS = 100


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


@lru_cache(maxsize=KEPT_STRINGS)
def describe_token(string: str, lang: str) -> tuple[str, bytes]:
    """A token's folded form, without a title's full stop, and its PIECE."""
    word = fold(string).rstrip(".") or string
    traits = shape(string) | get_language(lang).word_traits.get(word, NO_TRAITS)
    return word, pack(traits, gap=gap(string))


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
        described = [describe_token(string, scores.lang) for string in self.strings]
        self.folded = [folded for folded, _ in described]
        forms = np.frombuffer(bytearray().join([packed for _, packed in described]), PIECE)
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


def short_sentence_bounds(stream: Stream) -> np.ndarray:
    """Where each sentence begins, and the last ends. A very long one is cut at its pauses."""
    bounds = np.append(np.flatnonzero(stream.opens_sentence), len(stream))
    pauses, cuts = np.flatnonzero(stream.traits.pause) + 1, []
    for number in np.flatnonzero(np.diff(bounds) > MAX_SENTENCE_TOKENS).tolist():
        start, end = bounds[number : number + 2].tolist()
        while end - start > MAX_SENTENCE_TOKENS:
            limit = start + min(MAX_SENTENCE_TOKENS, (end - start) // 2)
            earlier = pauses.searchsorted(limit, "right")
            pause = pauses.item(earlier - 1) if earlier else 0
            start = pause if 2 * pause > start + limit else limit
            cuts.append(start)
    return np.union1d(bounds, np.array(cuts, int))


def make_stream(doc: Doc) -> Stream:
    """Read a scored Doc."""
    scores = Scores(doc)
    scores.require_same_tokens()
    return Stream(scores, doc_tokens([doc]), Markup.from_doc(doc))
