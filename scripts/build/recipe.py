"""The whole recipe, from public data to the files in the package's data folder.

The English model is distilled from a transformer:

1. Choose the words (`vocabulary`).
2. Tune a sentence encoder to affect (`encoder`), and fit linear heads to it (`teacher`).
3. Give each word features (`features`), and from them its valence and arousal (`norms`).
4. Let the teacher label sentences of fiction (`unlabelled`), and add made-up `denials`.
5. Fit the table of word and phrase weights to those labels (`student`).

The other parts use its words, its features or its scores.
"""

import json
import logging
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from spacy_sentiart import load
from spacy_sentiart.affect.composition import Weights, without_context
from spacy_sentiart.affect.emotions import lexicon_to_json
from spacy_sentiart.affect.model import AffectModel
from spacy_sentiart.aspects.model import FOLDER as ASPECTS
from spacy_sentiart.aspects.model import AspectModel
from spacy_sentiart.characters.lists import FOLDER as CHARACTERS
from spacy_sentiart.corpus.genre import read_library
from spacy_sentiart.corpus.genre import train as train_genre
from spacy_sentiart.genre.model import BUNDLED as GENRE
from spacy_sentiart.pipeline.characters import METHODS
from spacy_sentiart.text.language import DATA, get_language
from spacy_sentiart.training.aspects import parse_examples, train_aspects
from spacy_sentiart.transformer.heads import BUNDLED as HEADS

from ..datasets import ratings
from ..datasets.assets import asset
from ..datasets.books import genre_books
from ..datasets.opinions import PARSER, travel
from .aspect_tables import antonym_table, word_table
from .common_words import common_words_table
from .denials import denials
from .embeddings import Embedder
from .emotion_words import build_emotion_lexicon
from .encoder import tune_encoder
from .examples import Examples, frequent_phrases, read_examples
from .features import WordFeatures, compress, word_features
from .good_and_bad import fit_classifier
from .heads import build_heads
from .norms import word_norms
from .settings import Checkpoint, Settings
from .space import jacobs_model, label_scores
from .student import train_student
from .teacher import Teacher, prior_correction
from .traits import trait_table
from .transfer import Transfer
from .unlabelled import unlabelled_sentences
from .vocabulary import Vocabulary, build_vocabulary, count_usage

logger = logging.getLogger(__name__)

