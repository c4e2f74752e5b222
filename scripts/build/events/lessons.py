"""Labelled passages as the network sees them, a sentence at a time."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from spacy.language import Language

from spacy_sentiart.books.model import Book
from spacy_sentiart.characters.events import inputs, labels
from spacy_sentiart.characters.events.network import EDGES, FIRST_IMPLIED, OPTIONS, REACH
from spacy_sentiart.characters.mentions import FIRST_PERSON, NOBODY, SECOND_PERSON
from spacy_sentiart.characters.scene import Scene, read_scene
from spacy_sentiart.doc.stream import Stream, short_sentence_bounds
from spacy_sentiart.pipeline.books import score_without_doc
from spacy_sentiart.text.word_table import NAME_WORD

from ...datasets import events as gold
from ..people.samples import scene_of_text

CLASSES = ("none", *labels.LABELS)
IGNORED = -1
# REMAN has fewer labels, so each of its own may be one of several here.
REMAN_LABELS = {
    "anger": "anger",
    "disgust": "disgust",
    "fear": "fear",
    "joy": "joy love pride gratitude",
    "sadness": "sadness pity shame",
    "surprise": "surprise",
    "trust": "none love hope gratitude virtue",
    "anticipation": "none hope",
    "other-emotion": " ".join(CLASSES),
}
UNMARKED_IN_REMAN = " ".join(name for name in CLASSES if name not in labels.EMOTIONS)
# Parsers were trained on straight quotation marks.
_PLAIN = str.maketrans("‘’“”", "''\"\"")


class PlacedScene(NamedTuple):
    """A scene, with each token's offsets in the text that was labelled."""

    scene: Scene
    starts: np.ndarray
    ends: np.ndarray

    def tokens(self, stretch: gold.Stretch) -> tuple[int, int]:
        """The range of tokens that a stretch touches."""
        first = int(self.ends.searchsorted(stretch[0], "right"))
        return first, max(int(self.starts.searchsorted(stretch[1])), first + 1)

    def implied(self, last: int, key: int) -> int | None:
        """SPEAKER or ADDRESSEE, if the mention whose token is `last` is that for `key`."""
        mentions, quotations = self.scene.mentions, self.scene.quotations
        holding = np.flatnonzero((quotations["start"] <= key) & (quotations["end"] > key))
        quotation = holding.item(0) if len(holding) else NOBODY
        for mention in mentions[mentions["end"] == last + 1]:
            if mention["quotation"] == quotation:
                if mention["kind"] == FIRST_PERSON:
                    return labels.SPEAKER
                if mention["kind"] == SECOND_PERSON or mention["addressed"]:
                    return labels.ADDRESSEE
            elif quotation != NOBODY and (mention["label"] or mention["tag_of"] != NOBODY):
                return labels.SPEAKER
        return None


class Lesson(NamedTuple):
    """A sentence, with all that would be right in it."""

    words: list[str]
    hints: np.ndarray
    classes: np.ndarray
    """By token and class."""
    cues: np.ndarray
    """The token that stands for each event."""
    modalities: np.ndarray
    """Per event, or IGNORED."""
    options: np.ndarray
    """By event, part, edge and option. A pointer with none is not taught."""


def book_scene(nlp: Language, book: Book, name: str) -> PlacedScene:
    """A book's scene, with offsets in its source."""
    story, scored = score_without_doc(nlp, book, name)
    scene = read_scene(Stream(scored.scores, scored.tokens, scored.markup))
    tokens = scored.tokens.records[scene.stream.token]
    ends = story.to_source(tokens["end"], ends=True)
    return PlacedScene(scene, story.to_source(tokens["start"]), ends)


def text_scene(nlp: Language, text: str) -> PlacedScene:
    """The scene of a text that stands alone."""
    scene, tokens = scene_of_text(nlp, text)
    records = tokens.records[scene.stream.token]
    return PlacedScene(scene, records["start"], records["end"])


def _among_classes(names: str) -> np.ndarray:
    return np.isin(CLASSES, names.split())


