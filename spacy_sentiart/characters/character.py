"""What `doc._.characters` gives, and the other attributes of the component."""

import logging
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from spacy.tokens import Doc, Span, Token

from ..affect.dimensions import AFFECT
from ..arcs.arc import ArcSettings, EmotionArc
from ..arcs.smoothing import window_sums
from ..doc.extensions import claim
from ..doc.scores import Scores
from ..errors import SentiArtError
from .evidence import DIMENSIONS, EVIDENCE_KINDS, SAYS
from .lists import FEMALE, MALE
from .mentions import NOBODY
from .profiles import KIND_WEIGHTS
from .records import CastRecord, stored_cast

logger = logging.getLogger(__name__)

GENDERS = {FEMALE: "female", MALE: "male"}
MIN_SHARED_SENTENCES = 5
# The least evidence under the window, in words, for a step of a character's arc.
MIN_ARC_WORDS = 3


class EvidencePassage(NamedTuple):
    """A stretch of text that went into a character's profile."""

    span: Span
    kind: str
    """One of "called", "does", "said_of" and "says"."""
    value: float
    """The weighted sum of its words."""


class Relation(NamedTuple):
    """The sentences that two characters share: their mean valence, and their number."""

    valence: float
    sentences: int


def _span(doc: Doc, start: int, end: int, label: str = "") -> Span:
    span = doc.char_span(start, end, label, alignment_mode="expand")
    assert span is not None
    return span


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
        return [_span(self.doc, start, end, self.name) for start, end in places]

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
        """The default method's evidence for one `dimension`, the most telling first."""
        if dimension not in DIMENSIONS:
            raise SentiArtError(f"{dimension!r} is not one of {', '.join(DIMENSIONS)}.")
        stretches = self._rows_in(self.record.evidence)
        kinds = self.record.evidence_kinds[stretches]
        values = (
            KIND_WEIGHTS[kinds] * self.record.evidence_sums[stretches, DIMENSIONS.index(dimension)]
        )
        rows = zip(self._spans(self.record.evidence), kinds.tolist(), values.tolist(), strict=True)
        found = (EvidencePassage(span, EVIDENCE_KINDS[kind], value) for span, kind, value in rows)
        return sorted(found, key=lambda passage: -abs(passage.value))

    @property
    def arc(self) -> EmotionArc:
        """Affect over the book, from what is told of the character. NaN while off stage."""
        scores = Scores(self.doc)
        settings = ArcSettings(steps=scores.arc_settings.steps, window=scores.arc_settings.window)
        stretches = self._rows_in(self.record.evidence)
        stretches = stretches[self.record.evidence_kinds[stretches] != SAYS]
        lengths = np.maximum(scores.sentences.words, 1)
        sentence = (
            scores.sentence_offsets[:, 0].searchsorted(self.record.evidence[stretches, 0], "right")
            - 1
        )
        totals = np.zeros((len(lengths), len(AFFECT) + 2))
        found = [
            self.record.evidence_sums[stretches, : len(AFFECT)],
            self.record.evidence_words[stretches],
        ]
        np.add.at(totals[:, :-1], sentence, np.column_stack(found))
        totals[:, -1] = lengths
        position = (np.arange(settings.steps) + 0.5) / settings.steps
        sums = window_sums(lengths, totals, position, settings.window)
        words = sums[:, -2] / sums[:, -1] * lengths.sum() * settings.window / 2
        values = sums[:, :-2] / np.where(words >= MIN_ARC_WORDS, sums[:, -2], np.nan)[:, None]
        return EmotionArc(position, dict(zip(AFFECT, values.T, strict=True)), settings)

    @property
    def relations(self) -> dict[str, Relation]:
        """By name: the mean valence of the sentences in which both are named or speak."""
        character, sentence = self.record.encounters.T
        table = Scores(self.doc).sentences
        shared = np.isin(sentence, sentence[character == self.index]) & (character != self.index)
        shared &= table.known_words[sentence] > 0
        counts = np.bincount(character[shared])
        sums = np.bincount(character[shared], table.valence[sentence[shared]])
        return {
            self.record.names[other]: Relation(
                float(sums[other] / counts[other]), int(counts[other])
            )
            for other in np.argsort(-counts, kind="stable")
            if counts[other] >= MIN_SHARED_SENTENCES
        }


def characters(doc: Doc) -> list[Character]:
    """The cast of a Doc, the most mentioned first."""
    record = stored_cast(doc)
    return [Character(doc, index, record) for index in range(len(record.names))]


def speeches(doc: Doc) -> list[Span]:
    """Every quotation, labelled with its speaker's name where that is known."""
    record = stored_cast(doc)
    names = [*record.names, ""]
    return [_span(doc, start, end, names[who]) for start, end, who in record.speeches.tolist()]


def token_character(token: Token) -> Character | None:
    """Whom a token stands for. In "her mother", the first token gives the daughter."""
    record = stored_cast(token.doc)
    index = record.character_at(token.idx, token.idx + len(token))
    return None if index == NOBODY else Character(token.doc, index, record)


def sole_character(numbers: np.ndarray) -> int:
    """The character of some speeches, or NOBODY unless they all have the same."""
    distinct = set(numbers.tolist())
    return distinct.pop() if len(distinct) == 1 else NOBODY


def _of_speeches(span: Span, record: CastRecord, per_speech: np.ndarray) -> Character | None:
    if not len(span):
        return None
    index = sole_character(per_speech[record.speeches_in(span.start_char, span.end_char)])
    return None if index == NOBODY else Character(span.doc, index, record)


def span_speaker(span: Span) -> Character | None:
    """Who speaks in a span. None if nobody does, or several, or it is not known."""
    record = stored_cast(span.doc)
    return _of_speeches(span, record, record.speeches[:, 2])


def span_addressee(span: Span) -> Character | None:
    """Who is spoken to in a span. None if nobody is, or several, or it is not known."""
    record = stored_cast(span.doc)
    return _of_speeches(span, record, record.addressees)


def register_extensions() -> None:
    """Add the attributes to Doc, Span and Token."""
    claim({Doc: {"characters": characters, "speeches": speeches}})
    claim({Token: {"character": token_character}})
    for name, getter in (("speaker", span_speaker), ("addressee", span_addressee)):
        try:
            claim({Span: {name: getter}})
        except SentiArtError:
            # Programs that study dialogue often have these names, and the table gives the same.
            logger.warning(
                'Span._.%s belongs to other code. Ours is in to_frame(doc, "speeches").', name
            )
