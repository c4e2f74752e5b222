import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_links_resolve(page, tmp_path, monkeypatch, story):
    text = page.read_text(encoding="utf-8")
    for link in re.findall(r"\]\((?!https?:)([^)#]+)", text):
        assert (page.parent / link).exists(), link
    if "en_core_web_sm" in "".join(examples := re.findall(r"```python\n(.*?)```", text, re.S)):
        pytest.importorskip("en_core_web_sm")
    monkeypatch.chdir(tmp_path)
    Path("novel.txt").write_text(story, encoding="utf-8")
    exec("\n".join(examples), {})
