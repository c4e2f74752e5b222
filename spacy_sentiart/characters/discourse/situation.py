"""What the `ranker` sees of a decision, whoever its answer may be."""

from typing import NamedTuple

import numpy as np

from ...text.compiled import Record, rule, step
from ..lists import FEMALE, MALE, NOUN_KINDS
from ..mentions import FIRST_PERSON, HE, NOBODY, SECOND_PERSON, SHE
from ..neighbours import NEIGHBOUR_KINDS
from .state import Book, fading

TASKS = PRONOUN, PHRASE, SPEAKER, ADDRESSEE = range(4)

_OF_MENTION = """
    in_speech nested subject possessive reflexive addressed definite indefinite owned owned_by_me
    is_tag frequency stated_gender age has_name modified opens_sentence opens_paragraph rereading
"""
_OF_QUOTATION = """
    own_tag untagged tag_before verb opens_line introduced embedded question calls says_i says_you
    first_word length gap paragraph_gap same_turn next_line after_question after_call after_you
    after_tag next_gap next_same_turn
"""
SITUATION = np.dtype(
    [
        *((name, np.float32) for name in f"{_OF_MENTION} {_OF_QUOTATION}".split()),
        ("kind", np.float32, (SECOND_PERSON + 1,)),
        ("before", np.float32, (NEIGHBOUR_KINDS,)),
        ("after", np.float32, (NEIGHBOUR_KINDS,)),
        ("noun_kind", np.float32, (len(NOUN_KINDS),)),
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
    mention, before = book.mentions[number], book.mentions[number - 1]
    row.kind[mention.kind] = row.before[mention.before] = row.after[mention.after] = 1
    row.in_speech, row.nested = mention.quotation != NOBODY, mention.nested
    row.subject, row.possessive = mention.subject, mention.possessive
    row.reflexive, row.addressed = mention.reflexive, mention.addressed
    row.definite, row.indefinite = mention.definite, mention.indefinite
    row.is_tag, row.stated_gender = mention.tag_of != NOBODY, abs(mention_gender(book, number))
    row.opens_sentence = before.sentence != mention.sentence
    row.opens_paragraph = before.paragraph != mention.paragraph
    if mention.owner != NOBODY:
        row.owned, row.owned_by_me = 1, book.mentions[mention.owner].kind == FIRST_PERSON
    if mention.form != NOBODY:
        form = book.forms[mention.form]
        row.frequency, row.has_name, row.age = form.frequency, form.has_name, form.age
        row.modified = mention.end - mention.start > 2
        if form.noun_kind >= 0:
            row.noun_kind[form.noun_kind] = 1


@step
def describe_quotation(book: Book, number: int, row: Record) -> None:
    """The features of a quotation."""
    quotation, before = book.quotations[number], book.quotations[number - 1]
    row.own_tag, row.untagged = quotation.own_tag, quotation.tag == NOBODY
    row.tag_before, row.verb = quotation.tag_before, quotation.verb
    row.opens_line, row.introduced = quotation.opens_paragraph, quotation.introduced
    row.embedded, row.question = quotation.embedded, quotation.question
    row.calls, row.first_word = quotation.call != NOBODY, quotation.first_word
    row.says_i, row.says_you = quotation.says_i, quotation.says_you
    row.length, row.gap = np.log1p(quotation.end - quotation.start) / 4, np.log1p(quotation.gap) / 4
    row.paragraph_gap = min(quotation.paragraph_gap, 5) / 3
    row.same_turn, row.next_line = quotation.paragraph_gap == 0, quotation.paragraph_gap == 1
    row.after_question, row.after_call = before.question, before.call != NOBODY
    row.after_you, row.after_tag = before.says_you, before.own_tag
    if number + 1 < len(book.quotations):
        after = book.quotations[number + 1]
        row.next_gap, row.next_same_turn = fading(after.gap, 20.0), after.turn == quotation.turn