ASSETS = ("alm/", "emobank/", "glasgow/", "goemotions/", "novels/", "poem_sentiment/", "travel/")
MAX_PHRASES = 60_000
GOLD_REPEATS = 2
PROVENANCE = (
    "Distilled from {encoder}, tuned on the training splits of EmoBank, GoEmotions, "
    "Poem Sentiment and Alm's emotion labels, over model-labelled public-domain fiction. "
    "Word values are calibrated on the Glasgow norms, with {pipeline} 3.8.0 and WordNet 3.0."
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
        vocab = self.settings.pipeline("en").vocab
        return build_vocabulary(self.language, count_usage(genre_books()), vocab)

    @cached_property
    def embed(self) -> Embedder:
        """The tuned encoder."""
        checkpoint, frozen_layers = self.settings.english_encoder, self.settings.frozen_layers
        folder = self.cache / f"encoder-{checkpoint.revision}-{frozen_layers}"
        if not (folder / "tokenizer.json").exists():
            tune_encoder(checkpoint, frozen_layers, folder)
        return Embedder(Checkpoint(str(folder), revision=None), self.cache)

    @cached_property
    def sentences(self) -> list[str]:
        """The sentences for the teacher to label."""
        count = self.settings.sentences
        path = self.cache / f"unlabelled-{count}.txt"
        if not path.exists():
            sentences = unlabelled_sentences(load(model="jacobs2019"), genre_books(), count)
            path.write_text("\n".join(sentences), encoding="utf-8")
        return path.read_text(encoding="utf-8").split("\n")

    @cached_property
    def features(self) -> WordFeatures:
        """Each word's vector, embedding and embedded gloss."""
        return word_features(self.vocabulary, self.embed)

    @cached_property
    def teacher(self) -> Teacher:
        """The teacher that has seen all the training tales."""
        return Teacher(self.embed, ratings.alm_split("train"))

    @cached_property
    def norms(self) -> np.ndarray:
        """Each word's valence, arousal and aesthetic potential."""
        beauty = label_scores(self.language, self.vocabulary)["aesthetic_potential"]
        rated = word_norms(self.vocabulary.words, self.features, self.teacher)
        return np.column_stack([rated, beauty / np.abs(beauty).max()])

    @cached_property
    def student_features(self) -> np.ndarray:
        """The student's input for each word."""
        blocks = (
            compress(self.features.vectors),
            compress(self.features.tuned),
            compress(self.features.glosses, 128),
            np.nan_to_num(self.norms) / 3,
        )
        # The network trains best on inputs of about unit variance.
        return np.hstack(blocks, dtype=np.float32) * 8

    @cached_property
    def phrases(self) -> np.ndarray:
        """The phrases that recur in the sentences, as `AffectModel.phrases` holds them."""
        without_phrases = self._examples(self.sentences, np.zeros((0, 4), int))
        return frequent_phrases(without_phrases, self.vocabulary.words, self.language)

    def _model(self, phrases: np.ndarray, weights: Weights) -> AffectModel:
        provenance = PROVENANCE.format(
            encoder=self.settings.english_encoder.name, pipeline=self.settings.pipelines["en"]
        )
        return AffectModel(
            {"name": "default", "lang": "en", "plain": False, "provenance": provenance},
            self.vocabulary.words,
            np.where(np.isnan(self.norms[:, :1]), np.nan, self.norms),
            self.vocabulary.name_class,
            self.vocabulary.stand_in,
            phrases,
            weights,
        )

    def _examples(self, texts: Sequence[str], phrases: np.ndarray) -> Examples:
        return read_examples(texts, self._model(phrases, without_context(np.zeros(0))))

    def distil(self, teacher: Teacher) -> AffectModel:
        """The default model, from a teacher. The student sees no tale that the teacher has not."""
        gold, gold_targets = teacher.gold()
        labels = teacher.label(self.embed(self.sentences))
        denied, denied_targets = denials(self.vocabulary, self.norms[:, 0], labels)
        texts = [*self.sentences, *denied, *gold]
        targets = np.vstack([labels, denied_targets, gold_targets])
        repeats = np.repeat([1, GOLD_REPEATS], [len(labels) + len(denied), len(gold)])
        # The teacher hears tears in '"Come," he cried', and would pass that on to "said".
        loud = re.compile("|".join(self.language.cues["loud_verb"]))
        repeats[[bool(loud.search(text) and re.search('["“”]', text)) for text in texts]] = 0
        examples = self._examples(texts, self.phrases)
        weights = train_student(
            examples,
            targets,
            repeats,
            self.student_features,
            len(self.phrases),
            self.settings.student,
        )
        # Row 0 of the phrases' evidence stands for no phrase.
        strength = np.abs(weights.phrase_evidence[1:]).max(1)
        kept = np.sort(np.argsort(-strength)[:MAX_PHRASES])
        evidence = weights.phrase_evidence[np.append(0, kept + 1)]
        link = weights.link.copy()
        link[2, 2:] += prior_correction(targets[:, 2:])
        weights = replace(weights, phrase_evidence=evidence, link=link)
        return self._model(self.phrases[kept], weights)


def _write_common_words() -> None:
    (DATA / "common_words.npz").write_bytes(common_words_table(genre_books()))


def _write_english(english: English) -> None:
    language, vocabulary = english.language, english.vocabulary
    jacobs = jacobs_model(language, vocabulary, english.settings.pipelines["en"])
    (language.folder / "jacobs2019.npz").write_bytes(jacobs.to_bytes(np.float16))
    teacher_emotions = english.teacher.label(english.features.tuned)[:, 2:]
    lexicon = build_emotion_lexicon(language, vocabulary, teacher_emotions)
    (language.folder / "emotions.json").write_text(lexicon_to_json(lexicon), "utf-8")
    default = english.distil(english.teacher)
    (language.folder / "default.npz").write_bytes(default.to_bytes(np.float16))


def _write_aspects(english: English) -> None:
    antonyms = antonym_table(english.vocabulary, english.norms[:, 0])
    (ASPECTS / "antonyms.json").write_text(json.dumps(antonyms, separators=(",", ":")), "utf-8")
    words, table = word_table(english.vocabulary, english.features)
    untrained = AspectModel({}, words, table, {}, np.zeros(0), np.zeros(0))
    examples = parse_examples(travel(clean=True), PARSER)
    model = train_aspects(untrained, examples, "Trained on the travel gold of GhentCDH.")
    (ASPECTS / "model.npz").write_bytes(model.to_bytes())


def _write_characters(english: English) -> None:
    (CHARACTERS / "traits.npz").write_bytes(trait_table(english.vocabulary, english.features))
    fitted = {method: fit_classifier(method) for method in METHODS}
    (CHARACTERS / "good_and_bad.json").write_text(json.dumps(fitted, indent=2) + "\n", "utf-8")


def _write_genre() -> None:
    library = read_library([asset("genres")], asset("genres/labels.csv"))
    GENRE.write_bytes(train_genre(library).to_bytes())


def _write_languages(settings: Settings, cache: Path) -> None:
    transfer = Transfer(settings, cache)
    for lang in sorted(settings.pipelines.keys() - {"en"}):
        model, emotions = transfer.model(lang)
        (DATA / lang / "default.npz").write_bytes(model.to_bytes(np.float16))
        (DATA / lang / "emotions.json").write_text(lexicon_to_json(emotions), "utf-8")


def _write_transformer(settings: Settings, cache: Path) -> None:
    checkpoint = replace(settings.multilingual_encoder, layers=settings.multilingual_layers)
    HEADS.write_bytes(build_heads(checkpoint, cache).to_bytes())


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
        "languages": partial(_write_languages, settings, cache),
        "transformer": partial(_write_transformer, settings, cache),
    }
