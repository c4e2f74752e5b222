"""What the pages call each score, and how they explain it."""

import tomllib
from collections.abc import Iterable

from ..affect.dimensions import AFFECT, EMOTIONS
from ..arcs.arc import SERIES, ArcSettings
from ..arcs.colours import COLOURS
from .page import PAGES


def terms_for(
    settings: ArcSettings, series: Iterable[str], is_calibrated: bool
) -> dict[str, dict[str, dict[str, str]]]:
    """The tables of terms.toml. Each of the arc's `series` gets its label, unit and colour.

    A model that is not calibrated has scales of its own.
    """
    terms = tomllib.loads((PAGES / "terms.toml").read_text("utf-8"))
    described, terms["series"] = terms.pop("scores"), {}
    for name in series:
        label = name.replace("_", " ").capitalize()
        if name in EMOTIONS:
            kind = "graded" if settings.is_graded else f"counted_per_{settings.unit}"
        else:
            kind = name if name in SERIES else "added"
        term = {key: text.format(name=name) for key, text in described[kind].items()}
        if name in AFFECT and not is_calibrated:
            term["unit"] = described["added"]["unit"]
        arc_unit = "syuzhet’s scale" if settings.kernel == "dct" else term["unit"]
        colour = COLOURS.get(name, COLOURS["valence"])
        terms["series"][name] = term | {"label": label, "colour": colour, "arcUnit": arc_unit}
    return terms
