"""The words of the small network's table, and the nouns among them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from string import digits

from wordfreq import top_n_list

from spacy_sentiart.aspects.words import Words
from spacy_sentiart.text.spelling import fold
from spacy_sentiart.text.word_table import ENDINGS, RESERVED

from ...datasets.wordnet import wordnet

MIN_USES = 3
# WordNet lists these as nouns of their own, with a sense that their singular lacks.
NO_PLURALS = frozenset(
    "news means goods manners species series looks quarters grounds works remains graphics "
    "economics physics politics mathematics glasses spirits customs premises thanks wilds airs "
    "arms woods waters baths sands environs surroundings proceedings contents effects".split()
)


def table_words(texts: Iterable[Words], literary: Iterable[str], modern: int) -> list[str]:
    """Those of the lessons, of books in general, and so many of today's commonest."""
    uses = Counter(fold(words.strings[kind]) for words in texts for kind in words.kind.tolist())
    used = {word for word, count in uses.items() if count >= MIN_USES and word[:1] not in digits}
    others = filter(str.isalpha, [*literary, *top_n_list("en", modern)])
    return [*RESERVED, *(f"<{ending}>" for ending in ENDINGS), *sorted(used.union(others))]


def _singular(word: str) -> str | None:
    """None for a word that is no common noun."""
    reader = wordnet()
    nouns = [
        base
        for base in reader._morphy(word, "n")
        if any(entry.name() == base for entry in reader.lemmas(base, "n"))
    ]
    if word in nouns and (word in NO_PLURALS or word.endswith(("ss", "us", "is")) or len(word) < 4):
        return "man" if word == "men" else word
    uses = {noun: sum(entry.count() for entry in reader.lemmas(noun, "n")) for noun in nouns}
    singulars = [noun for noun in nouns if noun != word] or nouns
    return max(singulars, key=uses.__getitem__, default=None)


def noun_table(words: Iterable[str]) -> dict[str, list[str]]:
    """For each common noun, its plurals among the words."""
    plurals: dict[str, list[str]] = defaultdict(list)
    for word in filter(str.isalpha, words):
        if singular := _singular(word):
            plurals[singular] += [word] if word != singular else []
    return dict(plurals)
