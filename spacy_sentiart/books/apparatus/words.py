"""The words that show notes, captions and adverts, from a language's apparatus.toml."""

import re
from functools import cache

from ...text.language import BUNDLED, get_language

_WILDCARDS = {" ": r"[\s_]+", "'": "['’]?", "*": r"\w*", "#": r"[0-9]+", "?": "?"}


def _pattern(phrases: list[str]) -> re.Pattern[str]:
    """Match any of some phrases as whole words, in any case. The longest is tried first."""
    choices = []
    for phrase in sorted(phrases, key=len, reverse=True):
        choice = "".join(_WILDCARDS.get(sign, re.escape(sign)) for sign in phrase)
        choices.append(choice + r"(?![^\W_])" if phrase[-1].isalnum() else choice)
    return re.compile(rf"(?<![^\W_])(?:{'|'.join(choices)})", re.IGNORECASE)


class Apparatus:
    """A pattern for each list in apparatus.toml. The English file explains them.

    Transcribers write their tags in English whatever the book, so the English lists always count.
    """

    def __init__(self, lang: str) -> None:
        files = [get_language(code).settings("apparatus") for code in {"en", lang}]

        def pattern(name: str) -> re.Pattern[str]:
            phrases = (phrase for file in files for phrase in file.get(name, "").split(","))
            return _pattern(sorted({" ".join(phrase.split()) for phrase in phrases} - {""}))

        self.page = pattern("page")
        self.caption = pattern("caption")
        self.footnote = pattern("footnote")
        self.note = pattern("note")
        self.remark = pattern("remark")
        self.editor = pattern("editor")
        self.footnotes_heading = pattern("footnotes_heading")
        self.notes_heading = pattern("notes_heading")
        self.producer_heading = pattern("producer_heading")
        self.production = pattern("production")
        self.correction = pattern("correction")
        self.correction_columns = pattern("correction_columns")
        self.sure_offer = pattern("sure_offer")
        self.price = pattern("price")
        self.trade = pattern("trade")
        self.advert_heading = pattern("advert_heading")
        self.series = pattern("series")
        self.magazine = pattern("magazine")
        self.blurb = pattern("blurb")
        self.printer = pattern("printer")
        self.end = pattern("end")
        self.end_of = pattern("end_of")


def count_cues(pattern: re.Pattern[str], text: str) -> int:
    """How many different phrases of a list a text has."""
    return len({re.sub("[0-9]+", "", phrase.lower()) for phrase in pattern.findall(text)})


@cache
def apparatus_words(lang: str) -> Apparatus:
    """A language's words for what is not story. One that has none gets the English ones."""
    return Apparatus(lang if lang in BUNDLED else "en")
