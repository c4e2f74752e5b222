"""The clauses and speeches that tell of a character.

1. Epithets before a name, and a clause such as "was kind" after it, are what a character is
   "called".
2. Any other clause with the character as its subject is what the character "does". The subject
   may be a name, a description, "he", "she", or a narrator's "I".
3. If its event says otherwise, it is what the character "feels", "suffers" or "enjoys".
4. Within a quotation, all of it is what is "said_of" the character. Pronouns do not count there.
5. The character's speeches are what the character "says".

A clause ends at the next character, so a victim does not take on the words of the tormentor who
shares the sentence. In "Poor Oliver begged Sikes for mercy", Oliver is called "poor" and does
"begged", and Sikes gets nothing.
"""

import numpy as np

from ..affect import passages
from ..doc.stream import PADDING, Stream
from ..text.arrays import ahead, behind, has
from . import lists
from .member import CastReading
from .mentions import DESCRIPTION, FIRST_PERSON, NOBODY
from .roles import CALLED, DOES, ENJOYS, FEELS, NO_LABEL, SAID_OF, SAYS, SUFFERS, Evidence

MAX_CLAUSE_TOKENS = 12
MAX_EPITHETS = 2


def narrated_first_person(mentions: np.ndarray) -> np.ndarray:
    """Which mentions are "I", "me" or "my" outside any quotation."""
    return (mentions["kind"] == FIRST_PERSON) & (mentions["quotation"] == NOBODY)


def naming_mentions(reading: CastReading) -> np.ndarray:
    """Which mentions name a character: its aliases, and the "I" that a narrator has for a name."""
    is_narrator = narrated_first_person(reading.scene.mentions) & (reading.referents != NOBODY)
    return reading.is_alias | is_narrator


def content_words(stream: Stream) -> np.ndarray:
    """Which tokens count as evidence."""
    content = has(stream.scores.flags, passages.AVERAGED) & ~stream.traits.closed_class
    return content & ~stream.among({"said", "says", "cried"})


def _padded(mask: np.ndarray) -> np.ndarray:
    """A mask of tokens that is False just past either end."""
    return np.append(mask, np.zeros(PADDING, bool))


def _stretches(*columns: np.ndarray | int) -> np.ndarray:
    """Rows of character, role, start and end."""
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
    # "was running" and "seemed to know" call nobody anything.
    goes_on = stream.by_word(lambda word: word.endswith(lists.PARTICIPLE_ENDING)) | stream.among(
        lists.BEFORE_VERBS
    )
    is_copula &= ~_padded(goes_on)[starts + 1]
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


def _take_roles(clauses: Evidence, parts: Evidence, keys: np.ndarray, tokens: int) -> None:
    """Give a clause the role of its subject in an event there. `keys` has each part's token."""
    is_passive = np.isin(parts.role, (FEELS, SUFFERS, ENJOYS))
    # Each character has a run of numbers, so that one search finds a token and a character.
    places = parts.character[is_passive].astype(int) * tokens + keys[is_passive]
    order, runs = np.argsort(places, kind="stable"), clauses.character.astype(int) * tokens
    first, last = places[order].searchsorted([runs + clauses.start, runs + clauses.end])
    holds = (last > first) & np.isin(clauses.role, (CALLED, DOES))
    clauses.role[holds] = parts.role[is_passive][order[first[holds]]]


def find_clauses(
    reading: CastReading, content: np.ndarray, parts: Evidence, keys: np.ndarray
) -> Evidence:
    """Those that hold some `content`, in order. `parts` and `keys` are those of the events."""
    quotations = reading.scene.quotations
    speeches = _stretches(reading.speakers, SAYS, quotations["start"], quotations["end"])
    rows = np.vstack([*_told_stretches(reading, content), speeches[reading.speakers != NOBODY]])
    first, last = np.flatnonzero(content).searchsorted(rows[:, 2:].T)
    rows = rows[last > first]
    characters, roles, starts, ends = rows[np.argsort(rows[:, 2], kind="stable")].T
    clauses = Evidence(
        characters, roles, starts, ends, np.full(len(rows), NO_LABEL), np.ones(len(rows))
    )
    _take_roles(clauses, parts, keys, len(content))
    return clauses
