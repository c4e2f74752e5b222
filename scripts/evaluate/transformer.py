"""The transformer's accuracy, in full precision and in the one that it chooses here."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from spacy_sentiart import load

from ..datasets import ratings
from ..datasets.ratings import Rated
from .accuracy import Result, agreed_sentences, emotion_classes
from .statistics import bootstrap, macro_f1, pearson, spearman
from .systems import passage_scores


def _pipeline(**config: Any) -> Language:
    nlp = load()
    nlp.add_pipe("sentiart_transformer", config=config)
    return nlp


def _in_tales(nlp: Language, sentences: Sequence[Rated]) -> np.ndarray:
    """Each tale is one Doc, cut into the sentences that the readers rated."""
    valences = []
    for _, tale in groupby(sentences, lambda sentence: sentence.group):
        parts = [nlp.make_doc(sentence.text) for sentence in tale]
        words = [token.text for part in parts for token in part]
        spaces = [bool(t.whitespace_) or t.i == len(part) - 1 for part in parts for t in part]
        starts: list[Any] = [token.i == 0 for part in parts for token in part]
        doc = nlp(Doc(nlp.vocab, words, spaces, sent_starts=starts))
        valences += [sentence._.valence or 0 for sentence in doc.sents]
    return np.array(valences)


def accuracy_results() -> Iterator[Result]:
    bank, tales = ratings.emobank("test"), ratings.alm_gold("test")
    exact, quick = _pipeline(precision="float32"), _pipeline()
    texts = [sentence.text for sentence in bank]
    scores = {"float32": passage_scores(exact, texts), "auto": passage_scores(quick, texts)}
    for name in ("valence", "arousal"):
        true = np.array([getattr(sentence, name) for sentence in bank])
        estimates = {key: bootstrap(pearson, own[name], true) for key, own in scores.items()}
        yield Result(f"EmoBank test, {name}, r", estimates)
    true = np.array([sentence.valence for sentence in tales])
    estimate = bootstrap(spearman, _in_tales(quick, tales), true)
    yield Result("Alm test, valence, ρ", {"auto": estimate})
    texts, classes = agreed_sentences(
        sorted({*ratings.alm_tales()} - {*ratings.alm_split("train")})
    )
    estimate = bootstrap(macro_f1, emotion_classes(passage_scores(quick, texts)), classes)
    yield Result("Ekman class, Alm unseen tales, F1", {"auto": estimate})
