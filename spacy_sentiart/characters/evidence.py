"""The stretches of text that tell of a character, and what their words add up to.

1. Epithets before a name, and a clause such as "was kind" after it, are what a character is
   "called".
2. Any other clause with the character as its subject is what the character "does". The subject
   may be a name, a description, "he", "she", or a narrator's "I".
3. Within a quotation, both are what is "said_of" the character. Pronouns do not count there.
4. The character's speeches are what the character "says".
5. Each stretch sums the affect and the traits of its content words, with negation applied.

A stretch ends at the next character or clause, so a victim does not take on the words of the
tormentor who shares the sentence. In "Poor Oliver begged Sikes for mercy", Oliver is called
"poor" and does "begged", and Sikes gets nothing.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..affect import passages
from ..affect.dimensions import EMOTIONS, TRAITS
from ..affect.word_scores import NEGATED_SHARE
from ..doc.stream import PADDING, Stream
from ..text.arrays import ahead, behind, has
from . import lists
from .member import CastReading
from .mentions import DESCRIPTION, FIRST_PERSON, NOBODY

EVIDENCE_KINDS = ("called", "does", "said_of", "says")
CALLED, DOES, SAID_OF, SAYS = range(len(EVIDENCE_KINDS))
DIMENSIONS = ("valence", "arousal", "emotion_potential", *TRAITS)
MAX_CLAUSE_TOKENS = 12
MAX_EPITHETS = 2
HOSTILITY_SHARE = 0.08


class Evidence(NamedTuple):
    """Parallel arrays, one entry per stretch."""

    character: np.ndarray
    kind: np.ndarray
    start: np.ndarray
    end: np.ndarray
    words: np.ndarray
    """How many content words it has."""
    sums: np.ndarray
    """Over those words: DIMENSIONS, then the size of each trait whatever its sign."""


def narrated_first_person(mentions: np.ndarray) -> np.ndarray:
    """Which mentions are "I", "me" or "my" outside any quotation."""
    return (mentions["kind"] == FIRST_PERSON) & (mentions["quotation"] == NOBODY)


def naming_mentions(reading: CastReading) -> np.ndarray:
    """Which mentions name a character: its aliases, and the "I" that a narrator has for a name."""
    is_narrator = narrated_first_person(reading.scene.mentions) & (reading.referents != NOBODY)
    return reading.is_alias | is_narrator


def _content_words(stream: Stream) -> np.ndarray:
    content = has(stream.scores.flags, passages.AVERAGED) & ~stream.traits.closed_class
    return content & ~stream.among({"said", "says", "cried"})


def _word_values(stream: Stream, tokens: np.ndarray) -> Iterator[np.ndarray]:
    """For some content words, the columns of Evidence.sums: one at a time, to save memory."""
    table, scores = lists.trait_table(), stream.scores.select(tokens)
    share = np.where(has(scores.flags, passages.NEGATED), np.float32(NEGATED_SHARE), np.float32(1))
    valence, arousal = share * scores.norms[:, 0], scores.norms[:, 1]
    yield from (valence, arousal, np.abs(valence) * arousal)
    rows = np.array([table.rows.get(word, 0) for word in stream.folded])[stream.kind[tokens]]
    # The sentence model hears anger and scorn in many words that no trait list reaches.
    hostility = sum(scores.emotions[:, EMOTIONS.index(e)] for e in ("anger", "disgust"))
    for measure in (np.positive, np.abs):
        for trait, values in zip(TRAITS, table.values.T, strict=True):
            word_values = values[rows] * share
            if trait == "agreeableness":
                word_values = word_values - HOSTILITY_SHARE * hostility
            yield measure(word_values)


def _padded(mask: np.ndarray) -> np.ndarray:
    """A mask of tokens that is False just past either end."""
    return np.append(mask, np.zeros(PADDING, bool))


def _stretches(*columns: np.ndarray | int) -> np.ndarray:
    """Rows of character, kind, start and end."""
    return np.column_stack(np.broadcast_arrays(*columns)).astype(np.int32)


def _epithet_starts(stream: Stream, content: np.ndarray, names: np.ndarray) -> np.ndarray:
    """For the tokens at which `names` begin: where the words that describe them begin."""
    content = content & ~stream.among(lists.SPEECH_VERBS)
    # An epithet follows a determiner or a pause, where a verb follows its subject.
    opener = stream.among({"the", "that", "this", "our", "a", *lists.OWNERS}) | stream.traits.pause
    epithet = content & (behind(opener) | behind(content) & behind(opener, 2))
    epithet |= stream.among(lists.EPITHETS)
    epithet = _padded(epithet & ~ahead(stream.opens_sentence))
    for _ in range(MAX_EPITHETS):
        names = names - epithet[names - 1]
    return names


def _clause_stops(stream: Stream, people: np.ndarray) -> np.ndarray:
    """The tokens at which a clause about someone stops, given those at which `people` begin."""
    traits = stream.traits
    stop = (traits.pause & ~traits.comma) | traits.subject | traits.relative | stream.opens_sentence
    stop |= stream.among({"that", "because", "while", "if", "though"})
    stop[people] = True
    return np.flatnonzero(np.append(stop, True))


def _clauses(
    stream: Stream,
    stops: np.ndarray,
    characters: np.ndarray,
    starts: np.ndarray,
    quoted: np.ndarray,
) -> np.ndarray:
    """The clauses that follow subjects, which end at `starts`."""
    who, comma = _padded(stream.among({"who"})), _padded(stream.traits.comma)
    is_copula = _padded(stream.among(lists.COPULAS))[starts]
    kinds = np.select([quoted, is_copula], [SAID_OF, CALLED], DOES)
    starts = starts + np.where(comma[starts] & who[starts + 1], 2, who[starts])
    ends = np.minimum(stops[stops.searchsorted(starts)], starts + MAX_CLAUSE_TOKENS)
    return _stretches(characters, kinds, starts, ends)


def _told_stretches(reading: CastReading, content: np.ndarray) -> list[np.ndarray]:
    """All the stretches but the speeches."""
    stream, mentions = reading.scene.stream, reading.scene.mentions
    is_known = (reading.referents != NOBODY) & ~mentions["label"]
    mentions, characters = mentions[is_known], reading.referents[is_known]
    starts, ends, quoted = mentions["start"], mentions["end"], mentions["quotation"] != NOBODY
    is_phrase = mentions["kind"] <= DESCRIPTION
    # A description holds its epithets, and ends with its key.
    key_sizes = np.array([*map(len, reading.scene.keys), 1])[mentions["form"]]
    heads = np.where(mentions["kind"] == DESCRIPTION, ends - key_sizes, starts)
    first, epithet_kinds = (
        _epithet_starts(stream, content, heads),
        np.where(quoted, SAID_OF, CALLED),
    )

    verbs = starts - 1 - _padded(stream.among({lists.ARTICLE}))[starts - 1]
    is_inverted = _padded(stream.among(lists.SPEECH_VERBS))[verbs] & ~quoted
    is_inverted &= (is_phrase | mentions["subject"]) & ~mentions["possessive"]
    is_aside = ~is_phrase | _padded(stream.traits.comma)[ends]
    acts = is_inverted | (mentions["subject"] & ~(quoted & is_aside))
    stops = _clause_stops(stream, starts[is_phrase])
    return [
        _stretches(characters, epithet_kinds, first, heads)[is_phrase],
        _stretches(characters, DOES, verbs, verbs + 1)[is_inverted],
        _clauses(stream, stops, characters[acts], ends[acts], quoted[acts]),
    ]


def gather_evidence(reading: CastReading) -> Evidence:
    """All the stretches that hold a content word, in the order of the text."""
    stream, quotations = reading.scene.stream, reading.scene.quotations
    content = _content_words(stream)
    speeches = _stretches(reading.speakers, SAYS, quotations["start"], quotations["end"])
    rows = np.vstack([*_told_stretches(reading, content), speeches[reading.speakers != NOBODY]])
    rows = rows[np.argsort(rows[:, 2], kind="stable")]
    tokens = np.flatnonzero(content)
    first, last = tokens.searchsorted(rows[:, 2:].T)
    kept = last > first
    first, last = first[kept], last[kept]
    sums = np.zeros((len(first), len(DIMENSIONS) + len(TRAITS)), np.float32)
    running = np.zeros(len(tokens) + 1)
    for column, values in enumerate(_word_values(stream, tokens)):
        np.cumsum(values, dtype=float, out=running[1:])
        sums[:, column] = running[last] - running[first]
    characters, kinds, starts, ends = rows[kept].T
    words = (last - first).astype(np.int32)
    return Evidence(characters, kinds.astype(np.int8), starts, ends, words, sums)
