"""The German, French and Dutch tables against ratings on which they were not trained."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from spacy_sentiart import load, to_frame
from spacy_sentiart.doc.scores import Scores
from spacy_sentiart.ratings.agreement import pearson

from ..datasets.assets import asset, ensure_assets
from ..datasets.books import ENGLISH_NOVELS, NOVELS, novel
from .results import Estimate, Row, Table
from .statistics import bootstrap
from .systems import or_neutral, passage_scores, word_scores

NORMS = {
    "de": ("German words, Kanske & Kotz 2010", ["de-kanske-2010.tsv"]),
    "fr": ("French words, Bonin et al. 2018", ["fr-bonin-2018.tsv"]),
    "nl": (
        "Dutch words, Moors et al. 2013",
        [f"{split}_dutch.parquet" for split in ("train", "val", "test")],
    ),
}
TITLES = {
    "de_effi_briest_5323": "Effi Briest (German)",
    "fr_madame_bovary_14155": "Madame Bovary (French)",
    "nl_max_havelaar_11024": "Max Havelaar (Dutch)",
    "frankenstein_84": "Frankenstein",
    "pride_and_prejudice_1342": "Pride and Prejudice",
    "dracula_345": "Dracula",
    "oliver_twist_730": "Oliver Twist",
    "moby_dick_2701": "Moby-Dick",
}
POLARITY = {"positiv": 1.0, "negativ": -1.0}


def _read_norms(names: list[str]) -> pd.DataFrame:
    paths = [asset(f"norms/{name}") for name in names]
    frames = [pd.read_parquet(p) if p.suffix == ".parquet" else pd.read_table(p) for p in paths]
    return pd.concat(frames).rename(columns=lambda name: name.lower().removeprefix("norm_"))


def _rating_rows() -> Iterator[Row]:
    for lang, (source, files) in NORMS.items():
        rated = _read_norms(files)
        scores = word_scores(load(lang), rated["word"].tolist())
        for dimension in ("valence", "arousal"):
            true = pd.to_numeric(rated[dimension], errors="coerce").to_numpy(float)
            given = ~np.isnan(true)
            estimate = bootstrap(pearson, or_neutral(scores, dimension)[given], true[given])
            yield Row(f"{source}: {dimension} r", {"default": estimate})


def _drama_row() -> Row:
    spans = pd.concat(map(pd.read_csv, sorted(asset("emodrama_de").glob("*.csv"))))
    spans = spans[spans["base_polarity"].isin(POLARITY)].dropna(subset="text")
    valence = or_neutral(passage_scores(load("de"), spans["text"].tolist()), "valence")
    estimate = bootstrap(pearson, valence, spans["base_polarity"].map(POLARITY).to_numpy(float))
    return Row("German plays, emotion spans: polarity r", {"default": estimate})


def _coverage_rows() -> Iterator[Row]:
    for lang, name in NOVELS.items():
        total = Scores(load(lang)(novel(name, lang))).sentences.combined()
        words = int(total.words)
        estimates = {
            "coverage": Estimate(float(total.coverage), words),
            "with names as unknown": Estimate(float(total.known_words / words), words),
        }
        yield Row(TITLES[name], estimates)


def _other_language_rows() -> Iterator[Row]:
    nlp = load()
    for lang, name in [*NOVELS.items(), *(("en", name) for name in ENGLISH_NOVELS)]:
        sentences = to_frame(nlp(novel(name, lang)))
        words = int(sentences["words"].sum())
        marked = int(sentences.loc[sentences["other_language"], "words"].sum())
        estimates = {"words": Estimate(marked, words), "share": Estimate(marked / words, words)}
        yield Row(TITLES[name], estimates)


def tables() -> Iterator[Table]:
    """Agreement with ratings, the share of words known, and telling English from the rest."""
    ensure_assets(["norms/", "novels/", "emodrama_de/"])
    yield Table("German, French and Dutch", [*_rating_rows(), _drama_row()])
    yield Table("Words known in a novel", _coverage_rows())
    yield Table("Marked as another language by the English pipeline", _other_language_rows())
