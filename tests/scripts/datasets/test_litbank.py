import pytest

from scripts.datasets.litbank import litbank

TEXT = """Mr. Grey , of Bath , met the old man who sold his hats .
“ You are a fool , ” he told the boys ."""
MENTIONS = [
    ("0 0 0 4", "PER PROP", "Grey-0"),
    ("0 4 0 4", "GPE PROP", "Bath-1"),
    ("0 7 0 13", "PER NOM", "man-0"),
    ("0 12 0 12", "PER PRON", "Grey-0"),
    ("1 1 1 1", "PER PRON", "man-0"),
    ("1 3 1 4", "PER NOM", None),
    ("1 7 1 7", "PER PRON", "Grey-0"),
    ("1 9 1 10", "PER NOM", "boys-2"),
]


@pytest.fixture
def tale(tmp_path, monkeypatch):
    rows = []
    for number, (place, kind, entity) in enumerate(MENTIONS):
        rows.append(f"MENTION T{number} {place} words {kind}")
        if entity:
            rows.append(f"COREF T{number} {entity}")
    files = {
        # The second is by an author of PDNC, and so is never opened.
        "litbank_tenfold_splits/0/train.ids": "1_tale_brat.tsv\n105_persuasion_brat.tsv",
        "coref/tsv/1_tale_brat.txt": TEXT,
        "coref/tsv/1_tale_brat.ann": "\n".join(rows).replace(" ", "\t"),
        "quotations/tsv/1_tale_brat.ann": "QUOTE\tQ1\t1\t0\t1\t6\twords\nATTRIB\tQ1\tGrey-0",
    }
    for name, content in files.items():
        path = tmp_path / "litbank" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, "utf-8")
    monkeypatch.setenv("SENTIART_ASSETS", str(tmp_path))
    [tale] = litbank("train")
    return tale


def word_before(tale, end):
    return tale.book.source[:end].split()[-1]


def test_names_end_before_what_follows_them(tale):
    forms = [(word_before(tale, end), *rest) for end, *rest in tale.forms]
    assert forms == [("Grey", "person", ("0",), "m"), ("Bath", "other", (), "u")]


def test_references_are_singular_and_end_with_their_heads(tale):
    references = [(word_before(tale, end), person) for end, person, _ in tale.references]
    assert references == [("man", "e2"), ("his", "0"), ("“You", "e2"), ("fool", "-"), ("he", "0")]


def test_speakers_and_narrator(tale):
    assert tale.utterances == [(tale.book.source.index("“"), "0", "?", 0)]
    assert tale.narrator == "none"
