from itertools import product

import pytest
import spacy
from spacy.tokens import DocBin
from spacy.training import Example

import spacy_sentiart
from spacy_sentiart import SentiArtError
from spacy_sentiart.cli import app
from spacy_sentiart.pipeline.assembly import Settings, assemble

THINGS = "inn bridge garden church road market tower harbour".split()
JUDGEMENTS = "lovely dreadful fine dirty splendid dull".split()
FRAMES = ["The {} was {}.", "We found the {} rather {}.", "Their {} looked {} today."]


@pytest.fixture
def train(small_encoder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(task, component, annotations, rate):
        overrides = {
            f"components.{component}.encoder": small_encoder,
            "training.max_steps": 40,
            "training.eval_frequency": 20,
            "training.batcher.size": 150,
            "training.optimizer.learn_rate.initial_rate": rate,
        }
        options = [f"{name}={value}" for name, value in overrides.items()]
        app(["train", task, str(annotations), "-o", ".", *options], standalone_mode=False)
        return tmp_path / task / "model-best"

    return run


def test_affect_follows_a_users_ratings(train, tmp_path, literary):
    # This reader cares for gardens alone, which no pretrained model would guess.
    rows = [
        f"{frame.format(thing, judgement)},{0.8 if thing == 'garden' else -0.4}"
        for frame, thing, judgement in product(FRAMES, THINGS, JUDGEMENTS)
    ]
    (tmp_path / "rated.csv").write_text("\n".join(["text,valence", *rows]))
    best = train("affect", "sentiart_transformer", tmp_path / "rated.csv", 1e-4)
    nlp, text = spacy.load(best), "The garden was ugly."
    assert nlp(text)._.valence > 0.4 > 0 > nlp("The inn was beautiful.")._.valence
    assert nlp(text)._.arousal == literary(text)._.arousal, "what was not rated is the table's"
    other = assemble(Settings(encoder=str(best)))
    assert other(text)._.valence == nlp(text)._.valence
    with pytest.raises(SentiArtError, match="already holds files"):
        train("affect", "sentiart_transformer", tmp_path / "rated.csv", 1e-4)


def test_spans_are_learned_then_rated_and_linked(train, tmp_path, literary):
    docs = []
    for frame, thing, judgement in product(FRAMES, THINGS, JUDGEMENTS):
        docs.append(doc := literary.make_doc(frame.format(thing, judgement)))
        for task, word in (("aspects", thing), ("opinions", judgement)):
            doc.spans[task] = [doc[t.i : t.i + 1] for t in doc if t.text == word]
    DocBin(docs=docs).to_disk(tmp_path / "spans.spacy")
    nlp = spacy.load(train("spans", "sentiart_spans", tmp_path / "spans.spacy", 1e-3))
    assert nlp.pipe_labels["sentiart_spans"] == ["ASPECT", "OPINION"]
    pytest.importorskip("en_core_web_sm")
    nlp.add_pipe("sentiart_aspects", config={"method": "given"})
    doc = nlp("The castle\nwas dreadful. The garden was splendid.")
    found = [(str(o._.aspect), o.text, o._.rating > 3) for o in doc.spans["opinions"]]
    assert found == [("castle", "dreadful", False), ("garden", "splendid", True)]


@pytest.fixture
def tuning(small_encoder):
    """A pipeline whose fine-tuning has begun, its examples and its optimizer."""
    nlp = spacy_sentiart.load()
    nlp.add_pipe("sentiart_transformer", config={"encoder": small_encoder, "precision": "float32"})
    examples = [
        Example.from_dict(nlp.make_doc(f"The {thing} was fine."), {"cats": {"valence": i / 10}})
        for i, thing in enumerate(THINGS)
    ]
    return nlp, examples, nlp.initialize(lambda: examples)


def test_the_digest_follows_training_and_reloading(tuning):
    nlp, examples, optimizer = tuning
    component, text = nlp.get_pipe("sentiart_transformer"), "The inn was fine."
    bundled = spacy_sentiart.load().add_pipe("sentiart_transformer").digest
    saved, digest, valence = component.to_bytes(), component.digest, nlp(text)._.valence
    nlp.update(examples, sgd=optimizer)
    assert len({bundled, digest, component.digest}) == 3
    assert nlp(text)._.valence != pytest.approx(valence, abs=1e-5)
    component.from_bytes(saved)
    assert component.digest == digest
    assert nlp(text)._.valence == pytest.approx(valence, abs=1e-5)


def test_an_update_uses_the_dropout_it_is_given(tuning):
    nlp, examples, _ = tuning
    component = nlp.get_pipe("sentiart_transformer")
    losses = [component.update(examples, drop=drop)[component.name] for drop in (0, 0.3, 0)]
    assert losses[0] == losses[2] != losses[1]


def test_excluded_parts_are_neither_saved_nor_replaced(tuning):
    nlp, _, _ = tuning
    tuned = nlp.get_pipe("sentiart_transformer")
    digest, other = tuned.digest, spacy_sentiart.load()
    assert len(tuned.to_bytes(exclude=["tuned"])) < 100_000 < len(tuned.to_bytes())
    bundled = other.add_pipe("sentiart_transformer").to_bytes()
    assert tuned.from_bytes(bundled, exclude=["heads", "tuned"]).digest == digest
    for part in ("heads", "tuned"):
        half = other.replace_pipe("sentiart_transformer", "sentiart_transformer")
        half.from_bytes(tuned.to_bytes(), exclude=[part])
        with pytest.raises(SentiArtError, match="work only together"):
            other("The inn was fine.")


def test_the_scorer_is_a_setting(tuning):
    nlp, examples, _ = tuning
    assert nlp.evaluate(examples)["affect_r"] > 0.5
    silent = spacy_sentiart.load().add_pipe("sentiart_transformer", config={"scorer": None})
    assert silent.score(examples) == {}
