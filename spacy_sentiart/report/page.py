"""A page that works offline, from the templates and scripts in data/report.

A page's data comes in named parts. Each is compressed JSON, which the browser unpacks when a view
first needs it. Its scripts are the modules in `shared/` and in the folder of the page's name.
"""

import json
import re
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from importlib.resources import files
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import spacy
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from .. import __version__
from ..files.csv_output import one_line
from ..text.language import DATA

PAGES = DATA / "report"
CHUNK_SIZE = 50_000
"""How many characters or numbers are written at a time."""
DIGITS = 6
# These mark the places of a page's long contents. Escaped text cannot hold them.
_DATA, _PLOTLY = Markup("<the-data>"), Markup("<the-plotly-script>")

Part = tuple[str, Mapping[str, Any]]
"""A name, and what JSON can hold. Arrays may stand for lists of numbers."""

_json = partial(json.dumps, separators=(",", ":"), ensure_ascii=False)


def gaps(offsets: np.ndarray) -> np.ndarray:
    """The differences between offsets, which take fewer digits."""
    return np.diff(offsets, prepend=0)


def _numbers(values: np.ndarray) -> str:
    """An array's items as JSON, which has no NaN. Fractions keep DIGITS significant digits."""
    if values.dtype.kind != "f":
        return _json(values.tolist())[1:-1]
    return re.sub("-?(nan|inf)", "null", ",".join([f"%.{DIGITS}g"] * len(values)) % tuple(values))


def _json_chunks(value: Any) -> Iterator[str]:
    """A value as JSON, a little at a time, so that a long book is never copied whole."""
    if isinstance(value, Mapping):
        yield "{"
        for number, (key, item) in enumerate(value.items()):
            yield f"{',' if number else ''}{_json(key)}:"
            yield from _json_chunks(item)
        yield "}"
    elif isinstance(value, np.ndarray):
        yield "["
        for start in range(0, len(value), CHUNK_SIZE):
            yield ("," if start else "") + _numbers(value[start : start + CHUNK_SIZE])
        yield "]"
    elif isinstance(value, str):
        yield '"'
        for start in range(0, len(value), CHUNK_SIZE):
            yield _json(value[start : start + CHUNK_SIZE])[1:-1]
        yield '"'
    else:
        yield _json(value, allow_nan=False)


def _packed(part: Part) -> str:
    name, data = part
    packer = zlib.compressobj(level=1)
    chunks = [packer.compress(chunk.encode(errors="replace")) for chunk in _json_chunks(data)]
    text = b64encode(b"".join([*chunks, packer.flush()])).decode()
    return f'<script type="text/plain" id="data-{name}">{text}</script>\n'


def _import_map(name: str) -> dict[str, Any]:
    """Each module as a URL that holds it, under a name such as "shared/table.js"."""
    imports = {}
    for script in sorted([*(PAGES / "shared").glob("*.js"), *(PAGES / name).glob("*.js")]):
        module = script.relative_to(PAGES).as_posix()
        source = script.read_bytes() + f"//# sourceURL={module}".encode()
        imports[module] = f"data:text/javascript;charset=utf-8;base64,{b64encode(source).decode()}"
    return {"imports": imports}


def _plotly_chunks() -> Iterator[str]:
    with (files("plotly") / "package_data/plotly.min.js").open(encoding="utf-8") as file:
        yield from iter(partial(file.read, CHUNK_SIZE), "")


def write_page(path: Path, name: str, parts: Iterable[Part], **values: Any) -> None:
    """Fill NAME.html with `values`. Its script, NAME/main.js, reads the `parts`."""
    pages = Environment(loader=FileSystemLoader(PAGES), autoescape=True, undefined=StrictUndefined)
    pages.filters.update(line=one_line, thousands="{:,}".format)
    pages.globals.update(version=__version__, spacy_version=spacy.__version__)
    page = pages.get_template(f"{name}.html").render(
        name=name,
        data=_DATA,
        plotly=_PLOTLY,
        import_map=_import_map(name),
        style=Markup((PAGES / "report.css").read_text("utf-8")),
        **values,
    )
    opening, middle, ending = re.split(f"{_DATA}|{_PLOTLY}", page)
    with path.open("w", encoding="utf-8", errors="replace") as file:
        file.writelines(chain([opening], map(_packed, parts), [middle], _plotly_chunks(), [ending]))
