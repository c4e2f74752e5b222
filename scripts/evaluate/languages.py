"""The German, French and Dutch tables against ratings on which they were not trained."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from spacy_sentiart import load
from spacy_sentiart.affect import passages
from spacy_sentiart.doc.storage import Scores

from ..datasets.assets import asset
from ..datasets.books import NOVELS, novel
from .accuracy import Result
from .statistics import bootstrap, pearson
from .systems import passage_scores, word_scores

ASSETS = ("norms/", "novels/", "emodrama_de/")
NORMS = {
    "de": ("Kanske", ["de-kanske-2010.tsv"]),
    "fr": ("Bonin", ["fr-bonin-2018.tsv"]),
    "nl": ("Moors", [f"{split}_dutch.parquet" for split in ("train", "val", "test")]),
}
POLARITY = {"positiv": 1.0, "negativ": -1.0}


def read_norms(names: list[str]) -> pd.DataFrame:
    paths = [asset(f"norms/{name}") for name in names]
    frames = [pd.read_parquet(p) if p.suffix == ".parquet" else pd.read_table(p) for p in paths]
    return pd.concat(frames).rename(columns=lambda name: name.lower().removeprefix("norm_"))


def _share(counts: np.ndarray) -> float:
    return float(counts[:, 0].sum() / counts[:, 1].sum())


def _drama_result() -> Result:
    spans = pd.concat(map(pd.read_csv, sorted(asset("emodrama_de").glob("*.csv"))))
    spans = spans[spans["base_polarity"].isin(POLARITY)].dropna(subset="text")
    found = passage_scores(load("de"), spans["text"].tolist())["valence"]
    true = spans["base_polarity"].map(POLARITY).to_numpy(float)
    return Result("de, polarity of spans in plays, r", {"default": bootstrap(pearson, found, true)})


def all_results() -> Iterator[Result]:
    for lang, (title, files) in NORMS.items():
        nlp, rated = load(lang), read_norms(files)
        found = word_scores(nlp, rated["word"].tolist())
        for name in ("valence", "arousal"):
            true = pd.to_numeric(rated[name], errors="coerce").to_numpy(float)
            estimate = bootstrap(pearson, found[name][~np.isnan(true)], true[~np.isnan(true)])
            yield Result(f"{lang}, {title}, word {name}, r", {"default": estimate})
        table = Scores(nlp(novel(NOVELS[lang]))).record["sentences"]
        for words, column in (("all words", passages.N_WORDS), ("no names", passages.N_COUNTED)):
            estimate = bootstrap(_share, table[:, [passages.N_KNOWN, column]])
            yield Result(f"{lang}, coverage of a novel, {words}", {"default": estimate})
    yield _drama_result()
