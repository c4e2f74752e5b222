import csv
import json

import openpyxl
import pytest

from spacy_sentiart import SentiArtError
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
    analyze_table(literary, tmp_path / name, tmp_path)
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
def test_doubtful_tables_are_refused(literary, tmp_path, content, cause):
    (tmp_path / "a.csv").write_text(content)
    with pytest.raises(SentiArtError, match=cause):
        analyze_table(literary, tmp_path / "a.csv", tmp_path)
