"""Reading HTML pages into a book. An EPUB has many, and Markdown is turned into one.

Three things can begin a division: an entry of an EPUB's navigation, a section that says what
it is (`epub:type="chapter"`), and a heading. Those that come with no text between them are one
division, which takes its title and its level from the entry or the heading, and its kind from
the section. Where there is a navigation, a heading that it omits begins none, unless it begins
a page that the navigation omits too.
"""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lxml import etree

from ...errors import SentiArtError
from ...files.reading import decode
from ..model import Division, DivisionKind, Kind
from ..units import GROUPS
from . import _html_roles as roles
from ._fan_fiction import archive_kinds
from ._flow import NEW_LINE, OWN_LINE, SPEECH, Flow, Style, without_marks
from ._sniffing import declares_xml, opening
from ._xml import Element, name_of, parse_xml, refuse_many_tags, text_within

_CHARSET = re.compile(
    r"""<(?:meta\b[^<>]*?charset|\?xml\b[^<>]*?encoding)\s*=\s*["']?([\w.:-]+)""", re.I
)
# Below the levels of all headings and of any usual navigation.
UNLISTED_LEVEL = 100
# A cover, a title page or a dedication is no longer than this.
MAX_MATTER_CHARACTERS = 2000
_HEADING = Style(Kind.HEADING)


class Entry(NamedTuple):
    """An entry of a table of contents. The outermost have the level 1."""

    level: int
    title: str


@dataclass
class _Section:
    """An element that says it is a division."""

    kind: DivisionKind
    division: Division | None = None
    level: int = 0


class _Place(NamedTuple):
    """What an element and its ancestors say about its text."""

    style: Style = Style()
    keeps_lines: bool = False
    section: _Section | None = None
    """The innermost around it."""
    ending: str = ""
    """What its end tag ends: "block", "line", "speech" or nothing."""


def parse_html(data: bytes, source: str) -> Element:
    """The root of a page, which is read as XHTML if it is well-formed and says it is."""
    head = opening(data)
    if declares_xml(data) or "www.w3.org/1999/xhtml" in head:
        try:
            return _without_code(parse_xml(data, source))
        except SentiArtError:
            pass  # Browsers and e-readers forgive it, and so does the HTML parser.
    declared = _CHARSET.search(head)
    return parse_html_text(decode(data, source, declared[1] if declared else None), source)


def parse_html_text(text: str, source: str) -> Element:
    """The root of a page that is already decoded."""
    refuse_many_tags(text.count("<"), source)
    parser = etree.HTMLParser(
        encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True, no_network=True
    )
    # The parser would drop what follows these, and browsers do not.
    text = re.sub(r"(?i)</(?:body|html)\s*>", "", without_marks(text))
    root = etree.fromstring(text.encode() or b"<html>", parser)
    if parser.error_log.filter_from_fatals():
        raise SentiArtError(f"{source} is damaged, or its elements are nested too deeply.")
    return etree.Element("html") if root is None else _without_code(root)


def _without_code(root: Element) -> Element:
    etree.strip_elements(root, "{*}script", "{*}style", with_tail=False)
    return root


def body_of(root: Element) -> Element:
    """The element that holds a page's text."""
    body = root.find("{*}body")
    if body is None:
        body = etree.Element("body")
        body.extend([child for child in root if name_of(child) != "head"])
    return body


