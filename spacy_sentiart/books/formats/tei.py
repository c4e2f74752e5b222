"""TEI P5 and P4: novels, plays, editions, and corpora of them.

Each `div` is a division, whose `type` gives its kind. Of an edition's readings the corrected,
regularised and expanded one is story, and the others are recorded. What `front` and `back`
hold is left out only if its markup says what it is: the rest is paratext, judged by its text.
"""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from ...errors import SentiArtError
from ..headings import plain_words
from ..model import Book, Division, DivisionKind, Kind
from . import Format
from ._flow import NO_SPACE, OWN_LINE, PRINTED_BREAK, SPEECH, WITHIN_WORD, Flow, Style
from ._sniffing import root_name
from ._tei_tokens import TokenSpacing, lacks_spaces
from ._xml import Element, element_text, is_note_mark, name_of, parse_xml, text_within

_ROOTS = {"tei", "tei.2", "teicorpus", "teicorpus.2"}
_DIVISIONS = {"div", *(f"div{depth}" for depth in range(8)), "prologue", "epilogue"}
_BLOCKS = _DIVISIONS | set(
    """p ab lg sp head list item table row cell opener closer salute signed dateline byline
    postscript epigraph argument trailer addrLine set floatingText castItem titlePart docAuthor
    docImprint figDesc eg""".split()
)
_SPACED = {"l", "lb", "w", "role", "roleDesc", "label", "speaker", "stage"}
_LEFT_OUT = {
    name: kind
    for kind, names in {
        Kind.NOTE: """note noteGrp gap desc metamark index interp interpGrp spanGrp witDetail wit
            certainty listPerson listBibl listWit fs""",
        Kind.CAPTION: "figDesc formula",
        Kind.FURNITURE: "fw",
        Kind.VARIANT: "del surplus",
        Kind.FRONT_MATTER: "titlePage castList docTitle docImprint docEdition imprimatur",
    }.items()
    for name in names.split()
}
_TITLE_PAGE_PARTS = {"docAuthor", "docDate", "byline", "titlePart", "performance", "epigraph"}
_KINDS = {"head": Kind.HEADING, "trailer": Kind.HEADING, "speaker": Kind.SPEAKER} | dict.fromkeys(
    ("stage", "set", "view", "camera", "sound"), Kind.STAGE
)
_PREFERRED_READINGS = {"corr", "reg", "expan", "ex", "lem"}
# The values of `type`, in lower case and without accents or marks.
_DIVISION_TYPES = {
    name: kind
    for kind, names in {
        DivisionKind.VOLUME: "volume vol band tome",
        DivisionKind.PART: "part book group teil buch partie livre deel",
        DivisionKind.ACT: "act acte akt aufzug bedrijf",
        DivisionKind.STORY: "story shortstory tale novella novel play",
        DivisionKind.POEM: "poem sonnet ode gedicht poeme",
        DivisionKind.CHAPTER: """chapter chap kapitel chapitre hoofdstuk canto letter prologue
            prolog epilogue epilog induction""",
        DivisionKind.SCENE: "scene szene auftritt toneel",
        DivisionKind.PARATEXT: """liminal preface foreword afterword dedication tothereader appendix
            introduction""",
    }.items()
    for name in names.split()
}
_FRAME_TYPES = {"prologue", "prolog", "epilogue", "epilog", "induction"}
_MATTER_TYPES = {
    name: kind
    for kind, names in {
        Kind.FRONT_MATTER: """titlepage halftitle halftitlepage copyright imprint imprimatur
            dramatispersonae castlist frontispiece ack acknowledgements""",
        Kind.BACK_MATTER: "index glossary bibliography bibliogr colophon errata corrigenda",
        Kind.CONTENTS: "contents toc tableofcontents",
        Kind.ADVERT: "advertisement publishersadvertisement",
    }.items()
    for name in names.split()
}
# Letter forms of old print, which no word list has.
_OLD_LETTERS = {"ſ": "s", "ꝛ": "r", "aͤ": "ä", "oͤ": "ö", "uͤ": "ü"}


