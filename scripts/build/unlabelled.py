"""The sentences that the teacher labels for the student."""

import random
import re
from collections.abc import Iterable

import numpy as np
from spacy.language import Language

from spacy_sentiart.books.reading import story_text
from spacy_sentiart.doc.scores import Scores

from ..datasets import ratings
from ..datasets.assets import asset
from ..datasets.wordnet import wordnet

BOOK_SENTENCES = 260_000
MAX_PER_BOOK = 600
MIN_WORDS, MAX_WORDS = 3, 36
EXAMPLES = 30_000
VERSE = ("novels/sonnets_1041.txt", "novels/hamlet_1524.txt")


def _telling_sentences(nlp: Language, text: str, rng: np.random.Generator) -> list[str]:
    """A sample that leans to sentences with charged words, which teach the most."""
    doc = nlp(text)
    table = Scores(doc).sentences
    fits = (table.words >= MIN_WORDS) & (table.words <= MAX_WORDS)
    probabilities = np.where(fits, table.emotion_potential**2, 0)
    count = min(MAX_PER_BOOK, int(np.count_nonzero(probabilities)) // 3)
    if not count:
        return []
    chosen = rng.choice(len(table), count, replace=False, p=probabilities / probabilities.sum())
    sentences = list(doc.sents)
    return [" ".join(sentences[i].text.replace("_", "").split()) for i in sorted(chosen)]


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", text.lower())


def unlabelled_sentences(nlp: Language, books: Iterable[str], count: int) -> list[str]:
    """`count` sentences of fiction, verse and WordNet's examples, without any of Alm's.

    `nlp` cuts the books into sentences, and says which are charged.
    """
    rng, shuffler = np.random.default_rng(0), random.Random(0)
    fiction = [sentence for book in books for sentence in _telling_sentences(nlp, book, rng)]
    examples = [e for synset in wordnet().all_synsets() for e in synset.examples()]
    verse = [
        line.strip()
        for name in VERSE
        for line in story_text(asset(name)).split("\n")
        if len(line.split()) > MIN_WORDS
    ]
    chosen = shuffler.sample(fiction, min(BOOK_SENTENCES, len(fiction)))
    chosen += shuffler.sample(examples, EXAMPLES) + verse
    tales = {_letters(s.text) for tale in ratings.alm_tales().values() for s in tale}
    sentences = [text for text in dict.fromkeys(chosen) if _letters(text) not in tales]
    shuffler.shuffle(sentences)
    return sentences[:count]
