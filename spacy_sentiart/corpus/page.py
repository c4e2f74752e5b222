"""corpus.html: groups of books side by side, with the words and books behind each finding."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..doc.shifts import TRACED
from ..report.methods import Scoring
from ..report.page import Part, write_page
from ..report.terms import terms_for
from .findings import Findings
from .groups import ALL, group_labels, largest, times_of, units_of
from .inference import MIN_TREND_UNITS, MIN_UNITS
from .job import Job
from .results import MAX_GROUPS, Corpus
from .runner import Run
from .scores import GENDER, LEVEL, RISE
from .tables import as_columns

LISTED_WORDS = 15


def _grouping(corpus: Corpus, by: str) -> dict[str, Any]:
    """The groups from the largest down, and the number of each of `all_books` among them."""
    labels = group_labels(corpus.books, by)
    groups = largest(labels)
    numbers = pd.Index(groups).get_indexer(labels.reindex(corpus.all_books.index))
    return {"groups": groups, "ofBook": numbers, "unit": units_of(corpus.books, by)[0]}


def _books(corpus: Corpus, over: str | None) -> dict[str, Any]:
    books = corpus.all_books
    table = books[["title", "author", "lang", "words", "coverage", "shape", "shape_p_value"]]
    table = table.assign(set_aside=pd.Series(corpus.set_aside, dtype=object))
    if corpus.has_feelings:
        table = table.join(corpus.feeling_counts())
    if over:
        table = table.assign(year=10 * times_of(books, over))
    return as_columns(table.reset_index())


def _top(words: np.ndarray, parts: np.ndarray, signs: np.ndarray) -> dict[str, Any]:
    """`signs` says whether each word raises or lowers the score wherever it stands."""
    used = np.flatnonzero(parts)
    top = used[np.argsort(-np.abs(parts[used]))[:LISTED_WORDS]]
    return {"word": words[top].tolist(), "part": parts[top], "sign": signs[top]}


def _words(corpus: Corpus, findings: Findings, by: str) -> dict[str, Any]:
    """For each table: the chief words behind each of its rows of one grouping, by row number."""
    listed = largest(group_labels(corpus.books, by))[:MAX_GROUPS]
    pleasant = np.sign(corpus.word_parts(LEVEL, "valence", pd.Series(1, corpus.books.index))[1])
    weights: dict[tuple, pd.Series] = {}
    of_groups: dict[tuple, tuple[np.ndarray, np.ndarray]] = {}
    found: dict[str, Any] = {}
    for name in ("means", "contrasts", "trends", "genders"):
        table, found[name] = findings.tables.get(name), {}
        if table is None:
            continue
        is_traced = table["series"].isin(TRACED) | (table["measure"] == GENDER)
        wanted = (table["by"] == by) & table["group"].isin(listed) & table["estimate"].notna()
        for row in table[wanted & is_traced].itertuples():
            if name == "contrasts":
                words, first = of_groups[row.group, row.measure, row.series]
                parts = first - of_groups[row.other, row.measure, row.series][1]
            else:
                # The weights are slow to find, and depend only on which books have a score.
                unscored = np.isnan(corpus.scores(row.measure)[row.series].to_numpy()).tobytes()
                if (key := (name, row.group, unscored)) not in weights:
                    weights[key] = corpus.weights(row)
                words, parts = corpus.word_parts(row.measure, row.series, weights[key])
                of_groups.setdefault((row.group, row.measure, row.series), (words, parts))
            found[name][str(row.Index)] = _top(
                words, parts, pleasant if row.series == "valence" else np.ones(len(words))
            )
    return found


def _mean_arcs(corpus: Corpus, series: str, by: str) -> dict[str, Any]:
    """Each group's steps follow each other."""
    table = corpus.mean_arcs(series, by)
    columns = {name: table[name].to_numpy() for name in ("estimate", "low", "high")}
    return {"groups": list(table["group"].unique()), **columns}


def _parts(corpus: Corpus, findings: Findings, run: Run, scoring: Scoring) -> Iterator[Part]:
    measures = (LEVEL, RISE, GENDER) if corpus.has_feelings else (LEVEL, RISE)
    page = {
        "title": "Corpus",
        "terms": terms_for(corpus.settings, corpus.series, scoring.is_calibrated),
        "series": corpus.series,
        "smoothing": corpus.settings.method,
        "position": corpus.position,
        "books": _books(corpus, findings.over),
        "scores": {measure: as_columns(corpus.scores(measure)) for measure in measures},
        "groupings": {by: _grouping(corpus, by) for by in findings.groupings},
        "groupingOrder": findings.groupings,
        "maxGroups": MAX_GROUPS,
        "languages": corpus.books["lang"].nunique(),
        "minUnits": {"group": MIN_UNITS, "trend": MIN_TREND_UNITS},
        "tables": list(findings.tables),
        "errors": {"file": list(run.errors), "note": list(run.errors.values())},
        "notes": {"file": [n.subject for n in run.notes], "note": [n.remark for n in run.notes]},
    }
    yield "page", page
    for name, table in findings.tables.items():
        yield name, as_columns(table)
    for number, series in enumerate(corpus.series):
        yield f"arcs-{number}", {"values": corpus.arcs(series).to_numpy().ravel()}
        yield (
            f"mean-arcs-{number}",
            {by: _mean_arcs(corpus, series, by) for by in findings.groupings},
        )
    for number, by in enumerate(findings.groupings):
        yield f"words-{number}", _words(corpus, findings, by)


def write_corpus_page(path: Path, corpus: Corpus, findings: Findings, run: Run, job: Job) -> None:
    """Write the page about the `run` of a `job` to `path`."""
    books = corpus.books
    scorings = [Scoring.of(job.pipeline(lang)) for lang in books["lang"].value_counts().index]
    authors = group_labels(books, "author")
    write_page(
        path,
        "corpus",
        _parts(corpus, findings, run, scorings[0]),
        title="Corpus",
        corpus=corpus,
        findings=findings,
        run=run,
        job=job,
        scorings=scorings,
        authors=authors.nunique(),
        without_author=len(books) - len(authors),
        unit=units_of(books, ALL)[0],
        max_groups=MAX_GROUPS,
    )
