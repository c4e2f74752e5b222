"""The SentiArt space of Jacobs 2019: each word's mean cosine to lists of labels."""

import numpy as np

from ..core.composition import without_context
from ..core.dimensions import EMOTIONS, EVIDENCE
from ..core.language import Language
from ..core.model import RESERVED, Model
from .vocabulary import VECTORS, Vocabulary


def label_scores(language: Language, vocabulary: Vocabulary) -> dict[str, np.ndarray]:
    row = {word: i for i, word in enumerate(vocabulary.words)}
    cosine = {
        name: vocabulary.vectors @ vocabulary.vectors[[row[w] for w in labels.split()]].mean(0)
        for name, labels in language.settings("labels").items()
    }
    return {
        "valence": cosine["positive"] - cosine["negative"],
        "aesthetic_potential": cosine["beautiful"] - cosine["ugly"],
        # The public scale starts at 0, and a negative cosine only means "unrelated".
        **{name: cosine[name].clip(0, 1) for name in ("arousal", *EMOTIONS)},
    }


def jacobs_model(language: Language, vocabulary: Vocabulary) -> Model:
    scores = label_scores(language, vocabulary)
    kept = np.array(vocabulary.vectors.any(1))
    kept[: len(RESERVED)] = True
    norms = np.column_stack([scores[n] for n in ("valence", "arousal", "aesthetic_potential")])
    norms[: len(RESERVED)] = np.nan
    evidence = np.column_stack([scores[name] for name in EVIDENCE])[kept]
    return Model(
        {
            "name": "jacobs2019",
            "lang": language.code,
            "plain": True,
            "provenance": f"Cosines to label words in the vectors of {VECTORS} 3.8.0.",
        },
        [word for word, keep in zip(vocabulary.words, kept, strict=True) if keep],
        norms[kept],
        vocabulary.name_class[kept],
        np.zeros(0),
        np.zeros((0, 4)),
        without_context(evidence),
    )
