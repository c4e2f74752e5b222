"""Means, differences and slopes over books, with intervals and tests.

Books by one author are alike, so the unit that counts is the author: see `groups.units_of`.

1. A unit's books in a group are averaged, and the group's mean is that of its units.
2. A mean has Student's interval.
3. A difference has a cluster-robust error. It is Welch's test where no unit is in both groups,
   and the paired test where all are.
4. A slope is that of a regression in which each unit weighs the same. Its error comes from
   leaving out one unit at a time (MacKinnon, Nielsen & Webb 2022).

Each `units` has a number for every book. Values that are missing are left out.
"""

from itertools import combinations

import numpy as np
import pandas as pd
from scipy import stats
from scipy.special import nctdtrinc
from statsmodels.regression.linear_model import OLS, WLS

CONFIDENCE = 0.95
# With an error below this, the values do not vary, and nothing can be tested.
MIN_ERROR = 1e-12
# Two values that happen to be close would make any difference look certain.
MIN_UNITS, MIN_TREND_UNITS = 3, 4
MAX_T = 100


def unit_weights(units: np.ndarray) -> np.ndarray:
    """Weights for some books that sum to 1, and give each of their `units` the same."""
    counts = np.bincount(units)
    return 1 / (counts[units] * np.count_nonzero(counts))


def slope_weights(times: np.ndarray, units: np.ndarray) -> np.ndarray:
    """The weights under which some books' values sum to their slope over their `times`."""
    weights = unit_weights(units)
    centred = times - weights @ times
    return weights * centred / (weights @ centred**2)


def _noncentrality(t: pd.Series, freedom: pd.Series, tail: float) -> pd.Series:
    """The centre of the t distribution that has this share of its values below `t`."""
    # The search takes ever longer as t grows, and its result then grows in proportion.
    scale = np.maximum(t.abs() / MAX_T, 1)
    return scale * nctdtrinc(freedom, tail, t / scale)


def with_tests(table: pd.DataFrame) -> pd.DataFrame:
    """Turn the columns `error`, `freedom` and `spread` into intervals, effect sizes and p.

    The effect size is the `estimate` in units of the `spread`. Its interval is from the noncentral
    t distribution, and so holds 0 just where that of the estimate does.
    """
    is_testable = (table.filter(["n", "other_n"]).min(axis=1) >= MIN_UNITS) & (
        table["error"] > MIN_ERROR
    )
    error, freedom, spread = (
        table[name].where(is_testable) for name in ("error", "freedom", "spread")
    )
    estimate, tail = table["estimate"], (1 - CONFIDENCE) / 2
    t, margin = estimate / error, stats.t.isf(tail, freedom) * error
    return table.drop(columns=["error", "freedom", "spread"]).assign(
        low=estimate - margin,
        high=estimate + margin,
        effect_size=estimate / spread,
        effect_low=_noncentrality(t, freedom, 1 - tail) * error / spread,
        effect_high=_noncentrality(t, freedom, tail) * error / spread,
        p_value=2 * stats.t.sf(t.abs(), freedom),
    )


def adjusted(p_values: pd.Series) -> pd.Series:
    """Corrected for their number, by Benjamini and Hochberg's false discovery rate."""
    known = p_values.dropna()
    rates = stats.false_discovery_control(known) if len(known) else []
    return pd.Series(rates, known.index, float).reindex(p_values.index)


def _by_unit(values: pd.DataFrame | pd.Series, groups: pd.Series, units: pd.Series) -> pd.Series:
    keys = [groups.rename("group"), units[groups.index].rename("unit")]
    return values.loc[groups.index].groupby(keys).mean()


def means(values: pd.DataFrame, groups: pd.Series, units: pd.Series) -> pd.DataFrame:
    """A row per group and `column` of the values, for `with_tests`."""
    cells = _by_unit(values, groups, units).groupby("group")
    found = {
        "books": values.loc[groups.index].groupby(groups.rename("group")).count(),
        "n": cells.count(),
        "estimate": cells.mean(),
        "spread": cells.std(),
    }
    index = pd.MultiIndex.from_product([found["n"].index, values], names=["group", "column"])
    table = pd.DataFrame({name: part.to_numpy().ravel() for name, part in found.items()}, index)
    error = table["spread"] / np.sqrt(table["n"])
    return table.assign(error=error, freedom=table["n"] - 1).reset_index()


