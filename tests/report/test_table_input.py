import csv
import json

import openpyxl
import pytest

from spacy_sentiart import SentiArtError
from spacy_sentiart.pipeline.assembly import Settings
from spacy_sentiart.report.table_input import analyze_table

ROWS = [["id", "Text", "valence"], ["007", "She was glad, so glad.", "-1"], ["=2", "", "x"]]


def write_table(path):
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in [["Title"], [], *ROWS]:
            book.active.append(row)
        book.active["A5"].data_type = "s"
        book.save(path)
    elif path.suffix == ".jsonl":
        path.write_text(
            "".join(json.dumps(dict(zip(ROWS[0], r, strict=True))) + "\n" for r in ROWS[1:])
        )
    else:
        with path.open("w", encoding="utf-16", newline="") as file:
            delimiter = {"comma": ",", "semicolon": ";", "tab": "\t"}[path.stem]
            csv.writer(file, delimiter=delimiter).writerows([["Title"], ["", ""], *ROWS, []])


@pytest.mark.parametrize("name", ["comma.csv", "semicolon.csv", "tab.tsv", "a.xlsx", "a.jsonl"])
def test_tables(literary, tmp_path, name):
    write_table(tmp_path / name)
    analyze_table(Settings(), tmp_path / name, tmp_path)
    first, second = csv.DictReader((tmp_path / "scores.csv").read_text("utf-8-sig").splitlines())
    assert float(first["valence"]) == pytest.approx(literary(ROWS[1][1])._.valence, abs=1e-5)
    assert (first["id"], first["input_valence"], first["joy_count"]) == ("007", "-1", "2")
    assert (second["id"], second["valence"]) == ("'=2", "")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,line\n1,Glad", "column named 'text'"),
        ("id,text\n1,Glad, but poor", "line 2: more cells"),
        ('id,text\n1,"Glad\n2,Sad\n', "bad quoting"),
        ('text\n"Glad\nSad\n', "bad quoting"),
    ],
)
def test_doubtful_tables_are_refused(tmp_path, content, cause):
    (tmp_path / "a.csv").write_text(content)
    with pytest.raises(SentiArtError, match=cause):
        analyze_table(Settings(), tmp_path / "a.csv", tmp_path)


def scores(folder):
    with (folder / "scores.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_users_cells_come_back_as_they_were(tmp_path):
    rows = [["@who", "text"], ["@anne", "  - I am glad,\r\n  so  glad. "]]
    with (tmp_path / "a.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    analyze_table(Settings(), tmp_path / "a.csv", tmp_path)
    assert [scores(tmp_path)[0][name] for name in rows[0]] == rows[1]


def test_every_sheet_with_the_column_is_scored(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "May"
    book.create_sheet("June")
    for sheet, row in [(0, ["id", "text"]), (0, [1, "Glad."]), (1, ["Text"]), (1, ["Sad."])]:
        book.worksheets[sheet].append(row)
    book.save(tmp_path / "a.xlsx")
    assert "2 rows of 2 sheets" in analyze_table(Settings(), tmp_path / "a.xlsx", tmp_path)
    found = [[row[name] for name in ("sheet", "id", "text")] for row in scores(tmp_path)]
    assert found == [["May", "1", "Glad."], ["June", "", "Sad."]]


def test_rows_in_another_language_are_counted(tmp_path):
    english = "She was glad that the ferry had come back before the storm."
    german = "Die Frau war sehr traurig und wollte nicht mehr nach Hause gehen."
    lines = ["text", *[english] * 5, german, f"{english} {german}"]
    (tmp_path / "a.csv").write_text("\n".join(lines))
    summary = analyze_table(Settings(), tmp_path / "a.csv", tmp_path)
    assert "have no scores: 1" in summary and "sentences in another language: 1" in summary
    *_, glad, unknown, mixed = (row["valence"] for row in scores(tmp_path))
    assert unknown == "" and mixed == glad != ""
