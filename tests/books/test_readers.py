import csv
import subprocess
import sys
import zipfile
from html import escape

import docx
import numpy as np
import pytest

from spacy_sentiart import SentiArtError, read
from spacy_sentiart.books.reading import read_book, story_text
from spacy_sentiart.files import reading as files

TEI = '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><titleStmt><title>T</title></titleStmt></teiHeader><text><front><p>Hateful.</p></front><body>{}</body></text></TEI>'


def write_edition(path, story):
    blocks = [block.strip() for block in story.split("\n\n") if block.strip()]

    def marked(heading):
        tags = [heading if len(block) < 4 else "p" for block in blocks]
        return "".join(f"<{t}>{escape(b)}</{t}>" for t, b in zip(tags, blocks, strict=True))

    page = f"<html><head><title>T</title></head><body><script>hate()</script>{marked('h2')}"
    if path.suffix == ".html":
        path.write_text(page, "cp1252")
    elif path.suffix == ".xml":
        path.write_text(TEI.format(marked("head")), "utf-8")
    elif path.suffix == ".docx":
        document = docx.Document()
        document.core_properties.title = "T"
        for block in blocks:
            document.add_paragraph(" ".join(block.split()))
        document.save(path)
    else:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as epub:
            epub.writestr("META-INF/container.xml", '<c><rootfile full-path="a/b.opf"/></c>')
            package = (
                '<p><title>T</title><item id="x" href="the%20text.html"/><itemref idref="x"/></p>'
            )
            epub.writestr("a/b.opf", package)
            epub.writestr("a/the text.html", page)
    return path


@pytest.mark.parametrize("suffix", ["html", "xml", "docx", "epub"])
def test_one_edition_gives_one_arc(literary, tmp_path, story, story_path, suffix):
    doc = read(write_edition(tmp_path / f"book.{suffix}", story), literary)
    assert doc._.emotion_arc == read(story_path, literary)._.emotion_arc
    assert [span.label_ for span in doc.spans["chapters"]] == ["I", "II", "III", "IV"]
    assert doc.user_data["title"] == "T"


def test_standard_input_and_other_figures(tmp_path, story):
    command = [
        sys.executable,
        "-m",
        "spacy_sentiart",
        "analyze",
        "-",
        "-o",
        tmp_path,
        "--figures",
        "pdf",
    ]
    assert b"4 chapters" in subprocess.check_output(command, input=story.encode("utf-16"))
    assert (tmp_path / "arc.pdf").read_bytes().startswith(b"%PDF")


def test_compare_chapters(tmp_path, story_path):
    command = [
        "-m",
        "spacy_sentiart",
        "compare",
        story_path,
        "--chapters",
        "1",
        "3",
        "-o",
        tmp_path,
    ]
    subprocess.run([sys.executable, *command], check=True)
    rows = csv.DictReader((tmp_path / "word_shift.csv").read_text("utf-8-sig").splitlines())
    assert {row["word"]: float(row["shift"]) for row in rows}["terror"] < 0


def test_text_before_a_later_heading_is_kept(tmp_path):
    page = "She walked a long way home in the rain. " * 30
    (tmp_path / "a.txt").write_text(f"The start.\n\n12\n\n{page}\n\n13\n\n{page}")
    assert story_text(tmp_path / "a.txt").startswith("The start.")


def test_refusals(tmp_path, story, monkeypatch):
    epub = write_edition(tmp_path / "book.epub", story)
    (tmp_path / "cut.epub").write_bytes(epub.read_bytes()[:900])
    (tmp_path / "broken.xml").write_text(TEI.format("<p>"))
    (tmp_path / "secret.txt").write_text("secret")
    entity = f'<!DOCTYPE TEI [<!ENTITY e SYSTEM "{(tmp_path / "secret.txt").as_uri()}">]>'
    (tmp_path / "entity.xml").write_text(entity + TEI.format("<p>&e;</p>"))
    monkeypatch.setattr(files, "MAX_UNPACKED_BYTES", 2000)
    causes = {
        "cut.epub": "damaged",
        "broken.xml": "well-formed",
        "entity.xml": "'e'",
        "book.epub": "unpacks",
    }
    for name, cause in causes.items():
        with pytest.raises(SentiArtError, match=cause):
            read_book(tmp_path / name)


@pytest.mark.parametrize(
    "names",
    [
        ("novels/murder_at_bridge_19403.txt", "formats/murder_at_bridge_19403-h.htm"),
        ("novels/frankenstein_84.txt", "formats/frankenstein_84-h.htm"),
        ("novels/alice_11.txt", "formats/alice_gutenberg_11.epub"),
    ],
)
def test_real_editions_agree(literary, assets, names):
    one, other = (read(assets / name, literary)._.emotion_arc for name in names)
    assert all(np.corrcoef(one[name], other[name])[0, 1] > 0.99 for name in one)


def test_an_epub_with_any_byte_wrong_is_read_or_refused(tmp_path, story):
    epub = write_edition(tmp_path / "book.epub", story[:300])
    data, refused = epub.read_bytes(), 0
    for at in range(len(data)):
        try:
            read_book(epub, data[:at] + bytes([data[at] ^ 0x88]) + data[at + 1 :])
        except SentiArtError:
            refused += 1
    assert refused > len(data) / 2
