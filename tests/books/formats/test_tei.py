import pytest

from spacy_sentiart import SentiArtError


@pytest.mark.parametrize(
    ("markup", "text", "left_out"),
    [
        ("so <choice> <sic>gald</sic> <corr>glad</corr> </choice>ly", "so gladly", ["gald"]),
        ("<choice><expan>Saint</expan><abbr>St</abbr></choice> Ives", "Saint Ives", ["St"]),
        ("<choice><unclear>calm</unclear><unclear>balm</unclear></choice>", "calm", ["balm"]),
        ("a <app><rdg>grim</rdg><lem>fair</lem></app> day", "a fair day", ["grim"]),
        ("a <app><rdgGrp><rdg>wet</rdg><rdg>dry</rdg></rdgGrp></app> day", "a wet day", ["dry"]),
        ("s<subst>\n<del>a</del>\n<add>o</add>\n</subst>ng", "song", ["a"]),
        ("was <restore><del>not</del></restore> sad", "was not sad", []),
        ("glad<note><p>One.</p><p>Two.</p></note> again", "glad again", ["One.", "Two."]),
        ('glad<ref target="#n">[2]</ref> <ref target="#n">again</ref>', "glad again", ["[2]"]),
        ('mis-\n<lb break="no"/>\n<fw>12</fw><pb/> ery', "misery", ["12"]),
        (
            "Un¬<lb/>\nglück, Nord-<lb/>Ost, Freud-<lb/>und Leid",
            "Unglück, Nord-Ost, Freud- und Leid",
            [],
        ),
        ("one<lb/>two<pb/>three", "one two three", []),
        ("a <pb/>b <pb/>sor<pb/>row", "a b sorrow", []),
        ('sor<g ref="char:EOLhyphen">∣</g>row', "sorrow", []),
        ("ſchoͤn", "schön", []),
        ("un<!-- sic -->true<?page 2?>ly", "untruely", []),
        ("a <figure><head>Fig. 1</head></figure>view", "a view", ["Fig. 1"]),
        ("<w>»</w><w>Go</w><pc>!</pc><pc>«</pc><w>he</w><w>said</w>", "»Go!« he said", []),
        ('<w join="right">l’</w>\n<w>eau</w>\n<pc join="left">.</pc><w>Oui</w>', "l’eau. Oui", []),
        ("<w>We</w> <w>can</w><w>not</w> <w>go</w> <w>on</w>", "We cannot go on", []),
    ],
)
def test_a_paragraph_has_one_reading(read, files, markup, text, left_out):
    reading = read("a.xml", files.tei(f"<body><p>{markup}</p></body>"))
    assert reading.kept == [text]
    assert [text for _, text in reading.left_out] == left_out


def test_items_and_cells_stay_apart(read, files):
    body = "<list><item>a</item><item>b</item></list>"
    body += "<table><row><cell>c</cell><cell>d</cell></row></table>"
    assert read("a.xml", files.tei(f"<body>{body}</body>")).kept == ["a", "b", "c", "d"]


def test_a_play_in_verse(read, files):
    speech = (
        '<sp><speaker>Ada</speaker><stage>aside</stage><l>The sea is high,</l><l part="I">And</l>'
        '<l part="F">so am I.</l></sp>'
    )
    scenes = "".join(f'<div2 type="scène"><head>{n}</head>{speech}</div2>' for n in "12")
    reading = read("a.xml", files.tei(f'<body><div1 type="act" n="I">{scenes}</div1></body>'))
    assert reading.paths == [("I", "1"), ("I", "2")]
    assert reading.blocks[1:4] == [
        ("speaker", "Ada"),
        ("stage_direction", "aside"),
        ("speech", "The sea is high,\nAnd so am I."),
    ]
    assert reading.book.blocks[3].in_lines
    assert "Ada\naside\nThe sea" in reading.book.source


def test_lines_among_paragraphs_are_verse(read, files):
    reading = read(
        "a.xml", files.tei("<body><p>She sang:</p><l>Row</l> <l>home</l><p>So.</p></body>")
    )
    assert reading.blocks == [("prose", "She sang:"), ("verse", "Row\nhome"), ("prose", "So.")]


