"""From a book's file to a checked Doc."""

from collections.abc import Callable, Iterable
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc

from ..books.readers import Book, read_book
from ..doc.divisions import chapter_spans
from ..errors import SentiArtError
from .assembly import load
from .language_check import check_language
from .sentiart import find_sentiart

Component = Callable[[Doc], Doc]


def score_book(
    nlp: Language, book: Book, source: str, components: Iterable[Component] | None = None
) -> Doc:
    """Run a pipeline on a book. It is checked right after `sentiart`, before any slow component.

    `source` names the book in errors. `components` stand in for the pipeline's own.
    """
    if len(book.text) > nlp.max_length:
        raise SentiArtError(
            f"{source} has {len(book.text):,} characters, and the pipeline's max_length is "
            f"{nlp.max_length:,}. Split the book, or raise nlp.max_length."
        )
    sentiart, doc = find_sentiart(nlp), nlp.make_doc(book.text)
    for component in components or dict(nlp.pipeline).values():
        doc = component(doc)
        if component is sentiart:
            check_language(book.text, nlp, doc._.coverage, source)
            if doc._.valence is None:
                raise SentiArtError(f"{source} holds no word that the model knows.")
            doc.spans["chapters"] = chapter_spans(doc, list(book.chapters))
            doc.user_data.update(title=book.title, author=book.author)
    return doc


def read(path: str | Path, nlp: Language | None = None) -> Doc:
    """Read and score a book in any supported format.

    `doc.spans["chapters"]` holds its chapters, and `doc.user_data` its title and author.

    Args:
        path: The book's file, or "-" for standard input.
        nlp: A pipeline that has `sentiart`. By default, the English one of `load`.
    """
    return score_book(nlp or load(), read_book(Path(path)), str(path))
