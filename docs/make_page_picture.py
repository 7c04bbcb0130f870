"""Remake the picture of the web page: python docs/make_page_picture.py

It needs Node.js, Chromium and the test extras.
"""

import io
import re
import sys
import tempfile
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.builder.site import SINGLE_FILE, build
from app.builder.tools import ROOT
from tests.app.visitor import Visitor, launched

PICTURE = ROOT / "docs" / "pictures" / "web-page.png"
DRIVERS = {"Toast Rack": "Wren", "Lazy Susan": "Sam", "Can Opener": "Kofi", "Night School": "Ines"}


def main(folder: Path) -> None:
    build(folder)
    with launched() as browser:
        window = browser.new_context(
            viewport={"width": 1360, "height": 900}, device_scale_factor=1.5, locale="en-US"
        )
        gm = Visitor(window).visit((folder / SINGLE_FILE).as_uri())
        gm.choose("Cars", "10")
        gm.press("Set up a game")
        for vehicle, driver in DRIVERS.items():
            gm.field(f"Driver of {vehicle}").fill(driver)
        gm.choose("Skill of Night School", "1")
        gm.field("Driver of Night School").blur()
        gm.page.get_by_role("button", name=re.compile(r"Print \d+ pages")).wait_for()
        picture = Image.open(io.BytesIO(gm.page.screenshot()))
    picture.convert("RGB").quantize(256).save(PICTURE, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
