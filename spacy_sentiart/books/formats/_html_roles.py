"""What an HTML element is, by its name, its `epub:type`, its ARIA role and its classes.

The types are those of the EPUB Structural Semantics Vocabulary and of Standard Ebooks. The
classes are those of Project Gutenberg, pandoc and FanFicFare.
"""

import re
from collections import Counter
from typing import TypeVar

from ..layout import OPENING_QUOTES
from ..model import DivisionKind, Kind
from ._xml import Element, element_text, is_note_mark, is_shorter, name_of

HEADINGS = {f"h{level}": level for level in range(1, 7)}
BLOCKS = {*HEADINGS} | set(
    """p div section article aside header footer main nav blockquote pre center address ul ol li
    dl dt dd table caption tr td th hr figure figcaption hgroup details summary body""".split()
)
# An entry in a table of contents is no longer than this, and nor is a picture's caption.
MAX_ENTRY_CHARACTERS, MAX_CAPTION_CHARACTERS = 120, 300
MIN_ENTRIES = 3
_Value = TypeVar("_Value")


def _table(names: dict[_Value, str]) -> dict[str, _Value]:
    return {name: value for value, text in names.items() for name in text.split()}


_LEFT_OUT_NAMES = _table(
    {
        Kind.CONTENTS: "nav",
        Kind.CAPTION: "figcaption svg",
        Kind.NOTE: "rt rp",
        Kind.VARIANT: "del",
        Kind.FURNITURE: "button select textarea noscript template iframe audio video",
    }
)
LEFT_OUT_TYPES = _table(
    {
        Kind.NOTE: """noteref footnote footnotes endnote endnotes rearnote rearnotes note annoref
            annotation backlink marginalia""",
        Kind.FURNITURE: "pagebreak pageheader pagefooter banner navigation contentinfo search",
        Kind.CONTENTS: "toc toc-brief landmarks page-list pagelist loi lot loa lov",
        Kind.FRONT_MATTER: """cover titlepage title-page halftitlepage seriespage imprint imprimatur
            copyright-page dedication acknowledgments acknowledgements contributors other-credits
            credits revision-history dramatis-personae""",
        Kind.BACK_MATTER: "colophon index glossary bibliography errata",
    }
)
_LEFT_OUT_CLASSES = _table(
    {
        Kind.NOTE: """footnote footnotes endnote endnotes fnanchor noteref footnote-ref sidenote
            transnote tnote trans-note fff_chapter_notes fff_head_notes fff_foot_notes""",
        Kind.FURNITURE: "pagenum pageno page-number x-ebookmaker-pageno linenum lnum",
        Kind.CAPTION: "caption",
        Kind.LICENCE: "pg-boilerplate",
        Kind.FRONT_MATTER: "fff_titlepage fff_logpage",
    }
)
# In order: a section that is "epilogue part" is a part.
DIVISION_TYPES = _table(
    {
        DivisionKind.VOLUME: "volume",
        DivisionKind.PART: "part division",
        DivisionKind.STORY: "short-story novella",
        DivisionKind.CHAPTER: "chapter prologue epilogue conclusion",
        DivisionKind.SCENE: "scene",
        DivisionKind.POEM: "poem",
        DivisionKind.PARATEXT: "preface foreword introduction preamble afterword appendix",
    }
)
_OUTER_TYPES = {"frontmatter", "backmatter"}
_VERSE = {"poem", "poetry", "verse", "stanza", "linegroup", "line-block", "lg", "song", "hymn"}
_FIGURES = {"figcenter", "figleft", "figright", "fig", "illustration", "illus"}
_LINE_CLASS = re.compile(r"i\d+|line|verse")


def types_of(element: Element) -> set[str]:
    """An element's `epub:type` and `role`, without prefixes such as "z3998:" and "doc-"."""
    get = element.get
    text = f"{get('{http://www.idpf.org/2007/ops}type', get('epub:type', ''))} {get('role', '')}"
    return {word.rpartition(":")[2].removeprefix("doc-") for word in text.split()}


def classes_of(element: Element) -> set[str]:
    """An element's classes, in lower case."""
    return set(element.get("class", "").lower().split())


