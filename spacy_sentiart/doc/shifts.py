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
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc, Span

from ..affect import passages
from ..affect.dimensions import EMOTIONS, EVIDENCE
from ..errors import SentiArtError
from ..text.arrays import has, segment_sums
from ..text.spelling import fold
from ..text.tokens import number_keys
from .scores import Scores


class Shift(NamedTuple):
    """How much one word adds to the difference between two passages."""

    word: str
    """A word that negation reverses is listed apart, as "not happy"."""
    shift: float


def _emotion_contributions(scores: Scores, emotion: str) -> np.ndarray:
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


def _flags_and_turns(scores: Scores) -> tuple[np.ndarray, np.ndarray]:
    """Each token's flags, and whether a negation turned it against its word's own valence.

    Not every negated word is turned: "don't like his damned tricks".
    """
    tokens = scores.per_token()
    opposed = tokens.evidence * tokens.norms[:, 0] < 0
    return tokens.flags, has(tokens.flags, passages.NEGATED) & opposed


def _listed_words(doc: Doc, turned: np.ndarray) -> tuple[list[str], np.ndarray]:
    """The words that shifts list, in alphabetical order, and each token's place among them."""
    keys = doc.to_array("LOWER")
    firsts, key_of_token = number_keys(keys)
    strings = doc.vocab.strings
    forms = [fold(str(strings[key])).replace("n't", "not") for key in keys[firsts].tolist()]
    turned_forms = [f"not {forms[key]}" for key in key_of_token[turned].tolist()]
    words = sorted({*forms, *turned_forms})
    place = {word: number for number, word in enumerate(words)}
    places = np.array([place[form] for form in forms], int)[key_of_token]
    places[turned] = [place[form] for form in turned_forms]
    return words, places


class WordShares:
    """Each word's share of a passage's valence, or of one emotion as the Doc's arc measures it."""

    def __init__(self, doc: Doc, name: str = "valence") -> None:
        if name not in ("valence", *EMOTIONS):
            raise SentiArtError(f"Words drive valence and the six emotions, not {name!r}.")
        self.scores = scores = Scores(doc)
        flags, turned = _flags_and_turns(scores)
        self.words, self._places = _listed_words(doc, turned)
        # A passage weighs each sentence by its known words, and an emotion word by itself.
        if name == "valence" or scores.arc_settings.is_graded:
            if name == "valence":
                self._values = scores.contributions()
            else:
                self._values = _emotion_contributions(scores, name)
            self._values *= np.repeat(scores.sentences.known_words, np.diff(scores.sentence_bounds))
            self._counted = passages.KNOWN
        else:
            self._values = has(flags, 1 << EMOTIONS.index(name)) & ~has(flags, passages.NEGATED)
            self._counted = passages.WORD

    def array(self, passage: Span | Doc) -> np.ndarray:
        """The share of each of `words` in a passage of this Doc."""
        tokens = slice(*self.scores.token_range(passage))
        flags = self.scores.pieces.flags[slice(*self.scores.piece_range(passage))]
        sums = np.bincount(self._places[tokens], self._values[tokens], len(self.words))
        return sums / max(int(np.count_nonzero(flags & self._counted)), 1)

    def of(self, passage: Span | Doc) -> Counter[str]:
        """The shares that are not 0 in a passage of this Doc, by word."""
        shares = self.array(passage)
        return Counter({self.words[i]: shares.item(i) for i in np.flatnonzero(shares).tolist()})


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
    first, second = (WordShares(item.doc, name).of(item) for item in (before, after))
    shifts = (Shift(word, second[word] - first[word]) for word in first.keys() | second.keys())
    return sorted(shifts, key=lambda shift: (-abs(shift.shift), shift.word))
