import pytest
import spacy
from spacy.tokens import DocBin

from spacy_sentiart import SentiArtError
from spacy_sentiart.training.annotations import read_annotations, read_csv


def test_the_blogs_csv_as_people_save_it(tmp_path):
    path = tmp_path / "own.csv"
    path.write_text("My spans\n\nText;_Sentence_Text;Annotation\n;;\nfine;A fine, fine day;4\n")
    assert [sentence.ratings for sentence in read_csv(path)] == [{(2, 6): 4}]
    path.write_text("text,_sentence_text,annotation\nfine,A fine day,4\ngrim,A day,2\n")
    with pytest.raises(SentiArtError, match="line 3: the opinion 'grim' is not in"):
        read_csv(path)


def test_a_folders_other_files_are_reported(tmp_path, caplog):
    (tmp_path / "a.csv").write_text("text,_sentence_text,annotation\nfine,A fine day,4\n")
    doc = spacy.blank("en")("An inn")
    doc.spans["aspects"] = [doc[1:]]
    DocBin(docs=[doc]).to_disk(tmp_path / "b.SPACY")
    (tmp_path / "c.pdf").write_text("{}")
    spans = [text.spans for text in read_annotations(tmp_path)]
    assert spans == [{"opinions": [(2, 6)]}, {"aspects": [(3, 6)]}]
    assert "c.pdf is not a CSV, TSV, XLSX, JSONL or DocBin file" in caplog.text
