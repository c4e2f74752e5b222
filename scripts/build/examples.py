"""Training sentences as the scorer sees them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import spacy

from spacy_sentiart.affect.lookup import Pieces
from spacy_sentiart.affect.model import AffectModel
from spacy_sentiart.affect.network import AFFIRMED, DENIED
from spacy_sentiart.affect.scorer import TextScorer
from spacy_sentiart.doc.batches import group_docs, make_batch
from spacy_sentiart.doc.tokenizer import LiteraryTokenizer
from spacy_sentiart.text import roles
from spacy_sentiart.text.arrays import has, ranges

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
    """The fields of Context; those of Sequence after "seen_"; "seen", "use" and "use_weight"."""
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
    scorer: TextScorer,
    lessons: Sequence[Lesson],
    pieces: Pieces,
    bounds: np.ndarray,
    negated: np.ndarray,
) -> dict[str, np.ndarray]:
    """Each piece's use, and how far to trust it. `bounds` parts the lessons' pieces."""
    use = np.where(negated, DENIED, AFFIRMED)
    weight = np.float32(RULE_WEIGHT) * (has(pieces.roles, roles.CHARGED) & (pieces.emotions == 0))
    for lesson, (start, end) in zip(lessons, pairwise(bounds.tolist()), strict=True):
        for word, label in lesson.uses:
            row = scorer.model.rows.get(scorer.lookup.words(word)[0], -1)
            if len(found := np.flatnonzero(pieces.row[start:end] == row)):
                start += found[0] + 1
                use[start - 1], weight[start - 1] = label, 1
    return {"use": use, "use_weight": weight}


def read_examples(
    lessons: Sequence[Lesson], model: AffectModel, emotions: Mapping[str, int]
) -> Examples:
    """Apply the context rules, with the model's words and names but not its weights."""
    scorer = TextScorer(model, emotions)
    tokenizer = LiteraryTokenizer(spacy.vocab.Vocab(), scorer.language.code)
    parts, lengths, done = [], [], 0
    for docs in group_docs((tokenizer(lesson.text) for lesson in lessons), len(lessons)):
        batch = make_batch(docs)
        layout = scorer.lay_out(batch.tokens)
        rules = scorer.read(layout)
        bounds = np.searchsorted(layout.pieces.token, batch.doc_bounds)
        columns = rules.context._asdict()
        seen = {f"seen_{name}": values for name, values in rules.sequence._asdict().items()}
        for name, values in (seen | {"seen": 1}).items():
            columns[name] = np.zeros(bounds[-1], np.int32)
            columns[name][rules.seen] = values
        negated = rules.context.negation > 0
        columns |= _uses(scorer, lessons[done : done + len(docs)], layout.pieces, bounds, negated)
        parts.append(columns)
        lengths.append(np.diff(bounds))
        done += len(docs)
    return Examples(
        {name: np.concatenate([part[name] for part in parts]) for name in parts[0]},
        np.concatenate(lengths),
        np.array([lesson.targets for lesson in lessons], np.float32),
        np.array([lesson.weight for lesson in lessons], np.float32),
        np.array([lesson.is_neutral for lesson in lessons]),
    )
