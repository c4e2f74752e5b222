import os
from pathlib import Path

import matplotlib
import pytest
import spacy
from hypothesis import settings

import spacy_sentiart
from scripts.datasets.assets import assets_folder

matplotlib.use("agg")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent
# Numba's cache does not tell code that checks its indices from code that does not.
os.environ.update(NUMBA_BOUNDSCHECK="1", NUMBA_CACHE_DIR=str(ROOT / "build" / "checked"))


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def literary():
    return spacy_sentiart.load("en")


@pytest.fixture(scope="session")
def stock():
    nlp = spacy.blank("en")
    nlp.add_pipe("sentiart")
    return nlp


@pytest.fixture(scope="session")
def jacobs():
    return spacy_sentiart.load("en", model="jacobs2019")


@pytest.fixture(scope="session", params=["literary", "stock"])
def nlp(request):
    """The default model behind each tokenizer."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def story_path():
    return ROOT / "spacy_sentiart/data/en/The Ferry Lamp.txt"


@pytest.fixture(scope="session")
def story(story_path):
    return story_path.read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def assets():
    folder = assets_folder().resolve()
    if not (folder / "novels").is_dir() or not (folder / "emobank").is_dir():
        pytest.skip("The public data is not here: see docs/evaluation.md.")
    return folder
