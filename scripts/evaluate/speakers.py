"""The speakers that tags and labels give, in the languages other than English."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from lxml import etree

from spacy_sentiart.books.reading import read_book
from spacy_sentiart.characters.tagged.words import cast_words
from spacy_sentiart.pipeline.assembly import Settings, assemble
from spacy_sentiart.pipeline.books import ScoredBook, score_book
from spacy_sentiart.text.detection import language_name
from spacy_sentiart.text.language import get_language
from spacy_sentiart.text.spelling import fold

from ..datasets import labels
from ..datasets.languages import XED_LANGUAGES, letters
from .results import Estimate, Row

TEI = "{http://www.tei-c.org/ns/1.0}"


def _with_cast(name: str, data: bytes, lang: str) -> ScoredBook:
    nlp = assemble(Settings(lang=lang, characters=True))
    return score_book(nlp, read_book(Path(name), data, lang=lang), name)


def play_speakers(name: str, data: bytes, lang: str) -> list[tuple[str | None, str]]:
    """For each speech of one person in a DraCor play: our speaker if any, and its editors'."""
    doc = _with_cast(name, data, lang).doc
    ours = [(letters(speech.text), speech.label_ or None) for speech in doc._.speeches]
    pairs, place = [], 0
    for speech in etree.fromstring(data).iter(f"{TEI}sp"):
        etree.strip_elements(speech, f"{TEI}speaker", f"{TEI}stage", with_tail=False)
        opening = letters("".join(map(str, speech.itertext())))[:8]
        near = range(place, min(place + 4, len(ours)))
        found = next((i for i in near if opening and ours[i][0].startswith(opening)), None)
        place = place if found is None else found + 1
        if opening and len(who := speech.get("who", "").split()) == 1:
            pairs.append((None if found is None else ours[found][1], who[0]))
    return pairs


def right_speakers(pairs: list[tuple[str | None, str]]) -> int:
    """How many agree, once each of our characters stands for at most one of the editors'."""
    matched: dict[str, str] = {}
    for (ours, true), _ in Counter(pairs).most_common():
        if ours and ours not in matched and true not in matched.values():
            matched[ours] = true
    return sum(matched.get(ours or "") == true for ours, true in pairs)


def play_row() -> Row:
    """The GerDraCor plays among the dev and test books."""
    books = (book for split in ("dev", "test") for book in labels.books(split, "de"))
    plays = [play_speakers(name, data, "de") for name, data in books if b"dracor" in data[:4000]]
    total = sum(map(len, plays))
    given = sum(ours is not None for pairs in plays for ours, _ in pairs)
    estimates = {
        "given a speaker": Estimate(given / total, total),
        "of those, right": Estimate(sum(map(right_speakers, plays)) / given),
    }
    return Row("German plays, against DraCor's speakers", estimates)


def _name(alias: str, lang: str) -> str:
    """Its letters, without an article."""
    first, *others = get_language(lang).cutter.pieces(fold(alias))
    return letters("".join(others if first in cast_words(lang).articles else [first, *others]))


def novel_rows() -> Iterator[Row]:
    """The test books' prose. A speaker is right if it has the model-labelled name as an alias."""
    for lang in XED_LANGUAGES:
        prose = {row["file"] for row in labels.table("books.tsv", lang) if row["kind"] == "prose"}
        labelled = {(r["file"], int(r["start"])): r for r in labels.table("speakers.tsv", lang)}
        given, right = [], []
        for name, data in labels.books("test", lang):
            if name not in prose:
                continue
            _, story, doc = _with_cast(name, data, lang)
            names = {c.name: {_name(alias, lang) for alias in c.aliases} for c in doc._.characters}
            starts = story.to_source(np.array([s.start_char for s in doc._.speeches], int))
            for speech, start in zip(doc._.speeches, starts.tolist(), strict=True):
                given.append(bool(speech.label_))
                if speech.label_ and (row := labelled.get((name, start))):
                    right.append(_name(row["speaker"], lang) in names[speech.label_])
        estimates = {
            "given a speaker": Estimate(float(np.mean(given)), len(given)),
            "of those, right": Estimate(float(np.mean(right))),
        }
        yield Row(f"{language_name(lang)} prose", estimates)