def _first(table: dict[str, _Value], names: set[str]) -> _Value | None:
    if table.keys().isdisjoint(names):
        return None
    return next(value for name, value in table.items() if name in names)


def _is_note_link(link: Element) -> bool:
    if "#" not in link.get("href", "") or not is_note_mark(link):
        return False
    is_raised = name_of(link.getparent()) == "sup" or link.find("{*}sup") is not None
    return is_raised or not element_text(link).isdigit()


def left_out_kind(element: Element, name: str, types: set[str], classes: set[str]) -> Kind | None:
    """The kind of an element that is not story. `name` is its own, as are the others."""
    if kind := _LEFT_OUT_NAMES.get(name) or _first(LEFT_OUT_TYPES, types):
        return kind
    if kind := _first(_LEFT_OUT_CLASSES, classes):
        # A page number whose tag was never closed holds all the text that follows it.
        is_unclosed = kind == Kind.FURNITURE and not is_shorter(element, MAX_ENTRY_CHARACTERS)
        return None if is_unclosed else kind
    if name == "a" and _is_note_link(element):
        return Kind.NOTE
    is_figure = not _FIGURES.isdisjoint(classes) and is_shorter(element, MAX_CAPTION_CHARACTERS)
    if is_figure and element_text(element) and element.find(".//{*}img") is not None:
        return Kind.CAPTION
    return None


def division_kind(element: Element, name: str, types: set[str]) -> DivisionKind | None:
    """The kind of division that an element says it is."""
    if name not in ("section", "article", "div", "body"):
        return None
    if kind := _first(DIVISION_TYPES, types):
        return None if kind == DivisionKind.POEM and name == "div" else kind
    if "epigraph" in types and name_of(element.getparent()) == "body":
        return DivisionKind.PARATEXT
    if _OUTER_TYPES.isdisjoint(types):
        return None
    # Front matter is paratext, unless its sections say what they are.
    inner = set().union(*map(types_of, element.iterchildren()))
    is_told = _first(DIVISION_TYPES, inner) or _first(LEFT_OUT_TYPES, inner) or "epigraph" in inner
    return None if is_told else DivisionKind.PARATEXT


def is_verse(types: set[str], classes: set[str]) -> bool:
    """Whether an element with these types and classes holds verse."""
    return not (_VERSE.isdisjoint(types) and _VERSE.isdisjoint(classes))


def is_line(element: Element, name: str, classes: set[str]) -> bool:
    """Whether an element within verse is one line of it."""
    if name == "span":
        return any(map(_LINE_CLASS.fullmatch, classes))
    if name not in ("p", "div", "li") or "stanza" in classes:
        return False
    return not any(name_of(child) in BLOCKS or name_of(child) == "br" for child in element)


def drop_capital(image: Element) -> str:
    """The letter that a picture stands for at the start of a paragraph, or ""."""
    text = image.get("alt", "").strip()
    letter = text.lstrip(OPENING_QUOTES)
    return text if len(letter) == 1 and letter.isupper() else ""


def linked_contents(body: Element) -> list[Element]:
    """The tables, lists and paragraphs that are little but links to places in the book."""
    links: Counter[Element] = Counter()
    linked: Counter[Element] = Counter()
    for link in body.iter("{*}a"):
        href = link.get("href")
        if not href or "//" in href or types_of(link) or _is_note_link(link):
            continue
        if not is_shorter(link, MAX_CAPTION_CHARACTERS):
            continue
        holder = next(link.iterancestors("{*}table", "{*}ul", "{*}ol"), link.getparent())
        links[holder] += 1
        linked[holder] += len(element_text(link)) + 2
    found = []
    for holder, count in links.items():
        is_list = name_of(holder) in ("table", "ul", "ol")
        limit = count * MAX_ENTRY_CHARACTERS if is_list else 2 * linked[holder]
        if count < MIN_ENTRIES or not is_shorter(holder, limit):
            continue
        # An old page may be one table, with the links to other pages beside the story.
        if all(len(text.strip()) < MAX_CAPTION_CHARACTERS for text in holder.itertext()):
            found.append(holder)
    return found
