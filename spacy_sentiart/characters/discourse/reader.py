"""Going through a book in order, and deciding whom each mention means and who speaks to whom.

1. At a quotation, a `ranker` chooses its speaker among the people in mind, those named soon
   after, and nobody. Then it chooses the addressee.
2. "I" is the speaker or the narrator, and "you" the addressee. A tag's "she" is the speaker.
3. "He", "she", a description, and a name that two people share, are ranked in the same way.
4. Each answer changes who is in mind, so pronouns and speakers settle each other.
5. The book is read twice. The second time, the turns ahead and the whole book's habits are known.

In '"Are you well, Jane?" asked Emma. "Quite well."', the second quotation goes to Jane if it opens
a paragraph, and to Emma if it does not.
"""

from typing import NamedTuple

import numpy as np

from ...text.compiled import entry, rule, step
from ..mentions import DESCRIPTION, FIRST_PERSON, NAME, NOBODY, SECOND_PERSON
from ..neighbours import SPEECH_VERB
from ..ranker import Ranker, fill_logits
from .features import (
    ADDRESSEE,
    FEATURES,
    PHRASE,
    PRONOUN,
    SPEAKER,
    Decision,
    are_apposed,
    describe_mention,
    describe_person,
    describe_quotation,
    mention_before,
    mention_gender,
)
from .state import (
    ANSWERS,
    APPOSED,
    MEANS,
    MEANS_TO_OWNER,
    SAYS,
    Book,
    begin_quotation,
    note_mention,
    note_speaker,
    vote_slot,
)

MAX_CANDIDATES = 28
MAIN_PEOPLE = 40
# An answer that is as likely as this after the first reading stays.
SETTLED = 0.93
MENTIONS_AHEAD, TOKENS_AHEAD = 40, 250
# A person whose gender disagrees by more than this is no candidate.
MAX_DISAGREEMENT = 0.9
CANDIDATE = np.dtype([("task", np.int32), ("number", np.int32), ("person", np.int32)])


class Desk(NamedTuple):
    """Room for one decision, a row per candidate, and for a record of decisions to train on."""

    candidates: np.ndarray
    rows: np.ndarray
    """Of FEATURES."""
    matrix: np.ndarray
    """The same memory, as plain numbers."""
    hidden: np.ndarray
    logits: np.ndarray
    wanted: np.ndarray
    """Per task, by the number of a mention or a quotation: whether to record it. May be empty."""
    recorded: np.ndarray
    """A CANDIDATE for each row of `recorded_rows`."""
    recorded_rows: np.ndarray
    counts: np.ndarray
    """The number of candidates, and of recorded rows."""


@step
def _add(book: Book, decision: Decision, desk: Desk, person: int) -> None:
    count = desk.counts[0]
    if person < 0 or count == MAX_CANDIDATES:
        return
    if (
        decision.task != ADDRESSEE
        and book.people[person].gender * decision.gender < -MAX_DISAGREEMENT
    ):
        return
    for i in range(count):
        if desk.candidates[i] == person:
            return
    desk.candidates[count], desk.counts[0] = person, count + 1


@step
def _add_suited(book: Book, decision: Decision, desk: Desk) -> None:
    """The main people whom a description could mean, wherever they were last."""
    mention = book.mentions[decision.mention]
    form, surname = book.forms[mention.form], 0
    if mention.owner != NOBODY and book.referents[mention.owner].person != NOBODY:
        surname = book.people[book.referents[mention.owner].person].surname
    for person in range(min(MAIN_PEOPLE, len(book.people))):
        record = book.people[person]
        votes = book.votes[vote_slot(MEANS, mention.form, person, 0)]
        votes += 3 * book.votes[vote_slot(APPOSED, mention.form, person, 0)]
        is_kin = surname > 0 and record.surname == surname
        if is_kin or votes >= 3 or (form.head > 0 and form.head == record.title):
            _add(book, decision, desk, person)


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
        _add(book, decision, desk, person)
    _add(book, decision, desk, book.narrators[decision.position])
    reach = MENTIONS_AHEAD if decision.task >= SPEAKER else 4
    for i in range(decision.position, min(decision.position + reach, len(book.mentions))):
        if book.mentions[i].kind == NAME and book.mentions[i].start < decision.token + TOKENS_AHEAD:
            _add(book, decision, desk, book.referents[i].person)
    if decision.task >= SPEAKER:
        for i in range(
            max(decision.quotation - 6, 0), min(decision.quotation + 4, len(book.speakers))
        ):
            _add(book, decision, desk, book.speakers[i].person)
    if form != NOBODY and not book.forms[form].has_name:
        _add_suited(book, decision, desk)


