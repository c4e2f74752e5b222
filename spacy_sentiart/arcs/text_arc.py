"""The arc of one text, which can show its uncertainty."""

from dataclasses import dataclass, replace

import numpy as np

from ..affect.dimensions import EMOTIONS
from .arc import EmotionArc, Signal, build_arc, check_level
from .inference import Shape, band_margins, name_shape, shuffle_p_value


@dataclass(frozen=True, eq=False, repr=False)
class TextArc(EmotionArc):
    """An arc, with the sentences' scores that it was smoothed from."""

    signal: Signal

    @property
    def method(self) -> str:
        """The smoothing, in words."""
        return replace(self.settings, window=self.signal.window, window_words=0).method

    def bands(self, name: str = "valence", level: float = 0.95) -> tuple[np.ndarray, np.ndarray]:
        """The lower and upper pointwise confidence limits of the series `name`.

        `level` is the confidence level. The limits are NaN for a text of under ten sentences.
        """
        check_level(level)
        margins = band_margins(self.signal, self.settings, self._checked(name), level)
        values = self[name]
        if name in self.added or self.settings.kernel == "dct":
            return values - margins, values + margins
        is_count = name in EMOTIONS and not self.settings.is_graded
        # A user's own model may leave the usual scale, and its band must still hold its arc.
        floor = np.minimum(values, -1 if name == "valence" else 0)
        ceiling = np.inf if is_count else np.maximum(values, 1)
        return np.maximum(values - margins, floor), np.minimum(values + margins, ceiling)

    def shape(self, name: str = "valence") -> Shape:
        """The nearest of the six shapes, if the series `name` moves more than shuffled text."""
        return name_shape(
            self, name, shuffle_p_value(self.signal, self.settings, self._checked(name))
        )

    def window_dependence(self, name: str = "valence") -> dict[float, float]:
        """By window: how the series `name` correlates with Hann arcs half and twice as wide."""
        settings = replace(self.settings, kernel="hann")
        windows = (self.signal.window / 2, min(2 * self.signal.window, 1))
        arcs = {w: build_arc(self.signal._replace(window=w), settings) for w in windows}
        return {window: 1 - self.distance(arc, self._checked(name)) for window, arc in arcs.items()}
