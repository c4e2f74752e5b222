"""The words that show notes, captions and adverts, from a language's apparatus.toml."""

import re
from functools import cache, cached_property

from ...text.language import BUNDLED, get_language

_DIGITS = re.compile("[0-9]+")
_WILDCARDS = {" ": r"[\s_]+", "'": "['’]?", "*": r"\w*", "#": r"[0-9]+", "?": "?"}


def _lowered(text: str) -> str:
    """A text in small letters, with each character in its place."""
    # "İ" alone would become two characters, and the long s is an "s" in any case.
    return text.replace("İ", "i").lower().replace("ſ", "s")


class Phrases:
    """A list of phrases, which match as whole words and in any case. The longest is tried first.

    The text is put in small letters, since `re.IGNORECASE` is several times as slow.
    """

    def __init__(self, phrases: list[str]) -> None:
        self._phrases = sorted(phrases, key=len, reverse=True)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        choices = []
        for phrase in self._phrases:
            choice = "".join(_WILDCARDS.get(sign, re.escape(sign)) for sign in _lowered(phrase))
            choices.append(choice + r"(?![^\W_])" if phrase[-1].isalnum() else choice)
        return re.compile(rf"(?<![^\W_])(?:{'|'.join(choices)})")

    def match(self, text: str) -> re.Match[str] | None:
        """The phrase with which a text begins."""
        return self._pattern.match(_lowered(text))

    def fullmatch(self, text: str) -> re.Match[str] | None:
        """The phrase that is all of a text."""
        return self._pattern.fullmatch(_lowered(text))

    def search(self, text: str) -> re.Match[str] | None:
        """The first phrase in a text."""
        return self._pattern.search(_lowered(text))

    def findall(self, text: str) -> list[str]:
        """All the phrases in a text, in small letters."""
        return self._pattern.findall(_lowered(text))

    def without(self, text: str) -> str:
        """What a text has besides the phrases, in small letters."""
        return self._pattern.sub("", _lowered(text))


class Apparatus:
    """The phrases of each list in apparatus.toml. The English file explains them.

    Transcribers write their tags in English whatever the book, so the English lists always count.
    """

    def __init__(self, lang: str) -> None:
        files = [get_language(code).settings("apparatus") for code in {"en", lang}]

        def listed(name: str) -> Phrases:
            phrases = (phrase for file in files for phrase in file.get(name, "").split(","))
            return Phrases(sorted({" ".join(phrase.split()) for phrase in phrases} - {""}))

        self.page = listed("page")
        self.caption = listed("caption")
        self.footnote = listed("footnote")
        self.note = listed("note")
        self.remark = listed("remark")
        self.editor = listed("editor")
        self.footnotes_heading = listed("footnotes_heading")
        self.notes_heading = listed("notes_heading")
        self.producer_heading = listed("producer_heading")
        self.production = listed("production")
        self.correction = listed("correction")
        self.correction_columns = listed("correction_columns")
        self.sure_offer = listed("sure_offer")
        self.price = listed("price")
        self.trade = listed("trade")
        self.advert_heading = listed("advert_heading")
        self.series = listed("series")
        self.magazine = listed("magazine")
        self.blurb = listed("blurb")
        self.printer = listed("printer")
        self.end = listed("end")
        self.end_of = listed("end_of")


def count_cues(phrases: Phrases, text: str) -> int:
    """How many different phrases of a list a text has."""
    return len({_DIGITS.sub("", phrase) for phrase in phrases.findall(text)})


@cache
def apparatus_words(lang: str) -> Apparatus:
    """A language's words for what is not story. One that has none gets the English ones."""
    return Apparatus(lang if lang in BUNDLED else "en")
