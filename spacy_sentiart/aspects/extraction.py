"""From a parsed piece to its aspects, and its rated and linked opinions.

1. A user's taggers, or the rules, find aspect and opinion spans.
2. Each opinion is widened over its modifiers, and its target is looked up in the parse.
3. A noun on which the sentence passes judgement becomes an aspect too.
4. Each opinion is rated, and linked to an aspect.

"The road was very bad" gives the opinion "very bad", rated 1 and linked to "road".
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .linking import Target, find_target, link
from .model import AspectModel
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
# A tagger with few examples misses plain statements, so a strong one counts without it.
MIN_ASSERTED_VALENCE = 0.4


class Opinion(NamedTuple):
    """An opinion's tokens, its rating, and the tokens of the aspect that it judges."""

    span: Range
    rating: Rating
    aspect: Range | None


def hinted_features(parse: Parse, vectors: np.ndarray) -> np.ndarray:
    """The taggers' inputs, with the spans of the bundled rules as hints."""
    rules = bundled_rules()
    opinions = with_modifiers(parse, rule_opinions(parse, parse.valence, rules))
    return token_features(parse, vectors, [rule_aspects(parse, vectors, rules), opinions])


def owners(spans: list[Range]) -> dict[int, Range]:
    """For each token in one of the spans, that span."""
    return {token: span for span in spans for token in range(*span)}


def _without_opinions(parse: Parse, aspects: list[Range], opinions: list[Range]) -> list[Range]:
    """In "the crypt dismal", the tagger may take the opinion for part of the noun."""
    adjectives = {start for start, _ in opinions if parse.pos[start] == "ADJ"}
    shortened = []
    for start, end in aspects:
        if end - start > 1 and end - 1 in adjectives:
            end -= 1
        shortened.append((start, end))
    return shortened


@dataclass(frozen=True)
class Extractor:
    """Finds, rates and links the spans of parsed pieces."""

    model: AspectModel
    rules: Rules
    learned: bool
    """Whether the model finds and rates the spans, and not the rules alone."""
    lexicon: Mapping[str, float] | None = None
    """Word valences to use in place of the table's, in the rules."""

    def valence(self, parse: Parse) -> np.ndarray:
        """Each token's valence, from the lexicon if there is one."""
        if self.lexicon is None:
            return parse.valence
        return np.array([self.lexicon.get(word, 0.0) for word in parse.word])

    def ratings(self, parse: Parse, spans: Iterable[Range]) -> list[Rating]:
        """Rate some opinions, by the model if it has learned to."""
        vectors, valence = self.model.vectors(parse.word), self.valence(parse)
        model = self.model if self.learned and len(self.model.rating) else None
        return [rate(parse, span, valence, vectors, self.rules, model) for span in spans]

    def _tag(self, parse: Parse, vectors: np.ndarray) -> dict[str, list[Range]]:
        inputs, rows = padded(hinted_features(parse, vectors), parse.sentence)
        return {
            task: likely_spans(tagger.predict(inputs)[rows], parse.sentence, MIN_PROBABILITY[task])
            for task, tagger in self.model.networks.items()
        }

    def _asserted_noun(self, parse: Parse, target: Target | None) -> int | None:
        """The target, if it is a noun on which the sentence passes judgement."""
        if target is None or not target.asserted:
            return None
        noun = target.token
        if parse.pos[noun] in NOUNS and parse.word[noun] not in self.rules.never_aspects:
            return noun
        return None

    def _strong_statements(self, parse: Parse) -> list[Range]:
        valence = self.valence(parse)
        return [
            (start, end)
            for start, end in rule_opinions(parse, valence, self.rules)
            if abs(valence[start]) >= MIN_ASSERTED_VALENCE
            and self._asserted_noun(parse, find_target(parse, (start, end))) is not None
        ]

    def __call__(self, parse: Parse) -> tuple[list[Range], list[Opinion]]:
        """The aspects and the opinions of a piece."""
        vectors = self.model.vectors(parse.word)
        # The taggers learned from the parse as it came, so it is corrected after them.
        tagged = self._tag(parse, vectors) if self.learned else {}
        parse = retagged(parse, vectors)
        if "aspects" in tagged:
            aspects = tagged["aspects"]
        else:
            aspects = rule_aspects(parse, vectors, self.rules)
        if "opinions" in tagged:
            found = [*trimmed(parse, tagged["opinions"]), *self._strong_statements(parse)]
            spans = without_overlaps(found)
        else:
            spans = rule_opinions(parse, self.valence(parse), self.rules)
        spans = with_modifiers(parse, spans)
        targets = [find_target(parse, span) for span in spans]
        aspects = _without_opinions(parse, aspects, spans)
        aspects = [(start, end) for start, end in aspects if parse.pos[end - 1] != "SYM"]
        # Whatever a sentence passes judgement on is an aspect, whichever kind of noun it is.
        for target in targets:
            if (noun := self._asserted_noun(parse, target)) is not None:
                aspects.append(noun_with_compounds(parse, noun))
        aspects = without_overlaps(aspects)
        aspect_at, rated = owners(aspects), zip(spans, self.ratings(parse, spans), strict=True)
        return aspects, [
            Opinion(span, rating, link(parse, span, target, aspect_at))
            for (span, rating), target in zip(rated, targets, strict=True)
        ]
