"""Contacts: the passages that show how one character regards another.

An event is a contact in each of the WAYS in which it links two characters. So is a sentence that
one says to the other, or of the other, or that both are in. When Ann says to Tom, "Kate robbed
me", Kate does something to Ann, Ann undergoes it, and Ann says a sentence to Tom and of Kate.
"""

from math import prod
from typing import NamedTuple

import numpy as np

from ..affect.dimensions import EMOTIONS
from ..affect.passages import Summaries
from ..text.arrays import ranges
from .events.labels import (
    ACTS,
    ACTUAL,
    DENIED,
    FEELINGS,
    IMAGINED,
    JUDGEMENTS,
    LABELS,
    UNSAID,
    WHO,
    WHOM,
    is_among,
)
from .member import CastReading
from .mentions import NOBODY, SHE
from .roles import NO_LABEL
from .weights import Terms

KINDS = ("feels", "does", "undergoes", "says_to", "says_of", "together")
FEELS, DOES, UNDERGOES, SAYS_TO, SAYS_OF, TOGETHER = range(len(KINDS))
# For each way in which an event links two characters: what it weighs in their relation.
WAYS = {"toward": 1.0, "received": 0.5, "judges": 1.0, "reports": 0.5, "shows_in_talk": 0.5}
FRIENDLY = ("joy", "love", "pride", "pity", "gratitude", "help", "virtue", "praise")
HOSTILE = ("anger", "disgust", "fear", "jealousy", "harm", "vice", "blame")
SENTENCE_KINDS, SENTENCE_WEIGHT = (SAYS_TO, SAYS_OF, TOGETHER), 0.04
# What indifference weighs in each relation, beside its contacts.
PRIOR_WEIGHT = 3
# A sentence has a term for itself, one for its valence, and one for its anger and disgust.
SENTENCE_TERMS = 3
EVENT_FEATURES = (len(WAYS), len(LABELS), IMAGINED + 1)
FIRST_SENTENCE_FEATURE = prod(EVENT_FEATURES)
FEATURES = FIRST_SENTENCE_FEATURE + len(SENTENCE_KINDS) * SENTENCE_TERMS


class Contacts(NamedTuple):
    """Parallel arrays, one entry per contact. Positions count a stream's tokens."""

    character: np.ndarray
    other: np.ndarray
    kind: np.ndarray
    start: np.ndarray
    end: np.ndarray
    label: np.ndarray
    """That of its event, or NO_LABEL."""
    modality: np.ndarray
    weight: np.ndarray


def _are_two(characters: np.ndarray, others: np.ndarray) -> np.ndarray:
    return (characters != NOBODY) & (others != NOBODY) & (characters != others)


def _talks_to(reading: CastReading, events: np.ndarray) -> np.ndarray:
    """For each event: whom its "who" speaks to in the same paragraph."""
    quotations, who = reading.scene.quotations, events["character"][:, WHO]
    paragraphs = np.append(quotations["paragraph"], NOBODY)
    paragraph = reading.scene.stream.paragraph[events["key"]]
    before = quotations["start"].searchsorted(events["key"]) - 1
    near = np.where(paragraphs[before] == paragraph, before, before + 1)
    speaks = (paragraphs[near] == paragraph) & (np.append(reading.speakers, NOBODY)[near] == who)
    return np.where(speaks, np.append(reading.addressees, NOBODY)[near], NOBODY)


def _of_events(reading: CastReading, events: np.ndarray) -> tuple[Contacts, Terms]:
    """Each counts as far as its event is sure."""
    who, whom = events["character"][:, WHO], events["character"][:, WHOM]
    voice, hearer, labels = events["voice"], events["hearer"], events["label"]
    is_feeling, is_act, is_judgement, is_friendly = (
        is_among(labels, names) for names in (FEELINGS, ACTS, JUDGEMENTS, FRIENDLY)
    )
    # Of what is not actual, an offer or a threat counts, and so does "I never loved him".
    modality = events["modality"]
    counts = (modality == ACTUAL) | np.where(
        modality == DENIED, is_friendly, is_act & (modality == IMAGINED)
    )
    is_aimless = is_feeling & (events["filler"][:, WHOM] == UNSAID)
    partner = np.where(
        events["quoted"], np.where(voice == who, hearer, NOBODY), _talks_to(reading, events)
    )
    # For each of WAYS: from whom, to whom, the kind, and when it holds.
    links = [
        (who, whom, np.where(is_feeling, FEELS, DOES), is_feeling | is_act),
        (whom, who, UNDERGOES, is_act),
        (voice, whom, np.where(hearer == whom, SAYS_TO, SAYS_OF), is_judgement),
        (voice, who, np.where(hearer == who, SAYS_TO, SAYS_OF), is_act & (voice != whom)),
        (who, partner, FEELS, is_aimless),
    ]
    characters, others, kinds, holds = (
        np.stack(np.broadcast_arrays(*column)) for column in zip(*links, strict=True)
    )
    ways, numbers = kept = np.nonzero(
        counts & ~events["repeats"] & holds & _are_two(characters, others)
    )
    (starts, ends), modalities = events["extent"].T, modality[numbers]
    sureness = events["sureness"][numbers].min(1)
    contacts = Contacts(
        characters[kept],
        others[kept],
        kinds[kept],
        starts[numbers],
        ends[numbers],
        labels[numbers],
        modalities,
        np.array(list(WAYS.values()))[ways] * sureness,
    )
    features = (ways, labels[numbers], modalities)
    return contacts, Terms(
        np.arange(len(ways)), np.ravel_multi_index(features, EVENT_FEATURES), sureness
    )


