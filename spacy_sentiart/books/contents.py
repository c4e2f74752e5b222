"""Finding a book's tables of contents, and the titles that they list.

1. A table begins at a heading such as "Contents", or at a run of numbered lines near the start.
2. It goes on over entries: lines that are numbered, end in a page number, or recur as headings.
   A short summary may stand between two of them.
3. It ends where running text begins, or where an entry comes for the last time, as a heading.
"""

import re
from itertools import pairwise

from .headings import HeadingWords, plain_words
from .layout import MAX_TITLE_CHARACTERS, ends_as_sentence, is_running_text, is_title
from .model import Block, Book, Kind

_PAGE_NUMBER = re.compile(r"(?:[ .·_…\t]{2,}|(?<=[^\W\d]{3}[ ,]) ?)(?:\d{1,4}|[ivxl]{1,6})\.?$")
# More text than this after an entry is no summary.
MAX_SUMMARY_CHARACTERS = 1200
# A table without a heading is looked for in this many blocks.
FIRST_BLOCKS = 80
MIN_ENTRIES = 3
MAX_ENTRIES_BEFORE_SUMMARY = 6
_SEARCHED = (Kind.PROSE, Kind.HEADING)


def title_key(title: str, words: HeadingWords) -> str:
    """The same for "The Old Mill" and "MILL, THE OLD"."""
    return " ".join(sorted(set(plain_words(title)) - words.cues["articles"]))


class _Scanner:
    def __init__(self, book: Book, words: HeadingWords) -> None:
        self.book, self.words = book, words
        self.short = {
            number: book.text(block)
            for number, block in enumerate(book.blocks)
            if block.end - block.start <= MAX_TITLE_CHARACTERS and block.kind in _SEARCHED
        }
        self._last_places: dict[str, int] | None = None

    def keys(self, line: str) -> list[str]:
        """What an entry has in common with its heading: its number, and its title."""
        line = line.strip()
        numbering = self.words.numbering(line)
        if numbering and numbering.style == "words" and not numbering.word and numbering.title:
            numbering = None
        title = _PAGE_NUMBER.sub("", numbering.title if numbering else line)
        keys = [f"#{numbering.word[:2]}{numbering.number}"] if numbering else []
        return [*keys, *filter(None, [title_key(title, self.words)])]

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
        return bool(_PAGE_NUMBER.search(line.rstrip()))

    def is_numbered(self, text: str) -> bool:
        return any(key.startswith("#") for key in self.keys(text[:MAX_TITLE_CHARACTERS]))

    def holds_entries(self, place: int) -> bool:
        text = self.book.text(self.book.blocks[place])
        # A paragraph that ends in a year has no page number.
        if is_running_text(text) and ends_as_sentence(text) and not self.is_numbered(text):
            return False
        lines = text.split("\n")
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
        repeated, summaries = set(), 0
        for place in range(first + 1, len(self.book.blocks)):
            block = self.book.blocks[place]
            if block.kind not in _SEARCHED:
                continue
            if self.is_heading(place, seen) or summary > MAX_SUMMARY_CHARACTERS:
                break
            if not self.holds_entries(place):
                summary += block.end - block.start
                text = self.book.text(block)
                if is_running_text(text) and not self.is_numbered(text):
                    summaries += 1
                    # A table has summaries from its start or not at all, so this is the story.
                    if summaries == 1 and len(entries) > MAX_ENTRIES_BEFORE_SUMMARY:
                        break
                continue
            keys = {key for line in self.lines(place, place + 1) for key in self.keys(line)}
            if place in self.short and self.may_open_text(place, keys & seen):
                repeated.add(place)
            entries.append(place)
            seen |= keys
            summary = 0
        while entries[-1] in repeated:
            entries.pop()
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
        return [line for block in blocks for line in self.book.text(block).split("\n")]

    def opens_table(self, place: int) -> bool:
        block = self.book.blocks[place]
        if block.kind not in _SEARCHED:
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
    opening = book.source[block.start : min(block.end, block.start + 50)]
    return (len(opening) < 50 or "\n" in opening) and opening[0] not in "\"“'‘"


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
    for block in book.blocks:
        if block.kind == Kind.CONTENTS:
            text = book.text(block)
            lines = text.split("\n")
            # An entry may run over two lines.
            for entry in (text, *lines, *map(" ".join, pairwise(lines))):
                keys.update(scanner.keys(entry))
    return keys
