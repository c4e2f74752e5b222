"""The whole build in miniature, in a copy of the project that lacks every built file."""

import json
import os
import pickle
import re
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import spacy
import srsly
from wordfreq import top_n_list

from scripts.build.settings import Settings
from scripts.build.student import Hyperparameters
from scripts.datasets.books import NOVELS, novel
from scripts.datasets.languages import XED_LANGUAGES
from spacy_sentiart.text.language import get_language

BUILD = """
import pathlib, pickle
from scripts.build import common_words
from scripts.build.languages.recipe import write_languages
from scripts.build.recipe import build_parts
from spacy_sentiart.text.language import DATA

assert DATA.is_relative_to(pathlib.Path.cwd()), "This would overwrite the bundled models."
common_words.LANGUAGES = {"en": "English", "fr": "French", "nl": "Dutch"}
settings = pickle.loads(pathlib.Path("settings.pickle").read_bytes())
for part, write in build_parts(settings, pathlib.Path("cache")).items():
    if part != "languages":
        write()
write_languages(["nl", "fr"], settings, pathlib.Path("cache"))
"""
USE = """
import json, pathlib, spacy_sentiart

def valences(nlp, *texts):
    return [doc._.valence for doc in nlp.pipe(texts)]

english = ("She was happy, and glad of his love.", "He died in terrible pain and fear.")
nlp = spacy_sentiart.load()
found = {"default": valences(nlp, *english)}
found["jacobs2019"] = valences(spacy_sentiart.load(model="jacobs2019"), *english)
found["nl"] = valences(spacy_sentiart.load("nl"), "Zij was heel gelukkig.", "Hij was heel bang.")
found["fr"] = valences(spacy_sentiart.load("fr"), "Elle était heureuse.", "Il avait peur.")
found["fear words"] = nlp("He was afraid and frightened.")._.emotion_counts["fear"]
for name in ("sentiart_characters", "sentiart_genre"):
    nlp.add_pipe(name)
book = spacy_sentiart.read("assets/novels/christmas_carol_46.txt", nlp)
found["profiled"] = [character.name for character in book._.characters if character.profile]
found["genres"] = book.cats
nlp = spacy_sentiart.load()
nlp.add_pipe("sentiart_aspects", config={"method": "rules", "parser": "en_core_web_sm"})
doc = nlp("The town is very beautiful.")
found["ratings"] = [opinion._.rating for opinion in doc.spans["opinions"]]
nlp = spacy_sentiart.load()
found["encoder"] = nlp.add_pipe("sentiart_transformer").encoder_name
found["transformer"] = valences(nlp, *english)
nlp = spacy_sentiart.load("nl")
found["nl heads"] = nlp.add_pipe("sentiart_transformer").heads.meta["provenance"]
found["nl transformer"] = valences(nlp, "Zij was heel gelukkig.", "Hij was heel bang.")
print(json.dumps(found))
"""
# How many lines of each public file the build gets.
LINES = {
    "emobank/emobank.csv": 80,
    "emobank/meta.tsv": 80,
    "glasgow/en-scott-2019.tsv": None,
    "goemotions/train.tsv": 30,
    "poem_sentiment/train.tsv": 30,
    "poem_sentiment/dev.tsv": 5,
    "poem_sentiment/test.tsv": 5,
    "novels/christmas_carol_46.txt": None,
    "novels/sonnets_1041.txt": None,
    "xed/AnnotatedData/en-annotated.tsv": None,
    **{f"xed/pairs-{lang}.txt": 200 for lang in XED_LANGUAGES},
}
GENRES = {
    "horror": ["dracula_345", "frankenstein_84"],
    "humor": ["alice_11", "pride_and_prejudice_1342"],
}
TALES = ["ashputtel", "the_golden_bird"]


def copy_project(root, folder):
    """Returns the files that project.yml says the build makes, which the copy lacks."""
    for name in ("scripts", "spacy_sentiart"):
        shutil.copytree(root / name, folder / name)
    commands = {c["name"]: c for c in srsly.read_yaml(root / "project.yml")["commands"]}
    outputs = [folder / name for name in commands["build"]["outputs"]]
    for path in outputs:
        path.unlink()
    (folder / "configs").mkdir()
    (folder / "configs/good_and_bad.toml").write_text(
        '[christmas_carol_46]\ngood = ["Bob", "Tiny Tim", "Fezziwig"]\nbad = ["Scrooge", "Marley"]'
    )
    return outputs


def shorten_assets(assets, folder):
    for name, count in LINES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(b"".join((assets / name).read_bytes().splitlines(True)[:count]))
    shutil.copytree(assets / "alm", folder / "alm", copy_function=shutil.copyfile)
    (folder / "alm").chmod(0o755)
    pd.DataFrame({"story": TALES, "partition": "train"}).to_csv(folder / "alm/partitioning.csv")
    (folder / "genres").mkdir()
    labels = [(f"{name}.txt", genre, name) for genre, names in GENRES.items() for name in names]
    for file, _, name in labels:
        (folder / "genres" / file).write_text(novel(name)[10_000:30_000], "utf-8")
    table = pd.DataFrame(labels, columns=["file", "genre", "author"])
    table.to_csv(folder / "genres/labels.csv", index=False)


