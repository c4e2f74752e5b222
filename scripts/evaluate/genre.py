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
from spacy_sentiart.books.sources import find_files
from spacy_sentiart.corpus.genre import Library, held_out_genres, read_library
from spacy_sentiart.corpus.job import Job
from spacy_sentiart.corpus.runner import run_books
from spacy_sentiart.genre.model import FOLDS

from ..datasets.assets import asset, ensure_assets
from ..datasets.books import FETCH, has_genre_books
from .results import Row, Table
from .statistics import bootstrap, mean

TREES = 1500


def _paper_features(names: pd.Index) -> np.ndarray:
    """Books by emotions by 50 steps, from WordNet-Affect's presence counts."""
    config = {
        "model": "jacobs2019",
        "emotion_lexicon": str(asset("wordnet_affect")),
        "arc_preset": "samothrakis2015",
    }
    with TemporaryDirectory() as cache:
        run = run_books(find_files([asset("genres")], Path(cache)), Job(config), Path(cache))
        arcs = {name: [book["arcs"][e] for e in EMOTIONS] for name, book in run.tables()}
    return np.nan_to_num([arcs[name] for name in names])


def _trees() -> ExtraTreesClassifier:
    return ExtraTreesClassifier(TREES, random_state=0, n_jobs=-1)


def _predictions(library: Library, arcs: np.ndarray, groups: list) -> dict[str, np.ndarray]:
    """Each system's genre for each book, from folds that keep each group together."""
    true = np.array(library.books["genre"], str)
    lengths = np.log(library.books[["words"]].to_numpy())
    predicted = {"default": held_out_genres(library.features.to_numpy(), true, groups)}
    models = {
        "paper": _trees(),
        "commonest": DummyClassifier(strategy="most_frequent"),
        "guessing": DummyClassifier(strategy="stratified", random_state=0),
    }
    flat = arcs.reshape(len(arcs), -1)
    for name, model in models.items():
        predicted[name] = cross_val_predict(model, flat, true, groups=groups, cv=GroupKFold(FOLDS))
    return predicted | {"length": held_out_genres(lengths, true, groups)}


def _importance(arcs: np.ndarray, genres: np.ndarray) -> pd.DataFrame:
    by_feature = _trees().fit(arcs.reshape(len(arcs), -1), genres).feature_importances_
    by_fifth = by_feature.reshape(len(EMOTIONS), 5, -1).sum(2)
    frame = pd.DataFrame(by_fifth, EMOTIONS, [f"fifth {number}" for number in range(1, 6)])
    return frame.assign(all=by_fifth.sum(1))


def _logistic_weights(arcs: np.ndarray, genres: np.ndarray) -> pd.DataFrame:
    """The paper's linear model has one number per emotion."""
    model = LogisticRegression(l1_ratio=1, solver="saga", max_iter=5000, random_state=0)
    model.fit(scale(arcs.mean(2)), genres)
    return pd.DataFrame(model.coef_, model.classes_, EMOTIONS)


def tables() -> Iterator[Table]:
    """Accuracy in both kinds of folds, and the paper's other tables."""
    if not has_genre_books():
        print(f"Genre is not evaluated without its books. Run: {FETCH}")
        return
    ensure_assets(["wordnet_affect/"])
    library = read_library([asset("genres")], asset("genres/labels.csv"))
    true, arcs = np.array(library.books["genre"], str), _paper_features(library.books.index)
    splits = {
        "Random folds": list(np.random.default_rng(0).permutation(len(true)) % FOLDS),
        "Folds by author": list(library.books["author"]),
    }
    rows = []
    for split, groups in splits.items():
        predicted = _predictions(library, arcs, groups)
        rows.append(Row(split, {name: bootstrap(mean, p == true) for name, p in predicted.items()}))
        confusion = pd.crosstab(true, predicted["paper"])
        yield Table.from_frame(f"{split}: true genre by the paper's prediction", confusion)
    yield Table("Genre accuracy", rows)
    yield Table.from_frame("The paper's feature importance", _importance(arcs, true))
    yield Table.from_frame("The paper's L1 logistic weights", _logistic_weights(arcs, true))
