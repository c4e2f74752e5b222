"""Publishers' adverts and catalogues, before the story and after it.

1. Each block near an end is read as an offer (a price, a binding, a bookseller's terms), a
   display line, a blurb (prose that praises a book), or plain prose.
2. From the end of the book, the search goes back until the story shows: by "THE END", a chapter
   heading, dialogue, or much plain prose.
3. The adverts begin at the earliest offer that it passed, with the display lines and blurbs that
   lead up to it. Plain prose before that offer is never taken, so an epilogue stays.
4. Before the story, only offers and the blurbs and display lines around them are taken.
"""

import re
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from ..headings import HeadingWords
from ..layout import MANY_BLANK_LINES, OPENING_QUOTES, ends_as_sentence, is_capitalised, is_title
from ..model import Block, Book, Kind, leave_out
from .marking import bodies, place_of
from .words import Apparatus, count_cues

_REVIEW = re.compile(r"[\"'”’.!][_ ]*(?:--|—|―)\s?[_=]?[A-Z][\w .,'’\"&()\n-]{2,110}[_=.]*\Z")
_BYLINE = re.compile(r"(?:\A|[.,:] +|\n *|  )[_=]?(?:By|by)\s[_=]?[A-Z]|\bBY\s[A-Z]")
MAX_BLOCK_CHARACTERS = 2500
MAX_DISPLAY_CHARACTERS = 90
CHARACTERS_PER_CUE = 250
# Adverts never have more plain prose, or more speeches, in a row.
MAX_PLAIN_CHARACTERS, MAX_SPEECHES = 2500, 3
# An advertised book has its title, author and the like in this many blocks.
MAX_TITLE_BLOCKS = 3
MIN_ENTRIES = 3
# Only so many possible starts are weighed, which bounds the time.
MAX_TRIES = 20
FIRST_BLOCKS = 80


class _Sort(Enum):
    OFFER = auto()
    HEADING = auto()
    """Such as "By the Same Author"."""
    DISPLAY = auto()
    BLURB = auto()
    PLAIN = auto()
    SPEECH = auto()
    CHAPTER = auto()


class _Read(NamedTuple):
    block: Block
    sort: _Sort


_PROSE = (_Sort.PLAIN, _Sort.SPEECH)
_ANCHORS = (_Sort.OFFER, _Sort.HEADING)


def _is_review(text: str) -> bool:
    """Whether a text ends with its source, as in "--_Daily News._"."""
    return bool(_REVIEW.search(text[-130:]))


def _is_list(text: str) -> bool:
    """Whether a block has several lines, most of which are titles."""
    lines = text.split("\n")
    return len(lines) >= MIN_ENTRIES and 2 * sum(map(is_capitalised, lines)) > len(lines)


