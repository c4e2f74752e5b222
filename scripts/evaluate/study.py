"""Study 1 of Jacobs 2019, on passages of Alm's test tales."""

from collections.abc import Iterator

import numpy as np

from spacy_sentiart import load
from spacy_sentiart.report.study import HU_LIU_HINT, run_study

from ..datasets import ratings
from ..datasets.assets import ensure_assets
from ..datasets.ratings import TaleSentence
from .results import Estimate, Row, Table

# The paper had 40 passages of each kind, each about four lines long.
PASSAGES, PASSAGE_SENTENCES = 40, 3
# For each kind of passage: Alm's label, and its least share of the passage's labels.
KINDS = {"fearful": ("F", 0.4), "happy": ("H", 0.5), "neutral": ("N", 1.0)}


def _kind(passage: list[TaleSentence]) -> str | None:
    labels = [label for sentence in passage for label in sentence.labels]
    for kind, (label, least_share) in KINDS.items():
        if labels.count(label) >= least_share * len(labels):
            return kind
    return None


def _passages() -> tuple[list[str], list[str]]:
    """As many passages of each kind, none overlapping, and their kinds."""
    found: dict[str, list[str]] = {kind: [] for kind in KINDS}
    for name in ratings.alm_split("test"):
        tale = ratings.alm_tales()[name]
        start = 0
        while start + PASSAGE_SENTENCES <= len(tale):
            passage = tale[start : start + PASSAGE_SENTENCES]
            if kind := _kind(passage):
                found[kind].append(" ".join(sentence.text for sentence in passage))
                start += PASSAGE_SENTENCES
            else:
                start += 1
    rng = np.random.default_rng(0)
    count = min(PASSAGES, *map(len, found.values()))
    texts = [group[i] for group in found.values() for i in rng.permutation(len(group))[:count]]
    return texts, [kind for kind in found for _ in range(count)]


def tables() -> Iterator[Table]:
    """The mean F1 of each classifier with each system."""
    ensure_assets(["alm/"])
    texts, kinds = _passages()
    scores = run_study(load(), texts, kinds)
    if "Hu-Liu" not in scores:
        print(HU_LIU_HINT)
    rows = (
        Row(str(classifier), {str(system): Estimate(f1, len(texts)) for system, f1 in row.items()})
        for classifier, row in scores.iterrows()
    )
    yield Table("Study 1, mean F1", rows)
