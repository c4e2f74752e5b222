"""Tables for German, French and Dutch, carried over from the English model.

1. Two multilingual encoders place foreign and English words in one space.
2. A foreign word's values are a blend of a regression in that space and of its nearest
   English words, which are mostly translations: "Angst" lies beside "fear".
3. The language's own vectors and its model-labelled word lists correct them.
4. Emotion words, function words and names get rows of their own.

The weights for negation, degree and contrast stay the English ones. The network is left behind,
since it reads English word order. No published rating of a foreign word is used.
"""

from pathlib import Path

import numpy as np
from scipy.special import softmax
from sklearn.kernel_ridge import KernelRidge
from sklearn.utils import gen_batches
from spacy.language import Language

from spacy_sentiart.affect.dimensions import EMOTIONS, EVIDENCE, NORMS
from spacy_sentiart.affect.emotions import bundled_lexicon
from spacy_sentiart.affect.model import COMMON, PERSON_ROW, PROPER, RESERVED, AffectModel
from spacy_sentiart.lexicons.loading import load_model
from spacy_sentiart.text.language import LanguageData, get_language
from spacy_sentiart.text.spelling import fold

from .embeddings import Embedder
from .features import standardise
from .headwords import Headwords, choose_headwords, lemma_table
from .settings import Settings

# The columns of what is carried over: NORMS, then these.
EVIDENCE_COLUMNS = slice(len(NORMS), len(NORMS) + len(EVIDENCE))
DILUTION_COLUMN = EVIDENCE_COLUMNS.stop
NEIGHBOURS, SHARPNESS = 12, 25.0
KERNEL_WORDS = 12_000
# The shares of the nearest English words, and of the language's own vectors.
NEIGHBOUR_SHARE, VECTOR_SHARE = 0.5, 0.3
LEMMA_SHARE = EMOTION_SHARE = 0.5
LABEL_SHARE = 0.75
MAX_NAME_VALENCE = 0.4
CHUNK = 4000
NAME_FRAMES = {"de": "Dann kam", "fr": "Puis vint", "nl": "Toen kwam"}


def _chunks(rows: np.ndarray) -> list[np.ndarray]:
    return [rows[at] for at in gen_batches(len(rows), CHUNK)]


def _values(model: AffectModel, rows: np.ndarray) -> np.ndarray:
    """What is carried over, for these words of a model."""
    weights, stand_in = model.weights, model.stand_in[rows]
    return np.column_stack(
        [model.norms[rows], weights.evidence[stand_in], weights.dilution[stand_in]]
    )


def _with_emotion(lexicon: dict[str, int], bit: int) -> list[str]:
    return sorted(word for word, bits in lexicon.items() if bits >> bit & 1)


