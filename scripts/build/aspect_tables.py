"""The word table and the antonyms of the aspect model, from WordNet and the vectors."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

from spacy_sentiart.affect.model import PROPER
from spacy_sentiart.aspects.model import NOUN_KINDS

from ..datasets.wordnet import wordnet
from .features import WordFeatures, compress
from .vocabulary import Vocabulary

MIN_BOOKS = 3
EMBEDDING_COLUMNS = 64
ANTONYM_SENSES = 3
NEUTRAL = 0.15
KIND_SYNSETS = {
    "person": "person.n.01 spiritual_being.n.01",
    "group": "social_group.n.01 people.n.01",
    "place": "location.n.01 way.n.06 land.n.04",
    "building": "structure.n.01 facility.n.01",
    "vehicle": "vehicle.n.01",
    "animal": "animal.n.01",
    "plant": "plant.n.02 vegetation.n.01 plant_part.n.01",
    "landform": "geological_formation.n.01 body_of_water.n.01 celestial_body.n.01",
    "weather": "atmospheric_phenomenon.n.01 atmosphere.n.04",
    "artifact": "artifact.n.01",
    "substance": "matter.n.03",
    "abstraction": "abstraction.n.06",
}


@cache
def _kind(synset: Any) -> int | None:
    """The first kind that the sense falls under."""
    above = {other.name() for path in synset.hypernym_paths() for other in path}
    return next(
        (i for i, kind in enumerate(NOUN_KINDS) if above & set(KIND_SYNSETS[kind].split())), None
    )


def _senses(word: str, pos: str) -> list[Any]:
    """The senses of the word's lemmas, the commonest first."""
    reader = wordnet()
    entries = [entry for base in reader._morphy(word, pos) for entry in reader.lemmas(base, pos)]
    return sorted(entries, key=lambda entry: -entry.count())


def _kind_shares(word: str) -> np.ndarray:
    """The share of a noun's uses that falls under each of NOUN_KINDS."""
    shares, total = np.zeros(len(NOUN_KINDS)), 0.0
    for rank, entry in enumerate(_senses(word, "n"), 1):
        uses = entry.count() + 1 / rank
        total += uses
        if (kind := _kind(entry.synset())) is not None:
            shares[kind] += uses
    return shares / (total or 1)


def word_table(vocabulary: Vocabulary, features: WordFeatures) -> tuple[list[str], np.ndarray]:
    """The `words` and `table` of an AspectModel: an embedding, and the shares of NOUN_KINDS."""
    rows = np.flatnonzero((vocabulary.books >= MIN_BOOKS) | (vocabulary.name_class == PROPER))
    words = [vocabulary.words[row] for row in rows]
    blocks = [compress(block[rows], 200) for block in (features.vectors, features.glosses)]
    embedding = compress(np.hstack([1.3 * blocks[0], blocks[1]]), EMBEDDING_COLUMNS)
    # Coarse steps lose nothing that matters, and compress to half the size.
    embedding = np.round(embedding * 2 * 31).clip(-31, 31) * 4
    shares = np.round(127 * np.array([_kind_shares(word) for word in words]))
    table = np.hstack([embedding, shares]).astype(np.int8)
    return ["", *words], np.insert(table, 0, 0, axis=0)


def _antonyms_by_sense(word: str, pos: str) -> Iterator[list[str]]:
    """For each common sense: its direct antonyms, then those of the adjective that it resembles."""
    for entry in _senses(word, pos)[:ANTONYM_SENSES]:
        synset = entry.synset()
        heads = synset.similar_tos() if synset.pos() == "s" else []
        entries = [entry, *synset.lemmas(), *(other for head in heads for other in head.lemmas())]
        yield [antonym.name() for other in entries for antonym in other.antonyms()]


def _antonym(word: str, pos: str, valences: dict[str, float]) -> str | None:
    """The first antonym whose valence opposes the word's: for "fine" it is not "coarse".

    A neutral word takes the antonym of its commonest sense.
    """
    valence = valences[word]
    for rank, antonyms in enumerate(_antonyms_by_sense(word, pos)):
        for antonym in filter(valences.__contains__, antonyms):
            if abs(valence) < 2 * NEUTRAL:
                fits = rank == 0
            else:
                fits = -np.sign(valence) * valences[antonym] > NEUTRAL
            if fits:
                return antonym
    return None


def antonym_table(vocabulary: Vocabulary, valence: np.ndarray) -> dict[str, dict[str, list]]:
    """For each of WordNet's parts of speech, each word's antonym and that antonym's valence."""
    valences = dict(zip(vocabulary.words, np.round(valence.astype(float), 2).tolist(), strict=True))
    table: dict[str, dict[str, list]] = {pos: {} for pos in "anrv"}
    for row in np.flatnonzero(vocabulary.books >= MIN_BOOKS):
        word = vocabulary.words[row]
        for pos, entries in table.items():
            if antonym := _antonym(word, pos, valences):
                entries[word] = [antonym, valences[antonym]]
    return table
