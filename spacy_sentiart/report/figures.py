"""The figures that `analyze` saves."""

import textwrap
import warnings
from collections.abc import Sequence
from pathlib import Path
from statistics import median

import numpy as np
from matplotlib.figure import Figure

from ..characters.character import Character
from ..characters.evidence import DIMENSIONS
from ..doc.arc import DocArc

SHOWN_CHARACTERS = 16
FORMATS = ("png", "svg", "pdf")


def save_arc(path: Path, arc: DocArc, title: str) -> None:
    """Save a plot of valence, the emotions, arousal and any added dimensions, a panel each."""
    names = [name for name in ("arousal", *arc.added) if not np.isnan(arc[name]).all()]
    heights = (2, 3, *[1.3] * len(names))
    figure = Figure(figsize=(10, 1.27 * sum(heights)), layout="constrained")
    axes = figure.subplots(len(heights), sharex=True, height_ratios=heights)
    arc.plot(ax=axes[1])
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
    axes[0].set_title(
        f"Smoothed by {arc.method}. Grey bands are 95% intervals", size=9, color="#666666"
    )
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


def save_profiles(path: Path, cast: Sequence[Character], title: str) -> None:
    """The most mentioned characters, from the most agreeable down."""
    shown = [(c, profile) for c in cast if (profile := c.profile)][:SHOWN_CHARACTERS]
    shown.sort(key=lambda pair: pair[1]["agreeableness"])
    figure = Figure(figsize=(13, 1.8 + 0.36 * max(len(shown), 2)), layout="constrained")
    names = ("agreeableness", *(name for name in DIMENSIONS if name != "agreeableness"))
    axes = figure.subplots(1, len(names), sharey=True)
    for ax, name in zip(axes, names, strict=True):
        values = [profile[name] for _, profile in shown]
        for row, (character, profile) in enumerate(shown):
            if intervals := character.intervals:
                ax.plot(intervals[name], [row, row], color="#9DC3DC", linewidth=3)
            ax.plot(profile[name], row, "o", color="#0072B2")
        if values:
            ax.axvline(median(values), color="#999999", linewidth=0.8, zorder=0)
        ax.set_title(name.replace("_", " ").capitalize(), size=10)
        ax.spines[["top", "right", "left"]].set_visible(False)
        ax.tick_params(left=False, labelsize=8)
        ax.locator_params(axis="x", nbins=3)
        ax.grid(axis="y", color="#EEEEEE")
    labels = [f"{textwrap.shorten(c.name, 32)} ({c.mention_count:,})" for c, _ in shown]
    axes[0].set_yticks(range(len(shown)), labels, size=10, parse_math=False)
    note = (
        "Mentions in brackets. Bars are 95% intervals, and the line is the median of those shown."
    )
    figure.supxlabel(
        note if shown else "No character has enough evidence.", size=9, color="#666666"
    )
    _save(figure, path, title)


def _save(figure: Figure, path: Path, title: str) -> None:
    figure.suptitle(textwrap.shorten(title, 80, placeholder="…"), size=15, parse_math=False)
    with warnings.catch_warnings():
        # A title in another script draws as boxes, which is no reason to alarm anyone.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(path, dpi=130)