class _Place(NamedTuple):
    """What an element's ancestors say about it."""

    style: Style = Style()
    level: int = 0
    in_matter: bool = False
    """Within `front` or `back`, and not yet within a division there."""
    in_unit: bool = False
    """Within a chapter, a scene or paratext, where a letter or a poem is only a section."""
    is_embedded: bool = False
    """Within a text that the story quotes, whose divisions are not the book's."""


def _type_of(element: Element) -> str:
    name = name_of(element)
    return name if name in _FRAME_TYPES else "".join(plain_words(element.get("type", "")))


def _page_breaks_part_words(root: Element) -> bool:
    """Whether a bare `pb` stands for a space. It does not if the file spaces most of them."""
    breaks = list(islice(root.iter("{*}pb"), 200))
    spaced = 0
    for page_break in breaks:
        previous = page_break.getprevious()
        before = page_break.getparent().text if previous is None else previous.tail
        spaced += not (before and before[-1].strip() and (page_break.tail or " ")[0].strip())
    return 2 * spaced <= len(breaks) or any(pb.get("break") == "no" for pb in breaks)


class _Reader:
    """Walks the tree by recursion, which the parser's limit of 256 levels keeps short."""

    def __init__(self, root: Element) -> None:
        self.flow = Flow()
        self.page_break = PRINTED_BREAK if _page_breaks_part_words(root) else ""
        self.tokens: TokenSpacing | None = None
        self.readers: dict[str, Callable[[Element, _Place], None]] = {
            **dict.fromkeys([*_BLOCKS, *_KINDS], self.block),
            **dict.fromkeys(_DIVISIONS, self.division),
            **dict.fromkeys(("choice", "app", "rdgGrp"), self.readings),
            **dict.fromkeys(("lb", "pb", "cb"), self.printed_break),
            **dict.fromkeys(("w", "pc"), self.token),
            **dict.fromkeys(("front", "back"), self.matter),
            "text": self.text,
            "floatingText": self.embedded,
            "figure": self.figure,
            "g": self.glyph,
            "l": self.line,
            "label": self.label,
            "lg": self.stanza,
            "milestone": self.milestone,
            "ref": self.reference,
            "restore": self.restored,
            "sp": self.speech,
            "space": lambda element, place: self.flow.mark(" "),
            "subst": self.elements_only,
        }

    def write(self, text: str | None, place: _Place) -> None:
        if text:
            if not text.isascii():
                for old, new in _OLD_LETTERS.items():
                    text = text.replace(old, new)
            self.flow.write(text, place.style)

    def leave_out(self, element: Element, kind: Kind) -> None:
        self.flow.set_aside(kind, text_within(element, _BLOCKS, _SPACED))

    def content(self, element: Element, place: _Place) -> None:
        self.write(element.text, place)
        for child in element:
            name = name_of(child)
            if kind := _LEFT_OUT.get(name):
                self.leave_out(child, kind)
            else:
                self.readers.get(name, self.content)(child, place)
            self.write(child.tail, place)

    def elements_only(self, element: Element, place: _Place) -> None:
        """White space between the parts of `subst` is not text."""
        element.text = (element.text or "").strip()
        for child in element:
            child.tail = (child.tail or "").strip()
        self.content(element, place)

    def document(self, root: Element, place: _Place) -> None:
        """The texts of a TEI document, or of each document in a corpus."""
        for child in root:
            if name_of(child) == "text":
                self.tokens = TokenSpacing(child) if lacks_spaces(child) else None
                self.content(child, place)
            elif name_of(child).lower() in _ROOTS:
                kind = (
                    DivisionKind.STORY if child.find("{*}text") is not None else DivisionKind.PART
                )
                division = self.flow.open_division(place.level + 1, kind, _title(child))
                self.document(child, place._replace(level=place.level + 1))
                self.flow.end_division(division)
        self.flow.end_block()

    def text(self, element: Element, place: _Place) -> None:
        """One text of a `group`."""
        if place.is_embedded or place.in_unit:
            self.embedded(element, place)
            return
        kind = DivisionKind.STORY if element.find("{*}group") is None else DivisionKind.PART
        paths = ("{*}front//{*}titlePart", "{*}front/{*}head", "{*}body/{*}head")
        title = next(filter(None, (element_text(element.find(path)) for path in paths)), "")
        division = self.flow.open_division(place.level + 1, kind, title)
        self.content(element, place._replace(level=place.level + 1))
        self.flow.end_division(division)

    def embedded(self, element: Element, place: _Place) -> None:
        self.block(element, place._replace(is_embedded=True))

    def matter(self, element: Element, place: _Place) -> None:
        """`front` or `back`. Each run of loose paragraphs in it is paratext."""
        if place.is_embedded:
            self.block(element, place)
            return
        outer = Kind.FRONT_MATTER if name_of(element) == "front" else Kind.BACK_MATTER
        loose: Division | None = None
        self.write(element.text, place)
        for child in element:
            name = name_of(child)
            if name in _LEFT_OUT or name in _TITLE_PAGE_PARTS or _type_of(child) == "notes":
                self.leave_out(child, Kind.NOTE if "note" in name + _type_of(child) else outer)
            elif name in _DIVISIONS:
                self.division(child, place._replace(in_matter=True))
                loose = None
            else:
                loose = loose or self.flow.open_division(place.level + 1, DivisionKind.PARATEXT)
                self.readers.get(name, self.content)(child, place._replace(in_unit=True))
            self.write(child.tail, place)
        if loose:
            self.flow.end_division(loose)

    def division(self, element: Element, place: _Place) -> None:
        type_name = _type_of(element)
        # Notes are left out one by one, and a quoted text may well have a title page.
        if place.is_embedded or type_name == "notes":
            self.block(element, place)
            return
        if (matter := _MATTER_TYPES.get(type_name)) and not place.in_unit:
            self.leave_out(element, matter)
            return
        kind = _DIVISION_TYPES.get(type_name)
        if type_name not in _FRAME_TYPES and place.in_matter:
            kind = DivisionKind.PARATEXT
        elif place.in_unit and type_name not in (*_FRAME_TYPES, "chapter", "scene"):
            kind = None
        is_unit = kind in (DivisionKind.CHAPTER, DivisionKind.SCENE, DivisionKind.PARATEXT)
        division = self.flow.open_division(place.level + 1, kind)
        self.content(element, _Place(place.style, place.level + 1, False, place.in_unit or is_unit))
        self.flow.end_division(division)
        division.title = division.title or element.get("n", "")

    def milestone(self, element: Element, place: _Place) -> None:
        if element.get("unit") == "chapter" and not (place.in_unit or place.is_embedded):
            self.flow.open_division(place.level + 1, DivisionKind.CHAPTER, element.get("n", ""))
        else:
            self.flow.mark(WITHIN_WORD if element.get("break") == "no" else " ")

    def block(self, element: Element, place: _Place) -> None:
        self.flow.end_block()
        if self.tokens:
            self.tokens.new_paragraph()
        if kind := _KINDS.get(name_of(element)):
            place = place._replace(style=place.style.as_kind(kind))
        self.content(element, place)
        self.flow.end_block()

    def label(self, element: Element, place: _Place) -> None:
        """Between paragraphs it is a subheading. In a list or a paragraph it is text."""
        if name_of(element.getparent()) in _DIVISIONS:
            self.block(element, place._replace(style=Style(Kind.HEADING)))
        else:
            self.content(element, place)
            self.flow.mark(" ")

    def speech(self, element: Element, place: _Place) -> None:
        self.flow.end_speech()
        self.content(element, place._replace(style=SPEECH))
        self.flow.end_speech()

    def stanza(self, element: Element, place: _Place) -> None:
        self.block(element, place._replace(style=place.style.as_verse()))

    def line(self, element: Element, place: _Place) -> None:
        # The later parts of a split line go on with it, if the same speaker has them.
        self.flow.mark(" " if element.get("part") in ("M", "F") else OWN_LINE)
        self.content(element, place._replace(style=place.style.as_verse()))

    def readings(self, element: Element, place: _Place) -> None:
        """The alternatives of a `choice` or an apparatus, of which one is story."""
        options = [child for child in element if _LEFT_OUT.get(name_of(child)) != Kind.NOTE]
        preferred = (
            option
            for option in options
            if name_of(option) in _PREFERRED_READINGS or option.find("{*}lem") is not None
        )
        chosen = next(preferred, options[0] if options else None)
        for child in element:
            if child is chosen:
                self.readers.get(name_of(child), self.content)(child, place)
            else:
                self.leave_out(child, _LEFT_OUT.get(name_of(child), Kind.VARIANT))

    def restored(self, element: Element, place: _Place) -> None:
        """A deletion that the writer took back."""
        for deletion in element.findall("{*}del"):
            deletion.tag = "seg"
        self.content(element, place)

    def printed_break(self, element: Element, place: _Place) -> None:
        if element.get("break") == "no" or element.get("type") == "inWord":
            self.flow.mark(WITHIN_WORD)
        elif name_of(element) == "pb" and not element.get("break"):
            self.flow.mark(self.page_break)
        else:
            self.flow.mark(PRINTED_BREAK)

    def glyph(self, element: Element, place: _Place) -> None:
        if element.get("ref", "").endswith(("EOLhyphen", "EOLunhyphen")):
            self.flow.mark(NO_SPACE)
        else:
            self.content(element, place)

    def token(self, element: Element, place: _Place) -> None:
        if self.tokens is None or name_of(element.getparent()) == "w":
            self.content(element, place)
            return
        before, after = self.tokens.around(element)
        self.flow.mark(before)
        self.content(element, place)
        self.flow.mark(after)

    def reference(self, element: Element, place: _Place) -> None:
        if is_note_mark(element):
            self.leave_out(element, Kind.NOTE)
        else:
            self.content(element, place)

    def figure(self, element: Element, place: _Place) -> None:
        """A picture's caption, unless the figure frames a text that is part of the story."""
        if element.find("{*}floatingText") is None:
            self.leave_out(element, Kind.CAPTION)
        else:
            self.embedded(element, place)


