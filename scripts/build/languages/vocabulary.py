"""The words of a language's table: those that its books or wordfreq attest.

1. Names are set apart, by their capitals and their company.
2. A word stays if the lemmatiser knows it, or several books use it, or it is common today.
3. An old spelling shares the weights of its modern one: "Thür" those of "Tür".
4. The commonest forms and the lemmas are headwords. A rarer form goes with the
   most similar word with its Snowball stem: "llorábamos" those of "lloraba".

The lemmatiser only advises. No word comes from its lists, whose licences vary.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import Stemmer
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import get_frequency_dict

from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.affect.model import NAMEABLE, PROPER, AffectModel
from spacy_sentiart.text.language import LanguageData
from spacy_sentiart.text.spelling import fold, without_accents

from .books import Usage

COMMON_FORMS = 22_000
# A word that no dictionary or book has must be this frequent, as must a name.
MIN_FREQUENCY = 4e-7
# The same for a word that is commoner in English.
LOAN_FREQUENCY = 3e-6
MIN_BOOKS = 2
# A name is hardly ever in lower case, or after a determiner.
MAX_PLAIN_SHARE = 0.08
MIN_OWN_CAPITALS, MIN_RESPELLED_LETTERS = 8, 3
# A word this frequent today is no old spelling: "nove" is not "nuove".
CURRENT_FREQUENCY = 1.5e-6
# A word so much commoner here than in English is not the English name: "Jahren".
NATIVE_LEAD = 200


@dataclass(frozen=True)
class Vocabulary:
    """A table's words, all folded."""

    headwords: list[str]
    """The words that have weights of their own, the commonest first."""
    spellings: list[str]
    """Each headword as a dictionary would write it."""
    lemmas: list[str]
    """The same for its lemma."""
    forms: dict[str, int]
    """For every word but the names, the number of its headword."""
    names: dict[str, int]
    """PROPER or NAMEABLE, for the names and for the forms that may be one."""
    lemma_of: dict[str, str]
    """Each form's folded lemma."""

    def forms_of(self, lemmas: Iterable[str]) -> set[str]:
        """Some words, folded, with all their forms."""
        words = set(map(fold, lemmas))
        return words | {form for form, lemma in self.lemma_of.items() if lemma in words}


class _WordFacts:
    """What the books, wordfreq, the lemmatiser and the English model say about each word."""

    def __init__(self, language: LanguageData, usage: Usage, english: AffectModel) -> None:
        self.language, self.usage, self.english = language, usage, english
        self.today = get_frequency_dict(language.code)
        self.in_english = get_frequency_dict("en")
        self.is_old = re.compile(language.settings("word_lists").get("old_letters", "(?!)")).search
        self.adverbs = language.settings("cast")["adverb_ending"]
        self.entries = self._entries()
        current = (fold(word) for word, share in self.today.items() if share >= MIN_FREQUENCY)
        self.current = {*self.entries, *(word for word in current if not self.is_old(word))}
        self.unaccented = {without_accents(word): word for word in self._by_rarity(self.entries)}

    def _entries(self) -> dict[str, tuple[str, str]]:
        """The spelling and the lemma of each folded form. A lemma is always its own."""
        dictionary = DefaultDictionaryFactory().get_dictionary(self.language.code)
        pairs = [pair for pair in dictionary.items() if "".join(pair).isalpha()]
        pairs = [pair for pair in pairs if not self.is_old(pair[0].lower())]
        with_capitals = sum(not lemma.islower() for _, lemma in pairs) > len(pairs) / 4
        pairs = [pair for pair in pairs if with_capitals or pair[1].islower()]
        lemmas = {lemma for _, lemma in pairs}
        entries: dict[str, tuple[str, str]] = {}
        for form, lemma in pairs:
            word = fold(form)
            in_lower_case = self.usage.plain[word] > self.usage.capitalised[word] * 3
            if word not in entries or form.islower() == in_lower_case:
                entries[word] = (form, form if form in lemmas else lemma)
        return entries

    def frequency(self, word: str) -> float:
        """In today's language. wordfreq writes "ß" as "ss", and keeps ligatures."""
        spelling = self.entries.get(word, (word,))[0].casefold()
        return max(self.today.get(spelling, 0), self.today.get(spelling.replace("oe", "œ"), 0))

    def weight(self, word: str) -> float:
        in_books = self.usage.share[word] / (1 if self.usage.books[word] >= MIN_BOOKS else 10)
        return self.frequency(word) + in_books

    def _by_rarity(self, words: Iterable[str]) -> list[str]:
        return sorted(filter(self.weight, words), key=lambda word: (self.weight(word), word))

    def attested(self) -> list[str]:
        """The commonest first."""
        words = {*self.usage.books, *map(fold, self.today), *self.entries}
        return self._by_rarity(filter(str.isalpha, words))[::-1]

    def _is_english_name(self, word: str) -> bool:
        is_name = self.english.name_class[self.english.rows.get(word, 0)] == PROPER
        return is_name and self.frequency(word) <= NATIVE_LEAD * self.in_english.get(word, 0)

    def _is_called(self, word: str) -> bool:
        """Whether English has the word as a name, or the books put titles before it."""
        after_titles = self.usage.as_name[word] > self.usage.capitalised[word] / 20 > 0.2
        return after_titles or self._is_english_name(word)

    def is_name(self, word: str) -> bool:
        plain, capitalised = self.usage.plain[word], self.usage.capitalised[word]
        if plain > MAX_PLAIN_SHARE * (plain + capitalised):
            return False
        if word in self.entries:
            lemma = self.entries[word][1]
            return not lemma.islower() and self._is_called(fold(lemma))
        if self.language.spelling.capitalised_nouns and self.modern(word):
            return self._is_called(word)
        return bool(capitalised) or self._is_english_name(word)

    def may_be_name(self, word: str) -> bool:
        if self.language.spelling.capitalised_nouns:
            return False
        if self._is_english_name(word) or self.usage.as_name[word] > 1:
            return True
        # Any noun or adjective can be a name, unless it has a capital for its own sake: "Dieu".
        spelling, lemma = self.entries.get(word, (word, word))
        is_plain_form = (spelling == lemma or word.endswith("a")) and not word.endswith(
            self.adverbs
        )
        return is_plain_form and self.usage.capitalised[word] < MIN_OWN_CAPITALS

    def modern(self, word: str) -> str | None:
        """The dictionary's spelling of a word that it lacks."""
        is_current = self.frequency(word) >= CURRENT_FREQUENCY and not self.is_old(word)
        if is_current or len(word) < MIN_RESPELLED_LETTERS:
            return None
        found = self.unaccented.get(without_accents(word))
        found = found or self.language.spelling.respell(word, self.current)
        is_commoner = found and self.frequency(found) >= self.frequency(word)
        return found if is_commoner and found != word else None

    def is_in_use(self, word: str) -> bool:
        """Whether a word that the dictionary lacks belongs to the language."""
        today = self.frequency(word)
        in_books = min(self.usage.books[word], self.usage.plain[word])
        if today < self.in_english.get(word, 0) and in_books < 3 * MIN_BOOKS:
            return today >= LOAN_FREQUENCY and len(word) > MIN_RESPELLED_LETTERS + 1
        return in_books >= MIN_BOOKS or today >= MIN_FREQUENCY


