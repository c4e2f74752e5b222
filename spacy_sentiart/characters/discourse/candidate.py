"""What the `ranker` sees of each person who may be the answer to a decision."""

import numpy as np

from ...text.compiled import Record, rule
from .. import neighbours as n
from ..mentions import FIRST_PERSON, NAME, NOBODY
from .habits import (
    ANSWERS,
    APPOSED,
    MEANS,
    MEANS_TO_OWNER,
    OF_KIND,
    SAYS,
    are_apposed,
    mention_before,
    owner_of,
    votes_for,
)
from .situation import ADDRESSEE, SPEAKER, Decision, mention_gender
from .state import NARRATION, REMEMBERED_TURNS, SPEECH, Book, channel_of, fading, weight_at, wide

MAX_READ_MENTIONS = 12
NEXT_TURNS = 3

_OF_PERSON = """
    nobody agreement sure_gender female age character person fame talk married unmarried named
    narrator unseen rank latest_fitting name_near name_far name_soon name_later name_in_sentence
"""
_OF_FIT = """
    form_odds own_person holds_title age_fit same_form same_kind means_votes means_share kind_votes
    apposed_votes apposed is_owner owners_surname owner_votes owned_with
"""
_OF_DIALOGUE = """
    tag_guess is_speaker is_addressee speakers_surname turn_near turn_weight answers_votes
    says_votes called_here called_gender called_title named_here told_of_here subject_next
    object_next called_before called_next answered_gender
"""
# These are given for the narration and for speech.
_OF_CHANNEL = """
    near far same_sentence last_sentence same_paragraph mentions_between was_subject was_possessive
    was_governed was_pronoun was_addressed was_tag was_indefinite was_acting same_clause
    clauses_between short_weight long_weight subject_near subject_in_paragraph last_subject
    clause_subject owns_clause opener paragraph_opener last_pronoun
"""
CANDIDATE = np.dtype(
    [
        *((name, np.float32) for name in f"{_OF_PERSON} {_OF_FIT} {_OF_DIALOGUE}".split()),
        *((name, np.float32, (2,)) for name in _OF_CHANNEL.split()),
        ("spoke", np.float32, (REMEMBERED_TURNS + 1,)),
        ("was_spoken_to", np.float32, (REMEMBERED_TURNS + 1,)),
        ("speaks_next", np.float32, (NEXT_TURNS,)),
        ("tagged_next", np.float32, (NEXT_TURNS,)),
    ]
)


@rule
def _damped(count: float) -> float:
    """From 0 towards 2. It serves as a logarithm would, and is quicker."""
    root = np.sqrt(count)
    return 2 * root / (root + 3)


@rule
def _odds_of(answer: Record, person: int) -> float:
    return answer.odds if answer.person == person else 0.0


@rule
def _describe_history(
    book: Book, decision: Decision, person: int, channel: int, row: Record
) -> None:
    """How a person has been mentioned in one channel. The decision's own comes first in the row."""
    record, focus = book.people[person], book.focus[0]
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
    row.was_indefinite[i] = last.indefinite
    row.was_acting[i] = n.SPEECH_VERB <= last.after <= n.VERB
    clause = book.mentions[min(decision.position, len(book.mentions) - 1)].clause
    row.same_clause[i] = clause == last.clause
    row.clauses_between[i] = fading(clause - last.clause, 2.0)
    row.short_weight[i] = 2 * _damped(weight_at(book, person, channel, decision.token, False))
    row.long_weight[i] = _damped(weight_at(book, person, channel, decision.token, True))
    if record.last_subject[channel] != NOBODY:
        subject = book.mentions[record.last_subject[channel]]
        row.subject_near[i] = fading(max(decision.token - subject.end, 0), 25.0)
        row.subject_in_paragraph[i] = subject.paragraph == decision.paragraph
        row.last_subject[i] = focus.subject[channel] == record.last_subject[channel]
        row.clause_subject[i] = row.last_subject[i] * (subject.sentence == decision.sentence)
        row.owns_clause[i] = subject.clause == clause
        row.opener[i] = _odds_of(book.referents[focus.opener[channel]], person)
        row.paragraph_opener[i] = _odds_of(book.referents[focus.paragraph_opener[channel]], person)
    pronoun = focus.he[channel] if decision.gender > 0 else focus.she[channel]
    if pronoun != NOBODY and book.referents[pronoun].person == person:
        row.last_pronoun[i] = fading(max(decision.token - book.mentions[pronoun].end, 0), 60.0)