def _title(document: Element) -> str:
    titles = document.findall("{*}teiHeader//{*}titleStmt/{*}title")
    main = (title for title in titles if title.get("type", "main") == "main")
    return element_text(next(main, titles[0] if titles else None))


def _name(author: Element) -> str:
    person = author.find("{*}persName")
    person = author if person is None else person
    parts = [
        element_text(part)
        for name in ("forename", "nameLink", "surname")
        for part in person.iterfind(f"{{*}}{name}")
    ]
    for identifier in person.findall("{*}idno"):
        identifier.text = None
    return " ".join(parts) if person.find("{*}surname") is not None else element_text(person)


def read_tei(data: bytes, source: str) -> Book:
    """A TEI document. Each text of a corpus or a group is a story of its own."""
    root = parse_xml(data, source)
    for inclusion in root.iter("{http://www.w3.org/2001/XInclude}include"):
        if next(inclusion.iterancestors("{*}teiHeader"), None) is None:
            raise SentiArtError(
                f"{source} includes other files, which are not followed. Read those instead."
            )
    if name_of(root).lower() not in _ROOTS or next(root.iter("{*}text"), None) is None:
        raise SentiArtError(f"{source} is XML, but not a TEI text.")
    reader = _Reader(root)
    reader.document(root, _Place())
    statement = root.find("{*}teiHeader//{*}titleStmt")
    authors = [] if statement is None else map(_name, statement.iterfind("{*}author"))
    return reader.flow.builder.build(title=_title(root), author="; ".join(authors))


FORMAT = Format(
    suffixes=(".xml", ".tei"), read=read_tei, recognises=lambda data: root_name(data) in _ROOTS
)
