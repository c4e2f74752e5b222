"""The systems under comparison, each as a function from texts to a table of scores."""

import re
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from spacy.language import Language

from spacy_sentiart import load
from spacy_sentiart.affect.dimensions import EMOTIONS

from ..datasets.assets import asset

Scores = dict[str, np.ndarray]
System = Callable[[Sequence[str]], Scores]


def _columns(rows: list[dict[str, float | None]]) -> Scores:
    """A text with no score counts as neutral, so every system is judged on every text."""
    table = {name: np.array([row[name] for row in rows], float) for name in rows[0]}
    for name, values in table.items():
        values[np.isnan(values)] = np.nanmean(values) if name == "arousal" else 0
    return table


def passage_scores(nlp: Language, texts: Sequence[str]) -> Scores:
    docs = nlp.pipe(texts)
    return _columns(
        [{"valence": d._.valence, "arousal": d._.arousal, **d._.emotions} for d in docs]
    )


def word_scores(nlp: Language, words: Sequence[str]) -> Scores:
    """Each word's own values. An entry such as "ice cream" takes its words' mean."""
    rows: list[dict[str, float | None]] = []
    for doc in nlp.pipe(word.lower() for word in words):
        known = [(t._.valence, t._.arousal) for t in doc if t._.valence is not None]
        valence, arousal = np.mean(known, axis=0) if known else (None, None)
        rows.append({"valence": valence, "arousal": arousal})
    return _columns(rows)


def vader(texts: Sequence[str]) -> Scores:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    analyzer = SentimentIntensityAnalyzer()
    return _columns([{"valence": analyzer.polarity_scores(text)["compound"]} for text in texts])


def textblob(texts: Sequence[str]) -> Scores:
    from textblob import TextBlob

    return _columns([{"valence": TextBlob(text).sentiment.polarity} for text in texts])


def nrclex(texts: Sequence[str]) -> Scores:
    from nrclex import NRCLex

    lexicon = NRCLex()
    rows: list[dict[str, float | None]] = []
    for text in texts:
        # NRCLex's own tokenizer needs a download.
        words = re.findall(r"[a-z]+", text.lower())
        lexicon.load_token_list(words)
        counts = lexicon.raw_emotion_scores
        valence = (counts.get("positive", 0) - counts.get("negative", 0)) / max(len(words), 1)
        rows.append({"valence": valence, **{name: counts.get(name, 0) for name in EMOTIONS}})
    return _columns(rows)


def wordnet_affect(texts: Sequence[str]) -> Scores:
    nlp = load(model="jacobs2019", emotion_lexicon=str(asset("wordnet_affect")))
    return _columns([doc._.emotion_counts for doc in nlp.pipe(texts)])


def systems(score: Callable[[Language, Sequence[str]], Scores], model: str) -> dict[str, System]:
    return {
        "default": partial(score, load(model=model)),
        "jacobs2019": partial(score, load(model="jacobs2019")),
        "VADER": vader,
        "TextBlob": textblob,
        "NRCLex": nrclex,
    }
