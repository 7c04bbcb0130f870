"""By keyboard, with a screen reader, and on small screens."""

import pytest

from app.builder.tools import MODULES
from tests.app.visitor import Visitor
from tests.support.samples import CLUB_RULES, MARTEN, STOAT

BUSY = f"Hello all, here are mine.\n\n{MARTEN.replace('driver,', 'driver, fuzzy dice,')}\n\n{STOAT.replace('Stoat', 'S' * 70).replace('HC 2, ', '')}\n\n{CLUB_RULES}"
# The preview's frame runs no script, so axe cannot look inside it.
AXE = """async () => (await axe.run({ iframes: false })).violations.map(
  ({ id, nodes }) => [id, nodes.map((node) => node.html)]
)"""
SMALL_TARGETS = """() => [...document.querySelectorAll("#page :is(button, select, summary, input[type=text], label:has(> input))")]
  .filter((own) => own.checkVisibility() && own.getBoundingClientRect().height < 43.5)
  .map((own) => own.outerHTML)"""


def faults(gm):
    gm.page.evaluate((MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8") + ";0")
    return gm.page.evaluate(AXE)


def test_axe_finds_no_fault(gm):
    assert faults(gm) == []
    gm.paste(BUSY)
    gm.choose("Copies of Marten", "2")
    gm.page.get_by_text("Its sums").click()
    assert faults(gm) == []
    gm.press("Edit House rule")
    gm.press("Fill the window")
    assert faults(gm) == []
    gm.press("Back to the vehicles")
    gm.press("Open")
    assert faults(gm) == []
    gm.press("Close")
    gm.press("Pick from the garage")
    gm.press("Doorbell")
    assert faults(gm) == []


def test_it_works_by_keyboard_and_the_focus_is_never_dropped(gm):
    def use(target, *keys):
        for _ in range(120):
            if target.evaluate("own => own === document.activeElement"):
                break
            gm.page.keyboard.press("Tab")
        else:
            raise AssertionError(f"Tab never reaches {target}")
        for key in keys:
            gm.page.keyboard.press(key)
        gm.settle().page.evaluate("new Promise(requestAnimationFrame)")
        assert gm.page.evaluate("document.activeElement.tagName") != "BODY"

    use(gm.button("Set up a game"), "Enter")
    use(gm.button("New"), "Enter")
    gm.paste(f"{MARTEN}\n\n{STOAT}")
    use(gm.field("Driver of Marten"), *"Wren")
    use(gm.button("Move down Marten"), "Enter")
    assert gm.drivers == [("Stoat", [""]), ("Marten", ["Wren"])]
    for name in ("Duplicate Marten", "Remove Marten", "Undo", "New", "Undo"):
        use(gm.button(name), "Enter")
    assert gm.drivers == [("Stoat", [""]), ("Marten", ["Wren"]), ("Marten", [""])]
    gm.page.keyboard.press("Control+p")
    assert "Wren" in gm.printed()[1]


@pytest.mark.parametrize(("width", "height"), [(320, 640), (768, 1024)])
def test_a_phone_or_tablet_has_it_all_within_reach(chromium, site, width, height):
    screen = {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}
    with chromium.new_context(locale="en-US", **screen) as profile:
        gm = Visitor(profile).visit(site)
        assert gm.page.evaluate(SMALL_TARGETS) == []
        gm.paste(BUSY)
        gm.choose("Copies of Marten", "2")
        gm.page.get_by_role("heading", name="Options").tap()
        gm.page.get_by_text("Its sums").tap()
        assert gm.page.evaluate("document.documentElement.scrollWidth") <= width
        assert gm.page.evaluate(SMALL_TARGETS) == []
        assert faults(gm) == []
        parts = ("#vehicles", "#options", "#preview")
        tops = [gm.page.locator(part).bounding_box()["y"] for part in parts]
        assert tops == sorted(tops)
        gm.choose("Document shown", "gm")
        gm.page.evaluate("scrollTo(0, document.querySelector('#preview').offsetTop + 300)")
        for control in (gm.field("Document shown"), gm.page.locator(".printing .primary")):
            assert 0 <= control.bounding_box()["y"] < height - 40
