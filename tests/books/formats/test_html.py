import pytest


@pytest.mark.parametrize(
    ("markup", "left_out"),
    [
        ('The tide<span class="pagenum">[Pg 4]</span> rose.', [("page_furniture", "[Pg 4]")]),
        ('The tide<span role="doc-pagebreak">4</span> rose.', [("page_furniture", "4")]),
        ('The tide<a href="#f" class="fnanchor">1</a> rose.', [("note", "1")]),
        ('The tide<sup><a href="#f">1</a></sup> rose.', [("note", "1")]),
        ("The <del>sun</del><ins>tide</ins> rose.", [("other_reading", "sun")]),
        ('<span class="dropcap">T</span>he tide rose.<script>fear()</script>', []),
        ('<img alt="T">he tide rose.', []),
        ('<img alt="T">The tide rose.', []),
        ('The tide <img alt="A wreck">rose.', [("caption", "A wreck")]),
        ('The <span class="pagenum"></span>tide\x01 <!-- no -->rose.', []),
    ],
)
def test_what_is_left_out_does_not_split_a_paragraph(read, markup, left_out):
    assert read("a.html", f"<p>{markup}</p>").blocks == [("prose", "The tide rose."), *left_out]


@pytest.mark.parametrize(
    "poem",
    [
        '<p class="poem">Row<br>home<br><br>Rest<br>now</p>',
        '<div class="poem"><div class="stanza"><span class="i0">Row<br></span>'
        '<span class="i2">home<br></span></div><div class="stanza"><span class="i0">Rest</span>'
        '<span class="i0">now</span></div></div>',
        '<div class="poetry"><div class="stanza"><div class="verse">Row</div><div class="verse">'
        'home</div></div><div class="stanza"><p>Rest</p> <p>now</p></div></div>',
        '<blockquote epub:type="z3998:verse"><p><span>Row</span><br><span>home</span></p>'
        "<p><span>Rest</span><br><span>now</span></p></blockquote>",
    ],
)
def test_verse(read, poem):
    assert read("a.html", poem).blocks == [("verse", "Row\nhome"), ("verse", "Rest\nnow")]


def test_a_play_in_a_table(read):
    row = (
        '<tr><td epub:type="z3998:persona">Ada</td><td>Go. <i epub:type="z3998:stage-direction">To '
        '<b epub:type="z3998:persona">Ben</b>.</i> Stay.</td></tr>'
    )
    assert read("a.html", f"<table>{row}</table>").blocks == [
        ("speaker", "Ada"),
        ("speech", "Go."),
        ("stage_direction", "To Ben."),
        ("speech", "Stay."),
    ]


def test_linked_contents_are_left_out(read, prose):
    links = "".join(f'<tr><td>Part<td><a href="#c{n}">{n}</a>' for n in range(3))
    chapters = "".join(f"<h2>{title}</h2><p>{prose}</p>" for title in ("Ebb", "Flood"))
    reading = read("a.html", f"<h1>Tides</h1><table>{links}</table>{chapters}")
    assert {kind for kind, _ in reading.left_out} == {"contents"}
    assert reading.paths == [("Ebb",), ("Flood",)]


def test_sloppy_markup_loses_no_story(read, prose):
    links = '<a href="next.html">Next</a>' * 20
    for page in (
        f"<table><tr><td>{links}<td>{prose * 4}</table>",
        f'<div><span class="pagenum">4 {prose * 4}</div>',
        f"<body><p>{prose}</p></body></html><p>{prose * 3}",
        f'<?xml version="1.0"?><html><head><title/></head><body><p>{prose * 4}<br></p></body>',
        "<font>" * 1000 + prose * 4,
    ):
        assert " ".join(read("a.html", page).kept).count(prose) == 4


@pytest.mark.parametrize(
    ("declared", "saved", "text"),
    [
        ("iso-8859-2", "iso-8859-2", "Żółta łódź"),
        ("windows-1251", "cp1251", "Тихое море"),
        ("shift_jis", "shift_jis", "海は静かだった。"),
        ("iso-8859-1", "cp1252", "It isn’t a café"),
        ("iso-8859-1", "utf-8", "It isn’t a café"),
        ("utf-8", "cp1252", "It isn’t a café"),
        ("utf-8", "utf-16", "It isn’t a café"),
        ("no-such", "utf-8-sig", "It isn’t a café"),
    ],
)
def test_character_sets(read, declared, saved, text):
    page = f'<html><head><meta charset="{declared}"></head><body><p>{text}</p></body></html>'
    assert read("a.txt", page.encode(saved)).kept == [text]


def test_a_download_from_the_archive_of_our_own(read, prose):
    chapters = "".join(
        f'<div class="meta group"><h2 class="heading">{title}</h2><p>Chapter Summary</p>'
        f'<blockquote class="userstuff">Woe.</blockquote></div><div class="userstuff">{prose}'
        f'</div><div class="meta" id="endnotes{title}"><p>Chapter End Notes</p></div>'
        for title in ("Ebb", "Flood")
    )
    page = (
        '<title>Tides - gull - Sea Stories</title><div id="preface"><dl class="tags"><dd>Angst</dd>'
        '</dl><h1>Tides</h1><div class="byline">by <a rel="author">gull</a></div></div>'
        f'<div id="chapters" class="userstuff">{chapters}</div><div id="afterword">Thanks!</div>'
    )
    reading = read("a.html", page)
    assert reading.kept == ["Ebb", prose, "Flood", prose]
    assert (reading.book.title, reading.book.author) == ("Tides", "gull")


def test_a_printable_page_from_efiction(read, prose):
    chapters = "".join(
        f'<div class="chaptertitle">{title}</div><div class="notes">Enjoy!</div>'
        f'<div class="chapter">{prose}</div>'
        for title in ("Ebb", "Flood")
    )
    reading = read("a.html", f'<div id="pagetitle">Tides by gull</div>{chapters}')
    assert reading.kept == ["Ebb", prose, "Flood", prose]
    assert reading.paths == [("Ebb",), ("Flood",)]


def test_an_ordinary_page_keeps_its_preface(read, prose):
    assert read("a.html", f'<div id="preface"><p>{prose}</p></div>').kept == [prose]


def test_headings_of_one_level_are_joined_and_nested(read, prose):
    chapters = f"<h2>Chapter I</h2><h2>Ebb</h2><p>{prose}</p><h2>Chapter II</h2><p>{prose}</p>"
    page = f"<h2>Part One</h2>{chapters}<h2>Part Two</h2>{chapters}<h2>Epilogue</h2><p>{prose}</p>"
    assert read("a.html", page).paths == [
        ("Part One", "Chapter I Ebb"),
        ("Part One", "Chapter II"),
        ("Part Two", "Chapter I Ebb"),
        ("Part Two", "Chapter II"),
        ("Epilogue",),
    ]


def test_the_headings_of_a_title_page_are_no_chapters(read, prose):
    chapters = "".join(f"<h2>{title}</h2><p>{prose * 20}</p>" for title in ("Ebb", "Flood"))
    page = f"<h2>Tides</h2><p>a tale of the coast</p><h2>Ada Moor</h2><p>Leith, 1870</p>{chapters}"
    assert read("a.html", page).paths == [("Ebb",), ("Flood",)]
