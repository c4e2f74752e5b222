"""What the student is taught, all on the scale of the model-labelled sentences."""

import random
import re
from collections.abc import Iterator, Sequence

import numpy as np

from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.affect.network import OTHER_SENSE
from spacy_sentiart.text.language import LanguageData

from ..datasets import labels, ratings
from ..datasets.labels import Labelled
from .examples import Lesson

# EmoBank's mean ratings stay near the middle of their scale, and Alm's labels do not.
BANK_STRETCH, BANK_AROUSAL_STRETCH, TALE_SHRINK, VERSE_SHRINK = 1.6, 1.6, 0.7, 0.5
PLAIN_AROUSAL = 0.47
# The share of people's ratings, where a sentence has those and a label.
PEOPLES_SHARE = 0.5
RATED_WEIGHT, TEACHER_WEIGHT, WRITTEN_WEIGHT = 1.5, 1.0, 0.7
NAMED_SENTENCES = 3000


def _targets(sentence: Labelled) -> np.ndarray:
    """The labels' arousal agrees less with people's than the teacher's does, so it is left out."""
    return np.array([sentence.valence, np.nan, *sentence.feelings[: len(EMOTIONS)]])


def as_lessons(sentences: Sequence[Labelled], weight: float = 1.0) -> list[Lesson]:
    """Sentences with their labels as they are."""
    return [Lesson(s.text, _targets(s), s.uses, weight) for s in sentences]


def _mixed(sentence: Labelled, rated: Sequence[float]) -> Lesson:
    """`rated` is a row of EVIDENCE, with NaN for what people did not rate."""
    targets = _targets(sentence)
    targets = np.where(np.isnan(targets), rated, targets)
    targets += PEOPLES_SHARE * np.nan_to_num(rated - targets)
    return Lesson(sentence.text, targets.clip(-1, 1), sentence.uses, RATED_WEIGHT)


def rated_lessons() -> Iterator[Lesson]:
    """The public training sets, with people's ratings mixed into the labels."""
    bank, tales = ratings.emobank("train"), ratings.alm("train")
    for number, sentence in labels.relabelled("emobank").items():
        valence, arousal = np.array([bank[number].valence, bank[number].arousal])
        arousal = PLAIN_AROUSAL + BANK_AROUSAL_STRETCH * (arousal - 0.5)
        yield _mixed(sentence, [BANK_STRETCH * valence, arousal] + [np.nan] * len(EMOTIONS))
    for number, sentence in labels.relabelled("alm").items():
        tale = tales[number]
        yield _mixed(sentence, [TALE_SHRINK * (tale.valence or 0), np.nan, *(tale.emotions or ())])
    yield from as_lessons(list(labels.relabelled("goemotions").values()))


def taught_lessons(texts: Sequence[str], teacher_labels: np.ndarray) -> list[Lesson]:
    """Sentences with the teacher's labels."""
    pairs = zip(texts, teacher_labels, strict=True)
    return [Lesson(text, targets, weight=TEACHER_WEIGHT) for text, targets in pairs]


def renamed(lessons: Sequence[Lesson], language: LanguageData) -> Iterator[Lesson]:
    """Copies in which "She" or "He" at the start is a name such as "Joy", to the same effect."""
    rng = random.Random(0)
    fitting = [lesson for lesson in lessons if re.match("(She|He) ", lesson.text)]
    for lesson in rng.sample(fitting, min(NAMED_SENTENCES, len(fitting))):
        name = rng.choice(language.cues["given_name"])
        text = f"{name.title()} {lesson.text.partition(' ')[2]}"
        yield lesson._replace(text=text, uses=((name, OTHER_SENSE), *lesson.uses))
