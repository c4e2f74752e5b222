"""The shape test and the bands, on simulated texts whose true arc is known."""

from collections.abc import Iterator

import numpy as np

from spacy_sentiart.arcs.arc import SERIES, ArcSettings, Signal, smooth
from spacy_sentiart.arcs.inference import band_margins, shuffle_p_value

from .results import Row, Table
from .statistics import bootstrap, mean

SENTENCES, SCENE_SENTENCES = 2000, 10
SHAPELESS_TEXTS, SHAPED_TEXTS = 500, 200
SETTINGS = ArcSettings()


def _planted_arc(positions: np.ndarray) -> np.ndarray:
    return 0.15 * np.cos(2 * np.pi * positions)


def _simulate(arc: np.ndarray, rng: np.random.Generator) -> Signal:
    """Each sentence strays from the arc on its own, and with the mood of its scene."""
    noise = rng.normal(0, 0.3, SENTENCES)
    moods = rng.normal(0, 0.06, SENTENCES + SCENE_SENTENCES - 1)
    valence = arc + noise + np.convolve(moods, np.ones(SCENE_SENTENCES), "valid")
    values = np.tile(valence[:, None], len(SERIES))
    return Signal(np.ones(SENTENCES), values, np.ones(values.shape), SETTINGS.window)


def _has_shape(text: Signal) -> bool:
    return shuffle_p_value(text, SETTINGS, "valence") <= 0.05


def _band_coverage(text: Signal) -> float:
    truth = _planted_arc((np.arange(SETTINGS.steps) + 0.5) / SETTINGS.steps)
    errors = np.abs(smooth(text, SETTINGS)[:, 0] - truth)
    return float(np.mean(errors <= band_margins(text, SETTINGS, "valence", 0.95)))


def tables() -> Iterator[Table]:
    """False alarms, power, and how often the band holds the truth."""
    rng = np.random.default_rng(0)
    false_alarms = [_has_shape(_simulate(np.zeros(SENTENCES), rng)) for _ in range(SHAPELESS_TEXTS)]
    arc = _planted_arc(np.linspace(0, 1, SENTENCES))
    shaped = [_simulate(arc, rng) for _ in range(SHAPED_TEXTS)]
    outcomes: dict[str, list] = {
        "Shapeless texts in which the test finds a shape": false_alarms,
        "Planted arcs that it finds": [_has_shape(text) for text in shaped],
        "Steps at which the band covers the planted arc": [_band_coverage(t) for t in shaped],
    }
    rows = (Row(task, {"share": bootstrap(mean, values)}) for task, values in outcomes.items())
    yield Table("Simulated texts", rows)
