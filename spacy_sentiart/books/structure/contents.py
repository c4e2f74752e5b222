"""Finding a book's tables of contents, and the titles that they list.

1. A table begins at a heading such as "Contents", or at a run of numbered lines near the start.
2. It goes on over entries: lines that are numbered, end in a page number, or recur as headings.
   A short summary may stand between two of them.
3. It ends where running text begins, or where an entry comes for the last time, as a heading.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from ..headings import HeadingWords, plain_words
from ..layout import (
    MAX_TITLE_CHARACTERS,
    ends_as_sentence,
    is_capitalised,
    is_running_text,
    is_title,
)
from ..model import Block, Book, Kind, leave_out

_PAGE_NUMBER = re.compile(r"(?:[ .·_…\t]{2,}|(?<=[^\W\d]{3}[ ,]) ?)(?:\d{1,4}|[ivxl]{1,6})\.?$")
_SPACED_PAGE = re.compile(r"[ .\t]{2}(\d{1,3})$")
_COLUMN_GAP = re.compile(r"(?<=[^\W\d_IVXL]{2}) {3,}+(?=[^\W\d_]{1,20} ?[^\W\d_ivxl])")
# More text than this after an entry is no summary.
MAX_SUMMARY_CHARACTERS = 1200
# A table without a heading is looked for in this many blocks.
FIRST_BLOCKS = 80
MIN_ENTRIES = 3
MAX_KEYS_BEFORE_SUMMARY = 8
# A longer run of repeated entries is scanned only once, which bounds the time.
MAX_REPEATS = 30
_SEARCHED = (Kind.PROSE, Kind.HEADING)


def title_key(title: str, words: HeadingWords) -> str:
    """The same for "The Old Mill" and "MILL, THE OLD"."""
    return " ".join(sorted(set(plain_words(title)) - words.cues["articles"]))


def _page_number(line: str) -> re.Match[str] | None:
    """The page number at a line's end, with the space or the dots that lead to it."""
    last = line.removesuffix(".")[-1:]
    return _PAGE_NUMBER.search(line) if last.isdigit() or last in "ivxl" else None


def _entries_in(text: str) -> list[str]:
    """The lines of a table, or their halves where it has two columns of titles."""
    lines = text.split("\n")
    if len(lines) < MIN_ENTRIES or "   " not in text:
        return lines
    halves = [_COLUMN_GAP.split(line) for line in lines]
    is_paired = 3 * sum(len(h) == 2 for h in halves) > 2 * len(lines)
    return [half for pair in halves for half in pair] if is_paired else lines