class PageReader:
    """Reads pages, one after the other, into its `flow`."""

    def __init__(self, *, has_navigation: bool = False) -> None:
        self.flow = Flow()
        self._has_navigation = has_navigation
        self._targets: dict[str, Sequence[Entry]] = {}
        self._kinds: dict[Element, Kind] = {}
        self._entries: deque[Entry] = deque()
        self._sections: deque[_Section] = deque()
        self._outer_level = 0
        self._at_unlisted_top = False
        self._listed: Division | None = None
        self._capital = ""

    def read(
        self,
        body: Element,
        targets: Mapping[str, Sequence[Entry]] | None = None,
        *,
        left_out: Kind | None = None,
        paratext: bool = False,
    ) -> None:
        """Read a page's body.

        `targets` holds the navigation's entries by the id that they point to, or "" for the top.
        `left_out` is the kind of a page that is known not to be story, and `paratext` says that
        it is known to be a preface or the like.
        """
        self._targets = dict(targets or {})
        self._kinds = dict.fromkeys(roles.linked_contents(body), Kind.CONTENTS)
        self._kinds |= archive_kinds(body)
        if left_out:
            self._kinds[body] = left_out
        self._at_unlisted_top = not targets
        self._entries += self._targets.pop("", ())
        page = None
        if paratext and not roles.types_of(body):
            page = self._announce_section(DivisionKind.PARATEXT, None)
        self._walk(body, _Place(section=page))
        self.flow.end_block()
        self._open_divisions()
        if page:
            self._end_section(page)

    def _announce_section(self, kind: DivisionKind, outer: _Section | None) -> _Section:
        if not self._sections:
            self._outer_level = outer.level if outer else 0
        self._sections.append(_Section(kind))
        return self._sections[-1]

    def _leave_out(self, element: Element, kind: Kind) -> None:
        self._reach_all(element)
        self.flow.set_aside(kind, text_within(element, roles.BLOCKS, ("br",)))

    def _reach_all(self, element: Element) -> None:
        if self._targets:
            for inner in element.iter():
                self._reach(inner)

    def _walk(self, body: Element, outermost: _Place) -> None:
        places = [outermost]
        walker = etree.iterwalk(body, events=("start", "end"))
        for event, element in walker:
            if event == "end":
                self._end(places.pop(), places[-1])
                if element.tail:
                    self._write(element.tail, places[-1])
            elif place := self._start(element, places[-1]):
                places.append(place)
                if element.text:
                    self._write(element.text, place)
            else:
                places.append(places[-1]._replace(ending=""))
                walker.skip_subtree()

    def _reach(self, element: Element) -> None:
        for key in (element.get("id"), element.get("name")):
            self._entries += self._targets.pop(key, ())

    def _start(self, element: Element, outer: _Place) -> _Place | None:
        """The place within an element, or None if it is left out."""
        name = name_of(element)
        types: set[str] = set()
        classes: set[str] = set()
        if element.attrib:
            types, classes = roles.types_of(element), roles.classes_of(element)
            self._reach(element)
        kind = self._kinds.get(element) or roles.left_out_kind(element, name, types, classes)
        if kind and kind != Kind.HEADING:
            if name in roles.BLOCKS:
                self.flow.mark(" ")
            self._leave_out(element, kind)
            return None
        if name not in roles.BLOCKS:
            return self._start_inline(element, name, types, classes, outer)
        if outer.style.in_lines and roles.is_line(element, name, classes) and not types:
            self.flow.mark(OWN_LINE)
            return outer._replace(ending="line")
        self.flow.end_block()
        place = self._start_block(element, name, types, classes, outer)
        if name in roles.HEADINGS or kind == Kind.HEADING:
            self._start_heading(element, roles.HEADINGS.get(name, 2), outer)
            return place._replace(style=_HEADING)
        return place

    def _start_inline(
        self, element: Element, name: str, types: set[str], classes: set[str], outer: _Place
    ) -> _Place:
        if name == "br":
            self.flow.mark(NEW_LINE)
        elif name == "img":
            self._capital = roles.drop_capital(element)
            if not self._capital:
                self.flow.set_aside(Kind.CAPTION, element.get("alt", ""))
        elif "stage-direction" in types:
            return outer._replace(style=outer.style.as_kind(Kind.STAGE), ending="")
        elif outer.style.in_lines and roles.is_line(element, name, classes):
            self.flow.mark(OWN_LINE)
            return outer._replace(ending="line")
        return outer._replace(ending="") if outer.ending else outer

    def _start_block(
        self, element: Element, name: str, types: set[str], classes: set[str], outer: _Place
    ) -> _Place:
        style, section, ending = outer.style, outer.section, "block"
        if name == "tr" and len(element) and "persona" in roles.types_of(element[0]):
            style, ending = SPEECH, "speech"
        elif name in ("td", "th") and "persona" in types:
            style = style.as_kind(Kind.SPEAKER)
        elif "stage-direction" in types:
            style = style.as_kind(Kind.STAGE)
        elif name == "hgroup":
            style = _HEADING
        elif roles.is_verse(types, classes):
            style = style.as_verse()
        if types and (kind := roles.division_kind(element, name, types)):
            section = self._announce_section(kind, section)
        return _Place(style, outer.keeps_lines or name == "pre", section, ending)

    def _start_heading(self, heading: Element, level: int, outer: _Place) -> None:
        if outer.style == _HEADING and heading.getprevious() is not None:
            return  # A subtitle.
        if not any(text.strip() for text in heading.itertext()):
            return
        self._reach_all(heading)
        if self._entries or self._sections:
            self._open_divisions(level)
        elif not self._has_navigation:
            self.flow.open_division(level + (outer.section.level if outer.section else 0))
        elif self._at_unlisted_top:
            self.flow.open_division(UNLISTED_LEVEL + level)
        self._at_unlisted_top = False

    def _open_divisions(self, heading_level: int = UNLISTED_LEVEL) -> None:
        """Open those that the entries and sections since the last text have announced."""
        entries, sections = self._entries, self._sections
        self._entries, self._sections = deque(), deque()
        level = self._outer_level
        while entries:
            # Of two entries for one section, the first is a group without a page of its own.
            section = sections.popleft() if len(entries) <= len(sections) else None
            level, title = entries.popleft()
            kind = section.kind if section else None
            self._listed = division = self.flow.open_division(level, kind, title, reopen=True)
            if section:
                section.division, section.level = division, level
        for section in sections:
            level += UNLISTED_LEVEL if self._has_navigation else heading_level
            section.division, section.level = self.flow.open_division(level, section.kind), level

    def _part_from_short_entry(self) -> None:
        """A page that the navigation omits must not be judged by a title such as "Dedication"."""
        listed, self._listed = self._listed, None
        is_short = listed and self.flow.builder.length - listed.start < MAX_MATTER_CHARACTERS
        if listed and is_short and not listed.kind and not listed.children:
            self.flow.open_division(UNLISTED_LEVEL)

    def _end_section(self, section: _Section) -> None:
        if section.division is None:
            self.flow.end_block()
            self._open_divisions()
        # The chapters of a part often follow it, in files of their own.
        if section.division and section.kind not in GROUPS:
            self.flow.end_division(section.division)

    def _end(self, place: _Place, outer: _Place) -> None:
        if place.ending == "block":
            self.flow.end_block()
        elif place.ending == "line":
            self.flow.mark(OWN_LINE)
        elif place.ending == "speech":
            self.flow.end_speech()
        if place.section and place.section is not outer.section:
            self._end_section(place.section)

    def _write(self, text: str, place: _Place) -> None:
        if not text.isspace():
            if self._entries or self._sections:
                self._open_divisions()
            elif self._at_unlisted_top:
                self._part_from_short_entry()
            self._at_unlisted_top = False
            if self._capital and not text.lstrip().startswith(self._capital):
                text = self._capital + text
            self._capital = ""
        if place.keeps_lines:
            text = text.replace("\n", NEW_LINE)
        self.flow.write(text, place.style)
