import gzip
import random
import tracemalloc

import numpy as np
import pandas as pd
import pytest
import spacy
from gensim.models import KeyedVectors

import spacy_sentiart
from spacy_sentiart import SentiArtError
from spacy_sentiart.cli import app
from spacy_sentiart.lexicons.build import build_model

VECTORS = {
    "Speranza": [0, 0, 0, 1],
    "buono": [1, 0, 0, 0],
    "cattivo": [-1, 0, 0, 0],
    "sacro": [0, 1, 0, 0],
    "profano": [0, -1, 0, 0],
    "città": [1, 1, 0, 20],
    "speranza": [3, 0, 0, 14],
    "Roma": [1, 1, 0, 0],
}
LABELS = """
positive = "buono ottimo"
negative = ["cattivo"]
[dimensions.sacred]
high = "sacro"
low = "profano"
"""


def as_text(vectors, header=True):
    lines = [f"{word} {' '.join(map(str, vector))} \n" for word, vector in vectors.items()]
    return f"{len(vectors)} 4\n" * header + "".join(lines)


@pytest.fixture
def build(tmp_path):
    def run(source, labels=LABELS, lang="it", **options):
        (tmp_path / "labels.toml").write_text(labels, "utf-8")
        model = tmp_path / "model.npz"
        summary = build_model(str(source), model, lang, tmp_path / "labels.toml", **options)
        return spacy_sentiart.load(lang, model=str(model)), summary

    return run


def write(kind, folder):
    path = folder / f"vectors.{kind}"
    if kind == "bin":
        table = KeyedVectors(4)
        table.add_vectors(list(VECTORS), np.array(list(VECTORS.values()), np.float32))
        table.save_word2vec_format(str(path), binary=True)
    elif kind == "pipeline":
        nlp = spacy.blank("it")
        for word, vector in VECTORS.items():
            nlp.vocab.set_vector(word, np.array(vector, np.float32))
        nlp.to_disk(path)
    elif kind == "txt":
        path.write_bytes(as_text(VECTORS, False).replace("\n", "\r\n").encode("utf-8-sig"))
    else:
        data = as_text(VECTORS).encode()
        path.write_bytes(gzip.compress(data) if kind.endswith("gz") else data)
    return path


@pytest.mark.parametrize("kind", ["vec", "vec.gz", "txt", "bin", "pipeline"])
def test_every_source_gives_the_cosines(build, tmp_path, kind):
    nlp, summary = build(write(kind, tmp_path))
    city, hope, rome = (nlp(word) for word in ("città", "speranza", "a Roma"))
    assert city._.valence == city._.dimensions["sacred"] == pytest.approx(2 / 402**0.5)
    assert hope._.valence == pytest.approx(6 / 205**0.5)
    assert rome._.valence is city._.arousal is None
    assert "No vector for these labels of positive: ottimo." in summary


@pytest.mark.parametrize(
    ("text", "labels", "message"),
    [
        (as_text(VECTORS), LABELS.replace('"sacro"', '"santo"'), "labels of sacred.high: santo"),
        (as_text(VECTORS), LABELS.replace("sacred", "valence"), "cannot be named"),
        (as_text(VECTORS), "postive = 'buono'", "'postive' is not one of"),
        (as_text(VECTORS), "", "the lists negative and positive"),
        (as_text(VECTORS)[:-8], LABELS, "cut short"),
        (as_text(VECTORS).replace("8 4", "9 4"), LABELS, "announces 9 words and has 8"),
        (as_text(VECTORS).replace("20", "nan"), LABELS, "not finite"),
        (as_text(VECTORS | {"a" * n: [1, 2, 3, 4] for n in range(1, 60)}), LABELS, "pruned"),
    ],
)
def test_faults_are_named_and_nothing_is_written(build, tmp_path, text, labels, message):
    (tmp_path / "v.vec").write_text(text, "utf-8")
    with pytest.raises(SentiArtError, match=message):
        build(tmp_path / "v.vec", labels, lang="pt")
    assert not (tmp_path / "model.npz").exists()


def test_negating_a_neutral_word_changes_nothing(build, tmp_path):
    common = [f"{a}{b}x" for a in "bcdfghjklmnpqrs" for b in "bcdfghjklmnpqrs"]
    leaning = {w: [1, 1, 2 * np.cos(i), 2 * np.sin(i)] for i, w in enumerate(common)}
    (tmp_path / "v.vec").write_text(as_text(leaning | VECTORS), "utf-8")
    nlp, _ = build(tmp_path / "v.vec", lang="en")
    plain, negated = nlp("bbx"), nlp("not bbx")
    assert negated[1]._.negated and negated._.valence == pytest.approx(plain._.valence)
    assert negated._.dimensions == pytest.approx(plain._.dimensions)


def test_vectors_are_not_held_in_memory(build, tmp_path):
    rng, width, count = np.random.default_rng(0), 1000, 40_000
    words = [*VECTORS, *("".join(chr(97 + int(d)) for d in str(n)) for n in range(count))]
    with (tmp_path / "v.bin").open("wb") as file:
        file.write(f"{len(words)} {width}\n".encode())
        for word in words:
            file.write(f"{word} ".encode() + rng.random(width, np.float32).tobytes())
    tracemalloc.start()
    build(tmp_path / "v.bin")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * width * count / 2


def test_a_dimension_from_texts_joins_the_default_model_and_a_corpus_run(build, tmp_path, story):
    rng = random.Random(0)
    themes = ["altar priest prayer chapel holy psalm", "tavern dice ale brawl vulgar coin"]
    (books := tmp_path / "books").mkdir()
    for name, order in (("fall", themes), ("rise", themes[::-1])):
        lines = [
            f"It was the {' and the '.join(rng.sample(theme.split(), 4))}."
            for theme in order
            for _ in range(1500)
        ]
        (books / f"{name}.txt").write_text("\n\n".join(lines))
    labels = '[dimensions.sacred]\nhigh = "holy"\nlow = "vulgar"'
    nlp, _ = build(books, labels, "en", base="default")
    assert nlp("altar")._.dimensions["sacred"] > 0 > nlp("no altar")._.dimensions["sacred"]
    assert nlp(story)._.valence == spacy_sentiart.load()(story)._.valence

    model, out = str(tmp_path / "model.npz"), tmp_path / "out"
    spacy_sentiart.analyze_corpus(books, out, workers=1, model=model)
    arcs = pd.read_parquet(out / "arcs.parquet").groupby("book")["sacred"]
    assert (arcs.first() > arcs.last()).tolist() == [True, False]
    assert "sacred" in set(pd.read_parquet(out / "means.parquet")["series"])
    app(
        ["analyze", str(books / "fall.txt"), "--model", model, "-o", str(out)],
        standalone_mode=False,
    )
    assert "sacred" in pd.read_csv(out / "sentences.csv")
    assert "sacred_low" in pd.read_csv(out / "arc.csv")