def _spoken_sentences(reading: CastReading) -> tuple[np.ndarray, np.ndarray]:
    """Each quotation once for each sentence that it reaches into, and that sentence."""
    sentence, quotations = reading.scene.stream.sentence, reading.scene.quotations
    numbers = np.flatnonzero(quotations["end"] > quotations["start"])
    first = sentence[quotations["start"][numbers]]
    lengths = sentence[quotations["end"][numbers] - 1] + 1 - first
    return numbers.repeat(lengths), ranges(first, lengths)


def _distinct(*columns: np.ndarray) -> tuple[np.ndarray, ...]:
    """The distinct rows of columns that are not negative, in order."""
    shape = [column.max(initial=0) + 1 for column in columns]
    return np.unravel_index(np.unique(np.ravel_multi_index(columns, shape)), shape)


def sharing(sentences: np.ndarray, characters: np.ndarray) -> np.ndarray:
    """From who is in each sentence, to columns of a sentence and two characters who are in it."""
    sentences, characters = _distinct(sentences, characters)
    first, last = (sentences.searchsorted(sentences, side) for side in ("left", "right"))
    sizes = last - first
    return np.array(
        [sentences.repeat(sizes), characters.repeat(sizes), characters[ranges(first, sizes)]]
    )


def _of_sentences(reading: CastReading) -> tuple[Contacts, np.ndarray]:
    """The contacts, and the sentence of each."""
    mentions, referents, speakers = reading.scene.mentions, reading.referents, reading.speakers
    quotations, spoken = _spoken_sentences(reading)
    said = np.flatnonzero((mentions["quotation"] != NOBODY) & (mentions["kind"] <= SHE))
    said = said[~mentions["addressed"][said]]
    present = np.hstack([[mentions["sentence"], referents], [spoken, speakers[quotations]]])
    links = [
        np.array([spoken, speakers[quotations], reading.addressees[quotations]]),
        np.array(
            [mentions["sentence"][said], speakers[mentions["quotation"][said]], referents[said]]
        ),
        sharing(*present[:, present[1] != NOBODY]),
    ]
    ways = np.repeat(np.arange(len(links)), [link.shape[1] for link in links])
    rows = np.vstack([np.hstack(links), ways])
    rows = np.array(_distinct(*rows[:, _are_two(rows[1], rows[2])]))
    # A sentence is one contact of two characters, of the first kind that holds.
    sentences, characters, others, ways = rows[:, np.diff(rows[:3], prepend=NOBODY).any(0)]
    starts, ends = reading.scene.stream.sentence.searchsorted([sentences, sentences + 1])
    constants = (np.full(len(ways), value) for value in (NO_LABEL, 0, SENTENCE_WEIGHT))
    kinds = np.array(SENTENCE_KINDS)[ways]
    return Contacts(characters, others, kinds, starts, ends, *constants), sentences


def find_contacts(
    reading: CastReading, events: np.ndarray, scores: Summaries
) -> tuple[Contacts, Terms]:
    """A book's contacts, and the terms of their values. `scores` are those of its sentences."""
    of_events, event_terms = _of_events(reading, events)
    of_sentences, sentences = _of_sentences(reading)
    hostility = sum(scores.emotions[sentences, EMOTIONS.index(e)] for e in ("anger", "disgust"))
    amounts = np.nan_to_num([np.ones(len(sentences)), scores.valence[sentences], hostility])
    first = FIRST_SENTENCE_FEATURE + SENTENCE_TERMS * (of_sentences.kind - SENTENCE_KINDS[0])
    numbers = len(of_events.kind) + np.arange(len(sentences))
    terms = Terms(
        np.append(event_terms.passage, np.tile(numbers, SENTENCE_TERMS)),
        np.append(event_terms.feature, first + np.arange(SENTENCE_TERMS)[:, None]),
        np.append(event_terms.amount, amounts),
    )
    return Contacts(*map(np.concatenate, zip(of_events, of_sentences, strict=True))), terms
