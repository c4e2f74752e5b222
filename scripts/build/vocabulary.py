"""Choosing the table's words, and finding those that serve as names."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
import spacy

from spacy_sentiart.affect.model import COMMON, NAMEABLE, PERSON_ROW, PROPER, RESERVED
from spacy_sentiart.errors import SentiArtError
from spacy_sentiart.text.language import LanguageData
from spacy_sentiart.text.spelling import fold

from ..datasets.wordnet import wordnet

VECTORS = "en_core_web_lg"
# Words that neither WordNet nor the books know are kept among this many commonest keys.
COMMON_KEYS = 90_000
MIN_BOOKS = 3
_WORD = re.compile(r"[a-z]+(?:'[a-z]{2,})?")


@dataclass
class Usage:
    """In how many books each word occurs in each way."""

    lower: Counter[str] = field(default_factory=Counter)
    capitalised: Counter[str] = field(default_factory=Counter)
    """In the middle of a sentence."""
    as_name: Counter[str] = field(default_factory=Counter)
    """After a title or a verb of speech."""


@dataclass(frozen=True)
class Vocabulary:
    words: list[str]
    vectors: np.ndarray
    """Unit length, or zero for a word that has none."""
    name_class: np.ndarray
    stand_in: np.ndarray
    books: np.ndarray
    """In how many books the word occurs in lower case."""


def count_usage(books: Iterable[str]) -> Usage:
    usage = Usage()
    for text in books:
        usage.lower.update(set(re.findall(r"(?<![\w'’])[a-z]+\b", text)))
        usage.capitalised.update({w.lower() for w in re.findall(r"[a-z,] ([A-Z][a-z]+)", text)})
        named = re.findall(r"(?:Mrs?\.|Miss|Dr\.|Sir|Aunt|Uncle|said|asked) ([A-Z][a-z]+)", text)
        usage.as_name.update({word.lower() for word in named})
    return usage


def _keys_and_vectors() -> tuple[dict[str, int], dict[str, int], np.ndarray]:
    """Each key's frequency rank, each folded word's row, and the vectors."""
    try:
        vocab = spacy.load(VECTORS).vocab
    except OSError as error:
        raise SentiArtError(f"Run `python -m spacy download {VECTORS}` first.") from error
    ranks: dict[str, int] = {}
    rows: dict[str, int] = {}
    for key, row in vocab.vectors.key2row.items():
        text = vocab.strings[key]
        ranks[text] = len(ranks)
        if text.islower() or text.lower() not in rows:
            rows[text.lower()] = row
    return ranks, rows, np.asarray(vocab.vectors.data)


def lemmas_of(word: str) -> list[str]:
    """How WordNet spells the lemmas of which a word is a form."""
    reader = wordnet()
    return [
        name
        for pos in "nvar"
        for base in reader._morphy(word, pos)
        for synset in reader.synsets(base, pos)
        for name in synset.lemma_names()
        if name.lower() == base
    ]


def _plural(noun: str) -> str:
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "ch")) else "s")


def build_vocabulary(language: LanguageData, usage: Usage) -> Vocabulary:
    ranks, vector_rows, vectors = _keys_and_vectors()
    identity = language.settings("identity")
    neutral = set(identity["neutral"].split())
    neutral |= {_plural(word) for word in neutral.difference(language.cues["function"])}
    required = {*language.word_roles, *language.cue_ids, *identity["neutral"].split()}
    required |= {*identity["counterparts"], *identity["counterparts"].values()}

    def rank(word: str) -> int:
        return ranks.get(word, len(ranks))

    candidates = {fold(word) for word in (*vector_rows, *usage.lower, *wordnet().words())}
    spellings = {w: lemmas_of(w) for w in sorted(candidates | required) if _WORD.fullmatch(w)}
    everyday = {w for w, names in spellings.items() if any(map(str.islower, names))}
    words = set(required)
    for word, names in spellings.items():
        frequent = min(rank(word), rank(word.title())) < COMMON_KEYS
        in_books = max(usage.lower[word], usage.capitalised[word]) >= MIN_BOOKS
        if (word in vector_rows and (names or frequent or in_books)) or (
            word in everyday and usage.lower[word]
        ):
            words.add(word)
    # An old form, such as "loveth", reaches its modern entry through the spelling rules.
    words -= {
        word
        for word in words - required
        if word in language.spelling.words
        or (
            not spellings[word]
            and rank(word.title()) >= min(rank(word), COMMON_KEYS)
            and language.spelling.modernise(word, everyday) != word
        )
    }
    ordered = [*RESERVED, *sorted(words)]
    row_of = {word: row for row, word in enumerate(ordered)}

    name_class = np.full(len(ordered), COMMON)
    stand_in = np.arange(len(ordered))
    for row, word in enumerate(ordered[len(RESERVED) :], len(RESERVED)):
        lower, capitalised = usage.lower[word], usage.capitalised[word]
        capital_online = rank(word.title()) < rank(word)
        capital_in_books = capitalised > lower
        only_a_name = word not in everyday and word not in required
        only_a_name &= capital_in_books or (capital_online and lower < MIN_BOOKS)
        if only_a_name or (capital_in_books and capital_online):
            name_class[row] = PROPER
        elif (
            usage.as_name[word] > 1
            or capital_in_books
            or (capital_online and any(map(str.istitle, spellings.get(word, ()))))
        ):
            name_class[row] = NAMEABLE
        if only_a_name or word in neutral:
            stand_in[row] = PERSON_ROW
    for word, counterpart in identity["counterparts"].items():
        stand_in[row_of[word]] = row_of[counterpart]

    table = np.zeros((len(ordered), vectors.shape[1]), np.float32)
    for row, word in enumerate(ordered):
        if word in vector_rows:
            table[row] = vectors[vector_rows[word]]
    table /= np.maximum(np.linalg.norm(table, axis=1, keepdims=True), 1e-9)
    books = np.array([usage.lower[word] for word in ordered])
    return Vocabulary(ordered, table, name_class, stand_in, books)
