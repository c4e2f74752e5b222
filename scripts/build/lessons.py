"""What the student is taught, all on the scale of the model-labelled sentences."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.affect.lookup import CHARGED_VALENCE
from spacy_sentiart.affect.model import PERSON_ROW
from spacy_sentiart.affect.network import OTHER_SENSE

from ..datasets import labels, ratings
from ..datasets.labels import Labelled
from .denials import main_pos
from .examples import Lesson
from .vocabulary import Vocabulary

# EmoBank's mean ratings stay near the middle of their scale, and Alm's labels do not.
BANK_STRETCH, BANK_AROUSAL_STRETCH, TALE_SHRINK, VERSE_SHRINK = 1.6, 1.6, 0.7, 0.5
# The teacher's arousal for the middle of EmoBank's scale.
PLAIN_AROUSAL = 0.415
# The share of people's ratings, where a sentence has those and a label.
PEOPLES_SHARE = 0.5
RATED_WEIGHT, WRITTEN_WEIGHT = 1.7, 0.7
# Release 0.1.0's table had another teacher, and a share of its scores raises agreement with people.
# Where it is far from the label it has misread the sentence, so its pull is limited.
TABLE_SHARE, MAX_TABLE_GAP, TABLE_NEUTRAL = 0.35, 0.35, -0.05
NAMED_SENTENCES = 1200
SYNONYMS, MIN_BOOKS = 8, 20
_ENDING = re.compile("(?:ing|ed|ly|er|est|(?<!s)s)?$")


def _targets(sentence: Labelled) -> np.ndarray:
    """The labels' arousal agrees less with people's than the teacher's does, so it is left out."""
    valence = sentence.valence
    if sentence.table_valence is not None:
        gap = sentence.table_valence - TABLE_NEUTRAL - valence
        valence += TABLE_SHARE * min(max(gap, -MAX_TABLE_GAP), MAX_TABLE_GAP)
    return np.array([valence, np.nan, *sentence.feelings[: len(EMOTIONS)]])


def book_lessons(split: str) -> list[Lesson]:
    """The labelled sentences of a split's books."""
    sentences = labels.literature(split)
    return [Lesson(s.text, _targets(s), s.uses, is_neutral=s.valence == 0) for s in sentences]


def written_lessons() -> list[Lesson]:
    """The sentences that were written for the hard kinds."""
    return [Lesson(s.text, _targets(s), s.uses, WRITTEN_WEIGHT) for s in labels.written()]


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
    for sentence in labels.relabelled("goemotions").values():
        yield Lesson(sentence.text, _targets(sentence), sentence.uses)


def taught_lessons(texts: Sequence[str], teacher_labels: np.ndarray) -> list[Lesson]:
    """Sentences with the teacher's labels."""
    pairs = zip(texts, teacher_labels, strict=True)
    return [Lesson(text, targets) for text, targets in pairs]


def renamed(lessons: Sequence[Lesson], names: Sequence[str]) -> Iterator[Lesson]:
    """Copies in which "She" or "He" at the start is one of the `names`, such as "joy".

    They teach only that the word is a name there. The scorer then reads it as any other name.
    """
    rng = random.Random(0)
    fitting = [lesson for lesson in lessons if re.match("(She|He) ", lesson.text)]
    for lesson in rng.sample(fitting, min(NAMED_SENTENCES, len(fitting))):
        name = rng.choice(names)
        text = f"{name.title()} {lesson.text.partition(' ')[2]}"
        yield Lesson(text, lesson.targets, ((name, OTHER_SENSE),), weight=0)


def english_synonyms(vocabulary: Vocabulary, valence: np.ndarray) -> dict[str, list[str]]:
    """For each common charged word, the nearest of the same sign, word class and ending."""
    charged = (np.abs(valence) > CHARGED_VALENCE) & (vocabulary.stand_in != PERSON_ROW)
    groups = defaultdict(list)
    for row in np.flatnonzero(charged & (vocabulary.books >= MIN_BOOKS)).tolist():
        word = vocabulary.words[row]
        groups[valence[row] > 0, main_pos(word), _ENDING.findall(word)[0]].append(row)
    synonyms = {}
    for rows in groups.values():
        vectors, words = vocabulary.vectors[rows], [vocabulary.words[row] for row in rows]
        for word, cosines in zip(words, vectors @ vectors.T, strict=True):
            synonyms[word] = [words[i] for i in np.argsort(-cosines)[:SYNONYMS]]
    return synonyms


def reworded(lessons: Sequence[Lesson], synonyms: Mapping[str, list[str]]) -> Iterator[Lesson]:
    """Copies with a synonym for a marked word, so that a construction is not tied to one word."""
    rng = random.Random(0)
    for lesson in lessons:
        if words := [word for word, use in lesson.uses if use != OTHER_SENSE and word in synonyms]:
            old = rng.choice(words)
            new = rng.choice(synonyms[old])
            text = re.sub(rf"(?i)\b{old}\b", new, lesson.text)
            uses = tuple((new if word == old else word, use) for word, use in lesson.uses)
            yield Lesson(text, lesson.targets, uses, lesson.weight / 2)
