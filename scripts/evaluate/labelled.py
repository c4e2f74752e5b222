"""Agreement with the project's own model-labelled sentences, on the parts that are held out."""

from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from spacy_sentiart.affect.network import AFFIRMED, DENIED, OTHER_SENSE
from spacy_sentiart.ratings.agreement import pearson

from ..datasets import labels
from ..datasets.labels import HardSentence
from .results import Row
from .statistics import bootstrap, mean
from .systems import Scores, or_neutral

System = Callable[[Sequence[str]], Scores]
# A valence nearer to 0 than this counts as neutral.
NEUTRAL = 0.1


def _valences(system: System, texts: Sequence[str]) -> np.ndarray:
    return or_neutral(system(texts), "valence")


def right_signs(system: System, sentences: Sequence[HardSentence]) -> np.ndarray:
    """For each hard sentence, whether the system gives it a sign that a reader would accept."""
    valences = _valences(system, [sentence.text for sentence in sentences])
    signs = np.select([valences > NEUTRAL, valences < -NEUTRAL], ["+", "-"], "0")
    return np.array([sign in s.signs for sign, s in zip(signs.tolist(), sentences, strict=True)])


def labelled_rows(systems: Mapping[str, System]) -> Iterator[Row]:
    """The test books' sentences, and the hard ones."""
    sentences, hard = labels.literature("test"), labels.hard_sentences("test")
    true = np.array([sentence.valence for sentence in sentences])
    found = {name: _valences(s, [x.text for x in sentences]) for name, s in systems.items()}
    yield Row("Test books: valence r", {n: bootstrap(pearson, v, true) for n, v in found.items()})
    neutral = {name: bootstrap(mean, valences[true == 0]) for name, valences in found.items()}
    yield Row("Test books: mean valence where labelled neutral", neutral)
    right = {name: bootstrap(mean, right_signs(system, hard)) for name, system in systems.items()}
    yield Row("Hard sentences: share with the right sign", right)


def kind_rows(systems: Mapping[str, System]) -> Iterator[Row]:
    """The share of right signs in each kind of hard sentence."""
    hard = labels.hard_sentences("test")
    kinds = np.array([sentence.kind for sentence in hard])
    right = {name: right_signs(system, hard) for name, system in systems.items()}
    for kind in np.unique(kinds).tolist():
        yield Row(
            kind, {name: bootstrap(mean, hits[kinds == kind]) for name, hits in right.items()}
        )


def _use(doc: Doc) -> int:
    if any(doc._.emotion_counts.values()):
        return AFFIRMED
    return DENIED if any(doc._.negated_emotion_counts.values()) else OTHER_SENSE


def use_row(nlp: Language) -> Row:
    """In sentences with one emotion word: is it rightly counted, negated or passed over?"""
    sentences = [sentence for sentence in labels.literature("test") if len(sentence.uses) == 1]
    docs = nlp.pipe(sentence.text for sentence in sentences)
    right = [_use(doc) == s.uses[0][1] for doc, s in zip(docs, sentences, strict=True)]
    return Row("Counted, negated or passed over as labelled", {"default": bootstrap(mean, right)})
