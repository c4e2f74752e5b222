"""What `doc._.characters` gives."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from spacy.tokens import Doc, Span

from ..affect.dimensions import AFFECT
from ..doc.scores import Scores
from ..errors import SentiArtError
from ..text.arrays import ranges
from .arcs import EvidenceArc, Series, evidence_arc
from .events.labels import ACTUAL, CUE, FEELINGS, WHO
from .lists import FEMALE, MALE
from .passages import (
    EvidencePassage,
    cue_spans,
    label_name,
    most_telling,
    sentence_numbers,
    span_at,
)
from .profiles import DIMENSIONS, VALUED
from .records import CastRecord
from .relations import Relations, relations_of
from .roles import ROLES

GENDERS = {FEMALE: "female", MALE: "male"}
# For a step of an arc: what the character's mean weighs there, and the least evidence under the
# window. Affect counts moments, and a feeling the sentences that the character is in.
MOMENT_PRIOR, MIN_MOMENTS = 2, 1.5
SENTENCE_PRIOR, MIN_SENTENCES = 10, 3
# The moments of a record without events are clauses, which weigh as their words do.
MIN_CLAUSE_WORDS = 3


@dataclass(frozen=True, repr=False)
class Character:
    """A view on one character of a Doc. Two views on the same one are equal."""

    doc: Doc
    index: int
    record: CastRecord

    def __repr__(self) -> str:
        return f"Character({self.name!r})"

    @property
    def name(self) -> str:
        """The fullest name in regular use, or the one that a user's cast gives."""
        return self.record.names[self.index]

    @property
    def aliases(self) -> list[str]:
        """Every form by which the book names the character, the commonest first."""
        return list(self.record.aliases[self.index])

    @property
    def gender(self) -> str | None:
        """Either "female" or "male", or None where the book does not show which."""
        return GENDERS.get(self.record.genders.item(self.index))

    @property
    def is_narrator(self) -> bool:
        """Whether the character tells any of the book as "I"."""
        return self.index in self.record.narration[:, 2]

    def _rows_in(self, table: np.ndarray) -> np.ndarray:
        return np.flatnonzero(table[:, 2] == self.index)

    def _spans(self, table: np.ndarray) -> list[Span]:
        places = table[self._rows_in(table), :2].tolist()
        return [span_at(self.doc, start, end, self.name) for start, end in places]

    @property
    def mention_count(self) -> int:
        """How often the book names the character."""
        return len(self._rows_in(self.record.mentions))

    @property
    def reference_count(self) -> int:
        """How many names, descriptions and pronouns stand for the character."""
        return len(self._rows_in(self.record.references))

    @property
    def speech_count(self) -> int:
        """How many speeches are attributed to the character."""
        return len(self._rows_in(self.record.speeches))

    @property
    def mentions(self) -> list[Span]:
        """The places where the book names the character, in order."""
        return self._spans(self.record.mentions)

    @property
    def references(self) -> list[Span]:
        """The names, descriptions and pronouns that stand for the character, in order."""
        return self._spans(self.record.references)

    @property
    def narration(self) -> list[Span]:
        """The parts of the book that the character tells, with the speeches in them."""
        return self._spans(self.record.narration)

    @property
    def speeches(self) -> list[Span]:
        """The speeches that are attributed to the character, in order."""
        return self._spans(self.record.speeches)

    def _named(self, values: np.ndarray) -> dict[str, Any] | None:
        if np.isnan(values).any():
            return None
        return dict(zip(DIMENSIONS, values.tolist(), strict=True))

    @property
    def profile(self) -> dict[str, float] | None:
        """Valence, arousal, emotion potential and the traits; None with too little evidence."""
        return self._named(self.record.values[self.index])

    @property
    def percentiles(self) -> dict[str, float] | None:
        """The profile as ranks from 0 to 100, among the characters that have one."""
        if self.profile is None:
            return None
        values = self.record.values
        profile, cast = values[self.index], values[~np.isnan(values[:, 0])]
        return self._named(100 * ((cast < profile).mean(0) + (cast == profile).mean(0) / 2))

    @property
    def intervals(self) -> dict[str, tuple[float, float]] | None:
        """The profile's 95% intervals. jacobs2019 has none."""
        value, margin = self.record.values[self.index], self.record.margins[self.index]
        bounds = self._named(np.column_stack([value - margin, value + margin]))
        if bounds is None:
            return None
        return {name: (low, high) for name, (low, high) in bounds.items()}

    @property
    def hybrid_hero_potential(self) -> float | None:
        """How far the character shows both poles of the traits. None without a profile."""
        return None if self.profile is None else float(self.record.hybrid[self.index])

    @property
    def good(self) -> float | None:
        """The probability that the book shows the character as good rather than bad."""
        return None if self.profile is None else float(self.record.good[self.index])

    def passages(self, dimension: str = "agreeableness") -> list[EvidencePassage]:
        """The default method's evidence for a `dimension` or "good", the most telling first."""
        if dimension not in VALUED:
            raise SentiArtError(f"{dimension!r} is not one of {', '.join(VALUED)}.")
        self.record.require_english()
        if dimension not in DIMENSIONS:
            self.record.require_events()
        record, rows = self.record, self._rows_in(self.record.evidence)
        return most_telling(
            EvidencePassage(span, ROLES[record.evidence_roles[row]], value, label_name(label))
            for row, span, label, value in zip(
                rows.tolist(),
                self._spans(record.evidence),
                record.evidence_labels[rows].tolist(),
                record.evidence_values[rows, VALUED.index(dimension)].tolist(),
                strict=True,
            )
        )

    @cached_property
    def _felt(self) -> np.ndarray:
        """The events that are the character's actual feelings."""
        record = self.record
        record.require_events()
        is_felt = (record.event_labels < len(FEELINGS)) & (record.event_modalities == ACTUAL)
        return np.flatnonzero(is_felt & (record.events[:, WHO, 2] == self.index))

    @cached_property
    def _sentences(self) -> np.ndarray:
        """The sentences in which the character is meant, speaks or feels something."""
        record = self.record
        own = [table[self._rows_in(table)] for table in (record.references, record.speeches)]
        starts, ends, _ = np.vstack([*own, record.events[self._felt, CUE]]).T
        first, last = sentence_numbers(self.doc, np.array([starts, ends - 1]))
        return np.unique(ranges(first, last + 1 - first))

    @property
    def feelings(self) -> list[Span]:
        """What the character feels, in order: not what is denied, imagined, asked or unsure."""
        return cue_spans(self.doc, self.record, self._felt)

    @property
    def emotions(self) -> dict[str, float]:
        """For each feeling: how often the character has it, per sentence that it is in."""
        counts = np.bincount(self.record.event_labels[self._felt], minlength=len(FEELINGS))
        return dict(zip(FEELINGS, (counts / max(len(self._sentences), 1)).tolist(), strict=True))

    def _affect_series(self) -> dict[str, Series]:
        record, rows = self.record, self._rows_in(self.record.moments)
        places = record.moments[rows, :2]
        sentences = sentence_numbers(self.doc, places[:, 0])
        counts = np.bincount(
            sentences, record.moment_weights[rows], len(Scores(self.doc).sentences)
        )
        limits = (MOMENT_PRIOR, MIN_MOMENTS) if record.has_events else (0, MIN_CLAUSE_WORDS)
        return {
            name: Series(places, record.moment_sums[rows, column], counts, *limits)
            for column, name in enumerate(AFFECT)
        }

    def _feeling_series(self) -> dict[str, Series]:
        labels, cues = self.record.event_labels[self._felt], self.record.events[self._felt, CUE, :2]
        counts = np.bincount(self._sentences, minlength=len(Scores(self.doc).sentences))
        of_each = (cues[labels == label] for label in range(len(FEELINGS)))
        return {
            name: Series(places, np.ones(len(places)), counts, SENTENCE_PRIOR, MIN_SENTENCES)
            for name, places in zip(FEELINGS, of_each, strict=True)
        }

    @property
    def arc(self) -> EvidenceArc:
        """Affect and each feeling over the book. NaN while the character is off stage."""
        self.record.require_english()
        feelings = self._feeling_series() if self.record.has_events else {}
        return evidence_arc(self.doc, self._affect_series() | feelings, self.name)

    @property
    def relations(self) -> Relations:
        """By name: how this character regards each other one, the best attested first."""
        self.record.require_english()
        return relations_of(self.doc, self.record, self.index)
