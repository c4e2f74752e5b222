"""What a reader keeps in mind while going through a book: who was last named, and who spoke."""

from typing import Any, NamedTuple

import numpy as np

from ...text.compiled import rule, step
from ..mentions import FIRST_PERSON, HE, NAME, NOBODY, SHE

# A person is followed apart in these two.
NARRATION, SPEECH = range(2)
RECENT_PEOPLE = 14
REMEMBERED_TURNS = 4
# In tokens: how soon a mention fades to half its weight, in a short memory and a long one.
SHORT_MEMORY, LONG_MEMORY = 60.0, 600.0
LONG_AGO = -(10**6)
# With one type of integer, Numba compiles each step once.
wide: Any = np.int64

PERSON = np.dtype(
    [
        ("gender", np.float32),
        ("age", np.float32),  # from -1 for a child to 1
        ("character", np.float32),  # the probability of being one
        ("person", np.float32),  # that of being anybody
        ("fame", np.float32),  # by mentions, against the most mentioned
        ("talk", np.float32),  # the same by speech tags
        ("married", np.float32),
        ("unmarried", np.float32),
        ("surname", np.int32),  # an id, or 0
        ("title", np.int32),
        ("named", np.bool_),
        # From here on, as of the place that is being read. Mentions are given by number.
        ("last", np.int32, (2,)),
        ("last_subject", np.int32, (2,)),
        ("short_weight", np.float32, (2,)),
        ("long_weight", np.float32, (2,)),
        ("last_name", np.int32),
        ("last_described", np.int32),
        ("next_name", np.int32),
        ("last_turn", np.int32),
        ("turn_weight", np.float32),
    ],
    align=True,
)
FORM = np.dtype(
    [
        ("options", np.int32, (4,)),
        ("odds", np.float32, (4,)),
        ("gender", np.float32),
        ("age", np.float32),
        ("frequency", np.float32),
        ("head", np.int32),  # the id of its title or its noun, or 0
        ("noun_kind", np.int32),
        ("is_fixed", np.bool_),  # a name that means one person only
        ("is_ignored", np.bool_),  # it means no person
        ("has_name", np.bool_),
    ],
    align=True,
)
ANSWER = np.dtype([("person", np.int32), ("odds", np.float32)], align=True)
FOCUS = np.dtype(
    [
        ("recent", np.int32, (RECENT_PEOPLE,)),  # the latest first
        ("speakers", np.int32, (REMEMBERED_TURNS + 1,)),  # of this turn, and of those before it
        ("addressees", np.int32, (REMEMBERED_TURNS + 1,)),
        ("subject", np.int32, (2,)),  # the latest mention that is one
        ("opener", np.int32, (2,)),  # the first subject in the latest sentence that has one
        ("paragraph_opener", np.int32, (2,)),
        ("he", np.int32, (2,)),  # the latest such pronoun
        ("she", np.int32, (2,)),
        ("quotation", np.int32),  # the latest
        ("rereading", np.bool_),
    ],
    align=True,
)


class Book(NamedTuple):
    """A book's arrays while it is read. The answers ahead are those of the last reading."""

    mentions: np.ndarray
    quotations: np.ndarray
    forms: np.ndarray
    people: np.ndarray
    """The most mentioned first."""
    narrators: np.ndarray
    """Per mention, and once more for the end."""
    next_names: np.ndarray
    """Per mention that is a name: the next name of the same person, or NOBODY."""
    referents: np.ndarray
    """An ANSWER per mention."""
    speakers: np.ndarray
    addressees: np.ndarray
    votes: np.ndarray
    focus: np.ndarray
    """One FOCUS."""


@rule
def fading(distance: float, half: float) -> float:
    """1 at no distance, and a half at `half`."""
    return 1 / (1 + distance / half)


@rule
def channel_of(book: Book, mention: int) -> int:
    """Whether a mention is in the NARRATION or in SPEECH."""
    return NARRATION if book.mentions[mention].quotation == NOBODY else SPEECH


@rule
def weight_at(book: Book, person: int, channel: int, token: int, is_long: bool) -> float:
    """A person's mentions so far, each as far as it is still remembered."""
    record = book.people[person]
    if record.last[channel] == NOBODY:
        return 0.0
    distance = max(token - book.mentions[record.last[channel]].end, 0)
    weight = record.long_weight[channel] if is_long else record.short_weight[channel]
    return weight * np.exp2(np.float32(-distance / (LONG_MEMORY if is_long else SHORT_MEMORY)))


@step
def bring_to_mind(book: Book, person: int) -> None:
    """Put a person at the front of the recent ones."""
    recent, moved = book.focus[0].recent, person
    for i in range(len(recent)):
        recent[i], moved = moved, recent[i]
        if moved == person:
            break


@rule
def _note_subject(book: Book, number: int, channel: int) -> None:
    mention, focus = book.mentions[number], book.focus[0]
    focus.subject[channel], opener = number, focus.opener[channel]
    if opener == NOBODY or book.mentions[opener].sentence != mention.sentence:
        focus.opener[channel] = number
    if opener == NOBODY or book.mentions[opener].paragraph != mention.paragraph:
        focus.paragraph_opener[channel] = number


@step
def note_mention(book: Book, number: int) -> None:
    """Take in a mention whose referent is decided."""
    mention, answer, focus = book.mentions[number], book.referents[number], book.focus[0]
    channel = channel_of(book, number)
    # In a speech, "I" and "you" say nothing of whom "he" may mean.
    if mention.kind >= FIRST_PERSON and channel == SPEECH:
        return
    if mention.subject:
        _note_subject(book, number, channel)
    if mention.kind == HE:
        focus.he[channel] = number
    elif mention.kind == SHE:
        focus.she[channel] = number
    if answer.person == NOBODY:
        return
    person, weight = book.people[answer.person], answer.odds * (1 + mention.subject)
    person.short_weight[channel] = weight + weight_at(
        book, answer.person, channel, mention.end, False
    )
    person.long_weight[channel] = weight + weight_at(
        book, answer.person, channel, mention.end, True
    )
    person.last[channel] = number
    if mention.subject:
        person.last_subject[channel] = number
    if mention.kind == NAME:
        person.last_name = number
    if mention.form != NOBODY and not book.forms[mention.form].has_name:
        person.last_described = number
    bring_to_mind(book, answer.person)


@step
def note_speaker(book: Book, number: int) -> None:
    """Take in a quotation whose speaker is decided."""
    quotation, answer, focus = book.quotations[number], book.speakers[number], book.focus[0]
    if answer.person == NOBODY and quotation.embedded:
        return
    focus.speakers[0] = answer.person
    if answer.person == NOBODY:
        return
    person = book.people[answer.person]
    if person.last_turn != quotation.turn:
        person.turn_weight = answer.odds + person.turn_weight * 0.9 ** (
            quotation.turn - person.last_turn
        )
        person.last_turn = quotation.turn
    bring_to_mind(book, answer.person)


@step
def begin_quotation(book: Book, number: int) -> None:
    """Make room for a new turn, if this quotation opens one."""
    focus = book.focus[0]
    focus.quotation = number
    goes_on = number > 0 and book.quotations[number - 1].open
    if book.quotations[number].paragraph_gap > 0 and focus.speakers[0] != LONG_AGO and not goes_on:
        for i in range(REMEMBERED_TURNS, 0, -1):
            focus.speakers[i], focus.addressees[i] = focus.speakers[i - 1], focus.addressees[i - 1]
        focus.speakers[0] = focus.addressees[0] = LONG_AGO
