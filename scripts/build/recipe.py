"""The whole recipe, from public data to the files in the package's data folder."""

import json
import logging
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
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
from spacy_sentiart.text.language import BUNDLED, DATA, get_language
from spacy_sentiart.training.aspects import parse_examples, train_aspects
from spacy_sentiart.transformer.heads import BUNDLED as HEADS

from ..datasets import ratings
from ..datasets.assets import asset
from ..datasets.books import genre_books
from ..datasets.opinions import travel
from ..evaluate.accuracy import Result, emotion_result
from ..evaluate.characters import fit_classifier
from .aspect_tables import antonym_table, word_table
from .denials import negation_examples
from .embeddings import embed
from .emotion_words import build_emotion_lexicon
from .encoder import BASE_ENCODER, tune_encoder
from .examples import Examples, frequent_phrases, read_examples
from .features import WordFeatures, compress, word_features
from .heads import build_heads
from .norms import word_norms
from .space import jacobs_model, label_scores
from .student import Recipe, train_student
from .teacher import Teacher, prior_correction
from .traits import trait_table
from .transfer import Transfer
from .unlabelled import unlabelled_sentences
from .vocabulary import VECTORS, Vocabulary, build_vocabulary, count_usage

logger = logging.getLogger(__name__)

# In this order: each part rests on those before it.
PARTS = ("english", "aspects", "characters", "genre", "languages", "transformer")
MAX_PHRASES = 60_000
GOLD_REPEATS = 2
RECIPE = Recipe()
PROVENANCE = (
    f"Distilled from {BASE_ENCODER}, tuned on the training splits of EmoBank, GoEmotions, "
    "Poem Sentiment and Alm's emotion labels, over model-labelled public-domain fiction. "
    f"Word values are calibrated on the Glasgow norms, with {VECTORS} 3.8.0 and WordNet 3.0."
)


