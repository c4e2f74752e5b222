"""Tags in square brackets: illustrations, sidenotes, footnotes and transcribers' notes.

A tag is known by its first words, and reaches to its own closing bracket, over paragraphs and
other brackets. Any other bracket belongs to the story. A picture may hold story too: of
"[Illustration: T]HE ferry" the "T" is kept, and so is the heading in "[Illustration: Chapter I]".
"""

import re
from collections.abc import Iterator

from ..headings import HeadingWords
from ..model import Block, Book, DivisionKind, Kind
from ..searching import matches_at, offsets_of
from .marking import is_story_at, mark_stretches, place_of
from .words import Apparatus, Phrases, count_cues

# What follows a tag's word, as it does not in the stage direction "[Music plays]".
_AFTER_WORD = re.compile(r"[_*=]?(?: [\w.#*†-]{1,12}){0,2} ?:|\.?[_*=]?\]| ?[0-9]|\.?(?:--|—)")
_STAR_NOTE = re.compile(r"\[ ?[*†‡]+ ?[^\s\]*][^\]*]{3}|\[\*\* ?[^\s\]*]")
_SIGNATURE = re.compile(r"(?:--|—|\.\s+)[\s_]*([^\W\d_][\w'’ .]{0,20}?)[._\s]*\]\Z")
_DROP_CAPITAL = re.compile(r"\[[^\]:]{3,20}: ?([\"'“‘]?[A-ZÀ-Þ])(\]\s{0,4})([^\W\d_]+)")
_LINE = re.compile(r"[^\s_*\]][^\n\]]*")
_PROOF_MARKS = r"\{sic\.?\}|<(?:tb|sic)>"
MAX_CAPTION_CHARACTERS, MAX_NOTE_CHARACTERS = 2500, 15_000
# A book with this many tags "[Note: ...]" has its footnotes in that form.
MANY_NOTES = 3
_CHAPTERS = (DivisionKind.CHAPTER, DivisionKind.PART)
# These stand alone as stage directions too.
_AMBIGUOUS = re.compile(r"\[\W*music\W*\]", re.I)


def _brackets(source: str) -> tuple[dict[int, int | None], dict[int, int]]:
    """Where each bracket ends, if it does, and each end that a stray closing bracket follows."""
    ends: dict[int, int | None] = {}
    strays, unclosed, last_end = {}, [], 0
    for offset in offsets_of("[]", source):
        if source[offset] == "[":
            unclosed.append(offset)
            ends[offset] = None
        elif unclosed:
            ends[unclosed.pop()] = last_end = offset + 1
        else:
            strays[last_end] = offset + 1
    return ends, strays


