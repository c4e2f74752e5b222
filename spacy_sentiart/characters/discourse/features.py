"""What the `ranker` sees of a decision, and of each person who may be its answer."""

from typing import NamedTuple

import numpy as np

from ...text.compiled import Record, rule, step
from .. import neighbours as n
from ..lists import FEMALE, MALE, NOUN_KINDS
from ..mentions import FIRST_PERSON, HE, NAME, NOBODY, SHE
from .state import (
    ANSWERS,
    APPOSED,
    MEANS,
    MEANS_TO_OWNER,
    NARRATION,
    REMEMBERED_TURNS,
    SAYS,
    SPEECH,
    Book,
    channel_of,
    fading,
    vote_slot,
    weight_at,
)

TASKS = PRONOUN, PHRASE, SPEAKER, ADDRESSEE = range(4)
MAX_READ_MENTIONS = 30
NEXT_TURNS = 3

_OF_MENTION = """
    in_speech nested subject possessive reflexive addressed definite indefinite owned owned_by_me
    is_tag frequency stated_gender has_name opens_sentence opens_paragraph rereading
"""
_OF_QUOTATION = """
    own_tag tag_before opens_line introduced embedded question goes_on gap length paragraph_gap same_turn
    next_line calls after_question next_gap untagged
"""
_OF_PERSON = """
    nobody agreement sure_gender female character person fame talk married unmarried named narrator
    form_odds own_person holds_title is_owner owners_surname speakers_surname means_votes
    means_share owner_votes apposed_votes apposed name_near name_far name_soon name_later
    name_in_sentence rank latest_fitting
    tag_guess is_speaker is_addressee turn_near turn_weight answers_votes says_votes
    called_here named_here told_of_here called_next subject_next called_gender answered_gender
"""
# These are given for the narration and for speech.
_OF_CHANNEL = """
    near far same_sentence last_sentence same_paragraph mentions_between was_subject was_possessive
    was_governed was_pronoun was_addressed was_tag was_indefinite subject_near subject_in_paragraph
    short_weight long_weight last_subject clause_subject opener last_pronoun
    same_clause clauses_between owns_clause was_acting
"""
FEATURES = np.dtype(
    [
        *((name, np.float32) for name in f"{_OF_MENTION} {_OF_QUOTATION}".split()),
        ("kind", np.float32, (FIRST_PERSON + 2,)),
        ("before", np.float32, (n.NEIGHBOUR_KINDS,)),
        ("after", np.float32, (n.NEIGHBOUR_KINDS,)),
        ("noun_kind", np.float32, (len(NOUN_KINDS),)),
        *((name, np.float32) for name in _OF_PERSON.split()),
        *((name, np.float32, (2,)) for name in _OF_CHANNEL.split()),
        ("spoke", np.float32, (REMEMBERED_TURNS + 1,)),
        ("was_spoken_to", np.float32, (REMEMBERED_TURNS + 1,)),
        ("speaks_next", np.float32, (NEXT_TURNS,)),
        ("tagged_next", np.float32, (NEXT_TURNS,)),
    ]
)


class Decision(NamedTuple):
    """Something to decide."""

    task: int
    mention: int
    """Itself, or a quotation's tag, or NOBODY."""
    quotation: int
    """Itself, or the latest in a mention's paragraph, or NOBODY."""
    position: int
    """The number of the next mention to be read."""
    token: int
    sentence: int
    paragraph: int
    gender: float


@rule
def mention_gender(book: Book, number: int) -> float:
    """What a mention says of its referent's gender."""
    mention = book.mentions[number]
    if mention.form != NOBODY:
        return book.forms[mention.form].gender
    return MALE if mention.kind == HE else FEMALE if mention.kind == SHE else 0.0


