import numpy as np
import pytest
from openpyxl import Workbook

import spacy_sentiart
from spacy_sentiart import SentiArtError
from spacy_sentiart.cli import app


@pytest.fixture
def listed(tmp_path):
    def load(text, lang="en", name="list.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return spacy_sentiart.load(lang, model=str(tmp_path / name))

    return load


def run(*arguments):
    app(list(map(str, arguments)), standalone_mode=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_entry_matches_whatever_its_case_and_encoding(listed, encoding):
    nlp = listed("Wort;Valence\r\nÄrger;-0,75\r\nFreude;0,5\r\n", "de", encoding=encoding)
    doc = nlp("Welch ein Ärger!")
    assert doc[2]._.valence == doc._.valence == -0.75
    assert nlp("Welch ein A\u0308RGER!")._.valence == -0.75


def test_a_short_utf8_list_is_not_taken_for_another_encoding(listed):
    nlp = listed("word,valence,arousal\nÄrger,−0.75,0.5\nFreude,0.5,0.25\n", "de")
    assert nlp("Ärger")._.valence == -0.75


def test_what_a_list_lacks_is_none(listed):
    doc = listed("word,valence\nhappy,0.8\nsad,-0.6\n")("She was happy. " * 20)
    assert doc[2]._.arousal is doc[2]._.emotion_potential is doc._.arousal is None
    assert doc._.arousal_span is doc._.aesthetic_potential is doc._.emotions["joy"] is None
    arc = doc._.emotion_arc
    assert np.allclose(arc["valence"], 0.8) and np.isnan(arc["arousal"]).all()
    assert np.isnan(arc.bands("arousal")).all()
    assert spacy_sentiart.to_frame(doc, "tokens")["arousal"].isna().all()


def test_an_empty_cell_stays_out_of_the_mean(listed):
    nlp = listed("word,valence,arousal,sacred\nhappy,0.8,0.6,\naltar,0.2,,1\nsin,-0.5,0.4,-1\n")
    doc = nlp("A happy altar. An altar.")
    assert doc._.arousal == pytest.approx(0.6)
    assert doc._.dimensions == {"sacred": 1}
    assert [s._.arousal for s in doc.sents] == [pytest.approx(0.6), None]
    assert doc[1]._.dimensions == {"sacred": None}


def test_negation_and_names_apply_and_contributions_sum(listed):
    nlp = listed("word,valence,size\nhappy,0.8,3\nsavage,-0.9,5\n")
    doc = nlp("Mr. Savage was not happy.")
    assert doc._.valence == pytest.approx(-0.4)
    assert sum(token._.contribution for token in doc) == pytest.approx(-0.4)
    assert doc._.dimensions == {"size": 3}, "a dimension with one pole has no opposite"


def test_warriner(listed):
    nlp = listed(",Word,V.Mean.Sum,V.SD.Sum,A.Mean.Sum\n1,null,3,1,5\n2,ice cream,9,1,5\n")
    assert (nlp("null")._.valence, nlp("null")._.arousal) == (-0.5, 0.5)


@pytest.mark.parametrize(
    "text",
    [
        "dog\tfear\t1\ndog\tnegative\t1\ndog\tpositive\t0\ncat\tpositive\t1\n",
        "word\temotion\tassociation\ndog\tfear\t1\ndog\tnegative\t1\ncat\tpositive\t1\n",
        "English Word\tPositive\tNegative\tFear\ndog\t0\t1\t1\ncat\t1\t0\t0\n",
    ],
)
def test_nrc_emotions(listed, text):
    nlp = listed(text, name="nrc.txt")
    assert (nlp("dog")._.valence, nlp("cat")._.valence) == (-1, 1)
    assert nlp("A dog in terror.")._.emotion_counts["fear"] == 1


@pytest.mark.parametrize("row", ["dog,0.25,0.75,0.5", "dog,-0.5,0.5,0\ncalm,0.5,-0.8,0"])
def test_both_scales_of_nrc_vad(listed, row):
    doc = listed(f"term,valence,arousal,dominance\n{row}\n")("dog")
    assert (doc._.valence, doc._.arousal) == (-0.5, 0.75)


def test_a_sentiart_workbook_keeps_its_z_scores(tmp_path):
    book = Workbook()
    book.active.append("word AAPz ang_z fear_z disg_z hap_z sad_z surp_z".split())
    book.active.append(["rose", 2, 0, -1, 0, 2, 0, 0])
    book.active.append(["rot", -4, 1, 2, 3, -1, 1, 0])
    book.save(tmp_path / "table.xlsx")
    doc = spacy_sentiart.load(model=str(tmp_path / "table.xlsx"))("a rose")
    assert doc._.valence == 0.5 and doc._.emotions["joy"] == 1 and doc._.arousal is None
    assert doc._.dimensions["aapz"] == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("word,valence\nhappy,7.5\n", "line 2: valence '7.5' is outside -1 to 1.*--scale"),
        ("word,valence\nhappy,high\n", "line 2: valence 'high' is not a number"),
        ("word,valence\nhappy,inf\n", "not a number"),
        ("word,valence,valence\nhappy,1,1\n", "more than one column"),
        ("word,valence,emotion\nhappy,1,bliss\n", "is not one of anger"),
        ("word,colour\nhappy,red\n", "gives no word a valence"),
        ("word,valence\n", "holds no words"),
        ("happy,1\n", "needs a header"),
        ("word,valence\n" + "happy,0.5\n" * 30, "0 may mean neutral or worst"),
    ],
)
def test_a_doubtful_list_is_refused(listed, text, message):
    with pytest.raises(SentiArtError, match=message):
        listed(text)


