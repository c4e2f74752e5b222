"""The whole recipe, from public data to the files in the package's data folder.

The English model is taught by model-labelled sentences, and by a transformer that learns from them:

1. Choose the words (`vocabulary`).
2. Give each word features (`features`), and from them its valence and arousal (`norms`).
3. Tune a sentence encoder to the labels (`tuning`, `teacher`).
4. Let this teacher label more sentences (`unlabelled`).
5. Fit the word tables and the network (`student`) to all of that (`lessons`, `denials`).

The other parts use its words, its features or its scores.
"""

import json
import logging
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from spacy_sentiart import load
from spacy_sentiart.affect.composition import SCORES, without_context
from spacy_sentiart.affect.emotions import bundled_lexicon, lexicon_to_json
from spacy_sentiart.affect.lookup import CHARGED_VALENCE
from spacy_sentiart.affect.model import AffectModel
from spacy_sentiart.aspects.model import AspectModel
from spacy_sentiart.aspects.network import FOLDER as ASPECTS
from spacy_sentiart.characters.lists import FOLDER as CHARACTERS
from spacy_sentiart.corpus.genre import read_library
from spacy_sentiart.corpus.genre import train as train_genre
from spacy_sentiart.genre.model import BUNDLED as GENRE
from spacy_sentiart.text.language import BUNDLED, DATA, get_language
from spacy_sentiart.transformer.heads import heads_file

from ..datasets.assets import asset
from ..datasets.books import genre_books
from . import lessons
from .aspect_tables import antonym_table, word_table
from .common_words import common_words_table
from .denials import denials
from .embeddings import Embedder
from .emotion_words import build_emotion_lexicon
from .examples import Lesson, read_examples
from .features import WordFeatures, compress, word_features
from .good_and_bad import write_classifier
from .languages.recipe import write_languages
from .norms import word_norms
from .settings import Settings, load_pipeline
from .space import jacobs_model, label_scores
from .student import train_student
from .teacher import Teacher
from .traits import trait_table
from .unlabelled import unlabelled_sentences
from .vocabulary import Vocabulary, build_vocabulary, count_usage, emoji_words, evidence_carriers

logger = logging.getLogger(__name__)

ASSETS = ("alm/", "emobank/", "glasgow/", "goemotions/", "novels/", "poem_sentiment/")
PROVENANCE = (
    "Trained on model-labelled sentences of public-domain literature, on the training splits of "
    "EmoBank and Alm's emotion labels, and on the labels of {encoder}, tuned to those. Word values "
    "are calibrated on the Glasgow norms and model-labelled words, with {pipeline} 3.8.0 and "
    "WordNet 3.0."
)


