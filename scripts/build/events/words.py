"""The words of the event reader's table, and what is known of each before training."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
from spacy.vocab import Vocab

from spacy_sentiart.affect.model import AffectModel
from spacy_sentiart.characters.events.inputs import in_name
from spacy_sentiart.characters.scene import Scene
from spacy_sentiart.text.word_table import ENDINGS, RESERVED

from ..features import compress, standardise

MIN_BOOKS = 4
ENCODED_COMPONENTS = 200
SUFFIXES = (*ENDINGS, "ful", "less", "ous", "er", "est", "eth", "ion", "ment", "en")


def words_of(scene: Scene) -> set[str]:
    """The words that a book uses outside names, less its numbers."""
    stream = scene.stream
    used = (stream.folded[kind] for kind in np.unique(stream.kind[~in_name(scene)]).tolist())
    return {word for word in used if not word[0].isdigit()}


def table_words(books: Counter[str]) -> list[str]:
    """The table's entries, from the number of books that use each word."""
    common = sorted(word for word, count in books.items() if count >= MIN_BOOKS)
    return [*RESERVED, *(f"<{ending}>" for ending in ENDINGS), *common]


def word_features(
    words: Sequence[str],
    vocab: Vocab,
    embed: Callable[[Sequence[str]], np.ndarray],
    affect: AffectModel,
) -> np.ndarray:
    """A row per word: its vector in spaCy, a sentence encoder and the affect model; its ending."""
    vectors = standardise(np.array([vocab.get_vector(word) for word in words]))
    rows = np.array([affect.rows.get(word, 0) for word in words])
    assert affect.network is not None
    learned = standardise(affect.network.embedding[affect.stand_in[rows]])
    norms = np.nan_to_num(affect.norms[rows])
    endings = np.array([[word.endswith(suffix) for suffix in SUFFIXES] for word in words])
    blocks = [
        vectors,
        compress(embed(words), ENCODED_COMPONENTS),
        learned / 2,
        norms / 2,
        endings / 4,
    ]
    return np.hstack(blocks).astype(np.float32)
