"""Finding the sentences that are clearly in another language than the model's.

1. A table gives the frequency of common words in each of 17 languages.
2. Against each other language, a word votes for it if it is far commoner there, and for the
   model's language if it is far commoner here. Most capitalised words are names, and do not vote.
3. A sentence is in another language if that wins enough of its words, almost unopposed.
4. So is an undecided sentence, such as "Effi lachte.", that stands between two of those.

"Das Kind war sehr glücklich" gives German three votes and English none. "She had a certain je ne
sais quoi" gives French four and English two, and stays English.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from ..files.model_files import unpacked
from . import roles as r
from .arrays import behind, has, last_index
from .language import DATA

FORMAT_VERSION = 1
TABLE = DATA / "common_words.npz"
# A Zipf value is the log10 of a word's occurrences per billion words.
STEPS_PER_ZIPF = 10
# A word votes for a language in which it occurs five times per million words, and ten times as
# often as in the other.
COMMON, LEAD = round(3.7 * STEPS_PER_ZIPF), STEPS_PER_ZIPF
MIN_VOTES = 2
MIN_VOTE_SHARE = 0.4
VOTES_PER_OPPOSING_VOTE = 4


class CommonWords(NamedTuple):
    """The bundled table of word frequencies."""

    languages: dict[str, str]
    """Each column's language: its code and its name."""
    rows: dict[str, int]
    """Row 0 stands for a word that is not listed."""
    zipf: np.ndarray


@cache
def common_words() -> CommonWords:
    """Read the table, once."""
    with unpacked(TABLE.read_bytes(), FORMAT_VERSION, str(TABLE)) as (meta, arrays):
        words = arrays["words"].tobytes().decode().split("\n")
        rows = dict(zip(words, range(len(words)), strict=True))
        return CommonWords(meta["languages"], rows, arrays["zipf"])


class LanguageDetector:
    """Tells other languages from `lang`. For a language that the table lacks, it finds none."""

    def __init__(self, lang: str) -> None:
        languages, self.rows, zipf = common_words()
        self.codes = list(languages)
        self.votes = np.zeros(zipf.shape, np.int8)
        """Per word and language: 1 for that language, -1 for the model's, or 0."""
        if lang in languages:
            here = zipf[:, [self.codes.index(lang)]]
            self.votes += (zipf >= COMMON) & (zipf - here >= LEAD)
            self.votes -= (here >= COMMON) & (here - zipf >= LEAD)
        self._is_foreign_word = self.votes.max(1) > 0
        self._is_native_word = (self.votes < 0).sum(1) == len(languages) - 1

    def row(self, word: str) -> int:
        """A folded word's row in the table. "qu'il" counts as "il", and "l'eau" as "eau"."""
        elided, _, rest = word.partition("'")
        if len(rest) > 1 and elided in ("c", "d", "j", "l", "m", "n", "qu", "s"):
            word = rest
        return self.rows.get(word, 0)

    def strongest_rival(self, words: list[str]) -> tuple[str, int, int]:
        """The other language with most votes from these folded words, those, and the opposing."""
        votes = self.votes[list(map(self.row, words))]
        in_favour, against = (votes > 0).sum(0), (votes < 0).sum(0)
        # The model's own language has no votes either way.
        best = np.lexsort((against, in_favour))[-1]
        return self.codes[best], int(in_favour[best]), int(against[best])

    def find(
        self, rows: np.ndarray, roles: np.ndarray, starts: np.ndarray, text_starts: np.ndarray
    ) -> np.ndarray:
        """Which pieces are in a sentence of another language.

        `rows` holds each piece's row in the table. `starts` marks the first piece of each
        sentence, and `text_starts` lists that of each text in a batch.
        """
        nothing = np.zeros(len(rows), bool)
        foreign_word = self._is_foreign_word[rows]
        if np.count_nonzero(foreign_word) < MIN_VOTES:
            return nothing
        firsts = np.flatnonzero(starts)
        lengths = np.diff(firsts, append=len(rows))
        # Single letters are in every language, and in "D--n!".
        word = has(roles, r.WORD) & ~has(roles, r.LETTER)
        opening = starts | behind(has(roles, r.QUOTE | r.DASH | r.TERMINAL))
        voting = word & (opening | has(roles, r.UPPER | r.VERSE_LINE) | ~has(roles, r.CAPITALISED))
        voters = np.add.reduceat(voting, firsts, dtype=np.int32)
        needed = np.maximum(MIN_VOTE_SHARE * voters, MIN_VOTES)
        suspect = np.add.reduceat(foreign_word & voting, firsts, dtype=np.int32) >= needed
        if not suspect.any():
            return nothing

        rows = rows * voting
        in_favour, against = self._count_votes(rows, lengths, suspect)
        # Two votes may be dialect, as in "Dat wuz de smartes' dodge", so they need half the words.
        needed[(needed == MIN_VOTES) & (voters > 2 * MIN_VOTES)] += 1
        foreign = suspect.copy()
        foreign[suspect] = (
            (in_favour >= needed[suspect, None]) & (in_favour > VOTES_PER_OPPOSING_VOTE * against)
        ).any(1)
        if not foreign.any():
            return nothing
        native_word = self._is_native_word[rows] | (has(roles, r.CHARGED) & (rows == 0))
        native = np.logical_or.reduceat(native_word & voting, firsts)
        return np.repeat(_with_enclosed(foreign, native, np.isin(firsts, text_starts)), lengths)

    def _count_votes(
        self, rows: np.ndarray, lengths: np.ndarray, chosen: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Per chosen sentence and language: the votes for it, and those against.

        A language needs different words: "Die, die!" gives German none.
        """
        rows = rows[np.repeat(chosen, lengths)]
        votes = self.votes[rows]
        firsts = np.cumsum(lengths[chosen]) - lengths[chosen]
        in_favour = np.add.reduceat(votes > 0, firsts, dtype=np.int32)
        against = np.add.reduceat(votes < 0, firsts, dtype=np.int32)
        lowest = np.minimum.reduceat(np.where(votes > 0, rows[:, None], len(self.rows)), firsts)
        highest = np.maximum.reduceat(np.where(votes > 0, rows[:, None], 0), firsts)
        return np.where(lowest < highest, in_favour, 0), against


def _with_enclosed(foreign: np.ndarray, native: np.ndarray, opens_text: np.ndarray) -> np.ndarray:
    """The foreign sentences, and the undecided ones between two of them in one text."""
    decided = foreign | native
    closes_text = np.append(opens_text[1:], True)
    after_foreign = foreign[last_index(decided | opens_text)]
    before_foreign = foreign[::-1][last_index((decided | closes_text)[::-1])][::-1]
    return after_foreign & before_foreign
