"""A language's training books: their sentences, and how they use each word."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from spacy_sentiart.affect.scorer import TextScorer
from spacy_sentiart.books.model import Kind
from spacy_sentiart.books.reading import read_book
from spacy_sentiart.books.sources import find_files, read_sources
from spacy_sentiart.books.story import story_of
from spacy_sentiart.errors import SentiArtError
from spacy_sentiart.text.language import LanguageData
from spacy_sentiart.text.spelling import fold

from ...datasets import labels
from ...datasets.assets import asset

_WORD_OR_MARK = re.compile(r"[^\W\d_]+|[^\w\s,'’]|\n\s*\n")


@dataclass
class Usage:
    """How often each folded word occurs, and in which ways."""

    share: Counter[str] = field(default_factory=Counter)
    """Its part of all words. Repeats within a book count less, so that no one book rules."""
    books: Counter[str] = field(default_factory=Counter)
    plain: Counter[str] = field(default_factory=Counter)
    """In lower case, or else after a determiner where nouns have capitals."""
    capitalised: Counter[str] = field(default_factory=Counter)
    """Otherwise, and in the middle of a sentence."""
    as_name: Counter[str] = field(default_factory=Counter)
    """Capitalised, after a title or a verb of speech."""


def training_books(lang: str) -> Iterator[tuple[str, bytes]]:
    """The name and content of the labelled training books, and of any in assets/books/LANG."""
    yield from labels.books("train", lang)
    if (folder := asset(f"books/{lang}")).is_dir():
        for source in read_sources(find_files([folder], Path("cache"))):
            yield source.name, source.data


def running_text(name: str, data: bytes, lang: str) -> str:
    """A book's story, without its headings and its speakers' labels."""
    story = story_of(read_book(Path(name), data, lang=lang))
    blocks = (block for block in story.blocks if block.kind not in (Kind.HEADING, Kind.SPEAKER))
    return "\n\n".join(story.text[block.start : block.end] for block in blocks)


def stories(lang: str) -> list[str]:
    """The text of each training book."""
    texts = [running_text(name, data, lang) for name, data in training_books(lang)]
    if not texts:
        raise SentiArtError(f"Put books in that language into {asset(f'books/{lang}')} first.")
    return texts


def sentences_of(text: str, scorer: TextScorer) -> list[str]:
    """A text's sentences, each on one line."""
    offsets = scorer(scorer.language.cutter([text])).layout.offsets.tolist()
    return [" ".join(text[start:end].replace("_", "").split()) for start, end in offsets]


def count_usage(texts: Iterable[str], language: LanguageData) -> Usage:
    """Count the words of some books."""
    usage, cues = Usage(), language.cues
    determiners = set(cues["determiner"] if language.spelling.capitalised_nouns else ())
    before_names = {*cues["title"], *cues["speech_verb"]}
    for text in texts:
        tokens = _WORD_OR_MARK.findall(text)
        counts: Counter[str] = Counter()
        for (before, token), count in Counter(zip([".", *tokens], tokens, strict=False)).items():
            if not token.isalpha():
                continue
            word, before = fold(token), before.lower()
            counts[word] += count
            if token.islower() or before in determiners:
                usage.plain[word] += count
            elif before.isalpha():
                usage.capitalised[word] += count
                usage.as_name[word] += count * (before in before_names)
        usage.books.update(counts.keys())
        usage.share.update({word: count**0.7 for word, count in counts.items()})
    total = usage.share.total()
    usage.share = Counter({word: weight / total for word, weight in usage.share.items()})
    return usage
