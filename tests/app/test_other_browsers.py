"""Firefox from the site and the file, and WebKit from the site, give the library's own pages."""

import os
import subprocess
import time

import pytest
from selenium import webdriver

import duelsheet
from tests.app.visitor import PATIENCE_MS, SETTLED
from tests.support.browsers import program
from tests.support.samples import MARTEN

PREVIEW = "document.querySelector('iframe')?.contentDocument.body.textContent ?? ''"
WATCH_PRINTING = """document.addEventListener("load", ({ target }) => {
  if (target.matches?.("iframe.printing")) {
    target.contentWindow.print = () => { window.printed = target.srcdoc; };
  }
}, true)"""


def use(driver, run):
    def until(expression):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (value := run(f"return {expression}")):
            assert time.monotonic() < deadline, run("return document.body.innerText")
            time.sleep(0.1)
        return value

    until(f"!!document.querySelector('{SETTLED}')")
    assert until("document.querySelector('.banner').textContent").startswith("An example")
    driver.find_element("css selector", ".cm-content").send_keys(MARTEN)
    until(f"!!document.querySelector('{SETTLED}') && ({PREVIEW}).includes('Marten')")
    run(WATCH_PRINTING)
    driver.find_element("css selector", "button.primary").click()
    printed = until("window.printed")
    paper = run("return document.querySelector('.lists select').value")
    assert printed.splitlines() == duelsheet.build({"a": MARTEN}, paper=paper).html.splitlines()
    driver.refresh()
    assert until("document.querySelector('.cm-line')?.textContent") == MARTEN


@pytest.mark.parametrize("address", ["site", "single_file"])
def test_firefox(firefox, address, request):
    firefox.navigate(request.getfixturevalue(address))
    use(firefox, lambda script: firefox.execute_script(script, sandbox=None))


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
