"""The words of a language's table: its commonest lemmas, each with all of its forms."""

from collections import defaultdict
from dataclasses import dataclass

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from spacy.vocab import Vocab
from wordfreq import get_frequency_dict

from spacy_sentiart.text.spelling import fold

# A form this common gets a value of its own, since it may also be another word.
COMMON_FORMS = 6000


@dataclass(frozen=True)
class Headwords:
    """The words that get a row of values, and the forms that share each row."""

    words: list[str]
    """As a dictionary writes them."""
    lemmas: list[int]
    """For each, the index of its lemma, which may be itself."""
    forms: dict[str, int]
    """For each folded form, the index of its headword."""


def lemma_table(lang: str, vocab: Vocab) -> dict[str, str]:
    """Each folded form's lemma. Outside German, a lemma with a capital is a name."""
    entries = DefaultDictionaryFactory().get_dictionary(lang)
    table: dict[str, str] = {}
    ranks = {vocab.strings[key]: rank for rank, key in enumerate(vocab.vectors.key2row)}
    # Where two forms differ only by a capital, the commoner holds.
    for form in sorted(entries, key=lambda form: (ranks.get(form, len(ranks)), not form.islower())):
        lemma = entries[form]
        if form.isalpha() and lemma.isalpha() and (lang == "de" or lemma.islower()):
            table.setdefault(fold(form), lemma)
    if lang != "de":
        # Words that simplemma lacks are their own lemmas, unless they are names or English.
        in_language, in_english = get_frequency_dict(lang), get_frequency_dict("en")
        for word, rank in ranks.items():
            native = in_language.get(word, 0) > in_english.get(word, 0)
            if native and word.isalpha() and rank < ranks.get(word.title(), len(ranks)):
                table.setdefault(fold(word), word)
    return table


def choose_headwords(lang: str, table: dict[str, str], count: int) -> Headwords:
    """The `count` commonest lemmas of a `lemma_table`, and the commonest forms."""
    frequencies = {fold(word): share for word, share in get_frequency_dict(lang).items()}
    totals: dict[str, float] = defaultdict(float)
    for form, lemma in table.items():
        totals[lemma] += frequencies.get(form.casefold(), 0)
    words = sorted(totals, key=totals.__getitem__, reverse=True)[:count]
    index = {lemma: i for i, lemma in enumerate(words)}
    lemmas = list(range(len(words)))
    forms = {form: index[lemma] for form, lemma in table.items() if lemma in index}
    for form in list(frequencies)[:COMMON_FORMS]:
        if form in forms and fold(lemma := table[form]) != form:
            lemmas.append(forms[form])
            forms[form] = len(words)
            words.append(form if lemma.islower() else form.title())
    return Headwords(words, lemmas, forms)