def test_a_mistyped_path_is_never_the_default():
    with pytest.raises(SentiArtError, match="neither a file nor a bundled model"):
        spacy_sentiart.load(model="mine.csv")


def test_a_scale_and_an_export_round_trip(tmp_path, story):
    (tmp_path / "own.csv").write_text("word,valence,arousal\nlamp,7,3\ndark,1,9\n=SUM,5,5\n")
    model, table = tmp_path / "own.npz", tmp_path / "table.csv"
    run("lexicon", "build", tmp_path / "own.csv", "--scale", 1, 9, "-o", model)
    run("lexicon", "export", "--model", model, "-o", table)
    first, second = (spacy_sentiart.load(model=str(path))(story) for path in (model, table))
    assert spacy_sentiart.load(model=str(model))("lamp")._.valence == 0.5
    assert first._.emotion_arc == second._.emotion_arc
    assert first._.emotion_counts == second._.emotion_counts
    with pytest.raises(SentiArtError, match="exists"):
        run("lexicon", "export", "-o", table)


def test_a_small_list_makes_a_whole_report(tmp_path, story_path):
    (tmp_path / "own.csv").write_text("word,valence\nlamp,0.5\ndark,-1\nriver,0.1\n")
    run("analyze", story_path, "--model", tmp_path / "own.csv", "-o", tmp_path / "out")
    assert "nan" not in (tmp_path / "out/sentences.csv").read_text("utf-8").lower().split(",")
    assert not (tmp_path / "out/characters.csv").exists()


def test_show_explains_a_word(capsys):
    run("lexicon", "show", "Lov'd")
    run("lexicon", "show", "xqzzy")
    output = capsys.readouterr().out
    assert "read as loved" in output and "Valence: +0." in output and "does not know" in output


@pytest.mark.parametrize(
    ("lang", "column", "word"),
    [
        ("de", "German Word", "Wonne"),
        ("fr", "French (fr)", "joie"),
        ("nl", "Dutch-nl", "vreugde"),
        ("it", "Italian Word", "gioia"),
    ],
)
@pytest.mark.parametrize(
    ("header", "ratings"),
    [
        ("joy\tnegative\tpositive", "1\t0\t1"),
        ("Valence\tArousal\tDominance", "1\t0.5\t0.5"),
        ("emotion\tassociation", "positive\t1"),
    ],
)
def test_a_translated_list_is_read_in_the_models_language(
    listed, lang, column, word, header, ratings
):
    text = f"English Word\t{header}\t{column}\nbliss\t{ratings}\t{word}\n"
    nlp = listed(text, lang, "nrc.txt")
    assert (nlp(word)._.valence, nlp("bliss")._.valence) == (1, None)
    assert listed(text, "en", "nrc.txt")("bliss")._.valence == 1


@pytest.mark.parametrize(
    ("header", "lang"), [("English Word,French Word", "de"), ("Wort,note", "en")]
)
def test_a_list_in_other_languages_is_refused(listed, header, lang):
    with pytest.raises(SentiArtError, match=f"no column of words for the language '{lang}'"):
        listed(f"{header},valence\ngift,don,0.5\n", lang)


def test_nrc_vad_without_a_header(listed):
    nlp = listed("term\t0.75\t0.75\t0.75\ngloom\t0.25\t0.5\t0.125\n", name="vad.txt")
    assert (nlp("term")._.valence, nlp("gloom")._.valence) == (0.5, -0.5)


def test_an_unknown_header_is_not_taken_for_nrc_vad(listed):
    with pytest.raises(SentiArtError, match="Its columns are: token, a, b, c"):
        listed("token,a,b,c\ngloom,0.25,0.5,0.125\n")


def test_the_german_sentiart_layout(listed):
    nlp = listed("wordUC,wordLC,AAPz,fear_z\nRose,rose,1,0\nGrab,grab,-2,2\n", "de")
    assert (nlp("Rose")._.valence, nlp("Grab")._.emotions["fear"]) == (0.5, 1)


def test_what_a_list_loses_is_reported(listed, caplog):
    nlp = listed("word,valence,position,gloss\nlamp,0.5,3,light\nsea wall,0.1,4,dyke\n")
    assert nlp("lamp")._.dimensions == {}
    taken, unused, phrases = caplog.messages
    assert "names are taken" in taken and "position" in taken
    assert "not used: gloss" in unused and "left out: sea wall" in phrases


@pytest.mark.parametrize("count", ["1,250", "1.250"])
def test_thousands_are_not_taken_for_decimals(listed, count):
    with pytest.raises(SentiArtError, match=f"line 2: count '{count}' may have decimals or"):
        listed(f"word;valence;count\nlamp;0,5;{count}\nsea;0,1;40\n")


@pytest.mark.parametrize(("count", "value"), [("1\u202f250", 1250), ("1.250", 1.25)])
def test_numbers_that_are_clear(listed, count, value):
    assert listed(f"word;valence;count\nlamp;0.5;{count}\n")("lamp")._.dimensions["count"] == value
