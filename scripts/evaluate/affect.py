"""Agreement with people's ratings, for the English models and their peers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import compress

import numpy as np
from spacy.tokens import Doc

from spacy_sentiart import load
from spacy_sentiart.affect.dimensions import EMOTIONS
from spacy_sentiart.arcs.arc import ArcSettings
from spacy_sentiart.arcs.smoothing import window_sums
from spacy_sentiart.ratings.agreement import Measure, pearson, spearman

from ..datasets import ratings
from ..datasets.assets import ensure_assets
from ..datasets.negation import conan_doyle
from ..datasets.ratings import Rated
from . import systems
from .labelled import System, kind_rows, labelled_rows, use_row
from .results import Estimate, Row, Table
from .statistics import bootstrap, macro_f1, mean, pooled_f1, r_squared, tally
from .systems import PEERS, Scores

ASSETS = ("alm/", "conandoyle_neg/", "emobank/", "glasgow/", "poem_", "warriner/", "wordnet_")
MODELS = ("default", "jacobs2019")


def agreement(
    measure: Measure, dimension: str, scores: dict[str, Scores], rated: Sequence[Rated]
) -> dict[str, Estimate]:
    """How well each system that has this dimension agrees with the ratings."""
    true = np.array([getattr(item, dimension) for item in rated])
    return {
        system: bootstrap(measure, systems.or_neutral(table, dimension), true)
        for system, table in scores.items()
        if dimension in table
    }


def _only(chosen: np.ndarray, scores: dict[str, Scores]) -> dict[str, Scores]:
    return {
        system: {dimension: values[chosen] for dimension, values in table.items()}
        for system, table in scores.items()
    }


def _word_rows() -> Iterator[Row]:
    """A peer is judged on all the words, and again on those that it knows."""
    words = ratings.warriner()
    texts = [word.text for word in words]
    scores = {model: systems.word_scores(load(model=model), texts) for model in MODELS}
    scores |= {name: peer(texts) for name, peer in PEERS.items()}
    yield Row("All words: valence R²", agreement(r_squared, "valence", scores, words))

    trained = {word.text for word in ratings.glasgow()}
    is_unseen = np.array([text.lower() not in trained for text in texts])
    unseen, scores = list(compress(words, is_unseen)), _only(is_unseen, scores)
    for dimension in ("valence", "arousal"):
        yield Row(f"Unseen words: {dimension} r", agreement(pearson, dimension, scores, unseen))

    known = {model: ~np.isnan(scores[model]["valence"]) for model in MODELS}
    known |= systems.known_to_peers([word.text for word in unseen])
    coverage = {system: Estimate(mask.mean(), len(mask)) for system, mask in known.items()}
    yield Row("Unseen words: share known", coverage)
    for peer in PEERS:
        rivals = _only(known[peer], {system: scores[system] for system in (*MODELS, peer)})
        estimates = agreement(pearson, "valence", rivals, list(compress(unseen, known[peer])))
        yield Row(f"Unseen words that {peer} knows: valence r", estimates)


def _arc_agreement(sentences: Sequence[Rated], valence: np.ndarray) -> Estimate:
    """The mean correlation of a system's arc with the readers', over tales."""
    settings = ArcSettings()
    positions = (np.arange(settings.steps) + 0.5) / settings.steps
    tales = np.array([sentence.group for sentence in sentences])
    lengths = np.array([max(len(sentence.text.split()), 1) for sentence in sentences])
    rated = np.array([sentence.valence for sentence in sentences])
    weighted = np.column_stack([valence * lengths, rated * lengths, lengths])
    correlations = []
    for tale in np.unique(tales):
        in_tale = tales == tale
        sums = window_sums(lengths[in_tale], weighted[in_tale], positions, settings.window)
        system_sums, reader_sums, words = sums.T
        correlations.append(pearson(system_sums / words, reader_sums / words))
    return bootstrap(mean, correlations)


def _sentence_rows() -> Iterator[Row]:
    pipelines = {model: load(model=model) for model in MODELS}

    def score(rated: Sequence[Rated]) -> dict[str, Scores]:
        texts = [item.text for item in rated]
        ours = {model: systems.passage_scores(nlp, texts) for model, nlp in pipelines.items()}
        return ours | {name: peer(texts) for name, peer in PEERS.items()}

    bank = ratings.emobank("test")
    scores = score(bank)
    for dimension in ("valence", "arousal"):
        yield Row(f"EmoBank: {dimension} r", agreement(pearson, dimension, scores, bank))
    verses = ratings.poems("test")
    yield Row("Poem Sentiment: valence r", agreement(pearson, "valence", score(verses), verses))
    tales = ratings.alm_gold("test")
    scores = score(tales)
    yield Row("Alm's tales: valence ρ", agreement(spearman, "valence", scores, tales))
    arcs = {
        system: _arc_agreement(tales, systems.or_neutral(table, "valence"))
        for system, table in scores.items()
    }
    yield Row("Alm's tales: mean r with the readers' arc", arcs)


def agreed_sentences(tales: Sequence[str]) -> tuple[list[str], list[str]]:
    """The texts and classes of the sentences on whose emotion all of Alm's labels agree."""
    sentences = [sentence for tale in tales for sentence in ratings.alm_tales()[tale]]
    return [s.text for s in sentences if s.agreed], [s.agreed for s in sentences if s.agreed]


