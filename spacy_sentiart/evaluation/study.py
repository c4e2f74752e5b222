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

from .. import load
from ..books.language_check import check_language
from ..core.columns import TableColumns
from ..core.tables import read_table
from ..corpora import ratings
from ..errors import SentiArtError
from .systems import passage_scores, vader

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
# The paper had 40 passages of each kind, each about four lines long.
PASSAGES, PASSAGE_SENTENCES = 40, 3
TALE_LABELS = {"fearful": ("F", 0.4), "happy": ("H", 0.5), "neutral": ("N", 1.0)}

# From the numbers of the training passages to a row of features for every passage.
Features = Callable[[np.ndarray], np.ndarray]


def read_passages(path: Path) -> tuple[list[str], list[str]]:
    table = read_table(path, lambda keys: {"text", "label"} <= keys, "the columns text and label")
    columns = TableColumns(path, table)
    for key in ("text", "label"):
        if "" in (cells := columns.text(key)):
            raise columns.fail(cells.index(""), key, "is empty")
    return columns.text("text"), [label.lower() for label in columns.text("label")]


def tale_passages() -> tuple[list[str], list[str]]:
    """Runs of sentences from Alm's test tales in which one of the readers' labels prevails."""
    found: dict[str, list[str]] = {name: [] for name in TALE_LABELS}
    for tale in map(ratings.alm_tales().__getitem__, ratings.alm_split("test")):
        start = 0
        while len(run := tale[start : start + PASSAGE_SENTENCES]) == PASSAGE_SENTENCES:
            labels = [label for sentence in run for label in sentence.labels]
            fits = [
                n for n, (code, s) in TALE_LABELS.items() if labels.count(code) >= s * len(labels)
            ]
            if fits:
                found[fits[0]].append(" ".join(sentence.text for sentence in run))
            start += PASSAGE_SENTENCES if fits else 1
    rng, count = np.random.default_rng(0), min(PASSAGES, *map(len, found.values()))
    texts = [own[i] for own in found.values() for i in rng.permutation(len(own))[:count]]
    return texts, [name for name in found for _ in range(count)]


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
    yield f"SentiArt, {name}", passage_scores(nlp, texts)["valence"]
    if nlp.lang == "en":
        if name != "jacobs2019":
            yield "SentiArt, jacobs2019", passage_scores(load(model="jacobs2019"), texts)["valence"]
        yield "VADER", vader(texts)["valence"]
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