@rule
def _describe_fit(book: Book, number: int, person: int, row: Record) -> None:
    """How well a name or a description suits a person."""
    mention, record = book.mentions[number], book.people[person]
    form = book.forms[mention.form]
    for option in range(len(form.options)):
        if form.options[option] == person:
            row.form_odds, row.own_person = form.odds[option], option == 0
    row.holds_title = form.head > 0 and form.head == record.title
    row.age_fit = form.age * record.age
    if record.last_described != NOBODY:
        last = book.mentions[record.last_described]
        near = fading(max(mention.start - last.end, 0), 600.0)
        row.same_form = near * (last.form == mention.form)
        row.same_kind = near * (book.forms[last.form].noun_kind == form.noun_kind)
    votes = votes_for(book, MEANS, mention.form, person, 0)
    row.means_votes = _damped(votes)
    row.means_share = min(votes / (1 + votes_for(book, MEANS, mention.form, NOBODY, 0)), 1)
    row.kind_votes = _damped(votes_for(book, OF_KIND, form.noun_kind, person, wide(form.age)))
    row.apposed_votes = 2 * _damped(votes_for(book, APPOSED, mention.form, person, 0))
    for other in (mention_before(book, number), number + 1):
        if are_apposed(book, min(other, number), max(other, number)):
            row.apposed = max(row.apposed, _odds_of(book.referents[other], person))
    owner = owner_of(book, number)
    if owner != NOBODY:
        row.is_owner = owner == person
        row.owners_surname = record.surname > 0 and book.people[owner].surname == record.surname
        row.owner_votes = 2 * _damped(votes_for(book, MEANS_TO_OWNER, form.head, person, owner))
        row.owned_with = _damped(votes_for(book, ANSWERS, person, owner, 0))


@rule
def _describe_names(book: Book, decision: Decision, person: int, row: Record) -> None:
    record = book.people[person]
    row.unseen = record.last_name == NOBODY
    if record.last_name != NOBODY:
        distance = max(decision.token - book.mentions[record.last_name].end, 0)
        row.name_near, row.name_far = fading(distance, 20.0), fading(distance, 400.0)
    if record.next_name != NOBODY:
        name = book.mentions[record.next_name]
        distance = max(name.start - decision.token, 0)
        row.name_soon, row.name_later = fading(distance, 15.0), fading(distance, 200.0)
        row.name_in_sentence = name.sentence == decision.sentence


@rule
def is_called(book: Book, quotation: int, person: int) -> bool:
    """Whether a quotation addresses a person by name."""
    call = book.quotations[quotation].call
    is_name = call != NOBODY and book.mentions[call].kind == NAME
    return is_name and book.referents[call].person == person


@rule
def _describe_content(book: Book, number: int, person: int, row: Record) -> None:
    """What the words of a quotation, and those of the turn before, say of a person."""
    quotation, record = book.quotations[number], book.people[person]
    if quotation.call != NOBODY:
        said = book.mentions[quotation.call].form
        row.called_here = is_called(book, number, person)
        row.called_gender = book.forms[said].gender * record.gender
        row.called_title = 0 < book.forms[said].head == record.title
        row.says_votes = _damped(votes_for(book, SAYS, said, person, 0))
    last = min(quotation.end_mention, quotation.first_mention + MAX_READ_MENTIONS)
    for i in range(quotation.first_mention, last):
        mention, odds = book.mentions[i], _odds_of(book.referents[i], person)
        if mention.addressed:
            continue
        if odds and mention.kind == NAME:
            row.named_here = 1
        elif mention.kind < FIRST_PERSON:
            row.told_of_here = max(row.told_of_here, odds)
    for i in range(max(number - 3, 0), number):
        if book.quotations[i].turn == quotation.turn - 1 and is_called(book, i, person):
            row.called_before = 1


