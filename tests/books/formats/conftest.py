import io
import zipfile
from pathlib import Path

import pytest

from spacy_sentiart.books.formats import find_format
from spacy_sentiart.books.headings import heading_words
from spacy_sentiart.books.model import STORY
from spacy_sentiart.books.reading import read_book
from spacy_sentiart.books.story import story_of
from spacy_sentiart.books.units import find_units

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


class Reading:
    """What the tests ask of a file: its reader's blocks, and the book after all steps."""

    def __init__(self, name, data, lang="en"):
        data = data.encode() if isinstance(data, str) else data
        marked = find_format(data, Path(name).suffix).read(data, name)
        self.blocks = [(str(block.kind), marked.text(block)) for block in marked.blocks]
        self.kept = [text for kind, text in self.blocks if kind in STORY]
        self.left_out = [(kind, text) for kind, text in self.blocks if kind not in STORY]
        self.book = read_book(Path(name), data, lang=lang)
        self.text = story_of(self.book).text
        self.paths = [unit.path for unit in find_units(self.book, heading_words(lang))]


class Files:
    """Small files of the formats that need more than a string."""

    @staticmethod
    def zip(members):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in members.items():
                archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
        return buffer.getvalue()

    @staticmethod
    def tei(text, header="<title>Tides</title>"):
        return (
            '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt>'
            f"{header}</titleStmt></fileDesc></teiHeader><text>{text}</text></TEI>"
        )

    @staticmethod
    def page(body):
        return (
            '<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml" '
            f'xmlns:epub="http://www.idpf.org/2007/ops"><head><title/></head><body>{body}</body>'
            "</html>"
        )

    def epub_members(self, pages, *, nav="", ncx="", package="", non_linear=()):
        """A page whose body is None is in the spine, but not in the archive."""
        items = "".join(f'<item id="{name}" href="{name}.xhtml"/>' for name in pages)
        spine = "".join(
            f'<itemref idref="{name}" linear="{"no" if name in non_linear else "yes"}"/>'
            for name in pages
        )
        members = {f"b/{name}.xhtml": self.page(body) for name, body in pages.items() if body}
        if nav:
            items += '<item id="nav" href="nav.xhtml" properties="nav"/>'
            members["b/nav.xhtml"] = self.page(f'<nav epub:type="toc"><ol>{nav}</ol></nav>')
        if ncx:
            items += '<item id="ncx" href="toc.ncx" media-type="application/x-dtbncx+xml"/>'
            members["b/toc.ncx"] = f"<ncx><navMap>{ncx}</navMap></ncx>"
        members["META-INF/container.xml"] = '<c><rootfile full-path="b/book.opf"/></c>'
        members["b/book.opf"] = (
            f"<package>{package}<manifest>{items}</manifest><spine>{spine}</spine></package>"
        )
        return members

    def epub(self, pages, **settings):
        return self.zip(self.epub_members(pages, **settings))

    def docx_members(self, body, **parts):
        return {
            f"word/{name}.xml": f'<{name} xmlns="{WORD}" xmlns:w="{WORD}">{text}</{name}>'
            for name, text in {"document": f"<body>{body}</body>", **parts}.items()
        }

    def docx(self, body, **parts):
        return self.zip(self.docx_members(body, **parts))


@pytest.fixture(scope="session")
def read():
    return Reading


@pytest.fixture(scope="session")
def files():
    return Files()


@pytest.fixture(scope="session")
def prose():
    """A paragraph that is plainly story."""
    return "The tide came in over the flats, and the two sisters hauled their boat up the sand."
