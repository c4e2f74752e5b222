from dataclasses import replace

import numpy as np
import pytest
import torch

from scripts.build.examples import Lesson, read_examples
from scripts.build.forward import squash
from scripts.build.student import Hyperparameters, Student, as_arrays
from spacy_sentiart import load
from spacy_sentiart.affect.network import AFFIRMED, DENIED

TEXTS = ["“Mr. Grey was not, I fear, very happy!”", "All hope was gone, but we laughed.", "Fear."]


def test_the_package_scores_as_the_student_was_trained(literary, tmp_path):
    model = literary.get_pipe("sentiart").table
    rows = len(model.words)
    torch.manual_seed(0)
    features = np.random.default_rng(0).normal(size=(rows, 8)).astype(np.float32)
    student = Student(features, np.arange(rows) > 3, np.zeros(rows), Hyperparameters()).eval()
    examples = read_examples([Lesson(text, np.zeros(8)) for text in TEXTS], model, {})
    with torch.no_grad():
        trained = squash(student(examples).logits).numpy()
        weights, network = as_arrays(*student.tables(torch.arange(rows)))
    stored = replace(model, weights=weights, network=network, file=b"")
    (tmp_path / "model.npz").write_bytes(stored.to_bytes())
    docs = load(model=tmp_path / "model.npz").pipe(TEXTS)
    scored = [[doc._.valence, doc._.arousal, *doc._.emotions.values()] for doc in docs]
    assert np.ptp(trained[:, 0]) > 0.05
    assert np.array(scored) == pytest.approx(trained, abs=0.005)


def test_each_mark_goes_to_its_own_occurrence(literary):
    component = literary.get_pipe("sentiart")
    lesson = Lesson("His fear left; her fear grew.", np.zeros(8), (("fear", DENIED), ("fear", 0)))
    pieces = read_examples([lesson], component.table, component.emotion_words).pieces
    assert pieces["use"][pieces["use_weight"] == 1].tolist() == [DENIED, AFFIRMED]
