import csv

import numpy as np
import pytest

from spacy_sentiart.files.csv_output import ROWS_AT_A_TIME, UserCells, write_csv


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


def test_numbers_keep_six_digits_and_whole_ones_all(tmp_path):
    values = np.array([0.12345678, 12345678.0, -0.0, np.nan, np.inf, 1e-7])
    write_csv(tmp_path / "a.csv", {"row": np.arange(6), "value": values})
    rows = (tmp_path / "a.csv").read_text().splitlines()[1:]
    assert rows == ["0,0.123457", "1,12345678", "2,0", "3,", "4,inf", "5,1e-07"]


def test_a_long_table_keeps_every_row(tmp_path):
    count = 2 * ROWS_AT_A_TIME + 1
    write_csv(tmp_path / "a.csv", {"row": np.arange(count), "text": UserCells([" a"] * count)})
    rows = (tmp_path / "a.csv").read_text("utf-8-sig").splitlines()[1:]
    assert rows == [f"{row}, a" for row in range(count)]
