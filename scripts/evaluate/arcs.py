"""The emotions' arcs against readers', and the shape test and bands on simulated texts."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
from spacy.language import Language

from spacy_sentiart import load
from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.affect.passages import Summaries
from spacy_sentiart.arcs.arc import COUNTS, GRADED, SERIES, ArcSettings, Signal, make_signal, smooth
from spacy_sentiart.arcs.inference import band_margins, shuffle_p_value
from spacy_sentiart.doc.scores import summary_of
from spacy_sentiart.ratings.agreement import pearson

from ..datasets.assets import ensure_assets
from ..datasets.ratings import Rated, alm
from .results import Row, Table
from .statistics import bootstrap, mean

SENTENCES, SCENE_SENTENCES = 2000, 10
SHAPELESS_TEXTS, SHAPED_TEXTS = 2000, 200
SHORT_TEXTS = (300, 100, 47)
SETTINGS = ArcSettings()


def _emotion_series(sentences: Summaries, emotions: str) -> np.ndarray:
    """A row per emotion, and a column per step."""
    settings = ArcSettings(emotions=emotions)
    return smooth(make_signal(sentences, settings), settings)[:, : len(EMOTIONS)].T


def tale_agreement(nlp: Language, tale: Sequence[Rated]) -> np.ndarray:
    """Each emotion's r with the readers' arc: a row for counts, then one for graded emotions.

    It is NaN for an emotion that the readers never chose. Otherwise a flat arc gets 0.
    """
    docs = nlp.pipe(sentence.text for sentence in tale)
    scored = Summaries(np.array([summary_of(doc).values for doc in docs]))
    # The readers' shares are weighted by all of a sentence's words, whichever the model knows.
    rated = Summaries(scored.values.copy())
    rated.known_words = rated.words
    rated.emotions = [sentence.emotions for sentence in tale]
    readers = _emotion_series(rated, GRADED)
    correlations = [pearson(_emotion_series(scored, kind), readers) for kind in (COUNTS, GRADED)]
    return np.where(readers.any(1), correlations, np.nan)


def _agreement_row(task: str, correlations: np.ndarray) -> Row:
    """`correlations` has a row per tale: its r by counts, and by graded emotions."""
    counts, graded = correlations[~np.isnan(correlations).any(1)].T
    columns = {COUNTS: counts, GRADED: graded, "difference": graded - counts}
    return Row(task, {name: bootstrap(mean, values) for name, values in columns.items()})


def reader_agreement(split: str) -> Table:
    """The mean r with the readers' arc of each emotion, over Alm's tales in `split`."""
    nlp = load()
    tales = groupby(alm(split), lambda sentence: sentence.group)
    by_tale = np.array([tale_agreement(nlp, list(tale)) for _, tale in tales])
    rows = [
        _agreement_row(f"Arc of {emotion}: mean r", by_tale[:, :, column])
        for column, emotion in enumerate(EMOTIONS)
    ]
    overall = np.ma.masked_invalid(by_tale).mean(2).filled(np.nan)
    rows.append(_agreement_row("Arcs of all six emotions: mean r", overall))
    return Table("Emotion arcs of Alm's tales", rows)


def _planted_arc(positions: np.ndarray) -> np.ndarray:
    return 0.15 * np.cos(2 * np.pi * positions)


def _simulate(arc: np.ndarray, rng: np.random.Generator) -> Signal:
    """Each sentence strays from the arc on its own, and with the mood of its scene."""
    noise = rng.normal(0, 0.3, len(arc))
    moods = rng.normal(0, 0.06, len(arc) + SCENE_SENTENCES - 1)
    valence = arc + noise + np.convolve(moods, np.ones(SCENE_SENTENCES), "valid")
    values = np.tile(valence[:, None], len(SERIES))
    return Signal(np.ones(len(arc)), values, np.ones(values.shape), SETTINGS.window)


def _has_shape(text: Signal) -> bool:
    return shuffle_p_value(text, SETTINGS, "valence") <= 0.05


def _band_coverage(text: Signal) -> float:
    truth = _planted_arc((np.arange(SETTINGS.steps) + 0.5) / SETTINGS.steps)
    errors = np.abs(smooth(text, SETTINGS)[:, 0] - truth)
    return float(np.mean(errors <= band_margins(text, SETTINGS, "valence", 0.95)))


def tables() -> Iterator[Table]:
    """Agreement with readers; then false alarms, power, and how often the band holds the truth."""
    ensure_assets(["alm/"])
    yield reader_agreement("test")

    rng = np.random.default_rng(0)
    outcomes: dict[str, list] = {}
    for size in (SENTENCES, *SHORT_TEXTS):
        shapeless = (_simulate(np.zeros(size), rng) for _ in range(SHAPELESS_TEXTS))
        arc = _planted_arc(np.linspace(0, 1, size))
        shaped = [_simulate(arc, rng) for _ in range(SHAPED_TEXTS)]
        outcomes[f"{size:,} sentences"] = [
            list(map(_has_shape, shapeless)),
            list(map(_has_shape, shaped)),
            list(map(_band_coverage, shaped)),
        ]
    columns = ("a shape in shapeless text", "finds a planted arc", "the band covers it")
    rows = (
        Row(task, {name: bootstrap(mean, v) for name, v in zip(columns, values, strict=True)})
        for task, values in outcomes.items()
    )
    yield Table("Simulated texts", rows)
