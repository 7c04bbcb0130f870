"""What a GM does on the page, in Chromium."""

import io
import json
import re
from pathlib import Path

import openpyxl
import pytest

import duelsheet
from tests.app.visitor import Visitor
from tests.support.loading import EXAMPLES
from tests.support.samples import CLUB_RULES, MARTEN, OTTER, STOAT

BOTH = f"{MARTEN}\n\n{STOAT}"


def from_command_line(desk, *arguments, file="pack.html"):
    desk.run(*arguments, "--format", "html")
    return Path("output", file).read_bytes().decode()


def assert_same(first, second):
    """pytest would take minutes to show how two such pages differ."""
    assert first.splitlines() == second.splitlines()


def test_an_example_shows_at_once_and_a_paste_need_not_wait_for_the_engine(profile, site):
    stranger = Visitor(profile)
    profile.route("**/engine/*.bin", lambda _: None)  # Each waits until the route is removed.
    stranger.page.goto(site)
    stranger.page.frame_locator("iframe").locator("svg").first.wait_for()
    assert len(stranger.preview) > 500
    assert stranger.page.get_by_role("progressbar").is_visible()
    stranger.paste(MARTEN, wait=False)
    assert stranger.button("Print the pack").is_disabled()
    profile.unroute_all(behavior="ignoreErrors")
    assert_same(stranger.print("Print the pack"), duelsheet.build({"a": MARTEN}).html)
    stranger.check_nothing_went_astray()


def test_the_preview_is_the_sheet_of_the_vehicle_being_edited(gm):
    gm.paste(BOTH)
    assert gm.vehicles == ["Marten", "Stoat"]
    assert "Stoat" in gm.preview
    gm.paste("Pine ", "Control+Home")
    assert "Pine Marten" in gm.preview
    assert "Stoat" not in gm.preview
    sheet = duelsheet.build({"a": f"Pine {BOTH}"}).documents[0]
    assert_same(gm.print("Print this"), sheet.html)


def test_an_unread_phrase_is_marked_with_its_note_beside_it(gm):
    text = STOAT.replace("HC 2", "lucky\nhorseshoe, HC 2")
    gm.paste(text)
    (note,) = duelsheet.build({"a": text}).problems
    assert " ".join(gm.page.locator(".marked.note").all_text_contents()) == "lucky horseshoe"
    assert note.fix[1:] in gm.editor.locator(".remark").inner_text()
    assert gm.button("Print the pack").is_enabled()


def test_a_bad_edit_keeps_the_last_good_preview_and_cannot_be_printed(gm):
    gm.paste(MARTEN)
    gm.paste(MARTEN.replace("Marten", "Mink").replace("HC 3, ", ""), "Control+a")
    assert "Marten" in gm.preview
    assert "Out of date" in gm.status
    assert "hc" in gm.editor.locator(".remark.error").inner_text().lower()
    assert all(gm.button(name).is_disabled() for name in ("Print this", "Print the pack", "Save"))
    gm.page.keyboard.press("Control+p")
    gm.page.get_by_text("The text has an error").wait_for()
    assert gm.page.evaluate("printed") == []
    gm.page.emulate_media(media="print")
    assert not gm.page.locator("iframe[title^=Preview]").is_visible()
    gm.page.emulate_media(media="screen")
    gm.editor.press("Control+z")
    assert "Out of date" not in gm.settle().status


def test_a_driver_stays_with_the_vehicle_through_edits(gm):
    def drivers():
        return {name: gm.field(f"Driver of {name}").input_value() for name in gm.vehicles}

    gm.paste(BOTH)
    gm.field("Driver of Marten").fill("Wren")
    gm.choose("Skill of Marten", "2")
    assert "Wren" in gm.preview
    assert gm.text == BOTH
    gm.paste("Pine ", "Control+Home")
    gm.paste(f"{OTTER}\n\n", "Control+Home")
    assert drivers() == {"Otter": "", "Pine Marten": "Wren", "Stoat": ""}
    gm.paste(f"{OTTER}\n\n{STOAT.replace('Stoat', 'Sable')}", "Control+a")
    assert drivers() == {"Otter": "", "Sable": ""}
    gm.paste(f"\n\nPine {MARTEN}", "Control+End")
    assert drivers() == {"Otter": "", "Sable": "", "Pine Marten": "Wren"}
    assert gm.field("Skill of Pine Marten").input_value() == "2"
    gm.press("Reset Pine Marten")
    assert "Wren" not in gm.preview


