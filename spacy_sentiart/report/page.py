"""A page that works offline, from the templates in data/report."""

import re
from collections.abc import Iterator
from functools import partial
from importlib.resources import files
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from .. import __version__
from ..arcs.arc import ArcSettings
from ..files.csv_output import one_line
from ..text.language import DATA

PAGES = DATA / "report"
PART_SIZE = 50_000
"""How many characters or numbers are written at a time."""
# These mark the places of a page's long contents. Escaped text cannot hold them.
_DATA, _PLOTLY = Markup("<the-data>"), Markup("<the-plotly-script>")


def as_json_numbers(values: np.ndarray, digits: int = 5) -> list[float | None]:
    """Numbers for JSON, which has no NaN."""
    rounded = np.round(values.astype(float), digits).tolist()
    return [None if value != value else value for value in rounded]


def emotion_axis(settings: ArcSettings) -> dict[str, Any]:
    """How a page shows an emotion's arc: its `scale`, its `label`, and a `unit` for tooltips."""
    if settings.is_graded:
        return {"scale": 1, "label": settings.emotion_label, "unit": "out of 1"}
    if settings.unit == "sentence":
        return {"scale": 1, "label": settings.emotion_label, "unit": "per sentence"}
    return {"scale": 1000, "label": "Emotion words per thousand words", "unit": "per 1,000"}


def _json(value: object) -> str:
    return str(htmlsafe_json_dumps(value, separators=(",", ":"), ensure_ascii=False))


def _json_parts(data: dict[str, Any]) -> Iterator[str]:
    """A JSON object, a little at a time."""
    yield "{"
    for number, (key, value) in enumerate(data.items()):
        if number:
            yield ","
        yield f"{_json(key)}:"
        if isinstance(value, np.ndarray):
            yield "["
            for start in range(0, len(value), PART_SIZE):
                if start:
                    yield ","
                yield _json(value[start : start + PART_SIZE].tolist())[1:-1]
            yield "]"
        elif isinstance(value, Iterator):
            yield '"'
            yield from (_json(text)[1:-1] for text in value)
            yield '"'
        else:
            yield _json(value)
    yield "}"


def _plotly_parts() -> Iterator[str]:
    with (files("plotly") / "package_data/plotly.min.js").open(encoding="utf-8") as file:
        yield from iter(partial(file.read, PART_SIZE), "")


def write_page(path: Path, name: str, data: dict[str, Any], **values: Any) -> None:
    """Fill NAME.html. Its script, NAME.js, finds `data` as a constant.

    So that a long book is never copied whole, a value in `data` may be an array of integers, or an
    iterator over the parts of one string.
    """
    pages = Environment(loader=FileSystemLoader(PAGES), autoescape=True)
    pages.filters.update(line=one_line, tojson=lambda _: _DATA)
    scripts = (PAGES / "charts.js", PAGES / f"{name}.js")
    page = pages.get_template(f"{name}.html").render(
        data=data,
        version=__version__,
        plotly=_PLOTLY,
        script=Markup("\n".join(script.read_text("utf-8") for script in scripts)),
        style=Markup((PAGES / "report.css").read_text("utf-8")),
        **values,
    )
    opening, middle, ending = re.split(f"{_DATA}|{_PLOTLY}", page)
    with path.open("w", encoding="utf-8", errors="replace") as file:
        file.writelines(chain([opening], _json_parts(data), [middle], _plotly_parts(), [ending]))
