import csv

import pytest

from spacy_sentiart.files.csv_output import UserCells, write_csv


def written(path, cell):
    write_csv(path, {"text": UserCells([cell])})
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))[1][0]


@pytest.mark.parametrize(
    "cell",
    [
        "  two\r\n\tlines  apart ",
        "-",
        "--",
        "-1.5e-3",
        "-5%",
        "+44 20 79",
        "@anne hi!",
        "- Go, now",
    ],
)
def test_a_harmless_cell_is_kept_as_typed(tmp_path, cell):
    assert written(tmp_path / "a.csv", cell) == cell


@pytest.mark.parametrize(
    "cell",
    ["=A1", " \t=1", "-2+3", "+B2", "@SUM(A1)", "-cmd|' /c x'!A0", "+Other!A1", '+"a"&"b"'],
)
def test_a_cell_that_would_run_stays_text(tmp_path, cell):
    assert written(tmp_path / "a.csv", cell) == "'" + cell
