import gzip
import io
import tarfile
import zipfile

from spacy_sentiart.books import sources
from spacy_sentiart.books.sources import NOT_A_BOOK, READ_ELSEWHERE, find_files, read_sources


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def read(*inputs):
    found = find_files(inputs, inputs[0].parent / "results")
    books = {book.name: book.error or book.data for book in read_sources(found)}
    return books, dict(found.notes)


def test_every_file_is_read_or_noted(tmp_path):
    for name in ("a.TXT", "b.md", "README.md", "cover.jpg", "c.7z", "plain", ".hidden.txt"):
        (tmp_path / name).write_text("x")
    (tmp_path / "d.txt.gz").write_bytes(gzip.compress(b"x"))
    books, notes = read(tmp_path)
    assert books == dict.fromkeys(["a.TXT", "b.md", "d.txt.gz/d.txt"], b"x")
    assert notes == dict.fromkeys(["README.md", "cover.jpg", "c.7z", "plain"], NOT_A_BOOK)


def test_archives_within_archives(tmp_path):
    (tmp_path / "inner.zip").write_bytes(zipped({"a.txt": "x", "a.png": "", "bad.zip": "no"}))
    with tarfile.open(tmp_path / "all.tgz", "w:gz") as tar:
        tar.add(tmp_path / "inner.zip", "inner.zip")
    books, notes = read(tmp_path / "all.tgz")
    assert books["all.tgz/inner.zip/a.txt"] == b"x"
    assert "damaged" in books["all.tgz/inner.zip/bad.zip"]
    assert notes == {"all.tgz/inner.zip/a.png": NOT_A_BOOK}


def test_nesting_has_limits(tmp_path, monkeypatch):
    data = zipped({"a.txt": "four", "b.txt": "more"})
    (tmp_path / "large.zip").write_bytes(zipped({"z.zip": data}))
    for _ in range(3):
        data = zipped({"z.zip": data})
    (tmp_path / "deep.zip").write_bytes(data)
    monkeypatch.setattr(sources, "MAX_INNER_ARCHIVE_BYTES", 5)
    books, _ = read(tmp_path)
    assert "too deep" in books["deep.zip/z.zip/z.zip/z.zip"]
    assert "too large" in books["large.zip/z.zip"] and books["large.zip/z.zip/a.txt"] == b"four"


def test_a_damaged_member_costs_no_other(tmp_path):
    data = zipped({"a.txt": "first", "b.txt": "second"})
    (tmp_path / "z.zip").write_bytes(data.replace(b"first", b"fXrst"))
    books, _ = read(tmp_path)
    assert "cannot be unpacked" in books["z.zip/a.txt"] and books["z.zip/b.txt"] == b"second"


def test_linked_folders_are_read_once(tmp_path):
    for name in ("books/real/a.txt", "elsewhere/b.txt", "outside.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("x")
    links = {"books/alias": "books/real", "books/more": "elsewhere", "books/up": "."}
    for link, target in (links | {"elsewhere/back": "books"}).items():
        (tmp_path / link).symlink_to(tmp_path / target)
    books, notes = read(tmp_path / "books")
    assert list(books) == ["more/b.txt", "real/a.txt"]
    assert notes == dict.fromkeys(["alias", "more/back", "up"], READ_ELSEWHERE)
