"""One decision: listing the people who may be its answer, and choosing among them."""

from typing import NamedTuple

import numpy as np

from ...text.compiled import rule, step
from ..mentions import NAME, NOBODY
from ..ranker import Ranker, fill_logits, make_room
from .candidate import CANDIDATE, describe_person, is_called
from .habits import APPOSED, MEANS, MEANS_TO_OWNER, owner_of, votes_for
from .situation import (
    ADDRESSEE,
    PHRASE,
    PRONOUN,
    SITUATION,
    SPEAKER,
    Decision,
    describe_mention,
    describe_quotation,
)
from .state import Book

MAX_CANDIDATES, MAIN_PEOPLE = 24, 40
# Of the recent people who fit, a pronoun's candidates are so many.
PRONOUN_CANDIDATES = 7
# An answer that is as likely as this after the first reading stays.
SETTLED = 0.9
# Once "the girl" is taken for a stranger, each later use seems to confirm it. This offsets that.
UNNAMED_PENALTY = 0.6
MENTIONS_AHEAD, TOKENS_AHEAD = 40, 300
# A person whose gender disagrees by more than this is no candidate.
MAX_DISAGREEMENT = 0.9
SITUATION_SIZE, CANDIDATE_SIZE = SITUATION.itemsize // 4, CANDIDATE.itemsize // 4
NOTE = np.dtype([("task", np.int32), ("number", np.int32), ("person", np.int32)])


class Desk(NamedTuple):
    """Room for one decision, and for a record of decisions to train on."""

    candidates: np.ndarray
    situation: np.ndarray
    """One SITUATION."""
    situation_values: np.ndarray
    """The same memory, as plain numbers."""
    rows: np.ndarray
    """A CANDIDATE for each."""
    row_values: np.ndarray
    room: tuple
    logits: np.ndarray
    wanted: np.ndarray
    """Per task, by the number of a mention or a quotation: whether to record it. May be empty."""
    notes: np.ndarray
    """A NOTE for each row of `recorded`."""
    recorded: np.ndarray
    counts: np.ndarray
    """The number of candidates, and of recorded rows."""


def make_desk(rankers: Ranker, wanted: np.ndarray | None = None) -> Desk:
    """A Desk that records the decisions that are `wanted`, if any."""
    if wanted is None:
        wanted = np.zeros((0, 0), bool)
    situation, rows = np.zeros(1, SITUATION), np.zeros(MAX_CANDIDATES, CANDIDATE)
    size = 2 * MAX_CANDIDATES * int(wanted.sum())
    return Desk(
        np.empty(MAX_CANDIDATES, np.int64),
        situation,
        situation.view(np.float32),
        rows,
        rows.view(np.float32).reshape(MAX_CANDIDATES, -1),
        make_room(rankers),
        np.empty((MAX_CANDIDATES, 1), np.float32),
        wanted,
        np.empty(size, NOTE),
        np.empty((size, SITUATION_SIZE + CANDIDATE_SIZE), np.float32),
        np.zeros(2, np.int64),
    )


@rule
def _is_ruled_out(book: Book, decision: Decision, person: int) -> bool:
    """Nobody is their own addressee. Nor do they call their own name, unless a tag says so."""
    if decision.task == ADDRESSEE:
        return book.speakers[decision.quotation].person == person
    return decision.mention == NOBODY and is_called(book, decision.quotation, person)


@rule
def _add(book: Book, decision: Decision, desk: Desk, person: int) -> None:
    count = desk.counts[0]
    if person < 0 or count == MAX_CANDIDATES:
        return
    disagreement = -book.people[person].gender * decision.gender
    if decision.task != ADDRESSEE and disagreement > MAX_DISAGREEMENT:
        return
    if decision.task >= SPEAKER and _is_ruled_out(book, decision, person):
        return
    for i in range(count):
        if desk.candidates[i] == person:
            return
    desk.candidates[count], desk.counts[0] = person, count + 1


@step
def _add_suited(book: Book, decision: Decision, desk: Desk) -> None:
    """The main people whom a description could mean, wherever they were last."""
    number, owner = book.mentions[decision.mention].form, owner_of(book, decision.mention)
    head, surname = book.forms[number].head, 0 if owner == NOBODY else book.people[owner].surname
    for person in range(min(MAIN_PEOPLE, len(book.people))):
        record = book.people[person]
        votes = votes_for(book, MEANS, number, person, 0)
        votes += 3 * votes_for(book, APPOSED, number, person, 0)
        if owner != NOBODY:
            votes += 3 * votes_for(book, MEANS_TO_OWNER, head, person, owner)
        if votes >= 3 or 0 < surname == record.surname or 0 < head == record.title:
            _add(book, decision, desk, person)


