"""Titles and authors as a reader would cite them, whichever way a file catalogues them."""

import re

from .model import Book

# Anything longer is cut, as no title page is so long.
MAX_CHARACTERS = 1000
_PLACEHOLDERS = {"unknown", "untitled", "word document", "python-docx", "microsoft office user"}
_GUTENBERG = re.compile(r"(?:The )?Project Gutenberg(?:['’]s| e-?(?:book|text)(?: of|,|:)?) ", re.I)
_BYLINE = re.compile(r"(.+), by (.+)")
_EDITION = re.compile(
    r" ?[:(] ?(?:(?:\w+ ){1,2}ELTeC|ELTeC \w+)\b.*"
    r"| ?\| Project Gutenberg$| / (?:by|par|von|door) .*",
    re.I,
)
_LABEL = re.compile(r"^(?:Title|Author): ")
_ASIDES = re.compile(r" ?(?:\([^()]*\)|\[[^\[\]]*\])")
_DATES = re.compile(r", (?:(?:b|d|ca|fl)\. |active |approximately )?\d{3,4}\b.*")
_ENDING = re.compile(r"(?:[JS]r|Esq|Ph\. ?D|M\. ?[AD]|I{2,3}|père|fils)\.?")
_PARTICLES = {"da", "de", "del", "den", "der", "di", "du", "la", "le", "ten", "ter", "van", "von"}


def _cleaned_field(text: str | None) -> str:
    text = _LABEL.sub("", " ".join((text or "")[:MAX_CHARACTERS].split()))
    return "" if text.lower() in _PLACEHOLDERS else text


def _without_full_stop(text: str) -> str:
    """A catalogue ends each field with a full stop. That of "H. G." or "Jr." stays."""
    return text[:-1] if re.search(r"(?:\w{4}|[)\]])\.$", text) else text


def _clean_name(entry: str) -> str:
    """Turn "Writer, Anna (1850-1900)." round, but not "Anna Writer, Ben Poet"."""
    entry = _without_full_stop(entry.strip())
    name = _DATES.sub("", _ASIDES.sub("", entry)).strip(" ,") or entry
    surname, *others = name.split(", ")
    if not others or _ENDING.fullmatch(others[0]):
        return name
    has_dates = bool(re.search(r"\d{3}", entry))
    is_one_word = sum(word.lower() not in _PARTICLES for word in surname.split()) == 1
    if not has_dates and not is_one_word:
        return name
    forenames, *additions = others
    return ", ".join([f"{forenames} {surname}", *filter(_ENDING.fullmatch, additions)])


def clean_metadata(book: Book) -> None:
    """Clean a book's title and author in place. Several authors stay apart by semicolons."""
    title, author = _cleaned_field(book.title), _cleaned_field(book.author)
    if wrapping := _GUTENBERG.match(title):
        title = title[wrapping.end() :]
        if byline := _BYLINE.fullmatch(title):
            title, author = byline[1], author or byline[2]
    book.title = _without_full_stop(_EDITION.sub("", title).strip(" ,;:")) or None
    names = (_clean_name(entry) for entry in re.sub(r"^[Bb]y ", "", author).split(";"))
    book.author = "; ".join(dict.fromkeys(filter(None, names))) or None
