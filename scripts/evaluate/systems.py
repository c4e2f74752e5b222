"""The systems under comparison, each as a function from texts to a table of scores."""

import re
from collections.abc import Sequence

import numpy as np
from nrclex import NRCLex
from spacy.language import Language
from textblob import TextBlob
from textblob.en import sentiment as textblob_lexicon
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from spacy_sentiart import load
from spacy_sentiart.affect.dimensions import EMOTIONS

from ..datasets.assets import asset

# For each dimension, a value for each text. NaN where the system has none.
Scores = dict[str, np.ndarray]


def _columns(rows: list[dict[str, float | None]]) -> Scores:
    return {dimension: np.array([row[dimension] for row in rows], float) for dimension in rows[0]}


def or_neutral(scores: Scores, dimension: str) -> np.ndarray:
    """A text with no score counts as neutral, so that every system is judged on every text."""
    values = scores[dimension]
    neutral = np.nanmean(values) if dimension == "arousal" else 0
    return np.where(np.isnan(values), neutral, values)


def passage_scores(nlp: Language, texts: Sequence[str]) -> Scores:
    """Each text's valence, arousal and graded emotions, by one of our pipelines."""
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
    """VADER's compound score, as valence."""
    analyzer = SentimentIntensityAnalyzer()
    return _columns([{"valence": analyzer.polarity_scores(text)["compound"]} for text in texts])


def textblob(texts: Sequence[str]) -> Scores:
    """TextBlob's polarity, as valence."""
    return _columns([{"valence": TextBlob(text).sentiment.polarity} for text in texts])


def nrclex(texts: Sequence[str]) -> Scores:
    """NRCLex's counts of each emotion, and its positive minus negative words per word."""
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
    """The counts of WordNet-Affect's words for each emotion."""
    nlp = load(model="jacobs2019", emotion_lexicon=str(asset("wordnet_affect")))
    return _columns([doc._.emotion_counts for doc in nlp.pipe(texts)])


PEERS = {"VADER": vader, "TextBlob": textblob, "NRCLex": nrclex}


def known_to_peers(words: Sequence[str]) -> dict[str, np.ndarray]:
    """For each peer, which of the words its lexicon holds."""
    lexicons = {
        "VADER": SentimentIntensityAnalyzer().lexicon,
        "TextBlob": textblob_lexicon,
        "NRCLex": NRCLex().__lexicon__,
    }
    return {
        peer: np.array([word.lower() in lexicon for word in words])
        for peer, lexicon in lexicons.items()
    }
