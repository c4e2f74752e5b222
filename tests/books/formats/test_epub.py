import pytest

from spacy_sentiart import SentiArtError


def link(href, title, inner=""):
    return f'<li><a href="{href}">{title}</a><ol>{inner}</ol></li>'


def point(href, title, inner=""):
    label = f"<navLabel><text>{title}</text></navLabel>"
    return f'<navPoint>{label}<content src="{href}"/>{inner}</navPoint>'


@pytest.mark.parametrize(("entry", "setting"), [(link, "nav"), (point, "ncx")])
def test_the_navigation_gives_the_divisions(read, files, prose, entry, setting):
    pages = {
        "a": f'<p>{prose}</p><h2>A sign</h2><p>{prose}</p><p><a id="x"/>{prose}</p>',
        "more": f"<p>{prose}</p>",
        "b": f"<p>{prose}</p>",
    }
    inner = entry("a.xhtml", "Ebb") + entry("a.xhtml#x", "Flood")
    entries = entry("a.xhtml", "Part I", inner) + entry("B.xhtml#lost", "Calm")
    reading = read("a.epub", files.epub(pages, **{setting: entries}))
    assert reading.paths == [("Part I", "Ebb"), ("Part I", "Flood"), ("Calm",)]
    assert reading.text.count(prose) == 5


def test_a_navigation_of_parts_leaves_chapters_to_the_headings(read, files, prose):
    pages, nav = {}, ""
    for part in "123":
        nav += link(f"p{part}.xhtml", f"Part {part}")
        pages[f"p{part}"] = f"<h1>Part {part}</h1>"
        pages |= {f"c{part}{n}": f"<h2>{n}</h2><p>{prose}</p>" for n in "12"}
    paths = read("a.epub", files.epub(pages, nav=nav)).paths
    assert paths == [(f"Part {part}", n) for part in "123" for n in "12"]


def test_an_unlisted_opening_is_not_taken_for_the_page_before_it(read, files, prose):
    pages = {"d": "<p>For Ada</p>", "frame": "<p>I found the log in a chest.</p>"}
    pages |= dict.fromkeys("ab", f"<p>{prose}</p>")
    nav = link("d.xhtml", "Dedication") + link("a.xhtml", "Ebb") + link("b.xhtml", "Flood")
    assert "I found the log" in read("a.epub", files.epub(pages, nav=nav)).text


def test_sections_say_what_they_are(read, files, prose):
    def section(type_name, heading=""):
        return f'<section epub:type="{type_name}">{heading}<p>{prose}</p></section>'

    pages = {
        "a": section("titlepage") + section("preface", "<h1>A Word</h1>") + section("prologue"),
        "b": section("chapter", "<hgroup><h2>I</h2><p>Ebb</p></hgroup><h1>A sign</h1>"),
        "c": f'<div role="doc-chapter"><h3>II</h3><p>{prose}</p></div>' + section("endnotes"),
    }
    reading = read("a.epub", files.epub(pages))
    assert reading.paths == [(), ("I Ebb",), ("II",)]
    assert [kind for kind, _ in reading.left_out] == ["front_matter", "note"]


def test_the_guide_and_the_spine_leave_pages_out(read, files, prose):
    pages = {"rights": "<p>No copying.</p>", "a": f"<p>{prose * 30}</p>", "key": "<p>Answers.</p>"}
    guide = (
        '<guide><reference type="copyright-page" href="rights.xhtml"/>'
        '<reference type="title-page" href="a.xhtml"/></guide>'
    )
    reading = read("a.epub", files.epub(pages, package=guide, non_linear=["key"]))
    assert reading.left_out == [("front_matter", "No copying."), ("back_matter", "Answers.")]


def test_a_missing_page_is_reported(read, files, prose, caplog):
    reading = read("a.epub", files.epub({"a": f"<p>{prose}</p>", "lost": None}))
    assert reading.blocks == [("prose", prose), ("note", "[Missing page: b/lost.xhtml]")]
    assert "lacks its page b/lost.xhtml" in caplog.text
    with pytest.raises(SentiArtError, match="no pages of text"):
        read("a.epub", files.epub({"lost": None}))


def test_a_repeated_page_is_read_once(read, files, prose):
    again = '<item id="again" href="./a.xhtml"/>' + '<itemref idref="again"/>' * 3
    assert read("a.epub", files.epub({"a": f"<p>{prose}</p>"}, package=again)).kept == [prose]


def test_names_in_utf8_without_the_flag(read, files, prose):
    members = files.epub_members({"marée": f"<p>{prose}</p>"})
    members["b/mar##e.xhtml"] = members.pop("b/marée.xhtml")
    data = files.zip(members).replace(b"mar##e", "marée".encode())
    assert read("a.epub", data).kept == [prose]


def test_encrypted_text_is_refused_and_obfuscated_fonts_are_not(read, files, prose):
    def with_encrypted(name):
        members = files.epub_members({"a": f"<p>{prose}</p>"})
        members["META-INF/encryption.xml"] = f'<e><CipherReference URI="{name}"/></e>'
        return files.zip(members)

    assert read("a.epub", with_encrypted("b/font.otf")).kept == [prose]
    with pytest.raises(SentiArtError, match="encrypted"):
        read("a.epub", with_encrypted("b/a.xhtml"))


def test_only_authors_are_authors(read, files, prose):
    package = (
        '<title>Tides</title><creator id="a">Moor, Ada</creator><creator id="i">Ben Ink</creator>'
        '<meta refines="#a" property="role">ann</meta><meta refines="#a" property="role">aut</meta>'
        '<meta refines="#i" property="role">ill</meta>'
    )
    book = read("a.zip", files.epub({"a": f"<p>{prose}</p>"}, package=package)).book
    assert (book.title, book.author) == ("Tides", "Ada Moor")
