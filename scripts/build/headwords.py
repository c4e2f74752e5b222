"""The words of a language's table: its commonest lemmas, each with all of its forms."""

from collections import Counter
from dataclasses import dataclass

import spacy
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from spacy.vocab import Vocab
from wordfreq import get_frequency_dict

from spacy_sentiart.errors import SentiArtError
from spacy_sentiart.text.spelling import fold

PIPELINES = {
    "en": "en_core_web_lg",
    "de": "de_core_news_lg",
    "fr": "fr_core_news_md",
    "nl": "nl_core_news_md",
}
LEMMAS = {"en": 20_000, "de": 54_000, "fr": 30_000, "nl": 44_000}
# A form this common gets a value of its own, since it may also be another word.
COMMON_FORMS = 6000


@dataclass(frozen=True)
class Headwords:
    words: list[str]
    """As a dictionary writes them."""
    lemmas: list[int]
    """For each, the index of its lemma, which may be itself."""
    forms: dict[str, int]
    """For each folded form, the index of its headword."""


def trained_pipeline(lang: str) -> spacy.Language:
    try:
        return spacy.load(PIPELINES[lang])
    except OSError as error:
        raise SentiArtError(f"Run `python -m spacy download {PIPELINES[lang]}` first.") from error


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
        own, english = get_frequency_dict(lang), get_frequency_dict("en")
        for word, rank in ranks.items():
            native = own.get(word, 0) > english.get(word, 0)
            if native and word.isalpha() and rank < ranks.get(word.title(), len(ranks)):
                table.setdefault(fold(word), word)
    return table


def choose_headwords(lang: str, vocab: Vocab) -> Headwords:
    table = lemma_table(lang, vocab)
    frequencies = {fold(word): share for word, share in get_frequency_dict(lang).items()}
    totals: Counter[str] = Counter()
    for form, lemma in table.items():
        totals[lemma] += frequencies.get(form.casefold(), 0)  # type: ignore[assignment]
    words = [lemma for lemma, _ in totals.most_common(LEMMAS[lang])]
    index = {lemma: i for i, lemma in enumerate(words)}
    lemmas = list(range(len(words)))
    forms = {form: index[lemma] for form, lemma in table.items() if lemma in index}
    for form in list(frequencies)[:COMMON_FORMS]:
        if form in forms and fold(lemma := table[form]) != form:
            lemmas.append(forms[form])
            forms[form] = len(words)
            words.append(form if lemma.islower() else form.title())
    return Headwords(words, lemmas, forms)
