import pytest

from scripts.browsers import PROGRAMS, programs
from tests.report.pages.browser import AXE, Browser


@pytest.fixture(scope="module", params=PROGRAMS)
def started(request, tmp_path_factory):
    if not programs(request.param):
        pytest.skip(f"{request.param} or its driver is not installed.")
    browser = Browser(request.param, tmp_path_factory.mktemp("downloads"))
    yield browser
    browser.driver.quit()


@pytest.fixture
def browser(started):
    """Whatever a test does, the page must ask for nothing and log nothing."""
    started.messages.clear()
    yield started
    assert started.requests() == []
    assert [message.text for message in started.messages] == []


@pytest.fixture(params=["touch", "keyboard"])
def hand(request):
    """The tests that do not ask for this use the mouse."""
    return request.param


@pytest.fixture
def axe():
    if not AXE.is_file():
        pytest.skip("axe is not installed: run npm install.")
