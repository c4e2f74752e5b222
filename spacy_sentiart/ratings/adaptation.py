"""`sentiart adapt`: a model that is fitted to a user's ratings, and what that gains."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from spacy.language import Language

from ..affect.dimensions import EVIDENCE
from ..errors import SentiArtError
from ..files.locks import locked
from ..files.output import check_model_target, write_model
from ..pipeline.sentiart import find_sentiart
from .agreement import Interval, interval, mean_error, pearson
from .fitting import Fitter
from .scoring import REVERSED_HINT, Comparison, score_rated_texts
from .table import RatedTexts

MIN_TEXTS, MAX_TEXTS = 50, 5000
FOLDS = 5
# A loss in r of less than this is no reason to warn.
SLIGHT = 0.01


def _held_out_scores(fitter: Fitter, name: str, comparison: Comparison) -> np.ndarray:
    """Each text's score by a model that was fitted without its fold.

    A fold is a run of rows, since neighbouring sentences of a book share their words.
    """
    rows, _, ratings = comparison
    held_out = np.zeros(len(rows))
    for fold in np.array_split(np.arange(len(rows)), FOLDS):
        others = np.delete(rows, fold), np.delete(ratings, fold)
        weights = fitter.fitted(fitter.model.weights, name, *others)
        held_out[fold] = fitter.scores(weights)[rows[fold], EVIDENCE.index(name)]
    return held_out


class _Gain(NamedTuple):
    """What fitting gained on one score, in folds."""

    lines: list[str]
    is_shown: bool


def _verdict(in_r: Interval, in_error: Interval) -> str:
    if in_r.high < -SLIGHT:
        return "The texts are ordered worse than before."
    if in_r.low > 0:
        return "The texts are ordered better than before."
    if in_error.low > 0:
        return "The scores move to your range, but order the texts no better."
    return "No gain is shown."


def _gain(name: str, comparison: Comparison, held_out: np.ndarray) -> _Gain:
    _, scores, ratings = comparison
    columns = (scores, held_out, ratings)
    in_r = interval(lambda old, new, true: pearson(new, true) - pearson(old, true), *columns)
    in_error = interval(
        lambda old, new, true: mean_error(old, true) - mean_error(new, true), *columns
    )
    lines = [f"{name.capitalize()}, on {len(ratings):,} texts in {FOLDS} folds, with 95% intervals"]
    for label, measure, gain in (
        ("Pearson's r", pearson, in_r),
        ("Mean error", mean_error, in_error),
    ):
        before, after = measure(scores, ratings), measure(held_out, ratings)
        lines.append(f"  {label} from {before:.3f} to {after:.3f}, a gain of {gain}")
    lines.append(f"  {_verdict(in_r, in_error)}")
    return _Gain(lines, in_r.high >= -SLIGHT and max(in_r.low, in_error.low) > 0)


def adaptation_note(source: Path) -> str:
    """How the provenance of a model that was fitted to this file ends."""
    return f"Adapted to the ratings in {source.name}."


def adapt(nlp: Language, rated: RatedTexts, source: Path, output: Path) -> str:
    """Write a pipeline's model, fitted to the ratings from `source`, and return a summary."""
    if output.suffix != ".npz":
        raise SentiArtError(f"A model's file name must end in .npz, unlike {output}.")
    component = find_sentiart(nlp)
    model = component.table
    if model.averages:
        raise SentiArtError(
            f"The model {model.meta['name']} only averages its words, so it cannot be adapted. "
            "Adapt the default, or change words with --overrides."
        )
    if len(rated.texts) > MAX_TEXTS:
        raise SentiArtError(
            f"{source} has {len(rated.texts):,} texts, and adapt takes {MAX_TEXTS:,}. "
            "Take a sample, or tune the transformer with `sentiart train affect`."
        )
    with locked(output.parent, output.name):
        check_model_target(output, source)
        scored = score_rated_texts(nlp, rated, source, MIN_TEXTS)
        fitter, weights = Fitter(component.engine, scored.docs), model.weights
        gains = []
        for name, comparison in scored.comparisons.items():
            if comparison.is_reversed:
                raise SentiArtError(
                    f"The ratings of {name} run against the scores. {REVERSED_HINT}"
                )
            gains.append(_gain(name, comparison, _held_out_scores(fitter, name, comparison)))
            weights = fitter.fitted(weights, name, comparison.rows, comparison.ratings)
        note = adaptation_note(source)
        meta = model.meta | {
            "name": output.stem,
            "provenance": f"{model.meta['provenance']} {note}",
        }
        write_model(output, replace(model, meta=meta, weights=weights, file=b"").to_bytes(), source)
    advice = "Use it with --model."
    if not any(gain.is_shown for gain in gains):
        advice = "But keep to the model that you had, or rate more texts."
    lines = [line for gain in gains for line in gain.lines]
    return "\n".join([*lines, *scored.notes, f"Wrote {output}. {advice}"])