def test_controls_and_options_give_the_command_lines_pages_and_so_does_the_saved_roster(gm, desk):
    gm.paste(BOTH)
    gm.drop({"club.yaml": CLUB_RULES}, until="house rule on")
    gm.choose("Copies of Marten", "2")
    gm.field("Driver of Marten, sheet 2").fill("Wren")
    gm.choose("Skill of Marten, sheet 2", "3")
    gm.choose("Gunner of Stoat", "none")
    for label, value in {"Paper": "a4", "Surface": "gravel", "Scale of the kit": "2"}.items():
        gm.choose(label, value)
    gm.page.get_by_role("checkbox", name="Cards").uncheck()
    pack = gm.settle().download("Download the pack")

    vehicles = [
        {"design": MARTEN, "copies": 2, "driver": [{"name": ""}, {"name": "Wren", "skill": 3}]},
        {"design": STOAT, "gunner": "none"},
    ]
    options = [
        "--paper",
        "a4",
        "--surface",
        "gravel",
        "--scale",
        "2",
        "--only",
        "sheets,gm,counters",
        "--rules",
    ]
    typed = desk.write("typed.json", json.dumps({"vehicles": vehicles}))
    assert_same(
        pack, from_command_line(desk, "build", typed, *options, desk.write("club.yaml", CLUB_RULES))
    )

    saved = gm.download("Save")
    Path("club.yaml").unlink()
    assert MARTEN in saved
    assert_same(pack, from_command_line(desk, "build", desk.write("saved.yaml", saved)))
    gm.start_afresh()
    gm.drop({"saved.yaml": saved}, until="house rule on")
    assert gm.field("Driver of Marten, sheet 2").input_value() == "Wren"
    gm.choose_rules("Classic")
    gm.choose_rules("Thursday club")
    assert_same(pack, gm.download("Download the pack"))
    gm.choose("Surface", "none")
    assert "gravel" not in gm.preview.lower()
    assert "gravel" not in gm.download("Save")


def test_every_format_can_be_dropped_at_once(gm):
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["name", "hc"], ["Ferret", 2]):
        workbook.active.append(row)
    workbook.save(saved)
    files = {
        "a.xlsx": saved.getvalue(),
        "b.csv": "name;hc\nBêlette;1\n".encode("cp1252"),
        "c.json": '{"rules": "club.yaml", "vehicles": [{"name": "Fisher", "hc": 4}]}',
        "d.md": MARTEN.encode("utf-16"),
        "club.yaml": CLUB_RULES,
    }
    gm.drop(files | {"photo.png": b"\x89PNG\0"}, until="photo.png")
    assert gm.vehicles == ["Ferret", "Bêlette", "Fisher", "Marten"]
    told = gm.field("Notice").inner_text()
    assert "photo.png" in told
    assert "Windows Western" in told
    assert_same(gm.print("Print the pack"), duelsheet.build(files).html)


def test_pasted_cells_and_a_typed_house_rule_are_known_for_what_they_are(gm):
    gm.paste("Name\tHC\tDriver\tSkill\nFerret\t2\tWren\t1\n")
    gm.choose_rules("Classic")
    gm.press("Add a tab")
    gm.paste(CLUB_RULES)
    assert gm.field("Driver of Ferret").input_value() == "Wren"
    assert gm.page.get_by_role("radio", name="Thursday club").is_checked()
    assert "Thursday club" in gm.preview


def test_what_the_roster_says_last_is_the_option_in_force(gm):
    gm.paste("vehicles:\n- {name: Ferret, hc: 2}\n")
    gm.choose_rules("Classic")
    gm.paste("rules: unclevl\npaper: a4\n")
    assert gm.page.get_by_role("radio", name="UnclEvl").is_checked()
    assert gm.field("Paper").input_value() == "a4"


