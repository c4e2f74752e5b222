"""The figures that `analyze` and `compare` save.

Matplotlib's layout engines measure every label several times, which takes as long as drawing. So
the figures of `analyze` have margins of a set height, and only their sides are measured.
"""

import textwrap
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import nan
from pathlib import Path
from statistics import median

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from ..affect.dimensions import EMOTIONS
from ..arcs.plot import plot_lines
from ..characters.character import Character
from ..characters.profiles import DIMENSIONS
from ..doc.arc import DocArc

SHOWN_CHARACTERS = 16
DPI, POINTS_PER_INCH = 300, 72
# In inches: the room for the titles, and that around the labels.
TOP_MARGIN, PADDING = 0.52, 0.04


@contextmanager
def _missing_glyphs_allowed() -> Iterator[None]:
    """A name in another script draws as boxes, which is no reason to alarm anyone."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def _new_figure(width: float, height: float, bottom_margin: float) -> Figure:
    """A figure with room for titles above its panels. The sizes are in inches."""
    figure = Figure(figsize=(width, height), dpi=DPI)
    figure.set_layout_engine("none")
    # With a canvas of its own, a figure remembers the size of each text that it has measured.
    FigureCanvasAgg(figure)
    figure.subplots_adjust(top=1 - TOP_MARGIN / height, bottom=bottom_margin / height)
    return figure


def _overhangs(column: Sequence[Axes]) -> tuple[float, float]:
    """How far labels and legends reach beyond a column of panels, left and right, in pixels."""
    panel = column[0].bbox
    parts = (part for ax in column for part in (ax.xaxis, ax.yaxis, ax.get_legend()) if part)
    whole = Bbox.union([panel, *filter(None, (part.get_tightbbox() for part in parts))])
    return panel.x0 - whole.x0 + PADDING * DPI, whole.x1 - panel.x1 + PADDING * DPI


@_missing_glyphs_allowed()
def _fit_sides(figure: Figure, columns: Sequence[Sequence[Axes]]) -> None:
    """Make the `columns` of panels as wide as their labels and legends allow."""
    overhangs = np.array([_overhangs(column) for column in columns]) / figure.bbox.width
    width, edge = (1 - overhangs.sum()) / len(columns), 0.0
    for column, (left, right) in zip(columns, overhangs, strict=True):
        for ax in column:
            place = ax.get_position()
            ax.set_position((edge + left, place.y0, width, place.height))
        edge += left + width + right


def save_arc(path: Path, arc: DocArc, title: str) -> None:
    """Save a plot of valence, the emotions, arousal and any added dimensions, a panel each."""
    names = [name for name in ("arousal", *arc.added) if not np.isnan(arc[name]).all()]
    heights = (2, 3, *[1.3] * len(names))
    line_height = 1.4 * rcParams["font.size"] / POINTS_PER_INCH
    figure = _new_figure(10, 1.27 * sum(heights), bottom_margin=2 * line_height + 2 * PADDING)
    figure.subplots_adjust(hspace=0.07)
    axes = figure.subplots(len(heights), sharex=True, height_ratios=heights)
    emotions = {name: arc[name] * arc.settings.shown_scale(name) for name in EMOTIONS}
    plot_lines(arc.position, emotions, arc.settings.shown_emotion_label, axes[1])
    for ax, name in zip((axes[0], *axes[2:]), ("valence", *names), strict=True):
        arc.plot(name, ax=ax)
        ax.fill_between(arc.position, *arc.bands(name), color="#888888", alpha=0.2, linewidth=0)
    # Neutral is marked where it is in view, and does not stretch the axis.
    limits = axes[0].get_ylim()
    axes[0].axhline(0, color="#666666", linewidth=0.8)
    axes[0].set_ylim(limits)
    for ax in axes:
        ax.label_outer()
    figure.align_ylabels()
    # Given a `y`, a title is not measured against everything else in its panel.
    axes[0].set_title(
        f"Smoothed by {arc.method}. Grey bands are 95% intervals", size=9, color="#666666", y=1
    )
    _fit_sides(figure, [axes])
    _save(figure, path, title)


def save_arcs(path: Path, arcs: Sequence[DocArc], titles: Sequence[str]) -> None:
    """Two books' valence, with bands."""
    figure = Figure(figsize=(10, 5), layout="constrained")
    ax = figure.subplots()
    for arc, colour in zip(arcs, ("#0072B2", "#D55E00"), strict=True):
        arc.plot("valence", ax=ax).lines[-1].set_color(colour)
        ax.fill_between(arc.position, *arc.bands(), color=colour, alpha=0.15, linewidth=0)
    legend = figure.legend(list(ax.lines), titles, loc="outside lower center", frameon=False)
    for text in legend.get_texts():
        text.set_parse_math(False)
    _save(figure, path, "Valence, with 95% bands")