@np.errstate(divide="ignore", invalid="ignore")
def differences(values: pd.Series, groups: pd.Series, units: pd.Series) -> pd.DataFrame:
    """A row for each pair of the categories of `groups`, for `with_tests`."""
    names, groups = groups.cat.categories, groups[values[groups.index].notna()]
    cells = _by_unit(values, groups.cat.codes, units)
    group, unit = (cells.index.get_level_values(key).to_numpy() for key in ("group", "unit"))
    design = np.eye(len(names))[group]
    n, books = design.sum(0), np.bincount(groups.cat.codes, minlength=len(names))
    mean = design.T @ cells.to_numpy() / n
    covariance, varies = np.full((len(n), len(n)), np.nan), n > 1
    if varies.any():
        rows, options = varies[group], {"groups": unit[varies[group]], "use_correction": False}
        fit = OLS(cells.to_numpy()[rows], design[rows][:, varies]).fit("pinv", "cluster", options)
        # Residuals around a mean of n values understate their variance by this much.
        unbiased = np.sqrt(n / (n - 1))[varies]
        covariance[np.ix_(varies, varies)] = fit.cov_params() * np.outer(unbiased, unbiased)

    a, b = np.array(list(combinations(range(len(n)), 2)), int).reshape(-1, 2).T
    variance = np.diag(covariance)
    welch = (variance[a] + variance[b]) ** 2 / sum(variance[i] ** 2 / (n[i] - 1) for i in (a, b))
    member = pd.DataFrame(design).groupby(unit).max().to_numpy()
    distinct = n[a] + n[b] - (member.T @ member)[a, b]
    squares, pooled_freedom = variance * n * (n - 1), n[a] + n[b] - 2
    hedges = 1 - 3 / (4 * pooled_freedom - 1)
    columns = {
        "group": names[a],
        "other": names[b],
        "books": books[a],
        "other_books": books[b],
        "n": n[a].astype(int),
        "other_n": n[b].astype(int),
        "mean": mean[a],
        "other_mean": mean[b],
        "estimate": mean[a] - mean[b],
        "error": np.sqrt(variance[a] + variance[b] - 2 * covariance[a, b]),
        "freedom": np.minimum(welch, distinct - 1),
        "spread": np.sqrt((squares[a] + squares[b]) / pooled_freedom) / hedges,
    }
    return pd.DataFrame(columns)


def _varies_without_any_one(times: np.ndarray, units: np.ndarray) -> bool:
    """Whether the times still differ, whichever unit is left out."""
    # Only a unit that has the first or the last time can take all variation with it.
    return all(np.ptp(times[units != units[end]]) > 0 for end in (times.argmin(), times.argmax()))


def slope(values: np.ndarray, times: np.ndarray, units: np.ndarray) -> dict[str, float]:
    """One row for `with_tests`. The line passes through `mean_time` and `mean`."""
    values, times, units = (column[~np.isnan(values)] for column in (values, times, units))
    n = len(np.unique(units))
    row: dict[str, float] = {"books": len(times), "n": n, "freedom": n - 2}
    row |= dict.fromkeys(("mean", "mean_time", "estimate", "error", "spread"), np.nan)
    if len(np.unique(times)) < 2:
        return row
    weights = unit_weights(units)
    row["mean"], row["mean_time"] = weights @ values, weights @ times
    row["estimate"] = slope_weights(times, units) @ values
    centred = times - row["mean_time"]
    residuals = values - row["mean"] - row["estimate"] * centred
    row["spread"] = np.sqrt(weights @ residuals**2 / (weights @ centred**2))
    if n >= MIN_TREND_UNITS and _varies_without_any_one(times, units):
        design = np.column_stack([np.ones(len(times)), centred / centred.std()])
        fit = WLS(values, design, weights).fit("pinv", "cluster-crv3", {"groups": units})
        row["error"] = fit.bse[1] / centred.std()
    return row


def as_correlations(effects: pd.DataFrame) -> pd.DataFrame:
    """The effect sizes of slopes, which are in units of their residuals, from -1 to 1."""
    return effects / np.sqrt(1 + effects**2)
