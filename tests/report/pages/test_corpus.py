import numpy as np
import pandas as pd
import pytest
from lxml import etree

from spacy_sentiart import read_corpus
from tests.corpus.shelf import analyzed_shelf

VIEWS = [
    "groups",
    "contrasts",
    "endings",
    "trends",
    "genders",
    "books",
    "book",
    "left-out",
    "methods",
]


@pytest.fixture(scope="session")
def page(tmp_path_factory):
    return analyzed_shelf(tmp_path_factory.mktemp("shelf"), arc_emotions="counts") / "corpus.html"


@pytest.fixture(scope="session")
def corpus(page):
    return read_corpus(page.parent)


def lines(browser, chart):
    return {trace["name"]: trace["y"] for trace in browser.drawn(chart)[0] if "name" in trace}


def number(text):
    return float(text.replace("−", "-"))


def test_horror_has_more_fear_and_the_page_says_why(browser, page, corpus, hand):
    browser.open(page, "group=western&other=horror", hand).press("#to-contrasts")
    browser.press("#contrasts tbody button", "Fear")
    row = corpus.contrasts("genre").query("group == 'horror' and other == 'western'")
    row = row.query("series == 'fear' and measure == 'level'").iloc[0]
    assert (
        f"The difference is −{row['estimate']:.2f}. 95% interval −{row['high']:.2f} to"
        in browser.text("#verdict")
    )
    assert "10 books by 5 authors" in browser.text("#verdict") and "unlikely" in browser.text(
        "#verdict"
    )
    word, part, use = browser.rows("#words")[0]
    assert use == "Weighs more in horror"
    top = corpus.words_behind(row)
    assert (word, number(part)) == (top.index[0], pytest.approx(-top.iloc[0], abs=0.01))
    assert len(browser.rows("#behind")) == 20
    saved = pd.DataFrame(browser.save_rows("#contrasts")).set_index("series").loc["fear"]
    assert float(saved["p_adjusted"]) == pytest.approx(row["p_adjusted"], rel=1e-4)


@pytest.mark.parametrize(
    ("place", "finding"),
    [
        ("view=endings&group=horror&series=fear", r"rest by +"),
        ("view=trends&series=joy", "joy changes by +"),
        ("view=genders&feeling=anger", "The difference is −"),
    ],
)
def test_planted_effects_are_found_with_their_words_and_books(browser, page, place, finding):
    verdict = browser.open(page, place).text("#verdict")
    assert finding in verdict and "Chance is an unlikely cause" in verdict
    assert browser.rows("#words") and browser.rows("#behind")


def test_nothing_vanishes_without_a_word(browser, page, hand):
    browser.open(page, "", hand)
    assert (
        browser.text(".choices legend") == "Drawn: 7 of 8 groups, with their books"
        and len(browser.rows("#levels")) == 8
    )
    assert "in no group: 1 book." in browser.text("#view")
    browser.use(browser.find(".choices input:not(:checked)"))
    assert len(lines(browser, "#groups")) == 8
    browser.press("#left-out-notice a")
    assert "broken.epub" in browser.text("#errors")
    notes = dict(browser.rows("#notes"))
    assert notes["stray.txt"].startswith("Too short") and notes["lost"].endswith("names no book")
    assert {"unlisted.txt", "broken.pdf"} <= {*notes, *dict(browser.rows("#errors"))}
    assert "no interval" in notes["shelf"] and "A copy of 00.txt" in browser.text("#notes")


def test_chart_and_table_share_a_unit_and_no_rate_is_negative(browser, page):
    browser.open(page, "series=fear")
    traces, layout = browser.drawn("#groups")
    assert layout["yaxis"]["title"]["text"] in browser.texts("#levels thead th")
    levels = {row[0]: number(row[3]) for row in browser.rows("#levels")}
    assert np.mean(lines(browser, "#groups")["western (10)"]) == pytest.approx(
        levels["western"], rel=0.03
    )
    assert min(y for trace in traces for y in trace["y"] if y is not None) >= 0
    browser.choose("#by", "author")
    assert "−" not in browser.text("#levels tbody")


def test_authors_fill_the_chart_and_the_choice_of_groups_stays(browser, page, hand):
    browser.open(page, "by=author", hand).use(browser.find(".choices input"))
    chosen = set(lines(browser, "#groups"))
    for menu, option in (("#series", "Joy"), ("#by", "genre"), ("#by", "author")):
        browser.choose(menu, option)
    drawn, (low, high) = lines(browser, "#groups"), browser.drawn("#groups")[1]["yaxis"]["range"]
    assert set(drawn) == chosen and len(chosen) == 6
    assert np.ptp(list(drawn.values())) > 0.45 * (high - low)


def test_after_back_the_menus_and_the_charts_agree(browser, page, tmp_path):
    browser.open(page, "series=joy").choose("#series", "Fear")
    browser.back()
    assert browser.chosen("#series") == "Joy" and browser.text("#groups b").startswith("Joy")
    browser.choose("#series", "Anger")
    (tmp_path / "other.html").write_text("<!doctype html><title>Elsewhere</title>")
    browser.driver.get((tmp_path / "other.html").as_uri())
    browser.wait_for_page(tmp_path / "other.html")
    browser.driver.back()
    browser.wait_for_page(page)
    browser.settle()
    assert browser.chosen("#series") == "Anger" and browser.text("#groups b").startswith("Anger")


def test_the_nearest_arc_is_drawn_nearest_and_held_against_chance(browser, page, corpus, hand):
    assert len(browser.open(page, "view=books", hand).rows("#books")) == len(corpus.all_books)
    browser.press("#books tbody button", "15.txt")
    own, *others = np.array(list(lines(browser, "#nearest").values()))
    gaps = [np.linalg.norm(other - own) for other in others]
    assert len(gaps) == 5 and gaps == sorted(gaps)
    assert "no nearer than chance" in browser.text("#verdict")
    browser.choose("#book", "00.txt")
    assert "copy" not in browser.text("#neighbours")


def test_row_names_stay_in_view_on_a_phone(browser, page):
    browser.open(page, "view=books", "touch")
    script = """const box = document.querySelector('#books .scroll');
    box.scrollLeft = 9999;
    return [box.scrollLeft, box.querySelector('tbody th').getBoundingClientRect().left]"""
    scrolled, left = browser.run(script)
    assert scrolled > 300 and left >= 0


def test_labels_stay_text_and_the_methods_name_the_tests(browser, page):
    browser.open(page, "")
    assert "=saga <b>" in [row[0] for row in browser.rows("#levels")]
    assert "'=saga <b>" in [row["group"] for row in browser.save_rows("#levels")]
    assert "=saga <b> (1)" in etree.fromstring(browser.save("#groups .save", "SVG")).itertext()
    for words in (
        "each author counts once",
        "Hedges",
        "Benjamini",
        "jackknife",
        "per thousand words",
    ):
        assert words in browser.text("#methods")


@pytest.mark.parametrize("view", VIEWS)
def test_each_view_is_accessible_and_fits_a_phone(browser, page, axe, view):
    browser.open(page, f"view={view}", "touch" if browser.name == "chromium" else "mouse")
    assert browser.text("main h2") and not browser.overflows()
    assert browser.accessibility_faults() == []


@pytest.mark.parametrize("grouping", ["by=shelf", "by=all", "by=x&group=y&series=z"])
def test_groups_of_one_book_open_in_every_view(browser, page, grouping):
    for view in VIEWS[:5]:
        assert browser.open(page, f"view={view}&{grouping}").text("#view h2")
