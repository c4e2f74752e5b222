"""Word's DOCX: paragraphs as they read with all tracked changes accepted.

A paragraph is a heading if it or its style has an outline level, whatever the style is called.
Footnotes, comments, deletions and the labels of drawings are recorded after their paragraph.
A text box may hold story, so its paragraphs follow the one that it is anchored in.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ...errors import SentiArtError
from ..model import Book, Kind
from . import Format
from ._flow import NEW_LINE, OWN_LINE, Flow, Style
from ._xml import Element, element_text, name_of
from ._zipped import Archive, member_names, resolve

_MAIN_PART = re.compile(r"word/document\d*\.xml")
# A built-in style has its English name in the file, in whichever language Word shows it.
_HEADING_STYLE = re.compile(r"heading ([1-9])")
_STYLE_KINDS = {
    re.compile(r"toc (?:\d|heading)|table of figures|contents (?:\d+|heading)"): Kind.CONTENTS,
    re.compile(r"(?:image |table )?caption"): Kind.CAPTION,
    re.compile(r"verse|poem|poetry"): Kind.VERSE,
}
_TITLE_PAGE_STYLES = {"title", "subtitle", "author", "date"}
_CHARACTERS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-", "br": NEW_LINE, "cr": NEW_LINE}
_NOTES = {f"{name}Reference": name for name in ("footnote", "endnote", "comment")}
# Formatting, the codes of fields, and the copy of a drawing for older versions of Word.
_NO_TEXT = {"pPr", "rPr", "sdtPr", "instrText", "delInstrText", "Fallback"}
_LEFT_OUT = {"del": Kind.VARIANT, "moveFrom": Kind.VARIANT, "rt": Kind.NOTE}
BODY_LEVEL = 9
MAX_STYLE_ANCESTORS = 20


class _ParagraphStyle(NamedTuple):
    name: str = ""
    outline_level: int = BODY_LEVEL
    """From 0, as in the file."""


def _attribute(element: Element | None, name: str = "val") -> str | None:
    """An attribute in its element's namespace, which differs in Strict Open XML."""
    if element is None:
        return None
    return element.get(element.tag[: element.tag.find("}") + 1] + name)


def _outline_level(element: Element) -> int | None:
    value = _attribute(element.find("{*}pPr/{*}outlineLvl")) or ""
    return int(value) if re.fullmatch("[0-9]", value) else None


def _paragraph_styles(root: Element) -> dict[str | None, _ParagraphStyle]:
    elements = {_attribute(style, "styleId"): style for style in root.iter("{*}style")}

    def name(style: Element) -> str:
        return (_attribute(style.find("{*}name")) or "").lower()

    def level(style: Element) -> int:
        for _ in range(MAX_STYLE_ANCESTORS):
            if (stated := _outline_level(style)) is not None:
                return stated
            if heading := _HEADING_STYLE.fullmatch(name(style)):
                return int(heading[1]) - 1
            if (style := elements.get(_attribute(style.find("{*}basedOn")) or "")) is None:
                break
        return BODY_LEVEL

    return {key: _ParagraphStyle(name(style), level(style)) for key, style in elements.items()}


def _all_text(element: Element) -> str:
    texts = element.iter("{*}t", "{*}delText", "{*}p", "{*}br", "{*}tab")
    return "".join((t.text or "") if name_of(t) in ("t", "delText") else " " for t in texts)


def _is_hidden(run: Element) -> bool:
    vanish = run.find("{*}rPr/{*}vanish")
    return vanish is not None and _attribute(vanish) not in ("0", "false", "off")


