import os
import shutil
import subprocess
import sys

from spacy_sentiart.lexicons.loading import load_model


def test_the_wheel_is_small_and_runs_outside_the_checkout(root, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(root / "spacy_sentiart", source / "spacy_sentiart")
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE", "NOTICE.md"):
        shutil.copy(root / name, source)
    subprocess.run([sys.executable, "-m", "build", "--wheel", source], check=True)
    (wheel,) = source.glob("dist/*.whl")
    assert wheel.stat().st_size < 40_000_000
    shutil.unpack_archive(wheel, site, "zip")
    code = "import spacy_sentiart.cli as cli; print(cli.__file__); cli.app(['demo'])"
    environment = os.environ | {"PYTHONPATH": str(site)}
    output = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment)
    assert output.decode().startswith(str(site))
    assert (tmp_path / "sentiart-demo/arc.png").is_file()


def test_both_models_hold_over_100000_words():
    for name in ("default", "jacobs2019"):
        model = load_model("en", name)
        assert len(model.words) > 100_000 and model.meta["provenance"]
