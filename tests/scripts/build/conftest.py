from importlib.util import find_spec

import pytest

BUILD_EXTRA = ("spacy_transformers", "peft", "simplemma", "wordfreq")
collect_ignore_glob = [] if all(map(find_spec, BUILD_EXTRA)) else ["test_*.py"]


@pytest.fixture(scope="session")
def small_checkpoint():
    from scripts.build.settings import Checkpoint

    return Checkpoint(
        "sentence-transformers/paraphrase-MiniLM-L3-v2", "4ca70771034acceecb2e72475f72050fcdde4ddc"
    )
