import io
import re

import pandas as pd
import pytest
from lxml import etree
from PIL import Image
from selenium.webdriver.common.keys import Keys

from spacy_sentiart.cli import app

MARKUP = "</script><img src=x onerror=alert(1)> <!--<script> 🙂 It was dreadful."
STANZA = (
    "The river runs beneath the mill,\nThe happy wheel goes round;\n"
    "And when the wheel is standing still,\nThere is no other sound."
)
VIEWS = ["arc", "emotions", "chapters", "cast", "character", "corrections", "network", "relation"]
VIEWS += ["aspects", "words", "left-out", "methods"]


def sentiart(*arguments):
    app(list(map(str, arguments)), standalone_mode=False)


def analyzed(book, folder, *options):
    sentiart("analyze", book, "-o", folder, *options)
    return folder / "report.html"


def beside(page, table):
    return pd.read_csv(page.with_name(f"{table}.csv"))


def percent(browser):
    return int(re.search(r"(\d+)%", browser.text("#place"))[1])


def hit_count(browser):
    return int(browser.text("#hits-count").split(" of ")[1].replace(",", ""))


@pytest.fixture(scope="session")
def novel(assets, tmp_path_factory):
    return analyzed(assets / "novels/war_and_peace_2600.txt", tmp_path_factory.mktemp("novel"))


@pytest.fixture(scope="session")
def play(assets, tmp_path_factory):
    return analyzed(assets / "novels/hamlet_1524.txt", tmp_path_factory.mktemp("play"), "--aspects")


@pytest.fixture(scope="session")
def odd(tmp_path_factory):
    """Markup, wide characters, verse, a foreign sentence, and counted emotions."""
    folder = tmp_path_factory.mktemp("odd")
    days = [f"On day {n} , Mr. Crane was not happy at all." for n in range(200)]
    parts = [
        "CHAPTER I <i>",
        f"{MARKUP} {' '.join(days[:100])}",
        "CHAPTER II",
        " ".join(days[100:]),
    ]
    parts += ["Die Frau war sehr traurig und wollte nicht mehr nach Hause gehen."]
    parts += ["=SUM(1) was the\ncafé’s terror."]
    (folder / "<b>.txt").write_text("\n\n".join(parts), encoding="utf-8")
    return analyzed(folder / "<b>.txt", folder, "--arc-emotions", "counts")


@pytest.fixture(scope="session")
def comparison(assets, story_path, tmp_path_factory):
    folder = tmp_path_factory.mktemp("comparison")
    sentiart("compare", story_path, assets / "novels/alice_11.txt", "-o", folder)
    return folder / "compare.html"


def test_the_longest_novel_stays_small(novel):
    assert novel.stat().st_size < 15e6


def test_the_fear_peak_opens_its_passages(browser, novel, hand):
    browser.open(novel, "view=emotions", hand).go_along("#arc-fear", 0.71)
    assert (
        browser.text("#hits-title").startswith("Fear around 71%") and 66 <= percent(browser) <= 76
    )
    number = int(re.search(r"sentence (\d+)", browser.text("#place"))[1])
    fear = beside(novel, "sentences")["fear"][number - 1]
    assert fear > 0.5 and float(browser.text("#hit-note").split()[1]) == pytest.approx(
        fear, abs=0.006
    )
    assert browser.chosen("#tint") == "Tint: fear" and browser.texts(".chosen .up")


def test_a_character_and_a_trait_open_their_passages(browser, novel, hand):
    browser.open(novel, "view=cast", hand).use(browser.cell("#cast", "Pierre", "Mentions"))
    assert hit_count(browser) == beside(novel, "characters").set_index("name")["mentions"]["Pierre"]
    first = browser.text("#place")
    browser.press("#next-hit")
    assert browser.text("#hits-count").startswith("2 of") and browser.text("#place") != first
    assert "Pierre" in browser.text(".chosen mark")

    browser.use(browser.cell("#cast", "Pierre", "Agreeableness"))
    events = beside(novel, "evidence").query("character == 'Pierre'").dropna(subset="label")
    telling = events["text"][events["agreeableness"].abs().idxmax()]
    assert browser.text("mark").split() == telling.split()


