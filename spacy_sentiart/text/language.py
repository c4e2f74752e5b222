"""A language's data folder: cue words and spellings."""

import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from . import roles
from .phrases import PhraseIndex
from .pieces import piece_pattern
from .spelling import Spelling

DATA = Path(__file__).parent.parent / "data"
GENERIC = "xx"
BUNDLED = tuple(sorted(path.parent.name for path in DATA.glob("*/labels.toml")))


class LanguageData:
    """The word lists of one language. One that has no folder has empty lists."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.folder = DATA / (code if code in BUNDLED else GENERIC)
        self.spelling = Spelling(**self.settings("spelling"))
        self.split_pieces = piece_pattern(self.spelling.clitic).findall

        lists = {name: words.split() for name, words in self.settings("cues").items()}
        self.cues: dict[str, list[str]] = defaultdict(list, lists)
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
        self.phrases = PhraseIndex(np.array(ids, int).reshape(-1, 3))
        self.phrase_roles = np.array(list(phrase_roles.values()), np.int64)

    def settings(self, name: str) -> dict[str, Any]:
        """The contents of NAME.toml in the language's folder."""
        return tomllib.loads((self.folder / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def get_language(code: str) -> LanguageData:
    """The data of the language with this code, which is read once."""
    return LanguageData(code)
