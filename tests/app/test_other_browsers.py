"""Firefox from the site and the file, and WebKit from the site, give the library's own pages."""

import json
import os
import subprocess
import time
from functools import partial

import pypdfium2
import pytest
from selenium import webdriver
from selenium.webdriver.remote.webelement import WebElement

import duelsheet
from duelsheet import sharing
from tests.app.phone import PLAYING
from tests.app.visitor import PAGES_OF, PATIENCE_MS, SETTLED, WATCH_PRINTING
from tests.support.browsers import printed_by_firefox, program
from tests.support.samples import MARTEN, STOAT

PREVIEW = "document.querySelector('iframe')?.contentDocument.body.textContent ?? ''"
PAPER = "document.querySelector('.lists select').value"


def waited_for(run, expression):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (value := run(f"return {expression}")):
        assert time.monotonic() < deadline, run("return document.body.innerText")
        time.sleep(0.1)
    return value


def use(driver, run):
    until = partial(waited_for, run)
    until(f"!!document.querySelector('{SETTLED}')")
    assert until("document.querySelector('.banner').textContent").startswith("An example")
    driver.find_element("css selector", "#paste").send_keys(MARTEN)
    until("!!document.querySelector('.intake > p .primary')")
    driver.find_element("css selector", ".intake > p .primary").click()
    until(f"!!document.querySelector('{SETTLED}') && ({PREVIEW}).includes('Marten')")
    run(WATCH_PRINTING)
    driver.find_element("css selector", ".printing .primary").click()
    printed = until("window.prints.pop()")
    paper = run(f"return {PAPER}")
    html = duelsheet.build({"a": MARTEN}, paper=paper).html
    assert printed == run(f"return ({PAGES_OF})({json.dumps(html)})")
    driver.refresh()
    assert until("document.querySelector('.vehicles .title b')?.textContent") == "Marten"
    until(f"!!document.querySelector('{SETTLED}')")


@pytest.mark.parametrize("address", ["site", "single_file"])
def test_firefox(firefox, address, request, tmp_path):
    firefox.navigate(request.getfixturevalue(address))
    use(firefox, lambda script: firefox.execute_script(script, sandbox=None))
    paper = firefox.execute_script(f"return {PAPER}")
    press = "document.querySelector('.printing .primary').click()"
    printed = pypdfium2.PdfDocument(printed_by_firefox(firefox, press, paper, tmp_path / "a.pdf"))
    pack = duelsheet.build({"a": MARTEN}, paper=paper).documents
    assert len(printed) == sum(document.pages for document in pack)
    assert "Marten" in printed[0].get_textpage().get_text_range()


@pytest.fixture
def display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


@pytest.fixture
def webkit(display):
    environment = os.environ | {"DISPLAY": display}
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        yield driver


def test_webkit(webkit, site):
    webkit.get(site)
    use(webkit, webkit.execute_script)


def play(driver, run, visit, tap_on, desk):
    """A player's link, in a window as narrow as the browser allows."""

    def within(selector):
        return f"document.querySelector('#player > div')?.shadowRoot.querySelector({selector!r})"

    def tap(selector):
        element = waited_for(run, within(selector))
        run(f"{within(selector)}.scrollIntoView({{block: 'center'}})")
        tap_on(element)
        waited_for(run, f"!!document.querySelector('{PLAYING}')")

    plan = duelsheet.plan({"a": f"{MARTEN}\n\n{STOAT}"})
    hc, link = plan.roster["vehicles"][0]["hc"], sharing.play_link(plan, 1)
    visit(link)
    for _ in range(13):
        tap("[aria-label='Speed: more']")
    odds = desk.odds(f"--hc {hc} --speed 60 --difficulty 4")
    row = f"{within('.row:nth-of-type(4) .need')}?.textContent"
    assert waited_for(run, row) == f"{odds['target']} {odds['keep']:.0%}"
    tap("nav button:nth-child(3)")
    tap("[data-part=driver] i")
    tap("nav button:nth-child(2)")
    asked = "shot --json --weapon MG --still --range 4 --modifier -3"  # A compact, and a wound.
    shot = json.loads(desk.run(*asked.split()).stdout)
    driver.refresh()
    assert waited_for(run, f"{within('.need')}?.textContent").split()[:2] == [
        str(shot["target"]),
        f"{shot['hit']:.0%}",
    ]
    assert run("return document.documentElement.scrollWidth <= innerWidth && innerWidth <= 500")


def test_playing_in_firefox(firefox, site, desk):
    def touch(element):
        finger = firefox.actions.sequence("pointer", "finger", {"pointerType": "touch"})
        finger.pointer_move(0, 0, origin=element).pointer_down().pointer_up().perform()

    firefox.navigate("about:blank")
    wide = firefox.window_rect
    firefox.set_window_rect(width=375, height=800)
    run = partial(firefox.execute_script, sandbox=None)
    play(firefox, run, lambda link: firefox.navigate(site + link), touch, desk)
    firefox.set_window_rect(width=wide["width"], height=wide["height"])


def test_playing_in_webkit(webkit, site, desk):
    """Its driver has no finger."""
    webkit.set_window_size(375, 800)
    play(
        webkit, webkit.execute_script, lambda link: webkit.get(site + link), WebElement.click, desk
    )
