"""The one path from a Book to its scores, with a Doc or without one."""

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
from ..doc.blocks import Markup, Stretch
from ..doc.divisions import chapter_spans, find_chapters
from ..doc.scored_text import TextWithoutDoc
from ..doc.scores import Scores
from ..doc.text_scores import TextScores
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

    def open(self, path: Path, lang: str | None, data: bytes | None = None) -> Book:
        """Read a file, or its content `data`, in `lang` or else in the language that it has."""
        book = read_book(path, data, lang=lang, headings=self.headings)
        if self.work is None:
            return book
        return choose_work(book, self.work, heading_words(book.lang))


class ScoredBook(NamedTuple):
    """A book, the text that was taken from it, and that text's Doc."""

    book: Book
    story: Story
    doc: Doc


def _lines(book: Book, story: Story) -> Iterator[Stretch]:
    blocks = [block for block in story.blocks if block.in_lines]
    places = story.to_source(np.array([block.start for block in blocks], int)).tolist()
    for block, place in zip(blocks, places, strict=True):
        indent = column(book.source, place)
        for start, end in verse_lines(story.text[block.start : block.end], indent):
            yield block.start + start, block.start + end, ""


def _markup(book: Book, story: Story, token_starts: np.ndarray) -> Markup:
    marked = (block for block in story.blocks if block.kind != Kind.PROSE)
    blocks = ((block.start, block.end, str(block.kind)) for block in marked)
    return Markup.from_offsets(blocks, _lines(book, story), token_starts)


def _unscored_doc(nlp: Language, book: Book, story: Story) -> Doc:
    doc = nlp.make_doc(story.text)
    _markup(book, story, doc.to_array("IDX")).set_spans(doc)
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


def _story(nlp: Language, book: Book, source: str, keep: str) -> Story:
    story = story_of(book, kinds_to_keep(keep), find_sentiart(nlp).table.rows)
    if len(story.text) > nlp.max_length:
        raise SentiArtError(
            f"{source} has {len(story.text):,} characters, and the pipeline's max_length is "
            f"{nlp.max_length:,}. Split the book, or raise nlp.max_length."
        )
    return story


def _check_scores(nlp: Language, story: Story, scores: TextScores, source: str) -> None:
    total = scores.sentences.combined()
    check_language(story.text, nlp, float(total.coverage), source)
    if not total.known_words or np.isnan(total.valence):
        advice = " To score what is not story too, use --keep all." if story.left_out else ""
        raise SentiArtError(f"{source} holds no word that the model knows.{advice}")


def score_without_doc(
    nlp: Language, book: Book, source: str, keep: str = "story"
) -> tuple[Story, TextWithoutDoc]:
    """As `score_book`, for the pipeline of `load` when no Doc is needed."""
    sentiart, story = find_sentiart(nlp), _story(nlp, book, source, keep)
    tokens = sentiart.engine.language.cutter([story.text])
    markup = _markup(book, story, tokens.records["start"])
    markup.mark(tokens)
    scores = TextScores(*sentiart.score_tokens(tokens))
    _check_scores(nlp, story, scores, source)
    chapters = find_chapters(scores, _units_in_story(book, story, sentiart.lang))
    return story, TextWithoutDoc(scores, story.text, chapters, tokens, markup)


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
    sentiart, story = find_sentiart(nlp), _story(nlp, book, source, keep)
    doc = _unscored_doc(nlp, book, story)
    for component in components or dict(nlp.pipeline).values():
        doc = component(doc)
        if component is sentiart:
            _check_scores(nlp, story, Scores(doc), source)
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
        nlp: A pipeline that has `sentiart`. By default, that of `load` for the book's language.
        keep: What is scored: "story", "all", or the story and some other kinds of text, such as
            "note,front_matter".
        headings: A regular expression. Each line that begins as it does opens a chapter, in
            place of the chapters that would be found.
        work: One story, poem or chapter to read alone: its number from 1, or words of its title.
    """
    options = ReadingOptions(keep=keep, headings=headings, work=work)
    book = options.open(Path(path), nlp.lang if nlp else None)
    return score_book(nlp or load(book.lang), book, str(path), keep).doc
