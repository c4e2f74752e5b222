"""What a negated opinion amounts to: "not beautiful" is somewhat "ugly"."""

import json
from functools import cache

import numpy as np

from ..affect import passages
from ..affect.dimensions import NORMS
from ..text.arrays import has
from .documents import Text
from .network import FOLDER, MIDDLING

Negation = tuple[bool, str | None]
"""Whether an opinion's strongest word is negated, and that word's antonym."""
# A weaker word is seldom meant in the sense of its antonym.
MIN_VALENCE = 0.25
AFFIRMED: Negation = (False, None)


@cache
def antonyms() -> dict[str, dict[str, list]]:
    """By WordNet class and word: the antonym and its valence."""
    return json.loads((FOLDER / "antonyms.json").read_text(encoding="utf-8"))


def _fitting_antonym(word: str, rating: int) -> str | None:
    """The strongest on the rating's side, of any word class. "Could not be better" has none."""
    entries = filter(None, (of_class.get(word) for of_class in antonyms().values()))
    lead, antonym = max(
        ((v * (rating - MIDDLING), other) for other, v in entries), default=(0, None)
    )
    return antonym if lead > 0 else None


def negations(text: Text, opinions: np.ndarray) -> list[Negation]:
    """For each row of `findings.OPINION`, which counts in the Doc's tokens."""
    found, stream = [AFFIRMED] * len(opinions), text.stream
    if not len(opinions):
        return found
    is_negated = has(stream.scores.flags, passages.NEGATED)
    starts, ends = stream.token.searchsorted([opinions["start"], opinions["end"]])
    before = np.append(0, is_negated.cumsum())
    doubtful = np.flatnonzero((before[ends] > before[starts]) & (opinions["rating"] > 0))
    if not len(doubtful):
        return found
    traits = stream.traits
    is_plain = traits.closed_class | traits.booster | traits.charged_booster | traits.dampener
    valence = stream.scores.norms[:, NORMS.index("valence")]
    strength = np.abs(valence) - (is_plain | traits.negator)
    for number in doubtful.tolist():
        inside, rating = slice(starts[number], ends[number]), opinions["rating"][number]
        word = inside.start + strength[inside].argmax()
        is_reversed = valence[word] * (rating - MIDDLING) < 0
        # A negator outside the opinion, which the network gave no weight, concerns other words.
        if is_negated[word] and (is_reversed or traits.negator[inside].any()):
            has_antonym = is_reversed and abs(valence[word]) >= MIN_VALENCE
            folded = stream.folded[stream.kind[word]]
            found[number] = True, _fitting_antonym(folded, rating) if has_antonym else None
    return found
