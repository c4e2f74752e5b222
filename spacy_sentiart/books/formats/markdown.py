"""Markdown: CommonMark with front matter, footnotes and tables, read as the page that it gives."""

import re
from html import escape
from typing import Any

from ...errors import SentiArtError
from ..model import Book, Kind
from . import Format
from ._flow import NEW_LINE
from ._pages import PageReader, body_of, parse_html_text
from ._text import typed_text
from ._xml import Element, element_text

# The parser silently drops what lies deeper than this.
MAX_NESTING = 40
_FRONT_MATTER = re.compile(r"---[ \t]*\n([\w-]+:.{0,20000}?\n)(?:---|\.\.\.)[ \t]*(?:\n|$)", re.S)
# Pandoc's attributes, such as {#intro .unnumbered}, the fences of its divisions, and its spacers.
_ATTRIBUTES = re.compile(r"\{(?:[#.][^{}\n]{1,200}|-)\}|^:{3,}[^\n]{0,200}$|^\\$", re.M)


def _front_matter_fields(text: str) -> dict[str, str]:
    import yaml

    try:
        fields = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        return {}
    found = {}
    for key, value in fields.items() if isinstance(fields, dict) else ():
        values = value if isinstance(value, list) else [value]
        names = (one.get("name") if isinstance(one, dict) else one for one in values)
        found[key.lower()] = "; ".join(name for name in names if isinstance(name, str))
    return found


def _as_html(text: str, source: str) -> str:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin

    parser = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING, "inline_definitions": True})
    parser.enable("table").use(footnote_plugin, inline=False, move_to_end=False)
    parser.add_render_rule("footnote_reference_open", lambda *_: '<aside class="footnote">')
    parser.add_render_rule("footnote_reference_close", lambda *_: "</aside>")
    parser.add_render_rule("definition", _link_definition)
    environment: dict[str, Any] = {}
    tokens = parser.parse(text, environment)
    if any(token.level >= MAX_NESTING - 1 for token in tokens):
        raise SentiArtError(f"{source} has lists or quotations that are nested too deeply.")
    return parser.renderer.render(tokens, parser.options, environment)


def _link_definition(renderer: Any, tokens: Any, place: int, *_: Any) -> str:
    meta = tokens[place].meta
    text = f"[{meta['label']}]: {meta['url']} {meta['title']}"
    return f'<aside class="footnote">{escape(text)}</aside>'


def _title(body: Element) -> str:
    """The first heading, if it stands alone above all the others."""
    is_title = len(body.findall("h1")) == 1 and body[0].tag == "h1"
    return element_text(body[0]) if is_title else ""


def read_markdown(data: bytes, source: str) -> Book:
    """A Markdown file. Its title and author come from its front matter, if it has any."""
    text = typed_text(data, source)
    reader, fields = PageReader(), {}
    if front_matter := _FRONT_MATTER.match(text):
        fields = _front_matter_fields(front_matter[1])
        reader.flow.set_aside(Kind.FRONT_MATTER, front_matter[1].replace("\n", NEW_LINE))
        text = text[front_matter.end() :]
    page = _as_html(_ATTRIBUTES.sub("", text), source)
    body = body_of(parse_html_text(f"<body>{page}", source))
    reader.read(body)
    return reader.flow.builder.build(
        title=fields.get("title") or _title(body), author=fields.get("author")
    )


FORMAT = Format(suffixes=(".md", ".markdown"), read=read_markdown)
