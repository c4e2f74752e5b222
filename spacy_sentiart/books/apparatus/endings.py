"""The line that ends a story, such as "THE END", and a printer's imprint after it."""

from ..headings import HeadingWords, plain_words
from ..layout import is_capitalised, is_title
from ..model import Block, Book, Kind, leave_out
from .marking import bodies
from .words import Apparatus

_DECORATION = " \n_*=~#+-–—.!…[]()"
MAX_END_CHARACTERS, MAX_IMPRINT_CHARACTERS = 80, 200
MAX_IMPRINT_BLOCKS = 4


def _says_the_end(
    book: Book, block: Block, is_last: bool, words: HeadingWords, apparatus: Apparatus
) -> bool:
    """Whether a block is "THE END" or "End of Book I", but not "The End of the World"."""
    text = book.text(block).strip(_DECORATION)
    if not text[:1].isupper():
        return False
    if apparatus.end.fullmatch(text):
        return True
    if not (opening := apparatus.end_of.match(text)):
        return False
    if is_last and is_capitalised(text) and plain_words(text)[0] not in words.cues["articles"]:
        return True
    rest = [
        word for word in plain_words(text[opening.end() :]) if word not in words.cues["articles"]
    ]
    title = [word for word in plain_words(book.title or "") if word not in words.cues["articles"]]
    numbering = words.numbering(" ".join(rest))
    is_numbered = bool(numbering and numbering.word and not numbering.title)
    return is_numbered or (bool(rest) and rest == title[: len(rest)]) or rest == ["text"]


def _is_a_title(book: Book, body: list[Block], place: int, words: HeadingWords) -> bool:
    """Whether "The End" names a chapter: it follows a number, or running text follows it."""
    if place == 0:
        return True
    if place + 1 == len(body):
        return False
    before, after = book.text(body[place - 1]), book.text(body[place + 1])
    if (is_title(before) and words.numbering(before)) or before.isdigit():
        return True
    gap_before = book.source.count("\n", body[place - 1].end, body[place].start)
    gap_after = book.source.count("\n", body[place].end, body[place + 1].start)
    is_heading = body[place].kind == Kind.HEADING or gap_before > gap_after
    return is_heading and len(after) > MAX_IMPRINT_CHARACTERS and not is_capitalised(after)


def mark_the_end(book: Book, words: HeadingWords, apparatus: Apparatus) -> set[int]:
    """Leave out each line that only says that a story ends. Returns where those lines start."""
    starts = set()
    for body in list(bodies(book)):
        for place, block in enumerate(body):
            is_short = block.end - block.start <= MAX_END_CHARACTERS
            if not is_short or book.source[block.start] in '"“':
                continue
            says_so = _says_the_end(book, block, block is body[-1], words, apparatus)
            if says_so and not _is_a_title(book, body, place, words):
                leave_out([block], Kind.BACK_MATTER)
                starts.add(block.start)
    return starts


def mark_imprints(book: Book, apparatus: Apparatus) -> None:
    """Leave out the printer's name and place at the end of each book."""
    for body in list(bodies(book)):
        first = len(body)
        for place in range(len(body) - 1, max(len(body) - 1 - MAX_IMPRINT_BLOCKS, 0), -1):
            text = book.text(body[place]).strip(_DECORATION)
            if len(text) > MAX_IMPRINT_CHARACTERS or text[:1] in "\"“'‘":
                break
            opening = apparatus.printer.match(text)
            is_display = is_capitalised(text)
            if not is_display and not (opening and is_capitalised(text[opening.end() :])):
                break
            if apparatus.printer.search(text) and (
                len(text.split()) > 2 or (opening and " " in text)
            ):
                first = place
        leave_out(body[first:], Kind.BACK_MATTER)
