"""One run of `evaluate`, held against floors and against the figures in the docs."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

# Just under the figures in docs/evaluation.md.
FLOORS = {
    ("All words: valence R²", "jacobs2019"): 0.37,
    ("Unseen words: valence r", "default"): 0.83,
    ("Unseen words: arousal r", "default"): 0.59,
    ("EmoBank: valence r", "default"): 0.68,
    ("EmoBank: arousal r", "default"): 0.45,
    ("Poem Sentiment: valence r", "default"): 0.78,
    ("Alm's tales: valence ρ", "default"): 0.585,
    ("Alm's tales: mean r with the readers' arc", "default"): 0.72,
    ("Alm's tales: macro-F1", "default"): 0.75,
    ("Test books: valence r", "default"): 0.80,
    ("Hard sentences: share with the right sign", "default"): 0.78,
    ("Counted, negated or passed over as labelled", "default"): 0.875,
    ("Cues that are words: token F1", "default"): 0.77,
    ("Aspects, published tags: strict F1", "default"): 0.60,
    ("Aspects, published tags: strict F1", "rules"): 0.50,
    ("Opinions and descriptions: strict F1", "default"): 0.28,
    ("Opinions and descriptions: partial F1", "default"): 0.355,
    ("Rating of gold opinions: macro-F1", "default"): 0.51,
    ("Rating of gold opinions: ρ", "default"): 0.725,
    ("ASTE, restaurants: pair F1", "default"): 0.70,
    ("ACOS, laptops: pair F1", "default"): 0.595,
    ("OATS, groceries and courses: pair F1", "default"): 0.34,
    ("Major and intermediate characters found", "default"): 0.97,
    ("Characters found that it lists", "default"): 0.96,
    ("Pairs of aliases merged: F1", "default"): 0.88,
    ("Speakers of explicit quotations", "default"): 0.955,
    ("Speakers of all quotations", "default"): 0.825,
    ("He, she and you in quotations", "default"): 0.765,
    ("He and she of named people", "default"): 0.62,
    ("Narrator right", "default"): 0.79,
    ("Ekman cues: F1", "default"): 0.46,
    ("Given a found cue: experiencer", "default"): 0.68,
    ("German words, Kanske & Kotz 2010: valence r", "default"): 0.86,
    ("French words, Bonin et al. 2018: valence r", "default"): 0.77,
    ("French words, Bonin et al. 2018: arousal r", "default"): 0.62,
    ("Dutch words, Moors et al. 2013: valence r", "default"): 0.82,
    ("Spanish words, Stadthagen-Gonzalez et al. 2017: valence r", "default"): 0.80,
    ("German subtitles, XED: AUC", "default"): 0.74,
    ("French subtitles, XED: AUC", "default"): 0.81,
    ("Dutch subtitles, XED: AUC", "default"): 0.80,
    ("Spanish subtitles, XED: AUC", "default"): 0.80,
    ("Italian subtitles, XED: AUC", "default"): 0.74,
    ("Danish subtitles, XED: AUC", "default"): 0.80,
    ("German plays, emotion spans: polarity r", "default"): 0.54,
    ("EmoITA: valence r", "default"): 0.66,
    ("Danish novels, MeMo: AUC", "default"): 0.88,
    ("Holmes stories: the perpetrator is less agreeable, AUC", "default"): 0.84,
}
# These figures differ between processors: one close decision leads to the next.
TOLERANCES = {
    "Travel gold, test fold": 0.01,
    "Reviews, test splits": 0.01,
    "PDNC": 0.01,
    "LitBank": 0.02,
    "Profiles": 0.02,
    "REMAN": 0.01,
}


@pytest.fixture(scope="module")
def tables(assets, root, tmp_path_factory):
    """What `evaluate` prints: by title, task and system."""
    folder = tmp_path_factory.mktemp("project")
    shutil.copy(root / "project.yml", folder)
    for name in ("spacy_sentiart", "scripts", "configs", "labels"):
        (folder / name).symlink_to(root / name)
    command = [sys.executable, "-m", "spacy", "project", "run", "evaluate", folder]
    command += ["--vars.parts", "affect,people,narrators,characters,feelings,aspects,languages"]
    environment = os.environ | {"SENTIART_ASSETS": str(assets)}
    assert "VADER" in subprocess.check_output(command, env=environment, text=True)
    parts = (json.loads(path.read_bytes()) for path in (folder / "metrics").glob("*.json"))
    return {title: table for part in parts for title, table in part.items()}


@pytest.fixture(scope="module")
def rows(tables):
    return {task: row for table in tables.values() for task, row in table.items()}


@pytest.mark.parametrize(("task", "system"), FLOORS)
def test_floor(rows, task, system):
    if system == "rules":
        pytest.importorskip("en_core_web_sm")
    estimate = rows[task][system]
    assert estimate["low"] < estimate["value"] < estimate["high"]
    assert estimate["value"] >= FLOORS[task, system]


def test_the_default_model_beats_every_peer(rows):
    for task, estimates in rows.items():
        if "neutral" in task:
            assert abs(estimates["default"]["value"]) < 0.025 < abs(estimates["VADER"]["value"])
            continue
        scores = {name: e["value"] for name, e in estimates.items() if e["low"] is not None}
        scores.pop("English", None)
        if task.startswith("Opinions") and "partial" in task:
            # The rules mark every charged word, and so touch more of this gold's spans.
            scores.pop("rules", None)
        assert len(scores) < 2 or max(scores, key=scores.get) == "default", task


def markdown_tables(text):
    """Each table's filled cells: by its first heading, the row's first cell, and the column."""
    tables = {}
    for block in re.findall(r"(?:^\|.*\n)+", text, re.M):
        lines = [line.replace("`", "").split("|")[1:-1] for line in block.splitlines()]
        (title, *columns), _, *body = ([cell.strip() for cell in line] for line in lines)
        tables[title] = {
            task: {column: cell for column, cell in zip(columns, cells, strict=True) if cell}
            for task, *cells in body
        }
    return tables


def agrees(cell, figures, tolerance):
    """Whether the numbers in a cell such as ".72 [.68, .75]" are the first figures, rounded."""
    numbers = re.findall(r"(?<!\d)-?[\d.]+", re.sub(r"(?<=\d),(?=\d)", "", cell))
    return bool(numbers) and all(
        abs(float(number) - figure) <= 0.51 * 10 ** -len(number.partition(".")[2]) + tolerance
        for number, figure in zip(numbers, figures, strict=False)
    )


def test_the_docs_quote_what_evaluate_prints(tables, root):
    documented = markdown_tables((root / "docs/evaluation.md").read_text("utf-8"))
    wrong = []
    for title, table in tables.items():
        assert documented[title].keys() == table.keys(), title
        for task, estimates in table.items():
            printed = {name: [e["value"], e["low"], e["high"]] for name, e in estimates.items()}
            if n := next(iter(estimates.values()))["n"]:
                printed["n"] = [n]
            cells = documented[title][task]
            assert cells.keys() == printed.keys(), task
            wrong += [
                f"{task}, {column}: {cell} should be {printed[column]}"
                for column, cell in cells.items()
                if not agrees(cell, printed[column], TOLERANCES.get(title, 0))
            ]
    assert not wrong, "\n".join(wrong)
