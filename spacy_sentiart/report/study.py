"""Study 1 of Jacobs 2019: how well does one score per passage predict its label?"""

import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.decomposition import TruncatedSVD
from sklearn.ensemble import AdaBoostClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedShuffleSplit
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler
from spacy.language import Language
from tqdm import tqdm
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from ..affect.rated_columns import TableColumns
from ..errors import SentiArtError
from ..files.tables import read_table
from ..pipeline.assembly import load
from ..pipeline.language_check import check_language

SPLITS, TEST_SHARE = 100, 0.3
MIN_PER_LABEL = 5
LSA_TOPICS = 10
CLASSIFIERS = {
    "AdaBoost": AdaBoostClassifier(random_state=0),
    "k nearest neighbours": KNeighborsClassifier(),
    "Logistic regression": LogisticRegression(),
    "Naive Bayes": GaussianNB(),
    "Neural network": MLPClassifier(solver="lbfgs", alpha=1.0, max_iter=60, random_state=0),
}
HU_LIU_HINT = "Hu-Liu is left out. To have it, run: python -m nltk.downloader opinion_lexicon"

# From the numbers of the training passages to a row of features for every passage.
Features = Callable[[np.ndarray], np.ndarray]


def read_passages(path: Path) -> tuple[list[str], list[str]]:
    table = read_table(path, lambda keys: {"text", "label"} <= keys, "the columns text and label")
    columns = TableColumns(path, table)
    for key in ("text", "label"):
        if "" in (cells := columns.text(key)):
            raise columns.fail(cells.index(""), key, "is empty")
    return columns.text("text"), [label.lower() for label in columns.text("label")]


def _valences(nlp: Language, texts: Sequence[str]) -> np.ndarray:
    return np.array([doc._.valence or 0.0 for doc in nlp.pipe(texts)])


def vader(texts: Sequence[str]) -> np.ndarray:
    """VADER's compound score for each text."""
    analyzer = SentimentIntensityAnalyzer()
    return np.array([analyzer.polarity_scores(text)["compound"] for text in texts])


def hu_liu(texts: Sequence[str]) -> np.ndarray | None:
    """Positive minus negative words, per word. None where NLTK lacks the lists."""
    from nltk.corpus import opinion_lexicon

    try:
        positive, negative = set(opinion_lexicon.positive()), set(opinion_lexicon.negative())
    except LookupError:
        return None
    words = [re.findall(r"[\w-]+", text.lower()) or [""] for text in texts]
    return np.array([np.mean([(w in positive) - (w in negative) for w in own]) for own in words])


def _lsa(texts: Sequence[str]) -> Features:
    def features(train: np.ndarray) -> np.ndarray:
        counts = TfidfVectorizer().fit([texts[i] for i in train]).transform(texts)
        topics = TruncatedSVD(min(LSA_TOPICS, *counts[train].shape), random_state=0)
        return np.asarray(topics.fit(counts[train]).transform(counts))

    return features


def _scores(nlp: Language, texts: Sequence[str]) -> Iterator[tuple[str, np.ndarray | None]]:
    component: Any = nlp.get_pipe("sentiart")
    name = component.table.meta["name"]
    yield f"SentiArt, {name}", _valences(nlp, texts)
    if nlp.lang == "en":
        if name != "jacobs2019":
            yield "SentiArt, jacobs2019", _valences(load(model="jacobs2019"), texts)
        yield "VADER", vader(texts)
        yield "Hu-Liu", hu_liu(texts)


def run_study(
    nlp: Language, texts: Sequence[str], labels: Sequence[str], splits: int = SPLITS
) -> pd.DataFrame:
    """The mean weighted F1 of each classifier with each system."""
    sizes = Counter(labels)
    if len(sizes) < 2 or min(sizes.values()) < MIN_PER_LABEL:
        rarest = ", ".join(f"{count} {label!r}" for label, count in sizes.most_common()[-3:])
        raise SentiArtError(
            f"The study needs two labels or more, with {MIN_PER_LABEL} passages each. "
            f"The rarest here: {rarest or 'none'}."
        )
    whole = "\n\n".join(texts)
    check_language(whole, nlp, nlp(whole)._.coverage, "The passages' text")
    fixed = {name: own[:, None] for name, own in _scores(nlp, texts) if own is not None}
    lsa, true = _lsa(texts), np.array(labels)
    draws = StratifiedShuffleSplit(splits, test_size=TEST_SHARE, random_state=0).split(texts, true)
    rows = []
    with warnings.catch_warnings():
        # A flat score, or a network that is still creeping on, is a result and no fault.
        warnings.simplefilter("ignore", ConvergenceWarning)
        warnings.simplefilter("ignore", RuntimeWarning)
        for train, test in tqdm(draws, "Splits", splits, False, disable=None):
            for system, features in (fixed | {"LSA": lsa(train)}).items():
                inputs = StandardScaler().fit(features[train]).transform(features)
                for name, classifier in CLASSIFIERS.items():
                    try:
                        found = (
                            clone(classifier).fit(inputs[train], true[train]).predict(inputs[test])
                        )
                    except ValueError:
                        # AdaBoost refuses a score that does no better than chance.
                        found = np.full(len(test), sizes.most_common(1)[0][0])
                    rows.append((name, system, f1_score(true[test], found, average="weighted")))
    table = pd.DataFrame(rows, columns=["classifier", "system", "f1"])
    return table.pivot_table("f1", "classifier", "system", sort=False)


def describe(table: pd.DataFrame, labels: Sequence[str], splits: int = SPLITS) -> str:
    sizes = ", ".join(f"{count} {label}" for label, count in Counter(labels).items())
    lines = [f"Mean F1 over {splits} stratified 70/30 splits of {sizes} passages"]
    lines.append(table.rename_axis(index=None, columns=None).round(3).to_string())
    return "\n".join(lines + [HU_LIU_HINT] * ("VADER" in table and "Hu-Liu" not in table))
