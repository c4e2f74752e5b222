"""The transformer's accuracy, in full precision and in the one that it chooses here."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from spacy_sentiart import load
from spacy_sentiart.ratings.agreement import pearson, spearman

from ..datasets import ratings
from ..datasets.assets import ensure_assets
from ..datasets.languages import TRAINING_ASSETS
from ..datasets.ratings import Rated
from . import languages
from .affect import agreed_sentences, agreement, emotion_classes
from .labelled import labelled_rows
from .results import Row, Table
from .statistics import bootstrap, macro_f1
from .systems import passage_scores


def _pipeline(lang: str = "en", **config: Any) -> Language:
    nlp = load(lang)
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


def _emotion_row(nlp: Language) -> Row:
    texts, true = agreed_sentences(ratings.alm_split("test"))
    estimate = bootstrap(macro_f1, emotion_classes(passage_scores(nlp, texts)), true)
    return Row("Alm's tales: Ekman class, macro-F1", {"auto": estimate})


def _rows() -> Iterator[Row]:
    pipelines = {precision: _pipeline(precision=precision) for precision in ("auto", "float32")}
    bank = ratings.emobank("test")
    texts = [sentence.text for sentence in bank]
    scores = {precision: passage_scores(nlp, texts) for precision, nlp in pipelines.items()}
    for dimension in ("valence", "arousal"):
        yield Row(f"EmoBank: {dimension} r", agreement(pearson, dimension, scores, bank))
    tales = ratings.alm_gold("test")
    scores = {"auto": {"valence": _in_tales(pipelines["auto"], tales)}}
    yield Row(
        "Alm's tales, with neighbours: valence ρ", agreement(spearman, "valence", scores, tales)
    )
    yield _emotion_row(pipelines["auto"])
    yield from labelled_rows({"auto": partial(passage_scores, pipelines["auto"])})


def tables() -> Iterator[Table]:
    """The sentence tasks of the part `affect`, with the transformer."""
    ensure_assets(["alm/", *TRAINING_ASSETS])
    yield Table("Transformer, test splits", _rows())
    yield Table("Transformer in other languages", languages.rated_rows(_pipeline, "transformer"))
    yield Table("Transformer on model-labelled test books", languages.labelled_rows(_pipeline))
