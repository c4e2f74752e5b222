"""Compiling: once, from any install, and for any number of threads and processes."""

import json
import os
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import numpy as np
import pytest
from numba.core.dispatcher import Dispatcher
from spacy.tokens import DocBin

import spacy_sentiart
from spacy_sentiart.affect import lookup
from spacy_sentiart.text import compiled
from spacy_sentiart.text.language import get_language
from spacy_sentiart.text.token_cache import TokenCache

SCORING = """
import json, sys, spacy_sentiart
doc = spacy_sentiart.load()(sys.stdin.buffer.read().decode())
print(json.dumps([sentence._.valence for sentence in doc.sents]))
"""
COUNTING = "from spacy_sentiart.text.tokens import *; print(number_keys(np.array([7, 7, 3]))[1])"


@pytest.fixture
def install(root, tmp_path):
    """Runs code on a copy of the package, beside which nothing can be written."""
    package = shutil.copytree(
        root / "spacy_sentiart",
        tmp_path / "site" / "spacy_sentiart",
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    # Permissions do not stop root, but a file in the folder's place stops anyone.
    for module in list(package.rglob("__init__.py")):
        (module.parent / "__pycache__").touch()

    def run(code, text="", home=tmp_path / "home"):
        kept = {name: value for name, value in os.environ.items() if "NUMBA" not in name}
        done = subprocess.run(
            [sys.executable, "-c", code],
            input=text.encode(),
            capture_output=True,
            cwd=package.parent,
            env=kept | {"HOME": str(home), "XDG_CACHE_HOME": str(home)},
            check=True,
        )
        return done.stdout.decode().strip(), done.stderr.decode().strip()

    return package, run


def test_a_read_only_install_compiles_once_and_says_so(install, literary, story):
    _, run = install
    (first, said), again = run(SCORING, story), run(SCORING, story)
    assert said == compiled.KEPT and again == (first, "")
    # Only this test runs the code as users do, without the checks on its indices.
    assert json.loads(first) == [sentence._.valence for sentence in literary(story).sents]


def test_without_any_folder_to_write_to_it_still_works(install):
    package, run = install
    assert run(COUNTING, home=package / "__init__.py") == ("[0 0 1]", compiled.NOT_KEPT)


def test_a_change_to_any_rule_compiles_anew(install):
    package, run = install
    assert [run(COUNTING)[1], run(COUNTING)[1]] == [compiled.KEPT, ""]
    with (package / "text" / "negation.py").open("a") as source:
        source.write("# Changed.\n")
    assert run(COUNTING)[1] == compiled.KEPT


def test_no_use_compiles_a_second_version(stock, story):
    for settings in ({}, {"model": "jacobs2019"}, {"overrides": {"lamp": 1}}, {"lang": "fr"}):
        nlp = spacy_sentiart.load(**settings)
        stored = DocBin(docs=[nlp(story), nlp("")], store_user_data=True).to_bytes()
        for doc in (*DocBin().from_bytes(stored).get_docs(nlp.vocab), stock(story)):
            assert doc[:9]._.coverage <= 1 and len(spacy_sentiart.to_frame(doc, "lines")) == 0
            assert len(spacy_sentiart.to_frame(doc)) == len(list(doc.sents))
        assert len(spacy_sentiart.score([story, ""], **settings)) == 2
    modules = [module for name, module in sys.modules.items() if name.startswith("spacy_sentiart")]
    entries = [v for module in modules for v in vars(module).values() if isinstance(v, Dispatcher)]
    assert {len(entry.signatures) for entry in entries} == {1}


def test_threads_can_share_a_pipeline(literary, story, monkeypatch):
    monkeypatch.setattr(lookup, "MAX_FORMS", 200)
    monkeypatch.setattr(lookup, "_FIRST_FORMS", 4)
    texts, nlp = story.split("\n\n") * 20, spacy_sentiart.load()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            found = list(pool.map(lambda text: nlp(text)._.valence, texts))
    finally:
        sys.setswitchinterval(interval)
    assert found == [doc._.valence for doc in literary.pipe(texts)]


def test_a_used_pipeline_can_be_sent_to_another_process(literary, story):
    valence = literary(story)._.valence
    copied = pickle.loads(pickle.dumps(literary))
    assert copied("Zorblat wept. " + story)[3:]._.valence == pytest.approx(valence)


def test_a_full_cache_starts_anew():
    words = list(map("".join, product("abc", repeat=4))) * 2
    tokens, cache = get_language("en").cutter([" ".join(words)]), TokenCache(16)
    values = cache.values(tokens, lambda word: int(word, 16))
    assert np.array_equal(values, [int(word, 16) for word in words])
