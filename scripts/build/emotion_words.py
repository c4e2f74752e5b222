"""Growing the lexicon of emotion words from seeds, through WordNet.

1. Take the seeds' main senses, and the senses derived from them or like them.
2. A word joins if most of its uses are such senses, its vector is near a seed's, and the
   teacher gives it the same emotion.
3. Add the inflected forms and adverbs: "angry" brings "angrier" and "angrily".
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.affect.model import PROPER
from spacy_sentiart.text.language import LanguageData

from ..datasets.wordnet import wordnet
from .vocabulary import Vocabulary

MIN_COSINE = 0.45
MIN_SENSE_SHARE = 0.6


def _senses(word: str) -> dict[Any, float]:
    """Each synset's share of a lemma's uses."""
    counts = {entry.synset(): entry.count() + 0.5 for entry in wordnet().lemmas(word)}
    total = sum(counts.values())
    return {synset: count / total for synset, count in counts.items()}


def _synsets_near(seeds: list[str]) -> set[Any]:
    """The seeds' main senses, their derivations, and the adjectives that resemble them."""
    near = set()
    for seed in seeds:
        senses = _senses(seed)
        for entry in wordnet().lemmas(seed):
            if senses[entry.synset()] == max(senses.values()):
                related = entry.derivationally_related_forms() + entry.pertainyms()
                near |= {entry.synset(), *(other.synset() for other in related)}
                if entry.synset().pos() == "a":
                    near |= set(entry.synset().similar_tos())
    return near


def _bases(word: str) -> set[str]:
    """The words from which this one is inflected, or made an adverb."""
    reader = wordnet()
    bases = {base for pos in "nva" for base in reader._morphy(word, pos)}
    adverbs = reader.lemmas(word, "r")
    return bases | {other.name() for entry in adverbs for other in entry.pertainyms()}


def _with_forms(lexicon: dict[str, int], bases: dict[str, list[str]]) -> dict[str, int]:
    """Add each word that has one of its bases in the lexicon."""
    forms = {word: lexicon[base] for word in bases for base in bases[word] if base in lexicon}
    return forms | lexicon


def build_emotion_lexicon(
    language: LanguageData, vocabulary: Vocabulary, label: Callable[[Sequence[str]], np.ndarray]
) -> dict[str, int]:
    """Each emotion word, with the bit of its emotion.

    `label` gives the teacher's row of dimensions.EVIDENCE for each text.
    """
    settings = language.settings("emotion_seeds")
    excluded = set(settings["excluded"].split())
    rows = {word: row for row, word in enumerate(vocabulary.words)}
    seeds = {emotion: words.split() for emotion, words in settings["seeds"].items()}
    lemmas = {word: 1 << EMOTIONS.index(e) for e, words in seeds.items() for word in words}
    bases = {
        word: sorted(_bases(word))
        for word, name_class in zip(vocabulary.words, vocabulary.name_class, strict=True)
        if name_class != PROPER and word not in excluded
    }
    # A seed's own forms come first: WordNet would file "disgusted" under anger.
    lemmas = _with_forms(lemmas, bases)
    for bit, emotion in enumerate(EMOTIONS):
        near = _synsets_near(seeds[emotion])
        anchors = vocabulary.vectors[[rows[word] for word in seeds[emotion] if word in rows]]
        words = sorted({name for synset in near for name in synset.lemma_names()} & rows.keys())
        for word, scores in zip(words, label(words), strict=True):
            row = rows[word]
            share = sum(part for synset, part in _senses(word).items() if synset in near)
            if (
                share >= MIN_SENSE_SHARE
                and (anchors @ vocabulary.vectors[row]).max() >= MIN_COSINE
                and scores[-len(EMOTIONS) :].argmax() == bit
                and word not in excluded
            ):
                lemmas.setdefault(word, 1 << bit)
    return _with_forms(lemmas, bases)