@step
def describe_mention(book: Book, number: int, row: Record) -> None:
    """The features of a mention, or of a quotation's tag."""
    mention = book.mentions[number]
    row.kind[mention.kind] = row.before[mention.before] = row.after[mention.after] = 1
    row.in_speech, row.nested = mention.quotation != NOBODY, mention.nested
    row.subject, row.possessive, row.reflexive = (
        mention.subject,
        mention.possessive,
        mention.reflexive,
    )
    row.addressed, row.is_tag = mention.addressed, mention.tag_of != NOBODY
    row.definite, row.indefinite = mention.definite, mention.indefinite
    row.stated_gender = abs(mention_gender(book, number))
    row.opens_sentence = book.mentions[number - 1].sentence != mention.sentence
    row.opens_paragraph = book.mentions[number - 1].paragraph != mention.paragraph
    if mention.owner != NOBODY:
        row.owned, row.owned_by_me = 1, book.mentions[mention.owner].kind == FIRST_PERSON
    if mention.form != NOBODY:
        form = book.forms[mention.form]
        row.frequency, row.has_name = form.frequency, form.has_name
        if form.noun_kind >= 0:
            row.noun_kind[form.noun_kind] = 1


@step
def describe_quotation(book: Book, number: int, row: Record) -> None:
    """The features of a quotation."""
    quotation, before = book.quotations[number], book.quotations[number - 1]
    row.own_tag, row.untagged = quotation.own_tag, quotation.tag == NOBODY
    row.tag_before = quotation.tag_before
    row.opens_line, row.introduced = quotation.opens_paragraph, quotation.introduced
    row.embedded, row.question = quotation.embedded, quotation.question
    row.goes_on, row.after_question = before.open, before.question
    row.gap, row.length = np.log1p(quotation.gap) / 4, np.log1p(quotation.end - quotation.start) / 4
    row.paragraph_gap = min(quotation.paragraph_gap, 5) / 3
    row.same_turn, row.next_line = quotation.paragraph_gap == 0, quotation.paragraph_gap == 1
    if number + 1 < len(book.quotations):
        row.next_gap = fading(book.quotations[number + 1].gap, 20.0)


@step
def _describe_history(
    book: Book, decision: Decision, person: int, channel: int, row: Record
) -> None:
    """How a person has been mentioned in one channel. The decision's own comes first in the row."""
    record, focus = book.people[person], book.focus[0]
    if record.last[channel] == NOBODY:
        return
    own = channel_of(book, decision.mention) if decision.task < SPEAKER else NARRATION
    i, last = channel ^ own, book.mentions[record.last[channel]]
    distance = max(decision.token - last.end, 0)
    row.near[i], row.far[i] = fading(distance, 12.0), fading(distance, 120.0)
    row.same_sentence[i] = last.sentence == decision.sentence
    row.last_sentence[i] = last.sentence == decision.sentence - 1
    row.same_paragraph[i] = last.paragraph == decision.paragraph
    row.mentions_between[i] = fading(decision.position - record.last[channel] - 1, 1.5)
    row.was_subject[i], row.was_possessive[i] = last.subject, last.possessive
    row.was_governed[i], row.was_pronoun[i] = last.before == n.PREPOSITION, last.form == NOBODY
    row.was_addressed[i], row.was_tag[i] = last.addressed, last.tag_of != NOBODY
    row.was_indefinite[i], row.was_acting[i] = (
        last.indefinite,
        n.SPEECH_VERB <= last.after <= n.VERB,
    )
    clause = book.mentions[min(decision.position, len(book.mentions) - 1)].clause
    row.same_clause[i], row.clauses_between[i] = (
        clause == last.clause,
        fading(clause - last.clause, 2.0),
    )
    row.short_weight[i] = np.log1p(weight_at(book, person, channel, decision.token, False))
    row.long_weight[i] = np.log1p(weight_at(book, person, channel, decision.token, True)) / 2
    if record.last_subject[channel] != NOBODY:
        subject = book.mentions[record.last_subject[channel]]
        row.subject_near[i] = fading(max(decision.token - subject.end, 0), 25.0)
        row.subject_in_paragraph[i] = subject.paragraph == decision.paragraph
        row.last_subject[i] = focus.subject[channel] == record.last_subject[channel]
        row.clause_subject[i] = row.last_subject[i] * (subject.sentence == decision.sentence)
        row.owns_clause[i] = subject.clause == clause
        row.opener[i] = book.referents[focus.opener[channel]].person == person
    pronoun = focus.he[channel] if decision.gender > 0 else focus.she[channel]
    if pronoun != NOBODY and book.referents[pronoun].person == person:
        row.last_pronoun[i] = fading(max(decision.token - book.mentions[pronoun].end, 0), 60.0)