def test_blanks_the_comparison_and_the_card_game_are_within_reach(gm, desk):
    gm.choose("Document shown", "blank")
    assert_same(gm.print("Print this"), duelsheet.build({}, blank=True).documents[0].html)
    gm.choose("Surface", "ice")
    gm.choose_rules("WildStorms")
    assert_same(gm.print("Print the pack"), from_command_line(desk, "build", "--rules", "wsccg"))
    gm.choose_rules("Kontes")
    gm.paste(MARTEN)
    gm.choose("Document shown", "compare")
    gm.choose("Compare Kontes with", "unclevl")
    compared = duelsheet.compare({"a": MARTEN}, "unclevl", "kontes", surface="ice")
    assert_same(gm.print("Print this"), compared.documents[0].html)


@pytest.mark.parametrize(
    ("example", "rules", "layout"),
    [
        ("duel.yaml", "Kontes", "standard"),
        ("convoy.yaml", "Classic", "standard"),
        ("garage.txt", "UnclEvl", "large"),
    ],
)
def test_a_whole_pack_is_the_command_lines_byte_for_byte(gm, desk, example, rules, layout):
    gm.drop({example: (EXAMPLES / example).read_bytes()}, until=example)
    gm.choose_rules(rules)
    gm.choose("Layout", layout)
    options = ("--rules", rules.lower(), "--layout", layout)
    assert_same(
        gm.download("Download the pack"),
        from_command_line(desk, "build", EXAMPLES / example, *options),
    )


def test_a_pedestrian_is_shown_on_the_gms_pages(gm):
    gm.paste(f"{MARTEN}\n\nScout: pedestrian with body armor and rifle")
    gm.choose("Handgunner of Scout", "2")
    assert gm.field("Document shown").input_value() == "gm"
    assert "Scout" in gm.preview
    gm.editor.press("Control+Home")
    assert gm.settle().field("Document shown").input_value() == "sheets/marten"


def test_the_paper_starts_as_the_local_one(chromium, site):
    with chromium.new_context(locale="en-GB") as profile:
        stranger = Visitor(profile)
        stranger.page.goto(site)
        assert stranger.field("Paper").input_value() == "a4"


def test_an_example_or_a_file_never_replaces_what_was_typed_unasked(gm):
    gm.paste(MARTEN)
    gm.drop({"more.txt": STOAT}, until="Add to this pack")
    gm.press("Cancel")
    assert gm.vehicles == ["Marten"]
    gm.drop({"more.txt": STOAT}, until="Add to this pack")
    gm.press("Add to this pack")
    gm.field("Driver of Stoat").fill("Wren")
    gm.drop({"more.txt": f"{OTTER}\n\n{STOAT}"}, until="Keep both")
    gm.press("Replace more.txt")
    assert gm.field("Driver of Stoat").input_value() == "Wren"
    for name in ("Open", "A spreadsheet", "Start a new pack"):
        gm.press(name)
    assert "Marten" not in gm.vehicles
    for name in ("Open", "Marten, Otter, Stoat", "Close Pasted"):
        gm.press(name)
    assert gm.vehicles == ["Otter", "Stoat"]
    gm.press("Undo")
    assert gm.vehicles == ["Marten", "Otter", "Stoat"]


def test_work_survives_a_reload_and_a_second_tab(profile, site):
    first = Visitor(profile).visit(site)
    first.paste(MARTEN)
    first.field("Driver of Marten").fill("Wren")
    first.choose("Paper", "a4")
    second = Visitor(profile)
    second.page.goto(site)
    assert second.text == MARTEN
    second.paste(OTTER, "Control+a", wait=False)
    second.page.reload()
    assert second.text == OTTER
    second.page.close()
    first.page.reload()
    assert first.settle().text == MARTEN
    assert first.field("Driver of Marten").input_value() == "Wren"
    assert first.field("Paper").input_value() == "a4"
    first.press("Open")
    first.button("Otter").wait_for()


def test_users_text_stays_text(gm):
    markup = "<img src=x onerror=alert(1)></script><i>"
    roster = {"title": markup, "vehicles": [{"name": markup, "design": f"{markup}, {OTTER}"}]}
    rules = f"extends: kontes\nname: '{markup}'\nsummary: '{markup}'"
    gm.drop({"<img src=x>.json": json.dumps(roster), "r.yaml": rules}, until="house rule on")
    gm.field(f"Driver of {markup}").fill(markup)
    assert gm.settle().vehicles == [markup]
    assert markup[:20] in gm.preview
    assert [frame.locator("img[src=x]").count() for frame in gm.page.frames[:2]] == [0, 0]
    gm.print("Print this")
    sandboxes = gm.page.locator("iframe").evaluate_all("all => all.map((f) => f.sandbox.value)")
    assert sandboxes == ["allow-same-origin", "allow-same-origin allow-modals"]


