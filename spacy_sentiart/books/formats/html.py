"""A web page: its headings and typed sections are the divisions."""

from ..model import Book
from . import Format
from ._fan_fiction import title_and_author
from ._pages import PageReader, body_of, parse_html
from ._sniffing import root_name
from ._xml import Element, element_text


def _meta(root: Element, *names: str) -> list[str]:
    tags = root.iterfind("{*}head/{*}meta")
    return [tag.get("content", "") for tag in tags if tag.get("name", "").lower() in names]


def read_html(data: bytes, source: str) -> Book:
    """A page in the character set that it declares."""
    root = parse_html(data, source)
    title, author = title_and_author(root)
    titles = [title, *_meta(root, "dc.title"), element_text(root.find("{*}head/{*}title"))]
    reader = PageReader()
    reader.read(body_of(root))
    return reader.flow.builder.build(
        title=next(filter(None, titles), None),
        author=author or "; ".join(_meta(root, "author", "dc.creator")),
    )


FORMAT = Format(
    suffixes=(".html", ".htm", ".xhtml"),
    read=read_html,
    recognises=lambda data: root_name(data) in ("html", "head", "body"),
)