def emotion_classes(scores: Scores) -> np.ndarray:
    """Each text's strongest emotion, or "" if it has none. Alm counts disgust as anger."""
    emotions = np.column_stack([systems.or_neutral(scores, emotion) for emotion in EMOTIONS])
    classes = np.array(["anger" if emotion == "disgust" else emotion for emotion in EMOTIONS])
    return np.where(emotions.any(1), classes[emotions.argmax(1)], "")


def _emotion_row() -> Row:
    texts, true = agreed_sentences(ratings.alm_split("test"))
    scores = {model: systems.passage_scores(load(model=model), texts) for model in MODELS}
    scores |= {"NRCLex": systems.nrclex(texts), "WordNet-Affect": systems.wordnet_affect(texts)}
    estimates = {
        system: bootstrap(macro_f1, emotion_classes(table), true)
        for system, table in scores.items()
    }
    return Row("Alm's tales: macro-F1", estimates)


def _negation_rows() -> Iterator[Row]:
    """Token F1 over words. Affixes are no cues here: "unhappy" has a value of its own."""
    nlp = load()
    tallies = defaultdict(list)
    for sentence in conan_doyle("dev"):
        starts: list[bool | int | None] = [i == 0 for i in range(len(sentence.words))]
        doc = nlp(Doc(nlp.vocab, sentence.words, sent_starts=starts))
        found = np.array([token._.negated for token in doc])
        is_word = np.array([any(map(str.isalnum, text)) for text in sentence.words])
        by_word, by_affix = is_word & sentence.scope, is_word & sentence.affixal_scope
        tallies["Cues that are words"].append(tally(found, by_word))
        tallies["All cues"].append(tally(found, by_word | by_affix))
        if by_affix.any():
            tallies["Affixal cues alone"].append(tally(found & ~by_word, by_affix & ~by_word))
    for cues, counts in tallies.items():
        yield Row(f"{cues}: token F1", {"default": bootstrap(pooled_f1, counts)})


def _systems() -> dict[str, System]:
    return {"default": partial(systems.passage_scores, load()), "VADER": systems.vader}


def tables() -> Iterator[Table]:
    """Words, sentences, emotions and negation."""
    ensure_assets(ASSETS)
    yield Table("Warriner's norms", _word_rows())
    yield Table("Sentences, test splits", _sentence_rows())
    yield Table("Model-labelled sentences, test splits", labelled_rows(_systems()))
    yield Table("Hard sentences, by kind", kind_rows(_systems()))
    yield Table("Emotion words in the test books", [use_row(load())])
    yield Table("Ekman class, test split", [_emotion_row()])
    yield Table("Negation scope, ConanDoyle-neg dev", _negation_rows())
