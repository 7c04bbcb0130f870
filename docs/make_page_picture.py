"""Remake the picture of the web page: python docs/make_page_picture.py

It needs Node.js, Chromium and the test extras.
"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.builder.site import SINGLE_FILE, build
from app.builder.tools import ROOT
from tests.app.visitor import Visitor, launched

PICTURE = ROOT / "docs" / "pictures" / "web-page.png"
DESIGNS = """\
Kestrel: Mid-size, hvy. suspension, large power plant, 4 PR tires, driver, 2 linked MGs front, \
RR in turret, OJ back, spoiler. Armor: F30, R25, L25, B25, T20, U10. Accel. 5, top speed 100, \
HC 3, 5,400 lbs.

Marten: Compact, medium power plant, 4 HD tires, driver, RL front, fuzzy dice. Armor: F28, R20, \
L20, B20, T5, U8. Accel. 5, top speed 95, HC 2, 3,600 lbs."""


def main(folder: Path) -> None:
    build(folder)
    with launched() as browser:
        window = browser.new_context(
            viewport={"width": 1360, "height": 900}, device_scale_factor=1.5, locale="en-US"
        )
        gm = Visitor(window).visit((folder / SINGLE_FILE).as_uri())
        gm.paste(DESIGNS)
        for vehicle, driver in {"Marten": "Kofi", "Kestrel": "Ines"}.items():
            gm.field(f"Driver of {vehicle}").fill(driver)
        gm.choose("Skill of Kestrel", "1")
        gm.field("Driver of Kestrel").blur()
        picture = Image.open(io.BytesIO(gm.page.screenshot()))
    picture.convert("RGB").quantize(256).save(PICTURE, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
