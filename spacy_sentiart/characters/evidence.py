"""All the passages that tell of a book's characters, and the terms that give each its values."""

from functools import cached_property
from math import prod

import numpy as np

from ..affect import passages
from ..affect.word_scores import NEGATED_SHARE
from ..text.arrays import has, ranges
from .clauses import content_words, find_clauses
from .events.inputs import word_rows
from .events.labels import LABELS
from .events.network import EventModel
from .events.reading import read_events
from .member import CastReading
from .roles import CALLED, DOES, FEELS, ROLES, SAID_OF, SAYS, Evidence, event_roles
from .weights import Terms

# Clauses in the later roles are too few to learn words from, and count by their events alone.
WORDED_ROLES = FEELS + 1
# A last table of words is for the cues of acts and judgements: to murder is worse than to scold.
WORD_TABLES, CUED_ROLES = WORDED_ROLES + 1, (CALLED, DOES, SAID_OF)
# Per role: so many words of no evidence are added to a character's own, which keeps thin evidence
# from the extremes.
PRIOR_WORDS = np.array([50, 150, 50, 500, 80, 80, 80, 80])
# How much a character is in the book, which is what events are counted against: per reference,
# per word that is told of them, per word that they say, and beforehand.
PER_REFERENCE, PER_TOLD_WORD, PER_SAID_WORD, PRIOR_PRESENCE = 1 / 2, 1 / 4, 1 / 12, 200
# An event is narrated, told by the character, or told by another.
SOURCES = ("narrated", "own", "hearsay")
EVENT_FEATURES = (len(ROLES), len(LABELS), len(SOURCES))


class BookEvidence:
    """A book's events, and its passages: first the clauses, then the parts in events.

    Attributes:
        tokens: The content words of each clause in turn.
        clause_of: The clause of each of those.
    """

    def __init__(self, reading: CastReading, model: EventModel) -> None:
        self.reading, self._table_size = reading, len(model.rows)
        self._rows = word_rows(reading.scene, model.rows)
        self.events = read_events(reading, self._rows, model.network)
        self.parts, self._event_of = event_roles(self.events)
        content = content_words(reading.scene.stream)
        keys = self.events["key"][self._event_of]
        self.clauses = find_clauses(reading, content, self.parts, keys)
        places = np.flatnonzero(content)
        first, last = places.searchsorted([self.clauses.start, self.clauses.end])
        self.words = last - first
        self.tokens = places[ranges(first, self.words)]
        self.clause_of = np.repeat(np.arange(len(first)), self.words)

    @cached_property
    def passages(self) -> Evidence:
        """The clauses, and then the parts."""
        return Evidence(*map(np.concatenate, zip(self.clauses, self.parts, strict=True)))

    @cached_property
    def shares(self) -> np.ndarray:
        """How much of its meaning each of the `tokens` keeps: less than 0 if it is negated."""
        is_negated = has(self.reading.scene.stream.scores.flags[self.tokens], passages.NEGATED)
        return np.where(is_negated, np.float32(NEGATED_SHARE), np.float32(1))

    @cached_property
    def _words_by_role(self) -> np.ndarray:
        counts = np.zeros((len(self.reading.cast), len(ROLES)))
        np.add.at(counts, (self.clauses.character, self.clauses.role), self.words)
        return counts

    @cached_property
    def presence(self) -> np.ndarray:
        """Per character: what its events are counted against."""
        references = np.bincount(self.reading.referents + 1, minlength=len(self.reading.cast) + 1)
        per_word = np.where(np.arange(len(ROLES)) == SAYS, PER_SAID_WORD, PER_TOLD_WORD)
        return PER_REFERENCE * references[1:] + self._words_by_role @ per_word + PRIOR_PRESENCE

    def word_terms(self) -> Terms:
        """A word counts as its share of the character's words in that role."""
        character, role = self.clauses.character, self.clauses.role
        scale = (role < WORDED_ROLES) / (self._words_by_role + PRIOR_WORDS)[character, role]
        first_rows = np.where(role < WORDED_ROLES, role, DOES) * self._table_size
        features = first_rows[self.clause_of] + self._rows[self.tokens]
        of_clauses = self.clause_of, features, self.shares * scale[self.clause_of]
        cued = np.flatnonzero(np.isin(self.parts.role, CUED_ROLES))
        of_cues = (
            len(self.words) + cued,
            WORDED_ROLES * self._table_size + self._rows[self.events["key"][self._event_of[cued]]],
            self.parts.sureness[cued] / self.presence[self.parts.character[cued]],
        )
        return Terms(*map(np.append, of_clauses, of_cues))

    def event_terms(self) -> Terms:
        """Events of one sort add up to the root of their rate, so the first few count most."""
        parts, events = self.parts, self.events[["quoted", "voice"]][self._event_of]
        sources = events["quoted"] * (1 + (events["voice"] != parts.character))
        features = np.ravel_multi_index((parts.role, parts.label, sources), EVENT_FEATURES)
        numbers = len(self.words) + np.arange(len(features))
        sorts = np.unique(features + parts.character * prod(EVENT_FEATURES), return_inverse=True)[1]
        totals = np.bincount(sorts, parts.sureness)[sorts] + 1
        return Terms(
            numbers, features, parts.sureness / np.sqrt(totals * self.presence[parts.character])
        )
