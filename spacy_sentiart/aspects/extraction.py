"""From a parsed piece to its aspects, and its rated and linked opinions."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .linking import Target, find_target, link
from .model import TASKS, AspectModel
from .parse import Parse, Range
from .rating import Rating, rate
from .rules import (
    NOUNS,
    Rules,
    bundled_rules,
    noun_with_compounds,
    retagged,
    rule_aspects,
    rule_opinions,
    trimmed,
    with_modifiers,
    without_overlaps,
)
from .tagging import likely_spans, padded, token_features

MIN_PROBABILITY = {"aspects": 0.37, "opinions": 0.27}
# The travel gold marks few plain statements, so a strong one counts even if the tagger misses it.
MIN_ASSERTED_VALENCE = 0.4


class Opinion(NamedTuple):
    span: Range
    rating: Rating
    aspect: Range | None


def hinted_features(parse: Parse, vectors: np.ndarray) -> np.ndarray:
    rules = bundled_rules()
    opinions = with_modifiers(parse, rule_opinions(parse, parse.scores.norms[:, 0], rules))
    return token_features(parse, vectors, [rule_aspects(parse, vectors, rules), opinions])


def owners(spans: list[Range]) -> dict[int, Range]:
    return {token: span for span in spans for token in range(*span)}


@dataclass(frozen=True)
class Extractor:
    model: AspectModel
    rules: Rules
    learned: bool
    lexicon: Mapping[str, float] | None = None
    """Word valences to use in place of the table's, in the rules."""

    def valence(self, parse: Parse) -> np.ndarray:
        if self.lexicon is None:
            return parse.scores.norms[:, 0]
        return np.array([self.lexicon.get(word, 0.0) for word in parse.word])

    def rate(self, parse: Parse, span: Range, valence: np.ndarray, vectors: np.ndarray) -> Rating:
        return rate(parse, span, valence, vectors, self.rules, self.model if self.learned else None)

    def _tag(self, parse: Parse, vectors: np.ndarray) -> list[list[Range]]:
        inputs, rows = padded(hinted_features(parse, vectors), parse.sentence)
        return [
            likely_spans(
                self.model.networks[task].predict(inputs)[rows],
                parse.sentence,
                MIN_PROBABILITY[task],
            )
            for task in TASKS
        ]

    def _is_noun(self, parse: Parse, target: Target | None) -> bool:
        return (
            target is not None
            and parse.pos[target.token] in NOUNS
            and parse.word[target.token] not in self.rules.never_aspects
        )

    def __call__(self, parse: Parse) -> tuple[list[Range], list[Opinion]]:
        vectors, valence = self.model.vectors(parse.word), self.valence(parse)
        aspects, tagged = self._tag(parse, vectors) if self.learned else ([], [])
        parse = retagged(parse, vectors)
        by_kind = rule_aspects(parse, vectors, self.rules)
        spans = rule_opinions(parse, valence, self.rules)
        if self.learned:
            strong = [span for span in spans if abs(valence[span[0]]) >= MIN_ASSERTED_VALENCE]
            asserted = [
                span
                for span in strong
                if (target := find_target(parse, span))
                and target.asserted
                and self._is_noun(parse, target)
            ]
            spans = without_overlaps(list(trimmed(parse, tagged)) + asserted)
        else:
            aspects = by_kind
        spans = with_modifiers(parse, spans)
        targets = [find_target(parse, span) for span in spans]
        # Whatever a sentence passes judgement on is an aspect, whichever kind of noun it is.
        judged = [
            noun_with_compounds(parse, target.token)
            for target in targets
            if target and target.asserted and self._is_noun(parse, target)
        ]
        # In "the crypt dismal", the tagger may take the opinion for part of the noun.
        opening = {start for start, _ in spans if parse.pos[start] == "ADJ"}
        aspects = [
            (start, end - (end - 1 > start and end - 1 in opening)) for start, end in aspects
        ]
        aspects = without_overlaps([a for a in aspects if parse.pos[a[1] - 1] != "SYM"] + judged)
        return aspects, self._opinions(parse, vectors, aspects, spans, targets)

    def given(self, parse: Parse, aspects: list[Range], spans: list[Range]) -> list[Opinion]:
        """Rate and link opinion spans that were found elsewhere."""
        vectors = self.model.vectors(parse.word)
        parse = retagged(parse, vectors)
        targets = [find_target(parse, span) for span in spans]
        return self._opinions(parse, vectors, aspects, spans, targets)

    def _opinions(
        self,
        parse: Parse,
        vectors: np.ndarray,
        aspects: list[Range],
        spans: list[Range],
        targets: list[Target | None],
    ) -> list[Opinion]:
        owner, valence = owners(aspects), self.valence(parse)
        return [
            Opinion(
                span, self.rate(parse, span, valence, vectors), link(parse, span, target, owner)
            )
            for span, target in zip(spans, targets, strict=True)
        ]
