from importlib.util import find_spec

import pooch
import pytest

import spacy_sentiart

collect_ignore_glob = [] if find_spec("spacy_transformers") else ["test_*.py"]


@pytest.fixture(scope="session", autouse=True)
def cache_folder(tmp_path_factory):
    """Keeps converted encoders out of the user's cache."""
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pooch, "os_cache", lambda _: folder)
        yield folder


@pytest.fixture(scope="session")
def small_encoder():
    return "sentence-transformers/paraphrase-MiniLM-L3-v2"


@pytest.fixture(scope="session")
def contextual():
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_transformer")
    return nlp
