"""Every component through spaCy's ways of adding, replacing, renaming, sourcing and saving."""

import shutil

import pytest
import spacy
from spacy.training import Example

import spacy_sentiart
from spacy_sentiart import SentiArtError, read
from spacy_sentiart.aspects.network import FOLDER
from spacy_sentiart.genre.model import BUNDLED

COMPONENTS = ["sentiart", "sentiart_characters", "sentiart_genre", "sentiart_aspects"]


@pytest.fixture(params=COMPONENTS)
def factory(request):
    if request.param == "sentiart_aspects":
        pytest.importorskip("en_core_web_sm")
    return request.param


@pytest.fixture
def config(factory, tmp_path):
    """Settings that name a file of the user's."""
    path = tmp_path / "sources" / ("file.csv" if factory == "sentiart" else "file")
    path.parent.mkdir()
    if factory == "sentiart":
        path.write_text("word,valence\nlamp,0.25\n")
    elif factory == "sentiart_characters":
        path.write_text("The light: the lamp\n")
        return {"cast": str(path)}
    elif factory == "sentiart_genre":
        shutil.copy(BUNDLED, path)
    else:
        shutil.copy(FOLDER / "model.npz", path)
        return {"model": str(path), "parser": "en_core_web_sm"}
    return {"model": str(path)}


def base(factory):
    return spacy.blank("en") if factory == "sentiart" else spacy_sentiart.load()


def results(nlp, story):
    doc = nlp(story)
    names = doc.user_data.get("sentiart_characters", {}).get("names")
    return doc._.valence, doc.cats, names, [span.text for span in doc.spans.get("opinions", [])]


def test_replacing_and_adding_again(factory, config, story):
    nlp = base(factory)
    nlp.add_pipe(factory, config=config)
    expected = results(nlp, story)
    nlp.replace_pipe(factory, factory, config=config)
    assert results(nlp, story) == expected
    nlp.remove_pipe(factory)
    nlp.add_pipe(factory, config=config)
    assert results(nlp, story) == expected


@pytest.mark.parametrize("how", ["renamed", "sourced"])
def test_it_is_saved_with_its_files(factory, config, story, tmp_path, how):
    nlp = base(factory)
    nlp.add_pipe(factory, config=config)
    if how == "renamed":
        nlp.rename_pipe(factory, "mine")
    else:
        source, nlp = nlp, base(factory)
        nlp.add_pipe(factory, source=source)
    expected = results(nlp, story)
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(tmp_path / "sources")
    assert results(spacy.load(tmp_path / "saved"), story) == expected
    with pytest.raises(SentiArtError, match="file"):
        base(factory).add_pipe(factory, config=config)


def test_exclude(tmp_path):
    (path := tmp_path / "list.csv").write_text("word,valence\nlamp,0.25\n")
    first = spacy_sentiart.load(model=path).get_pipe("sentiart")
    path.write_text("word,valence\nlamp,0.5\n")
    nlp = spacy_sentiart.load(model=path)
    component = nlp.get_pipe("sentiart")
    component.from_bytes(first.to_bytes(exclude=["model"]))
    component.from_bytes(first.to_bytes(), exclude=["model"])
    assert nlp("lamp")._.valence == 0.5
    component.from_bytes(first.to_bytes())
    assert nlp("lamp")._.valence == 0.25


def test_another_model_brings_its_own_emotion_words(literary, tmp_path):
    literary.to_disk(tmp_path)
    (path := tmp_path / "list.csv").write_text("word,valence,emotion\nlamp,0.25,joy\n")
    loaded = spacy.load(tmp_path, config={"components.sentiart.model": str(path)})
    assert loaded("lamp")._.emotion_counts["joy"] == 1


def test_requires_and_assigns():
    nlp = spacy.blank("en")
    nlp.add_pipe("sentiart_characters")
    assert "token._.valence" in nlp.analyze_pipes()["problems"]["sentiart_characters"]
    nlp.add_pipe("sentiart", first=True)
    assert not any(nlp.analyze_pipes()["problems"].values())
    doc = nlp("Glad.")
    items = {"token": doc[0], "span": doc[:], "doc": doc}
    for attribute in nlp.get_pipe_meta("sentiart").assigns:
        owner, is_extension, name = attribute.partition("._.")
        assert not is_extension or items[owner]._.has(name)


def test_labels_and_scorers(story):
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_genre")
    cats = nlp(story).cats
    assert "science_fiction" in cats and nlp.pipe_labels["sentiart_genre"] == list(cats)
    examples = []
    for text, valence in ((story, 0.0), ("What joy!", 0.9), ("What misery!", -0.9)):
        reference = nlp.make_doc(text)
        reference.cats = {"valence": valence}
        examples.append(Example(nlp.make_doc(text), reference))
    assert nlp.evaluate(examples)["valence_r"] > 0.9
    examples[0].reference.cats = {
        genre: float(p == max(cats.values())) for genre, p in cats.items()
    }
    assert nlp.evaluate(examples[:1])["genre_micro_f"] == 1


def test_read_finds_a_renamed_component_and_minds_max_length(story_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("sentiart", name="affect")
    assert len(read(story_path, nlp).spans["chapters"]) == 4
    nlp.max_length = 100
    with pytest.raises(SentiArtError, match="max_length is 100"):
        read(story_path, nlp)