class English:
    """The steps to the English model. Each runs when it is first needed.

    The slow ones are kept in `cache`.
    """

    def __init__(self, settings: Settings, cache: Path) -> None:
        cache.mkdir(parents=True, exist_ok=True)
        self.settings = settings
        self.cache = cache
        self.language = get_language("en")

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """The table's words."""
        logger.info("Choosing the words")
        vocab = load_pipeline(self.settings.pipeline).vocab
        return build_vocabulary(self.language, count_usage(genre_books()), vocab)

    @cached_property
    def sentences(self) -> list[str]:
        """The sentences for the teacher to label."""
        count = self.settings.sentences
        path = self.cache / f"unlabelled-{count}.txt"
        if not path.exists():
            sentences = unlabelled_sentences(load(model="jacobs2019"), count)
            path.write_text("\n".join(sentences), encoding="utf-8")
        return path.read_text(encoding="utf-8").split("\n")

    @cached_property
    def features(self) -> WordFeatures:
        """Each word's vector, embedding and embedded gloss."""
        return word_features(self.vocabulary, Embedder(self.settings.english_encoder, self.cache))

    @cached_property
    def teacher(self) -> Teacher:
        """The tuned encoder."""
        settings = self.settings
        checkpoint = replace(settings.multilingual_encoder, layers=settings.multilingual_layers)
        return Teacher(checkpoint, self.cache)

    @cached_property
    def norms(self) -> np.ndarray:
        """Each word's valence, arousal and aesthetic potential."""
        beauty = label_scores(self.language, self.vocabulary)["aesthetic_potential"]
        rated = word_norms(self.vocabulary.words, self.features)
        norms = np.column_stack([rated, beauty / np.abs(beauty).max()])
        emoji = [self.vocabulary.words.index(emoji) for emoji in emoji_words(self.language)]
        norms[emoji] = norms[self.vocabulary.stand_in[emoji]]
        return np.where(np.isnan(norms[:, :1]), np.nan, norms)

    @cached_property
    def student_features(self) -> np.ndarray:
        """The student's input for each word."""
        blocks = (
            compress(self.features.vectors),
            compress(self.features.encoded),
            compress(self.features.glosses, 128),
            np.nan_to_num(self.norms) / 3,
        )
        # The perceptron trains best on inputs of about unit variance.
        return np.hstack(blocks, dtype=np.float32) * 8

    def lessons(self) -> list[Lesson]:
        """All that the student is shown in one epoch."""
        books, written = lessons.book_lessons("train"), lessons.written_lessons()
        valence, row = self.norms[:, 0], self.vocabulary.words.index
        names = [n for n in self.language.cues["given_name"] if valence[row(n)] > CHARGED_VALENCE]
        return [
            *books,
            *written,
            *lessons.rated_lessons(),
            *lessons.taught_lessons(self.sentences, self.teacher.label(self.sentences)),
            *lessons.renamed(books + written, names),
            *denials(self.vocabulary, valence),
            *lessons.reworded(written, lessons.english_synonyms(self.vocabulary, valence)),
        ]

    def untrained(self) -> AffectModel:
        """The default model without its weights."""
        provenance = PROVENANCE.format(
            encoder=self.teacher.checkpoint.name, pipeline=self.settings.pipeline
        )
        return AffectModel(
            {"name": "default", "lang": "en", "plain": False, "provenance": provenance},
            self.vocabulary.words,
            self.norms,
            self.vocabulary.name_class,
            self.vocabulary.stand_in,
            without_context(np.zeros((len(self.norms), SCORES))),
        )

    def default_model(self) -> AffectModel:
        """The student, once it is trained. It needs the emotion words to be built."""
        model = self.untrained()
        examples, dev = (
            read_examples(part, model, bundled_lexicon("en"))
            for part in (self.lessons(), lessons.book_lessons("dev"))
        )
        carriers = evidence_carriers(self.language, self.vocabulary)
        weights, network = train_student(
            examples, dev, self.student_features, carriers, self.settings.student
        )
        return replace(model, weights=weights, network=network)


def _write_common_words() -> None:
    (DATA / "common_words.npz").write_bytes(common_words_table(genre_books()))


def _write_english(english: English) -> None:
    language, vocabulary = english.language, english.vocabulary
    jacobs = jacobs_model(language, vocabulary, english.settings.pipeline)
    (language.folder / "jacobs2019.npz").write_bytes(jacobs.to_bytes(np.float16))
    lexicon = build_emotion_lexicon(language, vocabulary, english.teacher.label)
    (language.folder / "emotions.json").write_text(lexicon_to_json(lexicon), "utf-8")
    bundled_lexicon.cache_clear()
    (language.folder / "default.npz").write_bytes(english.default_model().to_bytes(np.float16))


def _write_aspects(english: English) -> None:
    antonyms = antonym_table(english.vocabulary, english.norms[:, 0])
    (ASPECTS / "antonyms.json").write_text(json.dumps(antonyms, separators=(",", ":")), "utf-8")
    words, table = word_table(english.vocabulary, english.features)
    model = AspectModel({}, words, table, {}, np.zeros(0), np.zeros(0))
    (ASPECTS / "model.npz").write_bytes(model.to_bytes())


def _write_characters(english: English) -> None:
    (CHARACTERS / "traits.npz").write_bytes(trait_table(english.vocabulary, english.features))
    write_classifier(CHARACTERS / "good_and_bad.json")


def _write_genre() -> None:
    library = read_library([asset("genres")], asset("genres/labels.csv"))
    library.books["genre"] = library.books["genre"].str.replace(" ", "_")
    GENRE.write_bytes(train_genre(library).to_bytes())


def _write_transformer(english: English) -> None:
    heads_file("en").write_bytes(english.teacher.heads.to_bytes())


def build_parts(settings: Settings, cache: Path) -> dict[str, Callable[[], None]]:
    """For each part, what writes its files over the bundled ones.

    A part reads the files of those before it, so run them in this order.
    """
    english = English(settings, cache)
    return {
        "common_words": _write_common_words,
        "english": partial(_write_english, english),
        "aspects": partial(_write_aspects, english),
        "characters": partial(_write_characters, english),
        "genre": _write_genre,
        "transformer": partial(_write_transformer, english),
        "languages": partial(write_languages, [c for c in BUNDLED if c != "en"], settings, cache),
    }
