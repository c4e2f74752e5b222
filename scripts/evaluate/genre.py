"""Genre: the experiment of Samothrakis & Fasli 2015, and the bundled model's method."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.preprocessing import scale

from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.corpus.genre import Library, held_out_genres
from spacy_sentiart.corpus.job import Job
from spacy_sentiart.corpus.runner import run_books
from spacy_sentiart.files.sources import find_files
from spacy_sentiart.genre.model import FOLDS

from ..datasets.assets import asset
from .accuracy import Result
from .statistics import bootstrap

TREES = 1500


def paper_features(names: pd.Index) -> np.ndarray:
    """Books by emotions by 50 steps, from WordNet-Affect's presence counts."""
    config = {
        "model": "jacobs2019",
        "emotion_lexicon": str(asset("wordnet_affect")),
        "arc_preset": "samothrakis2015",
    }
    with TemporaryDirectory() as cache:
        run = run_books(find_files([asset("genres")], Path(cache)), Job(config), Path(cache))
        arcs = {name: [tables["arcs"][e] for e in EMOTIONS] for name, tables in run.tables()}
    return np.nan_to_num([arcs[name] for name in names])


def genre_results(library: Library, details: dict[str, pd.DataFrame]) -> Iterator[Result]:
    """Also fills `details` with the paper's other tables."""
    features, books, _ = library
    true, arcs = np.array(books["genre"], str), paper_features(books.index)
    flat = arcs.reshape(len(arcs), -1)
    trees = ExtraTreesClassifier(TREES, random_state=0, n_jobs=-1)
    baselines = {
        name: DummyClassifier(strategy=name, random_state=0)
        for name in ("most_frequent", "stratified")
    }
    splits = {
        "random folds": np.random.default_rng(0).permutation(len(true)) % FOLDS,
        "folds by author": books["author"],
    }
    for split, groups in splits.items():
        predicted = {
            "default": held_out_genres(features.to_numpy(), true, list(groups)),
            "length": held_out_genres(np.log(books[["words"]].to_numpy()), true, list(groups)),
            **{
                name: cross_val_predict(model, flat, true, groups=groups, cv=GroupKFold(FOLDS))
                for name, model in {"paper": trees, **baselines}.items()
            },
        }
        details[f"The paper's confusion matrix, {split}"] = pd.crosstab(
            true, predicted["paper"], rownames=["true"], colnames=["predicted"]
        )
        yield Result(
            f"Genre, {split}", {k: bootstrap(np.mean, p == true) for k, p in predicted.items()}
        )
    importance = trees.fit(flat, true).feature_importances_.reshape(len(EMOTIONS), 5, -1).sum(2)
    details["The paper's feature importance, by fifth of the text"] = pd.DataFrame(
        importance, EMOTIONS
    ).assign(all=importance.sum(1))
    # The paper's linear model has one number per emotion.
    linear = LogisticRegression(l1_ratio=1, solver="saga", max_iter=5000, random_state=0).fit(
        scale(arcs.mean(2)), true
    )
    details["The paper's L1 logistic weights"] = pd.DataFrame(
        linear.coef_, linear.classes_, EMOTIONS
    )
