"""Each way of calling the package from Python, beside VADER."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from time import process_time
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Token

from spacy_sentiart import load, read, score, to_frame
from spacy_sentiart.books.reading import story_text
from spacy_sentiart.doc.stream import describe_token
from spacy_sentiart.files.reading import read_text

from ..datasets import labels
from ..datasets.assets import asset
from ..datasets.books import NOVELS, novel
from ..evaluate.statistics import pearson
from ..evaluate.systems import vader
from .clock import ROUNDS, Measurement, seconds

TRAVELOGUE = "travel/English/Vistas_in_Sicily.txt"
# The code is profiled on other books than these.
TIMED_NOVELS = (
    "jane_eyre_1260",
    "sense_and_sensibility_161",
    "huckleberry_finn_76",
    "murder_at_bridge_19403",
    "treasure_island_120",
)
VERSE = "novels/sonnets_1041.txt"
SHORT_WORDS = range(8, 13)


def _with_characters() -> Language:
    describe_token.cache_clear()
    nlp = load()
    nlp.add_pipe("sentiart_characters")
    nlp.add_pipe("sentiart_feelings")
    return nlp


def _score_novels(texts: list[str], nlp: Language) -> None:
    for text in texts:
        _ = nlp(text)._.emotion_arc


def _read_sentences(sentences: list[str], nlp: Language) -> None:
    _ = [doc._.valence for doc in nlp.pipe(sentences)]


def _call_each(sentences: list[str], nlp: Language) -> None:
    _ = [nlp(sentence)._.valence for sentence in sentences]


def _score_all(sentences: list[str], _: Language) -> None:
    # With a setting, `score` starts from a new pipeline, as the other ways do here.
    score(sentences, model="default")


def _against_vader(
    sentences: list[str], works: dict[str, tuple[Callable[[Language], object], Callable[[], Any]]]
) -> Iterator[Measurement]:
    """Each work comes with what makes its pipeline. VADER gets its sentences ready cut."""
    words = sum(len(sentence.split()) for sentence in sentences)
    rounds = [
        [
            seconds(partial(vader, sentences)),
            *(seconds(partial(work, pipeline())) for work, pipeline in works.values()),
        ]
        for _ in range(ROUNDS)
    ]
    peer, *ours = map(min, zip(*rounds, strict=True))
    yield Measurement(f"VADER on {len(sentences):,} sentences", words / peer, "words/s")
    for name, taken in zip(works, ours, strict=True):
        yield Measurement(name, peer / taken, "× VADER")


def _on_blank(texts: list[str]) -> Iterator[Measurement]:
    nlp = spacy.blank("en")
    nlp.max_length = max(map(len, texts))
    component, literary = nlp.add_pipe("sentiart"), load()
    tokenizing = scoring = 0.0
    agreement = []
    for text in texts:
        start = process_time()
        doc = nlp.make_doc(text)
        tokenizing += process_time() - start
        scoring += seconds(partial(component, doc))
        arcs = doc._.emotion_arc, literary(text)._.emotion_arc
        agreement += [float(pearson(arcs[0][name], arcs[1][name])) for name in arcs[0]]
    yield Measurement("Added to spacy.blank('en')", 100 * scoring / tokenizing, "%")
    yield Measurement("Arcs from the two tokenizers, lowest", min(agreement), "r")


def _with_aspects() -> Language:
    describe_token.cache_clear()
    nlp = load()
    nlp.add_pipe("sentiart_aspects")
    return nlp


def _aspects() -> Iterator[Measurement]:
    text = read_text(asset(TRAVELOGUE))
    warm = _with_aspects()
    sentences = [sentence.text for sentence in warm(text).sents]
    yield from _against_vader(
        sentences,
        {
            "A travelogue's aspects, new pipeline": (lambda nlp: nlp(text), _with_aspects),
            "A travelogue's aspects, words seen before": (lambda nlp: nlp(text), lambda: warm),
            "Its sentences' aspects, nlp.pipe": (partial(_read_sentences, sentences), lambda: warm),
        },
    )


def _sentence_loop(docs: list[Doc]) -> None:
    for doc in docs:
        for sentence in doc.sents:
            _ = sentence._.valence, sentence._.emotion_counts


def _token_loop(doc: Doc, attribute: str) -> None:
    for token in doc:
        getattr(token._, attribute)


def _reading(texts: list[str]) -> Iterator[Measurement]:
    docs = list(load().pipe(texts))
    analysis = min(seconds(partial(_score_novels, texts, load())) for _ in range(ROUNDS))
    works: dict[str, Callable[[], object]] = {
        "Loop over sentences": partial(_sentence_loop, docs),
        "Frame of sentences": lambda: [to_frame(doc) for doc in docs],
        "Frame of tokens": lambda: [to_frame(doc, "tokens") for doc in docs],
    }
    for name, work in works.items():
        yield Measurement(name, seconds(work) / analysis, "× the analysis")
    Token.set_extension("bare", getter=lambda _: 0.0, force=True)
    bare, ours = (
        min(seconds(partial(_token_loop, docs[0], name)) for _ in range(ROUNDS))
        for name in ("bare", "valence")
    )
    yield Measurement("Loop over tokens", ours / bare, "× a bare getter")


def _opening(name: str, books: Iterable[str]) -> Measurement:
    """From a file's bytes to its story, against all the rest of `read` with a new pipeline."""
    paths = [asset(f"novels/{book}.txt") for book in books]

    def read_all(nlp: Language) -> None:
        for path in paths:
            _ = read(path, nlp)._.emotion_arc

    opening = min(seconds(lambda: list(map(story_text, paths))) for _ in range(ROUNDS))
    whole = min(seconds(partial(read_all, load())) for _ in range(ROUNDS))
    return Measurement(name, opening / (whole - opening), "× scoring")