@rule
def are_apposed(book: Book, first: int, second: int) -> bool:
    """As in "the doctor, Mr. Grey" or "his friend Tom"."""
    if first < 0 or second >= len(book.mentions):
        return False
    one, other = book.mentions[first], book.mentions[second]
    gap = other.start - one.end
    return one.sentence == other.sentence and (gap == 0 or (gap == 1 and one.after == n.COMMA))


@rule
def mention_before(book: Book, number: int) -> int:
    """The mention before a phrase, its owner aside."""
    return number - 2 if book.mentions[number].owner == number - 1 else number - 1


@step
def _describe_fit(book: Book, number: int, person: int, row: Record) -> None:
    """How well a name or a description suits a person."""
    mention, record = book.mentions[number], book.people[person]
    form = book.forms[mention.form]
    for option in range(len(form.options)):
        if form.options[option] == person:
            row.form_odds, row.own_person = form.odds[option], option == 0
    row.holds_title = form.head > 0 and form.head == record.title
    votes = book.votes[vote_slot(MEANS, mention.form, person, 0)]
    row.means_votes = np.log1p(votes) / 2
    row.means_share = min(votes / (1 + book.votes[vote_slot(MEANS, mention.form, NOBODY, 0)]), 1)
    row.apposed_votes = np.log1p(book.votes[vote_slot(APPOSED, mention.form, person, 0)])
    before = mention_before(book, number)
    if are_apposed(book, before, number) and book.referents[before].person == person:
        row.apposed = 1
    if are_apposed(book, number, number + 1) and book.referents[number + 1].person == person:
        row.apposed = 1
    owner = NOBODY if mention.owner == NOBODY else book.referents[mention.owner].person
    if owner != NOBODY:
        row.is_owner = owner == person
        row.owners_surname = record.surname > 0 and book.people[owner].surname == record.surname
        row.owner_votes = np.log1p(
            book.votes[vote_slot(MEANS_TO_OWNER, mention.form, person, owner)]
        )


@step
def _describe_names(book: Book, decision: Decision, person: int, row: Record) -> None:
    record = book.people[person]
    if record.last_name != NOBODY:
        distance = max(decision.token - book.mentions[record.last_name].end, 0)
        row.name_near, row.name_far = fading(distance, 20.0), fading(distance, 400.0)
    if record.next_name != NOBODY:
        name = book.mentions[record.next_name]
        distance = max(name.start - decision.token, 0)
        row.name_soon, row.name_later = fading(distance, 15.0), fading(distance, 200.0)
        row.name_in_sentence = name.sentence == decision.sentence


@step
def _describe_content(book: Book, number: int, person: int, row: Record) -> None:
    """What the words of a quotation, and those right after it, say of a person."""
    quotation = book.quotations[number]
    last = min(quotation.end_mention, quotation.first_mention + MAX_READ_MENTIONS)
    for i in range(quotation.first_mention, last):
        mention, is_meant = book.mentions[i], book.referents[i].person == person
        if mention.addressed:
            row.calls, row.called_gender = (
                1,
                book.forms[mention.form].gender * book.people[person].gender,
            )
            row.says_votes += np.log1p(book.votes[vote_slot(SAYS, mention.form, person, 0)]) / 2
        if is_meant and mention.kind == NAME:
            row.called_here, row.named_here = max(row.called_here, mention.addressed), 1
        elif is_meant and mention.kind < FIRST_PERSON and not mention.addressed:
            row.told_of_here = max(row.told_of_here, book.referents[i].odds)
    for i in range(quotation.end_mention, min(quotation.end_mention + 3, len(book.mentions))):
        mention = book.mentions[i]
        if (
            mention.subject
            and mention.quotation == NOBODY
            and mention.paragraph == quotation.paragraph
        ):
            row.subject_next = book.referents[i].odds * (book.referents[i].person == person)
            break


