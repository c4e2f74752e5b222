"""Finding spans by rule, after Dejaeghere et al.'s post on travel literature.

1. An aspect is a name, or a noun of a listed kind, with its compounds.
2. An opinion is a word whose valence is strong enough for its word class.
3. An opinion is widened over its intensifiers and its negator.

"The village inn was not very clean" gives "village inn" and "not very clean". Throughout, `vectors`
are the tokens' rows from `AspectModel.vectors`.
"""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np

from ..affect import passages
from ..errors import SentiArtError
from ..files.reading import read_text
from .model import KIND_COLUMNS, NOUN_KINDS
from .network import FOLDER
from .parse import Parse, Range

NOUNS = ("NOUN", "PROPN")
DEGREE = frozenset({"booster", "charged_booster", "dampener"})
MAX_NEGATOR_DISTANCE = 4
_HYPHENS = ("-", "‐")


@dataclass(frozen=True)
class Rules:
    """The settings of data/en/aspects/rules.toml, which explains each."""

    text: str
    """The file as it was read, for saving."""
    kinds: list[int]
    """Indices into NOUN_KINDS."""
    min_share: float
    always_aspects: frozenset[str]
    never_aspects: frozenset[str]
    min_valence: dict[str, float]
    never_opinions: frozenset[str]
    boosted: float
    dampened: float
    antonym: float
    thresholds: list[float]

    @classmethod
    def from_text(cls, text: str, source: str) -> "Rules":
        """Read the text of a rules file. `source` names it in error messages."""
        try:
            settings: Mapping[str, Any] = tomllib.loads(text)
            aspects, opinions, ratings = (settings[k] for k in ("aspects", "opinions", "ratings"))
            if unknown := set(aspects["kinds"]) - set(NOUN_KINDS):
                raise ValueError(f"the kinds {sorted(unknown)} are not among {NOUN_KINDS}")
            if len(ratings["thresholds"]) != 4:
                raise ValueError("there must be four thresholds")
            return cls(
                text=text,
                kinds=[NOUN_KINDS.index(kind) for kind in aspects["kinds"]],
                min_share=float(aspects["min_share"]),
                always_aspects=frozenset(map(str.lower, aspects["always"])),
                never_aspects=frozenset(map(str.lower, aspects["never"])),
                min_valence={pos: float(value) for pos, value in opinions["min_valence"].items()},
                never_opinions=frozenset(map(str.lower, opinions["never"])),
                boosted=float(ratings["boosted"]),
                dampened=float(ratings["dampened"]),
                antonym=float(ratings["antonym"]),
                thresholds=sorted(map(float, ratings["thresholds"])),
            )
        except KeyError as error:
            raise SentiArtError(f"The rules in {source} lack the setting {error}.") from error
        except (ValueError, TypeError, AttributeError) as error:
            raise SentiArtError(f"The rules in {source} are not valid: {error}.") from error


@cache
def bundled_rules() -> Rules:
    """The rules that come with the package."""
    return Rules.from_text(read_text(FOLDER / "rules.toml"), "the package")


def _hyphenated_start(parse: Parse, start: int) -> int:
    while start > 1 and parse.text[start - 1] in _HYPHENS and parse.glued(start - 2, start):
        start -= 2
    return start


def _hyphenated_end(parse: Parse, end: int) -> int:
    while end + 1 < len(parse) and parse.text[end] in _HYPHENS and parse.glued(end - 1, end + 1):
        end += 2
    return end


def noun_with_compounds(parse: Parse, noun: int) -> Range:
    """A noun and the compounds before it, as in "market-town inn"."""
    start = _hyphenated_start(parse, noun)
    while start and parse.dep[start - 1] == "compound" and start <= parse.head[start - 1] <= noun:
        start = _hyphenated_start(parse, start - 1)
    return start, noun + 1


def without_overlaps(spans: list[Range]) -> list[Range]:
    """Keep each span, in the given order, unless an earlier one overlaps it."""
    taken: set[int] = set()
    kept = []
    for span in spans:
        if taken.isdisjoint(range(*span)):
            taken.update(range(*span))
            kept.append(span)
    return sorted(kept)