@rule
def _describe_sequel(book: Book, number: int, person: int, row: Record) -> None:
    """Whether a person is the first subject right after a quotation, or the first object."""
    quotation, has_subject = book.quotations[number], False
    for i in range(quotation.end_mention, min(quotation.end_mention + 4, len(book.mentions))):
        mention = book.mentions[i]
        if mention.quotation != NOBODY or mention.paragraph > quotation.paragraph + 1:
            break
        if mention.subject and not has_subject:
            has_subject, is_own = True, mention.paragraph == quotation.paragraph
            row.subject_next = _odds_of(book.referents[i], person) * (1 if is_own else -1)
        elif mention.paragraph == quotation.paragraph and not mention.possessive:
            row.object_next = max(row.object_next, _odds_of(book.referents[i], person))


@rule
def _describe_next_turns(book: Book, number: int, person: int, row: Record) -> None:
    turn = book.quotations[number].turn
    for i in range(number + 1, min(number + 3 * NEXT_TURNS, len(book.quotations))):
        later, answer = book.quotations[i], book.speakers[i]
        ahead = later.turn - turn - 1
        if ahead >= NEXT_TURNS or later.gap > 150:
            break
        if ahead >= 0 and answer.person == person:
            row.speaks_next[ahead], row.tagged_next[ahead] = answer.odds, later.tag != NOBODY
        if ahead != 0 or later.call == NOBODY:
            continue
        row.answered_gender = mention_gender(book, later.call) * book.people[person].gender
        if is_called(book, i, person):
            row.called_next = 1


@rule
def _describe_turns(book: Book, decision: Decision, person: int, row: Record) -> None:
    """A person's part in the dialogue."""
    focus, record = book.focus[0], book.people[person]
    for i in range(REMEMBERED_TURNS + 1):
        row.spoke[i] = focus.speakers[i] == person
        row.was_spoken_to[i] = focus.addressees[i] == person
    turns = book.quotations[focus.quotation].turn - record.last_turn
    row.turn_near = fading(turns, 3.0)
    row.turn_weight = 2 * _damped(record.turn_weight * fading(turns, 8.0))
    other = focus.speakers[1] if decision.task == SPEAKER else focus.speakers[0]
    if other >= 0:
        row.answers_votes = _damped(votes_for(book, ANSWERS, person, other, 0))
        row.speakers_surname = record.surname > 0 and book.people[other].surname == record.surname
    if decision.task != SPEAKER and decision.quotation != NOBODY:
        row.is_speaker = _odds_of(book.speakers[decision.quotation], person)
        if decision.task != ADDRESSEE:
            row.is_addressee = _odds_of(book.addressees[decision.quotation], person)
    if decision.task >= SPEAKER:
        _describe_content(book, decision.quotation, person, row)
        _describe_sequel(book, decision.quotation, person, row)
        _describe_next_turns(book, decision.quotation, person, row)


@rule
def describe_person(book: Book, decision: Decision, person: int, row: Record) -> None:
    """The features of one candidate."""
    record = book.people[person]
    row.agreement, row.sure_gender = record.gender * decision.gender, abs(record.gender)
    row.female, row.age, row.named = record.gender < 0, record.age, record.named
    row.character, row.person = record.character, record.person
    row.fame, row.talk = record.fame, record.talk
    row.married, row.unmarried = record.married, record.unmarried
    row.narrator = book.narrators[decision.position] == person
    _describe_names(book, decision, person, row)
    for channel in range(SPEECH + 1):
        if record.last[channel] != NOBODY:
            _describe_history(book, decision, person, channel, row)
    if book.focus[0].quotation != NOBODY:
        _describe_turns(book, decision, person, row)
    if decision.mention == NOBODY:
        return
    mention = book.mentions[decision.mention]
    if mention.form != NOBODY:
        _describe_fit(book, decision.mention, person, row)
    # A pronoun that tags a speech only repeats the last reading's speaker.
    is_known = mention.kind == NAME or mention.kind == FIRST_PERSON
    if decision.task >= SPEAKER and (is_known or decision.mention < decision.position):
        row.tag_guess = _odds_of(book.referents[decision.mention], person)