@step
def _add_named_soon(book: Book, decision: Decision, desk: Desk) -> None:
    reach = 4 if decision.task == PRONOUN else MENTIONS_AHEAD
    for i in range(decision.position, min(decision.position + reach, len(book.mentions))):
        if book.mentions[i].kind == NAME and book.mentions[i].start < decision.token + TOKENS_AHEAD:
            _add(book, decision, desk, book.referents[i].person)
    if decision.task >= SPEAKER:
        first, last = decision.quotation - 6, decision.quotation + 4
        for i in range(max(first, 0), min(last, len(book.speakers))):
            _add(book, decision, desk, book.speakers[i].person)


@step
def _gather(book: Book, decision: Decision, desk: Desk) -> None:
    """List the candidates. The first is NOBODY."""
    desk.candidates[0], desk.counts[0] = NOBODY, 1
    form = NOBODY if decision.mention == NOBODY else book.mentions[decision.mention].form
    if form != NOBODY:
        for person in book.forms[form].options:
            _add(book, decision, desk, person)
        if decision.task == PHRASE and book.forms[form].has_name:
            return
    for person in book.focus[0].recent:
        if decision.task != PRONOUN or desk.counts[0] <= PRONOUN_CANDIDATES:
            _add(book, decision, desk, person)
    _add(book, decision, desk, book.narrators[decision.position])
    if form != NOBODY and decision.task != ADDRESSEE and not book.forms[form].has_name:
        _add_suited(book, decision, desk)
    _add_named_soon(book, decision, desk)


@step
def _describe(book: Book, decision: Decision, desk: Desk) -> None:
    for column in range(SITUATION_SIZE):
        desk.situation_values[column] = 0
    for i in range(desk.counts[0]):
        for column in range(CANDIDATE_SIZE):
            desk.row_values[i, column] = 0
    desk.situation[0].rereading, desk.rows[0].nobody = book.focus[0].rereading, 1
    if decision.mention != NOBODY:
        describe_mention(book, decision.mention, desk.situation[0])
    if decision.quotation != NOBODY:
        describe_quotation(book, decision.quotation, desk.situation[0])
    fitting = 0
    for i in range(1, desk.counts[0]):
        row = desk.rows[i]
        describe_person(book, decision, desk.candidates[i], row)
        if row.agreement >= 0 and row.far[0] + row.far[1] > 0:
            row.rank, row.latest_fitting = 1 / (1 + fitting), fitting == 0
            fitting += 1


@step
def _record(decision: Decision, number: int, desk: Desk) -> None:
    for i in range(desk.counts[0]):
        note, row = desk.notes[desk.counts[1]], desk.recorded[desk.counts[1]]
        note.task, note.number, note.person = decision.task, number, desk.candidates[i]
        for column in range(SITUATION_SIZE):
            row[column] = desk.situation_values[column]
        for column in range(CANDIDATE_SIZE):
            row[SITUATION_SIZE + column] = desk.row_values[i, column]
        desk.counts[1] += 1


@step
def decide(
    book: Book, decision: Decision, rankers: Ranker, desk: Desk, answers: np.ndarray, number: int
) -> None:
    """Write the likeliest candidate into one of the `answers`, unless that is settled already."""
    if book.focus[0].rereading and answers[number].odds > SETTLED:
        return
    _gather(book, decision, desk)
    _describe(book, decision, desk)
    task, count = decision.task, desk.counts[0]
    if len(desk.wanted) and desk.wanted[task, number]:
        _record(decision, number, desk)
    ranker = Ranker(rankers.first[task], rankers.second[task], rankers.last[task])
    rows = desk.row_values[:count]
    fill_logits(ranker, desk.situation_values, rows, desk.room, desk.logits)
    best, total = 0, 0.0
    for i in range(1, count):
        if PHRASE <= task <= SPEAKER and not (desk.rows[i].named or desk.rows[i].narrator):
            desk.logits[i, 0] -= UNNAMED_PENALTY
        if desk.logits[i, 0] > desk.logits[best, 0]:
            best = i
    for i in range(count):
        total += np.exp(desk.logits[i, 0] - desk.logits[best, 0])
    answers[number].person, answers[number].odds = desk.candidates[best], 1 / total
