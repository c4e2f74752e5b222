import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tarfile
import time
import zipfile

import pandas as pd
import pytest

import spacy_sentiart
from spacy_sentiart import SentiArtError, analyze_corpus
from spacy_sentiart.corpus import job
from spacy_sentiart.corpus.genre import read_library

TABLES = ("books", "arcs", "sentences", "nearest")
MOODS = {"comic": "They laughed for joy. ", "grim": "He trembled in terror. "}


def sentiart(*arguments):
    return [sys.executable, "-m", "spacy_sentiart", *map(str, arguments)]


def read(folder):
    return [pd.read_parquet(folder / f"{table}.parquet") for table in TABLES]


def assert_same(folder, other):
    for one, two in zip(read(folder), read(other), strict=True):
        pd.testing.assert_frame_equal(one, two, check_exact=True)


@pytest.fixture(scope="module")
def library(tmp_path_factory, story):
    folder = tmp_path_factory.mktemp("library")
    rows = ["File;Genre;Author;Year"]
    for number in range(24):
        genre = list(MOODS)[number % 2]
        text = (story + MOODS[genre] * (40 + number)) * 8
        (folder / f"{number:02}.txt").write_text(text, encoding="utf-8")
        rows.append(f"{number:02};{genre};Author {number // 4};18{number + 50}")
    (folder / "labels.csv").write_text("\n".join(rows))
    return folder


@pytest.fixture(scope="module")
def reference(library, tmp_path_factory):
    output = tmp_path_factory.mktemp("reference")
    analyze_corpus(library, output, tables=["sentences"], workers=1)
    return output


def test_the_tables_are_those_of_single_books(reference, library, literary):
    books, arcs, sentences, nearest = read(reference)
    doc = spacy_sentiart.read(library / "03.txt", literary)
    assert books.set_index("book").loc["03.txt", "valence"] == doc._.valence
    assert arcs.query("book == '03.txt'")["fear"].tolist() == doc._.emotion_arc["fear"].tolist()
    assert len(sentences) == books["sentences"].sum()
    assert nearest.query("book == '03.txt'")["neighbour"].iloc[0] in ("01.txt", "05.txt")


@pytest.mark.parametrize("victim", ["run", "worker"])
def test_a_killed_run_resumes(library, reference, tmp_path, victim):
    psutil = pytest.importorskip("psutil")
    command = sentiart("corpus", library, "-o", tmp_path, "--table", "sentences", "--workers", 2)
    with subprocess.Popen(command) as process:
        while not list(tmp_path.glob(".sentiart-cache/*.msgpack")):
            assert process.poll() is None
            time.sleep(0.005)
        workers = psutil.Process(process.pid).children()
        os.kill(process.pid if victim == "run" else workers[-1].pid, signal.SIGKILL)
    assert process.returncode != 0
    done = len(list(tmp_path.glob(".sentiart-cache/*.msgpack")))
    summary = subprocess.check_output(command, text=True)
    # A worker may finish its book just after the kill.
    assert done <= int(re.search(r"(\d+) were done before", summary)[1]) < 24
    assert_same(tmp_path, reference)


def test_a_dask_cluster_gives_the_same(library, reference, tmp_path):
    script = tmp_path / "cluster.py"
    script.write_text(
        "import subprocess, sys, distributed\n"
        "if __name__ == '__main__':\n"
        "    with distributed.LocalCluster(\n"
        "        n_workers=2, threads_per_worker=2, host='127.0.0.1', dashboard_address=None\n"
        "    ) as cluster:\n"
        "        sys.exit(subprocess.call([*sys.argv[1:], cluster.scheduler_address]))\n"
    )
    command = sentiart("corpus", library, "-o", tmp_path / "out", "--table", "sentences")
    subprocess.run([sys.executable, script, *command, "--scheduler"], check=True)
    assert_same(tmp_path / "out", reference)


