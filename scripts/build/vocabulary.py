"""Choosing the English table's words, and finding those that serve as names.

1. Count in how many books each word is in lower case, capitalised, or plainly a name.
2. Keep a word that has a vector, if WordNet knows it, or it is frequent, or the books use it.
3. Drop old forms that the spelling rules can modernise: "loveth" is found under "loves".
4. Class each word by its capitals: "table" is COMMON, "rose" NAMEABLE and "emma" PROPER.
5. Add the emoji, each with the word that stands in for it.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

import numpy as np
from sklearn.preprocessing import normalize
from spacy.vocab import Vocab

from spacy_sentiart.affect.model import COMMON, NAMEABLE, PERSON_ROW, PROPER, RESERVED
from spacy_sentiart.text.language import LanguageData
from spacy_sentiart.text.spelling import fold

from ..datasets.wordnet import wordnet

# Words that neither WordNet nor the books know are kept among this many commonest keys.
COMMON_KEYS = 90_000
MIN_BOOKS = 3
RARE_BOOKS = 5
GRAMMATICAL = ("function", "auxiliary", "clause", "subordinator")
# Those of the grammatical words that can show feeling: "Oh!", "It is all over."
TELLING = "o oh ah yes over down off out against dare need must what why how"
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
    """The table's words, beginning with RESERVED, and arrays with a row for each."""

    words: list[str]
    vectors: np.ndarray
    """Unit length, or zero for a word that has none."""
    name_class: np.ndarray
    """COMMON, NAMEABLE or PROPER."""
    stand_in: np.ndarray
    """The row whose weights the word takes in a sentence: PERSON_ROW for a name."""
    books: np.ndarray
    """In how many books the word occurs in lower case."""


def count_usage(books: Iterable[str]) -> Usage:
    """Count the words of these books' texts."""
    usage = Usage()
    for text in books:
        usage.lower.update(set(re.findall(r"(?<![\w'’])[a-z]+\b", text)))
        usage.capitalised.update({w.lower() for w in re.findall(r"[a-z,] ([A-Z][a-z]+)", text)})
        named = re.findall(r"(?:Mrs?\.|Miss|Dr\.|Sir|Aunt|Uncle|said|asked) ([A-Z][a-z]+)", text)
        usage.as_name.update({word.lower() for word in named})
    return usage


@cache
def _lemma_spellings(word: str) -> tuple[str, ...]:
    """How WordNet spells the lemmas of which a word is a form: "rose", "Rose", "rise"."""
    if not _WORD.fullmatch(word):
        return ()
    reader = wordnet()
    return tuple(
        name
        for pos in "nvar"
        for base in reader._morphy(word, pos)
        for synset in reader.synsets(base, pos)
        for name in synset.lemma_names()
        if name.lower() == base
    )


def could_be_a_surname(word: str, books: int) -> bool:
    """Whether a word is so rare that a capital more likely marks a name than emphasis: Bunce."""
    return books < RARE_BOOKS and not word.endswith("s")


@dataclass(frozen=True)
class _EverydayWords:
    """Those of the candidates that WordNet has in lower case. Each is looked up when asked for."""

    candidates: set[str]

    def __contains__(self, word: object) -> bool:
        return word in self.candidates and any(map(str.islower, _lemma_spellings(word)))


