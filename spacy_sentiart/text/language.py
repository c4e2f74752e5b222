"""A language's data folder: cue words and spellings."""

import tomllib
import zlib
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

from .cutting import Cutter
from .phrases import index_phrases
from .spelling import Spelling, fold
from .traits import GROUPS, NO_TRAITS, Traits

DATA = Path(__file__).parent.parent / "data"
GENERIC = "xx"
BUNDLED = tuple(sorted(path.parent.name for path in DATA.glob("*/labels.toml")))


class LanguageData:
    """The word lists of one language. One that has no folder has empty lists."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.folder = DATA / (code if code in BUNDLED else GENERIC)
        self.spelling = Spelling(**self.settings("spelling"))
        lists = {name: fold(words).split() for name, words in self.settings("cues").items()}
        self.cues: dict[str, list[str]] = defaultdict(list, lists)
        self.word_traits: dict[str, Traits] = {}
        phrase_traits: dict[str, Traits] = {}
        for name, entries in self.cues.items():
            for entry in entries:
                table = phrase_traits if "_" in entry else self.word_traits
                table[entry] = table.get(entry, NO_TRAITS) | {name}
        self.cue_ids, self.phrases = index_phrases(phrase_traits)
        self.cutter = Cutter(self.spelling.clitics, self.cues["short_title"])

    def is_closed_class(self, word: str) -> bool:
        """Whether a folded word is listed as a function word of any kind."""
        return not GROUPS["closed_class"].isdisjoint(self.word_traits.get(word, NO_TRAITS))

    def checksum(self) -> int:
        """Changes with any file at the top of the language's folder."""
        files = sorted(path for path in self.folder.iterdir() if path.is_file())
        return zlib.crc32(b"".join(path.read_bytes() for path in files))

    def settings(self, name: str) -> dict[str, Any]:
        """The contents of NAME.toml in the language's folder."""
        return tomllib.loads((self.folder / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def get_language(code: str) -> LanguageData:
    """The data of the language with this code, which is read once."""
    return LanguageData(code)
