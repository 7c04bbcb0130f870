"""Tapping: as a player on a phone, and as a GM on the sheet."""

import json
from typing import Any, Self

from tests.app.visitor import Visitor

PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 700},
    "has_touch": True,
    "is_mobile": True,
}
PLAYING = "#player[aria-busy=false]"


class Phone(Visitor):
    def settle(self) -> Self:
        self.page.wait_for_selector(PLAYING)
        return self

    def press(self, name: str) -> None:
        self.button(name).tap()
        self.settle()

    @property
    def words(self) -> str:
        return " ".join(self.page.locator(".screen").inner_text().split())


def drawn(gm: Visitor) -> dict[str, list[Any]]:
    """Each part on the sheet, with its drawing."""
    drawings = gm.page.frame_locator("iframe[title^=Preview]").locator("svg[data-parts]").all()
    rows = ((one, json.loads(one.get_attribute("data-parts") or "")) for one in drawings)
    return {part: [*rest, one] for one, own in rows for part, *rest in own}


def tap_box(gm: Visitor, part: str, index: int) -> None:
    _, _, size, top, lefts, drawing = drawn(gm)[part]
    gm.page.locator(".desk").evaluate("(desk) => desk.scrollTo(0, 0)")
    frame = drawing.bounding_box()
    scale = frame["width"] / drawing.evaluate("(svg) => svg.viewBox.baseVal.width")
    row, column = divmod(index, len(lefts))
    x, y = lefts[column] + size / 2, top + (row + 0.5) * size
    gm.page.mouse.click(frame["x"] + x * scale, frame["y"] + y * scale)


def link_from(gm: Visitor, whose: str = "") -> str:
    gm.press("Player’s link")
    if whose:
        gm.field("Whose").select_option(label=whose)
    link = gm.settle().field("Link").input_value()
    gm.press("Close")
    return link
