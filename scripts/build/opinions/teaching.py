"""Lessons for the small network, from what the large one finds."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from spacy_sentiart.aspects.network import (
    ALSO,
    ANTECEDENT,
    HEADS,
    OUTPUTS,
    OUTSIDE,
    PRONOUNS,
    REACH,
    TARGET,
    OpinionModel,
)
from spacy_sentiart.aspects.reading import Block, StatesOf, read_blocks
from spacy_sentiart.aspects.words import joined
from spacy_sentiart.text.arrays import ahead, behind

from .lessons import Lesson

BATCH = 500
# Pointers are taught from the peaks of what may be an opinion, and from what may be judged.
MIN_CUE, MIN_JUDGED = 0.25, 0.3
# Where there is a label, it weighs this much beside the teacher's answer.
LABEL_SHARE = 0.6


def _answers(block: Block) -> Lesson:
    """The teacher's. A head weighs as much at a word as it is likely to be asked there."""
    heads = {head: block.probabilities(head) for head in HEADS}
    within = 1 - heads["tag"][:, OUTSIDE]
    cues = np.flatnonzero(
        (within >= MIN_CUE) & (within >= ahead(within)) & (within > behind(within))
    )
    of_opinions = block.pointed(cues, block.sentence_of(cues))
    judged = np.zeros(len(block) + 2 * REACH)
    np.maximum.at(judged, cues[:, None] + np.arange(2 * REACH + 1), of_opinions[TARGET])
    judged = judged[REACH:-REACH]
    targets = np.flatnonzero(judged >= MIN_JUDGED)
    pronouns = targets[block.are(PRONOUNS, targets)]
    of_pronouns = block.pointed(pronouns, block.before(pronouns))
    of_opinions[ANTECEDENT] = of_pronouns[:ANTECEDENT] = of_pronouns[ALSO] = 0
    judged[pronouns] = 0
    is_aspect = np.maximum(judged, heads["ends_entity"][:, 1])
    judges = within * np.maximum(heads["describes"][:, 0], 0.3)
    weights = {"describes": within, "rating": judges, "length": is_aspect, "kind": is_aspect}
    classes = np.zeros((len(block), OUTPUTS), np.float16)
    for head, columns in HEADS.items():
        classes[:, columns] = heads[head] * np.reshape(weights.get(head, 1), (-1, 1))
    pointed = np.concatenate([of_opinions, of_pronouns], 1).transpose(1, 2, 0)
    is_pronoun = np.arange(len(pointed)) >= len(cues)
    cues = block.start + np.append(cues, pronouns)
    pointed, summaries = pointed.astype(np.float16), block.summary.astype(np.float16)
    return Lesson(block.words, classes, cues, is_pronoun, pointed, summaries=summaries)


def _blended(lesson: Lesson, taught: Lesson) -> Lesson:
    classes = taught.classes.copy()
    for columns in HEADS.values():
        labels = lesson.classes[:, columns]
        share = LABEL_SHARE * labels.sum(1, keepdims=True)
        classes[:, columns] = share * labels + (1 - share) * classes[:, columns]
    has_opinions = lesson.classes[:, HEADS["tag"]].any()
    pointing = lesson if has_opinions else taught
    return pointing._replace(classes=classes, states=None, summaries=taught.summaries)


def _known_states(lessons: Sequence[Lesson]) -> StatesOf:
    """Stands in for the transformer, if it is asked for these lessons' sentences in order."""
    states = (
        lesson.states[start:end].astype(np.float32)
        for lesson in lessons
        if lesson.states is not None
        for start, end in pairwise(lesson.words.bounds)
    )
    return lambda sentences: [next(states) for _ in sentences]


def taught_lessons(teacher: OpinionModel, lessons: Sequence[Lesson]) -> Iterator[Lesson]:
    """Each lesson, which needs its states, with the teacher's answers beside any of its own."""
    for first in range(0, len(lessons), BATCH):
        batch = lessons[first : first + BATCH]
        words = joined([lesson.words for lesson in batch])
        blocks = read_blocks(teacher, words, _known_states(batch))
        _, *answers, _, seen = zip(*map(_answers, blocks), strict=True)
        classes, cues, is_pronoun, pointed, summaries = map(np.concatenate, (*answers, seen))
        edges = np.cumsum([0, *(len(lesson.classes) for lesson in batch)])
        for lesson, (start, end) in zip(batch, pairwise(edges), strict=True):
            own = (cues >= start) & (cues < end)
            taught = classes[start:end], cues[own] - start, is_pronoun[own], pointed[own]
            yield _blended(lesson, Lesson(lesson.words, *taught, None, summaries[start:end]))
