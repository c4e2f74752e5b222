"""One space for the words of all languages, and what the others say about a place in it.

Two multilingual encoders put "Angst" beside "fear", "peur" and "miedo". So a word gets a first
estimate from the English model, and a second from the labelled words of the other languages.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
import simplemma
from scipy.special import softmax
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Ridge
from sklearn.utils import gen_batches
from wordfreq import top_n_list, word_frequency

from spacy_sentiart.affect.dimensions import EVIDENCE, NORMS
from spacy_sentiart.affect.model import PERSON_ROW, PROPER, RESERVED, AffectModel
from spacy_sentiart.affect.network import WIDTH, Network
from spacy_sentiart.text.language import BUNDLED

from ...datasets import labels
from ...datasets.ratings import Rated
from ..features import standardise

Embed = Callable[[Sequence[str]], np.ndarray]

CHUNK, KERNEL_WORDS, POOLED_WORDS = 4000, 12_000, 7000
NEIGHBOURS, SHARPNESS, NEIGHBOUR_SHARE = 12, 25.0, 0.5
GAMMA, ALPHA = 0.7, 0.5


def rbf(a: np.ndarray, b: np.ndarray, gamma: float = GAMMA) -> np.ndarray:
    """The Gaussian kernel between rows. scikit-learn's takes three times as long, in float64."""
    return np.exp(gamma * (2 * a @ b.T - np.square(a).sum(1)[:, None] - np.square(b).sum(1)))


def label_table(words: Sequence[Rated]) -> np.ndarray:
    """A row of dimensions.EVIDENCE for each labelled word."""
    return np.array([(w.valence, w.arousal, *(w.emotions or ())) for w in words], np.float32)


class WordSpace:
    """Places words, and estimates their values from those of other languages.

    Args:
        english: The English default model.
        teacher: The teacher's encoder.
        translator: An encoder that was trained on translations.
        translated: How many of a language's commonest lemmas the translator reads.
    """

    def __init__(
        self, english: AffectModel, teacher: Embed, translator: Embed, translated: int
    ) -> None:
        self.english, self.teacher = english, teacher
        self._translator, self._translated = translator, translated

    def place(self, lemmas: Sequence[str]) -> np.ndarray:
        """A vector for each of a language's lemmas, which come the commonest first."""
        first = standardise(self.teacher(lemmas))
        second = standardise(self._translator(lemmas[: self._translated]))
        if len(rest := first[self._translated :]):
            second = np.vstack([second, Ridge().fit(first[: len(second)], second).predict(rest)])
        return np.hstack([first, second]) / np.float32(2**0.5)

    @cached_property
    def _english_words(self) -> tuple[np.ndarray, np.ndarray]:
        """The places of the commonest lemmas, and their values."""
        model = self.english
        assert model.network
        is_word = (model.name_class != PROPER) & (model.stand_in != PERSON_ROW)
        words = (w for w in top_n_list("en", 100_000) if w in model.rows and is_word[model.rows[w]])
        lemmas = [w for w in words if simplemma.lemmatize(w, "en") == w][: self._translated]
        rows = np.array([model.rows[lemma] for lemma in lemmas])
        tables = (model.weights.evidence, model.network.embedding)
        values = np.hstack([model.norms[rows], *(table[model.stand_in[rows]] for table in tables)])
        return self.place(lemmas), values

    @cached_property
    def _regression(self) -> KernelRidge:
        places, values = (table[:KERNEL_WORDS] for table in self._english_words)
        regression = KernelRidge(kernel="precomputed", alpha=ALPHA)
        return regression.fit(rbf(places, places), values - values.mean(0))

    def _from_english(self, places: np.ndarray) -> np.ndarray:
        english, values = self._english_words
        cosines = places @ english.T
        nearest = np.argpartition(-cosines, NEIGHBOURS, axis=1)[:, :NEIGHBOURS]
        weights = softmax(SHARPNESS * np.take_along_axis(cosines, nearest, 1), axis=1)
        translated = np.einsum("wn,wnv->wv", weights, values[nearest])
        likeness = rbf(places, english[:KERNEL_WORDS])
        regressed = self._regression.predict(likeness) + values[:KERNEL_WORDS].mean(0)
        return regressed + NEIGHBOUR_SHARE * (translated - regressed)

    def from_english(self, places: np.ndarray) -> np.ndarray:
        """Per place: the English model's norms there, then its evidence and its embedding."""
        return np.vstack([self._from_english(places[at]) for at in gen_batches(len(places), CHUNK)])

    def english_network(self, estimates: np.ndarray) -> Network:
        """The English network, with a row for each of the estimates `from_english`."""
        assert self.english.network
        reserved, first = (
            self.english.network.embedding[: len(RESERVED)],
            len(NORMS) + len(EVIDENCE),
        )
        embedding = np.vstack([reserved, estimates[:, first : first + WIDTH]], dtype=np.float32)
        return replace(self.english.network, embedding=embedding)

    def from_others(self, places: np.ndarray, lang: str) -> np.ndarray:
        """Per place: a regression on the labelled words of all languages but this and English."""
        inputs, targets = [], []
        for other in sorted(set(BUNDLED) - {"en", lang}):
            words = sorted(labels.words(other), key=lambda w: -word_frequency(w.text, other))
            if words := words[:POOLED_WORDS]:
                inputs.append(self.place([word.text for word in words]))
                targets.append(label_table(words))
        return Ridge().fit(np.vstack(inputs), np.vstack(targets)).predict(places)