@pytest.mark.parametrize("kind", ["Peak", "Trough"])
def test_an_extreme_opens_its_own_place_with_its_words(browser, novel, hand, kind):
    browser.open(novel, "", hand).press(".extremes button", kind)
    label, *words = browser.texts(f".extremes .{kind.lower()} button")[:9]
    assert abs(percent(browser) - int(re.search(r"\d+", label)[0])) <= 1
    assert {word.lower() for word in browser.texts(".chosen mark")} & set(words)
    assert not {"the", "of", "not", "!"} & set(browser.texts(".extremes button"))
    browser.press(".extremes button", words[-1])
    assert browser.text(".chosen mark").lower() == words[-1]


def test_chapters_have_names_and_open_at_their_heading(browser, novel, hand):
    browser.open(novel, "view=chapters", hand)
    titles = browser.texts("#contents option")
    assert len(set(titles)) == len(titles) >= 365
    browser.press("#chapters tbody button", "BOOK TWO: 1805, CHAPTER I")
    assert browser.text("#place").startswith("BOOK TWO: 1805, CHAPTER I ·")
    assert browser.text(".chosen .heading") in ("BOOK TWO: 1805", "CHAPTER I")
    browser.choose("#contents", "BOOK TWO: 1805, CHAPTER III")
    assert browser.text(".chosen") == "CHAPTER III"


def test_the_arc_opens_its_place_and_the_address_keeps_it(browser, novel, hand):
    browser.open(novel, "", hand).go_along("#arc", 0.31)
    place, passage = browser.text("#place"), browser.text(".chosen")
    assert percent(browser) == 31 and browser.find("#passage").is_displayed()
    browser.press("#to-cast")
    browser.back()
    assert browser.all("#arc")
    browser.reload()
    assert browser.find("#passage").is_displayed()
    assert (browser.text("#place"), browser.text(".chosen")) == (place, passage)


def test_a_finger_on_the_arc_scrolls_the_page(browser, novel):
    area = browser.open(novel, "", "touch").find("#arc .area")
    assert "pan-y" in area.value_of_css_property("touch-action")
    # Firefox's driver sends touch events, and does not pan.
    if browser.name == "chromium":
        assert browser.swipe_up(area) > 30


def test_escape_leads_back_from_the_reader(browser, novel):
    cell = browser.open(novel, "view=cast", "keyboard").cell("#cast", "Pierre", "Speeches")
    browser.use(cell)
    assert browser.driver.switch_to.active_element == browser.find("#place")
    browser.keys(browser.find("#next-hit"), Keys.ESCAPE)
    assert browser.driver.switch_to.active_element == cell


def test_the_whole_cast_can_be_sorted_and_searched(browser, novel, hand):
    cast = beside(novel, "characters")
    assert len(browser.open(novel, "view=cast", hand).rows("#cast")) == len(cast) > 100
    browser.press("#cast thead button", "Agreeableness")
    assert browser.rows("#cast")[0][0] == cast["name"][cast["agreeableness"].idxmax()]
    browser.keys(browser.find("#cast input"), "natasha")
    assert "Natásha" in [row[0] for row in browser.rows("#cast")] and len(browser.rows("#cast")) < 5


