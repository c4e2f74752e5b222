"""Agreement with people's ratings, for the bundled models and their peers."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from spacy_sentiart import load
from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.arcs.arc import ArcSettings
from spacy_sentiart.arcs.smoothing import window_sums

from ..datasets import ratings
from ..datasets.negation import conan_doyle
from ..datasets.ratings import Rated
from . import statistics as stats
from .statistics import Estimate, bootstrap, pearson, r_squared, spearman
from .systems import Scores, System, passage_scores, systems, word_scores, wordnet_affect

ASSETS = ("alm/", "conandoyle_neg/", "emobank/", "glasgow/", "poem_", "warriner/", "wordnet_")


class Result(NamedTuple):
    task: str
    estimates: dict[str, Estimate]


def _run(peers: dict[str, System], data: Sequence[Rated]) -> dict[str, Scores]:
    return {name: system([item.text for item in data]) for name, system in peers.items()}


def _agreement(
    measure: Callable[..., float], name: str, scores: dict[str, Scores], data: Sequence[Rated]
) -> dict[str, Estimate]:
    true = np.array([getattr(item, name) for item in data])
    return {
        peer: bootstrap(measure, own[name], true) for peer, own in scores.items() if name in own
    }


def word_results(model: str) -> Iterator[Result]:
    peers, words = systems(word_scores, model), ratings.warriner()
    yield Result(
        "Warriner, valence, R²", _agreement(r_squared, "valence", _run(peers, words), words)
    )
    trained = {word.text for word in ratings.glasgow()}
    unseen = [word for word in words if word.text.lower() not in trained]
    scores = _run(peers, unseen)
    for name in ("valence", "arousal"):
        yield Result(f"Warriner unseen, {name}, r", _agreement(pearson, name, scores, unseen))


def _arc_agreement(sentences: Sequence[Rated], valence: np.ndarray) -> Estimate:
    """The mean correlation of a system's arc with the readers', over tales."""
    settings = ArcSettings()
    at = (np.arange(settings.steps) + 0.5) / settings.steps
    tales = np.array([sentence.group for sentence in sentences])
    words = np.array([max(len(sentence.text.split()), 1) for sentence in sentences])
    series = np.column_stack(
        [valence, np.array([s.valence for s in sentences]), np.ones(len(words))]
    )
    correlations = []
    for tale in np.unique(tales):
        lengths = words[tales == tale]
        sums = window_sums(lengths, series[tales == tale] * lengths[:, None], at, settings.window)
        correlations.append(pearson(*(sums[:, :2] / sums[:, 2:]).T))
    return bootstrap(np.mean, np.array(correlations))


def sentence_results(model: str, split: str) -> Iterator[Result]:
    """`split` is "test" or "dev"."""
    peers = systems(passage_scores, model)
    bank = ratings.emobank(split)
    scores = _run(peers, bank)
    for name in ("valence", "arousal"):
        yield Result(f"EmoBank {split}, {name}, r", _agreement(pearson, name, scores, bank))
    verses = ratings.poems(split)
    scores = _run(peers, verses)
    yield Result(f"Verses {split}, valence, r", _agreement(pearson, "valence", scores, verses))
    tales = ratings.alm_gold("val" if split == "dev" else split)
    scores = _run(peers, tales)
    yield Result(f"Alm {split}, valence, ρ", _agreement(spearman, "valence", scores, tales))
    arcs = {peer: _arc_agreement(tales, own["valence"]) for peer, own in scores.items()}
    yield Result(f"Alm {split}, valence arcs, mean r", arcs)


def agreed_sentences(tales: Sequence[str]) -> tuple[list[str], np.ndarray]:
    """The texts and classes of the sentences on whose emotion all of Alm's labels agree."""
    agreed = [s for tale in tales for s in ratings.alm_tales()[tale] if s.agreed]
    return [s.text for s in agreed], np.array([stats.ALM_CLASSES.index(s.agreed) for s in agreed])


def emotion_classes(scores: Scores) -> np.ndarray:
    return stats.alm_class(np.column_stack([scores[emotion] for emotion in EMOTIONS]))


def emotion_result(task: str, groups: Sequence[tuple[str, Sequence[str]]]) -> Result:
    """Each group is a model, and the tales for it to score."""
    predicted: dict[str, list[int]] = {}
    true: list[int] = []
    for model, tales in groups:
        texts, classes = agreed_sentences(tales)
        true += classes.tolist()
        peers = {**systems(passage_scores, model), "WordNet-Affect": wordnet_affect}
        for name, system in peers.items():
            if EMOTIONS[0] in (scores := system(texts)):
                predicted.setdefault(name, []).extend(emotion_classes(scores).tolist())
    estimates = {
        name: bootstrap(stats.macro_f1, np.array(own), np.array(true))
        for name, own in predicted.items()
    }
    return Result(task, estimates)


def negation_results(nlp: Language) -> Iterator[Result]:
    """Token F1 over words. Affixes are no cues here: "unhappy" has a value of its own."""
    sentences = conan_doyle("dev")
    tallies: dict[str, list[np.ndarray]] = {"word cues": [], "all cues": [], "affixal cues": []}
    for sentence in sentences:
        starts: list[bool | int | None] = [i == 0 for i in range(len(sentence.words))]
        doc = nlp(Doc(nlp.vocab, sentence.words, sent_starts=starts))
        found = np.array([token._.negated for token in doc])
        word = np.array([any(map(str.isalnum, text)) for text in sentence.words])
        plain, affixal = word & sentence.scope, word & sentence.affixal_scope
        tallies["word cues"].append(stats.tally(found, plain).sum(0))
        tallies["all cues"].append(stats.tally(found, plain | affixal).sum(0))
        if affixal.any():
            tallies["affixal cues"].append(stats.tally(found & ~plain, affixal & ~plain).sum(0))
    for cues, counts in tallies.items():
        estimate = bootstrap(stats.f1, np.array(counts))
        yield Result(f"Negation scope dev, {cues}, F1", {"default": estimate})


def all_results(model: str = "default") -> Iterator[Result]:
    yield from word_results(model)
    yield from sentence_results(model, "test")
    unseen = sorted(set(ratings.alm_tales()) - set(ratings.alm_split("train")))
    yield emotion_result("Ekman class, Alm unseen tales, F1", [(model, unseen)])
    yield from negation_results(load(model=model))
