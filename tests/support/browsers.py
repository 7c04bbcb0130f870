"""Fixtures for real browsers. Without one a test skips, except in CI."""

import os
import shutil
import time

import pytest
from marionette_driver.marionette import Marionette
from selenium.webdriver.common.utils import free_port

from tests.app.visitor import CHROMIUM, PATIENCE_MS, launched

_PAPERS = {"letter": ("na_letter", 8.5, 11), "a4": ("iso_a4", 8.268, 11.693)}


def unavailable(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or unavailable(f"{names[0]} is not on PATH")


# Playwright allows a process one driver at a time, so no module holds it past its own tests.
@pytest.fixture(scope="module")
def chromium():
    program(*CHROMIUM)
    with launched() as browser:
        yield browser


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    binary = program("firefox-esr", "firefox")
    folder = tmp_path_factory.mktemp("firefox")
    driver = Marionette(
        bin=binary,
        headless=True,
        port=free_port(),
        gecko_log=str(folder / "log"),
        workspace=str(folder),
    )
    driver.start_session()
    yield driver
    profile = driver.instance.profile
    driver.quit(in_app=False)
    driver.cleanup()
    profile.cleanup()  # Left to itself, it does this too late, while Python is ending.
    profile.restore = False


def printed_by_firefox(driver, script, paper, path):
    """What `script` prints. Unlike WebDriver's printing, this has a printer's own margins."""
    name, width, height = _PAPERS[paper]
    settings = {
        "to_file": True,
        "to_filename": str(path),
        "paper_id": name,
        "paper_size_unit": 0,
        "paper_width": str(width),
        "paper_height": str(height),
    }
    driver.set_prefs(
        {f"print.printer_Mozilla_Save_to_PDF.print_{k}": v for k, v in settings.items()}
    )
    driver.set_prefs({"print.always_print_silent": True, "print_printer": "Mozilla Save to PDF"})
    driver.execute_script(script, sandbox=None)
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (path.exists() and path.read_bytes().rstrip().endswith(b"%%EOF")):
        assert time.monotonic() < deadline, "Firefox printed nothing"
        time.sleep(0.1)
    return path.read_bytes()