def test_only_what_changed_is_redone(library, tmp_path):
    books, output = tmp_path / "books", tmp_path / "books/results"
    books.mkdir()
    for name in ("00.txt", "01.txt", "02.txt"):
        shutil.copy(library / name, books)

    def reused(**options):
        return analyze_corpus(books, output, workers=1, **options).reused

    assert (reused(), reused()) == (0, 3)
    (books / "01.txt").write_text("She was glad.")
    assert reused() == 2 and reused(arc_steps=20, format="csv") == 0
    assert len(pd.read_csv(output / "arcs.csv")) == 60 and not (output / "arcs.parquet").exists()


def test_graded_emotions_and_counts_are_told_apart(library, tmp_path):
    def run(**options):
        reused = analyze_corpus(library / "01.txt", tmp_path, workers=1, **options).reused
        manifest = json.loads((tmp_path / "manifest.json").read_bytes())
        means = pd.read_parquet(tmp_path / "means.parquet").query("measure == 'level'")
        return reused, manifest["arc"]["emotions"], means.set_index("series")["estimate"]["fear"]

    reused, emotions, fear = run()
    book = pd.read_parquet(tmp_path / "books.parquet").iloc[0]
    assert (reused, emotions) == (0, "graded")
    assert fear == book["fear"]
    assert run(arc_emotions="graded")[0] == 1

    reused, emotions, fear = run(arc_emotions="counts")
    rate = 1000 * book["fear_count"] / book["words"]
    assert (reused, emotions) == (0, "counts")
    assert fear == pytest.approx(rate)


def test_archives_and_bad_books(library, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.write(library / "00.txt", "x/00.txt")
        archive.writestr("x/bad.pdf", "%PDF-1.4")
    with tarfile.open(tmp_path / "b.tar.gz", "w:gz") as archive:
        archive.add(library / "01.txt", "01.txt")
    (tmp_path / "c.zip").write_text("not a zip")
    command = sentiart("corpus", tmp_path / "*.*", "-o", tmp_path / "out", "--format", "csv")
    assert subprocess.run(command).returncode == 1
    books, errors = (pd.read_csv(tmp_path / f"out/{name}.csv") for name in ("books", "errors"))
    assert books["book"].tolist() == ["a.zip/x/00.txt", "b.tar.gz/01.txt"]
    assert errors["book"].tolist() == ["a.zip/x/bad.pdf", "c.zip"] and "PDF" in errors["reason"][0]


def test_metadata_makes_the_groups(library, tmp_path):
    analyze_corpus(library, tmp_path, metadata=library / "labels.csv", workers=1)
    row = pd.read_parquet(tmp_path / "books.parquet").iloc[13]
    assert (row["genre"], row["author"], row["decade"]) == ("grim", "Author 3", "1860s")
    means = pd.read_parquet(tmp_path / "means.parquet")
    assert set(means.query("by == 'decade' and group == '1850s'")["books"]) == {10}


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[:-9] + b"Z" + data[-8:]]
)
def test_a_book_whose_cache_file_is_damaged_is_redone(story_path, tmp_path, damage):
    (cached,) = analyze_corpus(story_path, tmp_path, workers=1).results.values()
    before = pd.read_parquet(tmp_path / "arcs.parquet")
    cached.write_bytes(damage(cached.read_bytes()))
    assert analyze_corpus(story_path, tmp_path, workers=1).reused == 0
    pd.testing.assert_frame_equal(pd.read_parquet(tmp_path / "arcs.parquet"), before)


def test_lack_of_memory_is_named(story_path, tmp_path, monkeypatch):
    def exhaust(*arguments):
        raise MemoryError

    monkeypatch.setattr(job, "score_without_doc", exhaust)
    with pytest.raises(SentiArtError, match="not enough memory"):
        analyze_corpus(story_path, tmp_path, workers=1)