def _languages(english: str) -> Iterator[Measurement]:
    def rate(lang: str, text: str) -> float:
        works = (partial(_score_novels, [text], load(lang)) for _ in range(ROUNDS))
        return len(text.split()) / min(map(seconds, works))

    texts = {lang: novel(name, lang) for lang, name in NOVELS.items()}
    for lang in ("es", "it", "da"):
        books = labels.books("dev", lang)
        texts[lang] = max((story_text(Path(name), data, lang) for name, data in books), key=len)
    for lang, text in texts.items():
        ratio = rate(lang, text) / rate("en", english)
        yield Measurement(f"A novel in {lang}", ratio, "× English")


def figures() -> Iterator[Measurement]:
    """Whole novels, single sentences, reading the results, and the overheads."""
    texts = [novel(name) for name in TIMED_NOVELS]
    warm = load()
    sentences = [sentence.text for doc in warm.pipe(texts) for sentence in doc.sents]
    yield from _against_vader(
        sentences,
        {
            "Five novels, new pipeline": (partial(_score_novels, texts), load),
            "Five novels, words seen before": (partial(_score_novels, texts), lambda: warm),
            "Five novels, with characters and feelings": (
                partial(_score_novels, texts),
                _with_characters,
            ),
        },
    )
    short = [sentence for sentence in sentences if len(sentence.split()) in SHORT_WORDS]
    poems = read(asset(VERSE), warm)
    short += [line.text for line in poems.spans["lines"]]
    score("Start pandas.")
    yield from _against_vader(
        short,
        {
            "Short texts, nlp.pipe, new pipeline": (partial(_read_sentences, short), load),
            "Short texts, nlp.pipe, words seen before": (
                partial(_read_sentences, short),
                lambda: warm,
            ),
            "Short texts, nlp(text), new pipeline": (partial(_call_each, short), load),
            "Short texts, nlp(text), words seen before": (partial(_call_each, short), lambda: warm),
            "Short texts, score, new pipeline": (partial(_score_all, short), load),
            "Short texts, score, words seen before": (lambda _: score(short), lambda: warm),
        },
    )
    yield from _reading(texts)
    yield _opening("Reading the files of five novels", TIMED_NOVELS)
    yield _opening("Reading the file of a play", ["hamlet_1524"])
    yield from _languages(novel("pride_and_prejudice_1342"))
    yield from _on_blank(texts)
    yield from _aspects()
