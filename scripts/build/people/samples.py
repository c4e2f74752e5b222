"""Labelled books as the reader sees them, whole and in excerpts."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from spacy.language import Language

from spacy_sentiart.books.model import Book
from spacy_sentiart.characters.mentions import NOBODY
from spacy_sentiart.characters.names import Key
from spacy_sentiart.characters.scene import Scene, read_scene
from spacy_sentiart.doc.blocks import Markup
from spacy_sentiart.doc.stream import Stream
from spacy_sentiart.doc.text_scores import TextScores
from spacy_sentiart.pipeline.books import score_without_doc
from spacy_sentiart.pipeline.sentiart import find_sentiart
from spacy_sentiart.text.tokens import Tokens

from ...datasets.people import LabelledForm, LabelledPeople, Reference, Utterance

# In characters. Excerpts teach the models what little a tale or a page shows.
EXCERPT_SIZES = (6_000, 40_000)


class Sample(NamedTuple):
    """A text's scene, with the labels that fall on it."""

    name: str
    scene: Scene
    chapters: np.ndarray
    narrator: str
    forms: dict[Key, LabelledForm]
    references: dict[int, Reference]
    """By the number of the mention."""
    utterances: dict[int, Utterance]
    is_excerpt: bool = False
    named: np.ndarray | None = None
    """If people were renamed: for each mention, whom its form meant before, or an empty string."""


def _places(scene: Scene, tokens: Tokens, shift: int = 0) -> tuple[dict[int, int], dict[int, int]]:
    """The mentions by the offsets of their ends, and the quotations by those of their starts."""
    token = scene.stream.token
    ends = tokens.records["end"][token[scene.mentions["end"] - 1]] + shift
    starts = tokens.records["start"][token[scene.quotations["start"]]] + shift
    mentions, quotations = (
        dict(zip(a.tolist(), range(len(a)), strict=True)) for a in (ends, starts)
    )
    return mentions, quotations


def _labels_at(labels: list, offsets: np.ndarray, places: dict[int, int]) -> dict:
    pairs = zip(labels, offsets.tolist(), strict=True)
    return {places[offset]: label for label, offset in pairs if offset in places}


def scene_of(nlp: Language, book: Book) -> Scene:
    """The scene of an unlabelled book."""
    scored = score_without_doc(nlp, book, book.title or "A book")[1]
    return read_scene(Stream(scored.scores, scored.tokens, scored.markup))


def scene_of_text(nlp: Language, text: str) -> tuple[Scene, Tokens]:
    """The scene of a text that stands alone, and its tokens."""
    component = find_sentiart(nlp)
    tokens = component.engine.language.cutter([text])
    scores = TextScores(*component.score_tokens(tokens))
    return read_scene(Stream(scores, tokens, Markup([], []))), tokens


def samples(nlp: Language, labelled: LabelledPeople, *, with_excerpts: bool) -> Iterator[Sample]:
    """A book, and then excerpts around some of its labelled passages."""
    story, scored = score_without_doc(nlp, labelled.book, labelled.name)
    scene = read_scene(Stream(scored.scores, scored.tokens, scored.markup))
    form_ends, ends, starts = (
        story.to_text(np.array([label[0] for label in labels], int))
        for labels in (labelled.forms, labelled.references, labelled.utterances)
    )
    mentions, quotations = _places(scene, scored.tokens)
    forms = {
        scene.keys[form]: label
        for number, label in _labels_at(labelled.forms, form_ends, mentions).items()
        if (form := scene.mentions["form"][number]) != NOBODY
    }
    chapters = scene.stream.token.searchsorted([chapter.first_token for chapter in scored.chapters])
    whole = Sample(
        labelled.name,
        scene,
        chapters,
        labelled.narrator,
        forms,
        _labels_at(labelled.references, ends, mentions),
        _labels_at(labelled.utterances, starts, quotations),
    )
    yield whole
    chance = random.Random(labelled.name)
    for size in EXCERPT_SIZES if with_excerpts and len(ends) else ():
        middle = int(chance.choice(ends))
        start = story.text.rfind("\n\n", 0, max(middle - size // 2, 0)) + 2
        scene, tokens = scene_of_text(nlp, story.text[start : start + size])
        mentions, quotations = _places(scene, tokens, start)
        # The long excerpt would only repeat what the whole book teaches of its passage.
        is_short = size == min(EXCERPT_SIZES)
        if scene.keys:
            yield whole._replace(
                scene=scene,
                chapters=chapters[:0],
                references=_labels_at(labelled.references, ends, mentions) if is_short else {},
                utterances=_labels_at(labelled.utterances, starts, quotations) if is_short else {},
                is_excerpt=True,
            )
