"""Study 1 of Jacobs 2019: how well does one score per passage predict its label?

1. Each system gives every passage one score. As a control, LSA gives it ten topics.
2. The passages are split at random, 70 to 30, with each label in proportion.
3. Five classifiers learn the labels from each system's scores, and are tested on the rest.
4. Their weighted F1 is averaged over many such splits.
"""

import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import mode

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
from ..files.notes import warn
from ..files.tables import caseless, read_table
from ..pipeline.assembly import load
from ..pipeline.language_check import check_language, other_language_note
from ..pipeline.sentiart import find_sentiart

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
    """The texts and the labels in a table. Labels are alike whatever their case."""
    table = read_table(path, lambda keys: {"text", "label"} <= keys, "the columns text and label")
    columns = TableColumns(path, table)
    for key in ("text", "label"):
        if "" in (cells := columns.text(key)):
            raise columns.fail(cells.index(""), key, "is empty")
    return columns.text("text"), [caseless(label) for label in columns.text("label")]


def _valences(nlp: Language, texts: Sequence[str]) -> np.ndarray:
    valences = [doc._.valence for doc in nlp.pipe(texts)]
    if unknown := valences.count(None):
        name = find_sentiart(nlp).table.meta["name"]
        warn(f"Passages that have no valence by the model {name}, and count as 0: {unknown:,}")
    return np.array([valence or 0.0 for valence in valences])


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
    scores = []
    for text in texts:
        words = re.findall(r"[\w-]+", text.lower())
        balance = sum(word in positive for word in words) - sum(word in negative for word in words)
        scores.append(balance / max(len(words), 1))
    return np.array(scores)


def _lsa(texts: Sequence[str]) -> Features:
    def features(train: np.ndarray) -> np.ndarray:
        counts = TfidfVectorizer().fit([texts[i] for i in train]).transform(texts)
        topics = TruncatedSVD(min(LSA_TOPICS, *counts[train].shape), random_state=0)
        return np.asarray(topics.fit(counts[train]).transform(counts))

    return features


def _scores(nlp: Language, texts: Sequence[str]) -> Iterator[tuple[str, np.ndarray | None]]:
    name = find_sentiart(nlp).table.meta["name"]
    yield f"SentiArt, {name}", _valences(nlp, texts)
    if nlp.lang == "en":
        if name != "jacobs2019":
            yield "SentiArt, jacobs2019", _valences(load(model="jacobs2019"), texts)
        yield "VADER", vader(texts)
        yield "Hu-Liu", hu_liu(texts)


def _check_passages(nlp: Language, texts: Sequence[str], labels: Sequence[str]) -> None:
    sizes = Counter(labels)
    if len(sizes) < 2 or min(sizes.values()) < MIN_PER_LABEL:
        rarest = ", ".join(f"{count} {label!r}" for label, count in sizes.most_common()[-3:])
        raise SentiArtError(
            f"The study needs two labels or more, with {MIN_PER_LABEL} passages each. "
            f"The rarest here: {rarest or 'none'}."
        )
    text = "\n\n".join(texts)
    doc = nlp(text)
    check_language(text, nlp, doc._.coverage, "The passages' text")
    if note := other_language_note(doc):
        warn(note)


def _f1_scores(
    features: np.ndarray, labels: np.ndarray, train: np.ndarray, test: np.ndarray
) -> Iterator[tuple[str, float]]:
    """Each classifier's weighted F1 on one split."""
    inputs = StandardScaler().fit(features[train]).transform(features)
    for name, classifier in CLASSIFIERS.items():
        try:
            predicted = clone(classifier).fit(inputs[train], labels[train]).predict(inputs[test])
        except ValueError:
            # AdaBoost refuses a score that does no better than chance.
            predicted = np.full(len(test), mode(labels))
        yield name, f1_score(labels[test], predicted, average="weighted")


def run_study(
    nlp: Language, texts: Sequence[str], labels: Sequence[str], splits: int = SPLITS
) -> pd.DataFrame:
    """The mean weighted F1 over random `splits`: a row per classifier, a column per system."""
    _check_passages(nlp, texts, labels)
    systems = {name: scores[:, None] for name, scores in _scores(nlp, texts) if scores is not None}
    lsa, true = _lsa(texts), np.array(labels)
    splitter = StratifiedShuffleSplit(splits, test_size=TEST_SHARE, random_state=0)
    draws = tqdm(splitter.split(texts, true), "Splits", splits, leave=False, disable=None)
    rows = []
    with warnings.catch_warnings():
        # A flat score, or a network that has not converged, is a result and no fault.
        warnings.simplefilter("ignore", ConvergenceWarning)
        warnings.simplefilter("ignore", RuntimeWarning)
        for train, test in draws:
            systems["LSA"] = lsa(train)
            for system, features in systems.items():
                for classifier, f1 in _f1_scores(features, true, train, test):
                    rows.append((classifier, system, f1))
    table = pd.DataFrame(rows, columns=["classifier", "system", "f1"])
    return table.pivot_table("f1", "classifier", "system", sort=False)


def describe(table: pd.DataFrame, labels: Sequence[str], splits: int = SPLITS) -> str:
    """The `table` from `run_study` as text, under a line on the passages' `labels`."""
    sizes = ", ".join(f"{count} {label}" for label, count in Counter(labels).items())
    lines = [
        f"Mean F1 over {splits} stratified 70/30 splits of {sizes} passages",
        table.rename_axis(index=None, columns=None).round(3).to_string(),
    ]
    if "VADER" in table and "Hu-Liu" not in table:
        lines.append(HU_LIU_HINT)
    return "\n".join(lines)
