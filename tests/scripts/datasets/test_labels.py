import re

import pandas as pd
import pytest

from scripts.datasets import labels, ratings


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
