"""Parsing XML safely, and taking text out of its elements."""

import re
from collections.abc import Container
from html.entities import name2codepoint
from typing import Any, TypeAlias

from lxml import etree

from ...errors import SentiArtError
from ._flow import NEW_LINE, without_marks

Element: TypeAlias = Any
"""An element of lxml, which has no types of its own."""

MAX_TAGS = 4_000_000
# A footnote's mark, such as "12", "[a]" or "*)".
NOTE_MARK = re.compile(r"[\[({]?(?:\d{1,4}|[*†‡§¹²³⁰⁴-⁹]{1,4})[\])}]?|[\[(]\w[\])]")
_ENTITY = re.compile(rb"&(?!amp;|[lg]t;|quot;)([A-Za-z]\w{1,8});")


def _by_number(entity: re.Match[bytes]) -> bytes:
    code = name2codepoint.get(entity[1].decode())
    return b"&#%d;" % code if code else entity[0]


def refuse_many_tags(count: int, source: str) -> None:
    """Each element takes far more memory and time than the few bytes that it can be packed in."""
    if count > MAX_TAGS:
        raise SentiArtError(f"{source} is over the limit of {MAX_TAGS:,} tags.")


def parse_xml(data: bytes, source: str) -> Element:
    """The root, without comments. No DTD or external entity is loaded.

    The standard entities that a DTD would declare, such as `&mdash;`, are known without it.
    """
    refuse_many_tags(data.count(b"<"), source)
    parser = etree.XMLParser(
        resolve_entities="internal",
        no_network=True,
        load_dtd=False,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,
    )
    try:
        return etree.fromstring(_ENTITY.sub(_by_number, data.lstrip()), parser)
    except etree.XMLSyntaxError as error:
        raise SentiArtError(f"{source} is not well-formed XML: {error.msg}.") from error


def name_of(element: Element) -> str:
    """An element's name without its namespace."""
    return element.tag.rpartition("}")[2]


def element_text(element: Element | None) -> str:
    """All the text within an element, with single spaces."""
    if element is None:
        return ""
    return " ".join(without_marks("".join(element.itertext())).split())


def is_shorter(element: Element, characters: int) -> bool:
    """Whether an element has less text than this. Each tag counts as one, to bound the time."""
    for inner in element.iter():
        tail = None if inner is element else inner.tail
        characters -= 1 + len((inner.text or "").strip()) + len((tail or "").strip())
        if characters <= 0:
            return False
    return True


def is_note_mark(element: Element) -> bool:
    """Whether all of an element's text looks like a footnote's mark."""
    return is_shorter(element, 12) and bool(NOTE_MARK.fullmatch(element_text(element)))


def text_within(element: Element, blocks: Container[str], spaced: Container[str]) -> str:
    """An element's text for a Flow. `blocks` names the elements that are blocks of their own,
    and `spaced` those that only stand apart from their neighbours.
    """
    parts = []
    for event, inner in etree.iterwalk(element, events=("start", "end")):
        if (name := name_of(inner)) in blocks:
            parts.append(NEW_LINE * 2)
        elif name in spaced:
            parts.append(" ")
        if event == "start":
            parts.append(inner.text or "")
        elif inner is not element:
            parts.append(inner.tail or "")
    return "".join(parts)
