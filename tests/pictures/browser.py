"""Opens pages from `life run -f html` in headless Chromium, uses every control, and compares the
canvas with `life run -f json`. Run it in an empty directory, with `life` on PATH."""

import json
import re
import shutil
import subprocess
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

GLIDER = ["@glider", "-n", "8"]
RECORDING = re.compile(r'(?<=id="recording">).*?(?=</script>)', re.DOTALL)

# Runs BODY once the page has drawn. The second frame is for a redraw that a resize asks for.
WITH_PIXELS = """
const [input, done] = arguments;
requestAnimationFrame(() => requestAnimationFrame(() => {
  const { width, height } = document.querySelector("canvas");
  const copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(document.querySelector("canvas"), 0, 0);
  const pixels = new DataView(copy.getImageData(0, 0, width, height).data.buffer);
  const at = (x, y) => pixels.getUint32(4 * (y * width + x));
  BODY
}));
"""
FIND_BOX = """
let [left, top, right, bottom] = [width, height, -1, -1];
for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) {
  if (!input.includes(at(x, y))) continue;
  [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
}
done(right < 0 ? null : [left, top, right + 1 - left, bottom + 1 - top]);
"""
SAMPLE = "done(input.map(([x, y]) => at(Math.floor(x), Math.floor(y))));"


