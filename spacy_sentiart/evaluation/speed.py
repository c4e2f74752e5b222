"""Speed and memory, each as measured beside its reference in the same run."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Any, NamedTuple

import spacy
from spacy.language import Language

from .. import load
from ..books.readers import read_book
from ..core.files import read_text
from ..corpora.assets import asset
from ..corpora.books import has_genre_books, novel
from ..corpus.sources import find_files, read_sources
from .aspects import PARSER
from .statistics import pearson
from .systems import vader

NOVELS = (
    "frankenstein_84",
    "pride_and_prejudice_1342",
    "dracula_345",
    "oliver_twist_730",
    "moby_dick_2701",
)
LONG_NOVEL = "war_and_peace_2600"
TRAVELOGUE = "travel/English/Vistas_in_Sicily.txt"
ASSETS = (*(f"novels/{name}" for name in (*NOVELS, LONG_NOVEL)), TRAVELOGUE)
ROUNDS = 5
SINGLE_SENTENCES = 10_000
# A child's peak starts from its parent's, so a small process stands in between.
_PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak * (1 if sys.platform == "darwin" else 1024))
"""


class Figure(NamedTuple):
    name: str
    value: float
    unit: str


def _seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def _with_characters() -> Language:
    nlp = load()
    nlp.add_pipe("sentiart_characters")
    return nlp


def _score_novels(texts: list[str], nlp: Language) -> None:
    for text in texts:
        _ = nlp(text)._.emotion_arc


def _read_novels(texts: list[str], nlp: Language) -> None:
    for doc in map(nlp, texts):
        for sentence in doc.sents:
            _ = sentence._.valence, sentence._.emotions
        _ = doc._.emotion_arc


def _read_sentences(sentences: list[str], nlp: Language) -> None:
    _ = [doc._.valence for doc in nlp.pipe(sentences)]


def _against_vader(
    sentences: list[str], works: dict[str, tuple[Callable[[Language], None], Callable[[], Any]]]
) -> Iterator[Figure]:
    """Each work comes with what makes its pipeline. VADER gets its sentences ready cut."""
    words = sum(len(sentence.split()) for sentence in sentences)
    rounds = [
        [
            _seconds(partial(vader, sentences)),
            *(_seconds(partial(work, pipeline())) for work, pipeline in works.values()),
        ]
        for _ in range(ROUNDS)
    ]
    peer, *own = map(min, zip(*rounds, strict=True))
    yield Figure(f"VADER on {len(sentences):,} sentences", words / peer, "words/s")
    for name, seconds in zip(works, own, strict=True):
        yield Figure(name, peer / seconds, "× VADER")


def _on_blank(texts: list[str]) -> Iterator[Figure]:
    nlp = spacy.blank("en")
    nlp.max_length = max(map(len, texts))
    component, literary = nlp.add_pipe("sentiart"), load()
    tokenizing = scoring = 0.0
    agreement = []
    for text in texts:
        start = process_time()
        doc = nlp.make_doc(text)
        tokenizing += process_time() - start
        scoring += _seconds(partial(component, doc))
        arcs = doc._.emotion_arc, literary(text)._.emotion_arc
        agreement += [pearson(arcs[0][name], arcs[1][name]) for name in arcs[0]]
    yield Figure("Added to spacy.blank('en')", 100 * scoring / tokenizing, "%")
    yield Figure("Arcs from the two tokenizers, lowest", min(agreement), "r")


def _aspects(folder: str) -> Iterator[Figure]:
    nlp = spacy.load(PARSER, exclude=["ner"])
    nlp.add_pipe("sentiart")
    text = read_text(asset(TRAVELOGUE))
    start = process_time()
    docs = list(nlp.pipe(text.split("\n"), disable=["sentiart"], batch_size=4))
    parsing = process_time() - start
    docs = list(map(nlp.get_pipe("sentiart"), docs))
    component = nlp.add_pipe("sentiart_aspects")
    finding = _seconds(lambda: list(map(component, docs)))
    yield Figure("Aspects, added to the parser", 100 * finding / parsing, "%")
    yield from _analyze("aspects of Vistas in Sicily", asset(TRAVELOGUE), folder, "--aspects")


