"""A real browser, used as a person would: with a mouse, a finger or the keyboard."""

import csv
import io
import time
from pathlib import Path

from selenium.common.exceptions import JavascriptException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from scripts.browsers import SETTLED, programs, start_chromium, start_firefox

LAPTOP, PHONE = (1366, 768), (390, 800)
AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
STARTERS = {"chromium": start_chromium, "firefox": start_firefox}


class Browser:
    """Selectors are CSS. `hand` is how `press` works: "mouse", "touch" or "keyboard"."""

    def __init__(self, name, downloads):
        self.name, self.downloads, self.hand, self.messages = name, downloads, "mouse", []
        self.driver = STARTERS[name](*programs(name), downloads)
        self.driver.set_script_timeout(20)
        self.driver.script.add_console_message_handler(self.messages.append)
        self.driver.script.add_javascript_error_handler(self.messages.append)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def settle(self):
        self.driver.execute_async_script(SETTLED)

    def wait_for(self, condition, *arguments):
        """Firefox's driver may answer while the page before is still there."""
        script = f"return document.readyState === 'complete' && {condition}"
        waiting = WebDriverWait(self.driver, 20, 0.02, [JavascriptException])
        waiting.until(lambda _: self.run(script, *arguments))

    def wait_for_page(self, path):
        self.wait_for("location.href.split('#')[0] === arguments[0]", path.as_uri())

    def resize(self, size):
        viewport = {"width": size[0], "height": size[1]}
        window = self.driver.current_window_handle
        self.driver.browsing_context.set_viewport(context=window, viewport=viewport)

    def open(self, path, place="", hand="mouse"):
        """A finger gets a phone. A page that is open already only goes to the new `place`."""
        self.hand = hand
        self.resize(PHONE if hand == "touch" else LAPTOP)
        self.driver.get(f"{path.as_uri()}#{place}")
        self.wait_for_page(path)
        self.run("document.querySelector('#fold[aria-expanded=true]')?.click(); scrollTo(0, 0)")
        self.settle()
        return self

    def reload(self):
        self.run("document.body.dataset.stale = 'yes'")
        self.driver.refresh()
        self.wait_for("!document.body.dataset.stale")
        self.settle()

    def back(self):
        self.run("history.back()")
        time.sleep(0.1)
        self.settle()

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def find(self, selector, text=None):
        """The first element, or the first whose text begins with `text`."""
        script = "return [...document.querySelectorAll(arguments[0])]"
        found = self.run(
            f"{script}.find((n) => n.textContent.startsWith(arguments[1]))", selector, text or ""
        )
        assert found, f"No {selector} {text or ''}"
        return found

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((n) => n.textContent)"
        return [" ".join(text.split()) for text in self.run(script, selector)]

    def text(self, selector):
        return " ".join(self.texts(selector))

    def rows(self, table):
        script = """return [...document.querySelectorAll(arguments[0])]
            .map((row) => [...row.cells].map((cell) => cell.textContent))"""
        return self.run(script, f"{table} tbody tr")

    def drawn(self, chart):
        """Plotly's traces and layout."""
        script = (
            "const { data, layout } = document.querySelector(arguments[0]); return [data, layout]"
        )
        return self.run(script, f"{chart} .js-plotly-plot")

    def _pointer(self, duration=0):
        kind = "touch" if self.hand == "touch" else "mouse"
        return ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=duration)

    def _place(self, element, x=0.5, y=0.5):
        script = """const [node, x, y] = arguments;
        const block = node.closest('#reader') ? 'nearest' : innerWidth < 500 ? 'start' : 'center';
        node.scrollIntoView({ block, inline: 'end' });
        const box = node.getClientRects()[0];
        return [box.left + x * box.width, box.top + y * box.height]"""
        return [round(value) for value in self.run(script, element, x, y)]

    def point(self, element, x=0.5, y=0.5):
        """Click or tap an element, at these shares of its width and height."""
        actions = self._pointer()
        actions.pointer_action.move_to_location(*self._place(element, x, y))
        actions.pointer_action.pointer_down().pointer_up()
        actions.perform()
        self.settle()

    def swipe_up(self, element):
        (x, y), actions = self._place(element), self._pointer(60)
        before = self.run("return scrollY")
        actions.pointer_action.move_to_location(x, y).pointer_down()
        actions.pointer_action.move_to_location(x, y - 40).move_to_location(x, y - 120).pointer_up()
        actions.perform()
        time.sleep(0.3)
        return self.run("return scrollY") - before

    def keys(self, element, *keys):
        element.send_keys(*keys)
        self.settle()

    def search(self, query):
        self.find("#query").clear()
        self.keys(self.find("#query"), query, Keys.ENTER)

    def press(self, selector, text=None):
        """Use a button or a link."""
        self.use(self.find(selector, text))

    def use(self, element):
        if self.hand != "keyboard":
            self.point(element)
        else:
            self.keys(element, Keys.SPACE if element.tag_name == "input" else Keys.ENTER)

    def cell(self, table, row, column):
        """The button in a table's row that begins with `row`, under the heading `column`."""
        number = self.texts(f"{table} thead th").index(column) + 1
        line = self.find(f"{table} tbody tr", row)
        return line.find_element("css selector", f":scope > :nth-child({number}) button")

    def go_along(self, chart, share):
        """Go to a position on an arc of 50 steps."""
        area = self.find(f"{chart} .area")
        if self.hand != "keyboard":
            self.point(area, share)
        else:
            pages, steps = divmod(int(share * 50), 5)
            self.keys(area, Keys.HOME, *[Keys.PAGE_UP] * pages, *[Keys.ARROW_RIGHT] * steps)

    def choose(self, selector, text):
        self._place(self.find(selector))
        Select(self.find(selector)).select_by_visible_text(text)
        self.settle()

    def chosen(self, selector):
        return Select(self.find(selector)).first_selected_option.text

    def save(self, selector, text=None):
        """Use a button, and return the bytes of the file that it saves."""
        self.press(selector, text)
        for _ in range(400):
            files = list(self.downloads.iterdir())
            is_done = len(files) == 1 and files[0].suffix in (".csv", ".svg", ".png", ".txt")
            if is_done and (content := files[0].read_bytes()):
                files[0].unlink()
                return content
            time.sleep(0.025)
        raise AssertionError(f"Nothing was saved: {files}")

    def save_rows(self, container):
        content = self.save(f"{container} .save", "CSV").decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(content)))

    def overflows(self):
        return self.run("return document.documentElement.scrollWidth > innerWidth")

    def requests(self):
        script = "return performance.getEntriesByType('resource').map((entry) => entry.name)"
        return [url for url in self.run(script) if not url.startswith(("data:", "blob:"))]

    def accessibility_faults(self):
        """What axe finds."""
        if not self.run("return 'axe' in window"):
            self.run(AXE.read_text("utf-8"))
        script = """axe.run({ resultTypes: ['violations'], preload: false })
            .then(({ violations }) => violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`))
            .then(arguments[0])"""
        return self.driver.execute_async_script(script)
