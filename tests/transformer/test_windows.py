import pytest
from transformers import AutoTokenizer

from spacy_sentiart.transformer.windows import (
    MAX_DOC_WINDOWS,
    WINDOW_PIECES,
    get_windows,
    windowed_docs,
)


@pytest.fixture(scope="module")
def tokenizer(small_encoder):
    return AutoTokenizer.from_pretrained(small_encoder)


def window_texts(text, tokenizer):
    docs = [windowed.doc for windowed in windowed_docs([text], tokenizer)]
    assert all(len(spans) <= MAX_DOC_WINDOWS for spans in get_windows(docs))
    return [span.text for spans in get_windows(docs) for span in spans]


@pytest.mark.parametrize("text", ["Home.", " Two  spaces,\nand a line", "go " * 125 + "on"])
def test_a_text_that_fits_is_one_window(text, tokenizer):
    assert window_texts(text, tokenizer) == [text]


@pytest.mark.parametrize("text", ["go " * 126 + "on", "we rode unwillingly " * 400, "山川" * 500])
def test_windows_fit_and_hold_every_word_piece(text, tokenizer):
    windows = window_texts(text, tokenizer)
    assert max(map(len, tokenizer(windows)["input_ids"])) <= WINDOW_PIECES
    pieces = [piece for window in windows for piece in tokenizer.tokenize(window)]
    assert pieces == tokenizer.tokenize(text, verbose=False)


def test_text_without_spaces_is_cut_and_kept(tokenizer):
    text = "unwillingly-homeward," * 200
    windows = window_texts(text, tokenizer)
    assert "".join(windows) == text
    assert max(map(len, tokenizer(windows)["input_ids"])) <= WINDOW_PIECES
