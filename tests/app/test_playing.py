"""Damage by tapping, and a game from a phone, as whole jobs."""

import json
import re

import duelsheet
from app.builder.tools import MODULES
from duelsheet import sharing
from tests.app.phone import PHONE, Phone, drawn, link_from, tap_box
from tests.app.test_access import faults
from tests.app.visitor import Visitor

ROSTER = """\
rules: classic
vehicles:
  - {name: Rat, body: sedan, hc: 3, plant: large, tires: standard, top_speed: 100, copies: 2,
     armor: {front: 20, back: 20}, weapons: [MG front], driver: [Ann, Bo], skill: 1}
  - {name: <i>Wasp</i>, body: heavy cycle, hc: 2, armor: {front: 6}, count: 3}
"""
READ_QR = """async (image) => {
  await image.decode();
  const pen = new OffscreenCanvas(900, 900).getContext("2d");
  pen.drawImage(image, 0, 0, 900, 900);
  return jsQR(pen.getImageData(0, 0, 900, 900).data, 900, 900)?.data;
}"""
SMALL = (
    "(all) => all.filter((e) => e.checkVisibility() && e.offsetHeight < 44).map((e) => e.outerHTML)"
)


def crossed(gm):
    return {part: row[1] for part, row in drawn(gm).items() if row[1]}


def saved_damage(gm):
    return [
        one.get("damage") for one in duelsheet.plan({"a.yaml": gm.download()}).roster["vehicles"]
    ]


def give(user, label, number):
    user.field(label).fill(str(number))
    user.field(label).press("Enter")
    user.settle()


def test_a_gm_marks_damage_and_repairs_it(gm):
    gm.paste(ROSTER)
    for part, index in (("front", 11), ("front left tire", 3), ("front", 8)):
        tap_box(gm, part, index)
        gm.settle()
    assert crossed(gm) == {"front": 8, "front left tire": 4}
    assert "You have lost 2 handling." in gm.preview
    gm.press("Undo")
    assert crossed(gm)["front"] == 12
    assert "You have lost 2 handling." in gm.print()[0]

    gm.unfold("Rat")
    gm.press("Move down Rat, player 1")
    assert saved_damage(gm) == [[{}, {"front": 12, "front left tire": 4}], None]
    gm.press("Damage and repairs")
    gm.field("Whose").select_option(label="2 Rat (Ann)")
    give(gm.settle(), "Crossed off, weapon 1 ammo", 4)
    assert gm.page.locator(".sum b").inner_text() == "$750"  # 12 × 50, a tire at 50, 4 × 25
    assert faults(gm) == []
    gm.press("Replace front left tire")
    assert gm.page.locator(".sum b").inner_text() == "$700"
    gm.press("Repair everything")
    gm.press("Close")

    gm.unfold("<i>Wasp</i>")
    tap_box(gm, "front", 0)
    gm.field("Whose").select_option(label="4 <i>Wasp</i>")
    gm.settle().page.locator(".boxes i").nth(1).click()
    gm.settle().press("Close")
    assert saved_damage(gm) == [None, [{}, {"front": 2}]]


def test_a_player_plays_from_a_link_and_sends_their_damage_back(gm, chromium, desk):
    gm.paste(ROSTER)
    link = link_from(gm, "2 Rat (Bo)")
    gm.press("Player’s link")
    gm.page.evaluate((MODULES / "jsqr" / "dist" / "jsQR.js").read_text(encoding="utf-8") + ";0")
    assert gm.page.get_by_alt_text("QR code").evaluate(READ_QR) == gm.field("Link").input_value()
    gm.press("Close")

    with chromium.new_context(**PHONE, storage_state=gm.page.context.storage_state()) as profile:
        (earlier,) = profile.storage_state()["origins"]
        phone = Phone(profile).visit(link)
        phone.choose("Speed", "60")
        for _ in range(4):  # Quicker than the answers.
            phone.button("Speed: more").dispatch_event("click")
        phone.settle().press("Handling status: less")
        odds = desk.odds("--rules classic --hc 3 --skill 1 --speed 80 --status 2 --difficulty 4")
        assert f"Bend 60° Swerve 45° {odds['target']} {odds['keep']:.0%}" in phone.words
        assert "Inches 2 1 2 1 2" in phone.words
        phone.press("D4")
        phone.press("1")
        phone.press("7")
        result = phone.page.locator(".result").inner_text()
        phone.page.reload()
        assert phone.settle().page.locator(".result").inner_text() == result
        phone.press("Done")
        assert phone.field("Handling status").input_value() == "-2"

        for tab in ("Drive", "Shoot", "Damage"):
            phone.press(tab)
            assert faults(phone) == []
            assert phone.page.locator("button, select, input, summary").evaluate_all(SMALL) == []
            assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
        phone.page.locator("[data-part=driver] i").first.tap()
        give(phone.settle(), "Crossed off, back", 7)
        phone.press("Shoot")
        phone.field("Target").select_option(label="At 3–5 <i>Wasp</i> (cycle)")
        give(phone.settle(), "Target’s speed", 40)
        give(phone, "Range", 0.5)
        asked = "shot --json --weapon MG --speed 40 --range 0.5 --modifier -4"  # Its side, a wound.
        shot = json.loads(desk.run(*asked.split()).stdout)
        assert f"1 die {shot['target']} {shot['hit']:.0%}" in phone.words

        phone.press("Send your damage")
        back = phone.field("Link").input_value()
        (now,) = profile.storage_state()["origins"]
        others = [item for item in now["localStorage"] if "duelsheet-play" not in item["name"]]
        assert sorted(others, key=str) == sorted(earlier["localStorage"], key=str)
        phone.check_nothing_went_astray()

    gm.paste(back)
    changes = " ".join(gm.settle().page.locator(".changes").inner_text().split())
    assert changes.endswith("Back of 20 0 7 Driver (Bo) of 3 0 1")
    assert faults(gm) == []
    gm.press("Apply")
    assert saved_damage(gm) == [[{}, {"back": 7, "driver": 1}], None]
    gm.page.goto(back)
    gm.page.get_by_text("Nothing changes").wait_for()
    gm.page.goto(back[:-9])
    gm.press("Close")
    gm.page.get_by_text("This link is damaged or cut short.").wait_for()


def test_a_newer_link_says_so(profile, site):
    phone = Phone(profile).visit(f"{site}#play=2.AAAA")
    assert "made by a newer Duelsheet" in phone.page.get_by_role("alert").inner_text()


def test_the_single_file_hands_out_files(profile, single_file):
    gm = Visitor(profile).visit(single_file)
    gm.paste(ROSTER)
    gm.press("Player’s file")
    text = gm.download("Save as a file")
    gm.press("Close")
    assert sharing.open_link(text).contents[0].title == "1 Rat (Ann)"
    gm.drop(("Rat.txt", text))
    with profile.expect_page() as opened:
        gm.press("Play it in a new tab")
    page = opened.value
    page.set_default_timeout(60_000)
    page.get_by_role("button", name="Damage", exact=True).click()
    page.locator(".boxes i").nth(2).click()
    page.get_by_text(re.compile(r"17\sof\s20")).wait_for()
    page.get_by_role("button", name="Send your damage").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a file").click()
    gm.drop(("back.txt", download.value.path().read_bytes()))
    gm.press("Apply")
    assert crossed(gm) == {"front": 3} and gm.vehicles == ["Rat", "<i>Wasp</i>"]
    assert gm.page.locator(".left-out").count() == 0
