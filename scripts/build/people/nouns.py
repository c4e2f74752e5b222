"""The nouns that stand for a person, from WordNet."""

from collections import Counter
from collections.abc import Container

from spacy_sentiart import load
from spacy_sentiart.characters.lists import FOLDER
from spacy_sentiart.pipeline.sentiart import find_sentiart

from ...datasets.wordnet import wordnet

# WordNet's file noun.person, by its number.
PERSONS = "18"
MIN_SHARE = 0.7


def _is_person(word: str) -> bool:
    """Whether its senses, weighted by how often each was tagged, are mostly a person's."""
    uses: Counter[bool] = Counter()
    for rank, lemma in enumerate(wordnet().lemmas(word)):
        sense = lemma.synset()
        if lemma.name() == word and not sense.instance_hypernyms():
            uses[sense.lexname() == PERSONS] += lemma.count() + 1 / (1 + rank)
    return uses[True] > MIN_SHARE * uses.total()


def person_nouns(vocabulary: Container[str]) -> list[str]:
    """Those in the singular that the `vocabulary` has."""
    senses = (sense for sense in wordnet().all_synsets("n") if sense.lexname() == PERSONS)
    words = {word for sense in senses for word in sense.lemma_names()}
    known = (word for word in words if word.isalpha() and word.islower() and word in vocabulary)
    return sorted(word for word in known if len(word) > 2 and _is_person(word))


def write_nouns() -> None:
    """Write those that the default model knows over the bundled list."""
    nouns = person_nouns(find_sentiart(load()).table.rows)
    (FOLDER / "nouns.txt").write_text("\n".join(nouns) + "\n", "utf-8")
