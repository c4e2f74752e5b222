"""Finding the sentences that are clearly in another language than the model's.

1. A table gives the frequency of common words in each of 17 languages.
2. Against each other language, a word votes for it if it is far commoner there, and for the
   model's language if it is far commoner here. Most capitalised words are names, and do not vote.
3. A sentence is in another language if that wins enough of its words, almost unopposed.
4. So is an undecided sentence, such as "Effi lachte.", that stands between two of those.

"Das Kind war sehr glücklich" gives German three votes and English none. "She had a certain je ne
sais quoi" gives French four and English two, and stays English.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np

from ..files.model_files import unpacked
from .compiled import rule, step
from .language import DATA, get_language
from .traits import PADDING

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
# What a word or a sentence shows.
UNDECIDED, NATIVE, FOREIGN = range(3)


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


def common_row(word: str) -> int:
    """A folded word's row in the table. "qu'il" counts as "il", and "l'eau" as "eau"."""
    elided, _, rest = word.partition("'")
    if len(rest) > 1 and elided in ("c", "d", "j", "l", "m", "n", "qu", "s"):
        word = rest
    return common_words().rows.get(word, 0)


class Votes(NamedTuple):
    """How each of the common words votes."""

    by_language: np.ndarray
    """Per language: 1 for that language, -1 for the model's, or 0."""
    leaning: np.ndarray
    """FOREIGN if it votes for any other language, and NATIVE if it votes against all."""


class LanguageDetector:
    """Tells other languages from `lang`. For a language that the table lacks, it finds none."""

    def __init__(self, lang: str) -> None:
        languages, self.rows, zipf = common_words()
        self.lang, self.codes = lang, list(languages)
        votes = np.zeros(zipf.shape, np.int8)
        if lang in languages:
            here = zipf[:, [self.codes.index(lang)]]
            votes += (zipf >= COMMON) & (zipf - here >= LEAD)
            votes -= (here >= COMMON) & (here - zipf >= LEAD)
            # An old spelling may be another language's word, as Danish "saa" is Finnish.
            old = [self.rows.get(w, 0) for w in get_language(lang).spelling.words if len(w) > 2]
            votes[old] = votes[old].clip(max=0)
        leaning = np.full(len(votes), UNDECIDED, np.int8)
        leaning[(votes < 0).sum(1) == len(languages) - 1] = NATIVE
        leaning[votes.max(1) > 0] = FOREIGN
        self.votes = Votes(votes, leaning)

    def strongest_rival(self, words: list[str]) -> tuple[int, int]:
        """The most votes that these folded words give another language, and the opposing ones."""
        counts = Counter(words)
        votes = self.votes.by_language[list(map(common_row, counts))]
        weights = np.array(list(counts.values()), float)
        in_favour, against = weights @ (votes > 0), weights @ (votes < 0)
        # The model's own language has no votes either way.
        best = np.lexsort((against, in_favour))[-1]
        return int(in_favour[best]), int(against[best])


@rule
def _is_voter(sentence: np.ndarray, i: int) -> bool:
    piece, before = sentence[i], sentence[i - 1]
    # Single letters are in every language, and in "D--n!".
    if not piece.word or piece.letter:
        return False
    opens = i == 0 or piece.verse_line or before.quote or before.dash or before.terminal
    return opens or piece.upper or not piece.capitalised


@step
def _wins(sentence: np.ndarray, votes: Votes, language: int, needed: float) -> bool:
    """A language needs different words: "Die, die!" does not make a sentence German."""
    in_favour = against = previous_row = 0
    varied = False
    for i in range(len(sentence) - PADDING):
        row = sentence[i].common_row
        vote = votes.by_language[row, language] if _is_voter(sentence, i) else 0
        if vote > 0:
            varied |= in_favour > 0 and row != previous_row
            in_favour, previous_row = in_favour + 1, row
        elif vote < 0:
            against += 1
    return varied and in_favour >= needed and in_favour > VOTES_PER_OPPOSING_VOTE * against


@step
def judge_language(sentence: np.ndarray, votes: Votes) -> int:
    """Whether a sentence is FOREIGN, NATIVE or UNDECIDED."""
    voters, foreign_words, verdict = 0, 0, UNDECIDED
    for i in range(len(sentence) - PADDING):
        if _is_voter(sentence, i):
            piece = sentence[i]
            leaning = votes.leaning[piece.common_row]
            voters += 1
            foreign_words += leaning == FOREIGN
            if leaning == NATIVE or (piece.charged and piece.common_row == 0):
                verdict = NATIVE
    # Two votes may be dialect, as in "Dat wuz de smartes' dodge", so they need half the words.
    least = MIN_VOTES + 1 if voters > 2 * MIN_VOTES else MIN_VOTES
    needed = max(MIN_VOTE_SHARE * voters, least)
    if foreign_words >= needed:
        for language in range(votes.by_language.shape[1]):
            if _wins(sentence, votes, language, needed):
                return FOREIGN
    return verdict