def _command(*arguments: object) -> tuple[float, float]:
    """The seconds that `sentiart` takes, and the peak megabytes of its largest process."""
    command = [sys.executable, "-m", "spacy_sentiart", *map(str, arguments)]
    start = perf_counter()
    peak = subprocess.check_output([sys.executable, "-c", _PEAK_MEMORY, *command])
    return perf_counter() - start, int(peak) / 1e6


def _analyze(name: str, book: Path, folder: str, *options: str) -> Iterator[Figure]:
    seconds, peak = _command("analyze", book, "-o", folder, *options)
    yield Figure(f"analyze, {name}: time", seconds, "s")
    yield Figure(f"analyze, {name}: peak memory", peak, "MB")


def _corpus(folder: Path) -> Iterator[Figure]:
    """VADER's time is scaled up from every tenth book."""
    (books := folder / "books").mkdir()
    for number, source in enumerate(read_sources(find_files([asset("genres")], folder))):
        (books / f"{number:04}.txt").write_bytes(source.data)
    paths = sorted(books.iterdir(), key=lambda path: -path.stat().st_size)
    two, peak = _command("corpus", books, "-o", folder / "two", "--workers", 2)
    one, _ = _command("corpus", books, "-o", folder / "one", "--workers", 1)
    _, few = _command("corpus", *paths[:800:10], "-o", folder / "few", "--workers", 2)
    nlp, sample = load(), paths[5::10]
    sentences = [s.text for path in sample for s in nlp(read_book(path).text).sents]
    share = sum(path.stat().st_size for path in sample) / sum(path.stat().st_size for path in paths)
    yield Figure(f"corpus, {len(paths)} books, two workers", two, "s")
    yield Figure("corpus, two workers", one / two, "× one worker")
    yield Figure(
        "corpus, two workers, against one core",
        _seconds(partial(vader, sentences)) / share / two,
        "× VADER",
    )
    yield Figure("corpus, peak memory", peak, "MB")
    yield Figure("corpus, peak memory on 80 books", few, "MB")


def all_figures() -> Iterator[Figure]:
    texts = [novel(name) for name in NOVELS]
    warm = load()
    sentences = [sentence.text for doc in warm.pipe(texts) for sentence in doc.sents]
    yield from _against_vader(
        sentences,
        {
            "Five novels, new pipeline": (partial(_score_novels, texts), load),
            "Five novels, words seen before": (partial(_score_novels, texts), lambda: warm),
            "Five novels, with characters": (partial(_score_novels, texts), _with_characters),
            "Five novels, new pipeline, with a loop": (partial(_read_novels, texts), load),
        },
    )
    single = sentences[:SINGLE_SENTENCES]
    yield from _against_vader(
        single, {"Single sentences": (partial(_read_sentences, single), load)}
    )
    yield from _on_blank(texts)
    text = novel(LONG_NOVEL)
    with TemporaryDirectory() as folder:
        start = perf_counter()
        subprocess.run([sys.executable, "-c", "import spacy"], check=True)
        yield Figure("import spacy", perf_counter() - start, "s")
        yield from _analyze("Frankenstein", asset(f"novels/{NOVELS[0]}.txt"), folder)
        for name, divisor in (("a quarter", 4), ("half", 2)):
            part = Path(folder, "part.txt")
            part.write_text(text[: len(text) // divisor], encoding="utf-8")
            yield from _analyze(f"{name} of War and Peace", part, folder)
        yield from _analyze("War and Peace", asset(f"novels/{LONG_NOVEL}.txt"), folder)
        if spacy.util.is_package(PARSER):
            yield from _aspects(folder)
        if has_genre_books():
            yield from _corpus(Path(folder))