class _Adverts:
    def __init__(self, book: Book, words: HeadingWords, apparatus: Apparatus) -> None:
        self.book, self.words, self.apparatus = book, words, apparatus
        # A block's cues count once as an offer, and once more as praise.
        self.count_cues = cache(count_cues)

    def is_display(self, block: Block) -> bool:
        bare = self.book.text(block)[:MAX_BLOCK_CHARACTERS].strip("_=*+ ")
        words = bare.split()
        is_sentence = ends_as_sentence(bare) and sum(map(str.islower, words)) >= 0.4 * len(words)
        if is_sentence or _is_review(bare):
            return False
        return is_capitalised(bare) or (is_title(bare) and len(bare) < MAX_DISPLAY_CHARACTERS)

    def is_offer(self, text: str, is_display: bool) -> bool:
        if self.apparatus.sure_offer.search(text):
            return True
        if not (trade := self.count_cues(self.apparatus.trade, text)):
            return False
        needed = 2 if is_display else max(3, len(text) / CHARACTERS_PER_CUE)
        return (trade + 2 if self.count_cues(self.apparatus.price, text) else trade) >= needed

    def praise(self, text: str) -> int:
        lists = self.apparatus.blurb, self.apparatus.trade, self.apparatus.price
        return sum(self.count_cues(phrases, text) for phrases in lists)

    def sort_of(self, block: Block) -> _Sort:
        text, apparatus = self.book.text(block)[:MAX_BLOCK_CHARACTERS], self.apparatus
        bare, is_display = text.strip("_=*+ "), self.is_display(block)
        is_review = _is_review(text)
        is_spoken = bare[:1] in OPENING_QUOTES and not is_display and not is_review
        if not is_spoken and self.is_offer(text, is_display):
            return _Sort.OFFER
        may_head = len(bare) < 2 * MAX_DISPLAY_CHARACTERS and (is_display or bare.endswith(":"))
        if may_head and apparatus.advert_heading.search(bare):
            return _Sort.HEADING
        if is_display:
            return _Sort.CHAPTER if self.is_chapter(bare) else _Sort.DISPLAY
        praise = self.praise(text)
        if is_spoken and praise < 3:
            return _Sort.SPEECH
        if is_review or praise >= max(2, len(text) / CHARACTERS_PER_CUE):
            return _Sort.BLURB
        if praise and text[0] == text[-1] == "_":
            return _Sort.BLURB
        # In a catalogue, each title has one paragraph.
        place = place_of(self.book, block.start)
        neighbours = self.book.blocks[max(place - 1, 0) : place + 2 : 2]
        is_entry = praise > 0 and place > 0 and len(neighbours) == 2
        return _Sort.BLURB if is_entry and all(map(self.is_display, neighbours)) else _Sort.PLAIN

    def is_chapter(self, text: str) -> bool:
        numbering = self.words.numbering(text)
        if numbering and numbering.kind in ("chapter", "scene", "act"):
            return True
        return self.words.title_list(text) == "chapter"

    def read_until_story(self, blocks: list[Block]) -> tuple[list[_Read], bool]:
        """Some blocks with their sorts until the story shows, and whether it never does."""
        read: list[_Read] = []
        plain = speeches = 0
        for block in blocks:
            sort = self.sort_of(block)
            if sort in (*_ANCHORS, _Sort.BLURB):
                plain = 0
            elif sort in _PROSE:
                plain += block.end - block.start
            speeches = speeches + 1 if sort == _Sort.SPEECH else 0
            if sort == _Sort.CHAPTER or plain > MAX_PLAIN_CHARACTERS or speeches > MAX_SPEECHES:
                return read, False
            read.append(_Read(block, sort))
        return read, True

    def has_gap_before(self, block: Block) -> bool:
        """Whether many blank lines stand before a block, or before its picture."""
        blocks, place = self.book.blocks, place_of(self.book, block.start)
        while place > 0:
            before = blocks[place - 1]
            if (
                self.book.source.count("\n", before.end, blocks[place].start) - 2
                >= MANY_BLANK_LINES
            ):
                return True
            if before.kind != Kind.CAPTION:
                break
            place -= 1
        return False

    def is_set_apart(self, block: Block) -> bool:
        before = self.book.blocks[max(place_of(self.book, block.start) - 1, 0)]
        return self.has_gap_before(block) or before.kind in (Kind.FURNITURE, Kind.BACK_MATTER)

    def is_page_of_praise(self, read: list[_Read]) -> bool:
        """Whether a section without an offer is an advert too, given that one follows it."""
        text = "\n\n".join(self.book.text(block) for block, _ in read)
        title = self.book.text(read[0].block)
        if read[0].sort != _Sort.DISPLAY or self.words.title_list(title):
            return False
        if self.words.numbering(title) or sum(sort == _Sort.SPEECH for _, sort in read) > 1:
            return False
        has_prices = len(self.apparatus.price.findall(text)) > 1
        is_praised = self.praise(text) >= max(4, len(text) / CHARACTERS_PER_CUE)
        return has_prices or (is_praised and bool(_BYLINE.search(text[:200])))

    def with_earlier_pages(self, read: list[_Read], first: int) -> int:
        for at in range(first - 1, -1, -1):
            if self.has_gap_before(read[at].block):
                if not self.is_page_of_praise(read[at:first]):
                    break
                first = at
        return first

    def lead_in(self, read: list[_Read], anchor: int, follows_the_end: bool) -> int:
        """Where the adverts begin whose first offer is `read[anchor]`."""
        first = anchor
        while first and read[first - 1].sort in (_Sort.DISPLAY, _Sort.BLURB):
            first -= 1
        if first == 0 and follows_the_end and read[0].sort != _Sort.BLURB:
            return 0
        openers = [at for at in range(first, anchor + 1) if read[at].sort != _Sort.BLURB]
        for is_opening in (self.has_gap_before, self.is_set_apart):
            for at in openers:
                if is_opening(read[at].block):
                    return at
        # Without a gap, a signature or a last sentence could be mistaken for a heading.
        while anchor > first:
            text = self.book.text(read[anchor - 1].block)
            is_italic = text[0] == text[-1] == "_"
            if read[anchor - 1].sort != _Sort.DISPLAY and not is_italic:
                break
            if ends_as_sentence(text):
                break
            anchor -= 1
        return anchor

    def is_list_of_books(self, read: list[_Read], follows_the_end: bool) -> bool:
        """Whether blocks without an offer are titles, with their authors or with blurbs."""
        sorts = [sort for _, sort in read]
        opening = "\n".join(self.book.text(block)[:200] for block, _ in read[:3])
        if sorts[:1] != [_Sort.DISPLAY] or self.words.numbering(opening):
            return False
        plain, blurbs = sum(sort in _PROSE for sort in sorts), sorts.count(_Sort.BLURB)
        has_byline = bool(_BYLINE.search(opening))
        is_series = bool(self.apparatus.series.search(self.book.text(read[0].block)))
        text = "\n".join(self.book.text(block) for block, _ in read)
        if has_byline and not plain + blurbs:
            return follows_the_end or text.count("\n") > MIN_ENTRIES
        if follows_the_end:
            is_sold = (
                count_cues(self.apparatus.trade, text) >= MIN_ENTRIES and _Sort.SPEECH not in sorts
            )
            is_named = is_series or bool(self.apparatus.advert_heading.search(text))
            return (is_named and not plain) or ((is_series or is_sold) and blurbs >= max(plain, 1))
        return is_series and has_byline and blurbs >= max(plain, MIN_ENTRIES)

    def start_of_adverts(self, read: list[_Read], earliest: int, follows_the_end: bool) -> int:
        """Where in `read` the adverts begin. No offer before the offset `earliest` counts."""
        if follows_the_end and self.is_list_of_books(read, True):
            return 0
        tried = 0
        for at, (block, sort) in enumerate(read):
            if block.start < earliest or tried > MAX_TRIES:
                continue
            if sort in _ANCHORS:
                tried += 1
                first = self.lead_in(read, at, follows_the_end)
                is_opened = first < at or self.is_set_apart(block) or sort == _Sort.HEADING
                if (is_opened or self.is_bare_offer(block)) and _is_mostly_advert(read[first:]):
                    return self.with_earlier_pages(read, first)
            elif sort == _Sort.DISPLAY and self.has_gap_before(block):
                tried += 1
                if self.is_list_of_books(read[at:], False):
                    return at
        return len(read)

    def mark_back(self, body: list[Block], last_end: int) -> None:
        tail = [block for block in body if block.start > last_end]
        read, is_all = self.read_until_story(tail[::-1])
        read.reverse()
        follows_the_end = is_all and len(tail) < len(body)
        # An offer near the start belongs to the adverts before the story.
        earliest = 0 if follows_the_end else (2 * body[0].start + body[-1].end) // 3
        first = self.start_of_adverts(read, earliest, follows_the_end)
        leave_out((block for block, _ in read[first:]), Kind.ADVERT)

    def is_bare_offer(self, block: Block) -> bool:
        text = self.book.text(block)
        return is_capitalised(text) or count_cues(self.apparatus.trade, text) >= 3

    def mark_front(self, body: list[Block]) -> None:
        read, _ = self.read_until_story(body[: min(FIRST_BLOCKS, len(body) - 1)])
        last = None
        for at, (block, sort) in enumerate(read):
            text = self.book.text(block)
            if at and last == at - 1 and read[last].sort == _Sort.HEADING and _is_list(text):
                leave_out([block], Kind.ADVERT)
                last = at
                continue
            is_prose = sort in _PROSE and len(text) > MAX_DISPLAY_CHARACTERS
            if (
                is_prose
                or sort == _Sort.SPEECH
                or self.words.title_list(text) in ("paratext", "contents")
            ):
                last = None
            elif sort == _Sort.HEADING or (sort == _Sort.OFFER and self.is_sale(text)):
                first = at if last is None or at - last > 2 * MAX_TITLE_BLOCKS else last
                leave_out((block for block, _ in read[first : at + 1]), Kind.ADVERT)
                last = at
            elif sort == _Sort.BLURB and last is not None and self.sells_on(read, at, last):
                leave_out((block for block, _ in read[last : at + 1]), Kind.ADVERT)
                last = at

    def sells_on(self, read: list[_Read], at: int, last: int) -> bool:
        """Whether a blurb belongs to the advert that reached to `last`, and opens no story."""
        if at - last > MAX_TITLE_BLOCKS:
            return False
        before_title = any(sort in (*_ANCHORS, _Sort.DISPLAY) for _, sort in read[at + 1 : at + 2])
        return at - last == 1 or before_title or _is_review(self.book.text(read[at].block))

    def is_sale(self, text: str) -> bool:
        """Whether an offer is more than the publisher's name on a title page."""
        return bool(self.apparatus.price.search(text)) or count_cues(self.apparatus.trade, text) > 2


def _is_mostly_advert(read: list[_Read]) -> bool:
    plain = sum(block.end - block.start for block, sort in read if sort in _PROSE)
    if 2 * plain <= sum(block.end - block.start for block, _ in read):
        return True
    return 3 * sum(sort in _PROSE for _, sort in read) <= len(read)


def mark_adverts(book: Book, words: HeadingWords, apparatus: Apparatus, ends: set[int]) -> None:
    """Give adverts their kind. `ends` is what `mark_the_end` returned."""
    adverts = _Adverts(book, words, apparatus)
    for body in list(bodies(book)):
        adverts.mark_back(body, max((end for end in ends if end < body[-1].start), default=-1))
        adverts.mark_front(body)
