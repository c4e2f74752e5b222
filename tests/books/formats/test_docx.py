import pytest


def run(text):
    return f"<r><t>{text}</t></r>"


def paragraph(text, style=None, properties=""):
    if style:
        properties += f'<pStyle w:val="{style}"/>'
    return f"<p><pPr>{properties}</pPr>{run(text)}</p>"


def style(key, name, more=""):
    return f'<style w:styleId="{key}"><name w:val="{name}"/>{more}</style>'


@pytest.mark.parametrize(
    ("markup", "left_out"),
    [
        (f"<del><r><delText>very </delText></r></del><ins>{run('not ')}</ins>", ["very"]),
        (f"<moveFrom>{run('so ')}</moveFrom><moveTo>{run('not ')}</moveTo>", ["so"]),
        (f"<smartTag><hyperlink>{run('not ')}</hyperlink></smartTag>", []),
        (f"<sdt><sdtPr/><sdtContent>{run('not')}</sdtContent></sdt><r><tab/></r>", []),
        (f"<r><instrText>REF x</instrText></r><fldSimple>{run('not ')}</fldSimple>", []),
        (f"<r><rPr><vanish/></rPr><t>check</t></r>{run('not ')}", ["check"]),
        (f"{run('not ')}<r><drawing><txBody>{paragraph('Map')}</txBody></drawing></r>", ["Map"]),
        (run("not ") + '<r><footnoteReference w:id="2"/></r>' * 2, ["A gloss."]),
    ],
)
def test_a_paragraph_reads_as_in_word(read, files, markup, left_out):
    footnotes = f'<footnote w:id="2">{paragraph("A gloss.")}</footnote>'
    data = files.docx(f"<p>{run('She was ')}{markup}{run('glad.')}</p>", footnotes=footnotes)
    reading = read("a.docx", data)
    assert reading.kept == ["She was not glad."]
    assert [text for _, text in reading.left_out] == left_out


def test_headings_in_any_language(read, files, prose):
    styles = (
        style("berschrift1", "heading 1")
        + style("Kapitel", "Kapitel", '<basedOn w:val="berschrift1"/>')
        + style("Kop", "Kop", '<pPr><outlineLvl w:val="0"/></pPr>')
        + style("Loop", "Loop", '<basedOn w:val="Loop"/>')
        + style("Titel", "Title")
        + style("Verzeichnis1", "toc 1")
    )
    body = paragraph("Tides", "Titel") + paragraph("Ebb 1", "Verzeichnis1")
    for title, key in {"Ebb": "berschrift1", "Flood": "Kapitel", "Calm": "Kop"}.items():
        body += paragraph(title, key) + paragraph("", key) + paragraph(prose, "Loop")
    body += paragraph("Gale", properties='<outlineLvl w:val="0"/>') + paragraph(prose)
    reading = read("a.docx", files.docx(body, styles=styles))
    assert reading.paths == [("Ebb",), ("Flood",), ("Calm",), ("Gale",)]
    assert reading.left_out == [("front_matter", "Tides"), ("contents", "Ebb 1")]
    assert reading.book.title == "Tides"


def test_a_text_box_is_read_once_after_its_paragraph(read, files):
    box = f"<txbxContent>{paragraph('Come home.')}</txbxContent>"
    drawing = (
        f"<AlternateContent><Choice>{box}</Choice><Fallback>{box}</Fallback></AlternateContent>"
    )
    table = f"<tbl><tr><tc>{paragraph('joy')}</tc><tc>{paragraph('fear')}</tc></tr></tbl>"
    data = files.docx(f"<p>{run('The note ')}<r>{drawing}</r>{run('was short.')}</p>{table}")
    assert read("a.docx", data).kept == ["The note was short.", "Come home.", "joy", "fear"]


def test_a_drop_capital_and_a_deleted_break_join_paragraphs(read, files):
    body = paragraph("S", properties='<framePr w:dropCap="drop"/>')
    body += paragraph("he was ", properties="<rPr><del/></rPr>") + paragraph("glad.")
    assert read("a.docx", files.docx(body)).kept == ["She was glad."]
