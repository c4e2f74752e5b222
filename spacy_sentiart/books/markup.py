"""HTML, EPUB, TEI and DOCX, reduced to headings and paragraphs."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote

from lxml import etree, html

from ..errors import SentiArtError, reported_as
from ..files.reading import decode, open_zip

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "head"}
BLOCKS = HEADINGS | set(
    "p div section article blockquote pre ul ol li dd dt tr hr body lg sp".split()
)
LINES = {"br", "l", "lb", "speaker"}
CELLS = {"td", "th", "stage"}
SKIPPED = {
    "script",
    "style",
    "nav",
    "noscript",
    "template",
    "svg",
    "note",
    "fw",
    "front",
    "back",
    "teiHeader",
}
SKIPPED_KINDS = {
    *("frontmatter", "backmatter", "toc", "pg-boilerplate"),
    *("noteref", "footnote", "endnotes", "pagenum", "pageno", "pagebreak"),
}
_BLOCK, _HEADING, _LINE = "\ue000", "\ue001", "\ue002"


class Document(NamedTuple):
    blocks: list[tuple[str, bool]]
    """Each block's text, and whether it is a heading."""
    title: str | None
    author: str | None


def _xml(data: bytes, source: str) -> Any:
    parser = etree.XMLParser(resolve_entities="internal", no_network=True, load_dtd=False)
    try:
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise SentiArtError(f"{source} is not well-formed XML: {error.msg}.") from error


def _name(element: Any) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _texts(element: Any, keep_lines: bool = False) -> Iterator[str]:
    name = _name(element)
    kinds = (
        " ".join(
            v for k, v in element.items() if k in ("class", "epub:type") or k.endswith("}type")
        )
        if name
        else ""
    )
    if name and name not in SKIPPED and SKIPPED_KINDS.isdisjoint(kinds.split()):
        keep_lines = keep_lines or name == "pre"
        inner = element.text or ""
        yield _BLOCK * (
            name in BLOCKS and not (name in ("p", "lg") and _name(element.getparent()) == "sp")
        )
        yield _HEADING * (name in HEADINGS) + " " * (name in CELLS or name == "p")
        yield inner.replace("\n", _LINE) if keep_lines else inner
        for child in element:
            yield from _texts(child, keep_lines)
            yield (child.tail or "").replace("\n", _LINE if keep_lines else " ")
        # The full stop is what marks a speaker's label in a plain text.
        yield "." * (
            name == "speaker" and not "".join(element.itertext()).strip().endswith((".", ":"))
        )
        ends_block = name in BLOCKS and _name(element.getparent()) != "sp"
        yield _BLOCK if ends_block else _LINE if name in LINES | BLOCKS else " " * (name in CELLS)


def _blocks(element: Any) -> list[tuple[str, bool]]:
    blocks = []
    for block in "".join(_texts(element)).split(_BLOCK):
        lines = (" ".join(line.split()) for line in block.replace(_HEADING, "").split(_LINE))
        if text := "\n".join(lines).strip():
            blocks.append((text, _HEADING in block))
    return blocks


def _first_text(root: Any, path: str) -> str | None:
    element = root.find(path)
    return None if element is None else " ".join(" ".join(element.itertext()).split()) or None


def _html(data: bytes, source: str) -> Any:
    try:
        parser = html.HTMLParser(encoding="utf-8", huge_tree=True)
        return html.document_fromstring(decode(data, source).encode(), parser)
    except etree.ParserError as error:
        raise SentiArtError(f"{source} holds no HTML.") from error


def read_html(data: bytes, source: str) -> Document:
    root = _html(data, source)
    body = root.find("body")
    authors = root.xpath("//meta[@name='author' or @name='dc.creator']/@content")
    title = _first_text(root, "head/title")
    return Document([] if body is None else _blocks(body), title, authors[0] if authors else None)


def read_tei(data: bytes, source: str) -> Document:
    root = _xml(data, source)
    text = root.find("{*}text")
    if _name(root) != "TEI" or text is None:
        raise SentiArtError(f"{source} is XML, but not a TEI text.")
    title, author = (_first_text(root, f".//{{*}}titleStmt/{{*}}{n}") for n in ("title", "author"))
    author = _first_text(root, ".//{*}titleStmt/{*}author/{*}persName") or author
    return Document(_blocks(text), title, author)


def _read_epub(archive: zipfile.ZipFile, source: str) -> Document:
    container = _xml(archive.read("META-INF/container.xml"), source)
    path = container.find(".//{*}rootfile").get("full-path")
    package = _xml(archive.read(path), source)
    files = {item.get("id"): item.get("href") for item in package.iterfind(".//{*}item")}
    blocks = []
    # A spine that repeats a file would multiply the unpacked size.
    for key in dict.fromkeys(
        ref.get("idref") for ref in package.iterfind(".//{*}itemref") if ref.get("linear") != "no"
    ):
        name = posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(files[key])))
        blocks += read_html(archive.read(name), f"{name} in {source}").blocks
    return Document(
        blocks, _first_text(package, ".//{*}title"), _first_text(package, ".//{*}creator")
    )


def _read_docx(data: bytes) -> Document:
    import docx

    document = docx.Document(io.BytesIO(data))
    headings = {
        style.style_id for style in document.styles if (style.name or "").startswith("Heading")
    }
    paragraphs = document.element.body.iterfind(".//{*}p")
    blocks = [(p.text.strip(), p.style in headings) for p in paragraphs if p.text.strip()]
    return Document(
        blocks, document.core_properties.title or None, document.core_properties.author or None
    )


def read_zipped(data: bytes, source: str) -> Document:
    archive = open_zip(data, source)
    names = archive.namelist()
    with reported_as(f"{source} is damaged"):
        if "word/document.xml" in names:
            return _read_docx(data)
        if "META-INF/container.xml" in names:
            return _read_epub(archive, source)
    raise SentiArtError(f"{source} is a zip archive, but neither an EPUB nor a DOCX file.")