class _Scanner:
    def __init__(self, book: Book, words: HeadingWords) -> None:
        self.book, self.words = book, words
        self.short = {
            number: book.source[block.start : block.end]
            for number, block in enumerate(book.blocks)
            if block.end - block.start <= MAX_TITLE_CHARACTERS and block.kind in _SEARCHED
        }
        self._last_places: dict[str, int] | None = None
        self.repeats_until = -1
        """No table opens up to this block, as it ends a long run of entries that only repeat."""
        self._keys: dict[str, list[str]] = {}

    def keys(self, line: str) -> list[str]:
        """What an entry has in common with its heading: its number, and its title."""
        if line not in self._keys:
            self._keys[line] = self.read_keys(line)
        return self._keys[line]

    def read_keys(self, line: str) -> list[str]:
        line = line.strip()
        numbering = self.words.numbering(line)
        if numbering and numbering.style == "words" and not numbering.word and numbering.title:
            numbering = None
        title = numbering.title if numbering else line
        if page := _page_number(title):
            title = title[: page.start()]
        keys = [f"#{numbering.word[:2]}{numbering.number}"] if numbering else []
        if key := title_key(title, self.words):
            keys.append(key)
        return keys

    def last_place(self, key: str) -> int:
        """The number of the last short block that has this key."""
        if self._last_places is None:
            self._last_places = {
                key: number
                for number, text in self.short.items()
                if text[0] not in "\"“'‘" or text.isupper()
                for key in self.keys(text)
            }
        return self._last_places.get(key, -1)

    def is_entry(self, line: str, place: int) -> bool:
        if len(line) > 2 * MAX_TITLE_CHARACTERS:
            return False
        keys = self.keys(line)
        if any(key.startswith("#") or self.last_place(key) > place for key in keys):
            return True
        return bool(_page_number(line.rstrip()))

    def is_numbered(self, text: str) -> bool:
        return any(key.startswith("#") for key in self.keys(text[:MAX_TITLE_CHARACTERS]))

    def is_prose(self, block: Block) -> bool:
        """Whether a block is a paragraph or a stanza, and no entry of several lines."""
        text = self.book.text(block)
        is_text = is_running_text(text) or (text.count("\n") > 2 and not is_capitalised(text))
        return is_text and not self.is_numbered(text) and not _PAGE_NUMBER.search(text[-12:])

    def holds_entries(self, place: int) -> bool:
        text = self.book.text(self.book.blocks[place])
        # A paragraph that ends in a year has no page number.
        if is_running_text(text) and ends_as_sentence(text) and not self.is_numbered(text):
            return False
        lines = _entries_in(text)
        if len(lines) < MIN_ENTRIES:
            return self.is_entry(" ".join(lines), place) or self.is_entry(lines[0], place)
        entries = sum(self.is_entry(line, place) for line in lines)
        return 3 * entries > len(lines) or (entries > 0 and all(map(is_title, lines)))

    def is_heading(self, place: int, seen: set[str]) -> bool:
        """Whether a block repeats an entry, for the last time."""
        keys = self.keys(self.short[place]) if place in self.short else []
        repeats = bool(keys) and (keys[-1] in seen or (len(keys) == 1 and keys[0] in seen))
        return repeats and all(self.last_place(key) <= place for key in keys[-1:])

    def scan(self, first: int) -> int:
        """The number of the block after the table that begins at block `first`."""
        entries, summary = [first], 0
        seen = {key for line in self.lines(first, first + 1) for key in self.keys(line)}
        repeated, has_prose = set(), False
        for place in range(first + 1, len(self.book.blocks)):
            block = self.book.blocks[place]
            if block.kind not in _SEARCHED:
                continue
            if self.is_heading(place, seen) or summary > MAX_SUMMARY_CHARACTERS:
                break
            if not self.holds_entries(place):
                summary += block.end - block.start
                is_prose = self.is_prose(block)
                # A table has summaries from its start or not at all, so this is the story.
                if is_prose and not has_prose and len(seen) > MAX_KEYS_BEFORE_SUMMARY:
                    break
                has_prose = has_prose or is_prose
                continue
            keys = {key for line in self.lines(place, place + 1) for key in self.keys(line)}
            if place in self.short and self.may_open_text(place, keys & seen):
                repeated.add(place)
            entries.append(place)
            seen |= keys
            summary = 0
        last, count = entries[-1], len(entries)
        while entries[-1] in repeated:
            entries.pop()
        if count - len(entries) > MAX_REPEATS:
            self.repeats_until = last
        has_summaries = entries[-1] - first >= 1.8 * len(entries) - 3 and len(entries) > MIN_ENTRIES
        end = entries[-1] + 1
        return end + 1 if has_summaries and self.is_summary(end) else end

    def may_open_text(self, place: int, keys_seen: set[str]) -> bool:
        """Whether a block at the end of a table could as well be the first heading."""
        text = self.short[place]
        numbering = self.words.numbering(text)
        if text.count("\n") >= MIN_ENTRIES - 1 and not (numbering and numbering.word):
            return False
        if numbering and numbering.number == 1:
            return True
        return bool(keys_seen) and not numbering

    def is_summary(self, place: int) -> bool:
        if place >= len(self.book.blocks):
            return False
        text = self.book.text(self.book.blocks[place])
        return len(text) < MAX_SUMMARY_CHARACTERS and text.count("--") + text.count("—") > 1

    def lines(self, first: int, end: int) -> list[str]:
        blocks = self.book.blocks[first:end]
        return [line for block in blocks for line in _entries_in(self.book.text(block))]

    def opens_table(self, place: int) -> bool:
        block = self.book.blocks[place]
        if block.kind not in _SEARCHED or place <= self.repeats_until:
            return False
        opening = self.book.source[block.start : min(block.end, block.start + 50)].split("\n")[0]
        if len(opening) < 50 and self.words.title_list(opening) == "contents":
            return True
        if place >= FIRST_BLOCKS or not self.words.numbering(opening):
            return False
        lines = self.lines(place, place + MIN_ENTRIES)[: 2 * MIN_ENTRIES]
        numberings = list(filter(None, map(self.words.numbering, lines)))[:MIN_ENTRIES]
        if len(numberings) < MIN_ENTRIES or len({n.word for n in numberings}) > 1:
            return False
        recurs = all(self.last_place(key) > place + 2 for key in self.keys(opening)[-1:])
        return [n.number for n in numberings] == [1, 2, 3] and recurs