class _Tags:
    def __init__(self, book: Book, words: HeadingWords, apparatus: Apparatus) -> None:
        self.book, self.words, self.apparatus = book, words, apparatus
        self.ends, self.strays = _brackets(book.source)
        self.plain_notes = sum(self.opens_with(apparatus.note, start) for start in self.ends)

    def opening(self, start: int) -> str:
        opening = self.book.source[start + 1 : start + 80]
        return opening.lstrip(" \n_*=")

    def opens_with(self, words: Phrases, start: int) -> bool:
        word = words.match(opening := self.opening(start))
        return bool(word and _AFTER_WORD.match(opening, word.end()))

    def kind_of(self, start: int) -> Kind | None:
        apparatus, source, opening = self.apparatus, self.book.source, self.opening(start)
        if self.opens_with(apparatus.caption, start) or opening[:12].lower() == "illustration":
            return None if _AMBIGUOUS.match(source, start, start + 12) else Kind.CAPTION
        if apparatus.footnote.match(opening) or apparatus.producer_heading.match(opening):
            return Kind.NOTE
        is_plain_note = self.opens_with(apparatus.note, start)
        if _STAR_NOTE.match(source, start) or (is_plain_note and self.plain_notes >= MANY_NOTES):
            return Kind.NOTE
        end = self.ends[start] or start
        text = source[start : min(end, start + 1000)]
        if apparatus.remark.fullmatch(text[1:-1].partition(":")[0].strip("_.?! ")):
            return Kind.NOTE
        if len(text) < 20:
            return None
        signature = _SIGNATURE.search(source[max(end - 30, start) : end])
        if signature and apparatus.editor.fullmatch(signature[1]):
            return Kind.NOTE
        if apparatus.production.search(text):
            return Kind.NOTE
        # A note that the author signs is part of the work.
        is_technical = (
            is_plain_note and not signature and count_cues(apparatus.correction, text) > 1
        )
        return Kind.NOTE if is_technical else None

    def end_of(self, start: int, kind: Kind) -> int | None:
        """Where a tag ends. One that is never closed ends with the paragraph that it opens."""
        book, end = self.book, self.ends[start]
        block = book.blocks[place_of(book, start)]
        most = MAX_CAPTION_CHARACTERS if kind == Kind.CAPTION else MAX_NOTE_CHARACTERS
        if end is None or end - start > most:
            return block.end if start == block.start and block.end - start < most else None
        # "[Footnote 4: censures] That is, opinions.]"
        later = self.strays.get(end, 0)
        is_closed_early = kind == Kind.NOTE and start == block.start and end < block.end
        if is_closed_early and 0 < later - start < MAX_CAPTION_CHARACTERS:
            return later
        return end

    def __iter__(self) -> Iterator[Block]:
        reached = 0
        for start in self.ends:
            if start < reached or not is_story_at(self.book, start):
                continue
            if (kind := self.kind_of(start)) and (end := self.end_of(start, kind)):
                reached = end
                yield Block(kind, start, end)

    def heading_in(self, tag: Block) -> tuple[int, int] | None:
        """The chapter heading in an illustration, unless the text has it as well."""
        source = self.book.source
        colon = source.find(":", tag.start, tag.start + 20)
        for line in _LINE.finditer(source, colon + 1, tag.end) if colon > 0 else ():
            numbering = self.words.numbering(line[0])
            if not numbering or numbering.kind not in _CHAPTERS:
                continue
            if numbering.title and not (line[0].isupper() or numbering.title.istitle()):
                continue
            nearby = source[max(tag.start - 300, 0) : tag.start] + source[tag.end : tag.end + 300]
            others = filter(None, map(self.words.numbering, nearby.split("\n")))
            if all(other.number != numbering.number for other in others):
                return line.start(), line.start() + len(line[0].rstrip("_* "))
        return None


def _drop_capital(source: str, tag: Block) -> tuple[Block, Block] | None:
    """The parts of a tag before and after the letter with which the next word begins."""
    found = _DROP_CAPITAL.match(source, tag.start)
    if not found:
        return None
    letter, is_apart, rest = found[1][-1], len(found[2]) > 1, found[3]
    if is_apart and (rest[0] == letter or not (rest.islower() or rest.isupper())):
        return None
    is_word = is_apart and letter in "AIO" and (len(rest) > 2 or rest.lower() in ("am", "do"))
    end = tag.end if is_word else found.end(2)
    return Block(tag.kind, tag.start, found.start(1)), Block(tag.kind, found.end(1), end)


def mark_tags(book: Book, words: HeadingWords, apparatus: Apparatus) -> None:
    """Give the bracketed captions and notes their kinds."""
    tags = _Tags(book, words, apparatus)
    marks = matches_at("{<", _PROOF_MARKS, book.source)
    whole = [Block(Kind.NOTE, *found.span()) for found in marks]
    around_headings, within_words = [], []
    for tag in tags:
        if tag.kind != Kind.CAPTION:
            whole.append(tag)
        elif parts := _drop_capital(book.source, tag):
            whole.append(parts[0])
            within_words.append(parts[1])
        elif heading := tags.heading_in(tag):
            around_headings.append(Block(tag.kind, tag.start, heading[0]))
            around_headings.append(Block(tag.kind, heading[1], tag.end))
        else:
            whole.append(tag)
    mark_stretches(book, around_headings, split=True)
    mark_stretches(book, whole)
    for part in within_words:
        place = place_of(book, part.start)
        if book.blocks[place].end <= part.end and place + 1 < len(book.blocks):
            book.blocks[place].end = book.blocks.pop(place + 1).end
    book.insertions += within_words
