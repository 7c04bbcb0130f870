"""A browser that is set to enlarge small type keeps every number in its cell."""

import pytest
from playwright.sync_api import sync_playwright

from tests.app.visitor import CHROMIUM
from tests.support.browsers import program
from tests.support.loading import CAR_WARS, EXAMPLES
from tests.support.rosters import plan_of

# Gives the smallest type in any cell, and each figure that reaches out of its own.
STRAYS = r"""
const strays = [], sizes = [];
for (const cell of document.querySelectorAll("td, th")) {
  const frame = cell.getBoundingClientRect(), texts = document.createTreeWalker(cell, 4);
  while (frame.width && texts.nextNode()) {
    const text = texts.currentNode, range = new Range();
    if (!/^\s*[^a-z\s]*\d\S*\s*$/.test(text.data) || text.parentElement.closest("svg")) continue;
    range.selectNode(text);
    const box = range.getBoundingClientRect(), middle = (box.top + box.bottom) / 2;
    sizes.push(parseFloat(getComputedStyle(text.parentElement).fontSize));
    if (box.left < frame.left - 0.5 || box.right > frame.right + 0.5 || middle < frame.top || middle > frame.bottom)
      strays.push(`${cell.closest("table").className}: ${text.data}`);
  }
}
return [Math.min(...sizes), sizes.length, [...new Set(strays)]];
"""


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    folder, duel = tmp_path_factory.mktemp("packs"), (EXAMPLES / "duel.yaml").read_text("utf-8")
    for rules in CAR_WARS:
        html = plan_of(duel, rules, blank=True).build().html
        (folder / f"{rules}.html").write_text(html, encoding="utf-8")
    return [path.as_uri() for path in sorted(folder.iterdir())]


def test_in_chromium(packs):
    setting = "--blink-settings=minimumFontSize=12"
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=program(*CHROMIUM), args=[setting]).new_page()
        for address in packs:
            page.goto(address)
            smallest, count, strays = page.evaluate(
                f"document.fonts.ready.then(() => {{{STRAYS}}})"
            )
            assert (smallest, count > 2000, strays) == (12, True, []), address


def test_in_firefox(packs, firefox):
    with firefox.using_prefs({"font.minimum-size.x-western": 12}):
        for address in packs:
            firefox.navigate(address)
            _, count, strays = firefox.execute_script(STRAYS)
            assert (count > 2000, strays) == (True, []), address