def test_a_characters_page(browser, novel, hand):
    browser.open(novel, "view=cast", hand).press("#cast tbody button", "Natásha")
    browser.choose("#feeling", "joy")
    arc = beside(novel, "character_arcs").query("character == 'Natásha'")["joy"]
    drawn = pd.Series(browser.drawn("#character-arc")[0][1]["y"], dtype=float)
    assert drawn.tolist() == pytest.approx(arc.tolist(), nan_ok=True)
    browser.go_along("#character-arc", 0.41)
    felt = beside(novel, "feelings").query("experiencer == 'Natásha' and modality == 'actual'")
    assert hit_count(browser) == sum(felt["emotion"] == "joy") and 38 <= percent(browser) <= 44
    browser.press("#own-relations tbody button", "Natásha → Pierre")
    browser.use(browser.cell("#pair", "Natásha", "Regard"))
    contacts = beside(novel, "contacts").query("character == 'Natásha' and other == 'Pierre'")
    assert hit_count(browser) == len(contacts)


def test_the_network_moves_through_the_book(browser, novel, hand):
    browser.open(novel, "view=network", hand)
    whole, slider = len(browser.drawn("#network")[1]["shapes"]), browser.find("#step")
    if hand == "keyboard":
        browser.keys(slider, Keys.END)
    else:
        browser.point(slider, 0.995)
    assert browser.text("#network b") == "Relations at 99%"
    assert 0 < len(browser.drawn("#network")[1]["shapes"]) < whole
    assert not any("Prince Andrew → Natásha" in row[0] for row in browser.rows("#relations")[:5])
    browser.use(browser.cell("#relations", "", "Regard"))
    assert percent(browser) >= 89


def test_a_name_in_the_network_opens_its_page(browser, novel):
    people = browser.open(novel, "view=network", "touch").drawn("#network")[0][0]
    (left, right), (bottom, top) = (browser.drawn("#network")[1][f"{a}axis"]["range"] for a in "xy")
    x, y = (people["x"][0] - left) / (right - left), (top - people["y"][0]) / (top - bottom)
    browser.point(browser.find("#network .area"), x, y)
    assert browser.text("#view h2") == people["text"][0].replace("<br>", " ")


def test_a_chart_can_be_saved(browser, play, hand):
    browser.open(play, "", hand)
    svg = etree.fromstring(browser.save("#arc .save", "SVG"))
    assert {"Valence (−1 to 1)", "ACT III"} <= set(svg.itertext())
    assert Image.open(io.BytesIO(browser.save("#arc .save", "PNG"))).width == 2400
    saved, arc = pd.DataFrame(browser.save_rows("#arc")), beside(play, "arc")
    for column, ours in (("value", "valence"), ("low", "valence_low"), ("position", "position")):
        assert saved[column].astype(float).tolist() == pytest.approx(arc[ours].tolist())


def test_all_aspects_are_listed_and_open_their_opinions(browser, play, hand):
    aspects = beside(play, "aspects")
    assert len(browser.open(play, "view=aspects", hand).rows("#aspects")) == len(aspects) > 25
    name, count = aspects.iloc[0][["aspect", "opinions"]]
    browser.use(browser.cell("#aspects", name, "Opinions"))
    first = beside(play, "opinions").query("topic == @name").iloc[0]
    assert hit_count(browser) == count and first["opinion"].split()[0] in browser.text("mark")


def test_a_play_has_acts_speakers_and_lines(browser, play, hand):
    browser.open(play, "", hand).search("to be, or not to be")
    assert re.match(r"ACT III, Scene I\. .* · Ham\. ·", browser.text("#place"))
    shown = browser.run("return document.querySelector('#passage').textContent")
    assert "\n\nHam.\nTo be, or not to be,--that is the question:--\nWhether 'tis" in shown
    assert "Ham." in browser.texts("#passage .speaker")
    if hand != "keyboard":
        browser.point(browser.find("#arc .ruler > div[title^='ACT IV, Scene V.']"))
        assert browser.text("#place").startswith("ACT IV, Scene V.") and browser.texts(
            ".chosen .heading"
        )