def test_settings_may_be_paths(story_path, tmp_path):
    (tmp_path / "list.csv").write_text("word,valence\nlamp,0.5\nthe,0\n")
    for emotion in ("anger", "disgust", "fear", "joy", "sadness", "surprise"):
        (tmp_path / f"{emotion}.txt").write_text("lamp" if emotion == "fear" else "")
    settings = {"model": tmp_path / "list.csv", "emotion_lexicon": tmp_path}
    analyze_corpus(story_path, tmp_path / "out", workers=1, **settings)
    book = pd.read_parquet(tmp_path / "out/books.parquet").iloc[0]
    assert book["valence"] > 0 and book["fear_count"] > 0 == book["joy_count"]


def test_all_that_is_left_out_is_reported(story, tmp_path, caplog):
    german = "\n\nDie Frau war sehr traurig und wollte nicht mehr nach Hause gehen."
    for name, text in {"a.txt": story * 2, "b.txt": story + german, "cover.png": ""}.items():
        (tmp_path / name).write_text(text, "utf-8")
    (tmp_path / "facts.csv").write_text("file,note\nB,x\ntypo,y\n")
    analyze_corpus(tmp_path, tmp_path / "out", metadata=tmp_path / "facts.csv", workers=1)
    notes = dict(pd.read_csv(tmp_path / "out/notes.csv").to_numpy())
    assert notes.keys() == {"a.txt", "b.txt", "cover.png", "typo"}
    assert "another language" in notes["b.txt"]
    assert caplog.messages == [f"{note}: {name}" for name, note in notes.items()]


def test_labels_that_differ_in_case_are_one(story, tmp_path, caplog):
    for name in "abcd":
        (tmp_path / f"{name}.txt").write_text(story, "utf-8")
    labels = tmp_path / "labels.csv"
    labels.write_text("file,genre,shelf\na,Horror,Top\nb,horror,Top\nc,Horror,top\nd,,\n")
    assert read_library([tmp_path], labels).books["genre"].tolist() == ["Horror"] * 3
    assert "has no genre: d.txt" in caplog.text
    options = {"group_by": ["Shelf"], "count_all": True}
    analyze_corpus(tmp_path, tmp_path / "out", metadata=labels, workers=1, **options)
    means = pd.read_parquet(tmp_path / "out/means.parquet").query("by == 'shelf'")
    assert set(zip(means["group"], means["books"], strict=True)) == {("Top", 3)}


def test_metadata_that_names_no_book(library, tmp_path):
    (tmp_path / "facts.csv").write_text("file,genre\nnope,x\n")
    with pytest.raises(SentiArtError, match="No row of the metadata"):
        analyze_corpus(
            library / "00.txt", tmp_path / "out", metadata=tmp_path / "facts.csv", workers=1
        )


def test_own_genres(library, tmp_path, story):
    labelled = (library, "--labels", library / "labels.csv")
    report = subprocess.check_output(sentiart("genre", "evaluate", *labelled), text=True)
    assert "folds by author: 1.000" in report
    model = tmp_path / "own.npz"
    subprocess.run(sentiart("genre", "train", *labelled, "-o", model), check=True)
    table = subprocess.check_output(
        sentiart("genre", "predict", library / "01.txt", "--model", model), text=True
    )
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_genre", config={"model": str(model)})
    cats = spacy_sentiart.read(library / "01.txt", nlp).cats
    assert cats["grim"] > 0.9 and float(table.split(",")[-1]) == pytest.approx(
        cats["grim"], abs=1e-4
    )


def test_the_bundled_genres(assets):
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_genre")
    for name, genre in (
        ("frankenstein_1831_paper_fig2_42324", "horror"),
        ("murder_at_bridge_19403", "mystery"),
    ):
        cats = spacy_sentiart.read(assets / f"novels/{name}.txt", nlp).cats
        assert max(cats, key=cats.get) == genre and sum(cats.values()) == pytest.approx(1)
    assert nlp("Too short.").cats == {}


def test_genre_refuses_other_scores(story):
    nlp = spacy_sentiart.load(model="jacobs2019")
    nlp.add_pipe("sentiart_genre")
    with pytest.raises(SentiArtError, match="another model"):
        nlp(story)
