import os
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest
import spacy
import srsly
from spacy.tokens import DocBin, Span

from spacy_sentiart import SentiArtError
from spacy_sentiart.cli import app
from spacy_sentiart.files.model_files import pack, unpacked
from spacy_sentiart.pipeline.assembly import Settings, assemble
from spacy_sentiart.training.fine_tuning import CONFIGS, read_config

SHOW_CONFIGS = """
from spacy_sentiart.training.fine_tuning import CONFIGS, read_config
print(CONFIGS)
for task in ("affect", "spans"):
    print(read_config(CONFIGS / f"{task}.cfg", {})["corpora"]["train"]["task"])
"""


@pytest.fixture
def train(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: app(["train", *arguments, "-o", "out"], standalone_mode=False)


def test_aspects_are_learned_from_a_docbin(train):
    pytest.importorskip("en_core_web_sm")
    blank, docs = spacy.blank("en"), DocBin()
    for colour, thing in product(
        "red green blue yellow grey".split(), "door hat boat wall".split()
    ):
        doc = blank(f"We saw a {colour} {thing} there.")
        doc.spans["aspects"] = [doc[3:4]]
        docs.add(doc)
    docs.to_disk("my spans.spacy")
    train("aspects", "my spans.spacy")
    nlp = assemble(Settings(aspects=True, aspect_model="out/aspects.npz"))
    doc = nlp("We saw a purple gate there.")
    assert [span.text for span in doc.spans["aspects"]] == ["purple"]
    doc = nlp("The road was very bad.")
    (opinion,) = doc.spans["opinions"]
    assert (opinion.text, opinion._.rating < 3) == ("very bad", True)


def test_both_taggers_and_the_rating_are_learned_and_saved_in_either_format(train):
    pytest.importorskip("en_core_web_sm")
    blank, docs = spacy.blank("en"), DocBin()
    colours = {"red": "1", "green": "5", "blue": "4", "yellow": "2", "grey": "3"}
    things = "door hat boat wall cup coat gate box car roof flag".split()
    for colour, thing in product(colours, things):
        doc = blank(f"We saw a {colour} {thing} there.")
        doc.spans.update(aspects=[doc[4:5]], opinions=[Span(doc, 3, 4, colours[colour])])
        docs.add(doc)
    docs.to_disk("spans.spacy")
    train("aspects", "spans.spacy")
    nlp = assemble(Settings(aspects=True, aspect_model="out/aspects.npz"))

    # A pipeline of format 1 had such a model for its default, and no network.
    with unpacked(Path("out/aspects.npz").read_bytes(), 2, "") as (meta, arrays):
        sources = {"model": None, "rules": None}
        state = {"format": 1, "sources": sources, "model": pack(meta, arrays, 1)}
    earlier = assemble(Settings(aspects=True))
    earlier.get_pipe("sentiart_aspects").from_bytes(srsly.msgpack_dumps(state))
    for pipeline in (nlp, earlier):
        doc = pipeline("We saw a red chair there.")
        (opinion,) = doc.spans["opinions"]
        assert (opinion._.aspect.text, opinion.text, opinion._.rating < 3) == ("chair", "red", True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["genre", "a.csv"], "aspects, affect or spans"),
        (["aspects", "a.csv"], "a.csv"),
        (["aspects", "a.csv", "training.max_steps=5"], "Only affect and spans"),
        (["aspects", "a.csv", "--config", "my.cfg"], "Only affect and spans"),
        (["affect", "a.csv", "b.csv"], "looks like training.max_steps=2000, not 'b.csv'"),
        (["affect", "a.csv", "max_steps=5"], "looks like"),
        (["spans", "a.csv", "--config", "my.cfg"], "my.cfg"),
        (["spans", "a.csv", "training.max_stepz=5"], "no setting training.max_stepz"),
        (["spans", "a.csv", "trainin.max_steps=5"], "no setting trainin.max_steps"),
    ],
)
def test_mistakes_are_named(train, tmp_path, arguments, message):
    with pytest.raises(SentiArtError, match=message):
        train(*arguments)
    assert not any(tmp_path.iterdir())


def test_a_wheel_finds_its_configs(root, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    without_models = shutil.ignore_patterns("*.npz")
    shutil.copytree(root / "spacy_sentiart", source / "spacy_sentiart", ignore=without_models)
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE", "NOTICE.md"):
        shutil.copy(root / name, source)
    subprocess.run([sys.executable, "-m", "build", "--wheel", source], check=True)
    shutil.unpack_archive(next(source.glob("dist/*.whl")), site, "zip")
    output = subprocess.check_output(
        [sys.executable, "-c", SHOW_CONFIGS],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site)},
        text=True,
    )
    assert output.splitlines() == [str(site / "spacy_sentiart/data/training"), "affect", "spans"]


def test_a_users_config_as_editors_save_it(train, tmp_path):
    path, text = tmp_path / "my.cfg", (CONFIGS / "spans.cfg").read_text("utf-8")
    path.write_text(text.replace("= 600", "= 7"), "utf-8-sig", newline="\r\n")
    training = read_config(path, {"training.accumulate_gradient": 2})["training"]
    assert (training["max_steps"], training["accumulate_gradient"]) == (7, 2)
    for text in ("", "hello"):
        path.write_text(text)
        with pytest.raises(SentiArtError, match="not a training config"):
            train("spans", "a.csv", "--config", "my.cfg")