@step
def _describe(book: Book, decision: Decision, desk: Desk) -> None:
    shared = desk.rows[0]
    for column in range(desk.matrix.shape[1]):
        desk.matrix[0, column] = 0
    shared.rereading = book.focus[0].rereading
    if decision.mention != NOBODY:
        describe_mention(book, decision.mention, shared)
    if decision.quotation != NOBODY:
        describe_quotation(book, decision.quotation, shared)
    fitting = 0
    for i in range(1, desk.counts[0]):
        desk.rows[i] = shared
        row = desk.rows[i]
        describe_person(book, decision, desk.candidates[i], row)
        if row.agreement >= 0 and row.far[0] + row.far[1] > 0:
            row.rank, row.latest_fitting = 1 / (1 + fitting), fitting == 0
            fitting += 1
    shared.nobody = 1


@step
def _record(decision: Decision, number: int, desk: Desk) -> None:
    for i in range(desk.counts[0]):
        candidate = desk.recorded[desk.counts[1]]
        candidate.task, candidate.number, candidate.person = (
            decision.task,
            number,
            desk.candidates[i],
        )
        desk.recorded_rows[desk.counts[1]] = desk.rows[i]
        desk.counts[1] += 1


@step
def _decide(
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
    fill_logits(ranker, desk.matrix[:count], desk.hidden, desk.logits)
    best, total = 0, 0.0
    for i in range(count):
        if desk.logits[i, 0] > desk.logits[best, 0]:
            best = i
    for i in range(count):
        total += np.exp(desk.logits[i, 0] - desk.logits[best, 0])
    answers[number].person, answers[number].odds = desk.candidates[best], 1 / total


@rule
def _is_named_outright(book: Book, number: int) -> bool:
    """Whether a label, or a tag such as "said Emma", leaves no doubt of the speaker."""
    quotation = book.quotations[number]
    if not quotation.own_tag or quotation.tag_before:
        return False
    tag = book.mentions[quotation.tag]
    says = tag.before == SPEECH_VERB or tag.after == SPEECH_VERB
    is_plain = tag.kind == NAME and book.forms[tag.form].is_fixed
    return tag.label or (says and is_plain and book.referents[quotation.tag].person != NOBODY)


@step
def _read_quotation(book: Book, number: int, rankers: Ranker, desk: Desk) -> None:
    quotation, focus = book.quotations[number], book.focus[0]
    begin_quotation(book, number)
    tag, position, token = (
        np.int64(quotation.tag),
        np.int64(quotation.first_mention),
        np.int64(quotation.start),
    )
    gender = 0.0 if tag == NOBODY else mention_gender(book, tag)
    place = (position, token, np.int64(quotation.sentence), np.int64(quotation.paragraph))
    for task in range(SPEAKER, ADDRESSEE + 1):
        if task == SPEAKER and _is_named_outright(book, number):
            book.speakers[number] = book.referents[tag]
        else:
            answers = book.speakers if task == SPEAKER else book.addressees
            _decide(
                book, Decision(task, tag, number, *place, gender), rankers, desk, answers, number
            )
        if task == SPEAKER:
            note_speaker(book, number)
    if focus.speakers[0] != book.speakers[number].person:
        return
    focus.addressees[0] = book.addressees[number].person


@rule
def _given_answer(book: Book, number: int) -> bool:
    """Settle a mention that needs no ranking, and say whether it is one."""
    mention, answers = book.mentions[number], book.referents
    if mention.form != NOBODY and (book.forms[mention.form].is_fixed or mention.label):
        return True
    if mention.kind >= FIRST_PERSON:
        if mention.quotation != NOBODY and not mention.nested:
            parties = book.addressees if mention.kind == SECOND_PERSON else book.speakers
            answers[number] = parties[mention.quotation]
        return True
    if mention.tag_of == NOBODY or book.speakers[mention.tag_of].person == NOBODY:
        return False
    if mention.kind == NAME:
        return False
    answers[number] = book.speakers[mention.tag_of]
    return True


@step
def _read_mention(book: Book, number: int, rankers: Ranker, desk: Desk) -> None:
    mention, latest = book.mentions[number], np.int64(book.focus[0].quotation)
    if mention.in_heading or (mention.form != NOBODY and book.forms[mention.form].is_ignored):
        return
    if mention.kind == NAME:
        book.people[book.forms[mention.form].options[0]].next_name = book.next_names[number]
    if not _given_answer(book, number):
        if latest != NOBODY and book.quotations[latest].paragraph != mention.paragraph:
            latest = NOBODY
        task = PRONOUN if mention.form == NOBODY else PHRASE
        place = (np.int64(mention.start), np.int64(mention.sentence), np.int64(mention.paragraph))
        decision = Decision(task, number, latest, number, *place, mention_gender(book, number))
        _decide(book, decision, rankers, desk, book.referents, number)
    note_mention(book, number)


@entry
def read_book(arrays: tuple, layers: tuple, room: tuple) -> None:
    """One reading. The arguments are a Book, the tasks' Rankers in a stack, and a Desk."""
    book, rankers, desk = Book(*arrays), Ranker(*layers), Desk(*room)
    quotation = 0
    for number in range(len(book.mentions) + 1):
        while (
            quotation < len(book.quotations) and book.quotations[quotation].first_mention <= number
        ):
            _read_quotation(book, quotation, rankers, desk)
            quotation += 1
        if number < len(book.mentions):
            _read_mention(book, number, rankers, desk)


@entry
def count_habits(arrays: tuple) -> None:
    """Fill in a Book's votes from its answers."""
    book = Book(*arrays)
    for number in range(len(book.mentions)):
        mention, answer = book.mentions[number], book.referents[number]
        if mention.form == NOBODY:
            continue
        if mention.addressed and book.quotations[mention.quotation].tag != NOBODY:
            speaker = book.speakers[mention.quotation]
            book.votes[vote_slot(SAYS, mention.form, speaker.person, 0)] += speaker.odds
        if mention.kind != DESCRIPTION and book.forms[mention.form].has_name:
            continue
        book.votes[vote_slot(MEANS, mention.form, NOBODY, 0)] += 1
        if answer.person != NOBODY:
            book.votes[vote_slot(MEANS, mention.form, answer.person, 0)] += answer.odds
        if answer.person != NOBODY and mention.owner != NOBODY:
            owner = book.referents[mention.owner].person
            book.votes[vote_slot(MEANS_TO_OWNER, mention.form, answer.person, owner)] += answer.odds
        for first, second in ((mention_before(book, number), number), (number, number + 1)):
            other = first + second - number
            if are_apposed(book, first, second) and book.mentions[other].kind == NAME:
                book.votes[vote_slot(APPOSED, mention.form, book.referents[other].person, 0)] += 1
    for number in range(1, len(book.quotations)):
        one, two = book.speakers[number - 1], book.speakers[number]
        if book.quotations[number].paragraph_gap == 1:
            book.votes[vote_slot(ANSWERS, one.person, two.person, 0)] += one.odds * two.odds
            book.votes[vote_slot(ANSWERS, two.person, one.person, 0)] += one.odds * two.odds


def make_desk(hidden: np.ndarray, wanted: np.ndarray | None = None) -> Desk:
    """A Desk that records the decisions that are `wanted`, if any."""
    if wanted is None:
        wanted = np.zeros((0, 0), bool)
    rows, size = np.zeros(MAX_CANDIDATES, FEATURES), 2 * MAX_CANDIDATES * int(wanted.sum())
    return Desk(
        np.empty(MAX_CANDIDATES, np.int64),
        rows,
        rows.view(np.float32).reshape(MAX_CANDIDATES, -1),
        hidden,
        np.empty((MAX_CANDIDATES, 1), np.float32),
        wanted,
        np.empty(size, CANDIDATE),
        np.empty(size, FEATURES),
        np.zeros(2, np.int64),
    )