def listed_words(language: LanguageData) -> set[str]:
    """The words that the language's own lists name, which its table must hold."""
    lists = language.settings("word_lists")
    listed = fold(" ".join([lists["neutral"], *lists["emotions"].values()])).split()
    return {*listed, *language.word_traits, *language.cue_ids}


def _shared_letters(word: str, other: str) -> int:
    """How many the two begin with."""
    return next((i for i, letter in enumerate(word) if letter != other[i : i + 1]), len(word))


def _group(
    words: list[str], facts: _WordFacts, required: set[str], size: int
) -> tuple[list[str], dict[str, int]]:
    """The headwords among `words`, and the number of each word's headword."""
    stem = Stemmer.Stemmer(facts.language.code).stemWord
    headwords: list[str] = []
    forms: dict[str, int] = {}
    by_stem: dict[str, list[str]] = defaultdict(list)
    for rank, word in enumerate(words):
        spelling, lemma = facts.entries.get(word, (word, word))
        relatives = by_stem[stem(spelling.lower())]
        needs_weights = rank < COMMON_FORMS or spelling == lemma or not relatives
        if word in required or (needs_weights and len(headwords) < size):
            forms[word] = len(headwords)
            headwords.append(word)
            # "Sein" and "nicht" act by rule, which no other word may inherit.
            if not facts.language.is_closed_class(word):
                relatives.append(word)
        elif relatives:
            forms[word] = forms[max(relatives, key=partial(_shared_letters, word))]
    return headwords, forms


def build_vocabulary(
    language: LanguageData, usage: Usage, english: AffectModel, labelled: Iterable[str]
) -> Vocabulary:
    """`labelled` are words that must have weights of their own."""
    facts, listed = _WordFacts(language, usage, english), listed_words(language)
    required = listed | set(map(fold, labelled))
    words, names, old = [], {}, {}
    for word in dict.fromkeys([*facts.attested(), *sorted(required)]):
        if word in language.spelling.words:
            continue
        if word not in required and facts.is_name(word):
            if facts.weight(word) >= MIN_FREQUENCY:
                names[word] = PROPER
        elif word in facts.entries or word in required:
            words.append(word)
        elif modern := facts.modern(word):
            old[word] = modern
        elif facts.is_in_use(word):
            words.append(word)
    size = language.settings("word_lists")["headwords"]
    headwords, forms = _group(words, facts, required, size)
    names |= {word: NAMEABLE for word in forms if facts.may_be_name(word) and word not in listed}
    lemma_of = {word: fold(facts.entries.get(word, (word, word))[1]) for word in forms}
    # A cue word must be reached by respelling, since the rules know it by its modern form.
    for word, modern in old.items():
        is_used = usage.plain[word] or facts.frequency(word) >= MIN_FREQUENCY
        if is_used and modern in forms and modern not in language.word_traits:
            forms[word], lemma_of[word] = forms[modern], lemma_of[modern]
    spellings, lemmas = zip(*(facts.entries.get(w, (w, w)) for w in headwords), strict=True)
    return Vocabulary(headwords, list(spellings), list(lemmas), forms, names, lemma_of)


def emotion_words(language: LanguageData, vocabulary: Vocabulary) -> dict[str, int]:
    """All forms of the listed emotion words, each with the bit of its emotion."""
    lists = language.settings("word_lists")
    excluded = {*fold(lists["excluded"]).split(), *language.spelling.words}
    emotions: dict[str, int] = {}
    for bit, emotion in enumerate(EMOTIONS):
        for word in vocabulary.forms_of(lists["emotions"][emotion].split()) - excluded:
            emotions.setdefault(word, 1 << bit)
    return emotions
