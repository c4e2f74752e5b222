"""EPUB 2 and 3: the pages in the order of the spine, divided as the navigation says."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import unquote

from ...errors import SentiArtError
from ..model import Book, DivisionKind, Kind
from . import Format
from ._flow import without_marks
from ._html_roles import DIVISION_TYPES, LEFT_OUT_TYPES, types_of
from ._pages import MAX_MATTER_CHARACTERS, Entry, PageReader, body_of, parse_html
from ._xml import Element, element_text, is_shorter
from ._zipped import Archive, member_names, resolve

logger = logging.getLogger(__name__)

CONTAINER, ENCRYPTION = "META-INF/container.xml", "META-INF/encryption.xml"
# A navigation with fewer entries, such as "Cover" and "Start", says less than the headings.
MIN_ENTRIES = 3


class _Package:
    """The package document, which lists a book's files."""

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        rootfile = archive.xml(CONTAINER).find(".//{*}rootfile[@full-path]")
        if rootfile is None:
            raise SentiArtError(f"{archive.source} is damaged: it names no package document.")
        self.name = resolve("", rootfile.get("full-path"))
        self.root = archive.xml(self.name)
        self.items = {item.get("id"): item for item in self.root.iter("{*}item")}
        self._by_lower_case = {name.lower(): name for name in archive.members}
        self.nav_name = self._find("properties", "nav")
        self.nav = self.page(self.nav_name) if self.nav_name else None

    def locate(self, base: str, href: str) -> str:
        """The member that a link means, even if it was made where case does not count."""
        name = resolve(base, href)
        return name if name in self.archive.members else self._by_lower_case.get(name.lower(), name)

    def _find(self, attribute: str, word: str) -> str | None:
        for item in self.items.values():
            if word in item.get(attribute, "").split():
                name = self.locate(self.name, item.get("href", ""))
                return name if name in self.archive.members else None
        return None

    def page(self, name: str) -> Element:
        """The body of a page."""
        return body_of(parse_html(self.archive.read(name), f"{name} in {self.archive.source}"))

    def spine(self) -> dict[str, bool]:
        """The pages in order, and whether each is in the main reading order.

        Each comes once: a spine that repeats a page would multiply the unpacked size.
        """
        pages: dict[str, bool] = {}
        for reference in self.root.iter("{*}itemref"):
            item = self.items.get(key := reference.get("idref", ""))
            if item is None or not item.get("media-type", "").startswith("image/"):
                name = key if item is None else self.locate(self.name, item.get("href", ""))
                pages.setdefault(name, reference.get("linear") != "no")
        return pages if any(pages.values()) else dict.fromkeys(pages, True)

    def _nav_links(self, type_name: str) -> Iterator[Element]:
        for nav in () if self.nav is None else self.nav.iter("{*}nav"):
            if type_name in types_of(nav):
                yield from nav.iter("{*}a", "{*}span") if type_name == "toc" else nav.iter("{*}a")
                return

    def _nav_entries(self) -> Iterator[tuple[str, Entry]]:
        # A label without a link heads a group, which begins where its first member does.
        groups: list[Entry] = []
        for label in self._nav_links("toc"):
            if label.getparent().tag.endswith("li") or label.get("href"):
                level = sum(1 for _ in label.iterancestors("{*}ol", "{*}ul"))
                groups.append(Entry(max(level, 1), element_text(label)))
            if href := label.get("href"):
                yield from ((href, entry) for entry in groups)
                groups = []

    def _ncx_entries(self, name: str) -> Iterator[tuple[str, Entry]]:
        for point in self.archive.xml(name).iter("{*}navPoint"):
            if (content := point.find("{*}content")) is not None:
                level = 1 + sum(1 for _ in point.iterancestors("{*}navPoint"))
                yield content.get("src", ""), Entry(level, element_text(point.find("{*}navLabel")))

    def navigation(self) -> dict[str, dict[str, list[Entry]]]:
        """The entries of the table of contents, by page and by the id that they point to."""
        base, entries = self.nav_name, list(self._nav_entries())
        if not entries and (base := self._find("media-type", "application/x-dtbncx+xml")):
            entries = list(self._ncx_entries(base))
        targets: dict[str, dict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
        if base and len(entries) >= MIN_ENTRIES:
            for href, entry in entries:
                targets[self.locate(base, href)][unquote(href.partition("#")[2])].append(entry)
        return dict(targets)

    def landmarks(self) -> dict[str, set[str]]:
        """What the guide and the landmarks call whole pages, such as "copyright-page"."""
        links = [(self.name, r, {r.get("type", "")}) for r in self.root.iter("{*}reference")]
        links += [(self.nav_name or "", a, types_of(a)) for a in self._nav_links("landmarks")]
        types: dict[str, set[str]] = defaultdict(set)
        for base, link, names in links:
            href = link.get("href", "")
            # A page in which the story starts is never matter.
            if "#" not in href or not names.isdisjoint(("text", "bodymatter")):
                types[self.locate(base, href)] |= names
        return types

    def authors(self) -> Iterator[str]:
        """The creators, without those whose role is another, such as illustrator."""
        roles: dict[str, set[str]] = defaultdict(set)
        for meta in self.root.iterfind(".//{*}meta[@property='role']"):
            roles[meta.get("refines")].add(element_text(meta))
        for creator in self.root.iter("{*}creator"):
            role = creator.get("{http://www.idpf.org/2007/opf}role", "aut")
            if "aut" in roles.get(f"#{creator.get('id')}", {role}):
                yield element_text(creator)


def _refuse_encrypted(package: _Package, pages: dict[str, bool]) -> None:
    """Fonts are often obfuscated by the same means, which does no harm."""
    if ENCRYPTION in package.archive.members:
        references = package.archive.xml(ENCRYPTION).iter("{*}CipherReference")
        if any(package.locate("", cipher.get("URI", "")) in pages for cipher in references):
            raise SentiArtError(
                f"{package.archive.source} is encrypted (DRM). Use a copy that is not."
            )


def _matter_kind(body: Element, landmarks: set[str]) -> Kind | None:
    if landmarks.isdisjoint(("text", "bodymatter")) and is_shorter(body, MAX_MATTER_CHARACTERS):
        return next((LEFT_OUT_TYPES[n] for n in sorted(landmarks) if n in LEFT_OUT_TYPES), None)
    return None


def _with_known_ids(targets: dict[str, list[Entry]], body: Element) -> dict[str, list[Entry]]:
    """Entries for a page, of which one that points to no element of it goes to its top."""
    ids = {"", *body.xpath(".//@id | .//@name")} if targets.keys() - {""} else {""}
    known = {key: entries for key, entries in targets.items() if key in ids}
    return known if known or not targets else {"": next(iter(targets.values()))}


def read_epub(data: bytes, source: str) -> Book:
    """An EPUB. Pages outside the reading order are left out, and a missing one is reported."""
    package = _Package(Archive(data, source))
    pages = package.spine()
    _refuse_encrypted(package, pages)
    if package.archive.members.keys().isdisjoint(pages):
        raise SentiArtError(f"{source} is damaged, or is all pictures: it has no pages of text.")
    navigation, landmarks = package.navigation(), package.landmarks()
    reader = PageReader(has_navigation=not navigation.keys().isdisjoint(pages))
    for name, is_linear in pages.items():
        if name not in package.archive.members:
            logger.warning("%s lacks its page %s, and is read without it.", source, name)
            reader.flow.set_aside(Kind.NOTE, f"[Missing page: {without_marks(name)}]")
            continue
        body, types = package.page(name), landmarks.get(name, set())
        kind = _matter_kind(body, types)
        if not is_linear and not kind:
            kind = Kind.BACK_MATTER if reader.flow.builder.has_story else Kind.FRONT_MATTER
        is_preface = any(DIVISION_TYPES.get(word) == DivisionKind.PARATEXT for word in types)
        targets = _with_known_ids(navigation.get(name, {}), body)
        reader.read(body, targets, left_out=kind, paratext=is_preface)
    reader.flow.end_block()
    title = element_text(package.root.find(".//{*}title"))
    return reader.flow.builder.build(title=title, author="; ".join(package.authors()))


FORMAT = Format(
    suffixes=(".epub",), read=read_epub, recognises=lambda data: CONTAINER in member_names(data)
)
