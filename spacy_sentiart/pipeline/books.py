"""The one path from a Book to a scored Doc."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..books.headings import heading_words
from ..books.lines import column
from ..books.model import Book, Kind, kinds_to_keep
from ..books.reading import read_book
from ..books.story import Story, story_of
from ..books.units import Unit, find_units
from ..books.verse import verse_lines
from ..books.works import choose_work
from ..doc.blocks import BLOCKS, LINES, set_spans
from ..doc.divisions import chapter_spans
from ..errors import SentiArtError
from .assembly import load
from .language_check import check_language
from .sentiart import find_sentiart

Component = Callable[[Doc], Doc]


@dataclass(frozen=True, kw_only=True)
class ReadingOptions:
    """What is read of a book, and how it is divided. `read` explains each."""

    keep: str = "story"
    headings: str | None = None
    work: int | str | None = None

    def __post_init__(self) -> None:
        kinds_to_keep(self.keep)

    def open(self, path: Path, lang: str, data: bytes | None = None) -> Book:
        """Read a file, or its content `data`, with the heading words of `lang`."""
        book = read_book(path, data, lang=lang, headings=self.headings)
        return book if self.work is None else choose_work(book, self.work, heading_words(lang))


class ScoredBook(NamedTuple):
    """A book, the text that was taken from it, and that text's Doc."""

    book: Book
    story: Story
    doc: Doc


def _lines(book: Book, story: Story) -> Iterator[tuple[int, int, str]]:
    blocks = [block for block in story.blocks if block.in_lines]
    places = story.to_source(np.array([block.start for block in blocks], int)).tolist()
    for block, place in zip(blocks, places, strict=True):
        indent = column(book.source, place)
        for start, end in verse_lines(story.text[block.start : block.end], indent):
            yield block.start + start, block.start + end, ""


def _unscored_doc(nlp: Language, book: Book, story: Story) -> Doc:
    doc = nlp.make_doc(story.text)
    marked = (block for block in story.blocks if block.kind != Kind.PROSE)
    set_spans(doc, BLOCKS, ((block.start, block.end, str(block.kind)) for block in marked))
    set_spans(doc, LINES, _lines(book, story))
    doc.user_data.update(title=book.title, author=book.author, left_out=story.left_out)
    return doc


def _units_in_story(book: Book, story: Story, lang: str) -> list[Unit]:
    """The book's units, with offsets in the story's text."""
    units = find_units(book, heading_words(lang))
    offsets = story.to_text(np.array([(u.start, u.end) for u in units], int).reshape(-1, 2))
    # A unit takes the white space after it, as its last sentence does.
    block_starts = np.array([*(block.start for block in story.blocks), len(story.text)])
    offsets = block_starts[block_starts.searchsorted(offsets)].tolist()
    return [
        u._replace(start=start, end=end) for u, (start, end) in zip(units, offsets, strict=True)
    ]


def score_book(
    nlp: Language,
    book: Book,
    source: str,
    keep: str = "story",
    components: Iterable[Component] | None = None,
) -> ScoredBook:
    """Run a pipeline on a book. It is checked right after `sentiart`, before any slow component.

    `source` names the book in errors, and `keep` is as in `read`. `components` stand in for the
    pipeline's own.
    """
    sentiart = find_sentiart(nlp)
    story = story_of(book, kinds_to_keep(keep), sentiart.table.rows)
    if len(story.text) > nlp.max_length:
        raise SentiArtError(
            f"{source} has {len(story.text):,} characters, and the pipeline's max_length is "
            f"{nlp.max_length:,}. Split the book, or raise nlp.max_length."
        )
    doc = _unscored_doc(nlp, book, story)
    for component in components or dict(nlp.pipeline).values():
        doc = component(doc)
        if component is sentiart:
            check_language(story.text, nlp, doc._.coverage, source)
            if doc._.valence is None:
                advice = (
                    " To score what is not story too, use --keep all." if story.left_out else ""
                )
                raise SentiArtError(f"{source} holds no word that the model knows.{advice}")
            doc.spans["chapters"] = chapter_spans(doc, _units_in_story(book, story, sentiart.lang))
    return ScoredBook(book, story, doc)


def read(
    path: str | Path,
    nlp: Language | None = None,
    *,
    keep: str = "story",
    headings: str | None = None,
    work: int | str | None = None,
) -> Doc:
    """Read and score a book in any supported format.

    `doc.spans` holds its "chapters" and its "lines" of verse. `doc.user_data` holds its "title",
    its "author", and under "left_out" each part that was not scored.

    Args:
        path: The book's file, or "-" for standard input.
        nlp: A pipeline that has `sentiart`. By default, the English one of `load`.
        keep: What is scored: "story", "all", or the story and some other kinds of text, such as
            "note,front_matter".
        headings: A regular expression. Each line that begins as it does opens a chapter, in
            place of the chapters that would be found.
        work: One story, poem or chapter to read alone: its number from 1, or words of its title.
    """
    nlp, options = nlp or load(), ReadingOptions(keep=keep, headings=headings, work=work)
    return score_book(nlp, options.open(Path(path), str(nlp.lang)), str(path), keep).doc
