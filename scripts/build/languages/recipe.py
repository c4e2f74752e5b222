"""From a language's folder and its books to its model, its emotion words and its transformer.

1. Choose the words (`books`, `vocabulary`), and give each its values (`words`, `table`).
2. Refit the teacher to the language's labels and ratings (`teacher`).
3. Let it label more of the books, and fit the student to all of that (`lessons`).

Labels and ratings make a model better, and a language can be built without any.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
from sklearn.linear_model import Ridge

from spacy_sentiart.affect.emotions import lexicon_to_json
from spacy_sentiart.affect.lookup import CHARGED_VALENCE
from spacy_sentiart.affect.model import RESERVED, AffectModel
from spacy_sentiart.affect.network import DENIED
from spacy_sentiart.affect.scorer import TextScorer
from spacy_sentiart.lexicons.loading import load_model
from spacy_sentiart.text.language import get_language
from spacy_sentiart.text.spelling import fold
from spacy_sentiart.transformer.heads import AROUSAL, bundled_heads, heads_file

from ...datasets import labels
from ...datasets.languages import XED_LANGUAGES, subtitles
from ..embeddings import Embedder
from ..examples import Lesson, read_examples
from ..lessons import reworded
from ..settings import Settings
from ..student import train_student
from . import lessons
from .space import WordSpace
from .table import WordTable
from .teacher import LanguageTeacher

TAUGHT_WORDS, REWORDED_WORDS, SYNONYMS = 25_000, 3000, 13
# Gives arousal the spread that it has in English.
AROUSAL_STRETCH = 1.3


class LanguageBuild:
    """The steps to one language's files. Each runs when it is first needed."""

    def __init__(self, lang: str, settings: Settings, space: WordSpace) -> None:
        self.table = WordTable(lang, settings, space)
        self.lang, self.language = lang, get_language(lang)
        self.settings, self.space = settings, space

    @cached_property
    def labelled(self) -> list[Lesson]:
        """The model-labelled sentences in random order, with arousal on the teacher's scale."""
        found = [*lessons.book_lessons(self.lang, "train"), *lessons.written_lessons(self.lang)]
        found.sort(key=lambda lesson: labels.checksum(lesson.text))
        if sample := found[: self.settings.refitting_sentences]:
            english = LanguageTeacher(bundled_heads(), self.space.teacher)
            taught = english.label([lesson.text for lesson in sample])[:, AROUSAL]
            # The teacher learned from people, who find joy more stirring than the labels do.
            given = np.array([(*lesson.targets, abs(lesson.targets[0])) for lesson in found])
            fitted = Ridge().fit(given[: len(sample)], taught).predict(given)
            arousal = fitted.mean() + AROUSAL_STRETCH * (fitted - fitted.mean())
            for lesson, value in zip(found, arousal, strict=True):
                lesson.targets[AROUSAL] = value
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
        scorer = TextScorer(self.table.untrained, self.table.emotions)
        known = (lesson.text for lesson in self.labelled)
        count = self.settings.language_sentences
        texts = lessons.unlabelled_sentences(self.table.stories, scorer, known, count)
        if self.lang in XED_LANGUAGES:
            # The books lack today's speech.
            texts += subtitles(self.lang)[:count]
        return [
            Lesson(text, targets, (), lessons.TAUGHT_WEIGHT)
            for text, targets in zip(texts, self.teacher.label(texts), strict=True)
        ]

    def _reworded_lessons(self, rows: np.ndarray) -> Iterable[Lesson]:
        """The hard sentences and the denials, with other words from these rows of headwords."""
        vocabulary, values = self.table.vocabulary, self.table.values
        shared = self.table.shared_rows()
        rows = rows[np.abs(values.norms[rows, 0]) > CHARGED_VALENCE][:REWORDED_WORDS]
        words, signs = [vocabulary.spellings[row] for row in rows], values.norms[rows, 0] > 0
        vectors = np.hstack([values.places[rows], self.table.vectors(words)])
        nearest = np.argsort(-(vectors @ vectors.T) * (signs[:, None] == signs))[:, 1:SYNONYMS]
        of_row = {row: [words[i] for i in near] for row, near in zip(rows, nearest, strict=True)}
        marked = {word for lesson in self.labelled for word, _ in lesson.uses}
        heads = {
            w: shared[vocabulary.forms[fold(w)]] for w in marked if fold(w) in vocabulary.forms
        }
        synonyms = {word: of_row[row] for word, row in heads.items() if row in of_row}
        written = [lesson for lesson in self.labelled if lesson.weight == lessons.WRITTEN_WEIGHT]
        denied = [lesson for lesson in self.labelled if DENIED in dict(lesson.uses).values()]
        return reworded(4 * written + 3 * denied, synonyms)

    def lessons(self) -> list[Lesson]:
        """All that the student is shown in one epoch."""
        found, rated = [*self.labelled, *self._taught_lessons()], lessons.rated_lessons(self.lang)
        if rated:
            found += lessons.with_teacher(rated, self.teacher.label([r.text for r in rated]))
        rows = np.unique(self.table.shared_rows())
        rows = rows[self.table.carriers()[len(RESERVED) + rows]][:TAUGHT_WORDS]
        words, valence = (
            [self.table.vocabulary.spellings[row] for row in rows],
            self.table.values.norms[rows, 0],
        )
        found += lessons.word_lessons(words, valence, self.table.values.emotions[rows])
        found += self._reworded_lessons(rows)
        found += lessons.affirmations(self.language, words, valence)
        found += lessons.contrasts(self.language, words, valence)
        return found + lessons.denials(self.language, words, valence)

    def model(self) -> AffectModel:
        """The student, once it is trained."""
        taught = self.lessons()
        dev = lessons.book_lessons(self.lang, "dev") or lessons.plainest(taught)
        examples, dev_examples = (
            read_examples(part, self.table.untrained, self.table.emotions) for part in (taught, dev)
        )
        weights, network = train_student(
            examples,
            dev_examples,
            self.table.student_features(),
            self.table.carriers(),
            self.settings.language_student,
            self.space.english_network(self.table.values.estimates),
        )
        # The rows that no word takes are left out of the file.
        used, stand_in = np.unique(self.table.untrained.stand_in, return_inverse=True)
        return replace(
            self.table.untrained,
            stand_in=stand_in,
            weights=weights._replace(
                evidence=weights.evidence[used], dilution=weights.dilution[used]
            ),
            network=replace(
                network, embedding=network.embedding[used], charge=network.charge[used]
            ),
        )

    def write(self) -> None:
        """Write the files into the language's folder."""
        folder, model = self.language.folder, self.model()
        (folder / "default.npz").write_bytes(model.to_bytes(np.float16))
        (folder / "emotions.json").write_text(lexicon_to_json(self.table.emotions), "utf-8")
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
