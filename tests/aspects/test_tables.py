import pandas as pd

from spacy_sentiart import analyze_corpus, to_frame
from spacy_sentiart.cli import app

TEXT = "The nave is splendid, the crypt dismal. The town is not\nbeautiful."
INNS = "The inn was dirty. The inns were dreadful. The hotel was bad. The town was lovely."


def analyze(path, folder, *options):
    app(["analyze", str(path), "-o", str(folder), *options], standalone_mode=False)
    return {table.stem: pd.read_csv(table) for table in folder.glob("*.csv")}


def test_a_book(tmp_path):
    text = f"{TEXT}\n\n=1: the towns are lovely. We saw a green hill."
    (path := tmp_path / "book.txt").write_text(text)
    tables = analyze(path, tmp_path, "--aspects")
    row = tables["opinions"].iloc[2]
    assert text[row.opinion_start : row.opinion_end] == "not\nbeautiful"
    assert text[row.aspect_start : row.aspect_end] == row.aspect == "town"
    assert (row.negation, row.antonym, row.sentence, row.holder) == (True, "ugly", 2, "narrator")
    assert tables["opinions"].text[3].startswith("'=")
    assert tables["aspects"].loc[0, ["aspect", "opinions"]].tolist() == ["town", 2]
    assert tables["descriptions"][["aspect", "description"]].values.tolist() == [["hill", "green"]]


def test_variants_are_one_topic_and_topics_one_kind(judge):
    doc = judge(INNS)
    aspects, kinds = to_frame(doc, "aspects"), to_frame(doc, "aspect_kinds")
    assert dict(zip(aspects.aspect, aspects.opinions, strict=True)) == {
        "inn": 2,
        "hotel": 1,
        "town": 1,
    }
    assert aspects.variants[0] == "inn; inns"
    assert kinds[["kind", "opinions"]].values.tolist() == [["lodging", 3], ["place", 1]]
    ratings = to_frame(doc, "opinions").groupby("kind").rating.mean().round(2)
    assert kinds.set_index("kind").mean_rating.to_dict() == ratings.to_dict()
    assert to_frame(list(doc.sents)[-1], "aspects").aspect.tolist() == ["town"]


def test_a_table_of_reviews(tmp_path):
    reviews = {
        "row": ["a", "b", "c", "d"],
        "rating": [1, 3, 0, 5],
        "review": [
            "The bed was awful. The staff were rude.",
            "We came in May.",
            "",
            "Lovely beds!",
        ],
    }
    pd.DataFrame(reviews).to_csv(path := tmp_path / "reviews.csv", index=False)
    tables = analyze(path, tmp_path / "out", "--aspects", "--column", "review")
    scores, opinions = tables["scores"], tables["opinions"]
    assert scores.opinions.tolist() == [2, 0, 0, 1] and scores.rating.tolist() == reviews["rating"]
    assert scores.mean_rating.isna().tolist() == [False, True, True, False]
    assert opinions[["row", "aspect", "input_row", "input_rating"]].values.tolist() == [
        [1, "bed", "a", 1],
        [1, "staff", "a", 1],
        [4, "beds", "d", 5],
    ]
    for each in opinions.itertuples():
        assert (
            reviews["review"][each.row - 1][each.opinion_start : each.opinion_end] == each.opinion
        )
    assert tables["aspects"].loc[0, ["aspect", "opinions"]].tolist() == ["bed", 2]
    assert analyze(path, tmp_path / "out", "--column", "review").keys() == {"scores"}


def test_min_confidence(story_path, tmp_path):
    usual, more = (
        analyze(story_path, tmp_path, *options)["opinions"]
        for options in (["--aspects"], ["--min-confidence", "0.2"])
    )
    assert more.confidence.min() < 0.8 <= usual.confidence.min()


def test_a_table_without_opinions(tmp_path):
    (path := tmp_path / "rows.csv").write_text("text\nWe came in May.\n")
    tables = analyze(path, tmp_path / "out", "--aspects")
    assert tables["opinions"].empty and tables["aspect_kinds"].empty


def test_a_corpus(tmp_path):
    (books := tmp_path / "books").mkdir()
    for name, text in (("inns", INNS), ("walk", "We walked to the station and sat down there.")):
        (books / f"{name}.txt").write_text(f"{text}\n\n" * 10)
    analyze_corpus([books], tmp_path / "out", tables=["opinions", "aspect_kinds"], workers=1)
    opinions = pd.read_parquet(tmp_path / "out/opinions.parquet")
    assert opinions.topic.value_counts().to_dict() == {"inn": 20, "hotel": 10, "town": 10}
    assert pd.read_parquet(tmp_path / "out/aspect_kinds.parquet").opinions.tolist() == [30, 10]
