"""Finding spans by rule, after Dejaeghere et al.'s post on travel literature."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np

from ..affect import passages
from ..errors import SentiArtError
from ..files.reading import read_text
from ..text import roles as r
from .model import FOLDER, KINDS
from .parse import Parse, Range

NOUNS = ("NOUN", "PROPN")
DEGREE = r.BOOSTER | r.CHARGED_BOOSTER | r.DAMPENER
MAX_NEGATOR_DISTANCE = 4
_HYPHENS = ("-", "‐")


@dataclass(frozen=True)
class Rules:
    """See data/en/aspects/rules.toml."""

    text: str
    kinds: list[int]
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
        try:
            settings: Mapping[str, Any] = tomllib.loads(text)
            aspects, opinions, ratings = (settings[k] for k in ("aspects", "opinions", "ratings"))
            if unknown := set(aspects["kinds"]) - set(KINDS):
                raise ValueError(f"the kinds {sorted(unknown)} are not among {KINDS}")
            if len(ratings["thresholds"]) != 4:
                raise ValueError("there must be four thresholds")
            return cls(
                text,
                [KINDS.index(kind) - len(KINDS) for kind in aspects["kinds"]],
                float(aspects["min_share"]),
                frozenset(map(str.lower, aspects["always"])),
                frozenset(map(str.lower, aspects["never"])),
                {pos: float(least) for pos, least in opinions["min_valence"].items()},
                frozenset(map(str.lower, opinions["never"])),
                float(ratings["boosted"]),
                float(ratings["dampened"]),
                float(ratings["antonym"]),
                sorted(map(float, ratings["thresholds"])),
            )
        except KeyError as error:
            raise SentiArtError(f"The rules in {source} lack the setting {error}.") from error
        except (ValueError, TypeError, AttributeError) as error:
            raise SentiArtError(f"The rules in {source} are not valid: {error}.") from error


@cache
def bundled_rules() -> Rules:
    return Rules.from_text(read_text(FOLDER / "rules.toml"), "the package")


def _hyphenated_start(parse: Parse, start: int) -> int:
    while start > 1 and parse.text[start - 1] in _HYPHENS and parse.glued(start - 2, start):
        start -= 2
    return start


def noun_with_compounds(parse: Parse, noun: int) -> Range:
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
    fitting = (vectors[:, rules.kinds].sum(1) >= rules.min_share).tolist()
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
    return bool(parse.scores.flags[i] & passages.NEGATED)


def with_modifiers(parse: Parse, spans: list[Range]) -> list[Range]:
    """Widen opinions, which are in order, over their intensifiers and their negator."""
    widened, floor = [], 0
    for start, end in spans:
        floor = max(floor, int(parse.sentence.searchsorted(parse.sentence[start])))
        while (
            end + 1 < len(parse) and parse.text[end] in _HYPHENS and parse.glued(end - 1, end + 1)
        ):
            end += 2
        start = _hyphenated_start(parse, start)
        while start > floor and parse.roles[start - 1] & DEGREE:
            start -= 1
        if is_negated(parse, start):
            for i in range(start - 1, max(start - 1 - MAX_NEGATOR_DISTANCE, floor - 1), -1):
                if parse.roles[i] & r.NEGATOR or not is_negated(parse, i):
                    # The cue is the first word that is not negated: "from" in "far from".
                    start = i - (i > floor and not parse.roles[i] & r.NEGATOR)
                    break
                if parse.pos[i] in NOUNS:
                    break
        if max(start, floor) < end:
            widened.append((max(start, floor), end))
            floor = end
    return widened


def rule_opinions(parse: Parse, valence: np.ndarray, rules: Rules) -> list[Range]:
    """The bare opinion words."""
    least = rules.min_valence
    averaged = (parse.scores.flags & passages.AVERAGED) > 0
    spans = []
    for i in np.flatnonzero(
        averaged & (np.abs(valence) >= min(least.values(), default=2))
    ).tolist():
        pos = parse.pos[i]
        participle = parse.tag[i] in ("VBG", "VBN") and parse.dep[i] in ("amod", "acomp")
        if (
            abs(valence[i]) >= least.get("ADJ" if participle else pos, 2)
            and parse.word[i] not in rules.never_opinions
            and not parse.roles[i] & (DEGREE | r.CLOSED_CLASS)
        ):
            spans.append((i, i + 1))
    return spans


def retagged(parse: Parse, vectors: np.ndarray) -> Parse:
    """Correct "nouns" that cannot be: marks, and the adjective of "the crypt dismal"."""
    can_be_noun = vectors[:, -len(KINDS) :].max(1) > 0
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
            dep[i - 1] = "nsubj" if parse.head[i - 1] == i else dep[i - 1]
    return replace(parse, pos=pos, dep=dep)


def trimmed(parse: Parse, spans: list[Range]) -> Iterator[Range]:
    """Make each span end in a content word: "very" takes the next, and "rich and" drops one."""

    def empty(i: int) -> bool:
        return bool(parse.roles[i] & (DEGREE | r.CLOSED_CLASS)) or parse.pos[i] == "PUNCT"

    for start, end in spans:
        if parse.roles[end - 1] & DEGREE and parse.pos[end : end + 1] == ["ADJ"]:
            end += 1
        while end > start and empty(end - 1):
            end -= 1
        if end > start:
            yield start, end
