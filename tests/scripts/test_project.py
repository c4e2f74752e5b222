import re
import shlex
import shutil

import pytest
import srsly
from spacy.cli import app
from typer.testing import CliRunner
from weasel.cli.run import project_run

DOCUMENTED = re.compile(r"spacy (project run \w[^`#\n]*)")


@pytest.fixture
def project(root, tmp_path, monkeypatch):
    shutil.copy(root / "project.yml", tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_documented_commands_are_understood(root, project):
    pages = [root / "project.yml", *root.glob("*.md"), *root.glob("docs/*.md")]
    commands = {found for page in pages for found in DOCUMENTED.findall(page.read_text("utf-8"))}
    workflow = srsly.read_yaml("project.yml")
    assert {command.split()[2] for command in commands} >= {c["name"] for c in workflow["commands"]}
    for command in commands:
        result = CliRunner().invoke(app, [*shlex.split(command), "--dry"])
        assert result.exit_code == 0 and "Running command" in result.output, command
        # weasel ignores a variable that no script uses.
        for value in re.findall(r"--vars\.\w+ (\S+)", command):
            assert value in result.output.partition("Running command")[2], command


@pytest.mark.parametrize("is_windows", [False, True])
@pytest.mark.parametrize("name", ["my spans.spacy", "Tom's spans.spacy", "my notes/spans.spacy"])
def test_paths_reach_train_whole(root, project, monkeypatch, name, is_windows):
    # A module in the project's folder stands in for the package, and notes its arguments.
    (project / "spacy_sentiart.py").write_text(
        "import pathlib, sys\npathlib.Path('arguments').write_text('|'.join(sys.argv[1:]))"
    )
    (project / name).parent.mkdir(exist_ok=True)
    (project / name).touch()
    monkeypatch.setenv("PYTHONPATH", str(root))
    monkeypatch.setattr("weasel.util.commands.is_windows", is_windows)
    overrides = {"vars.annotations": name, "vars.output": "my models", "vars.overrides": "a.b=1"}
    project_run(project, "train", overrides=overrides)
    assert (project / "arguments").read_text() == f"train|aspects|{name}|-o|my models|a.b=1"