class Build:
    """Each step runs when it is first needed. The slow ones are kept in `cache`."""

    def __init__(self, cache: Path) -> None:
        cache.mkdir(parents=True, exist_ok=True)
        self.cache = cache
        self.language = get_language("en")

    @cached_property
    def vocabulary(self) -> Vocabulary:
        logger.info("Choosing the words")
        return build_vocabulary(self.language, count_usage(genre_books()))

    @cached_property
    def encoder(self) -> Path:
        folder = self.cache / "encoder"
        if not (folder / "tokenizer.json").exists():
            tune_encoder(folder)
        return folder

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        return embed(self.encoder, texts, self.cache)

    @cached_property
    def sentences(self) -> list[str]:
        path = self.cache / "unlabelled.txt"
        if not path.exists():
            sentences = unlabelled_sentences(load(model="jacobs2019"), genre_books())
            path.write_text("\n".join(sentences), encoding="utf-8")
        return path.read_text(encoding="utf-8").split("\n")

    @cached_property
    def features(self) -> WordFeatures:
        return word_features(self.vocabulary, self.encoder, self.cache)

    @cached_property
    def teacher(self) -> Teacher:
        return Teacher(self.embed, ratings.alm_split("train"))

    @cached_property
    def norms(self) -> np.ndarray:
        vocabulary = self.vocabulary
        beauty = label_scores(self.language, vocabulary)["aesthetic_potential"]
        rated = word_norms(vocabulary.words, self.features, self.teacher)
        return np.column_stack([rated, beauty / np.abs(beauty).max()])

    @cached_property
    def student_features(self) -> np.ndarray:
        features = self.features
        blocks = (
            compress(features.vectors),
            compress(features.tuned),
            compress(features.glosses, 128),
        )
        # The network trains best on inputs of about unit variance.
        return np.hstack([*blocks, np.nan_to_num(self.norms) / 3], dtype=np.float32) * 8

    def _model(self, phrases: np.ndarray, weights: Weights) -> AffectModel:
        vocabulary = self.vocabulary
        meta = {"name": "default", "lang": "en", "plain": False, "provenance": PROVENANCE}
        norms = np.where(np.isnan(self.norms[:, :1]), np.nan, self.norms)
        return AffectModel(
            meta,
            vocabulary.words,
            norms,
            vocabulary.name_class,
            vocabulary.stand_in,
            phrases,
            weights,
        )

    def _read(self, texts: Sequence[str], phrases: np.ndarray) -> Examples:
        return read_examples(texts, self._model(phrases, without_context(np.zeros(0))))

    @cached_property
    def phrases(self) -> np.ndarray:
        plain = self._read(self.sentences, np.zeros((0, 4), int))
        return frequent_phrases(plain, self.vocabulary.words, self.language)

    def default_model(self, teacher: Teacher, recipe: Recipe = RECIPE) -> AffectModel:
        """Distil a teacher. The student sees no tale that the teacher has not."""
        gold, gold_targets = teacher.gold()
        labels = teacher.label(self.embed(self.sentences))
        denials, denial_targets = negation_examples(self.vocabulary, self.norms[:, 0], labels)
        targets = np.vstack([labels, denial_targets, gold_targets])
        repeats = np.repeat([1, GOLD_REPEATS], [len(labels) + len(denials), len(gold)])
        texts = [*self.sentences, *denials, *gold]
        # The teacher hears tears in '"Come," he cried', and would pass that on to "said".
        loud = re.compile("|".join(self.language.cues["loud_verb"]))
        repeats[[bool(loud.search(text) and re.search('["“”]', text)) for text in texts]] = 0
        examples = self._read(texts, self.phrases)
        weights = train_student(
            examples, targets, repeats, self.student_features, len(self.phrases), recipe
        )
        strength = np.abs(weights.phrase_evidence[1:]).max(1)
        kept = np.sort(np.argsort(-strength)[:MAX_PHRASES])
        evidence = weights.phrase_evidence[np.append(0, kept + 1)]
        link = weights.link.copy()
        link[2, 2:] += prior_correction(targets[:, 2:])
        weights = replace(weights, phrase_evidence=evidence, link=link)
        return self._model(self.phrases[kept], weights)

    def emotion_lexicon(self) -> dict[str, int]:
        graded = self.teacher.label(self.features.tuned)[:, 2:]
        return build_emotion_lexicon(self.language, self.vocabulary, graded)

    def write_english(self) -> None:
        folder = self.language.folder
        jacobs = jacobs_model(self.language, self.vocabulary)
        (folder / "jacobs2019.npz").write_bytes(jacobs.to_bytes(np.float16))
        (folder / "emotions.json").write_text(lexicon_to_json(self.emotion_lexicon()), "utf-8")
        (folder / "default.npz").write_bytes(self.default_model(self.teacher).to_bytes(np.float16))

    def write_genre(self) -> None:
        library = read_library([asset("genres")], asset("genres/labels.csv"))
        GENRE.write_bytes(train_genre(library).to_bytes())

    def write_languages(self) -> None:
        transfer = Transfer(self.cache)
        for lang in sorted({*BUNDLED} - {"en"}):
            model, emotions = transfer.model(lang)
            (DATA / lang / "default.npz").write_bytes(model.to_bytes(np.float16))
            (DATA / lang / "emotions.json").write_text(lexicon_to_json(emotions), "utf-8")

    def write_transformer(self) -> None:
        HEADS.write_bytes(build_heads(self.cache).to_bytes())

    def write_characters(self) -> None:
        (CHARACTERS / "traits.npz").write_bytes(trait_table(self.vocabulary, self.features))
        fitted = {method: fit_classifier(method) for method in METHODS}
        (CHARACTERS / "good_and_bad.json").write_text(json.dumps(fitted, indent=2) + "\n", "utf-8")

    def write_aspects(self) -> None:
        antonyms = antonym_table(self.vocabulary, self.norms[:, 0])
        text = json.dumps(antonyms, separators=(",", ":"))
        (ASPECTS / "antonyms.json").write_text(text, "utf-8")
        words, table = word_table(self.vocabulary, self.features)
        untrained = AspectModel({}, words, table, {}, np.zeros(0), np.zeros(0))
        examples = parse_examples(travel(clean=True), "en_core_web_sm")
        model = train_aspects(untrained, examples, "Trained on the travel gold of GhentCDH.")
        (ASPECTS / "model.npz").write_bytes(model.to_bytes())


def cross_validate_emotions(build: Build, folds: int = 3) -> Result:
    """Ekman classes on all of Alm's high-agreement sentences.

    The bundled model scores the tales that it never saw. Each training tale is scored by
    a model whose teacher and student were both fitted without it.
    """
    trained = ratings.alm_split("train")
    groups = [("default", sorted(set(ratings.alm_tales()) - set(trained)))]
    for fold in range(folds):
        held_out = trained[fold::folds]
        teacher = Teacher(build.embed, [tale for tale in trained if tale not in held_out])
        path = build.cache / f"fold-{fold}.npz"
        path.write_bytes(build.default_model(teacher).to_bytes())
        groups.append((str(path), held_out))
    return emotion_result("Ekman class, Alm cross-validated, F1", groups)
