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
from sklearn.linear_model import Ridge
from sklearn.preprocessing import scale
from spacy.vocab import Vocab

from spacy_sentiart.affect.composition import SCORES, without_context
from spacy_sentiart.affect.dimensions import EMOTIONS, NORMS
from spacy_sentiart.affect.emotions import lexicon_to_json
from spacy_sentiart.affect.lookup import CHARGED_VALENCE
from spacy_sentiart.affect.model import COMMON, PERSON_ROW, PROPER, RESERVED, AffectModel
from spacy_sentiart.affect.network import DENIED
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
from ..lessons import reworded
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

TAUGHT_WORDS, REWORDED_WORDS, SYNONYMS = 25_000, 3000, 13
PLAIN_NORMS = (0, 0.43, 0)
# Gives arousal the spread that it has in English.
AROUSAL_STRETCH = 1.3
MAX_GENDER_GAP = 0.2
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
        values = WordValues(*(table[rows] for table in values))
        # The encoders would take Dutch "die" for the English word.
        values.norms[[word in self._grammatical for word in self.vocabulary.headwords]] = (
            PLAIN_NORMS
        )
        return values

    @cached_property
    def _grammatical(self) -> set[str]:
        cues = self.language.cues
        words = {word for name in GRAMMATICAL for word in cues[name]}
        return words - {*cues["negator"], *fold(self.lists["telling"]).split()}

    def _shared_rows(self) -> np.ndarray:
        """Per headword: the one whose weights it takes.

        The forms of a lemma learn together, and so do the determiners. So "la" and "heureuse"
        score as "le" and "heureux" do.
        """
        vocabulary, traits = self.vocabulary, self.language.word_traits
        determiners = self._grammatical.intersection(self.language.cues["determiner"])
        valence = dict(zip(vocabulary.lemmas, self.values.norms[:, 0].tolist(), strict=True))

        def masculine(lemma: str) -> str:
            """A feminine that is also a noun is a lemma of its own: "mala"."""
            for ending, other in self.lists.get("feminine", ()):
                found = lemma.removesuffix(ending) + other
                is_form = lemma.endswith(ending) and found in valence
                if is_form and abs(valence[found] - valence[lemma]) < MAX_GENDER_GAP:
                    return found
            return lemma

        keys = [
            "" if word in determiners else f"={word}" if word in traits else masculine(lemma)
            for word, lemma in zip(vocabulary.headwords, vocabulary.lemmas, strict=True)
        ]
        first = {key: row for row, key in reversed(list(enumerate(keys)))}
        return np.array([first[key] for key in keys])

    @cached_property
    def emotions(self) -> dict[str, int]:
        """The emotion words."""
        return emotion_words(self.language, self.vocabulary)

    @cached_property
    def untrained(self) -> AffectModel:
        """The model without its weights. Forms share their headword's, to keep the file small."""
        vocabulary, first = self.vocabulary, len(RESERVED)
        neutral = vocabulary.forms_of(self.lists["neutral"].split())
        listed = set(fold(self.lists.get("names", "")).split())
        listed |= {f"{name}s" for name in listed if vocabulary.lemma_of.get(f"{name}s") == name}
        names = vocabulary.names | dict.fromkeys(listed, PROPER)
        words = sorted({*vocabulary.forms, *names})
        heads = np.array([-1 if w in listed else vocabulary.forms.get(w, -1) for w in words])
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
            np.array([COMMON] * first + [names.get(word, COMMON) for word in words]),
            np.append(
                np.arange(first),
                np.where(is_person, PERSON_ROW, first + self._shared_rows()[heads]),
            ),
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

    def _reworded_lessons(self, rows: np.ndarray) -> Iterable[Lesson]:
        """The hard sentences and the denials, with other words from these rows of headwords."""
        vocabulary, values, shared = self.vocabulary, self.values, self._shared_rows()
        rows = rows[np.abs(values.norms[rows, 0]) > CHARGED_VALENCE][:REWORDED_WORDS]
        words, signs = [vocabulary.spellings[row] for row in rows], values.norms[rows, 0] > 0
        vectors = np.hstack([values.places[rows], self.vectors(words)])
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
        rows = np.unique(self._shared_rows())
        rows = rows[self._carriers()[len(RESERVED) + rows]][:TAUGHT_WORDS]
        words, valence = (
            [self.vocabulary.spellings[row] for row in rows],
            self.values.norms[rows, 0],
        )
        found += lessons.word_lessons(words, valence, self.values.emotions[rows])
        found += self._reworded_lessons(rows)
        found += lessons.contrasts(self.language, words, valence)
        return found + lessons.denials(self.language, words, valence)

    def _carriers(self) -> np.ndarray:
        """Marks the rows that may add to a sentence."""
        silent = self._grammatical | {*fold(self.lists["plain_speech"]).split()}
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
        examples, dev_examples = (
            read_examples(part, self.untrained, self.emotions) for part in (taught, dev)
        )
        weights, network = train_student(
            examples,
            dev_examples,
            self.student_features(),
            self._carriers(),
            self.settings.language_student,
            self.space.english_network(self.values.estimates),
        )
        # The rows that no word takes are left out of the file.
        used, stand_in = np.unique(self.untrained.stand_in, return_inverse=True)
        return replace(
            self.untrained,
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
