"""The corpus's tests and intervals on simulated books, whose authors differ and groups do not."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pandas as pd
from scipy import stats

from spacy_sentiart.corpus import inference

from .results import Estimate, Row, Table

CORPORA = 2000
LEVEL = 0.05
# The chance that an author has one more book. Authors differ as much as one author's books do.
ANOTHER_BOOK = 0.7
Simulation = Callable[[np.random.Generator], tuple[pd.DataFrame, float]]
"""Gives a row for `with_tests`, and the p-value of a test that takes each book as independent."""


def _books(rng: np.random.Generator, authors: int) -> tuple[np.ndarray, np.ndarray]:
    """Each book's author, and its score."""
    units = np.repeat(np.arange(authors), rng.geometric(1 - ANOTHER_BOOK, authors))
    return units, rng.normal(size=authors)[units] + rng.normal(size=len(units))


def _differences(values: np.ndarray, groups: np.ndarray, units: np.ndarray) -> pd.DataFrame:
    return inference.differences(
        pd.Series(values), pd.Series(groups, dtype="category"), pd.Series(units)
    )


def contrast(
    rng: np.random.Generator,
    sizes: tuple[int, int],
    spread: float = 1,
    skewed: bool = False,
    strays: float = 0,
) -> tuple[pd.DataFrame, float]:
    """Groups of so many authors. The first has this `spread`, and a share of books are `strays`."""
    units, values = _books(rng, sum(sizes))
    is_second = (units >= sizes[0]) ^ (rng.random(len(units)) < strays)
    values = np.where(is_second, values, spread * values)
    values = np.exp(0.4 * values) if skewed else values
    naive = stats.ttest_ind(values[is_second], values[~is_second], equal_var=False).pvalue
    return _differences(values, is_second.astype(int), units), naive


def rise(rng: np.random.Generator, authors: int) -> tuple[pd.DataFrame, float]:
    """A mean against 0, as for a rise or for women and men."""
    units, values = _books(rng, authors)
    table = inference.means(pd.DataFrame(values), pd.Series(0 * units), pd.Series(units))
    return table, stats.ttest_1samp(values, 0).pvalue


def trend(rng: np.random.Generator, authors: int) -> tuple[pd.DataFrame, float]:
    """Careers of three decades, within a century and a half."""
    units, values = _books(rng, authors)
    times = rng.uniform(0, 12, authors)[units] + rng.uniform(0, 3, len(units))
    return pd.DataFrame([inference.slope(values, times, units)]), stats.linregress(
        times, values
    ).pvalue


SIMULATIONS: dict[str, Simulation] = {
    "Contrast, 30 and 30 authors": partial(contrast, sizes=(30, 30)),
    "Contrast, 5 and 5 authors": partial(contrast, sizes=(5, 5)),
    "Contrast, 5 varied authors and 50 alike": partial(contrast, sizes=(5, 50), spread=2),
    "Contrast, 15 and 15 authors, skewed rates": partial(contrast, sizes=(15, 15), skewed=True),
    "Contrast, 20 authors who write in both groups": partial(contrast, sizes=(10, 10), strays=0.4),
    "Rise or gender, 10 authors": partial(rise, authors=10),
    "Trend, 60 authors": partial(trend, authors=60),
    "Trend, 10 authors": partial(trend, authors=10),
}


def _share(outcomes: np.ndarray | pd.Series | list[bool]) -> Estimate:
    return Estimate(float(np.mean(outcomes)), len(outcomes))


def simulate(simulation: Simulation, corpora: int = CORPORA) -> dict[str, Estimate]:
    """How often a difference is found, and how often the interval holds the truth, which is 0."""
    rng = np.random.default_rng(0)
    rows, naive = zip(*(simulation(rng) for _ in range(corpora)), strict=True)
    table = inference.with_tests(pd.concat(rows, ignore_index=True))
    return {
        "rejects": _share(table["p_value"] <= LEVEL),
        "covers": _share((table["low"] <= 0) & (table["high"] >= 0)),
        "rejects, by book": _share(np.array(naive) <= LEVEL),
    }


def _finds_any(rng: np.random.Generator) -> bool:
    """Among all pairs of six groups of 15 authors, in three series, after the correction."""
    parts = []
    for _ in range(3):
        units, values = _books(rng, 90)
        parts.append(_differences(values, units // 15, units))
    p_values = inference.with_tests(pd.concat(parts, ignore_index=True))["p_value"]
    return bool(inference.adjusted(p_values).min() <= LEVEL)


def tables() -> Iterator[Table]:
    """False findings and coverage, beside those of tests that ignore the authors."""
    rows = [Row(task, simulate(simulation)) for task, simulation in SIMULATIONS.items()]
    rng = np.random.default_rng(0)
    found = _share([_finds_any(rng) for _ in range(CORPORA)])
    rows.append(Row("Any of 45 contrasts, adjusted", {"rejects": found}))
    yield Table("Simulated corpora", rows)
