"""The teacher: linear heads on the tuned encoder. Its labels are model-labelled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.utils import gen_batches

from ..datasets import ratings
from ..datasets.ratings import Rated
from .labelled import tale_sentences

Embed = Callable[[Sequence[str]], np.ndarray]

# EmoBank's mean ratings stay near the middle of their scale, and Alm's labels do not.
EMOBANK_STRETCH = 1.6
AROUSAL_STRETCH = 2.0
PRIOR_CORRECTION = 0.5
LABEL_SHRINK = 0.7
GOLD_SHARE = 0.5
CHUNK = 50_000


def _soft_logistic(vectors: np.ndarray, shares: np.ndarray) -> LogisticRegression:
    """Fit to the share of readers who chose a label."""
    weights = np.append(1 - shares, shares)
    used = weights > 0
    labels = np.repeat([0, 1], len(shares))
    model = LogisticRegression(C=0.5, max_iter=300, tol=1e-3)
    return model.fit(np.vstack([vectors, vectors])[used], labels[used], weights[used])


def _coefficients(head: Ridge | LogisticRegression) -> np.ndarray:
    """For each of a head's outputs, its weights and then its bias."""
    return np.column_stack([head.coef_, head.intercept_])


def prior_correction(emotions: np.ndarray) -> np.ndarray:
    """Added to logits. Rare emotions would otherwise lose even where they are plain to see."""
    prior = emotions.mean(0)
    return np.asarray(PRIOR_CORRECTION * np.log(prior.mean() / prior))


@dataclass(frozen=True)
class Teacher:
    """Learns from EmoBank's training split, and from the given training tales only."""

    embed: Embed
    tales: Sequence[str]
    tale_share: float = 0.55
    """The share of the tales' head in valence, beside EmoBank's."""

    @cached_property
    def tale_data(self) -> tuple[list[Rated], np.ndarray]:
        """The sentences of this teacher's tales, and their vectors."""
        # All training tales are embedded, so that every fold finds them in the cache.
        sentences = tale_sentences(ratings.alm_split("train"))
        vectors = self.embed([sentence.text for sentence in sentences]).astype(np.float32)
        used = [i for i, sentence in enumerate(sentences) if sentence.group in self.tales]
        return [sentences[i] for i in used], vectors[used]

    @cached_property
    def linear(self) -> tuple[np.ndarray, np.ndarray]:
        """All the heads as one matrix and one bias, over dimensions.EVIDENCE."""
        bank = ratings.emobank("train")
        bank_vectors = self.embed([sentence.text for sentence in bank]).astype(np.float32)
        bank_head = Ridge(30).fit(bank_vectors, [(s.valence, s.arousal) for s in bank])
        bank_valence, bank_arousal = _coefficients(bank_head)

        tales, tale_vectors = self.tale_data
        tale_head = Ridge(100).fit(tale_vectors, [(s.valence, s.arousal) for s in tales])
        tale_valence, _ = _coefficients(tale_head)
        shares = np.array([sentence.emotions for sentence in tales])
        emotions = [_coefficients(_soft_logistic(tale_vectors, column)) for column in shares.T]

        share = self.tale_share
        valence = (1 - share) * EMOBANK_STRETCH * bank_valence + share * tale_valence
        table = np.vstack([valence, AROUSAL_STRETCH * bank_arousal, *emotions]).astype(np.float32)
        # Arousal is stretched about the middle of its scale.
        table[1, -1] += 0.5 * (1 - AROUSAL_STRETCH)
        return table[:, :-1], table[:, -1]

    def label(self, vectors: np.ndarray) -> np.ndarray:
        """One row of dimensions.EVIDENCE for each embedded text."""
        weight, bias = self.linear
        chunks = gen_batches(len(vectors), CHUNK)
        scores = np.vstack([vectors[at].astype(np.float32) @ weight.T + bias for at in chunks])
        return np.hstack([scores[:, :2].clip((-0.95, 0.02), (0.95, 0.98)), expit(scores[:, 2:])])

    def gold(self) -> tuple[list[str], np.ndarray]:
        """The rated sentences, with people's ratings mixed into the teacher's labels."""
        bank, verses = ratings.emobank("train"), ratings.poems("train")
        tales, tale_vectors = self.tale_data
        bank_labels, verse_labels = (
            self.label(self.embed([sentence.text for sentence in data])) for data in (bank, verses)
        )
        tale_labels = self.label(tale_vectors)

        def mix(labels: np.ndarray, rated: object) -> None:
            labels += GOLD_SHARE * (np.array(rated) - labels)

        mix(bank_labels[:, 0], [EMOBANK_STRETCH * (s.valence or 0) for s in bank])
        mix(verse_labels[:, 0], [LABEL_SHRINK * (s.valence or 0) for s in verses])
        mix(tale_labels[:, 0], [LABEL_SHRINK * (s.valence or 0) for s in tales])
        mix(tale_labels[:, 2:], [s.emotions for s in tales])
        texts = [sentence.text for sentence in (*bank, *verses, *tales)]
        return texts, np.vstack([bank_labels, verse_labels, tale_labels])
