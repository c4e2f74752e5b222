import shutil

import pytest
from playwright.sync_api import sync_playwright

from spacy_sentiart.cli import app
from spacy_sentiart.pipeline.assembly import Settings
from spacy_sentiart.report.analyze import analyze_book

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
MARKUP = "</script><img src=x onerror=alert(1)> <!--<script> 🙂 It was dreadful."
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed.")


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    days = [f"On day {n} , Mr. Crane was not happy at all." for n in range(200)]
    text = (
        f"CHAPTER I <i>\n\n{MARKUP} {' '.join(days[:100])}\n\nCHAPTER II\n\n{' '.join(days[100:])}"
    )
    (folder / "<b>.txt").write_text(text, encoding="utf-8")
    analyze_book(Settings(characters=True), folder / "<b>.txt", folder)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS).new_page()
        page.events = []
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda item: page.events.append(str(item)))
        page.on("request", lambda request: page.events.append(request.url))
        page.goto((folder / "report.html").as_uri())
        page.wait_for_selector(".chosen")
        yield page


def click_arc(page, share):
    area = page.locator("#arc .nsewdrag").bounding_box()
    page.mouse.click(area["x"] + share * area["width"], area["y"] + area["height"] / 2)


def test_a_click_shows_that_passage(page):
    click_arc(page, 0.75)
    assert int(page.inner_text(".chosen").split()[2]) in (148, 149, 150)
    assert page.inner_text("#place").startswith("CHAPTER II")
    assert "happy" in page.locator(".chosen .down.negated").all_inner_texts()


def test_the_books_text_stays_text(page):
    click_arc(page, 0.002)
    assert MARKUP in page.inner_text("#passage") and page.inner_text("h1") == "<b>"
    assert "dreadful" in page.locator("#passage .down").all_inner_texts()


def test_it_fits_a_phone_and_cites_its_model(page, literary):
    page.set_viewport_size({"width": 390, "height": 800})
    page.wait_for_function("() => document.documentElement.scrollWidth <= 390")
    assert literary.get_pipe("sentiart").table.sha256[:12] in page.inner_text("#methods")
    assert "Mr. Crane" in page.inner_text("#cast")


def test_it_says_what_the_emotions_measure(page, story_path, tmp_path):
    assert "Graded emotion, from 0 to 1" in page.inner_text("main")
    assert "graded emotions" in page.inner_text("#methods")
    command = ["analyze", str(story_path), "-o", str(tmp_path), "--arc-emotions", "counts"]
    app([*command, "--no-characters"], standalone_mode=False)
    other = page.context.browser.new_page()
    other.goto((tmp_path / "report.html").as_uri())
    assert "Emotion words per thousand words, with" in other.inner_text("main")
    assert "counts of emotion words, without" in other.inner_text("#methods")
    drawn = "() => Math.max(...byId('emotions').children[2].data[2].y) / Math.max(...data.arc.fear)"
    assert (page.evaluate(drawn), other.evaluate(drawn)) == pytest.approx((1, 1000))


def test_no_request_and_no_console_message(page):
    assert page.events == [page.url]


def test_verse_keeps_its_lines(page, tmp_path):
    stanza = (
        "The river runs beneath the mill,\nThe happy wheel goes round;\n"
        "And when the wheel is standing still,\nThere is no other sound."
    )
    (tmp_path / "poem.txt").write_text("\n\n".join([stanza] * 12))
    app(["analyze", str(tmp_path / "poem.txt"), "-o", str(tmp_path / "out")], standalone_mode=False)
    other = page.context.browser.new_page()
    other.goto((tmp_path / "out/report.html").as_uri())
    assert stanza in other.inner_text("#passage")
