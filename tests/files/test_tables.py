import json
from datetime import datetime

import openpyxl
import pytest

from spacy_sentiart import SentiArtError
from spacy_sentiart.files.tables import read_table


@pytest.fixture
def read(tmp_path):
    def cells(name, content=None):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode())
        table = read_table(tmp_path / name, lambda keys: "text" in keys, "a column named text")
        return [row.cells for row in table.rows]

    return cells


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_speech_that_runs_over_rows_keeps_them(read, line_end, order):
    rows = [["a", '"Come in.'], ["b", "Sit down."], ["c", 'Have tea."'], ["d", "She sat."]]
    rows = [row[::order] for row in rows]
    lines = ["\t".join(row) for row in [["id", "text"][::order], *rows]]
    assert read("a.tsv", line_end.join(lines)) == rows


@pytest.mark.parametrize("verse", ["One line,\nanother.", "One line,\n\tanother."])
def test_a_quoted_cell_of_several_lines_stays_one(read, verse):
    assert read("a.tsv", f'id\ttext\n1\t"{verse}"\n2\tEnd\n') == [["1", verse], ["2", "End"]]


def test_a_speech_that_may_be_one_cell_is_reported(read, caplog):
    assert read("a.tsv", 'text\n"Come in.\nHave tea."\n') == [["Come in.\nHave tea."]]
    assert "lines 2 to 3" in caplog.text


def test_spaces_before_quoted_cells(read):
    assert read("a.csv", 'id, text\n1, "Yes, sir"\n') == [["1", "Yes, sir"]]


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_missing_column_is_named_with_those_present(read, delimiter):
    content = 'My study\nline,mark\n"Oh; well",1\n"Yes",2\n'.replace(",", delimiter)
    with pytest.raises(SentiArtError, match=r"named text\. Its columns are: line, mark\.$"):
        read("a.csv", content)


def test_rows_above_a_late_header_are_reported(read, caplog):
    assert read("a.csv", "kind,n\nimage,1\ntext,2\nsound,3\n") == [["sound", "3"]]
    assert "the header is on line 3" in caplog.text


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
def test_a_json_array(read, name):
    content = json.dumps([{"id": 1, "text": "Früh"}, {"text": "Spät"}], indent=2)
    assert read(name, content) == [["1", "Früh"], ["", "Spät"]]


@pytest.mark.parametrize("content", ['["Glad"]', '{"text": ["Glad"]}', '{\n"a": 1\n}', "[{"])
def test_other_json_is_refused(read, content):
    with pytest.raises(SentiArtError, match=r"object|array"):
        read("a.json", content)


def test_a_workbook_has_its_cells_as_shown_and_names_the_sheets_left_out(read, tmp_path, caplog):
    book = openpyxl.Workbook()
    book.active.append(["text", "date"])
    book.active.append(["Dear_x000D_\nAnne", datetime(1951, 3, 4)])
    book.create_sheet("Draft").append(["text"])
    book.create_sheet("Legend").append(["colours"])
    book.create_sheet("Blank")
    book.save(tmp_path / "a.xlsx")
    assert read("a.xlsx") == [["Dear\r\nAnne", "1951-03-04"]]
    assert "Draft" in caplog.text and "Legend" in caplog.text and "Blank" not in caplog.text
