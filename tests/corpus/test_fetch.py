import hashlib
import tomllib

from spacy_sentiart.corpus.fetch import fetch_books


def test_a_revised_book_is_kept_and_named(tmp_path, caplog):
    for number, text in ((7, "As pinned."), (8, "Revised.")):
        (folder := tmp_path / f"mirror/cache/epub/{number}").mkdir(parents=True)
        (folder / f"pg{number}.txt").write_text(text)
    (tmp_path / "ids.toml").write_text("horror = [7, 8, 9]")
    pin = hashlib.sha256(b"As pinned.").hexdigest()
    (tmp_path / "ids.sha256").write_text(f"{pin}  7.txt\n{pin}  8.txt\n")
    errors = fetch_books(tmp_path / "ids.toml", (tmp_path / "mirror").as_uri(), tmp_path / "books")
    assert list(errors) == ["9.txt"]
    assert (tmp_path / "books/8.txt").read_text() == "Revised."
    assert caplog.messages[-1].endswith("slightly: 8.txt")


def test_every_genre_book_is_pinned(root):
    genres = tomllib.loads((root / "configs/genre_books.toml").read_text())
    pinned = (root / "configs/genre_books.sha256").read_text().split()[1::2]
    assert sorted(pinned) == sorted(f"{book}.txt" for books in genres.values() for book in books)
