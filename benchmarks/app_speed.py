"""Time the web page in Chromium: python benchmarks/app_speed.py [PAGE.html]

The baseline is that of build_speed.py, for one page. Needs Node.js, Chromium and the test extras.
"""

import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.builder.site import SINGLE_FILE, SITE, build
from benchmarks.build_speed import BASELINE, CARS, RUNS, dense_page, median, timed, write_roster
from tests.app.phone import PHONE, Phone, drawn, link_from, tap_box
from tests.app.visitor import Visitor, launched, serving

# Each gives a text that is new to the engine, which remembers those that it has read.
EDITS = 9
DESIGN = (
    "Car {}: Luxury, large power plant, 4 PR tires, driver, 2 linked MGs front, RR in turret, "
    "OJ back. Accel. 10, top speed 120, HC 3, {} lbs. Armor: R25, L25, B20, T15, U10, F30"
)
# Keeps the time from the last key or tap, or from the start, until the answer has been painted.
STOPWATCH = """
if (window === top) {
  let since = 0;
  window.laps = [];
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, (event) => { since = event.timeStamp; }, true);
  }
  new MutationObserver(([{ target }]) => {
    if (target.ariaBusy !== "false") return;
    requestAnimationFrame(() => setTimeout(() => laps.push(performance.now() - since)));
  }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
}
"""


def lap(gm: Visitor) -> float:
    return float(gm.page.wait_for_function("() => laps.pop()", polling=100).json_value()) / 1000


def start(browser: Browser, address: str) -> float:
    """With nothing in the browser's cache."""
    with browser.new_context() as profile:
        profile.add_init_script(STOPWATCH)
        gm = Visitor(profile)
        gm.page.goto(address)
        return lap(gm)


def edit(browser: Browser, address: str, text: str, digit_after: str) -> float:
    """One digit of the first car's front armor, typed over."""
    with browser.new_context() as profile:
        profile.add_init_script(STOPWATCH)
        gm = Visitor(profile).visit(address)
        gm.paste(text)
        head, found, tail = gm.text.partition(digit_after)
        gm.edit(tail[1:] or " ", "Control+a")
        gm.edit(f"{head}{found}0", "Control+Home")
        if len(gm.vehicles) != CARS:
            sys.exit(f"failed: {gm.status}")
        times = []
        for number in range(1, EDITS + 1):
            before = gm.preview
            gm.page.keyboard.press("Shift+ArrowLeft")
            gm.page.wait_for_timeout(200)
            gm.page.evaluate("laps.length = 0")
            gm.page.keyboard.type(str(number))
            times.append(lap(gm))
            if gm.preview == before:
                sys.exit("failed: an edit did not change the sheet")
        return statistics.median(times)


def taps(browser: Browser, address: str, text: str) -> Iterator[tuple[str, float]]:
    """One more box of the first car's front armor: on the GM's sheet, then on a phone."""

    def timed_taps(user: Visitor, tap: Callable[[int], object], shown: Callable[[], str]) -> float:
        times = []
        for number in range(EDITS):
            before = shown()
            user.page.wait_for_timeout(200)
            user.page.evaluate("laps.length = 0")
            tap(number)
            times.append(lap(user))
            if shown() == before:
                sys.exit("failed: a tap changed nothing")
        return statistics.median(times)

    with browser.new_context() as profile:
        profile.add_init_script(STOPWATCH)
        gm = Visitor(profile).visit(address)
        gm.paste(text)
        marked = timed_taps(gm, partial(tap_box, gm, "front"), lambda: str(drawn(gm)["front"][1]))
        yield f"A tap on a sheet, {CARS} vehicles", marked
        link = link_from(gm)
    with browser.new_context(**PHONE) as profile:
        profile.add_init_script(STOPWATCH)
        phone = Phone(profile).visit(link)
        for case, tab, target in (
            ("speed", "Drive", phone.button("Speed: more")),
            ("a box", "Damage", phone.page.locator(".boxes i:not(.x)").first),
        ):
            phone.press(tab)
            tap = partial(lambda target, _: target.tap(), target)
            yield f"A tap on a phone: {case}", timed_taps(phone, tap, lambda: phone.words)


def main(folder: Path) -> None:
    build(folder)
    page = Path(sys.argv[1]) if sys.argv[1:] else folder / "dense.html"
    if not sys.argv[1:]:
        page.write_text(dense_page(), encoding="utf-8")
    baseline = median(lambda _: timed("-c", BASELINE, page)).seconds / CARS

    def report(case: str, seconds: float) -> None:
        print(f"{case:34}{seconds:6.2f} s  {seconds / baseline:5.2f} baseline pages")

    report("One baseline page", baseline)
    single = folder / SINGLE_FILE
    designs = "\n\n".join(DESIGN.format(n + 1, 4000 + 10 * n) for n in range(CARS))
    roster = write_roster(folder / "roster.yaml", CARS).read_text(encoding="utf-8")
    with serving(folder / SITE) as site, launched() as browser:
        for case, address in (("the site", site), ("the file", single.as_uri())):
            seconds = statistics.median(start(browser, address) for _ in range(RUNS))
            report(f"Engine ready, from {case}", seconds)
        report(f"An edit among {CARS} pasted designs", edit(browser, site, designs, "F3"))
        report(f"An edit in YAML, {CARS} vehicles", edit(browser, site, roster, "front: 3"))
        for case, seconds in taps(browser, site, designs):
            report(case, seconds)
    print(f"{'The single file':34}{single.stat().st_size / 1e6:6.1f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