def shorten_labels(source, folder):
    def read(name):
        return pd.read_csv(source / name, sep="\t", dtype=str, quoting=3, keep_default_na=False)

    splits = {"novels/christmas_carol_46.txt": "train", "novels/sonnets_1041.txt": "dev"}
    books, relabelled = read("books.tsv"), read("relabelled.tsv")
    tables = {
        "books.tsv": books.assign(split=books["file"].map(splits)).dropna(),
        "literature.tsv": read("literature.tsv").groupby("file").head(60),
        "relabelled.tsv": relabelled[relabelled["set"] == "emobank"][:30],
        "written.tsv": read("written.tsv")[::40],
        "words.tsv": read("words.tsv")[::10],
    }
    folder.mkdir()
    for name, table in tables.items():
        table.to_csv(folder / name, sep="\t", index=False, quoting=3)


def shorten_languages(root, folder):
    """Dutch has labels and vectors. French has only a book, as a user's new language may."""
    for lang in ("nl", "de"):
        (folder / "labels" / lang).mkdir()
        for name, step in (("words.tsv", 20), ("written.tsv", 3)):
            lines = (root / "labels" / lang / name).read_bytes().splitlines(True)
            (folder / "labels" / lang / name).write_bytes(b"".join(lines[::step]))
    for lang in ("nl", "fr"):
        (folder / "assets/books" / lang).mkdir(parents=True)
        text = novel(NOVELS[lang], lang)[20_000:80_000]
        (folder / "assets/books" / lang / "book.txt").write_text(text, "utf-8")
        path = folder / "spacy_sentiart/data" / lang / "word_lists.toml"
        vectors = f"vectors = '{made_up_pipeline(lang, folder / lang)}'" if lang == "nl" else ""
        lists = re.sub("vectors = .*", lambda _, line=vectors: line, path.read_text("utf-8"))
        path.write_text(re.sub("headwords = .*", "headwords = 1500", lists), "utf-8")


def made_up_pipeline(lang, folder):
    """Random vectors for the commonest words and the label words."""
    labels = " ".join(get_language(lang).settings("labels").values()).split()
    seeds = " ".join(get_language("en").settings("emotion_seeds")["seeds"].values()).split()
    words = list(dict.fromkeys([*top_n_list(lang, 1000), *labels, *seeds, "London"]))
    nlp = spacy.blank(lang)
    vectors = np.random.default_rng(0).normal(size=(len(words), 16)).astype(np.float32)
    keys = [nlp.vocab.strings.add(word) for word in words]
    nlp.vocab.vectors = spacy.vectors.Vectors(data=vectors, keys=keys, strings=nlp.vocab.strings)
    nlp.to_disk(folder)
    return str(folder)


@pytest.fixture(scope="module")
def project(root, assets, small_checkpoint, tmp_path_factory):
    """The files that the build is to make, and what the built models then find."""
    pytest.importorskip("en_core_web_sm")
    folder = tmp_path_factory.mktemp("project").resolve()
    outputs = copy_project(root, folder)
    shorten_assets(assets, folder / "assets")
    shorten_labels(root / "labels", folder / "labels")
    shorten_languages(root, folder)
    settings = Settings(
        english_encoder=small_checkpoint,
        multilingual_encoder=small_checkpoint,
        multilingual_layers=2,
        translation_encoder=replace(small_checkpoint, layers=1, has_pooler=True),
        pipeline=made_up_pipeline("en", folder / "en"),
        translated_lemmas=1000,
        refitting_sentences=200,
        language_sentences=200,
        language_student=Hyperparameters(batch_size=32, hidden=32, epochs=3),
        sentences=1000,
        student=Hyperparameters(batch_size=32, hidden=32, epochs=3),
    )
    (folder / "settings.pickle").write_bytes(pickle.dumps(settings))
    environment = os.environ | {"PYTHONPATH": str(folder), "SENTIART_ASSETS": "assets"}

    def run(code):
        return subprocess.check_output([sys.executable, "-c", code], cwd=folder, env=environment)

    run(BUILD)
    return outputs, json.loads(run(USE))


def test_the_build_makes_the_files_that_the_project_declares(project):
    outputs, _ = project
    # The other languages take the same steps.
    missing = {
        path.parts[path.parts.index("data", -4) + 1] for path in outputs if not path.exists()
    }
    assert missing == {"da", "de", "es", "it"}


@pytest.mark.parametrize("model", ["default", "nl", "fr", "transformer", "nl transformer"])
def test_the_built_models_tell_good_from_bad(project, model):
    good, bad = project[1][model]
    assert 1 >= good > bad >= -1


def test_the_other_built_files_are_used(project, small_checkpoint):
    _, found = project
    assert None not in found["jacobs2019"]
    assert found["fear words"] == 2
    assert "Scrooge" in found["profiled"]
    assert found["genres"].keys() == GENRES.keys()
    assert sum(found["genres"].values()) == pytest.approx(1)
    assert found["ratings"] and min(found["ratings"]) > 3
    assert found["encoder"] == small_checkpoint.name
    assert "refitted" in found["nl heads"]
