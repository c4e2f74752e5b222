"""From the network's probabilities to aspects, and to opinions that are rated and linked.

1. An opinion is a run of words that are likely to be in one. It may only describe.
2. From its likeliest word, pointers choose what it judges, and who is said to judge.
3. From a pronoun that is judged, another pointer chooses the noun that it stands for.
4. Its confidence is the product of four probabilities: that the words are a span, that they judge,
   that they are on their rating's side, and that they are about this word. Doubtful ones are left.
5. The aspects are the nouns that are judged, and all people, places and the like.

In "We found an inn. It was very dirty", "very dirty" leads to "It", and that to "inn".
"""

from typing import NamedTuple

import numpy as np

from ..text.arrays import ahead, behind, ranges
from .findings import ASPECT, NONE, OPINION, Findings
from .network import (
    ALSO,
    ANTECEDENT,
    BEGIN,
    HOLDER,
    INSIDE,
    MIDDLING,
    OUTSIDE,
    PRONOUNS,
    REACH,
    TARGET,
)
from .reading import Block

# A span needs one word that is so likely to be in it, and reaches over those of MIN_INSIDE.
MIN_PEAK, MIN_INSIDE = 0.5, 0.25
MIN_DESCRIBES, MIN_DESCRIPTION, MIN_ENTITY = 0.5, 0.4, 0.35
MIN_TARGET, MIN_GIVEN_TARGET, MIN_HOLDER, MIN_ANTECEDENT = 0.25, 0.001, 0.6, 0.55
# A further target needs both: its own score, and this share of the choice among all words.
MIN_ALSO, MIN_ALSO_SHARE = 0.45, 0.08
# A rating is 1 or 5 if that has this share of its side, and 3 if neither side leads by MIN_LEAD.
MIN_STRONG, MIN_LEAD = 0.5, 0.1

_NEVER_FIRST = frozenset("""of and or in with to 's - -- — , ; : . " “ ” ' ( )""".split())
_NEVER_LAST = frozenset("and or but the a an , ; : - -- —".split())
# For a negative, a middling and a positive rating: how well it agrees with each true one.
_AGREEMENT = np.array([[1, 1, 1, 0, 0], [0, 0.5, 1, 0.5, 0], [0, 0, 1, 1, 1]])
_PAIR = ("start", "end", "aspect")


