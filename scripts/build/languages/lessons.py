"""What a language's teacher and student are taught, on the scale of the English model."""

import random
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle

import numpy as np

from spacy_sentiart.affect.dimensions import EMOTIONS, EVIDENCE
from spacy_sentiart.affect.network import AFFIRMED
from spacy_sentiart.affect.scorer import TextScorer
from spacy_sentiart.text.language import LanguageData

from ...datasets import labels, languages
from ...datasets.labels import Labelled
from ...datasets.ratings import Rated
from ..denials import MIN_VALENCE, denial
from ..examples import Lesson
from ..lessons import PEOPLES_SHARE, RATED_WEIGHT
from .books import sentences_of

# What a label of -1 or 1 is worth. Subtitles and MeMo have only a sign.
SIGN_VALENCE = 0.5
# EmoITA's raters were kinder than EmoBank's, and used more of the scale.
ITALIAN_NEUTRAL, ITALIAN_STRETCH = 0.21, 0.9
WRITTEN_WEIGHT, TAUGHT_WEIGHT, WORD_WEIGHT = 0.7, 0.7, 0.05
TINGE, EVOKED_SHARE = 0.15, 0.7
MIN_WORDS, MAX_WORDS, MAX_RATED_WORDS = 3, 16, 30
AFFIRMED_SHARE, AFFIRMED_WEIGHT = 0.5, 0.2
DENIED_WORDS, CONTRASTS = 3000, 600
CONTRAST_SHARES, CONTRAST_WEIGHT = (0.25, 0.6), 0.3
_NO_EMOTIONS = (np.nan,) * len(EMOTIONS)


def _lesson(sentence: Labelled, weight: float, is_neutral: bool = False) -> Lesson:
    targets = np.array([sentence.valence, sentence.arousal, *sentence.feelings[: len(EMOTIONS)]])
    return Lesson(sentence.text, targets, sentence.uses, weight, is_neutral)


def book_lessons(lang: str, split: str) -> list[Lesson]:
    """The labelled sentences of a split's books."""
    return [_lesson(s, 1, s.valence == 0) for s in labels.literature(split, lang)]


def written_lessons(lang: str) -> list[Lesson]:
    """The sentences that were written for the hard kinds."""
    return [_lesson(sentence, WRITTEN_WEIGHT) for sentence in labels.written(lang)]


def _signed(rated: Iterable[Rated]) -> Iterator[Lesson]:
    for sentence in rated:
        if sentence.valence is not None:
            targets = np.array([SIGN_VALENCE * sentence.valence, np.nan, *_NO_EMOTIONS])
            yield Lesson(sentence.text, targets)


def _all_rated(lang: str) -> Iterator[Lesson]:
    if lang in languages.XED_LANGUAGES:
        yield from _signed(languages.xed(lang, "train"))
    if lang in languages.BRIGHTER:
        for s in languages.brighter(lang, "train"):
            yield Lesson(s.text, np.sqrt([np.nan, np.nan, *(s.emotions or ())]))
    if lang == "de":
        yield from _signed(languages.german_plays("train"))
    if lang == "da":
        yield from _signed(languages.memo("train"))
    if lang == "it":
        for s in languages.emoita("train"):
            yield Lesson(
                s.text,
                np.array(
                    [ITALIAN_STRETCH * ((s.valence or 0) - ITALIAN_NEUTRAL), np.nan, *_NO_EMOTIONS]
                ),
            )


def rated_lessons(lang: str) -> list[Lesson]:
    """The training splits of what people have rated. A target that they did not give is NaN."""
    return [lesson for lesson in _all_rated(lang) if len(lesson.text.split()) <= MAX_RATED_WORDS]


def with_teacher(lessons: Sequence[Lesson], taught: np.ndarray) -> Iterator[Lesson]:
    """People's ratings, mixed with the teacher's labels and completed by them."""
    for lesson, targets in zip(lessons, taught, strict=True):
        mixed = targets + PEOPLES_SHARE * np.nan_to_num(lesson.targets - targets)
        yield lesson._replace(targets=mixed.clip(-1, 1), weight=RATED_WEIGHT)