def _opens_with_a_short_line(book: Book, block: Block) -> bool:
    """A quick test that spares most paragraphs a closer look."""
    source, start = book.source, block.start
    if source[start] in "\"“'‘":
        return False
    return block.end - start < 50 or "\n" in source[start : start + 50]


def _outer_indexes(book: Book) -> Iterator[Block]:
    """The blocks near a book's end whose lines all end in page numbers that go up."""
    for block in book.blocks[-FIRST_BLOCKS:]:
        lines = book.text(block).split("\n")
        if len(lines) < 2 * MIN_ENTRIES:
            continue
        pages = [int(found[1]) for line in lines if (found := _SPACED_PAGE.search(line[-5:]))]
        if len(pages) >= max(2 * MIN_ENTRIES, 0.8 * len(lines)) and pages == sorted(pages):
            yield block


def _without_story(book: Book, block: Block, words: HeadingWords) -> list[Block]:
    """A table's block, cut in two if no blank line parts the first paragraph from it."""
    *lines, last = book.text(block).split("\n")
    if len(lines) < MIN_ENTRIES or len(last) <= 2 * MAX_TITLE_CHARACTERS or words.numbering(last):
        return [block]
    numbers = [numbering and numbering.number for numbering in map(words.numbering, lines)]
    recent = range(max(len(lines) - MIN_ENTRIES, 1), len(lines))
    cut = next((at for at in recent if numbers[at] == 1), len(lines))
    table = "\n".join(lines[:cut])
    rest = book.source[block.start + len(table) : block.end].lstrip()
    return [
        Block(Kind.CONTENTS, block.start, block.start + len(table.rstrip())),
        Block(Kind.PROSE, block.end - len(rest), block.end),
    ]


def mark_contents(book: Book, words: HeadingWords) -> set[str]:
    """Give the tables of contents their kind. Returns the `title_key`s of their entries."""
    scanner, place = _Scanner(book, words), 0
    keys: set[str] = set()
    while place < len(book.blocks):
        block = book.blocks[place]
        may_open = place < FIRST_BLOCKS or _opens_with_a_short_line(book, block)
        if not may_open or not scanner.opens_table(place):
            place += 1
            continue
        end = scanner.scan(place)
        for block in book.blocks[place:end]:
            if block.kind in _SEARCHED:
                block.kind = Kind.CONTENTS
        place = end
    leave_out(_outer_indexes(book), Kind.CONTENTS)
    blocks: list[Block] = []
    contents = Kind.CONTENTS
    for block in book.blocks:
        if block.kind != contents:
            blocks.append(block)
            continue
        table, *story = _without_story(book, block, words)
        blocks += [table, *story]
        text = book.text(table)
        lines = _entries_in(text)
        # An entry may run over two lines.
        for entry in {text, *lines, *map(" ".join, pairwise(lines))}:
            keys.update(scanner.keys(entry))
    book.blocks = blocks
    return keys
