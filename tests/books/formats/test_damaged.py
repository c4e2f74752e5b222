"""Whatever is wrong with a file, it is read or refused, and quickly."""

import random
import re
import time
from itertools import pairwise

import pytest

from spacy_sentiart import SentiArtError
from spacy_sentiart.books.formats import _xml, find_format
from spacy_sentiart.files import reading

ROUNDS = 150
PAGE = (
    '<section epub:type="chapter" id="x"><h2>I</h2><p>Glad<a epub:type="noteref" href="#n">1</a>'
    '<img alt="T"/></p><div class="poem"><div>Row</div><span class="i0">home<br/></span></div>'
    '<table><tr><td epub:type="z3998:persona">Ada</td><td>Go</td></tr></table></section>'
)
TEI = (
    '<front><div type="preface"><p>So</p></div><p>To</p></front><body><div type="act"><head>I'
    '</head><sp><speaker>Ada</speaker><l part="F">un-<lb/>glad<pb/><note>n</note></l></sp><p><w>'
    "a</w><pc>.</pc><choice><sic>a</sic><corr>b</corr></choice></p></div></body>"
)
WORD = (
    '<p><pPr><pStyle w:val="h"/><outlineLvl w:val="1"/></pPr><r><t>I</t><br/></r></p><p><del><r>'
    '<t>a</t></r></del><r><t>b</t><footnoteReference w:id="1"/></r></p>'
)
TEXTS = {
    "a.md": "---\ntitle: T\n---\n# I\n\nGlad[^1] *so*\n\n[^1]: n\n\n> - a\n\n|a|\n|-|\n[a]: b\n",
    "a.srt": "1\n00:00:01,000 --> 00:00:02,000\n- ADA: <i>Go</i> [sighs]\n\n2\n",
    "a.fountain": "Title: T\n\nINT. BOAT - DAY\n\nADA (V.O.)\n(low)\nGo [[n]] /* a\nb */\n",
    "a.fdx": '<FinalDraft><Content><Paragraph Type="Character"><Text>A</Text></Paragraph>'
    "</Content></FinalDraft>",
}


def mutated(text, rng):
    """Pieces of a text, such as tags and values, are dropped, repeated or swapped."""
    pieces = re.findall(r'<[^<>"]*>|"[^"]*"|\w+|.', text, re.S)
    for _ in range(rng.randint(1, 3)):
        place = rng.randrange(len(pieces))
        pieces[place] = rng.choice(["", '""', "\x01", pieces[place] * 2, rng.choice(pieces)])
    return "".join(pieces)


def damaged(sample, files, rng):
    if isinstance(sample, dict):
        name = rng.choice(sorted(sample))
        data = files.zip({**sample, name: mutated(sample[name], rng)})
    else:
        data = mutated(sample, rng).encode()
    if rng.random() < 0.3:
        place = rng.randrange(len(data))
        data = data[:place] + rng.randbytes(1) + rng.choice([b"", data[place + 1 :]])
    return data


@pytest.mark.parametrize("name", ["a.xml", "a.html", "a.epub", "a.docx", *TEXTS])
def test_a_damaged_file_is_read_or_refused(read, files, name):
    nav = '<li><a href="a.xhtml#x">I</a></li><li><span>P</span><a href="b.xhtml">II</a></li>'
    sample = {
        "a.xml": files.tei(TEI),
        "a.html": files.page(PAGE),
        "a.epub": files.epub_members({"a": PAGE, "b": PAGE}, nav=nav),
        "a.docx": files.docx_members(WORD, styles='<style w:styleId="h"/>', footnotes="<n/>"),
        **TEXTS,
    }[name]
    rng, books = random.Random(name), 0
    for _ in range(ROUNDS):
        try:
            book = read(name, damaged(sample, files, rng)).book
        except SentiArtError:
            continue
        books += 1
        assert all(one.end <= other.start for one, other in pairwise(book.blocks))
        assert not (book.extracted and re.search("[\x01-\x05]", book.source))
    assert books


@pytest.mark.parametrize("tag", ["div", "lg", "floatingText", "text", "subst", "label"])
def test_the_deepest_tei_is_read(read, files, tag):
    assert read("a.xml", files.tei(f"<{tag}>" * 250 + "Glad" + f"</{tag}>" * 250)).kept == ["Glad"]


def test_deeper_nesting_is_refused(read, files):
    deep = "<div>" * 5000 + "Glad" + "</div>" * 5000
    for name, data in {
        "a.xml": files.tei(deep),
        "a.html": deep,
        "a.epub": files.epub({"a": deep}),
        "a.docx": files.docx(deep),
        "a.md": ">" * 5000 + " Glad",
    }.items():
        with pytest.raises(SentiArtError, match=r"deep|depth"):
            read(name, data)


def test_oversized_input_is_refused(read, files, monkeypatch):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    with pytest.raises(SentiArtError, match="not well-formed"):
        read("a.xml", f'<!DOCTYPE TEI [<!ENTITY e0 "ha">{entities}]>' + files.tei("&e10;"))
    epub = files.epub(dict.fromkeys("abc", "<br/>" * 400))
    monkeypatch.setattr(_xml, "MAX_TAGS", 1000)
    with pytest.raises(SentiArtError, match="limit of 1,000 tags"):
        read("a.epub", epub)
    monkeypatch.setattr(reading, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(SentiArtError, match="unpacks"):
        read("a.epub", epub)


def test_an_archive_with_a_password_is_refused(read, files):
    data = bytearray(files.docx(WORD))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    with pytest.raises(SentiArtError, match="encrypted"):
        read("a.docx", bytes(data))


@pytest.mark.parametrize("suffix", [".html", ".srt", ".fountain"])
@pytest.mark.parametrize("piece", ["<", "<v ", "<!--", "<meta ", "[[", "/*", "(", " ", "\n", "A"])
def test_repetition_takes_linear_time(suffix, piece):
    opening = {".html": "<p>", ".srt": TEXTS["a.srt"], ".fountain": "INT. BOAT\n\nADA\n"}[suffix]
    data = (opening + piece * 50_000).encode()
    start = time.process_time()
    find_format(data, suffix).read(data, "a")
    assert time.process_time() - start < 2