@step
def _describe_next_turns(book: Book, number: int, person: int, row: Record) -> None:
    turn = book.quotations[number].turn
    for i in range(number + 1, min(number + 3 * NEXT_TURNS, len(book.quotations))):
        later, answer = book.quotations[i], book.speakers[i]
        ahead = later.turn - turn - 1
        if ahead >= NEXT_TURNS or later.gap > 150:
            break
        if ahead >= 0 and answer.person == person:
            row.speaks_next[ahead] = answer.odds
            row.tagged_next[ahead] = later.tag != NOBODY
        for j in range(later.first_mention, min(later.end_mention, later.first_mention + 8)):
            if ahead == 0 and book.mentions[j].addressed:
                row.answered_gender = mention_gender(book, j) * book.people[person].gender
                is_called = book.mentions[j].kind == NAME and book.referents[j].person == person
                row.called_next = max(row.called_next, is_called)


@step
def _describe_turns(book: Book, decision: Decision, person: int, row: Record) -> None:
    """A person's part in the dialogue."""
    focus, record = book.focus[0], book.people[person]
    if focus.quotation == NOBODY:
        return
    for i in range(REMEMBERED_TURNS + 1):
        row.spoke[i], row.was_spoken_to[i] = (
            focus.speakers[i] == person,
            focus.addressees[i] == person,
        )
    turns = book.quotations[focus.quotation].turn - record.last_turn
    row.turn_near, row.turn_weight = (
        fading(turns, 3.0),
        np.log1p(record.turn_weight * fading(turns, 8.0)),
    )
    other = focus.speakers[1] if decision.task == SPEAKER else focus.speakers[0]
    if other >= 0:
        row.answers_votes = np.log1p(book.votes[vote_slot(ANSWERS, person, other, 0)]) / 3
        row.speakers_surname = record.surname > 0 and book.people[other].surname == record.surname
    if decision.task != SPEAKER and decision.quotation != NOBODY:
        speaker = book.speakers[decision.quotation]
        row.is_speaker = speaker.odds * (speaker.person == person)
        if decision.task != ADDRESSEE:
            addressee = book.addressees[decision.quotation]
            row.is_addressee = addressee.odds * (addressee.person == person)
    if decision.task >= SPEAKER:
        _describe_content(book, decision.quotation, person, row)
        _describe_next_turns(book, decision.quotation, person, row)


@step
def describe_person(book: Book, decision: Decision, person: int, row: Record) -> None:
    """The features of one candidate."""
    record = book.people[person]
    row.agreement, row.sure_gender = record.gender * decision.gender, abs(record.gender)
    row.female, row.named = record.gender < 0, record.named
    row.character, row.person, row.fame, row.talk = (
        record.character,
        record.person,
        record.fame,
        record.talk,
    )
    row.married, row.unmarried = record.married, record.unmarried
    row.narrator = book.narrators[decision.position] == person
    _describe_names(book, decision, person, row)
    for channel in range(SPEECH + 1):
        _describe_history(book, decision, person, channel, row)
    _describe_turns(book, decision, person, row)
    if decision.mention == NOBODY:
        return
    mention, guess = book.mentions[decision.mention], book.referents[decision.mention]
    if mention.form != NOBODY:
        _describe_fit(book, decision.mention, person, row)
    # A pronoun that tags a speech only repeats the last reading's speaker.
    is_known = (
        mention.kind == NAME or mention.kind == FIRST_PERSON or decision.mention < decision.position
    )
    if decision.task >= SPEAKER and is_known:
        row.tag_guess = guess.odds * (guess.person == person)
