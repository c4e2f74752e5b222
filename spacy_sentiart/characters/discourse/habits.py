"""A book's habits: whom its descriptions mean, who says them, and who talks with whom.

They are counted from the answers of one reading, for the next to use.
"""

from ...text.compiled import entry, rule, step
from ..mentions import DESCRIPTION, NAME, NOBODY
from ..neighbours import COMMA
from .state import Book, wide

VOTE_SLOTS = 2**17
# What is counted: whom a form means; whom a kind of noun means; whom a noun means with its owner;
# who says a form; who answers whom; and whom a form stands in apposition to.
MEANS, OF_KIND, MEANS_TO_OWNER, SAYS, ANSWERS, APPOSED = range(6)


@rule
def _slot(kind: int, one: int, other: int, third: int) -> int:
    """Where a count is kept. Two may rarely share a place, which blurs a feature a little."""
    mixed = ((kind * 1_000_003 + one) * 998_244_353 + other) & 0x7FFF_FFFF
    return ((mixed * 48_271 + third) * 69_621 >> 15) & (VOTE_SLOTS - 1)


@rule
def votes_for(book: Book, kind: int, one: int, other: int, third: int) -> float:
    """One of the counts."""
    return book.votes[_slot(kind, one, other, third)]


@rule
def are_apposed(book: Book, first: int, second: int) -> bool:
    """As in "the doctor, Mr. Grey" or "his friend Tom"."""
    if first < 0 or second >= len(book.mentions):
        return False
    one, other = book.mentions[first], book.mentions[second]
    gap = other.start - one.end
    return one.sentence == other.sentence and (gap == 0 or (gap == 1 and one.after == COMMA))


@rule
def mention_before(book: Book, number: int) -> int:
    """The mention before a phrase, its owner aside."""
    return number - 2 if book.mentions[number].owner == number - 1 else number - 1


@rule
def owner_of(book: Book, number: int) -> int:
    """Whose mother "her mother" is, or NOBODY. A plain "mother" in a speech is the speaker's."""
    mention = book.mentions[number]
    if mention.owner != NOBODY:
        return book.referents[mention.owner].person
    if mention.quotation == NOBODY or mention.definite or mention.indefinite:
        return NOBODY
    return book.speakers[mention.quotation].person


@step
def _count_meaning(book: Book, number: int) -> None:
    mention, answer, votes = book.mentions[number], book.referents[number], book.votes
    form, owner = book.forms[mention.form], owner_of(book, number)
    votes[_slot(MEANS, mention.form, NOBODY, 0)] += 1
    if answer.person != NOBODY:
        votes[_slot(MEANS, mention.form, answer.person, 0)] += answer.odds
        votes[_slot(OF_KIND, form.noun_kind, answer.person, wide(form.age))] += answer.odds
        if owner != NOBODY:
            votes[_slot(MEANS_TO_OWNER, form.head, answer.person, owner)] += answer.odds
    for other in (mention_before(book, number), number + 1):
        is_apposed = are_apposed(book, min(other, number), max(other, number))
        if is_apposed and book.mentions[other].kind == NAME:
            votes[_slot(APPOSED, mention.form, book.referents[other].person, 0)] += 1


@entry
def count_habits(arrays: tuple) -> None:
    """Fill in a Book's votes from its answers."""
    book = Book(*arrays)
    for number in range(len(book.mentions)):
        mention = book.mentions[number]
        if mention.form == NOBODY:
            continue
        if mention.addressed and book.quotations[mention.quotation].tag != NOBODY:
            speaker = book.speakers[mention.quotation]
            book.votes[_slot(SAYS, mention.form, speaker.person, 0)] += speaker.odds
        if mention.kind == DESCRIPTION or not book.forms[mention.form].has_name:
            _count_meaning(book, number)
    for number in range(1, len(book.quotations)):
        one, two = book.speakers[number - 1], book.speakers[number]
        if book.quotations[number].paragraph_gap == 1:
            book.votes[_slot(ANSWERS, one.person, two.person, 0)] += one.odds * two.odds
            book.votes[_slot(ANSWERS, two.person, one.person, 0)] += one.odds * two.odds
