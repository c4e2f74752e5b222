"""Telling the language of a whole text, from a sample of its words."""

import re
from collections import Counter
from functools import cache

import numpy as np

from .language import BUNDLED
from .other_languages import COMMON, LEAD, LanguageDetector, common_row, common_words
from .spelling import fold

DEFAULT = "en"
SAMPLE_SLICES, SLICE_CHARACTERS = 20, 2000
MIN_WORDS = 8
# In prose and verse, about half of the words vote for their own language.
MIN_VOTE_SHARE = 0.1
# Up to about two thirds of a text may be in another language.
MAX_VOTES_PER_OPPOSING_VOTE = 2


def sample_words(text: str) -> list[str]:
    """Folded words from all over a text."""
    stride = max(len(text) // SAMPLE_SLICES, SLICE_CHARACTERS)
    sample = " ".join(text[i : i + SLICE_CHARACTERS] for i in range(0, len(text), stride))
    return re.findall(r"[^\W\d_]+", fold(sample))


def other_language(words: list[str], detector: LanguageDetector) -> str | None:
    """The likeliest language of some folded words, if they are plainly not in the detector's."""
    if len(words) < MIN_WORDS:
        return None
    in_favour, against = detector.strongest_rival(words)
    if in_favour <= max(MIN_VOTE_SHARE * len(words), MAX_VOTES_PER_OPPOSING_VOTE * against):
        return None
    counts, table = Counter(words), common_words()
    # Names and rare words say little.
    zipf = np.maximum(table.zipf[list(map(common_row, counts))], COMMON - LEAD)
    likelihoods = np.array(list(counts.values()), float) @ zipf
    likelihoods[detector.codes.index(detector.lang)] = 0
    return detector.codes[likelihoods.argmax()]


@cache
def _default_detector() -> LanguageDetector:
    return LanguageDetector(DEFAULT)


def detect_language(text: str) -> str:
    """The code of a text's language, if that plainly is another than English and has a model.

    Otherwise it is English, whose pipeline then says if it cannot read the text.
    """
    found = other_language(sample_words(text), _default_detector())
    return found if found and found in BUNDLED else DEFAULT


def language_name(code: str) -> str:
    """Such as "German", or the code of a language that the table of common words lacks."""
    return common_words().languages.get(code, code)