def test_the_methods_are_complete(browser, play, literary):
    browser.open(play, "view=methods")
    methods = browser.save("#save-methods").decode()
    for topic in ("as English", "Negation", "Characters.", "Feelings and", "Aspects and", "Arcs."):
        assert topic in methods
    assert literary.get_pipe("sentiart").table.sha256[:12] in methods
    text, references = methods.split("References")
    cited = re.findall(r"(Jacobs|Reagan|Bamman|Kim|Dejaeghere)[^(]{0,20}\(?(\d{4})", text)
    assert len(set(cited)) == 5
    assert all(re.search(rf"^{name}, .*\({year}\)", references, re.M) for name, year in cited)


def test_what_was_left_out_can_be_read(browser, play):
    parts = beside(play, "left_out")
    rows = browser.open(play, "view=left-out").rows("#left-out")
    assert [int(row[1].replace(",", "")) for row in rows] == parts["words"].tolist()
    assert parts["ending"].dropna().iloc[-1][-40:] in browser.text("#left-out")


@pytest.mark.parametrize("view", VIEWS)
def test_each_view_is_accessible_and_fits_a_phone(browser, play, axe, view):
    hand = "touch" if browser.name == "chromium" else "mouse"
    browser.open(play, f'view={view}&hits=["mentions","Horatio"]', hand)
    if hand == "touch":
        browser.press("#fold")
    assert browser.text("main h2") and not browser.overflows()
    assert browser.accessibility_faults() == []
    for chart in browser.all("figure"):
        assert [b.text for b in chart.find_elements("css selector", ".save")] == [
            "SVG",
            "PNG",
            "CSV",
        ]


@pytest.mark.parametrize(
    "place",
    ["hits=[", 'hits=["mentions","Nobody"]', "sentence=1e9&tint=x", "view=x&hits=[1]&hit=-4"],
)
def test_a_damaged_address_still_opens(browser, play, place):
    assert browser.open(play, place).text("#passage") and browser.all("#arc .area")


def test_the_books_text_stays_text(browser, odd):
    browser.open(odd, "sentence=2")
    assert MARKUP in browser.text("#passage") and browser.text("h1") == "<b>"
    assert "dreadful" in browser.texts("#passage .down") and not browser.all("img")
    browser.go_along("#arc", 0.74)
    assert "happy" in browser.texts(".chosen .down.negated")
    for query, count in (
        ("cafè", "No passages"),
        ("café", "1 of 1"),
        ("hause geh", "No passages"),
        ("THE cafe's", "1 of 1"),
    ):
        browser.search(query)
        assert browser.text("#hits-count") == count
    assert browser.texts(".chosen mark") == ["the", "café", "’s"]
    browser.press("#list-hits")
    assert browser.save_rows("#hit-list")[0]["context"] == "'=SUM(1) was the café’s terror."


def test_counts_are_per_thousand_words_and_unscored_sentences_are_shown(browser, odd):
    (_, line), layout = browser.open(odd, "view=emotions").drawn("#arc-fear")
    assert line["y"] == pytest.approx((1000 * beside(odd, "arc")["fear"]).tolist(), rel=1e-4)
    assert layout["yaxis"]["title"]["text"] == "Per thousand words"
    assert "counts of emotion words, without" in browser.text("#methods")
    browser.open(odd, "view=left-out").press("#view button", "1 sentence in another language")
    assert browser.text(".chosen").startswith("Die Frau")


@pytest.mark.parametrize("options", [[], ["--model", "jacobs2019", "--preset", "syuzhet"]])
def test_a_text_of_one_sentence_opens_in_every_view(browser, tmp_path, options):
    (tmp_path / "line.txt").write_text("It was a dreadful night.")
    page = analyzed(tmp_path / "line.txt", tmp_path / "out", *options)
    for view in VIEWS:
        assert "undefined" not in browser.open(page, f"view={view}").text("main")
    assert ("syuzhet (Jockers 2015)" in browser.text("#methods")) == bool(options)


def test_chapters_whose_titles_do_not_fit_are_labelled_by_number(browser, assets, tmp_path):
    page = analyzed(assets / "novels/de_effi_briest_5323.txt", tmp_path, "--no-characters")
    labels = browser.open(page).texts("#arc .ruler span")
    assert labels[0] == "[1]" and len(labels) > 8


