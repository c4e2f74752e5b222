"""The title page: the lines before the first running text that name the book and its makers."""

import re

from ..headings import HeadingWords, plain_words
from ..layout import MAX_MOTTO_CHARACTERS, ends_as_sentence, is_running_text, is_title
from ..model import STORY, Block, Book, Kind, leave_out
from .contents import title_key

MAX_IMPRINT_WORDS = 60
MAX_IMPRINT_CHARACTERS = 600
# A title page ends within this many blocks.
FIRST_BLOCKS = 400
_LETTER = re.compile(r"[^\W\d_]")


def _is_display(text: str) -> bool:
    """Whether every line is set as a title is."""
    return all(is_title(line.strip()) or not _LETTER.search(line) for line in text.split("\n"))


def _is_imprint(text: str, author: str | None, words: HeadingWords) -> bool:
    """Whether a block names the author, the publisher or the like."""
    found = plain_words(text) if len(text) < MAX_IMPRINT_CHARACTERS else []
    if not found or len(found) > MAX_IMPRINT_WORDS or text[0] in '"“':
        return False
    if found == plain_words(author or ""):
        return True
    if found[0] in words.cues["by"]:
        name = text.lstrip("_* ")[len(found[0]) :].strip("_* \n")
        if not name or (_is_display(name) and name[0].isupper()):
            return True
    cues = len(words.cues["imprint"].intersection(found))
    if is_running_text(text):
        return cues >= 3
    return cues >= 2 or (cues == 1 and (is_title(text) or not ends_as_sentence(text)))


def _is_own_title(text: str, title: str | None) -> bool:
    if not title or not is_title(text):
        return False
    found, wanted = plain_words(text), plain_words(title)
    return all(one == other for one, other in zip(found, wanted, strict=False))


def _opens_story(text: str, listed: set[str], words: HeadingWords) -> bool:
    """Whether a block is the heading numbered 1, or a title that the contents list."""
    numbering = words.numbering(text)
    if numbering and numbering.number == 1 and (numbering.word or numbering.style != "words"):
        return True
    return is_title(text) and title_key(text, words) in listed and not words.title_list(text)


def mark_title_page(book: Book, words: HeadingWords, listed: set[str]) -> None:
    """Leave out the lines up to the last that surely belongs to the title page.

    A title or a date after that may begin the story, and stays. `listed` is what
    `mark_contents` returned.
    """
    display: list[Block] = []
    awaits_title, follows_by, follows_contents = True, False, False
    for block in book.blocks[:FIRST_BLOCKS]:
        if block.kind == Kind.CONTENTS:
            leave_out(display, Kind.FRONT_MATTER)
            awaits_title, follows_contents = False, True
        if block.kind not in STORY:
            continue
        text = book.text(block)
        if _opens_story(text, listed if follows_contents else set(), words):
            return
        if words.title_list(text) == "pictures":
            # Its list needs it to be found.
            continue
        is_name = (follows_by and _is_display(text)) or (
            awaits_title and _is_own_title(text, book.title)
        )
        if is_name or _is_imprint(text, book.author, words):
            leave_out([*display, block], Kind.FRONT_MATTER)
            awaits_title = False
        elif _is_display(text):
            display.append(block)
        elif is_running_text(text):
            return
        follows_by = text.strip("_* ").lower() in words.cues["by"]


def mark_lines_before_story(blocks: list[Block], book: Book, words: HeadingWords) -> None:
    """Leave out titles and imprints among the `blocks` before the first chapter.

    Where running text or a poem stands there too, it keeps its title and all that follows it.
    """
    previous, verse = None, 0
    for block in blocks:
        text = book.text(block)
        if block.kind not in STORY:
            continue
        if block.in_lines:
            verse += len(text)
        if is_running_text(text) or verse > MAX_MOTTO_CHARACTERS:
            if previous:
                previous.kind = Kind.HEADING
            return
        previous = None
        if _is_imprint(text, book.author, words):
            leave_out([block], Kind.FRONT_MATTER)
        elif _is_display(text):
            leave_out([block], Kind.FRONT_MATTER)
            previous = block
