import json
import os
import shutil
import subprocess
import sys

import pytest

# Just under the figures in docs/evaluation.md.
FLOORS = {
    ("Warriner, valence, R²", "jacobs2019"): 0.37,
    ("Warriner unseen, valence, r", "default"): 0.82,
    ("Warriner unseen, arousal, r", "default"): 0.55,
    ("EmoBank test, valence, r", "default"): 0.70,
    ("EmoBank test, arousal, r", "default"): 0.48,
    ("Verses test, valence, r", "default"): 0.80,
    ("Alm test, valence, ρ", "default"): 0.57,
    ("Alm test, valence arcs, mean r", "default"): 0.72,
    ("Ekman class, Alm unseen tales, F1", "default"): 0.73,
    ("Negation scope dev, word cues, F1", "default"): 0.78,
}


@pytest.fixture(scope="module")
def accuracy(assets, root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    shutil.copy(root / "project.yml", folder)
    (folder / "spacy_sentiart").symlink_to(root / "spacy_sentiart")
    command = [sys.executable, "-m", "spacy", "project", "run", "evaluate", folder]
    environment = os.environ | {"SENTIART_ASSETS": str(assets)}
    assert "VADER" in subprocess.check_output(command, env=environment, text=True)
    return json.loads((folder / "metrics/accuracy.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("task", "system"), FLOORS)
def test_floor(accuracy, task, system):
    estimate = accuracy[task][system]
    assert estimate["low"] < estimate["value"] < estimate["high"]
    assert estimate["value"] >= FLOORS[task, system]


def test_the_default_model_beats_every_peer(accuracy):
    for task, estimates in accuracy.items():
        assert max(estimates, key=lambda name: estimates[name]["value"]) == "default", task
