import re

import pandas as pd
import pytest

from scripts.datasets import labels, languages, ratings
from spacy_sentiart.text.spelling import fold


@pytest.fixture(autouse=True)
def in_the_project(root, monkeypatch):
    monkeypatch.chdir(root)


def letters(text):
    return re.sub("[^a-z]", "", text.lower())


def test_no_hard_sentence_is_in_training():
    held_out = [*labels.hard_sentences("dev"), *labels.hard_sentences("test")]
    assert len(held_out) > 800
    assert not {letters(s.text) for s in held_out} & {letters(s.text) for s in labels.written()}


def test_no_labelled_word_is_among_the_test_words(assets):
    assert not {word.text for word in labels.words()} & {w.text.lower() for w in ratings.warriner()}


@pytest.mark.parametrize("name", ["emobank", "alm", "goemotions"])
def test_labels_find_the_rated_sentences_that_they_were_given_to(assets, name):
    # Each is checked against its checksum as it is read.
    assert len(labels.relabelled(name)) > 2500


def test_a_book_is_in_one_split_and_all_labels_have_a_book():
    books = pd.read_csv("labels/books.tsv", sep="\t")
    assert books["file"].is_unique and books["md5"].is_unique
    assert set(pd.read_csv("labels/literature.tsv", sep="\t")["file"]) == set(books["file"])


@pytest.mark.parametrize("lang", languages.NORMS)
def test_no_labelled_word_is_in_the_test_half_of_a_languages_norms(assets, lang):
    test, dev = (languages.word_norms(lang, split) for split in ("test", "dev"))
    assert 0.8 < len(test) / len(dev) < 1.2
    test_words = {word for entry in test for word in re.findall(r"\w+", fold(entry.text))}
    assert not {fold(word.text) for word in labels.words(lang)} & test_words


def test_the_german_norms_have_their_umlauts(assets):
    words = {w.text for split in ("dev", "test") for w in languages.word_norms("de", split)}
    assert {"Ärger", "Müll"} < words and all(map(str.isalpha, words))


@pytest.mark.parametrize("lang", languages.XED_LANGUAGES)
def test_a_languages_held_out_sentences_are_not_in_training(assets, lang):
    held_out = [*labels.hard_sentences("test", lang), *languages.xed(lang, "test")]
    training = [s.text for s in (*labels.written(lang), *languages.xed(lang, "train"))]
    known = set(map(languages.letters, training + languages.subtitles(lang)))
    # A few stock phrases, such as "Leave me alone", were also written for training.
    assert [
        s.text for s in held_out if languages.letters(s.text) in known and len(s.text) > 25
    ] == []
