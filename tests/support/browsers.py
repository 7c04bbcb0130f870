"""Fixtures for real browsers. Without one a test skips, except in CI."""

import os
import shutil

import pytest
from marionette_driver.marionette import Marionette
from selenium.webdriver.common.utils import free_port

from tests.app.visitor import CHROMIUM, launched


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
    driver.quit(in_app=False)
    driver.cleanup()
