"""The files that the docs' examples suppose a reader to have."""

import gzip
import shutil
import zipfile
from html import escape
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import product
from pathlib import Path
from threading import Thread

import numpy as np
import pytest
import spacy
from spacy.tokens import DocBin

MOODS = {"comic": "They laughed for joy. ", "grim": "He trembled in terror. "}
PASSAGE_WORDS = {
    "fearful": "terror dread horror panic fright",
    "happy": "joy delight bliss love pleasure",
}
ITALIAN = "La speranza era un dono buono. Il lupo era cattivo, e la notte era lunga. "
LABEL_WORDS = "sacred holy divine blessed prayer profane worldly vulgar carnal money"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def write_epub(path, story):
    body = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in story.split("\n\n"))
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w") as epub:
        epub.writestr("META-INF/container.xml", '<c><rootfile full-path="book.opf"/></c>')
        epub.writestr("book.opf", '<p><item id="x" href="text.html"/><itemref idref="x"/></p>')
        epub.writestr("text.html", f"<html><body>{body}</body></html>")


def write_books(folder, story):
    write(folder / "novel.txt", story)
    write(folder / "other.txt", story + MOODS["grim"] * 20)
    write_epub(folder / "novel.epub", story)
    text = "\n\n".join(part for part in story.split("\n\n") if len(part) > 30)
    titles = ["THE LAMP", "THE FERRY", "THE STORM"]
    contents = "\n".join(["CONTENTS", "", *titles])
    tales = [f"{title}\n\n{text}" for title in titles]
    write(folder / "tales.txt", "\n\n\n\n".join([contents, *tales]))


def write_corpus(folder, story):
    for genre, mood in MOODS.items():
        write(folder / f"novels/{genre}.txt", story + mood * 20)
    write_epub(folder / "more/ferry.epub", story)
    with zipfile.ZipFile(folder / "old.zip", "w") as archive:
        archive.writestr("lamp.txt", story + MOODS["comic"])
    facts = ["comic,1860,western", "grim,1911,horror", "ferry,1870,western", "lamp,1871,horror"]
    write(folder / "facts.csv", "\n".join(["file,year,genre", *facts]))

    rows = ["file,genre,author"]
    for number, genre in enumerate(list(MOODS) * 10):
        write(folder / f"books/{number}.txt", story + MOODS[genre] * (20 + number))
        rows.append(f"{number}.txt,{genre},Author {number}")
    write(folder / "labels.csv", "\n".join(rows))


def write_vectors(folder, story):
    random = np.random.default_rng(0)
    words = sorted(set(ITALIAN.lower().replace(".", "").replace(",", "").split()))
    lines = [" ".join([word, *map(str, random.normal(size=4))]) for word in words]
    (folder / "cc.it.300.vec.gz").write_bytes(gzip.compress("\n".join(lines).encode()))
    write(folder / "labels.toml", 'positive = "buono"\nnegative = "cattivo"\n')
    write(folder / "romanzo.txt", ITALIAN * 20)

    # spaCy takes a folder for a pipeline that is not installed, so no download is needed.
    nlp = spacy.blank("en")
    for word in sorted({*LABEL_WORDS.split(), *filter(str.isalpha, story.lower().split())}):
        nlp.vocab.set_vector(word, random.normal(size=4).astype(np.float32))
    nlp.to_disk(folder / "en_core_web_lg")


def write_annotations(folder):
    nlp, docs = spacy.blank("en"), DocBin()
    for judgement, thing in product(["fine", "dirty"], ["inn", "road", "boat", "house"]):
        doc = nlp(f"We saw a {judgement} {thing} there.")
        doc.spans["aspects"] = [doc[4:5]]
        docs.add(doc)
    docs.to_disk(folder / "my_spans.spacy")

    rows = ["text,label"]
    for label, words in PASSAGE_WORDS.items():
        rows += [f"It was a {label} day of {word}.,{label}" for word in words.split()]
    write(folder / "passages.csv", "\n".join(rows))


@pytest.fixture(scope="session")
def example_files(root, story, tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    write_books(folder, story)
    write_corpus(folder, story)
    write_vectors(folder, story)
    write_annotations(folder)
    shutil.copy(root / "project.yml", folder)
    shutil.copytree(root / "configs", folder / "configs")
    return folder


class AnyBook(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200 if self.path.startswith("/cache/epub/") else 404)
        self.end_headers()
        self.wfile.write(b"A book.")

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def mirror():
    """The address of a local stand-in for a Project Gutenberg mirror."""
    with HTTPServer(("127.0.0.1", 0), AnyBook) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def reader_folder(example_files, mirror, tmp_path, monkeypatch):
    """Work in a fresh copy of the example files."""
    shutil.copytree(example_files, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MIRROR", mirror)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return Path.cwd()