def rule_aspects(parse: Parse, vectors: np.ndarray, rules: Rules) -> list[Range]:
    """The names, and the nouns of the rules' kinds."""
    fitting = (vectors[:, KIND_COLUMNS][:, rules.kinds].sum(1) >= rules.min_share).tolist()
    spans = [
        noun_with_compounds(parse, i)
        for i, (pos, word) in enumerate(zip(parse.pos, parse.word, strict=True))
        if pos in NOUNS
        and parse.dep[i] != "compound"
        and word not in rules.never_aspects
        and (pos == "PROPN" or fitting[i] or word in rules.always_aspects)
    ]
    return without_overlaps(spans[::-1])


def is_negated(parse: Parse, i: int) -> bool:
    """Whether a negation reverses the meaning of token i."""
    return bool(parse.scores.flags[i] & passages.NEGATED)


def is_content_word(parse: Parse, i: int) -> bool:
    """Whether a token is neither a function word nor an intensifier."""
    return not parse.traits[i] & (DEGREE | {"closed_class"})


def _negator_start(parse: Parse, start: int, earliest: int) -> int:
    """Where the negator of the word at `start` begins, or `start` if none is near."""
    for i in reversed(range(max(start - MAX_NEGATOR_DISTANCE, earliest), start)):
        if "negator" in parse.traits[i]:
            return i
        if not is_negated(parse, i):
            # This is the last word of a longer cue: "from" in "far from".
            return max(i - 1, earliest)
        if parse.pos[i] in NOUNS:
            break
    return start


def with_modifiers(parse: Parse, spans: list[Range]) -> list[Range]:
    """Widen opinions, which are in order, over their intensifiers and their negator."""
    widened = []
    # No opinion reaches back into another, or into an earlier sentence.
    earliest = 0
    for start, end in spans:
        sentence_start, _ = parse.sentence_of(start)
        earliest = max(earliest, sentence_start)
        start, end = _hyphenated_start(parse, start), _hyphenated_end(parse, end)
        while start > earliest and parse.traits[start - 1] & DEGREE:
            start -= 1
        if is_negated(parse, start):
            start = _negator_start(parse, start, earliest)
        start = max(start, earliest)
        if start < end:
            widened.append((start, end))
            earliest = end
    return widened


def rule_opinions(parse: Parse, valence: np.ndarray, rules: Rules) -> list[Range]:
    """The bare opinion words: those whose `valence` is strong enough for their word class."""
    averaged = (parse.scores.flags & passages.AVERAGED) > 0
    lowest = min(rules.min_valence.values(), default=np.inf)
    spans = []
    for i in np.flatnonzero(averaged & (np.abs(valence) >= lowest)).tolist():
        participle = parse.tag[i] in ("VBG", "VBN") and parse.dep[i] in ("amod", "acomp")
        word_class = "ADJ" if participle else parse.pos[i]
        if (
            abs(valence[i]) >= rules.min_valence.get(word_class, np.inf)
            and parse.word[i] not in rules.never_opinions
            and is_content_word(parse, i)
        ):
            spans.append((i, i + 1))
    return spans


def retagged(parse: Parse, vectors: np.ndarray) -> Parse:
    """Correct "nouns" that cannot be: marks, and the adjective of "the crypt dismal"."""
    can_be_noun = vectors[:, KIND_COLUMNS].max(1) > 0
    pos, dep = list(parse.pos), list(parse.dep)
    for i in np.flatnonzero(~can_be_noun).tolist():
        if pos[i] in NOUNS and not any(map(str.isalnum, parse.text[i])):
            pos[i] = "SYM"
        elif (
            pos[i] in NOUNS
            and parse.text[i].islower()
            and vectors[i].any()
            and i > 1
            and (pos[i - 1] in NOUNS or (can_be_noun[i - 1] and pos[i - 2] == "DET"))
            and not parse.scores.flags[i - 1] & passages.EMOTION_BITS
        ):
            pos[i - 1 : i + 1] = "NOUN", "ADJ"
            if parse.head[i - 1] == i:
                dep[i - 1] = "nsubj"
    return replace(parse, pos=pos, dep=dep)


def trimmed(parse: Parse, spans: list[Range]) -> Iterator[Range]:
    """Make each span end in a content word: "very" takes the next, and "rich and" drops one."""
    for start, end in spans:
        if parse.traits[end - 1] & DEGREE and parse.pos[end : end + 1] == ["ADJ"]:
            end += 1
        while end > start and (
            not is_content_word(parse, end - 1) or parse.pos[end - 1] == "PUNCT"
        ):
            end -= 1
        if end > start:
            yield start, end
