"""`sentiart validate`: a pipeline's agreement with a user's ratings, and its worst cases."""

import textwrap
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from spacy.language import Language
from spacy.tokens import Doc

from ..affect.dimensions import EMOTIONS
from ..doc.scores import Scores
from ..files.csv_output import Columns, one_line, write_csv
from ..files.output import check_targets, staged
from ..pipeline.sentiart import find_sentiart
from .adaptation import adaptation_note
from .agreement import Interval, bias, interval, mean_error, pearson, spearman
from .scoring import Comparison, ScoredTexts, score_rated_texts
from .table import RatedTexts

MIN_TEXTS = 10
MEASURES = {"pearson": pearson, "spearman": spearman, "mean_error": mean_error, "bias": bias}
FILES = AGREEMENT, CASES, PLOT = ("agreement.csv", "cases.csv", "agreement.png")
WORST_CASES, TELLING_WORDS, MIN_CONTRIBUTION = 5, 4, 0.02
PANELS_PER_ROW = 4

Figures = Mapping[str, Mapping[str, Interval]]
"""By score, then by measure."""


def _telling_words(doc: Doc) -> str:
    """The words that add most to a text's valence, such as "grief -0.41, sweet +0.12"."""
    shares = Scores(doc).contributions()
    largest = np.argsort(-np.abs(shares), kind="stable")[:TELLING_WORDS].tolist()
    telling = [i for i in largest if abs(shares[i]) >= MIN_CONTRIBUTION]
    return ", ".join(f"{doc[i].text} {shares[i]:+.2f}" for i in telling)


def _worst_first(comparison: Comparison) -> Iterator[tuple[int, float, float]]:
    """Each text's row, score and rating."""
    order = np.argsort(-np.abs(comparison.scores - comparison.ratings), kind="stable")
    return zip(*(column[order].tolist() for column in comparison), strict=True)


def _case_columns(rated: RatedTexts, scored: ScoredTexts) -> Columns:
    cases = [(name, *case) for name, c in scored.comparisons.items() for case in _worst_first(c)]
    names, rows, scores, ratings = zip(*cases, strict=True)
    return {
        "dimension": list(names),
        "line": np.array([rated.lines[row] for row in rows]),
        "text": [rated.texts[row] for row in rows],
        "rating": np.array(ratings),
        "score": np.array(scores),
        "error": np.subtract(scores, ratings),
        "words": [
            _telling_words(scored.docs[row]) if name == "valence" else ""
            for name, row in zip(names, rows, strict=True)
        ],
    }


def _agreement_columns(scored: ScoredTexts, figures: Figures) -> Columns:
    rows = [(name, measure) for name in figures for measure in MEASURES]
    values = np.array([figures[name][measure] for name, measure in rows])
    return {
        "dimension": [name for name, _ in rows],
        "measure": [measure for _, measure in rows],
        "texts": np.array([len(scored.comparisons[name].rows) for name, _ in rows]),
        **dict(zip(Interval._fields, values.T, strict=True)),
    }


def _save_plot(path: Path, scored: ScoredTexts, figures: Figures) -> None:
    columns = min(len(figures), PANELS_PER_ROW)
    rows = -(-len(figures) // columns)
    figure = Figure(figsize=(4.4 * columns, 4.6 * rows), layout="constrained")
    for number, (name, (_, scores, ratings)) in enumerate(scored.comparisons.items(), 1):
        ax, low = figure.add_subplot(rows, columns, number), -1 if name == "valence" else 0
        ax.plot([low, 1], [low, 1], color="#999999", linewidth=0.8, label="full agreement")
        ax.legend(frameon=False, loc="upper left", fontsize=8)
        opacity = min(max(60 / len(scores), 0.1), 0.7)
        ax.scatter(ratings, scores, s=14, color="#0072B2", alpha=opacity, linewidths=0)
        ax.set_title(
            f"{name.capitalize()}, {len(scores):,} texts\nr = {figures[name]['pearson']}", size=10
        )
        ax.set(xlabel=f"Your rating, rescaled to {low}..1", ylabel="Score", aspect="equal")
        ax.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=200)


def _lines(rated: RatedTexts, scored: ScoredTexts, figures: Figures) -> Iterator[str]:
    for name, comparison in scored.comparisons.items():
        found = figures[name]
        yield f"{name.capitalize()}, on {len(comparison.rows):,} texts, with 95% intervals"
        yield f"  Pearson's r {found['pearson']}; Spearman's ρ {found['spearman']}"
        yield f"  Mean error {found['mean_error']}; score minus rating {found['bias']}"
        shown = 0 if name in EMOTIONS and len(figures) > 1 else WORST_CASES
        for row, score, rating in list(_worst_first(comparison))[:shown]:
            text = textwrap.shorten(one_line(rated.texts[row]), 80, placeholder="…")
            yield f"  Line {rated.lines[row]}, rated {rating:+.2f}, scored {score:+.2f}: {text}"
    yield from scored.notes


def validate(nlp: Language, rated: RatedTexts, source: Path, folder: Path) -> str:
    """Write FILES into `folder`, and return a summary. `source` is the file of the ratings."""
    check_targets(folder, "validate", FILES, source)
    scored = score_rated_texts(nlp, rated, source, MIN_TEXTS)
    if adaptation_note(source) in find_sentiart(nlp).table.meta["provenance"]:
        scored.notes.append(
            f"The model was fitted to a file named {source.name}. If this is that file, the "
            "figures flatter it: quote those of adapt."
        )
    figures = {
        name: {key: interval(measure, scores, ratings) for key, measure in MEASURES.items()}
        for name, (_, scores, ratings) in scored.comparisons.items()
    }
    with staged(folder, "validate", source=source) as scratch:
        write_csv(scratch / AGREEMENT, _agreement_columns(scored, figures))
        write_csv(scratch / CASES, _case_columns(rated, scored))
        _save_plot(scratch / PLOT, scored, figures)
    return "\n".join([*_lines(rated, scored, figures), f"Wrote {', '.join(FILES)} to {folder}"])
