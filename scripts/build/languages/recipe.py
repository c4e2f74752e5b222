"""From a language's folder and its books to its model, its emotion words and its transformer.

1. Choose the words (`books`, `vocabulary`), and give each its values (`words`).
2. Refit the teacher to the language's labels and ratings (`teacher`).
3. Let it label more of the books, and fit the student to all of that (`lessons`).

Labels and ratings make a model better, and a language can be built without any.
"""

import logging
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
from sklearn.preprocessing import scale
from spacy.vocab import Vocab

from spacy_sentiart.affect.composition import SCORES, without_context
from spacy_sentiart.affect.dimensions import EMOTIONS, NORMS
from spacy_sentiart.affect.emotions import lexicon_to_json
from spacy_sentiart.affect.model import COMMON, PERSON_ROW, RESERVED, AffectModel
from spacy_sentiart.affect.scorer import TextScorer
from spacy_sentiart.errors import SentiArtError
from spacy_sentiart.lexicons.loading import load_model
from spacy_sentiart.text.language import BUNDLED, DATA, get_language
from spacy_sentiart.text.spelling import fold
from spacy_sentiart.transformer.heads import AROUSAL, bundled_heads, heads_file

from ...datasets import labels
from ...datasets.languages import XED_LANGUAGES, subtitles
from ..embeddings import Embedder
from ..examples import Lesson, read_examples
from ..features import compress, standardise
from ..settings import Settings, load_pipeline
from ..student import train_student
from ..vocabulary import GRAMMATICAL
from . import lessons
from .books import count_usage, stories
from .space import WordSpace
from .teacher import LanguageTeacher
from .vocabulary import Vocabulary, build_vocabulary, emotion_words
from .words import WordValues, word_values

logger = logging.getLogger(__name__)

TAUGHT_WORDS = 25_000
# The labels' arousal is partly noise, which the student averages away.
AROUSAL_STRETCH = 1.2
PROVENANCE = (
    "Trained on model-labelled words and sentences of public-domain literature, on people's "
    "ratings of sentences where the language has some, and on the labels of {teacher}. Word values "
    "also rest on the English model and on {translator}, with any vectors that word_lists.toml "
    "names. wordfreq helped to choose the words."
)