class _Reader:
    def __init__(self, archive: Archive, main_part: str) -> None:
        self.flow = Flow()
        self.body = archive.xml(main_part)
        self.styles: dict[str | None, _ParagraphStyle] = {}
        self.notes: dict[tuple[str, str | None], Element] = {}
        self.text_boxes: list[Element] = []
        self.title_page: dict[str, str] = {}
        if (part := resolve(main_part, "styles.xml")) in archive.members:
            self.styles = _paragraph_styles(archive.xml(part))
        for name in _NOTES.values():
            if (part := resolve(main_part, f"{name}s.xml")) in archive.members:
                self.notes |= {(name, _attribute(n, "id")): n for n in archive.xml(part)}
        used = (self.styles.get(_attribute(style)) for style in self.body.iter("{*}pStyle"))
        # Some writers give each chapter's heading the style of a title.
        self.titles_are_headings = sum(bool(s and s.name == "title") for s in used) > 2

    def blocks(self, element: Element) -> None:
        """The paragraphs within the body, a table, a content control or a text box."""
        for child in element:
            if name_of(child) == "p":
                self.paragraph(child)
            elif name_of(child) != "Fallback":
                self.blocks(child)

    def kind_of(self, paragraph: Element, style: _ParagraphStyle) -> Kind:
        """A paragraph's kind. If it is a heading, this opens its division."""
        level = _outline_level(paragraph)
        level = style.outline_level if level is None else level
        if style.name == "title" and self.titles_are_headings:
            level = -1
        elif style.name in _TITLE_PAGE_STYLES and not self.flow.builder.has_story:
            self.title_page.setdefault(style.name, _all_text(paragraph))
            return Kind.FRONT_MATTER
        for pattern, kind in _STYLE_KINDS.items():
            if pattern.fullmatch(style.name):
                return kind
        if level < BODY_LEVEL and any((t.text or "").strip() for t in paragraph.iter("{*}t")):
            self.flow.open_division(level + 2)
            return Kind.HEADING
        return Kind.PROSE

    def paragraph(self, paragraph: Element) -> None:
        key = _attribute(paragraph.find("{*}pPr/{*}pStyle"))
        kind = self.kind_of(paragraph, self.styles.get(key, _ParagraphStyle()))
        self.runs(paragraph, Style(kind))
        marks = {name_of(mark) for mark in paragraph.iterfind("{*}pPr/{*}rPr/*")}
        is_drop_capital = _attribute(paragraph.find("{*}pPr/{*}framePr"), "dropCap")
        if kind == Kind.VERSE:
            self.flow.mark(NEW_LINE)
        elif marks.isdisjoint(("del", "moveFrom")) and is_drop_capital not in ("drop", "margin"):
            self.flow.end_block()
        boxes, self.text_boxes = self.text_boxes, []
        for box in boxes:
            self.blocks(box)

    def runs(self, element: Element, style: Style) -> None:
        """The text within a paragraph, however links, tags and controls wrap it."""
        for child in element:
            name = name_of(child)
            if name == "t":
                self.flow.write(child.text or "", style)
            elif name in _CHARACTERS:
                self.flow.mark(OWN_LINE if _attribute(child, "type") else _CHARACTERS[name])
            elif name in _LEFT_OUT or (name == "r" and _is_hidden(child)):
                self.flow.set_aside(_LEFT_OUT.get(name, Kind.VARIANT), _all_text(child))
            elif name in _NOTES:
                self.note(_NOTES[name], _attribute(child, "id"))
            elif name == "txbxContent":
                self.text_boxes.append(child)
            elif name == "txBody":
                self.flow.set_aside(Kind.CAPTION, _all_text(child))
            elif name not in _NO_TEXT:
                self.runs(child, style)

    def note(self, name: str, key: str | None) -> None:
        if (note := self.notes.pop((name, key), None)) is not None:
            self.flow.set_aside(Kind.NOTE, _all_text(note))


def _main_part(names: Iterable[str]) -> str | None:
    return min(filter(_MAIN_PART.fullmatch, names), default=None)


def read_docx(data: bytes, source: str) -> Book:
    """A Word document. Its title page has the last word on its title and author."""
    archive = Archive(data, source)
    reader = _Reader(archive, _main_part(archive.members) or "word/document.xml")
    if next(reader.body.iter("{*}altChunk"), None) is not None:
        raise SentiArtError(f"{source} embeds other documents. Open it in Word and save it again.")
    reader.blocks(reader.body)
    reader.flow.end_block()
    title, author = reader.title_page.get("title"), reader.title_page.get("author")
    if "docProps/core.xml" in archive.members:
        properties = archive.xml("docProps/core.xml")
        title = title or element_text(properties.find("{*}title"))
        author = author or element_text(properties.find("{*}creator"))
    return reader.flow.builder.build(title=title, author=author)


FORMAT = Format(
    suffixes=(".docx",),
    read=read_docx,
    recognises=lambda data: _main_part(member_names(data)) is not None,
)
