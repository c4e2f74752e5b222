"""From a book's file to a checked Doc."""

from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc

from .. import load
from ..books.gutenberg import Book
from ..books.readers import read_book
from ..doc.divisions import chapter_spans
from ..errors import SentiArtError
from .language_check import check_language


def score_book(nlp: Language, path: Path, data: bytes | None = None) -> tuple[Book, Doc]:
    """Run the pipeline up to `sentiart`, so that the checks come before any slow component."""
    book = read_book(path, data)
    doc = nlp(book.text, disable=later_components(nlp))
    check_language(book.text, nlp, doc._.coverage, str(path))
    if doc._.valence is None:
        raise SentiArtError(f"{path} holds no word that the model knows.")
    doc.spans["chapters"] = chapter_spans(doc, list(book.chapters))
    doc.user_data.update(title=book.title, author=book.author)
    return book, doc


def later_components(nlp: Language) -> list[str]:
    if "sentiart" not in nlp.pipe_names:
        raise SentiArtError('The pipeline needs a component named "sentiart".')
    return nlp.pipe_names[nlp.pipe_names.index("sentiart") + 1 :]


def read(path: str | Path, nlp: Language | None = None) -> Doc:
    """Read and score a book in any supported format.

    `doc.spans["chapters"]` holds its chapters, and `doc.user_data` its title and author.
    """
    nlp = nlp or load()
    _, doc = score_book(nlp, Path(path))
    for name in later_components(nlp):
        doc = nlp.get_pipe(name)(doc)
    return doc
