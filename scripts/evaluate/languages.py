"""The six other languages against ratings on which they were not trained."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from spacy.language import Language

from spacy_sentiart import load, to_frame
from spacy_sentiart.books.reading import read_book
from spacy_sentiart.doc.scores import Scores
from spacy_sentiart.pipeline.books import score_book
from spacy_sentiart.ratings.agreement import pearson
from spacy_sentiart.text.detection import language_name

from ..datasets import labels, languages
from ..datasets.assets import ensure_assets
from ..datasets.books import ENGLISH_NOVELS, NOVELS, novel
from ..datasets.languages import XED_LANGUAGES as LANGUAGES
from ..datasets.ratings import Rated
from .labelled import right_signs
from .results import Estimate, Row, Table
from .speakers import novel_rows, play_row
from .statistics import auc, bootstrap, mean
from .systems import or_neutral, passage_scores, word_scores

TITLES = {
    "de_effi_briest_5323": "Effi Briest (German)",
    "fr_madame_bovary_14155": "Madame Bovary (French)",
    "nl_max_havelaar_11024": "Max Havelaar (Dutch)",
    "frankenstein_84": "Frankenstein",
    "pride_and_prejudice_1342": "Pride and Prejudice",
    "dracula_345": "Dracula",
    "oliver_twist_730": "Oliver Twist",
    "moby_dick_2701": "Moby-Dick",
}
Pipelines = Callable[[str], Language]
"""From a language's code to its pipeline."""


def _word_rows(split: str) -> Iterator[Row]:
    for lang, (source, _) in languages.NORMS.items():
        rated = languages.word_norms(lang, split)
        scores = word_scores(load(lang), [word.text for word in rated])
        for dimension in ("valence", "arousal"):
            true = np.array([getattr(word, dimension) for word in rated])
            given = ~np.isnan(true)
            estimate = bootstrap(pearson, or_neutral(scores, dimension)[given], true[given])
            task = f"{language_name(lang)} words, {source}: {dimension} r"
            yield Row(task, {"default": estimate})


def _valences(nlp: Language, texts: Sequence[str]) -> np.ndarray:
    return or_neutral(passage_scores(nlp, texts), "valence")


def _agreement(nlp: Language, rated: Sequence[Rated | labels.Labelled]) -> Estimate:
    true = np.array([sentence.valence for sentence in rated])
    return bootstrap(pearson, _valences(nlp, [sentence.text for sentence in rated]), true)


def _sign_auc(nlp: Language, texts: Sequence[str], rated: Sequence[Rated]) -> Estimate:
    return bootstrap(auc, _valences(nlp, texts), np.array([s.valence == 1 for s in rated]))


def rated_rows(pipelines: Pipelines, system: str) -> Iterator[Row]:
    """The sentences that people have rated. `system` names the column."""
    for lang in LANGUAGES:
        lines = [line for line in languages.xed(lang, "test") if line.valence]
        estimates = {
            system: _sign_auc(pipelines(lang), [line.text for line in lines], lines),
            "English": _sign_auc(pipelines("en"), [line.group for line in lines], lines),
        }
        yield Row(f"{language_name(lang)} subtitles, XED: AUC", estimates)
    plays = _agreement(pipelines("de"), languages.german_plays("test"))
    yield Row("German plays, emotion spans: polarity r", {system: plays})
    italian = languages.emoita("test")
    yield Row("EmoITA: valence r", {system: _agreement(pipelines("it"), italian)})
    unseen = _agreement(pipelines("it"), [s for s in italian if s.group in ("dev", "test")])
    yield Row("EmoITA, also held out in English: valence r", {system: unseen})
    danish = [sentence for sentence in languages.memo("test") if sentence.valence]
    signs = _sign_auc(pipelines("da"), [sentence.text for sentence in danish], danish)
    yield Row("Danish novels, MeMo: AUC", {system: signs})


def labelled_rows(pipelines: Pipelines) -> Iterator[Row]:
    """The model-labelled sentences of the test books, and the hard ones."""
    for lang in LANGUAGES:
        nlp, sentences = pipelines(lang), labels.literature("test", lang)
        neutral = _valences(nlp, [sentence.text for sentence in sentences if not sentence.valence])
        hard = right_signs(partial(passage_scores, nlp), labels.hard_sentences("test", lang))
        estimates = {
            "valence r": _agreement(nlp, sentences),
            "mean where neutral": Estimate(float(neutral.mean())),
            "hard: right sign": Estimate(float(hard.mean())),
        }
        yield Row(language_name(lang), estimates)


def _level_rows() -> Iterator[Row]:
    """Translations of the same lines should get the same scores."""
    for lang in LANGUAGES:
        lines = languages.xed(lang, "test")
        own = passage_scores(load(lang), [line.text for line in lines])
        english = passage_scores(load(), [line.group for line in lines])
        estimates = {
            name: Estimate(float(np.nanmean(own[name] - english[name])), len(lines))
            for name in ("valence", "arousal", "joy", "fear")
        }
        spread = np.nanstd(own["valence"]) / np.nanstd(english["valence"])
        yield Row(language_name(lang), estimates | {"spread of valence": Estimate(float(spread))})


def _book_rows() -> Iterator[Row]:
    for lang in LANGUAGES:
        nlp, detected = load(lang), []
        words = known = counted = 0.0
        for name, data in labels.books("test", lang):
            detected.append(read_book(Path(name), data, lang=None).lang == lang)
            doc = score_book(nlp, read_book(Path(name), data, lang=lang), name).doc
            total = Scores(doc).sentences.combined()
            words, known = words + total.words, known + total.known_words
            counted += total.words * total.coverage
        estimates = {
            "language detected": Estimate(float(mean(np.array(detected))), len(detected)),
            "coverage": Estimate(float(counted / words)),
            "with names as unknown": Estimate(float(known / words)),
        }
        yield Row(language_name(lang), estimates)


def _other_language_rows() -> Iterator[Row]:
    nlp = load()
    for lang, name in [*NOVELS.items(), *(("en", name) for name in ENGLISH_NOVELS)]:
        sentences = to_frame(nlp(novel(name, lang)))
        words = int(sentences["words"].sum())
        marked = int(sentences.loc[sentences["other_language"], "words"].sum())
        estimates = {"words": Estimate(marked, words), "share": Estimate(marked / words, words)}
        yield Row(TITLES[name], estimates)


def tables() -> Iterator[Table]:
    """Agreement with ratings, levels, the words known, speakers, and telling languages apart."""
    ensure_assets(["norms/", "novels/", *languages.TRAINING_ASSETS])
    yield Table("Words in other languages", _word_rows("test"))
    yield Table("Sentences in other languages", rated_rows(load, "default"))
    yield Table("Model-labelled test books", labelled_rows(load))
    yield Table("Mean difference from English on the same lines", _level_rows())
    yield Table("Test books read", _book_rows())
    yield Table("Speakers in other languages", [play_row(), *novel_rows()])
    yield Table("Marked as another language by the English pipeline", _other_language_rows())
