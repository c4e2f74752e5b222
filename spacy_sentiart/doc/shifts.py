"""Word shifts: which words make one passage more positive, or more fearful, than another.

1. A word's share of a passage's valence is the sum of its contributions, with each sentence
   weighted by its known words. Its share of a graded emotion is summed in the same way, from
   `_emotion_contributions`. Where emotion words are counted, its share is its rate per word.
2. Its shift is its share in the second passage minus its share in the first.
3. The words are ranked by the size of their shifts.

If "happy" gives the first chapter +0.010 and the second +0.004, its shift is -0.006: a pleasant
word lowers the second chapter by being rarer there.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc, Span

from ..affect import passages
from ..affect.dimensions import EMOTIONS, EVIDENCE
from ..errors import SentiArtError
from ..text.arrays import has, segment_sums
from ..text.spelling import fold
from ..text.tokens import Tokens
from .batches import doc_tokens
from .memo import once_per_scoring
from .scores import Scores
from .text_scores import TextScores

TRACED = ("valence", *EMOTIONS)
"""The series that can be traced to words."""


class Shift(NamedTuple):
    """How much one word adds to the difference between two passages."""

    word: str
    """A word that negation reverses is listed apart, as "not happy"."""
    shift: float


def check_traced(name: str) -> None:
    """Raise unless this series is one of TRACED."""
    if name not in TRACED:
        raise SentiArtError(f"Words drive valence and the six emotions, not {name!r}.")


def _emotion_contributions(scores: TextScores, emotion: str) -> np.ndarray:
    """Each token's share of its sentence's graded emotion.

    Even a sentence with no evidence has a little of each emotion, and no word is the cause of
    that baseline. What lies above it is shared out by the words' positive evidence. So a fear of
    0.63 over a baseline of 0.03 gives 0.45 and 0.15 to two words whose evidence is 3 and 1.
    """
    column = EMOTIONS.index(emotion)
    # What a transformer alone sees in a sentence cannot be traced to the table's evidence.
    from_table = scores.table_evidence()[:, EVIDENCE.index(emotion)]
    values = np.minimum(scores.sentences.emotions[:, column], from_table)
    excess = np.fmax(values - scores.baseline.emotions[column], 0)
    evidence = np.fmax(scores.pieces.values.emotions[:, column], 0).astype(float)
    by_token = segment_sums(evidence, scores.token_bounds)
    by_sentence = segment_sums(by_token, scores.sentence_bounds)
    scale = np.divide(excess, by_sentence, out=np.zeros(len(excess)), where=by_sentence > 0)
    return by_token * np.repeat(scale, np.diff(scores.sentence_bounds))


class ListedWords(NamedTuple):
    """A text's words as shifts list them."""

    words: list[str]
    places: np.ndarray
    """Each token's place among them."""
    flags: np.ndarray
    """Each token's."""


def listed_words(scores: TextScores, tokens: Tokens) -> ListedWords:
    """The words of a scored text. One that a negation turns against its valence is listed apart.

    Not every negated word is turned: "don't like his damned tricks".
    """
    scored = scores.per_token()
    turned = has(scored.flags, passages.NEGATED) & (scored.evidence * scored.norms[:, 0] < 0)
    strings, numbers = tokens.distinct()
    forms, place = [fold(string).replace("n't", "not") for string in strings], dict[str, int]()
    places = np.array([place.setdefault(form, len(place)) for form in forms], np.int32)[numbers]
    turned_forms = (f"not {forms[number]}" for number in numbers[turned].tolist())
    places[turned] = [place.setdefault(form, len(place)) for form in turned_forms]
    return ListedWords(list(place), places, scored.flags)


@once_per_scoring
def _listed_words_of(doc: Doc) -> ListedWords:
    return listed_words(Scores(doc), doc_tokens([doc]))


class TokenShares:
    """What each token adds to valence, or to one emotion as the text's arc measures it.

    `flags` are the tokens'.

    Attributes:
        in_sentence: Its share of its sentence's value, or 1 for an emotion word that is counted.
        weighted: That, as it weighs in a longer passage.
    """

    def __init__(self, scores: TextScores, flags: np.ndarray, name: str) -> None:
        check_traced(name)
        self._scores = scores
        # A passage weighs each sentence by its known words, and an emotion word by itself.
        if name == "valence" or scores.arc_settings.is_graded:
            if name == "valence":
                self.in_sentence = scores.contributions()
            else:
                self.in_sentence = _emotion_contributions(scores, name)
            known_words = np.repeat(scores.sentences.known_words, np.diff(scores.sentence_bounds))
            self.weighted, self._counted = self.in_sentence * known_words, passages.KNOWN
        else:
            is_counted = has(flags, 1 << EMOTIONS.index(name)) & ~has(flags, passages.NEGATED)
            self.in_sentence = self.weighted = is_counted.astype(float)
            self._counted = passages.WORD

    def by_word(self, listed: ListedWords, start: int, end: int) -> np.ndarray:
        """The share of each listed word in the passage from one token up to another."""
        bounds = self._scores.token_bounds
        flags = self._scores.pieces.flags[bounds[start] : bounds[end]]
        sums = np.bincount(listed.places[start:end], self.weighted[start:end], len(listed.words))
        return sums / max(int(np.count_nonzero(flags & self._counted)), 1)


class WordShares:
    """Each word's share of the series `name` in passages of a Doc."""

    def __init__(self, doc: Doc, name: str = "valence") -> None:
        self.name, self.scores, self.listed = name, Scores(doc), _listed_words_of(doc)
        self.tokens = TokenShares(self.scores, self.listed.flags, name)

    def array(self, passage: Span | Doc) -> np.ndarray:
        """The share of each listed word in a passage of this Doc."""
        return self.tokens.by_word(self.listed, *self.scores.token_range(passage))

    def of(self, passage: Span | Doc) -> Counter[str]:
        """The shares that are not 0 in a passage of this Doc, by word."""
        shares, words = self.array(passage), self.listed.words
        return Counter({words[i]: shares.item(i) for i in np.flatnonzero(shares).tolist()})

    def uses(self, words: Iterable[str], passage: Span | Doc) -> np.ndarray:
        """The tokens at which some of the listed `words` have a share in a passage."""
        start, end = self.scores.token_range(passage)
        wanted = set(words)
        is_wanted = np.array([word in wanted for word in self.listed.words], bool)
        counts = self.tokens.weighted[start:end] != 0
        return start + np.flatnonzero(is_wanted[self.listed.places[start:end]] & counts)


def ranked_shifts(first: Counter[str], second: Counter[str]) -> list[Shift]:
    """From the words' shares in one passage to those in another, the largest first."""
    shifts = (Shift(word, second[word] - first[word]) for word in first.keys() | second.keys())
    return sorted(shifts, key=lambda shift: (-abs(shift.shift), shift.word))


def word_shift(before: Span | Doc, after: Span | Doc, name: str = "valence") -> list[Shift]:
    """The words behind the difference from `before` to `after`, the largest shift first.

    `name` is "valence" or an emotion, which is graded or counted as in the Docs' arcs. For whole
    sentences, the shifts in valence sum to the second valence minus the first.
    """
    measures = {Scores(item.doc).arc_settings.emotions for item in (before, after)}
    if name in EMOTIONS and len(measures) > 1:
        raise SentiArtError(
            "One of these Docs has graded emotions in its arc, and the other counts of emotion "
            "words. Score both with the same arc_emotions."
        )
    return ranked_shifts(*(WordShares(item.doc, name).of(item) for item in (before, after)))
