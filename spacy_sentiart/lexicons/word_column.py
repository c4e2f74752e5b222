"""Which column of a word list holds the words in the model's language.

NRC's translations keep the English word beside the translated one, in columns such as
"English Word" and "German Word", "German (de)" or "German-de".
"""

import re

from spacy.util import get_lang_class

from ..affect.rated_columns import TableColumns
from ..errors import SentiArtError

# These say nothing of the language. The German SentiArt table has wordLC and wordUC.
NEUTRAL_NAMES = ("word", "words", "term", "wordlc", "worduc")
NATIVE_NAMES = {
    "de": "wort",
    "fr": "mot",
    "nl": "woord",
    "es": "palabra",
    "it": "parola",
    "da": "ord",
}
ANY_LANGUAGE = "xx"
_LANGUAGE_COLUMN = re.compile(r"[a-z]+(?:[ _]word| translation.*| \([a-z]{2}\)|-[a-z]{2})")


def _language_name(lang: str) -> str:
    """The English name, such as "german", which is that of spaCy's class."""
    return get_lang_class(lang).__name__.lower()


def _names_language(key: str, lang: str) -> bool:
    name = _language_name(lang)
    if key in (name, NATIVE_NAMES.get(lang)):
        return True
    return key.startswith(name) and bool(_LANGUAGE_COLUMN.fullmatch(key))


def is_word_column(key: str, lang: str) -> bool:
    """Whether a column's name says that it holds words, in `lang` or in any other language."""
    if key in NEUTRAL_NAMES or key in NATIVE_NAMES.values():
        return True
    return _names_language(key, lang) or bool(_LANGUAGE_COLUMN.fullmatch(key))


def word_columns(columns: TableColumns, lang: str) -> list[str]:
    """The keys of the columns that hold words, in any language."""
    return [
        key
        for key in columns.keys
        if key in NEUTRAL_NAMES or (is_word_column(key, lang) and not columns.is_numeric(key))
    ]


def choose_word_column(columns: TableColumns, lang: str) -> str:
    """The key of the column that names the language, or else of one that names none."""
    candidates = word_columns(columns, lang)
    fitting = [key for key in candidates if _names_language(key, lang)]
    fitting += [key for key in NEUTRAL_NAMES if key in candidates]
    if fitting:
        return fitting[0]
    if lang == ANY_LANGUAGE and len(candidates) == 1:
        return candidates[0]
    raise SentiArtError(
        f"{columns.path} has no column of words for the language {lang!r}, only: "
        f"{', '.join(candidates or columns.keys)}. Set the language (--lang), or name the right "
        "column word."
    )