class Teacher:
    """Turns the labels of one text into lessons."""

    def __init__(self, text: PlacedScene) -> None:
        self._text, scene = text, text.scene
        self._hints, self._in_name = inputs.hints(scene), inputs.in_name(scene)
        self._bounds = short_sentence_bounds(scene.stream)

    def key(self, event: gold.Event) -> int:
        """The token that stands for an event: the labelled one, or its cue's most charged."""
        if event.key is not None:
            return self._text.tokens((event.key, event.key + 1))[0]
        (first, end), stream = self._text.tokens(event.cue), self._text.scene.stream
        scores = stream.scores.select(slice(first, end))
        charge = scores.emotions.max(1) + 0.3 * np.abs(scores.norms[:, 0])
        is_content = (stream.traits.word & ~stream.traits.closed_class)[first:end]
        return first + int(np.argmax(charge + 0.2 * is_content))

    def _options(
        self, answers: Sequence[gold.Stretch | str], key: int, bounds: range
    ) -> np.ndarray:
        """By edge and option."""
        right = np.zeros((len(EDGES), OPTIONS), bool)
        right[:, FIRST_IMPLIED + labels.UNSAID] = not answers
        reach = range(max(bounds.start, key - REACH), min(bounds.stop, key + REACH + 1))
        for answer in answers:
            if isinstance(answer, str):
                implied = labels.SPEAKER if answer == gold.SPEAKER else labels.ADDRESSEE
                right[:, FIRST_IMPLIED + implied] = True
                continue
            first, end = self._text.tokens(answer)
            if first < reach.stop and end > reach.start:
                edges = np.clip([first, end - 1], reach.start, reach.stop - 1)
                right[(0, 1), REACH + edges - key] = True
            elif (outside := self._text.implied(end - 1, key)) is not None:
                right[:, FIRST_IMPLIED + outside] = True
        return right

    def _lesson(self, bounds: range, events: Sequence[gold.Event], is_reman: bool) -> Lesson:
        stream, start = self._text.scene.stream, bounds.start
        keyed = [(key, event) for event in events if (key := self.key(event)) in bounds]
        classes = np.tile(
            _among_classes(UNMARKED_IN_REMAN if is_reman else "none"), (len(bounds), 1)
        )
        names = [REMAN_LABELS[e.label] if is_reman else e.label for _, e in keyed]
        # Any word of a cue may have its label, but the key must.
        for (_, event), name in zip(keyed, names, strict=True):
            first, end = self._text.tokens(event.cue)
            classes[max(first - start, 0) : end - start] |= _among_classes(name)
        cues = np.array([key - start for key, _ in keyed], int)
        classes[cues] = False
        for cue, name in zip(cues, names, strict=True):
            classes[cue] |= _among_classes(name)
        options = np.zeros((len(keyed), len(labels.PARTS), len(EDGES), OPTIONS), bool)
        for number, (key, event) in enumerate(keyed):
            cue_answers: list[gold.Stretch | str] = [event.cue]
            for part, answers in enumerate((cue_answers, event.who, event.whom, event.cause)):
                # REMAN's cues are longer than ours, and many of its roles are left out.
                if not is_reman or (answers and part != labels.CUE):
                    options[number, part] = self._options(answers, key, bounds)
        modalities = np.array([labels.MODALITIES.index(e.modality) for _, e in keyed], int)
        if is_reman:
            modalities[modalities != labels.DENIED] = IGNORED
        words = [
            NAME_WORD if self._in_name[token] else stream.folded[stream.kind[token]]
            for token in bounds
        ]
        return Lesson(
            words, self._hints[start : bounds.stop].copy(), classes, cues, modalities, options
        )

    def of_excerpt(self, excerpt: gold.Excerpt) -> Iterator[Lesson]:
        """The sentences that lie within an excerpt."""
        first, end = self._text.tokens(excerpt[:2])
        bounds = self._bounds[(self._bounds >= first) & (self._bounds <= end)].tolist()
        for sentence in pairwise(bounds):
            yield self._lesson(range(*sentence), excerpt.events, is_reman=False)

    def of_reman(self, passage: gold.Passage) -> Iterator[Lesson]:
        """The sentences that were annotated."""
        for sentence in self.annotated(passage):
            yield self._lesson(sentence, passage.events, is_reman=True)

    def annotated(self, passage: gold.Passage) -> list[range]:
        """A passage's sentences but the first and the last, which count only if they hold a cue."""
        sentences = [range(*sentence) for sentence in pairwise(self._bounds.tolist())]
        keys, inner = [self.key(event) for event in passage.events], sentences[1:-1] or sentences
        return [s for s in sentences if s in inner or any(key in s for key in keys)]

    def unlabelled(self, count: int, chance: np.random.Generator) -> list[tuple[list[str], Lesson]]:
        """Up to `count` random sentences: each one's words as written, and an empty lesson."""
        stream, found = self._text.scene.stream, []
        for number in chance.permutation(len(self._bounds) - 1)[:count]:
            bounds = range(*self._bounds[number : number + 2])
            written = [stream.strings[stream.kind[token]].translate(_PLAIN) for token in bounds]
            found.append((written, self._lesson(bounds, [], is_reman=False)))
        return found