def test_verse_keeps_its_lines(browser, tmp_path):
    (tmp_path / "poem.txt").write_text("\n\n".join([STANZA] * 12))
    browser.open(analyzed(tmp_path / "poem.txt", tmp_path / "out"))
    assert f"{STANZA}\n\n{STANZA}" in browser.find("#passage").get_property("innerText")


def test_a_german_play_has_its_speakers(browser, assets, tmp_path):
    page = analyzed(assets / "formats/deu_dracor_woyzeck.xml", tmp_path)
    browser.open(page, "view=cast").use(browser.cell("#cast", "Marie", "Speeches"))
    assert hit_count(browser) == sum(beside(page, "speeches")["speaker"] == "Marie")
    assert browser.find("#passage").get_attribute("lang") == "de" and not browser.all("#to-network")
    assert "In German, the cast" in browser.text("#methods")


def test_a_corrected_cast_holds_in_the_next_run(browser, story_path, tmp_path, hand):
    page, name = analyzed(story_path, tmp_path), 'Nora: the "lamp" girl'
    before = beside(page, "characters").set_index("name")["mentions"]
    browser.open(page, "view=cast", hand).press("#correct-cast")
    browser.choose("#edited", "Nora Quill")
    browser.keys(browser.find("#new-name"), name, Keys.ENTER)
    browser.press("#remove")
    browser.press("#undo")
    browser.choose("#edited", "Mr. Quill")
    browser.choose("#merged", name)
    browser.press("#merge")
    browser.press("#narrates")
    assert browser.texts("#edits li") == [
        f"Rename Nora Quill to {name}",
        f"Merge Mr. Quill into {name}",
        f"The narrator is {name}",
    ]
    (tmp_path / "cast.txt").write_bytes(browser.save("#save-cast"))
    after = beside(analyzed(story_path, tmp_path), "characters")
    assert after[["name", "mentions"]].to_numpy().tolist() == [[name, before.sum()]]


def test_a_missing_character_can_be_added(browser, story_path, tmp_path):
    browser.open(analyzed(story_path, tmp_path), "view=corrections")
    browser.keys(browser.find("#added"), "the agent", Keys.ENTER)
    (tmp_path / "cast.txt").write_bytes(browser.save("#save-cast"))
    cast = beside(analyzed(story_path, tmp_path), "characters").set_index("name")
    assert cast["mentions"]["the agent"] == 1


def test_a_comparison_opens_each_word_in_its_book(browser, comparison, hand):
    browser.open(comparison, "view=words", hand)
    shifts, rows = beside(comparison, "word_shift"), browser.rows("#shifts")
    assert [row[0] for row in rows[:20]] == shifts["word"][:20].tolist()
    browser.use(browser.cell("#shifts", "miserable", "Share in The Ferry Lamp"))
    assert (
        browser.text("#place").startswith("The Ferry Lamp") and browser.text("mark") == "miserable"
    )
    browser.press("#to-scores")
    browser.choose("#side", "Alice’s Adventures in Wonderland")
    browser.go_along("#arcs", 0.51)
    assert browser.text("#place").startswith("Alice") and 45 <= percent(browser) <= 56


@pytest.mark.parametrize("view", ["scores", "words", "methods"])
def test_a_comparison_is_accessible(browser, comparison, axe, view):
    browser.open(comparison, f"view={view}", "touch")
    assert browser.accessibility_faults() == [] and not browser.overflows()


def test_two_chapters_are_compared_within_their_bounds(browser, story_path, tmp_path):
    sentiart("compare", story_path, "--chapters", 1, 3, "-o", tmp_path)
    browser.open(tmp_path / "compare.html")
    browser.use(browser.cell("#levels", "Fear", "The Ferry Lamp, no. 3 (III)"))
    browser.press("#list-hits")
    assert {row["chapter"] for row in browser.save_rows("#hit-list")} == {"III"}
