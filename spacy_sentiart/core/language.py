"""A language's data folder: cue words and spellings."""

import tomllib
import unicodedata
from collections.abc import Container
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import SentiArtError
from . import roles
from .phrases import PhraseIndex

DATA = Path(__file__).parent.parent / "data"

APOSTROPHES = "'’‘ʼ`´"
INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff"
_PLAIN = str.maketrans(
    {**dict.fromkeys(APOSTROPHES, "'"), **dict.fromkeys(INVISIBLE), "æ": "ae", "œ": "oe"}
)


def fold(word: str) -> str:
    """The form under which tables hold a word: lower case, with plain letters."""
    return unicodedata.normalize("NFKC", word.lower().translate(_PLAIN))


def _without_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


class Language:
    """The word lists of one language."""

    def __init__(self, code: str) -> None:
        supported = sorted(path.parent.name for path in DATA.glob("*/cues.toml"))
        if code not in supported:
            raise SentiArtError(
                f"The language {code!r} is not supported. Supported: {', '.join(supported)}."
            )
        self.code = code
        self.folder = DATA / code
        spelling = self.settings("spelling")
        self.spellings = {old: new.split() for old, new in spelling["words"].items()}
        self.endings = [(old, new) for old, new in spelling["endings"]]
        self._old_endings = tuple(old for old, _ in self.endings)

        self.cues: dict[str, list[str]] = {k: v.split() for k, v in self.settings("cues").items()}
        self.plain_speech_verb = self.cues["speech_verb"][0]
        self.word_roles: dict[str, int] = {}
        phrase_roles: dict[str, int] = {}
        for name, entries in self.cues.items():
            for entry in entries:
                table = phrase_roles if "_" in entry else self.word_roles
                table[entry] = table.get(entry, 0) | getattr(roles, name.upper())
        phrases = [phrase.split("_") for phrase in phrase_roles]
        words = sorted({word for phrase in phrases for word in phrase})
        self.cue_ids = {word: i for i, word in enumerate(words, 1)}
        ids = [[*(self.cue_ids[word] for word in phrase), 0][:3] for phrase in phrases]
        self.phrases = PhraseIndex(np.array(ids))
        self.phrase_roles = np.array(list(phrase_roles.values()))

    def settings(self, name: str) -> dict[str, Any]:
        return tomllib.loads((self.folder / f"{name}.toml").read_text(encoding="utf-8"))

    def modernise(self, word: str, known: Container[str]) -> str:
        """A known spelling of a folded word that is not known itself, if there is one."""
        if not word.isascii() and (word := _without_accents(word)) in known:
            return word
        if word.endswith(self._old_endings):
            for old, new in self.endings:
                stem = word.removesuffix(old)
                if len(stem + new) >= 3 and 2 <= len(stem) < len(word) and stem + new in known:
                    return stem + new
        return word


@cache
def get_language(code: str) -> Language:
    return Language(code)
