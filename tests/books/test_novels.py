import re

import numpy as np
import pytest

from scripts.datasets.books import novel
from spacy_sentiart import SentiArtError
from spacy_sentiart.books.headings import heading_words
from spacy_sentiart.books.reading import read_book
from spacy_sentiart.books.units import find_units
from spacy_sentiart.pipeline.assembly import Settings
from spacy_sentiart.report.analyze import analyze_book

pytestmark = pytest.mark.usefixtures("assets")


def test_no_novel_keeps_gutenbergs_header_or_licence(assets):
    for path in (assets / "novels").glob("*.txt"):
        text = novel(path.stem)
        assert len(text) > 90_000
        assert "Gutenberg" not in text[:300] + text[-300:], path.name
        assert "Gutenberg-tm" not in text and "Ã©" not in text, path.name


@pytest.mark.parametrize("name", ["frankenstein_84", "pride_and_prejudice_1342"])
def test_the_tokenizers_give_the_same_arc(literary, stock, name):
    text = novel(name)
    doc = literary(text)
    assert doc.text == text and doc._.coverage > 0.99
    other = stock(text)._.emotion_arc
    for series, values in doc._.emotion_arc.items():
        assert np.corrcoef(values, other[series])[0, 1] > 0.99


def test_unwrapping_a_novel_keeps_its_valence(literary):
    text = novel("frankenstein_84")
    unwrapped = "\n\n".join(" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text))
    assert literary(unwrapped)._.valence == pytest.approx(literary(text)._.valence, abs=1e-6)


def test_a_french_novel_is_refused(assets, tmp_path):
    with pytest.raises(SentiArtError, match="seems to be in French"):
        analyze_book(Settings(), assets / "novels/fr_madame_bovary_14155.txt", tmp_path)


@pytest.mark.parametrize("name", ["hamlet_1524", "sonnets_1041"])
def test_old_verse_is_english(assets, tmp_path, name):
    assert "words known" in analyze_book(Settings(), assets / f"novels/{name}.txt", tmp_path)


CHAPTERS = {
    "alice_11": 12, "christmas_carol_46": 5, "de_effi_briest_5323": 36, "dracula_345": 27,
    "dubliners_2814": 15, "fr_madame_bovary_14155": 35, "frankenstein_84": 28, "hamlet_1524": 20,
    "huckleberry_finn_76": 43, "jane_eyre_1260": 38, "moby_dick_2701": 135,
    "murder_at_bridge_19403": 29, "nl_max_havelaar_11024": 20, "oliver_twist_730": 53,
    "othello_1531": 15, "pride_and_prejudice_1342": 61, "sonnets_1041": 154,
    "treasure_island_120": 34, "war_and_peace_2600": 365,
}  # fmt: skip


@pytest.mark.parametrize("name", CHAPTERS)
def test_chapter_counts(assets, name):
    lang = name[:2] if name[2] == "_" else "en"
    book = read_book(assets / f"novels/{name}.txt", lang=lang)
    assert len(find_units(book, heading_words(lang))) == CHAPTERS[name]
