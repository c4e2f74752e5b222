import pytest

from spacy_sentiart import SentiArtError
from spacy_sentiart.books.formats import book_suffixes


@pytest.mark.parametrize(
    ("suffix", "data", "reason"),
    [
        (".pdf", b"%PDF-1.7\n", "a PDF"),
        (".rtf", rb"{\rtf1 Glad.}", "an RTF file"),
        (".doc", b"\xd0\xcf\x11\xe0\xa1\xb1", "old Word file"),
        (".docx", b"\xd0\xcf\x11\xe0\xa1\xb1", "encrypted with a password"),
        (".mobi", bytes(60) + b"BOOKMOBI", "Kindle"),
        (".ass", b"[Script Info]\nTitle: Tides", "Save it as SRT"),
        (".fb2", b'<?xml version="1.0"?><FictionBook/>', "not a TEI text"),
        (".epub", b"PK\x03\x04 and no more", "damaged"),
    ],
)
def test_each_refusal_has_its_reason_whatever_the_name(read, suffix, data, reason):
    assert suffix in book_suffixes()
    for name in (f"a{suffix}", "a.txt"):
        with pytest.raises(SentiArtError, match=reason):
            read(name, data)


def test_other_archives(read, files):
    with pytest.raises(SentiArtError, match="an OpenDocument file"):
        read("a.odt", files.zip({"mimetype": "x", "content.xml": "", "META-INF/manifest.xml": ""}))
    with pytest.raises(SentiArtError, match="neither an EPUB nor a DOCX"):
        read("a.epub", files.zip({"a.txt": "Glad."}))


def test_text_that_is_only_called_doc_is_read(read, prose):
    assert read("a.doc", prose).kept == [prose]
