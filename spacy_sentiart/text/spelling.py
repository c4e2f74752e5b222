"""From a word as it is written to its entry in a table."""

import re
import unicodedata
from collections.abc import Container, Iterator, Mapping, Sequence

APOSTROPHES = "'’‘ʼ`´"
INVISIBLE = "\u00ad\u200b\u200c\u200d\u2060\ufeff"
_PLAIN = str.maketrans(
    {**dict.fromkeys(APOSTROPHES, "'"), **dict.fromkeys(INVISIBLE), "æ": "ae", "œ": "oe"}
)
_NOT_PLAIN = re.compile(f"[{''.join(map(chr, _PLAIN))}]")
MAX_REPLACEMENTS = 3
MAX_WORD_LETTERS = 40
# A shorter part would often match by accident.
MIN_PART_LETTERS = 4


def fold(word: str) -> str:
    """The form under which tables hold a word: lower case, with plain letters."""
    word = word.lower()
    if word.isascii() and "`" not in word:
        return word
    if _NOT_PLAIN.search(word):
        word = word.translate(_PLAIN)
    return unicodedata.normalize("NFKC", word)


def without_accents(word: str) -> str:
    """The word with its accents removed: "níet" gives "niet"."""
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


class Spelling:
    """The settings of a language's spelling.toml. The German one explains them."""

    def __init__(
        self,
        *,
        words: Mapping[str, str] = {},
        endings: Sequence[tuple[str, str]] = (),
        replacements: Sequence[tuple[str, str]] = (),
        clitics: Sequence[str] = (),
        clipped: str = "(?!)",
        optional_accents: bool = False,
        capitalised_nouns: bool = False,
        compounds: bool = False,
        small_titles: bool = False,
    ) -> None:
        self.words = {fold(old): fold(new).split() for old, new in words.items()}
        self.endings = endings
        self._old_endings = tuple(old for old, _ in endings)
        self.replacements = [(re.compile(old), new) for old, new in replacements]
        self.clitics = clitics
        self.is_clipped = re.compile(clipped).fullmatch
        self.optional_accents = optional_accents
        self.capitalised_nouns = capitalised_nouns
        self.compounds = compounds
        self.small_titles = small_titles

    def _variants(self, word: str) -> Iterator[str]:
        """Other spellings, the nearest first."""
        if self.optional_accents and not word.isascii():
            word = without_accents(word)
            yield word
        if word.endswith(self._old_endings):
            for old, new in self.endings:
                stem = word.removesuffix(old)
                if len(stem + new) >= 3 and 2 <= len(stem) < len(word):
                    yield stem + new
        rules = [(old, new) for old, new in self.replacements if old.search(word)]
        reached = [(word, 0)]
        for _ in range(min(MAX_REPLACEMENTS, len(rules))):
            earlier, reached = reached, []
            for variant, first in earlier:
                for number, (pattern, new) in enumerate(rules[first:], first + 1):
                    reached.append((pattern.sub(new, variant), number))
                    if len(reached[-1][0]) >= 3:
                        yield reached[-1][0]

    def _last_part(self, word: str, known: Container[str]) -> str | None:
        for cut in range(MIN_PART_LETTERS - 1, len(word) - MIN_PART_LETTERS + 1):
            if word[cut:] in known:
                first = word[:cut]
                # The parts may be joined by a letter or two, and a verb gives its stem.
                stems = (first, first + "en", first + "e", re.sub("e?[sn]$", "", first))
                if any(stem in known for stem in stems):
                    return word[cut:]
        return None

    def respell(self, word: str, known: Container[str]) -> str | None:
        """The nearest other spelling of a folded word that is known, if any."""
        for variant in self._variants(word):
            if variant in known:
                return variant
        return None

    def modernise(self, word: str, known: Container[str]) -> str:
        """The known word that stands for a folded word which is not known itself, or that word."""
        if len(word) > MAX_WORD_LETTERS:
            return word
        found = self.respell(word, known)
        if not found and self.compounds:
            found = self._last_part(word, known)
        return found or word
