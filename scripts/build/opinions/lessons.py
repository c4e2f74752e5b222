"""What the networks should find in a text, as probabilities: from labels, or from the teacher."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from spacy.language import Language

from spacy_sentiart.aspects.network import (
    ALSO,
    ANTECEDENT,
    BEGIN,
    HEADS,
    HOLDER,
    INSIDE,
    KINDS,
    MAX_ASPECT_WORDS,
    OUTPUTS,
    OUTSIDE,
    POINTERS,
    PRONOUNS,
    REACH,
    TARGET,
)
from spacy_sentiart.aspects.words import Words, read_words
from spacy_sentiart.doc.stream import make_stream
from spacy_sentiart.training.annotations import Annotated, Offsets

from ...datasets.judgements import Judgement, Passage, sentence_key, travel_kinds

CUES_PER_OPINION = 2
OPTIONS = 2 * REACH + 1


class Lesson(NamedTuple):
    """A text, and the answers for it."""

    words: Words
    classes: np.ndarray
    """By word and output. A head's share sums to the word's weight for it, which may be 0."""
    cues: np.ndarray
    is_pronoun: np.ndarray
    """For each cue: whether it seeks an antecedent, and is not in an opinion."""
    pointed: np.ndarray
    """By cue, word around it and pointer."""
    states: np.ndarray | None = None
    """The transformer's, for the teacher."""
    summaries: np.ndarray | None = None
    """The teacher's, for the small network to imitate."""


class Text:
    """A text's words, with their offsets, and the answers that are known so far."""

    def __init__(self, text: str, words: Words) -> None:
        self.text, self.words, offsets, end = text, words, [], 0
        for kind in words.kind.tolist():
            start = text.index(words.strings[kind], end)
            end = start + len(words.strings[kind])
            offsets.append((start, end))
        self._starts, self._ends = np.array(offsets).T
        self.classes = np.zeros((len(offsets), OUTPUTS), np.float16)
        self._cues: list[tuple[int, bool, np.ndarray]] = []

    def span(self, offsets: Offsets) -> range:
        """The words that these offsets touch."""
        first = self._ends.searchsorted(offsets[0], "right")
        return range(first, self._starts.searchsorted(offsets[1]))

    def answer(self, head: str, words: Sequence[int], choice: int) -> None:
        """Set the right class of some words."""
        self.classes[words, HEADS[head]] = 0
        self.classes[words, HEADS[head].start + choice] = 1

    def mark_aspect(self, offsets: Offsets, kind: str) -> None:
        """Set an aspect's length, and its kind if that is known."""
        if span := self.span(offsets):
            self.answer("length", span[-1:], min(len(span), MAX_ASPECT_WORDS) - 1)
            if kind:
                self.answer("kind", span[-1:], KINDS.index(kind))

    def point(self, cue: int, is_pronoun: bool, wanted: dict[int, list[Offsets]]) -> None:
        """From a cue, each pointer is to choose the last words of these stretches."""
        pointed = np.zeros((OPTIONS, POINTERS), np.float16)
        sentence = self.words.bounds.searchsorted(cue, "right")
        start, end = (0, cue) if is_pronoun else self.words.bounds[sentence - 1 : sentence + 1]
        for pointer, stretches in wanted.items():
            lasts = {word for offsets in stretches for word in self.span(offsets)[-1:]}
            steps = [w - cue + REACH for w in lasts if start <= w < end and abs(w - cue) <= REACH]
            pointed[steps, pointer] = 1 if pointer == ALSO else 1 / max(len(steps), 1)
        self._cues.append((cue, is_pronoun, pointed))

    def lesson(self) -> Lesson:
        """All that was set."""
        cues, is_pronoun, pointed = zip(*self._cues, strict=True) if self._cues else ((), (), ())
        shaped = np.array(pointed, np.float16).reshape(-1, OPTIONS, POINTERS)
        return Lesson(
            self.words, self.classes, np.array(cues, np.intp), np.array(is_pronoun, bool), shaped
        )


def read_texts(nlp: Language, texts: Sequence[str]) -> Iterator[Text]:
    """Texts without answers."""
    for text, doc in zip(texts, nlp.pipe(texts), strict=True):
        yield Text(text, read_words(make_stream(doc)))


def _teach_opinion(text: Text, about: list[Judgement], chance: np.random.Generator) -> None:
    """`about` has a row for each thing that one opinion is about."""
    span, rating = text.span(about[0].opinion), about[0].rating
    text.answer("tag", span, INSIDE)
    text.answer("tag", span[:1], BEGIN)
    text.answer("describes", span, rating == 0)
    if rating:
        text.answer("rating", span, rating - 1)
    targets = [each.target for each in about if each.target]
    holders = [each.holder for each in about if each.holder]
    for cue in chance.permutation(span)[:CUES_PER_OPINION].tolist():
        text.point(cue, False, {TARGET: targets, ALSO: targets, HOLDER: holders})


def labelled_lessons(nlp: Language, passages: Sequence[Passage]) -> Iterator[Lesson]:
    """From the model-labelled passages, which say nothing of entities that are not judged."""
    chance = np.random.default_rng(0)
    for passage, text in zip(passages, read_texts(nlp, [p.text for p in passages]), strict=True):
        text.answer("tag", range(len(text.classes)), OUTSIDE)
        by_opinion, by_target = defaultdict(list), {}
        for judgement in passage.judgements:
            by_opinion[judgement.opinion].append(judgement)
            if judgement.target:
                by_target[judgement.target] = judgement
        for about in by_opinion.values():
            _teach_opinion(text, about, chance)
        for (start, end), judgement in by_target.items():
            if passage.text[start:end].lower() not in PRONOUNS:
                text.mark_aspect((start, end), judgement.kind)
            elif pronoun := text.span((start, end)):
                nouns = [judgement.antecedent] if judgement.antecedent else []
                text.point(pronoun[0], True, {ANTECEDENT: nouns})
                for noun in nouns:
                    text.mark_aspect(noun, judgement.kind)
        yield text.lesson()


def gold_lessons(nlp: Language, sentences: Iterable[Annotated]) -> Iterator[Lesson]:
    """From the travel gold: its aspects, and its ratings.

    Its opinions mix judgement with plain statement and have no links, so their spans are not used.
    """
    listed, kinds = list(sentences), travel_kinds()
    for sentence, text in zip(listed, read_texts(nlp, [s.text for s in listed]), strict=True):
        if (aspects := sentence.spans.get("aspects")) is not None:
            text.answer("ends_entity", range(len(text.classes)), 0)
            named = kinds.get(sentence_key(sentence.text), [""] * len(aspects))
            for offsets, kind in zip(aspects, named, strict=True):
                text.answer("ends_entity", text.span(offsets)[-1:], 1)
                text.mark_aspect(offsets, kind)
        for offsets, rating in sentence.ratings.items():
            text.answer("rating", text.span(offsets), rating - 1)
        yield text.lesson()
