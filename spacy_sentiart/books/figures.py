"""The figures that `analyze` saves."""

import textwrap
import warnings
from pathlib import Path

from matplotlib.figure import Figure

from ..core.arc import EmotionArc


def save_arc(path: Path, arc: EmotionArc, title: str) -> None:
    figure = Figure(figsize=(10, 8), layout="constrained")
    axes = figure.subplots(3, sharex=True, height_ratios=(2, 3, 1.3))
    arc.plot("valence", ax=axes[0])
    arc.plot(ax=axes[1])
    arc.plot("arousal", ax=axes[2])
    for ax in axes:
        ax.label_outer()
    figure.align_ylabels()
    figure.suptitle(textwrap.shorten(title, 80, placeholder="…"), size=15, parse_math=False)
    window = f"Hann window over {arc.settings.window:.0%} of the {arc.settings.unit}s"
    axes[0].set_title(window, size=9, color="#666666")
    with warnings.catch_warnings():
        # A title in another script draws as boxes, which is no reason to alarm anyone.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(path, dpi=130)
