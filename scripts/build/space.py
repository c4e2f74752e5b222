"""The SentiArt space of Jacobs 2019: each word's mean cosine to lists of labels."""

import numpy as np

from spacy_sentiart.affect.model import RESERVED, AffectModel, averaging_model
from spacy_sentiart.lexicons.labels import read_labels
from spacy_sentiart.text.language import LanguageData

from .vocabulary import Vocabulary


def label_scores(language: LanguageData, vocabulary: Vocabulary) -> dict[str, np.ndarray]:
    """For each dimension, each word's score by its cosines to the language's label words."""
    vectors = dict(zip(vocabulary.words, vocabulary.vectors, strict=True))
    return read_labels(None, language.code).scores(vocabulary.vectors, vectors)


def jacobs_model(language: LanguageData, vocabulary: Vocabulary, pipeline: str) -> AffectModel:
    """The model `jacobs2019`. `pipeline` names the source of the vectors, for the provenance."""
    kept = np.flatnonzero(vocabulary.vectors.any(1))
    kept = kept[kept >= len(RESERVED)]
    meta = {
        "name": "jacobs2019",
        "lang": language.code,
        "plain": True,
        "provenance": f"Cosines to label words in the vectors of {pipeline} 3.8.0.",
    }
    scores = {name: column[kept] for name, column in label_scores(language, vocabulary).items()}
    words = [vocabulary.words[row] for row in kept]
    return averaging_model(meta, words, scores, vocabulary.name_class[kept])