def test_the_limits_hold_and_a_slow_input_leaves_the_page_alive(gm):
    gm.paste(MARTEN)
    gm.drop({"huge.txt": "x" * 1_000_001}, until="1,000,000 bytes")
    gm.paste("x" * 1_000_001)
    assert gm.text == MARTEN
    gm.paste(f"\n\n{OTTER}" * 500, wait=False)
    gm.button("Open").click()
    assert gm.page.get_by_role("dialog").is_visible()
    gm.press("Close")
    assert "limit of 500" in gm.page.locator(".problems").text_content()


def test_an_input_that_never_ends_gives_way_to_the_next_edit(gm):
    # The first worker never hears of this text, so it never answers.
    gm.page.evaluate("""() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (message.request?.includes("Sloth")) window.isStuck = true;
        else postMessage.call(this, message);
      };
    }""")
    gm.paste(MARTEN.replace("Marten", "Sloth"), wait=False)
    gm.page.wait_for_function("() => window.isStuck")
    gm.paste(STOAT, "Control+a")
    assert "Stoat" in gm.preview


def test_an_engine_that_does_not_arrive_is_reported(profile, site):
    profile.route("**/engine/*.bin", lambda route: route.fulfill(status=404))
    stranger = Visitor(profile).visit(site)
    assert "could not start" in stranger.status
    assert stranger.button("Print the pack").is_disabled()


def test_a_long_list_comes_in_stages_and_always_has_the_vehicle_being_edited(gm):
    gm.paste("\n\n".join(OTTER.replace("Otter", f"Otter {n}") for n in range(1, 51)))
    assert gm.vehicles[-2:] == ["Otter 40", "Otter 50"]
    gm.press("Show more")
    assert len(gm.vehicles) == 50


def test_it_works_by_keyboard_and_every_control_has_a_name(gm):
    gm.paste(MARTEN.replace("driver,", "driver, lucky horseshoe,"))
    gm.choose("Copies of Marten", "2")
    gm.editor.focus()

    def tab_to(target):
        for _ in range(30):
            gm.page.keyboard.press("Tab")
            if target.evaluate("own => own === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {target}")

    tab_to(gm.field("Driver of Marten, sheet 1"))
    gm.page.keyboard.type("Wren")
    gm.page.keyboard.press("Control+p")
    assert "Wren" in gm.printed()
    outline = gm.page.locator("#page").aria_snapshot()
    controls = re.findall(r"- '?(?:button|textbox|combobox|checkbox|radio|link)\b(.*)", outline)
    assert len(controls) > 25
    assert [rest for rest in controls if not rest.startswith(' "')] == []


def test_nothing_runs_off_the_side_of_a_phone(gm):
    gm.paste(MARTEN.replace("Marten", "M" * 70))
    size = gm.page.viewport_size
    gm.page.set_viewport_size({"width": 340, "height": 700})
    try:
        gm.page.wait_for_function("() => document.querySelector('.paper > div').clientWidth <= 340")
        assert gm.page.evaluate("document.documentElement.scrollWidth") <= 340
    finally:
        gm.page.set_viewport_size(size)


def test_the_single_file_works_offline_and_carries_its_notices(profile, single_file, built):
    assert (built / "duelsheet.html").stat().st_size < 20_000_000
    profile.set_offline(True)
    gm = Visitor(profile).visit(single_file)
    gm.paste(MARTEN)
    assert_same(gm.print("Print the pack"), duelsheet.build({"a": MARTEN}).html)
    assert [url for url in gm.requests if not url.startswith("data:")] == [single_file]
    footer = gm.page.get_by_role("contentinfo").inner_text()
    assert "Nothing leaves your computer" in footer
    assert "under the permissions granted in the Steve Jackson Games Online Policy" in footer
    gm.press("Licences")
    licences = gm.page.get_by_role("textbox", name="Licences").input_value()
    for name in ("Pyodide", "Python", "pydantic_core", "openpyxl", "@codemirror/view", "preact"):
        assert re.search(f"^=+\n{name}.*\n=+\n\n\\s*\\S", licences, re.M), name
    gm.check_nothing_went_astray()
