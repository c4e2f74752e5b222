"""Tables for German, French and Dutch, carried over from the English model.

Two multilingual encoders place foreign and English words in one space. No published rating
of a foreign word is used.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Ridge
from spacy.language import LanguageData as Pipeline

from spacy_sentiart.affect.dimensions import EMOTIONS, EVIDENCE, NORMS
from spacy_sentiart.affect.emotions import bundled_lexicon
from spacy_sentiart.affect.model import COMMON, PERSON_ROW, PROPER, RESERVED, AffectModel
from spacy_sentiart.lexicons.loading import load_model
from spacy_sentiart.text import roles
from spacy_sentiart.text.language import LanguageData, get_language
from spacy_sentiart.text.spelling import fold

from .embeddings import LABSE, embed
from .encoder import MULTILINGUAL
from .features import standardise
from .headwords import PIPELINES, Headwords, choose_headwords, lemma_table, trained_pipeline

# The columns of what is carried over: NORMS, then these.
OWN_EVIDENCE = slice(len(NORMS), len(NORMS) + len(EVIDENCE))
DILUTION = OWN_EVIDENCE.stop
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
    return np.array_split(rows, -(-len(rows) // CHUNK))


def _features(words: list[str], cache: Path) -> np.ndarray:
    blocks = [standardise(embed(source, words, cache)) for source in (MULTILINGUAL, LABSE)]
    return np.hstack(blocks) / np.float32(len(blocks) ** 0.5)


def _values(model: AffectModel, rows: np.ndarray) -> np.ndarray:
    weights = model.weights
    own = model.stand_in[rows]
    return np.column_stack([model.norms[rows], weights.evidence[own], weights.dilution[own]])


class Transfer:
    """The English side, which all three languages share."""

    def __init__(self, cache: Path) -> None:
        self.cache, self.english = cache, load_model("en", "default")
        words = choose_headwords("en", trained_pipeline("en").vocab).words
        rows = np.array([self.english.rows.get(word, 0) for word in words])
        used = (rows > 0) & (self.english.name_class[rows] != PROPER)
        self.rows, self.features = rows[used], _features(words, cache)[used]
        self.values = _values(self.english, self.rows)
        self.mean = self.values.mean(0)
        self.kernel = KernelRidge(kernel="rbf", gamma=0.7, alpha=0.5)
        self.kernel.fit(self.features[:KERNEL_WORDS], self.values[:KERNEL_WORDS] - self.mean)

    def _from_neighbours(self, features: np.ndarray) -> np.ndarray:
        """The values of the nearest English words, which are mostly translations."""
        similar = features @ self.features.T
        nearest = np.argpartition(-similar, NEIGHBOURS, axis=1)[:, :NEIGHBOURS]
        weights = np.exp(SHARPNESS * np.take_along_axis(similar, nearest, 1))
        return np.einsum(
            "wn,wnv->wv", weights / weights.sum(1, keepdims=True), self.values[nearest]
        )

    def estimates(self, headwords: Headwords) -> tuple[np.ndarray, np.ndarray]:
        parts = _chunks(_features(headwords.words, self.cache))
        regressed = np.vstack([self.kernel.predict(part) for part in parts]) + self.mean
        return regressed, np.vstack([self._from_neighbours(part) for part in parts])

    def word_values(self, headwords: Headwords, nlp: Pipeline) -> np.ndarray:
        regressed, translated = self.estimates(headwords)
        values = regressed + NEIGHBOUR_SHARE * (translated - regressed)
        # The language's own vectors mend words that the encoders take for English ones.
        vectors = standardise(np.array([nlp.vocab.get_vector(word) for word in headwords.words]))
        has, mean = np.flatnonzero(vectors.any(1)), values.mean(0)
        fitted = has[:KERNEL_WORDS]
        own = KernelRidge(kernel="rbf", gamma=1.0, alpha=1.0).fit(
            vectors[fitted], values[fitted] - mean
        )
        smoothed = np.vstack([own.predict(part) for part in _chunks(vectors[has])]) + mean
        values[has] += VECTOR_SHARE * (smoothed - values[has])
        # Averaging has narrowed the spread, which the sentence weights expect to be the English.
        values = mean + (values - mean) * self.values.std(0) / values[: len(self.values)].std(0)
        self._correct(values, headwords, get_language(str(nlp.lang)))
        return values + LEMMA_SHARE * (values[headwords.lemmas] - values)

    def _correct(self, values: np.ndarray, headwords: Headwords, language: LanguageData) -> None:
        """Move the listed words towards their labels, and with valence all that goes with it."""
        covariance = np.cov(self.values.T)[0]
        along = covariance / covariance[0]
        for label, words in language.settings("valence").items():
            for row in {
                headwords.forms[w] for w in map(fold, words.split()) if w in headwords.forms
            }:
                values[row] += LABEL_SHARE * ((int(label) - 5) / 4 - values[row, 0]) * along

    def _typical(self, words: list[str]) -> np.ndarray:
        rows = [self.english.rows[word] for word in words if word in self.english.rows]
        return _values(self.english, np.intersect1d(rows, self.rows)).mean(0)

    def _negated_shift(self, evidence: np.ndarray) -> np.ndarray:
        """As a function of the plain evidence, which carries over better than the shift does."""

        def inputs(own: np.ndarray) -> np.ndarray:
            return np.column_stack([own, np.abs(own[:, 0])])

        shifts = self.english.weights.negated_shift[self.english.stand_in[self.rows]]
        fitted = Ridge(1.0, fit_intercept=False).fit(inputs(self.values[:, OWN_EVIDENCE]), shifts)
        return np.asarray(fitted.predict(inputs(evidence)))

    def _names(self, nlp: Pipeline, words: list[str]) -> set[str]:
        """The words that are names in English, and for the language's own tagger."""
        english = self.english
        shared = [w for w in words if english.name_class[english.rows.get(w, 0)] == PROPER]
        texts = (f"{NAME_FRAMES[str(nlp.lang)]} {word.title()} ." for word in shared)
        docs = nlp.pipe(texts, disable=["parser", "ner", "lemmatizer"])
        return {word for word, doc in zip(shared, docs, strict=True) if doc[2].pos_ == "PROPN"}

    def model(self, lang: str) -> tuple[AffectModel, dict[str, int]]:
        """A language's model, and its emotion words."""
        language, nlp = get_language(lang), trained_pipeline(lang)
        headwords = choose_headwords(lang, nlp.vocab)
        neutral, emotions = _listed_forms(language, lemma_table(lang, nlp.vocab))
        values = self.word_values(headwords, nlp)
        head = dict(headwords.forms)

        def own_row(word: str, start: np.ndarray) -> np.ndarray:
            head[word] = len(values) + len(added)
            added.append(start.copy())
            return added[-1]

        added: list[np.ndarray] = []
        lexicon = bundled_lexicon("en")
        for bit in range(len(EMOTIONS)):
            typical = self._typical([word for word, bits in lexicon.items() if bits >> bit & 1])
            for word in sorted(word for word, bits in emotions.items() if bits >> bit & 1):
                row = own_row(
                    word, values[headwords.forms[word]] if word in headwords.forms else typical
                )
                row += EMOTION_SHARE * (typical - row)
        plain = self._typical(get_language("en").cues["function"])
        plain[OWN_EVIDENCE] = 0
        tags = language.settings("word_lists")["plain_speech"].split()
        for word in sorted({*language.word_roles, *language.cue_ids}):
            closed = language.word_roles.get(word, 0) & roles.CLOSED_CLASS
            if closed or word in tags or word not in head:
                own_row(word, plain)
        values = np.vstack([np.zeros((len(RESERVED), DILUTION + 1)), values, added])
        listed = emotions.keys() | language.word_roles.keys()
        mild = (w for w in head if abs(values[head[w] + len(RESERVED), 0]) < MAX_NAME_VALENCE)
        names = self._names(nlp, sorted(set(mild) - listed))
        return self._assemble(language, head, values, names, neutral), emotions

    def _assemble(
        self,
        language: LanguageData,
        head: dict[str, int],
        values: np.ndarray,
        names: set[str],
        neutral: set[str],
    ) -> AffectModel:
        """Forms share their headword's row of weights, which keeps the file small."""
        words = sorted(head.keys() - language.spelling.words.keys())
        shared = np.array([head[word] for word in words]) + len(RESERVED)
        norms = np.vstack(
            [np.full((len(RESERVED), len(NORMS)), np.nan), values[shared, : len(NORMS)]]
        )
        stand_in = np.where([w in neutral or w in names for w in words], PERSON_ROW, shared)
        english, evidence = self.english.weights, values[:, OWN_EVIDENCE]
        evidence[: len(RESERVED)] = english.evidence[: len(RESERVED)]
        weights = replace(
            english,
            evidence=evidence,
            negated_shift=self._negated_shift(evidence),
            dilution=values[:, DILUTION].clip(0),
            phrase_evidence=english.phrase_evidence[:1],
            shifter=english.shifter[:0],
            reach=english.reach[:0],
        )
        provenance = (
            f"Carried over from the English default model through {MULTILINGUAL} and {LABSE}, "
            f"with the vectors of {PIPELINES[language.code]}, simplemma's forms "
            "and wordfreq's ranks."
        )
        return AffectModel(
            {"name": "default", "lang": language.code, "plain": False, "provenance": provenance},
            [*RESERVED, *words],
            norms.clip((-1, 0, -1), 1),
            np.array([COMMON] * len(RESERVED) + [PROPER * (word in names) for word in words]),
            np.append(np.arange(len(RESERVED)), stand_in),
            np.zeros((0, 4), int),
            weights,
        )


def _listed_forms(
    language: LanguageData, lemmas: dict[str, str]
) -> tuple[set[str], dict[str, int]]:
    """All forms of the neutral words, and of the emotion words."""
    settings = language.settings("word_lists")
    excluded = set(settings["excluded"].split())

    def forms(listed: str) -> set[str]:
        own = set(map(fold, listed.split()))
        return own | {form for form, lemma in lemmas.items() if fold(lemma) in own} - excluded

    emotions: dict[str, int] = {}
    for bit, emotion in enumerate(EMOTIONS):
        for word in forms(settings["emotions"][emotion]) - language.spelling.words.keys():
            emotions.setdefault(word, 1 << bit)
    return forms(settings["neutral"]), emotions
