import os
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
import spacy
from spacy.tokens import Doc, Token

import spacy_sentiart
from spacy_sentiart import SentiArtError
from spacy_sentiart.affect import model as model_module
from spacy_sentiart.affect.dimensions import EMOTIONS

TEXT = "She was not happy. Terror seized him."


def python(*arguments, **environment):
    return subprocess.check_output(
        [sys.executable, *map(str, arguments)], text=True, env=os.environ | environment
    )


@pytest.fixture
def word_lists(tmp_path):
    folder = tmp_path / "lists"
    folder.mkdir()
    for emotion in EMOTIONS:
        (folder / f"{emotion}.txt").write_text("")
    (folder / "anger.txt").write_text("n#001 Ärger choler\n", encoding="utf-8")
    (folder / "fear.txt").write_text("choler\n", encoding="utf-16")
    return folder


def test_leaves_the_tokens_and_existing_sentences_alone():
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    text = "“Go!” said he, happy,--happy.\n\nCHAPTER II\n\nIt rained."
    before = [[t.text for t in sentence] for sentence in nlp(text).sents]
    nlp.add_pipe("sentiart")
    assert [[t.text for t in sentence] for sentence in nlp(text).sents] == before


def test_negation_stops_at_a_given_boundary(stock):
    words = ["not", "happy"]
    doc = stock(Doc(stock.vocab, words, sent_starts=[True, True]))
    assert not doc[1]._.negated


def test_two_pipelines_are_independent(literary, jacobs):
    first = literary(TEXT)
    value = first._.valence
    assert jacobs(TEXT)._.valence != value
    assert len(spacy_sentiart.load(arc_steps=7)(TEXT)._.emotion_arc["joy"]) == 7
    assert (first._.valence, len(first._.emotion_arc["joy"])) == (value, 50)


def test_works_in_a_memory_zone(nlp):
    values = []
    for _ in range(2):
        with nlp.memory_zone():
            values.append(nlp("A rapturous, zestful qzxvw.")._.valence)
    assert values[0] == values[1] > 0


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ({"model": "jacobs"}, "neither a file nor a bundled model"),
        ({"model": __file__}, "not a SentiArt model"),
        ({"emotion_lexicon": "no/such/folder"}, "not a folder"),
        ({"arc_steps": -1}, "arc_steps"),
        ({"arc_window": 0}, "arc_window"),
        ({"arc_window": 20}, "share of the text"),
        ({"arc_preset": "paper"}, "samothrakis2015"),
    ],
)
def test_bad_settings_are_named_at_once(config, cause):
    with pytest.raises(SentiArtError, match=cause):
        spacy.blank("en").add_pipe("sentiart", config=config)


def test_unsupported_language():
    with pytest.raises(SentiArtError, match="'fi' has no bundled model"):
        spacy.blank("fi").add_pipe("sentiart")
    with pytest.raises(SentiArtError, match="no language 'nope'"):
        spacy_sentiart.load("nope")


def test_a_future_model_is_refused(jacobs, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(model_module, "FORMAT_VERSION", 99)
        unsaved = replace(jacobs.get_pipe("sentiart").table, file=b"")
        (tmp_path / "new.npz").write_bytes(unsaved.to_bytes())
    with pytest.raises(SentiArtError, match="format 99"):
        spacy_sentiart.load(model=str(tmp_path / "new.npz"))


def test_another_packages_extension_is_reported():
    Token.set_extension("valence", default=0.0, force=True)
    try:
        with pytest.raises(SentiArtError, match=r"Token._.valence is already registered"):
            spacy_sentiart.load()
    finally:
        Token.remove_extension("valence")
        spacy_sentiart.register_extensions()


def test_own_emotion_words(word_lists):
    doc = spacy_sentiart.load(emotion_lexicon=str(word_lists))("Welch ein Ärger! Choler and joy.")
    assert doc._.emotion_counts == dict.fromkeys(EMOTIONS, 0) | {"anger": 2, "fear": 1}


def test_wordnet_affect(assets):
    nlp = spacy_sentiart.load(emotion_lexicon=str(assets / "wordnet_affect"))
    assert [t._.emotion for t in nlp("umbrage table")] == ["anger", None]


def test_a_saved_pipeline_needs_none_of_its_sources(word_lists, tmp_path, root):
    shutil.copy(root / "spacy_sentiart/data/en/jacobs2019.npz", word_lists / "own.npz")
    nlp = spacy_sentiart.load(
        model=str(word_lists / "own.npz"), emotion_lexicon=str(word_lists), arc_steps=9
    )
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(word_lists)
    loaded = spacy.load(tmp_path / "saved")
    text = "Choler and joy,--at last."
    assert loaded(text)._.emotion_arc == nlp(text)._.emotion_arc
    assert loaded.max_length == nlp.max_length > 3_000_000


def test_an_override_wins_over_the_saved_model(literary, jacobs, tmp_path):
    literary.to_disk(tmp_path)
    loaded = spacy.load(tmp_path, config={"components.sentiart.model": "jacobs2019"})
    assert loaded(TEXT)._.valence == jacobs(TEXT)._.valence


def test_bytes_round_trip(nlp):
    copy = spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes())
    assert copy(TEXT)._.valence == nlp(TEXT)._.valence


@pytest.mark.parametrize(("method", "seed"), [("fork", "1"), ("spawn", "2")])
def test_worker_processes_and_hash_seeds(literary, tmp_path, method, seed):
    script = tmp_path / "script.py"
    script.write_text(
        "import multiprocessing, spacy_sentiart\n"
        "if __name__ == '__main__':\n"
        f"    multiprocessing.set_start_method({method!r})\n"
        f"    docs = spacy_sentiart.load().pipe([{TEXT!r}] * 4, n_process=2, batch_size=1)\n"
        "    print([doc._.valence for doc in docs])\n"
    )
    output = python(script, PYTHONHASHSEED=seed, LC_ALL="C")
    assert output.strip() == str([literary(TEXT)._.valence] * 4)


def test_entry_points_load_nothing_until_the_component_is_added(stock):
    output = python(
        "-c",
        "import spacy, sys; nlp = spacy.blank('en')\n"
        "print('spacy_sentiart.text' in sys.modules, spacy.tokens.Token.has_extension('valence'))\n"
        f"nlp.add_pipe('sentiart'); print(nlp({TEXT!r})._.valence)",
    )
    assert output.split() == ["False", "False", str(stock(TEXT)._.valence)]


@pytest.mark.parametrize(("config", "model"), [("sentiart", "default"), ("papers", "jacobs2019")])
def test_configs_assemble(root, tmp_path, config, model):
    python("-m", "spacy", "assemble", root / f"configs/{config}.cfg", tmp_path)
    assert spacy.load(tmp_path)(TEXT)._.valence == spacy_sentiart.load(model=model)(TEXT)._.valence


def test_spacy_package(literary, tmp_path):
    literary.to_disk(tmp_path / "saved")
    python("-m", "spacy", "package", tmp_path / "saved", tmp_path, "--build", "wheel")
    (wheel,) = tmp_path.glob("en_pipeline-*/dist/*.whl")
    package = tmp_path / "unpacked"
    shutil.unpack_archive(wheel, package, "zip")
    assert "spacy-sentiart" in next(package.glob("*-info/METADATA")).read_text().replace("_", "-")
    code = f"import en_pipeline; print(en_pipeline.load()({TEXT!r})._.valence)"
    assert float(python("-c", code, PYTHONPATH=str(package))) == literary(TEXT)._.valence