def unlabelled_sentences(
    texts: Iterable[str], scorer: TextScorer, known: Iterable[str], count: int
) -> list[str]:
    """Short sentences of some books, which lean to the words that the `known` sentences lack."""
    known = set(known)
    met = {word for sentence in known for word in sentence.lower().split()}
    pool = {s: s.lower().split() for text in texts for s in sentences_of(text, scorer)}

    def priority(sentence: str) -> float:
        new = sum(word not in met and word in scorer.model.rows for word in pool[sentence])
        return (zlib.crc32(sentence.encode()) / 2**32) ** (1 / (1 + 3 * new))

    fitting = (s for s, words in pool.items() if MIN_WORDS <= len(words) <= MAX_WORDS)
    return sorted((s for s in fitting if s not in known), key=priority, reverse=True)[:count]


def plainest(lessons: Sequence[Lesson]) -> list[Lesson]:
    """Lessons that count as neutral, for a language in which none is labelled so."""
    ranked = sorted(lessons, key=lambda lesson: abs(lesson.targets[0]))
    return [lesson._replace(is_neutral=True) for lesson in ranked[: len(ranked) // 4]]


def word_lessons(words: Sequence[str], valence: np.ndarray, emotions: np.ndarray) -> list[Lesson]:
    """Words alone, so that one which no sentence holds still counts for about its own values."""
    targets = np.zeros((len(words), len(EVIDENCE)))
    # A word's tinge is lost in a sentence.
    targets[:, 0] = np.sign(valence) * (np.abs(valence) - TINGE).clip(0)
    targets[:, 1], targets[:, 2:] = np.nan, EVOKED_SHARE * emotions
    return [Lesson(word, row, (), WORD_WEIGHT) for word, row in zip(words, targets, strict=True)]


def contrasts(language: LanguageData, words: Sequence[str], valence: np.ndarray) -> list[Lesson]:
    """Pairs of charged words, as in "kind, but cruel". What comes last weighs more."""
    rng, but = random.Random(0), language.cues["contrast"][0]
    signs = (valence > MIN_VALENCE, valence < -MIN_VALENCE)
    good, bad = (np.flatnonzero(sign)[:CONTRASTS].tolist() for sign in signs)
    lessons = []
    for pair in zip(good, bad, strict=False):
        first, last = rng.sample(pair, 2)
        targets = np.array([valence[[first, last]] @ CONTRAST_SHARES, np.nan] + [0] * len(EMOTIONS))
        lessons.append(Lesson(f"{words[first]}, {but} {words[last]}", targets, (), CONTRAST_WEIGHT))
    return lessons


def denials(language: LanguageData, words: Sequence[str], valence: np.ndarray) -> list[Lesson]:
    """The commonest charged `words`, each in one of the language's denials."""
    rng, frames = random.Random(0), language.settings("word_lists")["denials"]
    charged = np.flatnonzero(np.abs(valence) > MIN_VALENCE)[:DENIED_WORDS]
    return [denial(rng.choice(frames), words[row], valence[row]) for row in charged]


def affirmations(language: LanguageData, words: Sequence[str], valence: np.ndarray) -> list[Lesson]:
    """The same words beside what only looks like a negator, as in French "un pas joyeux"."""
    frames = language.settings("word_lists").get("affirmations", ())
    charged = np.flatnonzero(np.abs(valence) > MIN_VALENCE)[: DENIED_WORDS // 2].tolist()
    lessons = []
    for row, frame in zip(charged, cycle(frames)):
        targets = np.array([AFFIRMED_SHARE * valence[row], np.nan] + [0] * len(EMOTIONS))
        uses = ((words[row], AFFIRMED),)
        lessons.append(Lesson(frame.format(words[row]), targets, uses, AFFIRMED_WEIGHT))
    return lessons