def life(*arguments):
    command = ["life", "run", *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def frames_of(*arguments):
    lines = life(*arguments, "--every", "1", "-f", "json", "--cells", "list").splitlines()
    return [json.loads(line) for line in lines]


def states_of(frame):
    return {(x, y): state[0] if state else 1 for x, y, *state in frame["cells"]}


def start_browser():
    # With both paths given, Selenium has no reason to download a browser or a driver.
    browser, driver = shutil.which("chromium"), shutil.which("chromedriver")
    assert browser and driver, "needs chromium and chromedriver: scripts/install-packages browser"
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    for flag in (
        "headless=new",
        "no-sandbox",
        "disable-gpu",
        "disable-dev-shm-usage",
        "disable-background-networking",
        "disable-component-update",
        "host-resolver-rules=MAP * ~NOTFOUND",
    ):
        options.add_argument("--" + flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(driver), options=options)


class Page:
    """A page that is open. It starts paused unless `motion` is set."""

    opened = 0

    def __init__(self, browser, arguments, *, dark=False, motion=False, phone=False, edit=None):
        Page.opened += 1
        path = Path(f"page{Page.opened}.html").resolve()
        life(*arguments, "-o", str(path))
        html = path.read_text(encoding="utf-8")
        self.recording = json.loads(RECORDING.search(html)[0])
        if edit:
            edit(self.recording)
            path.write_text(RECORDING.sub(lambda _: json.dumps(self.recording), html, 1), "utf-8")
        self.browser = browser
        self.run = self.recording["runs"][0]
        self.prefer(dark=dark, motion=motion)
        self.resize(*((360, 640) if phone else (900, 640)), phone=phone)
        browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": phone})
        browser.get(path.as_uri())

    def prefer(self, *, dark, motion=False):
        self.scheme = "dark" if dark else "light"
        self.browser.execute_cdp_cmd(
            "Emulation.setEmulatedMedia",
            {
                "features": [
                    {"name": "prefers-color-scheme", "value": self.scheme},
                    {"name": "prefers-reduced-motion", "value": "no-preference" if motion else "reduce"},
                ]
            },
        )

    def resize(self, width, height, phone=False):
        self.browser.execute_cdp_cmd(
            "Emulation.setDeviceMetricsOverride",
            {"width": width, "height": height, "deviceScaleFactor": 2 if phone else 1, "mobile": phone},
        )

    def __getitem__(self, name):
        return self.browser.find_element(By.ID, name)

    def actions(self):
        return ActionChains(self.browser, duration=0)

    def press(self, *keys):
        self.actions().send_keys(*keys).perform()

    def touch(self, kind, *points):
        self.browser.execute_cdp_cmd(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        )

    def wait_until(self, condition):
        WebDriverWait(self.browser, 60, poll_frequency=0.02).until(lambda _: condition())

    def is_playing(self):
        return self["play"].get_attribute("aria-label") == "Pause"

    def colours(self):
        return [int(colour[1:] + "ff", 16) for colour in self.run["colours"][self.scheme]]

    def read_pixels(self, body, argument):
        return self.browser.execute_async_script(WITH_PIXELS.replace("BODY", body), argument)

    def live_box(self):
        """Left, top, width and height, in pixels, of all that has a live cell's colour."""
        return self.read_pixels(FIND_BOX, self.colours()[1:])

    def cell_colours(self, frame, cells):
        """The colours at the centres of `cells`, on a canvas that shows `frame`."""
        if self.run["finite"]:
            (x, y), (columns, rows) = (0, 0), frame["size"]
            left, top, width, height = self.read_pixels(FIND_BOX, self.colours())
        else:
            x, y, columns, rows = frame["bbox"]
            left, top, width, height = self.live_box()
        size = width / columns
        assert abs(height / rows - size) <= 1, "cells are not square"
        return self.read_pixels(
            SAMPLE, [(left + (column - x + 0.5) * size, top + (row - y + 0.5) * size) for column, row in cells]
        )

    def assert_shows(self, frame):
        for count in ("generation", "population"):
            assert self[count].text == f"{frame[count]:,}", (count, self[count].text, frame)
        x, y, columns, rows = (0, 0, *frame["size"]) if self.run["finite"] else frame["bbox"]
        cells = [(x + column, y + row) for row in range(rows) for column in range(columns)]
        states, colours = states_of(frame), self.colours()
        expected = [colours[states.get(cell, 0)] for cell in cells]
        assert self.cell_colours(frame, cells) == expected, frame


def test_stepping(browser):
    page, frames = Page(browser, GLIDER), frames_of(*GLIDER)
    assert not page.is_playing() and not page["menu"].is_displayed()
    assert "B3/S23" in page["facts"].text
    page.assert_shows(frames[0])
    for key, index in ((Keys.RIGHT, 1), (Keys.END, 8), (Keys.RIGHT, 8), (Keys.LEFT, 7), (Keys.HOME, 0), (Keys.LEFT, 0)):
        page.press(key)
        page.assert_shows(frames[index])
    for control, index in (("previous", 0), ("slider", 4), ("next", 5), ("previous", 4)):
        page[control].click()
        page.assert_shows(frames[index])
    page["slider"].send_keys(Keys.RIGHT)
    page.assert_shows(frames[5])
    page.press(Keys.END)
    page["next"].click()
    page.assert_shows(frames[8])


def test_playing(browser):
    page, frames = Page(browser, [*GLIDER, "--delay", "20"], motion=True), frames_of(*GLIDER)
    assert page.recording["delay"] == 20 and page.is_playing()
    seen = browser.execute_async_script(
        """
        const [label, done] = arguments, seen = [];
        new MutationObserver(() => seen.push(+label.textContent) === 10 && done(seen))
          .observe(label, { childList: true });""",
        page["generation"],
    )
    assert seen == [(seen[0] + i) % 9 for i in range(10)], seen
    for toggle in (
        lambda: page.press(" "),
        lambda: page.press("p"),
        page["play"].click,
        lambda: page.press(" "),
    ):  # The button has the focus by now.
        toggle()
        assert not page.is_playing()
        page.assert_shows(frames[int(page["generation"].text)])
        toggle()
        assert page.is_playing()
    page["next"].click()
    assert not page.is_playing()

    page = Page(browser, ["@glider", "-n", "0"], motion=True)
    assert not page.is_playing() and not page["play"].is_enabled()
    page.assert_shows(frames[0])


def test_zooming_and_panning(browser):
    page = Page(browser, ["@glider", "--size", "20x20"])
    fitted = left, top, width, height = page.live_box()

    def scroll(pixels):
        origin = ScrollOrigin.from_element(page["board"])
        page.actions().scroll_from_origin(origin, 0, pixels).perform()

    for zoom_in, zoom_out, fit in (
        (lambda: page.press("+"), lambda: page.press("-"), lambda: page.press("f")),
        (lambda: scroll(-120), lambda: scroll(120), lambda: page.press("0")),
        (page["zoom-in"].click, page["zoom-out"].click, page["fit"].click),
    ):
        zoom_in()
        page.wait_until(lambda: page.live_box()[2] > width)
        fit()
        assert page.live_box() == fitted
        zoom_out()
        page.wait_until(lambda: page.live_box()[2] < width)
        fit()

    page.actions().drag_and_drop_by_offset(page["board"], 40, -30).perform()
    assert page.live_box() == [left + 40, top - 30, width, height]
    page.press("f")
    page.actions().key_down(Keys.SHIFT).send_keys(Keys.RIGHT, Keys.UP).key_up(Keys.SHIFT).perform()
    moved = page.live_box()
    assert moved[0] < left and moved[1] > top and page["generation"].text == "0"
    page.press("f")
    page.resize(500, 400)
    page.wait_until(lambda: page.live_box()[2] < width)


def test_keyboard_reaches_everything(browser):
    page = Page(browser, GLIDER)
    names = []
    while "Fit to the screen" not in names:
        page.press(Keys.TAB)
        focused = browser.switch_to.active_element
        assert focused.value_of_css_property("outline-style") == "solid" and len(names) < 12
        names.append(focused.accessible_name)
    assert names[-8:] == [
        "Keys",
        "Frame",
        "Previous frame",
        "Play",
        "Next frame",
        "Zoom out",
        "Zoom in",
        "Fit to the screen",
    ], names
    page.press("?")
    assert "Play or pause" in page["help"].text
    page.press(Keys.ESCAPE)
    assert page["help"].text == "Keys"


def test_menu_states_and_dark(browser):
    page = Page(browser, ["@glider", "@brain-ship", "-n", "3"])
    page.press(Keys.END)
    Select(page["menu"]).select_by_index(1)
    page.run, frames = page.recording["runs"][1], frames_of("@brain-ship", "-n", "3")
    assert page["name"].text == page.run["name"] and len(set(page.colours())) == 3
    page.assert_shows(frames[0])
    page["next"].click()
    page.assert_shows(frames[1])

    body = browser.find_element(By.TAG_NAME, "body")
    light = body.value_of_css_property("background-color")
    page.prefer(dark=True)
    page.wait_until(lambda: body.value_of_css_property("background-color") != light)
    page.assert_shows(frames[1])

    page = Page(browser, [*GLIDER, "--theme", "light"], dark=True)
    page.scheme = "light"
    page.assert_shows(frames_of(*GLIDER)[0])


def test_markup_stays_text(browser):
    name = '</script><b id="stray">&amp; /*SCRIPT*/'
    comment = '<!--<script> <img src=x> /*DATA*/ "é\\'
    Path("markup.rle").write_text(f"#N {name}\n#C {comment}\nx = 3, y = 1\n3o!\n", "utf-8")
    page = Page(browser, ["markup.rle", "@glider"])
    assert page["name"].text == browser.title == Select(page["menu"]).options[0].text == name
    assert comment in page["comments"].text
    assert not browser.find_elements(By.CSS_SELECTOR, "#stray, img")
    policy = browser.find_element(By.CSS_SELECTOR, "meta[http-equiv=Content-Security-Policy]")
    assert "default-src 'none'" in policy.get_attribute("content")


def test_following_with_a_trail(browser):
    arguments = ["@glider", "-t", "infinite", "-n", "40"]
    page, frames = Page(browser, [*arguments, "--follow", "--trail"]), frames_of(*arguments)
    page.press(Keys.END)
    now, before = states_of(frames[-1]).keys(), states_of(frames[-2]).keys()
    dead, live = page.colours()
    assert set(page.cell_colours(frames[-1], now)) == {live}
    (faded,) = set(page.cell_colours(frames[-1], before - now))
    assert dead > faded > live


def test_trail_far_from_the_origin(browser):
    def edit(recording):
        recording["trail"] = 2
        recording["runs"][0].update(
            width=5,
            height=1,
            finite=True,
            frames=[
                {"generation": str(10**30 + i), "population": "1", "x": str(10**30 + i), "y": "-7", "cells": [4, 1, 1]}
                for i in range(4)
            ],
        )

    page = Page(browser, GLIDER, edit=edit)
    page.press(Keys.END)
    assert page["generation"].get_attribute("title") == str(10**30 + 3)
    row = page.cell_colours({"size": [5, 1]}, [(x, 0) for x in range(5)])
    dead, live = page.colours()
    assert dead == row[0] == row[1] > row[2] > row[3] > row[4] == live, row


def test_cells_show_in_a_vast_window(browser):
    side = 2**26

    def edit(recording):
        run = recording["runs"][0]
        run.update(width=side, height=side, finite=False, framed=False)
        run["frames"][0]["cells"] = [0, 1, 1, side * side - 2, 1, 1]

    _, _, width, height = Page(browser, GLIDER, edit=edit).live_box()
    assert width > 300 and abs(width - height) <= 1


def test_phone(browser):
    Path("long.rle").write_text(f"#N {'name' * 30}\n#C {'word' * 90}\nx = 3, y = 1\n3o!\n")
    arguments = ["long.rle", "--size", "20x20"]
    page = Page(browser, [*arguments, "@glider"], phone=True)
    assert browser.execute_script(
        "const { scrollWidth, scrollHeight } = document.documentElement;"
        "return [scrollWidth, scrollHeight, arguments[0].width]",
        page["board"],
    ) == [360, 640, 720]
    for control in browser.find_elements(By.CSS_SELECTOR, "button, input, select"):
        assert min(control.size.values()) >= 44, control.accessible_name
    page.assert_shows(frames_of(*arguments)[0])

    width = page.live_box()[2]
    y = page["board"].rect["y"] + page["board"].rect["height"] / 2
    page.touch("touchStart", (150, y), (210, y))
    page.touch("touchMove", (120, y), (240, y))
    page.touch("touchEnd")
    page.wait_until(lambda: abs(page.live_box()[2] - 2 * width) <= 3)


def test_phone_on_its_side(browser):
    Path("long.rle").write_text(f"#N {'name' * 30}\n#C {'word ' * 90}\nx = 3, y = 1\n3o!\n")
    page = Page(browser, ["long.rle", "@glider", "-n", "2"], phone=True)
    for width, height in ((734, 343), (667, 331), (568, 320), (915, 412)):
        page.resize(width, height, phone=True)
        page.wait_until(lambda width=width: page["board"].rect["width"] == width)
        assert page["board"].rect["height"] > 0.65 * height
        for control in browser.find_elements(By.CSS_SELECTOR, "button, input, select, .counts"):
            box = control.rect
            assert 0 <= box["x"] <= width - box["width"], (width, control.accessible_name)
            assert 0 <= box["y"] <= height - box["height"], (width, control.accessible_name)
            assert control.tag_name == "dl" or min(box["width"], box["height"]) >= 44


def test_keys_work_after_a_click_or_a_choice(browser):
    page = Page(browser, ["@glider", "@lwss", "@acorn", "-n", "8", "--delay", "60000"])
    for use in (
        lambda: Select(page["menu"]).select_by_index(1),
        page["zoom-in"].click,
        page["fit"].click,
        page["slider"].click,
        browser.find_element(By.TAG_NAME, "summary").click,
    ):
        use()
        page.press(Keys.HOME)
        before = page.live_box(), page["name"].text, page["help"].text
        page.press(" ")
        assert page.is_playing()
        page.press(" ")
        assert not page.is_playing()
        assert (page.live_box(), page["name"].text, page["help"].text) == before
        page.press(Keys.RIGHT)
        assert (page["generation"].text, page["name"].text) == ("1", before[1])


def test_controls_work_by_keyboard_alone(browser):
    page = Page(browser, ["@lwss", "@acorn", "@glider", "-n", "8"])
    page.press(Keys.TAB, Keys.DOWN, Keys.DOWN, Keys.RIGHT)
    assert (page["name"].text, page["generation"].text) == ("Glider", "1")
    page["zoom-in"].click()
    page.press(Keys.TAB)
    page.actions().key_down(Keys.SHIFT).send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()
    for key in (" ", Keys.ENTER):
        scale = browser.execute_script("return view.scale")
        page.press(key)
        assert browser.execute_script("return view.scale") > scale and not page.is_playing()


def test_menu_and_board_agree_after_going_back(browser):
    page = Page(browser, ["@glider", "@lwss"])
    Select(page["menu"]).select_by_index(1)
    Path("away.html").write_text("<!DOCTYPE html><title>away</title>")
    browser.get(Path("away.html").resolve().as_uri())
    browser.back()
    page.live_box()  # The browser restores a form soon after the page has loaded.
    assert Select(page["menu"]).first_selected_option.text == page["name"].text


def test_the_view_fits_the_frame_that_is_shown(browser):
    arguments = ["@r-pentomino", "-n", "1200", "--every", "100"]
    page = Page(browser, arguments)
    last = json.loads(life(*arguments[:3], "-f", "json"))
    assert abs(page.live_box()[2] - 3 * 64) <= 2
    page.press(Keys.END)
    left, top, width, height = page.live_box()
    board = page["board"].rect
    assert left > 0 and top > 0 and left + width < board["width"] and top + height < board["height"]
    assert height > board["height"] / 2
    assert abs(width / height - last["bbox"][2] / last["bbox"][3]) < 0.02
    page.press(Keys.HOME)
    assert abs(page.live_box()[2] - 3 * 64) <= 2

    # The middle of these two is empty.
    page = Page(browser, ["@xs4_33", "--with", "@xs4_33", "300,100"])
    page.press("+" * 10)
    assert page.live_box()[2] > 64


def main():
    with start_browser() as browser:
        for name, test in list(globals().items()):
            if name.startswith("test_"):
                test(browser)
                messages = browser.get_log("browser")
                assert not messages, (name, messages)
    print("ok")


if __name__ == "__main__":
    main()
