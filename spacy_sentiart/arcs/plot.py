"""Drawing series over the course of a text."""

import io
from collections.abc import Callable, Collection, Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from ..affect.dimensions import EMOTIONS
from .colours import COLOURS


def plot_lines(
    position: np.ndarray,
    series: Mapping[str, np.ndarray],
    emotion_label: str,
    ax: Axes | None,
    emotions: Collection[str] = EMOTIONS,
) -> Axes:
    """Draw a line per series, on `ax` or in a new figure.

    `emotion_label` names the vertical axis if all the series are `emotions`.
    """
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.subplots(figsize=(9, 4), layout="constrained")[1]
    labels = [name.replace("_", " ") for name in series]
    for label, (name, values) in zip(labels, series.items(), strict=True):
        ax.plot(position, values, label=label, color=COLOURS.get(name), linewidth=2)
    if set(series) <= set(emotions):
        ax.set_ylabel(emotion_label)
        ax.set_ylim(bottom=0)
    else:
        ax.set_ylabel(", ".join(labels).capitalize())
    if len(series) > 1:
        ax.legend(frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    if all(np.isnan(values).all() for values in series.values()):
        ax.text(0.5, 0.5, "Nothing to show", ha="center", transform=ax.transAxes)
        ax.set_yticks([])
    ax.set_xlim(0, 1)
    ax.set_xlabel("Position in the text")
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    ax.spines[["top", "right"]].set_visible(False)
    ax.grid(axis="y", color="#E6E6E6")
    return ax


def as_svg(plot: Callable[..., Axes]) -> str:
    """The SVG of what `plot(ax=...)` draws, for notebooks."""
    figure, buffer = Figure(figsize=(9, 4), layout="constrained"), io.StringIO()
    plot(ax=figure.subplots())
    figure.savefig(buffer, format="svg")
    return buffer.getvalue()
