import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import srsly

from scripts.datasets.assets import asset, ensure_assets
from scripts.datasets.books import genre_books
from spacy_sentiart import SentiArtError
from spacy_sentiart.corpus.fetch import fetch_books


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Serves tmp_path/remote, and makes tmp_path/local the assets folder."""
    (tmp_path / "remote").mkdir()
    monkeypatch.setenv("SENTIART_ASSETS", str(tmp_path / "local"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "remote")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{http.server_port}"
        http.shutdown()


@pytest.fixture
def ensure(server, tmp_path):
    pin = {"dest": "assets/a/b.txt", "url": f"{server}/b.txt"}
    pin["checksum"] = hashlib.md5(b"data").hexdigest()
    srsly.write_yaml(tmp_path / "project.yml", {"assets": [pin]})
    return partial(ensure_assets, ["a/"], tmp_path / "project.yml")


def test_fetches_then_checks(ensure, tmp_path):
    (tmp_path / "remote/b.txt").write_bytes(b"data")
    ensure()
    assert asset("a/b.txt").read_bytes() == b"data"
    asset("a/b.txt").write_bytes(b"edited")
    with pytest.raises(SentiArtError, match="wrong checksum"):
        ensure()


def test_a_wrong_download_is_not_kept(ensure, tmp_path):
    (tmp_path / "remote/b.txt").write_bytes(b"other")
    with pytest.raises(SentiArtError, match="wrong checksum"):
        ensure()
    assert not asset("a/b.txt").exists()


def test_says_what_is_missing(ensure):
    with pytest.raises(SentiArtError, match=r"missing from .*\n  a/b.txt"):
        ensure()


def test_books_come_from_a_mirror(server, tmp_path):
    (tmp_path / "ids.toml").write_text("horror = [7, 8]")
    (tmp_path / "remote/cache/epub/7").mkdir(parents=True)
    (tmp_path / "remote/cache/epub/7/pg7.txt").write_text("A dark night.")
    assert list(fetch_books(tmp_path / "ids.toml", server, asset("genres"))) == ["8.txt"]
    assert list(genre_books()) == ["A dark night."]
    assert "7.txt,horror" in asset("genres/labels.csv").read_text("utf-8")
