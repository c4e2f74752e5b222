"""ConanDoyle-neg, in the columns of the *SEM 2012 shared task."""

from dataclasses import dataclass

from .assets import asset

FIRST_NEGATION_COLUMN = 7
_PLAIN = {"``": '"', "''": '"', "`": "'", "-LRB-": "(", "-RRB-": ")"}


@dataclass(frozen=True)
class NegatedSentence:
    """A sentence's words, and for each whether it is negated."""

    words: list[str]
    scope: list[bool]
    """In the scope of a cue that is a word of its own."""
    affixal_scope: list[bool]
    """In the scope of a cue such as the "un" of "unhappy"."""


def conan_doyle(split: str) -> list[NegatedSentence]:
    """The sentences of "training" or "dev"."""
    path = asset(f"conandoyle_neg/SEM-2012-SharedTask-CD-SCO-{split}-09032012.txt")
    sentences = []
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        rows = [line.split("\t") for line in block.split("\n")]
        scopes = {affixal: [False] * len(rows) for affixal in (False, True)}
        for cue in range(FIRST_NEGATION_COLUMN, len(rows[0]) - 2, 3):
            affixal = any(row[cue] not in ("_", row[3]) for row in rows)
            for i, row in enumerate(rows):
                scopes[affixal][i] |= row[cue + 1] != "_"
        words = [_PLAIN.get(row[3], row[3]) for row in rows]
        sentences.append(NegatedSentence(words, scopes[False], scopes[True]))
    return sentences