class _WordFacts:
    """What the vectors, the books and WordNet say about each word."""

    def __init__(self, vocab: Vocab, usage: Usage, required: set[str]) -> None:
        self.usage = usage
        self.required = required
        self.ranks: dict[str, int] = {}
        self.vector_rows: dict[str, int] = {}
        for key, row in vocab.vectors.key2row.items():
            text = vocab.strings[key]
            self.ranks[text] = len(self.ranks)
            if text.islower() or text.lower() not in self.vector_rows:
                self.vector_rows[text.lower()] = row
        self.candidates = {fold(word) for word in (*self.vector_rows, *usage.lower)}
        self.everyday = _EverydayWords(self.candidates | required | set(wordnet().words()))

    def rank(self, word: str) -> int:
        """The word's place by frequency on the web, as it is capitalised here."""
        return self.ranks.get(word, len(self.ranks))

    def is_in_use(self, word: str) -> bool:
        if word in self.everyday and self.usage.lower[word]:
            return True
        frequent = min(self.rank(word), self.rank(word.title())) < COMMON_KEYS
        in_books = max(self.usage.lower[word], self.usage.capitalised[word]) >= MIN_BOOKS
        return word in self.vector_rows and (bool(_lemma_spellings(word)) or frequent or in_books)

    def is_old_form(self, word: str, language: LanguageData) -> bool:
        if word in language.spelling.words:
            return True
        may_be_a_name = self.rank(word.title()) < min(self.rank(word), COMMON_KEYS)
        if _lemma_spellings(word) or may_be_a_name:
            return False
        return language.spelling.modernise(word, self.everyday) != word

    def capital_online(self, word: str) -> bool:
        return self.rank(word.title()) < self.rank(word)

    def capital_in_books(self, word: str) -> bool:
        return self.usage.capitalised[word] > self.usage.lower[word]

    def is_only_a_name(self, word: str) -> bool:
        if word in self.everyday or word in self.required:
            return False
        rare_in_lower_case = self.usage.lower[word] < MIN_BOOKS
        return self.capital_in_books(word) or (self.capital_online(word) and rare_in_lower_case)

    def name_class(self, word: str) -> int:
        in_books, online = self.capital_in_books(word), self.capital_online(word)
        if self.is_only_a_name(word) or (in_books and online):
            return PROPER
        in_wordnet = any(map(str.istitle, _lemma_spellings(word)))
        if self.usage.as_name[word] > 1 or in_books or (online and in_wordnet):
            return NAMEABLE
        if word not in self.required and could_be_a_surname(word, self.usage.lower[word]):
            return NAMEABLE
        return COMMON


def _plural(noun: str) -> str:
    if re.search("[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    if noun.endswith(("s", "ch")):
        return noun + "es"
    return noun + "s"


def emoji_words(language: LanguageData) -> dict[str, str]:
    """For each emoji, the word as which it scores."""
    lists = language.settings("emoji")
    return {emoji: word for word, listed in lists.items() for emoji in listed.split()}


def build_vocabulary(language: LanguageData, usage: Usage, vocab: Vocab) -> Vocabulary:
    """`vocab` holds the vectors, with the commonest keys first."""
    identity = language.settings("identity")
    neutral = set(identity["neutral"].split())
    required = {*language.word_traits, *language.cue_ids, *neutral}
    required |= {*identity["counterparts"], *identity["counterparts"].values()}
    emoji, seeds = emoji_words(language), language.settings("emotion_seeds")["seeds"]
    required |= {*emoji, *emoji.values(), *" ".join(seeds.values()).split()}
    neutral |= {_plural(word) for word in neutral.difference(language.cues["function"])}

    facts = _WordFacts(vocab, usage, required)
    chosen = {
        word
        for word in facts.candidates
        if _WORD.fullmatch(word) and facts.is_in_use(word) and not facts.is_old_form(word, language)
    }
    words = [*RESERVED, *sorted(chosen | required)]

    name_class = np.full(len(words), COMMON)
    stand_in = np.arange(len(words))
    vectors = np.zeros((len(words), vocab.vectors_length), np.float32)
    for row, word in enumerate(words[len(RESERVED) :], len(RESERVED)):
        name_class[row] = facts.name_class(word)
        if facts.is_only_a_name(word) or word in neutral:
            stand_in[row] = PERSON_ROW
        if word in facts.vector_rows:
            vectors[row] = vocab.vectors.data[facts.vector_rows[word]]
    for word, counterpart in (identity["counterparts"] | emoji).items():
        stand_in[words.index(word)] = words.index(counterpart)
    books = np.array([usage.lower[word] for word in words])
    return Vocabulary(words, normalize(vectors), name_class, stand_in, books)


def evidence_carriers(language: LanguageData, vocabulary: Vocabulary) -> np.ndarray:
    """Marks the words that may add to a sentence. No reader would point to "the" or "was"."""
    grammatical = {word for name in GRAMMATICAL for word in language.cues[name]}
    grammatical -= {*TELLING.split(), *language.cues["negator"]}
    carriers = np.array([word not in grammatical for word in vocabulary.words])
    carriers[: len(RESERVED)] = False
    return carriers
