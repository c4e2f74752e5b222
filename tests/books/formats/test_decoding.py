import pytest

from spacy_sentiart import SentiArtError
from spacy_sentiart.files.reading import decode


@pytest.mark.parametrize(
    ("data", "place"),
    [
        ("It isn’t.\nThe caf".encode() + b"\xe9.", r"line 2, byte 8 \(0xE9\)"),
        ("“No.”\n".encode() + b"\xff", r"line 2, byte 1 \(0xFF\)"),
        ("Тихое море".encode()[:-1], "line 1, byte 18"),
        ("schön\n".encode() + "süß, müde, öde".encode("cp1252"), "line 2, byte 2"),
        (b"\xef\xbb\xbfcaf\xe9", "line 1, byte 7"),
    ],
)
def test_stray_bytes_in_utf8_are_refused_with_their_place(data, place):
    with pytest.raises(SentiArtError, match=place):
        decode(data, "a.txt")


@pytest.mark.parametrize("text", ["»Ich weiß«, sagte sie müde.", "« C’est l’été…» «CAFÉ»"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_whole_files_are_read(text, encoding):
    assert decode(text.encode(encoding), "a.txt") == text
