import pandas as pd

from spacy_sentiart import analyze_corpus


def test_speeches_come_with_speakers_in_the_sentences(tmp_path):
    books, output = tmp_path / "books", tmp_path / "out"
    books.mkdir()
    (books / "a.txt").write_text("The rain fell all day, and the road was wet.\n\n" * 6, "utf-8")
    talk = "“Go away,” said Mr. Crane.\n\n“I will not,” said Clara.\n\n"
    (books / "b.txt").write_text(talk * 6, "utf-8")
    analyze_corpus(books, output, tables=["speeches", "sentences"], workers=1)
    for table in ("speeches", "sentences"):
        speakers = pd.read_parquet(output / f"{table}.parquet")["speaker"].dropna()
        assert speakers.tolist() == ["Mr. Crane", "Clara"] * 6
