import pooch
import pytest

from spacy_sentiart.transformer.graph_cache import cached_graph


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(pooch, "os_cache", lambda _: tmp_path / "cache")
    return tmp_path / "cache"


def test_a_graph_is_converted_once_per_digest(folder):
    assert cached_graph("a", lambda: b"first") == cached_graph("a", lambda: b"second") == b"first"
    assert cached_graph("b", lambda: b"second") == b"second"
    assert sorted(path.name for path in folder.iterdir()) == ["int8-a.zip", "int8-b.zip"]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:40], lambda data: data.replace(b"first", b"fyrst")]
)
def test_a_damaged_graph_is_replaced(folder, damage):
    cached_graph("a", lambda: b"first")
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert cached_graph("a", lambda: b"second") == cached_graph("a", lambda: b"third") == b"second"


def test_a_folder_that_cannot_be_written_costs_only_time(folder, caplog):
    # Permissions would not stop root.
    folder.write_text("A file is in the way.")
    assert cached_graph("a", lambda: b"first") == b"first"
    assert "each run converts it" in caplog.text
