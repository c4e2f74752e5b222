"""The sentences that the teacher labels for the student."""

import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from spacy.language import Language

from spacy_sentiart.books.reading import read_book
from spacy_sentiart.doc.scores import Scores
from spacy_sentiart.pipeline.books import score_book
from spacy_sentiart.transformer.sentences import known_sentences

from ..datasets import labels, ratings
from ..datasets.wordnet import wordnet

MIN_WORDS, MAX_WORDS = 2, 20
# The shares of WordNet's examples and of comments, which bring modern words and turns of phrase.
EXAMPLE_SHARE, COMMENT_SHARE = 0.2, 0.1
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


def _sample(texts: Iterable[str], count: float, rng: np.random.Generator) -> list[str]:
    fitting = [text for text in texts if MIN_WORDS <= len(text.split()) <= MAX_WORDS]
    return [fitting[i] for i in rng.permutation(len(fitting))[: int(count)]]


def unlabelled_sentences(nlp: Language, count: int) -> list[str]:
    """Up to `count` sentences in random order, mostly of the training books. None is held out.

    `nlp` cuts the books into sentences. The sample leans to charged ones, which teach the most.
    """
    rng = np.random.default_rng(0)
    examples = (example for synset in wordnet().all_synsets() for example in synset.examples())
    comments = (comment.text for comment in ratings.goemotions("train") if "[" not in comment.text)
    texts = _sample(examples, EXAMPLE_SHARE * count, rng)
    texts += _sample(comments, COMMENT_SHARE * count, rng)
    offered = dict(_offered(nlp))
    of_books, weights = list(offered), np.array(list(offered.values())) + 1e-9
    size = min(count - len(texts), len(of_books))
    texts += [of_books[i] for i in rng.choice(len(of_books), size, False, weights / weights.sum())]

    held_out = {_letters(s.text) for tale in ratings.alm_tales().values() for s in tale}
    for split in ("dev", "test"):
        rated = (*ratings.emobank(split), *ratings.poems(split))
        held_out.update(_letters(sentence.text) for sentence in rated)
        held_out.update(_letters(sentence.text) for sentence in labels.literature(split))
    texts = [texts[i] for i in rng.permutation(len(texts))]
    return [text for text in texts if _letters(text) not in held_out]
