import pytest

import spacy_sentiart
from spacy_sentiart.cli import run


def test_lack_of_memory_is_a_message():
    with pytest.raises(SystemExit, match="not enough memory"):
        run(lambda: bytearray(2**60))


def test_public_names_show_in_dir_and_have_docstrings():
    assert set(spacy_sentiart.__all__) <= set(dir(spacy_sentiart))
    assert all(getattr(spacy_sentiart, name).__doc__ for name in spacy_sentiart.__all__)