class LanguageBuild:
    """The steps to one language's files. Each runs when it is first needed."""

    def __init__(self, lang: str, settings: Settings, space: WordSpace) -> None:
        if lang not in BUNDLED or lang == "en":
            raise SentiArtError(
                f"Copy the folder of a language other than English to {DATA / lang}, and edit it."
            )
        self.lang, self.language = lang, get_language(lang)
        self.settings, self.space = settings, space
        self.lists = self.language.settings("word_lists")

    @cached_property
    def stories(self) -> list[str]:
        """The text of each training book."""
        return stories(self.lang)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """The table's words."""
        logger.info("Choosing the words of %r", self.lang)
        usage, labelled = count_usage(self.stories, self.language), labels.words(self.lang)
        return build_vocabulary(
            self.language, usage, self.space.english, (w.text for w in labelled)
        )

    @cached_property
    def _own_vectors(self) -> Vocab | None:
        name = self.lists.get("vectors")
        return load_pipeline(name).vocab if name else None

    def vectors(self, words: list[str]) -> np.ndarray:
        """Those of the language's spaCy pipeline, if its folder names one."""
        if self._own_vectors is None:
            return np.zeros((len(words), 1), np.float32)
        return standardise(np.array(list(map(self._own_vectors.get_vector, words))))

    @cached_property
    def values(self) -> WordValues:
        """A row for each headword, which has its lemma's values."""
        lemmas = list(dict.fromkeys(self.vocabulary.lemmas))
        row_of = {lemma: row for row, lemma in enumerate(lemmas)}
        rows = [row_of[lemma] for lemma in self.vocabulary.lemmas]
        values = word_values(lemmas, self.vectors(lemmas), self.lang, self.space)
        return WordValues(*(table[rows] for table in values))

    @cached_property
    def emotions(self) -> dict[str, int]:
        """The emotion words."""
        return emotion_words(self.language, self.vocabulary)

    @cached_property
    def untrained(self) -> AffectModel:
        """The model without its weights. Forms share their headword's, to keep the file small."""
        vocabulary, first = self.vocabulary, len(RESERVED)
        neutral = vocabulary.forms_of(self.lists["neutral"].split())
        words = sorted({*vocabulary.forms, *vocabulary.names})
        heads = np.array([vocabulary.forms.get(word, -1) for word in words])
        is_person = (heads < 0) | np.array([word in neutral for word in words])
        norms = np.vstack([self.values.norms, np.full(len(NORMS), np.nan)])
        settings = self.settings
        provenance = PROVENANCE.format(
            teacher=settings.multilingual_encoder.name, translator=settings.translation_encoder.name
        )
        return AffectModel(
            {"name": "default", "lang": self.lang, "plain": False, "provenance": provenance},
            [*RESERVED, *words],
            norms[np.append([-1] * first, heads)],
            np.array([COMMON] * first + [vocabulary.names.get(word, COMMON) for word in words]),
            np.append(np.arange(first), np.where(is_person, PERSON_ROW, first + heads)),
            without_context(np.zeros((first + len(vocabulary.headwords), SCORES))),
        )

    @cached_property
    def labelled(self) -> list[Lesson]:
        """The model-labelled sentences in random order, with arousal on the teacher's scale."""
        found = [*lessons.book_lessons(self.lang, "train"), *lessons.written_lessons(self.lang)]
        found.sort(key=lambda lesson: labels.checksum(lesson.text))
        if sample := found[: self.settings.refitting_sentences]:
            english = LanguageTeacher(bundled_heads(), self.space.teacher)
            taught = english.label([lesson.text for lesson in sample])[:, AROUSAL]
            given = np.array([lesson.targets[AROUSAL] for lesson in sample])
            for lesson in found:
                z = (lesson.targets[AROUSAL] - given.mean()) / given.std()
                lesson.targets[AROUSAL] = taught.mean() + AROUSAL_STRETCH * z * taught.std()
        return found

    @cached_property
    def teacher(self) -> LanguageTeacher:
        """The teacher, refitted if the language has anything to refit it to."""
        teacher = LanguageTeacher(bundled_heads(), self.space.teacher)
        sample = self.labelled[: self.settings.refitting_sentences]
        if known := [*sample, *lessons.rated_lessons(self.lang)]:
            teacher.refit(known, lessons.book_lessons(self.lang, "dev"), self.lang)
        return teacher

    def _taught_lessons(self) -> list[Lesson]:
        scorer = TextScorer(self.untrained, self.emotions)
        known = (lesson.text for lesson in self.labelled)
        count = self.settings.language_sentences
        texts = lessons.unlabelled_sentences(self.stories, scorer, known, count)
        if self.lang in XED_LANGUAGES:
            # The books lack today's speech.
            texts += subtitles(self.lang)[:count]
        return [
            Lesson(text, targets, (), lessons.TAUGHT_WEIGHT)
            for text, targets in zip(texts, self.teacher.label(texts), strict=True)
        ]

    def lessons(self) -> list[Lesson]:
        """All that the student is shown in one epoch."""
        found, rated = [*self.labelled, *self._taught_lessons()], lessons.rated_lessons(self.lang)
        if rated:
            found += lessons.with_teacher(rated, self.teacher.label([r.text for r in rated]))
        rows = np.flatnonzero(self._carriers()[len(RESERVED) :])[:TAUGHT_WORDS]
        words, valence = (
            [self.vocabulary.spellings[row] for row in rows],
            self.values.norms[rows, 0],
        )
        found += lessons.word_lessons(words, valence, self.values.emotions[rows])
        found += lessons.contrasts(self.language, words, valence)
        return found + lessons.denials(self.language, words, valence)

    def _carriers(self) -> np.ndarray:
        """Marks the rows that may add to a sentence."""
        cues = self.language.cues
        silent = {word for name in GRAMMATICAL for word in cues[name]}
        silent -= {*cues["negator"], *fold(self.lists["telling"]).split()}
        silent |= {*fold(self.lists["plain_speech"]).split()}
        silent |= self.vocabulary.forms_of(self.lists["neutral"].split())
        headwords = self.vocabulary.headwords
        return np.array([False] * len(RESERVED) + [word not in silent for word in headwords])

    def student_features(self) -> np.ndarray:
        """The student's input for each row of weights."""
        values, bits = self.values, [self.emotions.get(w, 0) for w in self.vocabulary.headwords]
        named = np.array(bits)[:, None] >> np.arange(len(EMOTIONS)) & 1
        vectors = self.vectors(self.vocabulary.spellings)
        valence, arousal = values.norms[:, :1], values.norms[:, 1:2]
        blocks = (
            3 * compress(values.places, 192),
            3 * (compress(vectors, 128) if vectors.any() else vectors),
            0.5 * scale(values.estimates.astype(float)),
            8 * np.hstack([valence, np.abs(valence), arousal - 0.5]),
            4 * np.hstack([values.emotions, named]),
        )
        return np.pad(np.hstack(blocks, dtype=np.float32), ((len(RESERVED), 0), (0, 0)))

    def model(self) -> AffectModel:
        """The student, once it is trained."""
        taught = self.lessons()
        dev = lessons.book_lessons(self.lang, "dev") or lessons.plainest(taught)
        examples = (read_examples(part, self.untrained, self.emotions) for part in (taught, dev))
        weights, network = train_student(
            *examples, self.student_features(), self._carriers(), self.settings.language_student
        )
        return replace(self.untrained, weights=weights, network=network)

    def write(self) -> None:
        """Write the files into the language's folder."""
        folder, model = self.language.folder, self.model()
        (folder / "default.npz").write_bytes(model.to_bytes(np.float16))
        (folder / "emotions.json").write_text(lexicon_to_json(self.emotions), "utf-8")
        heads_file(self.lang).parent.mkdir(exist_ok=True)
        heads_file(self.lang).write_bytes(replace(self.teacher.heads, adapters={}).to_bytes())


def word_space(settings: Settings, cache: Path) -> WordSpace:
    """What all the languages share. `cache` keeps the embeddings."""
    cache.mkdir(parents=True, exist_ok=True)
    checkpoint = replace(settings.multilingual_encoder, layers=settings.multilingual_layers)
    return WordSpace(
        load_model("en", "default"),
        Embedder(checkpoint, cache, bundled_heads().adapters),
        Embedder(settings.translation_encoder, cache),
        settings.translated_lemmas,
    )


def write_languages(codes: Iterable[str], settings: Settings, cache: Path) -> None:
    """Build some languages, over any files that their folders have."""
    space = word_space(settings, cache)
    for lang in codes:
        LanguageBuild(lang, settings, space).write()
