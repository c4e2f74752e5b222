"""Starting a headless browser, for the pages' tests and their benchmark."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

PROGRAMS = {
    "chromium": (("chromium", "chromium-browser"), "chromedriver"),
    "firefox": (("firefox-esr", "firefox"), "geckodriver"),
}
CHROMIUM_FLAGS = ["--headless", "--disable-background-networking", "--disable-component-update"]
SETTLED = """
const done = () => arguments[0](performance.now());
const check = () => document.querySelector('[aria-busy=true]') ? setTimeout(check, 5) : done();
requestAnimationFrame(() => requestAnimationFrame(check));
"""
"""A script that waits until a page has drawn everything, and gives its age in milliseconds."""


def programs(name: str) -> tuple[str, str] | None:
    """The paths of one of PROGRAMS and of its driver, or None if either is missing."""
    browsers, driver = PROGRAMS[name]
    browser, found = next(filter(None, map(shutil.which, browsers)), None), shutil.which(driver)
    return (browser, found) if browser and found else None


def start_chromium(program: str, driver: str, downloads: Path) -> WebDriver:
    """Chromium, which saves files in `downloads`."""
    options = webdriver.ChromeOptions()
    options.binary_location, options.enable_bidi = program, True
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in CHROMIUM_FLAGS + ["--no-sandbox"] * is_root:
        options.add_argument(flag)
    preferences = {
        "download.default_directory": str(downloads),
        "profile.default_content_setting_values.automatic_downloads": 1,
    }
    options.add_experimental_option("prefs", preferences)
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def start_firefox(program: str, driver: str, downloads: Path) -> WebDriver:
    """Firefox, which saves files in `downloads`."""
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program, True
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))