def _likely_runs(block: Block, tags: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    within = 1 - tags[:, OUTSIDE]
    inside = within >= MIN_INSIDE
    opens = inside & (~behind(inside) | (tags[:, BEGIN] > tags[:, INSIDE]))
    opens[block.bounds[:-1]] = inside[block.bounds[:-1]]
    starts, ends = np.flatnonzero(opens), np.flatnonzero(inside & ~ahead(inside & ~opens)) + 1
    while (is_loose := block.are(_NEVER_LAST, ends - 1) & (starts < ends)).any():
        ends -= is_loose
    peaks = np.append(0, np.cumsum(within >= MIN_PEAK))
    is_sure = peaks[ends] > peaks[starts]
    return starts[is_sure], ends[is_sure]


def _ratings(shares: np.ndarray) -> np.ndarray:
    """The side is chosen first, lest a doubt between 4 and 5 leave 2 the likeliest."""
    worst, bad, middling, good, best = shares.T
    against, towards = worst + bad, good + best
    low, high = 2 - (worst > MIN_STRONG * against), 4 + (best > MIN_STRONG * towards)
    is_middling = (middling > np.maximum(against, towards)) | (abs(towards - against) < MIN_LEAD)
    return np.select([is_middling, towards > against], [MIDDLING, high], low)


class _Spans(NamedTuple):
    """Opinions before they are linked."""

    starts: np.ndarray
    ends: np.ndarray
    cues: np.ndarray
    """The word of each that is likeliest to be in an opinion."""
    ratings: np.ndarray
    describes: np.ndarray
    confidence: np.ndarray
    """But for the link."""


def _read_spans(block: Block, tags: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> _Spans:
    lengths = np.minimum(ends, len(block)) - starts
    words, firsts = ranges(starts, lengths), lengths.cumsum() - lengths
    weights = 1.01 - tags[words, OUTSIDE]

    def mean(head: str) -> np.ndarray:
        sums = np.add.reduceat(block.probabilities(head, words) * weights[:, None], firsts)
        return sums / sums.sum(1, keepdims=True)

    cues = words[np.lexsort((-weights, np.arange(len(starts)).repeat(lengths)))[firsts]]
    shares, describing = mean("rating"), mean("describes")[:, 1]
    ratings, describes = _ratings(shares), describing > MIN_DESCRIBES
    on_side = (shares * _AGREEMENT[np.sign(ratings - MIDDLING) + 1]).sum(1)
    confidence = (1 - tags[cues, OUTSIDE]) * np.where(describes, 1, (1 - describing) * on_side)
    return _Spans(starts, ends, cues, ratings, describes, confidence)


def _chosen(cues: np.ndarray, shares: np.ndarray, minimum: float) -> np.ndarray:
    """For each cue, the likeliest word of a pointer, or NONE."""
    return np.where(shares.max(1) >= minimum, cues + shares.argmax(1) - REACH, NONE)


def _antecedents(block: Block, pronouns: np.ndarray) -> np.ndarray:
    shares = block.pointed(pronouns, block.before(pronouns))[ANTECEDENT]
    nouns = _chosen(pronouns, shares, MIN_ANTECEDENT)
    return np.where(block.are(PRONOUNS, nouns), NONE, nouns)


def _pairs(block: Block, spans: _Spans, owners: np.ndarray | None) -> np.ndarray:
    """Rows of OPINION, in which `aspect` is still the aspect's last word.

    `owners` are those of aspects that were given, to which the choice is then confined.
    """
    pointed = block.pointed(spans.cues, block.sentence_of(spans.cues))
    words = spans.cues[:, None] + np.arange(-REACH, REACH + 1)
    is_free = (words < spans.starts[:, None]) | (words >= spans.ends[:, None])
    shares = pointed[TARGET] * is_free
    if owners is not None:
        is_allowed = (owners[:-1] != NONE) | block.are(PRONOUNS, np.arange(len(block)))
        shares *= is_allowed[words.clip(0, len(block) - 1)]
    first = _chosen(spans.cues, shares, MIN_TARGET if owners is None else MIN_GIVEN_TARGET)
    is_target = (pointed[ALSO] >= MIN_ALSO) & (shares >= MIN_ALSO_SHARE)
    # Of two words side by side, only one can end the aspect.
    is_target &= (first != NONE)[:, None] & (abs(words - first[:, None]) > 1)
    is_target[np.arange(len(first)), shares.argmax(1)] = True
    numbers, options = np.nonzero(is_target)
    pairs = np.zeros(len(numbers), OPINION)
    pairs["start"], pairs["end"] = spans.starts[numbers], spans.ends[numbers]
    pairs["rating"] = np.where(spans.describes, 0, spans.ratings)[numbers]
    pairs["holder"] = _chosen(spans.cues, pointed[HOLDER] * is_free, MIN_HOLDER)[numbers]
    targets = np.where(first[numbers] == NONE, NONE, words[numbers, options])
    linked = np.maximum(shares, pointed[ALSO])[numbers, options]
    unlinked = 1 - shares.sum(1)[numbers]
    pairs["confidence"] = spans.confidence[numbers] * np.where(targets == NONE, unlinked, linked)
    by_pronoun = block.are(PRONOUNS, targets) & (targets != NONE)
    pairs["pronoun"] = np.where(by_pronoun, targets, NONE)
    targets[by_pronoun] = _antecedents(block, targets[by_pronoun])
    pairs["aspect"] = targets
    return pairs


def _aspects(block: Block, lasts: np.ndarray, spans: _Spans) -> np.ndarray:
    """The aspects that end in these words. Of two that overlap, the one listed first is kept."""
    starts = lasts - block.probabilities("length", lasts).argmax(1)
    # No aspect reaches back into an opinion, or into an earlier sentence.
    opinion_ends = np.append(0, spans.ends)[spans.ends.searchsorted(lasts, "right")]
    starts = np.maximum.reduce([starts, opinion_ends, block.sentence_of(lasts)[0]])
    while (is_loose := block.are(_NEVER_FIRST, starts) & (starts < lasts)).any():
        starts += is_loose
    taken, kept = bytearray(len(block)), []
    for number, (start, last) in enumerate(zip(starts.tolist(), lasts.tolist(), strict=True)):
        if taken.find(1, start, last + 1) < 0:
            taken[start : last + 1] = b"\1" * (last + 1 - start)
            kept.append(number)
    order = np.array(kept, np.intp)[np.argsort(lasts[kept])]
    return _with_kinds(block, starts[order], lasts[order] + 1)


def _with_kinds(block: Block, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    aspects = np.zeros(len(starts), ASPECT)
    aspects["start"], aspects["end"] = starts, ends
    aspects["kind"] = block.probabilities("kind", np.minimum(ends, len(block)) - 1).argmax(1)
    return aspects


def _owners(block: Block, aspects: np.ndarray) -> np.ndarray:
    """For each word, and last for NONE: the row of the aspect that holds it, or NONE."""
    lengths = np.minimum(aspects["end"], len(block)) - aspects["start"]
    owners = np.full(len(block) + 1, NONE)
    owners[ranges(aspects["start"], lengths)] = np.arange(len(aspects)).repeat(lengths)
    return owners


def _linked(block: Block, aspects: np.ndarray, pairs: np.ndarray) -> np.ndarray:
    """The pairs, each with the row of the aspect that holds its word, and none twice."""
    pairs["aspect"] = _owners(block, aspects)[pairs["aspect"]]
    pairs = pairs[np.lexsort((pairs["aspect"], pairs["end"], pairs["start"]))]
    as_next = {name: pairs[name] == np.append(pairs[name][1:], -2) for name in _PAIR}
    # A row without an aspect sorts first, and is needless beside another of its opinion.
    is_needless = as_next["aspect"] | (pairs["aspect"] == NONE)
    return pairs[~(as_next["start"] & as_next["end"] & is_needless)]


def _entities(block: Block, spans: _Spans) -> np.ndarray:
    """The last words of people, places and the like, the likeliest first."""
    ends_entity = block.probabilities("ends_entity")[:, 1]
    ends_entity[ranges(spans.starts, np.minimum(spans.ends, len(block)) - spans.starts)] = 0
    lasts = np.flatnonzero(ends_entity >= MIN_ENTITY)
    as_span = ends_entity[lasts] * block.probabilities("length", lasts).max(1)
    order = np.argsort(-as_span, kind="stable")
    return lasts[order[as_span[order] >= MIN_ENTITY]]


def find(
    block: Block, min_confidence: float, opinions: tuple | None = None, aspects: tuple | None = None
) -> Findings:
    """What a block holds. Starts and ends that are given stand in for the spans of that group."""
    tags = block.probabilities("tag")
    spans = _read_spans(block, tags, *(opinions or _likely_runs(block, tags)))
    if opinions:
        spans.describes[:] = False
    found = _with_kinds(block, *aspects) if aspects else None
    pairs = _pairs(block, spans, None if found is None else _owners(block, found))
    if opinions:
        pairs["confidence"] = np.nan
    else:
        minimum = np.where(pairs["rating"], min_confidence, MIN_DESCRIPTION)
        pairs = pairs[pairs["confidence"] >= minimum]
    if found is None:
        judged = pairs["aspect"][(pairs["aspect"] != NONE) & (pairs["rating"] > 0)]
        found = _aspects(block, np.append(judged[::-1], _entities(block, spans)), spans)
    pairs = _linked(block, found, pairs)
    return Findings(found, pairs[(pairs["rating"] > 0) | (pairs["aspect"] != NONE)])
