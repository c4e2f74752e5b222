"""The pages in Chromium: how soon they can be used, and how soon they answer."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium.webdriver.remote.webdriver import WebDriver

from ..browsers import SETTLED, programs, start_chromium
from ..datasets.assets import asset
from ..datasets.books import has_genre_books
from .clock import ROUNDS, Measurement, run_sentiart

CLICK = "document.getElementById(arguments[0]).click(); return performance.now()"
TABS = "return [...document.getElementById('views').children].map((tab) => tab.id)"


def _opening_seconds(browser: WebDriver, page: Path) -> float:
    """Until the first chart and the reader are drawn."""
    browser.get("about:blank")
    browser.get(page.as_uri())
    return float(browser.execute_async_script(SETTLED)) / 1000


def _slowest_view_seconds(browser: WebDriver) -> float:
    """Among the views of the open page, each at its first use."""
    waits = []
    for tab in browser.execute_script(TABS):
        clicked = browser.execute_script(CLICK, tab)
        waits.append(browser.execute_async_script(SETTLED) - clicked)
    return float(max(waits)) / 1000


def _pages(folder: Path) -> dict[str, Path]:
    run_sentiart("demo", "-o", folder / "demo")
    run_sentiart("analyze", asset("novels/war_and_peace_2600.txt"), "-o", folder / "novel")
    pages = {"demo": folder / "demo/report.html", "War and Peace": folder / "novel/report.html"}
    if has_genre_books():
        facts = asset("genres/labels.csv")
        run_sentiart("corpus", asset("genres"), "-o", folder / "corpus", "--metadata", facts)
        pages["the genre books"] = folder / "corpus/corpus.html"
    return pages


def figures() -> Iterator[Measurement]:
    """Each page's size and times, if Chromium and its driver are here."""
    if not (paths := programs("chromium")):
        return
    with TemporaryDirectory() as folder, start_chromium(*paths, Path(folder)) as browser:
        browser.set_window_size(1366, 900)
        opening: dict[str, float] = {}
        for name, page in _pages(Path(folder)).items():
            opening[name] = min(_opening_seconds(browser, page) for _ in range(ROUNDS))
            yield Measurement(f"page, {name}: size", page.stat().st_size / 1e6, "MB")
            yield Measurement(f"page, {name}: usable after", opening[name], "s")
            yield Measurement(
                f"page, {name}: against the demo", opening[name] / opening["demo"], "×"
            )
            yield Measurement(f"page, {name}: slowest view", _slowest_view_seconds(browser), "s")
