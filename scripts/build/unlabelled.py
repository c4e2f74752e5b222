"""The sentences that the teacher labels for the student."""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from spacy.language import Language

from spacy_sentiart.books.reading import read_book
from spacy_sentiart.doc.scores import Scores
from spacy_sentiart.pipeline.books import score_book
from spacy_sentiart.transformer.sentences import known_sentences

from ..datasets import labels, ratings

MIN_WORDS, MAX_WORDS = 3, 28
# How many sentences a book may offer. The genre books are many, and much alike.
OFFERED = {"genres": 200, "literature": 2500, "novels": 2500}


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", text.lower())


def _offered(nlp: Language) -> Iterator[tuple[str, float]]:
    """Sentences of the training books, each with its emotion potential."""
    for name, data in labels.books("train"):
        doc = score_book(nlp, read_book(Path(name), data), name).doc
        table, texts = Scores(doc).sentences, known_sentences(doc)[0]
        table = table[table.known_words > 0]
        fitting = np.flatnonzero((table.words >= MIN_WORDS) & (table.words <= MAX_WORDS))
        rng = np.random.default_rng(zlib.crc32(name.encode()))
        for number in rng.permutation(fitting)[: OFFERED[Path(name).parent.name]]:
            yield texts[number], table.emotion_potential[number]


def unlabelled_sentences(nlp: Language, count: int) -> list[str]:
    """`count` sentences of the training books, none of them labelled or rated already.

    `nlp` cuts the books into sentences. The sample leans to charged ones, which teach the most.
    """
    rated = [sentence for tale in ratings.alm_tales().values() for sentence in tale]
    taken = {_letters(sentence.text) for sentence in rated}
    for split in ("train", "dev", "test"):
        others = (*labels.literature(split), *ratings.emobank(split), *ratings.poems(split))
        taken.update(_letters(sentence.text) for sentence in others)
    offered = {text: charge for text, charge in _offered(nlp) if _letters(text) not in taken}
    texts, weights = list(offered), np.square(list(offered.values())) + 1e-9
    rng, size = np.random.default_rng(0), min(count, len(texts))
    return [texts[i] for i in rng.choice(len(texts), size, False, weights / weights.sum())]
