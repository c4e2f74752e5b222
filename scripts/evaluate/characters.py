"""The cast, its aliases and speakers against PDNC; profiles against roles and labels."""

import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from spacy.language import Language

from spacy_sentiart import load
from spacy_sentiart.characters.character import Character
from spacy_sentiart.characters.given import alias_key
from spacy_sentiart.characters.mentions import Key
from spacy_sentiart.characters.profiles import FEATURES

from ..datasets.books import novel
from ..datasets.casts import Novel, pdnc, sherlock_stories
from .accuracy import Result
from .statistics import bootstrap, f1, tally

LABELS = Path("configs/good_and_bad.toml")
ASSETS = ("pdnc/", "sherlock/", "novels/")


def pipeline(method: str) -> Language:
    nlp = load()
    nlp.add_pipe("sentiart_characters", config={"method": method})
    return nlp


def _owners(book: Novel) -> dict[Key, set[str]]:
    """The people who have each alias."""
    owners = defaultdict(set)
    for name, person in book.people.items():
        for alias in person.aliases:
            owners[alias_key(alias)].add(name)
    return dict(owners)


def _identities(cast: Sequence[Character], book: Novel) -> list[set[str]]:
    """For each character found, the listed people who have its commonest listed alias."""
    owners = _owners(book)
    keys = ([key for alias in c.aliases if (key := alias_key(alias)) in owners] for c in cast)
    return [owners[own[0]] if own else set() for own in keys]


def _alias_tallies(cast: Sequence[Character], book: Novel) -> np.ndarray:
    """Over the pairs of listed aliases that the cast holds."""
    gold = _owners(book)
    found = {key: c.index for c in cast for a in c.aliases if (key := alias_key(a)) in gold}
    pairs = [(found[a] == found[b], bool(gold[a] & gold[b])) for a, b in combinations(found, 2)]
    return tally(*np.array(pairs).T).sum(0)


def _share(counts: np.ndarray) -> float:
    return float(counts[:, 0].sum() / counts[:, 1].sum())


def pdnc_results() -> Iterator[Result]:
    """Intervals resample whole novels."""
    nlp = pipeline("default")
    rows = defaultdict(list)
    for book in pdnc():
        doc = nlp(book.text)
        cast = doc._.characters
        who = _identities(cast, book)
        found = set().union(*who)
        main = [name in found for name, person in book.people.items() if person.role != "minor"]
        rows["cast recall"].append((sum(main), len(main)))
        rows["cast precision"].append((sum(map(bool, who)), len(who)))
        rows["alias pairs, F1"].append(tuple(_alias_tallies(cast, book)))
        starts, ends, speakers = doc.user_data["sentiart_characters"]["speeches"].T
        hits, owners = [], _owners(book)
        for start, speaker, _ in book.quotations:
            # PDNC names some speakers by an alias.
            named = {speaker} if speaker in book.people else owners.get(alias_key(speaker), set())
            i = starts.searchsorted(start, "right") - 1
            hits.append(i >= 0 and start < ends[i] and bool(named & [*who, set()][speakers[i]]))
        explicit = [hit for hit, q in zip(hits, book.quotations, strict=True) if q.explicit]
        rows["speakers, explicit"].append((sum(explicit), len(explicit)))
        rows["speakers, all"].append((sum(hits), len(hits)))
    for task, counts in rows.items():
        measure, table = f1 if "F1" in task else _share, np.array(counts)
        yield Result(f"PDNC, {task}", {"default": bootstrap(measure, table)})


def labelled_features(method: str) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The features, goodness and book of each labelled character that gets a profile."""
    nlp, rows = pipeline(method), []
    for book, sides in tomllib.loads(LABELS.read_text(encoding="utf-8")).items():
        doc = nlp(novel(book))
        for side, names in sides.items():
            for key in map(alias_key, names):
                named = (c for c in doc._.characters if key in map(alias_key, c.aliases))
                if (character := next(named, None)) and character.profile:
                    rows.append(
                        (character.record["features"][character.index], side == "good", book)
                    )
    features, good, books = map(np.array, zip(*rows, strict=True))
    return features, good, books


def classifier() -> Pipeline:
    return make_pipeline(StandardScaler(), LogisticRegression(C=0.1, class_weight="balanced"))


def fit_classifier(method: str) -> dict[str, dict[str, float]]:
    """The bundled weights. A feature's importance is its weight per standard deviation."""
    features, good, _ = labelled_features(method)
    scaler, model = classifier().fit(features, good)
    weights = model.coef_[0] / scaler.scale_
    bias = float(model.intercept_[0] - weights @ scaler.mean_)
    return {
        "weights": {
            **dict(zip(FEATURES, weights.astype(float).round(4).tolist(), strict=False)),
            "bias": round(bias, 4),
        },
        "importance": dict(
            zip(FEATURES, model.coef_[0].astype(float).round(2).tolist(), strict=False)
        ),
    }


def _two_class_f1(predicted: np.ndarray, true: np.ndarray) -> float:
    return (f1(tally(predicted, true)) + f1(tally(~predicted, ~true))) / 2


def _perpetrator_pairs(method: str) -> np.ndarray:
    """Per story: the pairs in which the perpetrator is the less agreeable, and all pairs."""
    nlp, rows = pipeline(method), []
    for story in sherlock_stories():
        doc = nlp(story.text)
        cast = doc._.characters
        sides: dict[bool, list[float]] = {True: [], False: []}
        for character, names in zip(cast, _identities(cast, story), strict=True):
            if names and character.profile:
                guilty = any(story.people[n].role.startswith("perpetrator") for n in names)
                sides[guilty].append(character.profile["agreeableness"])
        pairs = [low < high for low in sides[True] for high in sides[False]]
        if pairs:
            rows.append((sum(pairs), len(pairs)))
    return np.array(rows)


def profile_results(methods: Sequence[str]) -> Iterator[Result]:
    estimates = {}
    for method in methods:
        features, good, books = labelled_features(method)
        predicted = cross_val_predict(
            classifier(), features, good, groups=books, cv=LeaveOneGroupOut()
        )
        estimates[method] = bootstrap(_two_class_f1, predicted, good)
    yield Result("Good against bad, macro-F1", estimates)
    pairs = {method: _perpetrator_pairs(method) for method in methods}
    yield Result(
        "Sherlock perpetrators, AUC", {m: bootstrap(_share, p) for m, p in pairs.items() if len(p)}
    )
