"""Refusing a text that the model cannot read, and reporting one that it reads only in part."""

from spacy.language import Language
from spacy.tokens import Doc

from ..doc.scores import Scores
from ..errors import SentiArtError
from ..text.detection import MIN_VOTE_SHARE, MIN_WORDS, other_language, sample_words
from ..text.language import BUNDLED
from ..text.other_languages import common_words
from .sentiart import find_sentiart

MIN_COVERAGE = 0.5
# A smaller table, such as a user's list, misses most words of its own language too.
GENERAL_WORDS = 50_000
# Scores that rest on a smaller share of a text, of this many words or more, say nothing about it.
MIN_KNOWN_SHARE, MIN_JUDGED_WORDS = 0.01, 200


def check_language(text: str, nlp: Language, coverage: float, source: str) -> None:
    """Raise SentiArtError if `text` is in another language, or the model knows too little of it.

    `coverage` is the share of its words that the model knows, and `source` names it.
    """
    words = sample_words(text)
    _check_votes(words, nlp, coverage, source)
    if coverage < MIN_KNOWN_SHARE and len(words) >= MIN_JUDGED_WORDS:
        raise SentiArtError(
            f"The model knows only {coverage:.2%} of the words in {source}, too few to score it. "
            "To change a few words of the default model, give your list as --overrides."
        )


def _check_votes(words: list[str], nlp: Language, coverage: float, source: str) -> None:
    component, names = find_sentiart(nlp), common_words().languages
    if component.lang not in names or len(words) < MIN_WORDS:
        return
    detector = component.engine.lookup.detector
    if rival := other_language(words, detector):
        advice = f" Add --lang {rival}." if rival in BUNDLED else ""
        raise SentiArtError(
            f"{source} seems to be in {names[rival]}, but the model's language is "
            f"{names[component.lang]}.{advice}"
        )
    _, against = detector.strongest_rival(words)
    is_general = len(component.table.words) >= GENERAL_WORDS
    if is_general and coverage < MIN_COVERAGE and against < 2 * MIN_VOTE_SHARE * len(words):
        raise SentiArtError(
            f"{source} seems to be in a language other than {names[component.lang]}: the model "
            f"knows {coverage:.0%} of its words."
        )


def other_language_note(doc: Doc) -> str | None:
    """What a command says about a Doc's sentences in another language, if it has any."""
    scores = Scores(doc)
    if not (words := scores.other_language_words()):
        return None
    return (
        f"Not scored, as they are in another language: {words:,} words "
        f"({words / scores.sentences.words.sum():.1%}) in {scores.in_other_language().sum():,} "
        f"of {len(scores.sentences):,} sentences"
    )