def _plot_dimension(
    ax: Axes, name: str, values: list[float], intervals: list[tuple[float, float]]
) -> None:
    """A row per character, with a dot for its value and a bar for its interval."""
    rows = range(len(values))
    # Lines in place of a grid, which would need a slow tick for each row in each panel.
    ax.hlines(rows, 0, 1, color="#EEEEEE", linewidth=0.8, transform=ax.get_yaxis_transform())
    lows, highs = np.reshape(intervals, (-1, 2)).T
    ax.hlines(rows, lows, highs, color="#9DC3DC", linewidth=3, capstyle="projecting")
    ax.plot(values, rows, "o", color="#0072B2")
    if values:
        ax.axvline(median(values), color="#999999", linewidth=0.8, zorder=0)
    ax.set_title(name.replace("_", " ").capitalize(), size=10, y=1)
    ax.spines[["top", "right", "left"]].set_visible(False)
    ax.locator_params(axis="x", nbins=2, steps=[1, 2, 3, 4, 5, 10])
    ax.tick_params(left=False, labelsize=8)
    ax.locator_params(axis="x", nbins=3)


def save_profiles(path: Path, cast: Sequence[Character], title: str) -> None:
    """The most mentioned characters, from the most agreeable down."""
    shown = [(c, profile) for c in cast if (profile := c.profile)][:SHOWN_CHARACTERS]
    shown.sort(key=lambda pair: pair[1]["agreeableness"])
    figure = _new_figure(13, 1.8 + 0.36 * max(len(shown), 2), bottom_margin=0.45)
    names = ("agreeableness", *(name for name in DIMENSIONS if name != "agreeableness"))
    axes = figure.subplots(1, len(names))
    for ax, name in zip(axes, names, strict=True):
        values = [profile[name] for _, profile in shown]
        intervals = [c.intervals[name] if c.intervals else (nan, nan) for c, _ in shown]
        _plot_dimension(ax, name, values, intervals)
    labels = [f"{textwrap.shorten(c.name, 32)} ({c.mention_count:,})" for c, _ in shown]
    axes[0].set_yticks(range(len(shown)), labels, size=10, parse_math=False)
    for ax in axes[1:]:
        ax.yaxis.set_visible(False)
    note = (
        "The most mentioned characters that have a profile, by agreeableness. Mentions in "
        "brackets. Bars are 95% intervals, and the line is the median of those shown."
    )
    figure.supxlabel(
        note if shown else "No character has enough evidence.",
        y=PADDING / figure.get_figheight(),
        size=9,
        color="#666666",
    )
    _fit_sides(figure, [[ax] for ax in axes])
    _save(figure, path, title)


@_missing_glyphs_allowed()
def _save(figure: Figure, path: Path, title: str) -> None:
    title = textwrap.shorten(title, 80, placeholder="…")
    figure.suptitle(title, size=15, parse_math=False).set_y(1 - PADDING / figure.get_figheight())
    if path.suffix == ".png":
        # The lightest compression is the fastest, for a slightly larger file.
        figure.savefig(path, dpi=DPI, pil_kwargs={"compress_level": 1})
    else:
        figure.savefig(path, dpi=DPI)
