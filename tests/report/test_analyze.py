import csv
import subprocess
import sys

import pytest
from matplotlib import image

from spacy_sentiart import SentiArtError, read
from spacy_sentiart.books.reading import read_book
from spacy_sentiart.books.story import story_of
from spacy_sentiart.files import reading as files
from spacy_sentiart.pipeline.assembly import Settings
from spacy_sentiart.report import figures
from spacy_sentiart.report.analyze import analyze_book

HEADER = (
    "The Project Gutenberg EBook of A Tale\n\nTitle: A Tale of $5 and $6\nAuthor: A. Writer\n\n"
    "*** START OF THIS PROJECT GUTENBERG EBOOK A\nTALE ***\n\nProduced by some\nvolunteers\n\n\n"
)
LICENCE = (
    "\n\nEnd of Project Gutenberg's A Tale\n\n*** END OF THE PROJECT GUTENBERG EBOOK ***\nLaw."
)
BODY = "“The café was dreadful,” she said.\nHe wasn’t\nhappy.\n\nThey laughed for joy."


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def sentiart(*arguments):
    command = [sys.executable, "-m", "spacy_sentiart", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


@pytest.fixture
def run(tmp_path):
    def analyze_bytes(data):
        (tmp_path / "book.txt").write_bytes(data)
        analyze_book(Settings(), tmp_path / "book.txt", tmp_path / "out")
        return rows(tmp_path / "out/sentences.csv")

    return analyze_bytes


def test_demo(tmp_path, literary, story_path):
    result = sentiart("demo", "-o", tmp_path)
    assert result.returncode == 0 and "The Ferry Lamp" in result.stdout
    doc = read(story_path, literary)
    valence = [float(row["valence"]) for row in rows(tmp_path / "arc.csv")]
    assert valence == pytest.approx(doc._.emotion_arc["valence"], abs=1e-5)
    for row, sentence in zip(rows(tmp_path / "sentences.csv"), doc.sents, strict=True):
        assert float(row["valence"] or 0) == pytest.approx(sentence._.valence or 0, abs=1e-5)
        assert int(row["fear_negated"]) == sentence._.negated_emotion_counts["fear"]
        assert int(row["joy_count"]) == sentence._.emotion_counts["joy"]
    assert image.imread(tmp_path / "arc.png").std() > 0.05


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_book_reads_the_same_however_it_is_saved(tmp_path, encoding, line_end):
    text = HEADER + BODY + LICENCE
    (tmp_path / "book.txt").write_bytes(text.replace("\n", line_end).encode(encoding))
    book = read_book(tmp_path / "book.txt")
    story = story_of(book)
    assert (story.text, story.source_starts[0], book.author) == (BODY, len(HEADER), "A. Writer")


def test_offsets_point_into_the_file(run):
    text = HEADER + BODY + LICENCE
    assert [text[int(row["start"]) : int(row["end"])] for row in run(text.encode())] == [
        "“The café was dreadful,” she said.",
        "He wasn’t\nhappy.",
        "They laughed for joy.",
    ]


def test_text_stays_text(run):
    found = run(b"=SUM(1,2)\n\n@Home he was \x1b glad.\n\n--She was sad.\n\n1234")
    assert [row["text"] for row in found] == [
        "'=SUM(1,2)",
        "'@Home he was glad.",
        "'--She was sad.",
        "1234",
    ]
    assert found[-1]["valence"] == ""


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no word"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)), "not a text file"),
        (b"%PDF-1.4\n1 0 obj the end", "a PDF"),
        ("Elle était triste, et il ne savait pas que lui dire de la soirée.".encode(), "French"),
        (b"Sie war nicht froh, und er wusste nicht, was er ihr sagen sollte.", "German"),
        ("Όλα ήταν ήσυχα στο σπίτι και κανείς δεν μιλούσε πια εκεί.".encode(), "other than"),
    ],
)
def test_bad_input_leaves_nothing(run, tmp_path, data, cause):
    with pytest.raises(SentiArtError, match=cause):
        run(data)
    assert not (tmp_path / "out").exists()


def test_an_oversized_file_is_refused(run, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 10)
    with pytest.raises(SentiArtError, match="over the limit"):
        run(BODY.encode())


def test_a_failed_run_keeps_the_earlier_results(run, tmp_path, monkeypatch):
    def full_disk(*arguments, **options):
        raise OSError(28, "No space left on device")

    before = run(BODY.encode())
    monkeypatch.setattr(figures, "save_arc", full_disk)
    with pytest.raises(SentiArtError, match="No space"):
        run(b"Another sad book.")
    assert rows(tmp_path / "out/sentences.csv") == before
    assert not any(path.is_dir() for path in (tmp_path / "out").glob(".*"))


def test_the_input_is_never_overwritten(tmp_path):
    (tmp_path / "arc.csv").write_text("She was glad.")
    with pytest.raises(SentiArtError, match="is the input"):
        analyze_book(Settings(), tmp_path / "arc.csv", tmp_path)
    assert (tmp_path / "arc.csv").read_text() == "She was glad."


@pytest.mark.parametrize(
    ("options", "cause"),
    [([], "Cannot read"), (["--lang", "xx"], "no bundled model"), (["--steps", "0"], "arc_steps")],
)
def test_the_command_reports_errors_in_a_line(tmp_path, options, cause):
    if options:
        (tmp_path / "book.txt").write_text("She was glad.")
    result = sentiart("analyze", tmp_path / "book.txt", "-o", tmp_path / "out", *options)
    assert result.returncode == 1
    assert cause in result.stderr and len(result.stderr.splitlines()) == 1
