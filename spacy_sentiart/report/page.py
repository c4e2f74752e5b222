"""A page that works offline, from the templates in data/report."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from .. import __version__
from ..arcs.arc import ArcSettings
from ..files.csv_output import one_line
from ..text.language import DATA

PAGES = DATA / "report"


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


def write_page(path: Path, name: str, data: dict[str, Any], **values: Any) -> None:
    """Fill NAME.html. Its script, NAME.js, finds `data` as a constant."""
    pages = Environment(loader=FileSystemLoader(PAGES), autoescape=True)
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    pages.filters["line"] = one_line
    scripts = (PAGES / "charts.js", PAGES / f"{name}.js")
    page = pages.get_template(f"{name}.html").render(
        data=data,
        version=__version__,
        plotly=Markup((files("plotly") / "package_data/plotly.min.js").read_text("utf-8")),
        script=Markup("\n".join(script.read_text("utf-8") for script in scripts)),
        style=Markup((PAGES / "report.css").read_text("utf-8")),
        **values,
    )
    path.write_text(page, encoding="utf-8", errors="replace")
