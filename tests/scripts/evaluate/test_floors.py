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
    ("Aspects, published tags, strict F1", "default"): 0.585,
    ("Aspects, published tags, strict F1", "rules"): 0.50,
    ("Opinions, strict F1", "default"): 0.30,
    ("Opinions, partial F1", "default"): 0.40,
    ("Ratings, macro-F1", "default"): 0.45,
    ("Ratings, ρ", "default"): 0.70,
    ("Links, ASTE test, accuracy", "default"): 0.90,
    ("PDNC, cast recall", "default"): 0.95,
    ("PDNC, cast precision", "default"): 0.92,
    ("PDNC, alias pairs, F1", "default"): 0.81,
    ("PDNC, speakers, explicit", "default"): 0.92,
    ("PDNC, speakers, all", "default"): 0.72,
    ("Good against bad, macro-F1", "default"): 0.60,
    ("de, Kanske, word valence, r", "default"): 0.74,
    ("fr, Bonin, word valence, r", "default"): 0.71,
    ("nl, Moors, word valence, r", "default"): 0.79,
    ("Sherlock perpetrators, AUC", "default"): 0.76,
}


@pytest.fixture(scope="module")
def accuracy(assets, root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    shutil.copy(root / "project.yml", folder)
    for name in ("spacy_sentiart", "scripts", "configs"):
        (folder / name).symlink_to(root / name)
    command = [sys.executable, "-m", "spacy", "project", "run", "evaluate", folder]
    command += ["--vars.parts", "affect,characters,aspects,languages"]
    environment = os.environ | {"SENTIART_ASSETS": str(assets)}
    assert "VADER" in subprocess.check_output(command, env=environment, text=True)
    tables = (json.loads(path.read_bytes()) for path in (folder / "metrics").glob("*.json"))
    return {task: row for table in tables for task, row in table.items()}


@pytest.mark.parametrize(("task", "system"), FLOORS)
def test_floor(accuracy, task, system):
    if task.startswith(("Aspects", "Opinions", "Ratings", "Links")):
        pytest.importorskip("en_core_web_sm")
    estimate = accuracy[task][system]
    assert estimate["low"] < estimate["value"] < estimate["high"]
    assert estimate["value"] >= FLOORS[task, system]


def test_the_default_model_beats_every_peer(accuracy):
    for task, estimates in accuracy.items():
        assert max(estimates, key=lambda name: estimates[name]["value"]) == "default", task
