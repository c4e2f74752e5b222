"""Refusing a text in another language, whose scores would look fine and mean nothing."""

import re
from importlib import import_module
from typing import Any, cast

from spacy.language import Language

from ..errors import SentiArtError
from ..text.language import BUNDLED

LANGUAGES = {
    "en": "English",
    "de": "German",
    "es": "Spanish",
    "fr": "French",
    "it": "Italian",
    "la": "Latin",
    "nl": "Dutch",
    "pl": "Polish",
    "pt": "Portuguese",
    "ru": "Russian",
    "sv": "Swedish",
}
# Prose and verse have about twice this share of their own language's stop words.
SURE_SHARE = 0.3
MIN_WORDS = 8
MIN_COVERAGE = 0.5
# A smaller table, such as a user's list, misses most words of its own language too.
GENERAL_WORDS = 50_000
SAMPLE_SLICES, SLICE_CHARACTERS = 20, 2000


def _stop_share(words: list[str], lang: str) -> float:
    stop_words = import_module(f"spacy.lang.{lang}.stop_words").STOP_WORDS
    return sum(word in stop_words for word in words) / len(words)


def check_language(text: str, nlp: Language, coverage: float, source: str) -> None:
    lang, component = str(nlp.lang), cast(Any, nlp.get_pipe("sentiart"))
    stride = max(len(text) // SAMPLE_SLICES, SLICE_CHARACTERS)
    sample = " ".join(text[i : i + SLICE_CHARACTERS] for i in range(0, len(text), stride))
    words = re.findall(r"[^\W\d_]+", sample.lower())
    if lang not in LANGUAGES or len(words) < MIN_WORDS or _stop_share(words, lang) >= SURE_SHARE:
        return
    shares = {code: _stop_share(words, code) for code in LANGUAGES}
    best = max(shares, key=shares.__getitem__)
    if shares[best] >= max(SURE_SHARE, 1.5 * shares[lang]):
        raise SentiArtError(
            f"{source} seems to be in {LANGUAGES[best]}, but the model's language is "
            f"{LANGUAGES[lang]}." + f" Add --lang {best}." * (best in BUNDLED)
        )
    if coverage < MIN_COVERAGE and len(component.table.words) >= GENERAL_WORDS:
        raise SentiArtError(
            f"{source} seems to be in a language other than {LANGUAGES[lang]}: the model knows "
            f"{coverage:.0%} of its words."
        )
