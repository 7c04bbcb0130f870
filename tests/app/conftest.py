# ruff: noqa: F811
import os

import pytest
from filelock import FileLock

from app.builder.site import SINGLE_FILE, SITE, build
from app.builder.tools import BuildError, find_node
from tests.app.visitor import Visitor, serving
from tests.support.browsers import chromium, firefox, unavailable  # noqa: F401


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Built once for a run, by whichever of its workers comes first."""
    try:
        find_node()
    except BuildError as missing:
        unavailable(str(missing))
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "page"
    with FileLock(f"{folder}.lock"):
        if not (folder / SINGLE_FILE).exists():
            build(folder)
    return folder


@pytest.fixture(scope="session")
def site(built):
    # In a subfolder, as on GitHub Pages.
    with serving(built) as address:
        yield f"{address}/{SITE}/"


@pytest.fixture(scope="session")
def single_file(built):
    return (built / SINGLE_FILE).as_uri()


@pytest.fixture
def profile(chromium):
    """A browser that has never been here."""
    with chromium.new_context(locale="en-US") as context:
        yield context


@pytest.fixture(scope="module")
def regular(chromium, site):
    return Visitor(chromium.new_context(locale="en-US")).visit(site)


@pytest.fixture
def gm(regular):
    """A blank page whose engine is already running."""
    regular.start_afresh()
    yield regular
    regular.check_nothing_went_astray()
