"""Training sentences as the scorer sees them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from spacy_sentiart.affect.model import AffectModel
from spacy_sentiart.affect.network import AFFIRMED, DENIED
from spacy_sentiart.affect.scorer import TextScorer
from spacy_sentiart.text.arrays import ranges

# What the student needs of the rules' findings: fields of `text.traits.PIECE`.
FINDINGS = ("weight_row", "negation", "degree", "side", "seen", "seen_row", "hint")
BATCH_LESSONS = 2000
# The weight of the rules' negation, as the use of a charged word that nobody marked.
RULE_WEIGHT = 0.05


class Lesson(NamedTuple):
    """A text, and what the student is to make of it."""

    text: str
    targets: np.ndarray
    """A row of dimensions.EVIDENCE. Arousal may be NaN, and is then not taught."""
    uses: tuple[tuple[str, int], ...] = ()
    """As in `labels.Labelled`."""
    weight: float = 1.0
    """That of its targets. Its uses count in full."""
    is_neutral: bool = False
    """Whether it is a sentence of a book that is labelled neutral."""


@dataclass(frozen=True)
class Examples:
    """Lessons, with all their pieces in one run."""

    pieces: dict[str, np.ndarray]
    """The FINDINGS, the number of each piece's "sentence", its "use" and its "use_weight"."""
    lengths: np.ndarray
    """The number of pieces in each example."""
    targets: np.ndarray
    weights: np.ndarray
    is_neutral: np.ndarray

    def select(self, chosen: np.ndarray) -> "Examples":
        """The examples with these numbers, in this order."""
        starts = np.cumsum(self.lengths) - self.lengths
        at = ranges(starts[chosen], self.lengths[chosen])
        pieces = {name: column[at] for name, column in self.pieces.items()}
        per_example = (self.lengths, self.targets, self.weights, self.is_neutral)
        return Examples(pieces, *(column[chosen] for column in per_example))


def _uses(
    scorer: TextScorer, lessons: Sequence[Lesson], pieces: np.ndarray, bounds: np.ndarray
) -> dict[str, np.ndarray]:
    """Each piece's use, and how far to trust it. `bounds` parts the lessons' pieces."""
    use = np.where(pieces["negation"] > 0, DENIED, AFFIRMED)
    weight = np.float32(RULE_WEIGHT) * (pieces["charged"] & (pieces["emotions"] == 0))
    for lesson, (start, end) in zip(lessons, pairwise(bounds.tolist()), strict=True):
        for word, label in lesson.uses:
            row = scorer.model.rows.get(scorer.lookup.words(word)[0], -1)
            if len(found := np.flatnonzero(pieces["row"][start:end] == row)):
                start += found[0] + 1
                use[start - 1], weight[start - 1] = label, 1
    return {"use": use, "use_weight": weight}


def read_examples(
    lessons: Sequence[Lesson], model: AffectModel, emotions: Mapping[str, int]
) -> Examples:
    """Apply the context rules, with the model's words and names but not its network."""
    scorer = TextScorer(replace(model, network=None), emotions)
    parts, lengths, sentences = [], [], 0
    for first in range(0, len(lessons), BATCH_LESSONS):
        batch = lessons[first : first + BATCH_LESSONS]
        tokens = scorer.language.cutter([lesson.text for lesson in batch])
        layout, _, _, pieces = scorer(tokens, with_findings=True)
        bounds, sizes = layout.token_bounds[tokens.text_bounds], np.diff(layout.piece_bounds)
        columns = {name: pieces[name].astype(np.int32) for name in FINDINGS}
        columns["sentence"] = np.repeat(sentences + np.arange(len(sizes)), sizes)
        parts.append(columns | _uses(scorer, batch, pieces, bounds))
        lengths.append(np.diff(bounds))
        sentences += len(sizes)
    return Examples(
        {name: np.concatenate([part[name] for part in parts]) for name in parts[0]},
        np.concatenate(lengths),
        np.array([lesson.targets for lesson in lessons], np.float32),
        np.array([lesson.weight for lesson in lessons], np.float32),
        np.array([lesson.is_neutral for lesson in lessons]),
    )
