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

from ...text.compiled import Record, entry, rule, step
from ..mentions import FIRST_PERSON, NAME, NOBODY, SECOND_PERSON
from ..neighbours import SPEECH_VERB
from ..ranker import Ranker
from .choosing import Desk, decide
from .situation import ADDRESSEE, PHRASE, PRONOUN, SPEAKER, Decision, mention_gender
from .state import Book, begin_quotation, note_mention, note_speaker, wide

# In tokens: a tag as short as this only interrupts a speech.
MAX_INTERRUPTION = 8


@rule
def _place(record: Record) -> tuple[int, int, int]:
    return wide(record.start), wide(record.sentence), wide(record.paragraph)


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


@rule
def _goes_on(book: Book, number: int) -> bool:
    """Whether a quotation is the rest of the one before, after a tag or in a new paragraph."""
    quotation, before = book.quotations[number], book.quotations[number - 1]
    if not number or quotation.own_tag or quotation.turn != before.turn:
        return False
    is_interrupted = before.own_tag and not before.tag_before and quotation.gap <= MAX_INTERRUPTION
    return before.open or is_interrupted


@step
def _read_quotation(book: Book, number: int, rankers: Ranker, desk: Desk) -> None:
    quotation, focus, goes_on = book.quotations[number], book.focus[0], _goes_on(book, number)
    begin_quotation(book, number)
    tag, position = wide(quotation.tag), wide(quotation.first_mention)
    gender = 0.0 if tag == NOBODY else mention_gender(book, tag)
    for task in range(SPEAKER, ADDRESSEE + 1):
        answers = book.speakers if task == SPEAKER else book.addressees
        if task == SPEAKER and _is_named_outright(book, number):
            answers[number] = book.referents[tag]
        elif goes_on and (task == SPEAKER or quotation.call == NOBODY):
            answers[number] = answers[number - 1]
        else:
            decision = Decision(task, tag, number, position, *_place(quotation), gender)
            decide(book, decision, rankers, desk, answers, number)
        if task == SPEAKER:
            note_speaker(book, number)
    if focus.speakers[0] == book.speakers[number].person:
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
    mention, latest = book.mentions[number], wide(book.focus[0].quotation)
    if mention.in_heading or (mention.form != NOBODY and book.forms[mention.form].is_ignored):
        return
    if mention.kind == NAME:
        book.people[book.forms[mention.form].options[0]].next_name = book.next_names[number]
    if not _given_answer(book, number):
        if latest != NOBODY and book.quotations[latest].paragraph != mention.paragraph:
            latest = NOBODY
        task = PRONOUN if mention.form == NOBODY else PHRASE
        gender = mention_gender(book, number)
        decision = Decision(task, number, latest, number, *_place(mention), gender)
        decide(book, decision, rankers, desk, book.referents, number)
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
