"""Each page's examples run in order and as written, among the files of `conftest.py`.

| Fence | What happens to it |
| `python` | runs |
| `sh` | each `sentiart` command runs; one that installs, downloads or takes hours is checked |
| `py` | is only compiled, as it needs a cluster, an extra or a place in the package |
| `toml` | is saved under the file name that stands just before it |
| `text` | in the tutorial, is the output of the block before it; `...` stands for anything |
"""

import doctest
import os
import re
import runpy
import shlex
import shutil
from configparser import ConfigParser
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from unittest.mock import patch

import nbformat
import pytest
import spacy.cli
from markdown_it import MarkdownIt
from nbclient import NotebookClient
from typer.main import get_command
from typer.testing import CliRunner

from spacy_sentiart.cli import app
from spacy_sentiart.training.fine_tuning import CONFIGS, parse_overrides, read_config

ROOT = Path(__file__).parent.parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def parse(typer_app, arguments):
    """The values that a command would get. Raises if it lacks one of the options."""
    command, arguments = get_command(typer_app), list(arguments)
    while hasattr(command, "commands"):
        command = command.commands[arguments.pop(0)]
    return command.make_context(command.name, arguments).params


def run_sentiart(arguments):
    options = parse(app, arguments)
    if options.get("task") in ("affect", "spans"):
        read_config(CONFIGS / f"{options['task']}.cfg", parse_overrides(options["overrides"] or []))
        return
    if options.get("transformer") or options.get("encoder"):
        return

    output = Path(options["output"]) if options.get("output") else None
    before = modification_times(output) if output else None
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    if output:
        assert modification_times(output) != before, "nothing was written"
    else:
        assert result.stdout, "nothing was printed"
    print(result.stdout, end="")


def modification_times(path):
    return {file: file.stat().st_mtime_ns for file in [path, *path.rglob("*")] if file.is_file()}


def check_run_py(arguments):
    main = runpy.run_path(str(ROOT / "run.py"))["main"]
    with (
        patch("sys.argv", ["run.py", *arguments]),
        patch("venv.create"),
        patch("subprocess.call", return_value=0) as call,
    ):
        main()
    installation, _ = call.call_args_list
    check_extras(installation.args[0][-1])


def check_extras(requirement):
    setup = ConfigParser()
    setup.read(ROOT / "setup.cfg")
    project, *extras = re.findall(r"[^\[,\]]+", requirement)
    assert project == "." and set(extras) <= set(setup["options.extras_require"])


def check_ci_runs(words):
    lines = (ROOT / ".ci/run").read_text("utf-8").splitlines()
    assert any(set(words) <= set(line.split()) for line in lines), "CI has no such command"


def run_command(words):
    match words:
        case ["sentiart", *arguments]:
            run_sentiart(arguments)
        case ["python", "run.py", *arguments]:
            check_run_py(arguments)
        case ["pip", "install", requirement] | ["pip", "install", "-e", requirement]:
            check_extras(requirement)
        case ["python", "-m", "spacy", "download", *arguments]:
            pipeline = parse(spacy.cli.app, ["download", *arguments])["model"]
            assert re.fullmatch(r"[a-z]{2}_core_(web|news)_(sm|md|lg)", pipeline)
        case ["python", "-m", "spacy", "project", "run", *arguments]:
            result = CliRunner().invoke(spacy.cli.app, ["project", "run", *arguments, "--dry"])
            assert result.exit_code == 0 and "Running command" in result.output
        case [program, *_] if program.startswith(".venv/bin/") or program == "npm":
            check_ci_runs(words)
        case ["cp", "-r", source, _]:
            assert (ROOT / source).is_dir()
        case ["mkdir", "-p", folder]:
            Path(folder).mkdir(parents=True)
        case _:
            pytest.fail(f"No test knows how to check this command: {shlex.join(words)}")


def shell_words(command):
    """A command's words, with variables and globs expanded as a shell would."""
    words = []
    for word in shlex.split(os.path.expandvars(command), comments=True):
        matches = sorted(map(str, Path().glob(word))) if "*" in word else []
        words += matches or [word]
    return words


def run_shell(script):
    for command in re.split(r"\n|&&", script.replace("\\\n", "")):
        if words := shell_words(command):
            run_command(words)


def run_page(page):
    """Run a page's blocks. Returns each `text` block, with what the block before it printed."""
    variables, shown, printed, prose = {}, [], StringIO(), ""
    for token in MarkdownIt().parse(page.read_text("utf-8")):
        if token.type == "inline":
            prose = token.content
        elif token.type == "fence" and token.info == "text":
            shown.append((token.content, printed.getvalue()))
        elif token.type == "fence":
            with redirect_stdout(StringIO()) as printed:
                run_block(token.info, token.content, prose, variables)
    return shown


def run_block(fence, code, prose, variables):
    if "en_core_web_sm" in code or "aspect" in code:
        pytest.importorskip("en_core_web_sm")
    match fence:
        case "python":
            exec(code, variables)
        case "py":
            compile(code, "example", "exec")
        case "sh":
            run_shell(code)
        case "toml":
            Path(re.findall(r"`(\S+\.toml)`", prose)[-1]).write_text(code, "utf-8")
        case _:
            pytest.fail(f"No test knows the fence {fence!r}. Shell commands take `sh`.")


@each_page
def test_examples_run(page, reader_folder):
    run_page(page)


@each_page
def test_commands_within_sentences_are_understood(page):
    for command in re.findall(r"`sentiart (\w[^`]* -[^`]*)`", page.read_text("utf-8")):
        assert parse(app, shlex.split(command))


@each_page
def test_links_resolve(page):
    for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / link).exists(), link


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("ls results", "No test knows"),
        ("sentiart analyze missing.txt -o results", "missing.txt"),
        ("sentiart analyze novel.txt -o results --transformer --fast", "--fast"),
        ("sentiart train spans my_spans.spacy -o training training.steps=5", "no setting"),
        ('pip install -e ".[everything]"', "everything"),
        (".venv/bin/black .", "no such command"),
    ],
)
def test_a_wrong_command_would_be_noticed(reader_folder, command, message):
    with pytest.raises((Exception, pytest.fail.Exception), match=message):
        run_shell(command)


def test_the_tutorial_shows_what_its_code_prints(assets, reader_folder):
    shutil.copyfile(assets / "novels/oliver_twist_730.txt", "novel.txt")
    shutil.copyfile(assets / "novels/pride_and_prejudice_1342.txt", "other.txt")
    outputs = run_page(ROOT / "docs/tutorial.md")
    assert len(outputs) >= 5
    for shown, printed in outputs:
        is_same = doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS)
        assert is_same, f"The tutorial shows:\n{shown}\nThe code prints:\n{printed}"


def test_the_notebook_runs(tmp_path):
    notebook = nbformat.read(ROOT / "docs/tutorial.ipynb", 4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert {"image/png", "text/html"} <= {kind for o in outputs for kind in o.get("data", ())}
    # What the notebook's prose says of the story.
    assert "name='man in a hole'" in str(outputs) and "horrible" in str(outputs)
