"""A language's table before training: its words, their values, and which share their weights."""

import logging
from functools import cached_property

import numpy as np
from sklearn.preprocessing import scale
from spacy.vocab import Vocab

from spacy_sentiart.affect.composition import SCORES, without_context
from spacy_sentiart.affect.dimensions import EMOTIONS, NORMS
from spacy_sentiart.affect.model import COMMON, PERSON_ROW, PROPER, RESERVED, AffectModel
from spacy_sentiart.errors import SentiArtError
from spacy_sentiart.text.language import BUNDLED, DATA, get_language
from spacy_sentiart.text.spelling import fold

from ...datasets import labels
from ..features import compress, standardise
from ..settings import Settings, load_pipeline
from ..vocabulary import GRAMMATICAL
from .books import count_usage, stories
from .space import WordSpace
from .vocabulary import Vocabulary, build_vocabulary, emotion_words
from .words import WordValues, word_values

logger = logging.getLogger(__name__)

# The valence, arousal and beauty of a function word.
PLAIN_NORMS = (0, 0.43, 0)
MAX_GENDER_GAP = 0.2
PROVENANCE = (
    "Trained on model-labelled words and sentences of public-domain literature, on people's "
    "ratings of sentences where the language has some, and on the labels of {teacher}. Word values "
    "also rest on the English model and on {translator}, with any vectors that word_lists.toml "
    "names. wordfreq helped to choose the words."
)


class WordTable:
    """Each part is made when it is first needed."""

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

    def shared_rows(self) -> np.ndarray:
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
                np.where(is_person, PERSON_ROW, first + self.shared_rows()[heads]),
            ),
            without_context(np.zeros((first + len(words), SCORES))),
        )

    def carriers(self) -> np.ndarray:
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
