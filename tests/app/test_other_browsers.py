"""Firefox from the site and the file, and WebKit from the site, give the library's own pages."""

import json
import os
import subprocess
import time

import pypdfium2
import pytest
from selenium import webdriver

import duelsheet
from tests.app.visitor import PAGES_OF, PATIENCE_MS, SETTLED, WATCH_PRINTING
from tests.support.browsers import printed_by_firefox, program
from tests.support.samples import MARTEN

PREVIEW = "document.querySelector('iframe')?.contentDocument.body.textContent ?? ''"
PAPER = "document.querySelector('.lists select').value"


def use(driver, run):
    def until(expression):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (value := run(f"return {expression}")):
            assert time.monotonic() < deadline, run("return document.body.innerText")
            time.sleep(0.1)
        return value

    until(f"!!document.querySelector('{SETTLED}')")
    assert until("document.querySelector('.banner').textContent").startswith("An example")
    driver.find_element("css selector", "#paste").send_keys(MARTEN)
    until("!!document.querySelector('.intake .primary')")
    driver.find_element("css selector", ".intake .primary").click()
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


def test_webkit(site, display):
    environment = os.environ | {"DISPLAY": display}
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        driver.get(site)
        use(driver, driver.execute_script)
