"""Front and back matter: sections such as a dedication, a preface or an index.

Text is left out only on evidence. A dedication or an index is never story. A preface or an
introduction may be the frame of the story, so it goes only if it talks about the book: its
author, its edition, its readers. What is kept of it belongs to no chapter.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from ..headings import HeadingWords, plain_words
from ..layout import (
    MANY_BLANK_LINES,
    MAX_TITLE_CHARACTERS,
    SHORT_LINE,
    extra_blank_lines,
    is_running_text,
    is_title,
)
from ..model import (
    STORY,
    STORY_TEXT,
    Block,
    Book,
    Division,
    DivisionKind,
    Kind,
    leave_out,
    with_ends,
)
from ..units import Unit
from .title_page import mark_lines_before_story

# A section talks about the book if it has this share of such words, and this many different ones.
MIN_CUE_SHARE, MIN_CUES = 0.012, 3
# With this many different ones, half that share is enough for a preface.
MANY_CUES = 5
MAX_SPOKEN_SHARE = 0.2
MAX_PICTURES, MAX_CAPTION_CHARACTERS, CAPTION_WORDS = 100, 300, 6
# In a book without divisions, matter is looked for in this share at each end.
OUTER_SHARE = 0.15
# The lists of titles in headings.toml that name matter.
MATTER_TITLES = ("contents", "lists", "pictures", "front_matter", "back_matter", "paratext")


def _talks_about_the_book(texts: list[str], words: HeadingWords, at_the_back: bool) -> bool:
    found = [word for text in texts for word in plain_words(text)]
    cues = [word for word in found if word in words.cues["about_the_book"]]
    spoken = sum(text[0] in '"“„«»‘' for text in texts)
    if spoken > max(MAX_SPOKEN_SHARE * len(texts), 1):
        return False
    # A note of a few lines has room for only one or two.
    needed = min(MIN_CUES, 1 + len(found) // 100)
    is_varied = len(set(cues)) >= MANY_CUES and not at_the_back
    share = MIN_CUE_SHARE / 2 if is_varied else MIN_CUE_SHARE
    return len(cues) >= share * len(found) and len(set(cues)) >= needed


def _is_caption(book: Book, block: Block) -> bool:
    """A picture's caption may be a sentence, but then the book has it again further on."""
    opening = re.findall(r"[^\W_]+", book.text(block))[:CAPTION_WORDS]
    if block.end - block.start > MAX_CAPTION_CHARACTERS:
        return False
    return bool(re.compile(r"[\W_]{1,30}".join(opening), re.I).search(book.source, block.end))


def _mark_section(book: Book, blocks: list[Block], name: str, words: HeadingWords) -> None:
    """Leave out a section whose title is in the list `name`, as far as that is safe."""
    at_the_back = bool(blocks) and 2 * blocks[0].start > len(book.source)
    kind = Kind.BACK_MATTER if at_the_back else Kind.FRONT_MATTER
    texts = {i: book.text(block) for i, block in enumerate(blocks) if block.kind in STORY_TEXT}
    if name in ("lists", "pictures", "contents"):
        paragraphs = (i for i, text in texts.items() if is_running_text(text))
        if name == "pictures":
            paragraphs = (
                i for i in paragraphs if i > MAX_PICTURES or not _is_caption(book, blocks[i])
            )
        leave_out(blocks[: next(paragraphs, None)], Kind.CONTENTS if name == "contents" else kind)
    elif name != "paratext" or _talks_about_the_book(
        [t for t in texts.values() if not is_title(t)], words, at_the_back
    ):
        leave_out(blocks, kind)


def _all_divisions(divisions: list[Division], end: int) -> Iterator[tuple[Division, int]]:
    for division, stop in with_ends(divisions, end):
        yield division, stop
        yield from _all_divisions(division.children, stop)


def mark_delimited_matter(book: Book, words: HeadingWords) -> None:
    """Judge the divisions that markup gave, by their titles and their text."""
    starts = [block.start for block in book.blocks] if book.divisions else []
    for division, end in _all_divisions(book.divisions, len(book.source)):
        name = words.title_list(division.title)
        if name in MATTER_TITLES and division.kind is None and not division.children:
            division.kind = DivisionKind.PARATEXT
        if division.kind == DivisionKind.PARATEXT:
            blocks = book.blocks[bisect_left(starts, division.start) : bisect_left(starts, end)]
            _mark_section(book, blocks, name if name in MATTER_TITLES else "paratext", words)


def _matter_title(book: Book, block: Block, words: HeadingWords) -> str | None:
    """The list of MATTER_TITLES that holds a block's first line."""
    if block.kind not in STORY:
        return None
    opening = book.source[block.start : min(block.end, block.start + MAX_TITLE_CHARACTERS + 1)]
    line = opening.partition("\n")[0].rstrip(": ")
    name = words.title_list(line)
    if name not in MATTER_TITLES or not is_title(line):
        return None
    if "\n" in opening and len(line) > SHORT_LINE and not line.isupper():
        return None
    return name


def _mark_titled_sections(
    book: Book, places: range, is_bounded: bool, words: HeadingWords
) -> list[int]:
    """Judge the sections among some blocks that only a title shows. Returns where they start.

    Such a section ends at a wide gap or at the next title. `is_bounded` says that it may also
    end with the last of the blocks.
    """
    names = {p: name for p in places if (name := _matter_title(book, book.blocks[p], words))}
    gaps = extra_blank_lines(book) if names else []

    def ends_section(place: int) -> bool:
        kind = book.blocks[place].kind
        is_set_apart = gaps[place] >= MANY_BLANK_LINES and kind in STORY
        is_prologue = words.title_list(book.text(book.blocks[place])[:SHORT_LINE]) == "chapter"
        return is_set_apart or is_prologue or kind == Kind.CONTENTS or place in names

    starts = []
    for place, name in names.items():
        title = book.blocks[place]
        end = next(filter(ends_section, range(place + 2, places.stop)), places.stop)
        if end < places.stop or is_bounded or name in ("lists", "pictures"):
            _mark_section(book, book.blocks[place:end], name, words)
            starts.append(title.start)
        if title.kind in STORY and "\n" not in book.text(title):
            title.kind, title.in_lines = Kind.HEADING, False
    return starts


def mark_outer_matter(book: Book, words: HeadingWords, units: list[Unit]) -> None:
    """Judge what stands before the first of a book's `units`, and within or after its last."""
    starts, count = [block.start for block in book.blocks], len(book.blocks)
    if not units:
        story = [block for block in book.blocks if block.kind in STORY]
        first, last = (story[0].start, story[-1].end) if story else (0, 0)
        front = bisect_right(starts, first + OUTER_SHARE * (last - first))
        back = max(bisect_left(starts, last - OUTER_SHARE * (last - first)), front)
        _mark_titled_sections(book, range(front), False, words)
        _mark_titled_sections(book, range(back, count), True, words)
        return
    front = bisect_left(starts, units[0].start)
    _mark_titled_sections(book, range(front), True, words)
    mark_lines_before_story(book.blocks[:front], book, words)
    # The last chapter's own heading and title may be words such as "Notes".
    back = bisect_right(starts, units[-1].start) + 2
    appended = _mark_titled_sections(book, range(back, count), True, words)
    if appended and appended[0] > book.divisions[-1].start:
        book.divisions.append(Division("", appended[0], DivisionKind.PARATEXT))