class Transfer:
    """The English side, which all the languages share. `cache` keeps the embeddings."""

    def __init__(self, settings: Settings, cache: Path) -> None:
        self.settings = settings
        self.cache = cache
        self.encoders = (settings.multilingual_encoder, settings.translation_encoder)
        self.english = load_model("en", "default")
        lemmas = lemma_table("en", settings.pipeline("en").vocab)
        words = choose_headwords("en", lemmas, settings.lemmas["en"]).words
        rows = np.array([self.english.rows.get(word, 0) for word in words])
        used = (rows > 0) & (self.english.name_class[rows] != PROPER)
        self.rows = rows[used]
        self.features = self._features(words)[used]
        self.values = _values(self.english, self.rows)
        self.mean = self.values.mean(0)
        self.kernel = KernelRidge(kernel="rbf", gamma=0.7, alpha=0.5)
        self.kernel.fit(self.features[:KERNEL_WORDS], self.values[:KERNEL_WORDS] - self.mean)

    def _features(self, words: list[str]) -> np.ndarray:
        blocks = [standardise(Embedder(encoder, self.cache)(words)) for encoder in self.encoders]
        return np.hstack(blocks) / np.float32(len(blocks) ** 0.5)

    def _from_neighbours(self, features: np.ndarray) -> np.ndarray:
        """The weighted mean values of the nearest English words."""
        cosines = features @ self.features.T
        nearest = np.argpartition(-cosines, NEIGHBOURS, axis=1)[:, :NEIGHBOURS]
        weights = softmax(SHARPNESS * np.take_along_axis(cosines, nearest, 1), axis=1)
        return np.einsum("wn,wnv->wv", weights, self.values[nearest])

    def _headword_values(self, headwords: Headwords, nlp: Language) -> np.ndarray:
        chunks = _chunks(self._features(headwords.words))
        regressed = np.vstack([self.kernel.predict(chunk) for chunk in chunks]) + self.mean
        translated = np.vstack([self._from_neighbours(chunk) for chunk in chunks])
        values = regressed + NEIGHBOUR_SHARE * (translated - regressed)
        mean = values.mean(0)

        # The language's own vectors mend words that the encoders take for English ones.
        vectors = standardise(np.array([nlp.vocab.get_vector(word) for word in headwords.words]))
        with_vector = np.flatnonzero(vectors.any(1))
        fitted = with_vector[:KERNEL_WORDS]
        smoother = KernelRidge(kernel="rbf", gamma=1.0, alpha=1.0)
        smoother.fit(vectors[fitted], values[fitted] - mean)
        smoothed = np.vstack([smoother.predict(chunk) for chunk in _chunks(vectors[with_vector])])
        values[with_vector] += VECTOR_SHARE * (smoothed + mean - values[with_vector])

        # Averaging has narrowed the spread, which the sentence weights expect to be the English.
        values = mean + (values - mean) * self.values.std(0) / values[: len(self.values)].std(0)
        self._correct(values, headwords, get_language(str(nlp.lang)))
        return values + LEMMA_SHARE * (values[headwords.lemmas] - values)

    def _correct(self, values: np.ndarray, headwords: Headwords, language: LanguageData) -> None:
        """Move the listed words towards their labels, and with valence all that goes with it."""
        covariance = np.cov(self.values.T)[0]
        slopes = covariance / covariance[0]
        for label, words in language.settings("valence").items():
            valence = (int(label) - 5) / 4
            known = headwords.forms.keys() & map(fold, words.split())
            for row in {headwords.forms[form] for form in known}:
                values[row] += LABEL_SHARE * (valence - values[row, 0]) * slopes

    def _typical(self, words: list[str]) -> np.ndarray:
        """The mean values of these English words."""
        rows = [self.english.rows[word] for word in words if word in self.english.rows]
        return _values(self.english, np.intersect1d(rows, self.rows)).mean(0)

    def _names(self, nlp: Language, words: list[str]) -> set[str]:
        """The words that are names in English, and for the language's own tagger."""
        english = self.english
        shared = [w for w in words if english.name_class[english.rows.get(w, 0)] == PROPER]
        texts = (f"{NAME_FRAMES[str(nlp.lang)]} {word.title()} ." for word in shared)
        docs = nlp.pipe(texts, disable=["parser", "ner", "lemmatizer"])
        return {word for word, doc in zip(shared, docs, strict=True) if doc[2].pos_ == "PROPN"}

    def _special_values(
        self, language: LanguageData, emotions: dict[str, int], estimates: dict[str, np.ndarray]
    ) -> dict[str, np.ndarray]:
        """The values of emotion words and cue words, which do not share their lemma's.

        `estimates` holds the values that each known form would have otherwise.
        """
        special = {}
        for bit in range(len(EMOTIONS)):
            typical = self._typical(_with_emotion(bundled_lexicon("en"), bit))
            for word in _with_emotion(emotions, bit):
                estimate = estimates.get(word, typical)
                special[word] = estimate + EMOTION_SHARE * (typical - estimate)
        plain = self._typical(get_language("en").cues["function"])
        plain[EVIDENCE_COLUMNS] = 0
        speech_verbs = language.settings("word_lists")["plain_speech"].split()
        for word in sorted({*language.word_traits, *language.cue_ids}):
            closed_class = language.is_closed_class(word)
            unknown = word not in estimates and word not in special
            if closed_class or word in speech_verbs or unknown:
                special[word] = plain
        return special

    def model(self, lang: str) -> tuple[AffectModel, dict[str, int]]:
        """A language's model, and its emotion words."""
        language, nlp = get_language(lang), self.settings.pipeline(lang)
        lemmas = lemma_table(lang, nlp.vocab)
        headwords = choose_headwords(lang, lemmas, self.settings.lemmas[lang])
        neutral, emotions = _listed_forms(language, lemmas)
        estimated = self._headword_values(headwords, nlp)
        estimates = {form: estimated[row] for form, row in headwords.forms.items()}
        special = self._special_values(language, emotions, estimates)

        reserved = np.zeros((len(RESERVED), estimated.shape[1]))
        values = np.vstack([reserved, estimated, *special.values()])
        rows = {form: len(reserved) + row for form, row in headwords.forms.items()}
        rows |= {word: row for row, word in enumerate(special, len(reserved) + len(estimated))}
        mild = {word for word, row in rows.items() if abs(values[row, 0]) < MAX_NAME_VALENCE}
        names = self._names(nlp, sorted(mild - emotions.keys() - language.word_traits.keys()))
        return self._assemble(language, rows, values, names, neutral), emotions

    def _assemble(
        self,
        language: LanguageData,
        rows: dict[str, int],
        values: np.ndarray,
        names: set[str],
        neutral: set[str],
    ) -> AffectModel:
        """Forms share their headword's row of weights, which keeps the file small."""
        words = sorted(rows.keys() - language.spelling.words.keys())
        shared = np.array([rows[word] for word in words])
        norms = np.vstack(
            [np.full((len(RESERVED), len(NORMS)), np.nan), values[shared, : len(NORMS)]]
        )
        stand_in = np.where([w in neutral or w in names for w in words], PERSON_ROW, shared)
        english, evidence = self.english.weights, values[:, EVIDENCE_COLUMNS]
        evidence[: len(RESERVED)] = english.evidence[: len(RESERVED)]
        weights = english._replace(evidence=evidence, dilution=values[:, DILUTION_COLUMN].clip(0))
        encoders = " and ".join(encoder.name for encoder in self.encoders)
        provenance = (
            f"Carried over from the English default model through {encoders}, "
            f"with the vectors of {self.settings.pipelines[language.code]}, simplemma's forms "
            "and wordfreq's ranks."
        )
        return AffectModel(
            {"name": "default", "lang": language.code, "plain": False, "provenance": provenance},
            [*RESERVED, *words],
            norms.clip((-1, 0, -1), 1),
            np.array([PROPER if word in names else COMMON for word in (*RESERVED, *words)]),
            np.append(np.arange(len(RESERVED)), stand_in),
            weights,
        )


def _listed_forms(
    language: LanguageData, lemmas: dict[str, str]
) -> tuple[set[str], dict[str, int]]:
    """All forms of the neutral words, and of the emotion words."""
    settings = language.settings("word_lists")
    excluded = set(settings["excluded"].split())
    folded_lemmas = {form: fold(lemma) for form, lemma in lemmas.items()}

    def forms(listed: str) -> set[str]:
        words = set(map(fold, listed.split()))
        inflected = {form for form, lemma in folded_lemmas.items() if lemma in words}
        return words | (inflected - excluded)

    emotions: dict[str, int] = {}
    for bit, emotion in enumerate(EMOTIONS):
        for word in forms(settings["emotions"][emotion]) - language.spelling.words.keys():
            emotions.setdefault(word, 1 << bit)
    return forms(settings["neutral"]), emotions