def test_front_and_back_are_not_all_matter(read, files, prose):
    preface = "This edition of the novel has pleased its readers, its author and its publisher."
    front = (
        f"<titlePage><docTitle>Tides</docTitle></titlePage>"
        f'<div type="preface"><p>{preface}</p></div>'
        '<div type="liminal"><p>I found the log in a chest.</p></div>'
        f'<div type="prologue"><head>Before</head><p>{prose}</p></div>'
    )
    body = f'<div type="chapter"><head>One</head><head>Ebb</head><p>{prose}</p></div>'
    back = f'<epilogue><p>{prose}</p></epilogue><div type="notes"><p>A gloss.</p></div>'
    text = f"<front>{front}</front><body>{body}</body><back>{back}</back>"
    reading = read("a.xml", files.tei(text))
    assert reading.paths == [("Before",), ("One Ebb",), ()]
    assert reading.text.startswith("I found the log")
    assert reading.left_out == [("front_matter", "Tides"), ("note", "A gloss.")]


def test_a_body_without_divisions_is_not_part_of_the_preface(read, files, prose):
    preface = "The author thanks the readers of this book, and the publisher of this edition."
    body = "".join(f"<p>CHAPTER {n}</p><p>{prose}</p>" for n in ("I", "II", "III"))
    text = f"<front><div><p>{preface}</p></div></front><body>{body}</body>"
    reading = read("a.xml", files.tei(text))
    assert len(reading.paths) == 3
    assert reading.text.count(prose) == 3


def test_a_quoted_text_has_no_chapters(read, files, prose):
    letter = f'<floatingText><body><div type="chapter"><p>{prose}</p></div></body></floatingText>'
    chapter = f'<div type="chapter"><p>{prose}</p>{letter * 2}</div>'
    reading = read("a.xml", files.tei(f"<body>{chapter * 2}</body>"))
    assert (len(reading.paths), len(reading.kept)) == (2, 6)


def test_each_text_of_a_corpus_or_group_is_a_story(read, files, prose):
    chapters = f'<div type="chapter"><p>{prose}</p></div>' * 2
    documents = (files.tei(f"<body>{chapters}</body>", f"<title>{t}</title>") for t in "AB")
    corpus = f"<teiCorpus>{''.join(documents)}</teiCorpus>"
    texts = "".join(f"<text><body><head>{t}</head>{chapters}</body></text>" for t in "AB")
    for text in (corpus, files.tei(f"<group>{texts}</group>")):
        assert read("a.xml", text).paths == [("A",), ("B",)]


def test_p4_with_the_entities_of_its_dtd(read):
    text = (
        '<!DOCTYPE TEI.2 SYSTEM "tei2.dtd"><TEI.2><text><p>Caf&eacute; &amp; sea</p></text></TEI.2>'
    )
    assert read("a.txt", text).kept == ["Café & sea"]


def test_title_and_authors(read, files):
    header = (
        '<title type="sub">A Play</title><title>Tides</title><author><persName><surname>See'
        "</surname><forename>Ada</forename><nameLink>von</nameLink></persName><idno>Q1</idno>"
        "</author><author>Moor, Ben (1800-1870)</author>"
    )
    book = read("a.xml", files.tei("<body><p>Ebb.</p></body>", header)).book
    assert (book.title, book.author) == ("Tides", "Ada von See; Ben Moor")


def test_other_files_are_never_opened(read, files, tmp_path):
    (tmp_path / "other.txt").write_text("other")
    uri = (tmp_path / "other.txt").as_uri()
    entity = f'<!DOCTYPE TEI [<!ENTITY e SYSTEM "{uri}">]>' + files.tei("<p>&e;</p>")
    inclusion = files.tei(f'<include xmlns="http://www.w3.org/2001/XInclude" href="{uri}"/>')
    for text, cause in ((entity, "'e'"), (inclusion, "includes other files")):
        with pytest.raises(SentiArtError, match=cause):
            read("a.xml", text)
