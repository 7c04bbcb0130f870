"""A GM's whole jobs on the page, in Chromium."""

import io
import json
import re
from pathlib import Path

import openpyxl
import pypdfium2
import pytest

import duelsheet
from tests.app.visitor import Visitor
from tests.support.loading import EXAMPLES
from tests.support.samples import CLUB_RULES, MARTEN, OTTER, STOAT

BOTH = f"{MARTEN}\n\n{STOAT}"
SKILLED = MARTEN.replace("driver,", "driver (Driver +1),")


def assert_same(gm, printed, html):
    """pytest would take minutes to show how two such pages differ."""
    lines = [[page.splitlines() for page in pages] for pages in (printed, gm.pages_of(html))]
    assert len(lines[0]) == len(lines[1])
    for own, wanted in zip(*lines, strict=True):
        assert own == wanted


def from_command_line(desk, *arguments):
    desk.run("build", *arguments, "--format", "html")
    return Path("output", "pack.html").read_bytes().decode()


def page_count(gm):
    button = gm.page.get_by_role("button", name=re.compile(r"Print \d+ pages"))
    return int(button.inner_text().split()[1])


def own_print(gm):
    """The text of each page that the browser's own Print gives."""
    pdf = pypdfium2.PdfDocument(gm.page.pdf(prefer_css_page_size=True))
    return [page.get_textpage().get_text_range() for page in pdf]


def test_a_first_visit_is_paste_see_print_even_before_the_engine_has_come(profile, site):
    stranger = Visitor(profile)
    profile.route("**/engine/*.bin", lambda _: None)  # Each waits until the route is removed.
    stranger.page.goto(site)
    stranger.page.frame_locator("iframe").locator("svg").first.wait_for()
    assert stranger.page.get_by_role("progressbar").is_visible()
    stranger.paste(MARTEN, wait=False)
    stranger.paste(STOAT, wait=False)
    assert stranger.button("Print the pack").is_disabled()
    profile.unroute_all(behavior="ignoreErrors")
    assert (stranger.settle().vehicles, stranger.box.input_value()) == (["Marten", "Stoat"], "")
    pack = duelsheet.build({"a": BOTH})
    pages = sum(document.pages for document in pack.documents)
    assert page_count(stranger) == pages
    printed = own_print(stranger)
    assert (len(printed), "Marten" in printed[0], "Paste" in "".join(printed)) == (
        pages,
        True,
        False,
    )
    assert "page 1 of 1" not in "".join(printed)
    assert_same(stranger, stranger.print("Save as PDF"), pack.html)
    assert "Save as PDF” as the printer" in stranger.notice
    assert_same(stranger, stranger.print("Print this"), pack.documents[1].html)
    stranger.check_nothing_went_astray()


def test_setting_up_an_evening_saving_it_and_going_on_next_week(gm, desk):
    gm.paste(f"Hello all, here are mine.\n\n{SKILLED}\n\n{STOAT}\n\n{CLUB_RULES}")
    gm.field("Name of this pack").fill("Round 2")
    gm.choose("Copies of Marten", "3")
    for seat, name in enumerate(("Ash", "Birch", "Wren"), 1):
        gm.field(f"Driver of Marten, player {seat}").fill(name)
    gm.choose("Skill of Marten, player 3", "3")
    gm.choose("Sheet of Marten, player 3", "large")
    gm.press("Remove Marten, player 2")
    gm.field("Team of Marten").fill("Reds")
    gm.choose("Gunner of Stoat", "none")
    options = {"Paper": "a4", "Surface": "gravel", "Scale of the kit": "2", "Sides": "yes"}
    for label, value in options.items():
        gm.choose(label, value)
    gm.page.get_by_role("checkbox", name="Lookup cards").uncheck()
    pack = gm.settle().print()
    assert page_count(gm) == len(pack)
    assert re.search("Two-sided.*2 times.*Only", gm.page.locator(".hints").inner_text())

    drivers = [{"name": "Ash"}, {"name": "Wren", "skill": 3, "layout": "large"}]
    vehicles = [
        {"design": SKILLED, "copies": 2, "team": "Reds", "driver": drivers},
        {"design": STOAT, "gunner": "none"},
    ]
    typed = desk.write("typed.json", json.dumps({"title": "Round 2", "vehicles": vehicles}))
    flags = "--paper a4 --surface gravel --scale 2 --two-sided --only sheets,gm,counters --rules"
    assert_same(
        gm,
        pack,
        from_command_line(desk, typed, *flags.split(), desk.write("club.yaml", CLUB_RULES)),
    )
    saved = gm.download()
    Path("club.yaml").unlink()
    assert_same(gm, pack, from_command_line(desk, desk.write("saved.yaml", saved)))

    gm.choose("Surface", "ice")
    gm.open_file("saved.yaml", saved)
    assert gm.download() == saved
    assert gm.field("Surface").input_value() == "gravel"
    gm.paste(OTTER)
    gm.unfold("Marten")
    gm.edit(SKILLED.replace("+1", "+2"), "Control+a")
    skills = [gm.field(f"Skill of Marten, player {seat}").input_value() for seat in (1, 2)]
    assert (gm.vehicles, skills) == (["Marten", "Stoat", "Otter"], ["2", "3"])


def test_a_skill_is_one_fact_in_the_text_and_the_control_and_one_undo_covers_both(gm):
    gm.paste(SKILLED)
    gm.choose("Skill of Marten", "4")
    assert (gm.text, "skill 4" in gm.preview) == (SKILLED.replace("+1", "+4"), True)
    gm.edit(SKILLED.replace("+1", "+2"), "Control+a")
    gm.choose("Paper", "a4")
    gm.press("Remove Marten")
    seen = []
    for _ in range(4):
        gm.page.keyboard.press("Control+z")
        seen.append(
            [gm.settle().field(name).input_value() for name in ("Skill of Marten", "Paper")]
        )
    assert seen == [["2", "a4"], ["2", "letter"], ["4", "letter"], ["1", "letter"]]
    gm.press("Redo")
    assert gm.text == SKILLED.replace("+1", "+4")


def test_an_unfinished_design_leaves_the_rest_and_is_mended_where_its_error_leads(gm):
    gm.paste(BOTH)
    gm.field("Driver of Marten").fill("Wren")
    gm.edit(MARTEN.replace("HC 3, ", ""), "Control+a")
    assert "Marten is left out" in gm.status
    assert gm.button("Print this").is_disabled()
    page_count(gm)
    assert "Marten is left out" in own_print(gm)[0]
    gm.page.keyboard.press("Control+P")  # As with Caps Lock on.
    gm.page.get_by_role("dialog").get_by_text("Marten is left out").wait_for()
    assert_same(gm, gm.print("Print the rest"), duelsheet.build({"a": STOAT}).html)
    gm.open_file("saved.yaml", gm.download())
    assert gm.drivers == [("Marten", ["Wren"]), ("Stoat", [""])]
    gm.press("Go to it")
    gm.page.wait_for_selector(".cm-focused")
    gm.page.keyboard.type("HC 3")
    assert (gm.settle().status, gm.vehicles) == ("", ["Marten", "Stoat"])
    assert "Sedan" in gm.preview


def test_notes_sums_and_what_was_understood_are_the_vehicles_own(gm):
    text = "Kite: Sedan, std. chassis, hvy. suspension, large plant, 4 PR tires, driver, 2 linked MGs front, MG, lucky\nhorseshoe. Armor: F30, R20, L20, B20, T5, U5. HC 3."
    gm.paste(text)
    marked = gm.page.locator(".marked")
    assert marked.all_text_contents() == ["MG", "lucky", "horseshoe"]
    assert marked.first.evaluate("mark => mark.previousSibling.textContent").endswith("MGs front, ")
    (audit,) = duelsheet.plan({"a": text}).audits
    gm.page.get_by_text("Its sums").click()
    assert gm.page.locator(".inside tbody tr").count() == len(audit["parts"]) > 5
    assert not re.search("link link|_", gm.page.locator(".inside dl").text_content())


def test_text_that_was_left_out_or_pasted_into_a_vehicle_is_put_right(gm):
    gm.paste(
        f"Hello all, here are mine.\n\n{MARTEN}\n\nSee you on Friday!\n\nName\tHC\nFerret\t#N/A"
    )
    gm.field("Driver of Marten").fill("Wren")
    gm.press("Dismiss it")
    gm.press("Add it to Marten")
    assert gm.text.endswith("See you on Friday!")
    gm.press("Edit it and try again")
    gm.box.fill(gm.box.input_value().replace("#N/A", "2"))
    gm.press("Add this")
    gm.edit("hc: 4", "Control+End", "Shift+Home")
    assert "HC\xa04" in gm.page.locator(".vehicles .title").last.inner_text()
    gm.unfold("Marten")
    gm.edit(f"{STOAT}\n\n", "Control+Home")
    gm.press("Separate them")
    assert gm.drivers == [("Stoat", [""]), ("Marten", ["Wren"]), ("Ferret", [""])]


def test_every_format_can_be_dropped_at_once(gm):
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["name", "hc"], ["Ferret", 2]):
        workbook.active.append(row)
    workbook.save(saved)
    files = {
        "a.xlsx": saved.getvalue(),
        "b.csv": "name;hc\nBêlette;1\n".encode("cp1252"),
        "c.json": '{"rules": "club.yaml", "vehicles": [{"name": "Fisher", "hc": 4}]}',
        "club.yaml": CLUB_RULES,
        "d.md": MARTEN.encode("utf-16"),
    }
    gm.drop(*files.items(), ("d.md", STOAT), ("photo.png", b"\x89PNG\0"))
    assert gm.vehicles == ["Ferret", "Bêlette", "Fisher", "Marten", "Stoat"]
    assert ("photo.png" in gm.notice, "Windows Western" in gm.notice) == (True, True)
    assert_same(gm, gm.print(), duelsheet.build(files | {"e": STOAT}).html)
    gm.choose("Paper", "a4")
    assert gm.notice == ""


def test_an_example_or_another_roster_adds_vehicles_and_nothing_else(gm):
    gm.paste(MARTEN)
    gm.choose_rules("Classic")
    gm.choose("Paper", "a4")
    for name in ("Open", "A roster to fill in", "Open", "A spreadsheet", "Undo"):
        gm.press(name)
    gm.drop(
        (
            "b.yaml",
            "rules: unclevl\ndrivers: [Ash, Birch]\nvehicles: [{name: Vole, hc: 2, driver: Ash}]",
        )
    )
    gm.press("Add its vehicles")
    assert gm.drivers == [
        ("Marten", [""]),
        ("Road Apple", ["Alex"]),
        ("Sand Flea", ["Sam"]),
        ("Vole", ["Ash"]),
    ]
    assert gm.page.locator(".hints").inner_text().startswith("Classic · A4")
    gm.page.get_by_label("Birch (skill 0) has no vehicle").select_option(label="Marten")
    assert gm.settle().drivers[0] == ("Marten", ["Birch"])


def test_a_house_rule_is_tried_broken_compared_and_taken_away(gm):
    gm.paste(MARTEN)
    gm.choose_rules("Classic")
    gm.drop(("club.yaml", "extends: kontes\nname: Club\nsurfaces: {lava: many}"))
    assert "not in force" in gm.notice
    assert "Classic" in gm.preview
    gm.edit("extends: kontes\nname: Club\nsurfaces: {lava: {d: 2}}", "Control+a")
    gm.choose_rules("Club")
    gm.choose("Surface", "lava")
    gm.choose("Document shown", "compare")
    assert "lava" in gm.status
    assert gm.page.locator(".printing .primary").is_enabled()
    gm.choose("Surface", "ice")
    assert (gm.status, "Club" in gm.preview) == ("", True)
    gm.edit("\ncontrol: [", "Control+End")
    assert "Mend the house rule" in gm.status
    assert gm.page.locator(".printing .primary").is_disabled()
    gm.press("Remove club.yaml")
    assert gm.page.get_by_role("radio", name="Classic").is_checked()
    compared = duelsheet.compare({"a": MARTEN}, "kontes", "classic", surface="ice")
    assert_same(gm, gm.print("Print this"), compared.documents[0].html)


def test_blanks_the_card_game_and_a_pedestrian_are_within_reach(gm, desk):
    gm.choose("Document shown", "blank")
    assert_same(gm, gm.print("Print this"), duelsheet.build({}, blank=True).documents[0].html)
    gm.paste("Scout: pedestrian with body armor and rifle")
    gm.choose("Handgunner of Scout", "2")
    assert gm.field("Document shown").input_value() == "gm"
    gm.press("Open")
    gm.press("WildStorms cards")
    assert "Scout" not in gm.vehicles
    assert_same(gm, gm.print(), from_command_line(desk, "--rules", "wsccg"))


@pytest.mark.parametrize(
    ("example", "rules"), [("duel.yaml", "Kontes"), ("convoy.yaml", "UnclEvl")]
)
def test_a_whole_pack_is_the_command_lines(gm, desk, example, rules):
    gm.drop((example, (EXAMPLES / example).read_bytes()))
    gm.choose_rules(rules)
    assert_same(
        gm, gm.print(), from_command_line(desk, EXAMPLES / example, "--rules", rules.lower())
    )


def test_the_preview_steps_zooms_and_fills_the_window(gm):
    def width():
        return gm.page.locator(".paper > div").bounding_box()["width"]

    gm.paste(f"{BOTH}\n\n{OTTER}")
    gm.button("Next document").evaluate("next => [next.click(), next.click()]")
    assert gm.settle().field("Document shown").input_value() == "sheets/otter"
    assert f"Page 3 of {page_count(gm)}" in gm.page.locator(".hints").inner_text()
    fitted = width()
    gm.press("Zoom in")
    assert width() == pytest.approx(1.5 * fitted, abs=2)
    gm.press("Fill the window")
    assert gm.page.locator("#preview").bounding_box()["width"] == gm.page.viewport_size["width"]
    gm.page.keyboard.press("Escape")
    gm.press("Zoom out")

    # As the browser's own zoom to 200% does.
    tools = gm.page.context.new_cdp_session(gm.page)
    metrics = {"width": 640, "height": 360, "deviceScaleFactor": 2, "mobile": False}
    tools.send("Emulation.setDeviceMetricsOverride", metrics)
    gm.page.wait_for_function("() => document.querySelector('.paper > div').clientWidth > 1000")
    tools.send(
        "Emulation.setDeviceMetricsOverride",
        metrics | gm.page.viewport_size | {"deviceScaleFactor": 1},
    )


def test_users_text_stays_text(gm):
    markup = "<img src=x onerror=alert(1)></script><i>"
    roster = {
        "title": markup,
        "rules": "r.yaml",
        "vehicles": [{"name": markup, "design": f"{markup}, {OTTER}"}],
    }
    rules = f"extends: kontes\nname: '{markup}'\nsummary: '{markup}'"
    gm.drop(("<img src=x>.json", json.dumps(roster)), ("r.yaml", rules))
    gm.field(f"Driver of {markup}").fill(markup)
    assert gm.settle().vehicles == [markup]
    assert markup[:20] in gm.preview
    gm.print()
    assert [frame.locator("img[src=x]").count() for frame in gm.page.frames] == [0, 0]
    assert gm.page.locator("iframe").get_attribute("sandbox") == "allow-same-origin"


def test_the_limits_hold_and_a_long_list_comes_in_stages(gm):
    gm.drop(("huge.txt", "x" * 1_000_001))
    assert "1,000,000 bytes" in gm.notice
    gm.paste("x" * 1_000_001)
    assert ("1,000,000 characters" in gm.notice, gm.box.input_value()) == (True, "")
    gm.paste(f"\n\n{OTTER}" * 501)
    assert "limit of 500" in gm.page.locator(".left-out .error").inner_text()
    gm.paste("\n\n".join([OTTER] * 50))
    assert len(gm.vehicles) == 40
    gm.press("Show more")
    assert len(gm.vehicles) == 50


def test_an_input_that_never_ends_gives_way_to_the_next_edit(gm):
    gm.paste(MARTEN)
    # The first worker never hears of this text, so it never answers.
    gm.page.evaluate("""() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (message.request?.includes("Sloth")) window.isStuck = true;
        else postMessage.call(this, message);
      };
    }""")
    gm.edit(MARTEN.replace("Marten", "Sloth"), "Control+a", wait=False)
    gm.page.wait_for_function("() => window.isStuck")
    gm.edit(STOAT, "Control+a")
    assert "Stoat" in gm.preview


def test_a_host_may_drop_the_closing_slash_and_serve_the_engine_as_text(chromium, site, built):
    with chromium.new_context(locale="en-GB") as profile:
        profile.route(site[:-1], lambda route: route.fulfill(path=built / "app" / "index.html"))
        profile.route(
            "**/*.js",
            lambda route: route.fulfill(response=route.fetch(), content_type="text/plain"),
        )
        gm = Visitor(profile).visit(site[:-1])
        assert (gm.status.startswith("An example"), gm.field("Paper").input_value()) == (True, "a4")
        with gm.page.expect_download() as download:
            gm.page.get_by_role("link", name="as one file").click()
        assert (download.value.url, download.value.suggested_filename) == (
            f"{site}duelsheet.html",
            "duelsheet.html",
        )


def test_an_engine_that_does_not_arrive_is_reported(profile, site):
    profile.route("**/engine/*.bin", lambda route: route.fulfill(status=404))
    stranger = Visitor(profile).visit(site)
    assert re.search("could not start.*did not arrive", stranger.status, re.S)
    assert stranger.button("Print the pack").is_disabled()


def test_the_single_file_works_offline_and_carries_its_notices(profile, single_file, built):
    assert (built / "duelsheet.html").stat().st_size < 20_000_000
    profile.set_offline(True)
    gm = Visitor(profile).visit(single_file)
    gm.paste(MARTEN)
    assert_same(gm, gm.print(), duelsheet.build({"a": MARTEN}).html)
    assert [url for url in gm.requests if not url.startswith("data:")] == [single_file]
    footer = gm.page.get_by_role("contentinfo").inner_text()
    assert "Nothing leaves your computer" in footer
    assert "under the permissions granted in the Steve Jackson Games Online Policy" in footer
    gm.press("Licences")
    licences = gm.page.get_by_role("textbox", name="Licences").input_value()
    for name in ("Pyodide", "Python", "pydantic_core", "openpyxl", "@codemirror/view", "preact"):
        assert re.search(f"^=+\n{name}.*\n=+\n\n\\s*\\S", licences, re.M), name
    gm.check_nothing_went_astray()


@pytest.mark.parametrize(("players", "division"), [("6", ""), ("3", "10")])
def test_a_ready_game_prints_as_the_command_lines_does(gm, desk, players, division):
    gm.choose_rules("Classic")
    gm.choose("Players", players)
    gm.choose("Cars", division)
    gm.press("Set up a game")
    assert sum(len(seats) for _, seats in gm.drivers) == int(players)
    desk.run("init", "--players", players, *["--division", division] * bool(division))
    assert_same(gm, gm.print(), from_command_line(desk, "roster.yaml", "--rules", "classic"))
    gm.press("Undo")
    assert gm.drivers == []


def test_a_stock_vehicle_is_added_with_a_press_and_edited_as_any_other(gm):
    gm.press("Pick from the garage")
    gm.choose("Price class", "15")
    offered = [own for own in duelsheet.stock() if own.division == 15]
    cards = gm.page.locator(".stock li").filter(has=gm.page.locator("img"))
    cards.first.wait_for()
    for own, card in zip(offered, cards.all(), strict=True):
        assert own.name in card.inner_text()
        assert own.tactics in card.inner_text()
        assert card.locator("img").evaluate("img => img.decode().then(() => img.naturalWidth)") > 0
    for name in ("Flat Iron", "Egg Timer", "Egg Timer"):
        gm.press(name)
    assert "2 added" in gm.button("Egg Timer").inner_text()
    gm.press("Done")
    assert [name for name, _ in gm.drivers] == ["Flat Iron", "Egg Timer", "Egg Timer"]
    gm.unfold("Flat Iron")
    gm.edit(gm.text.replace("Flat Iron", "Steam Iron"), "Control+a")
    assert "Steam Iron" in gm.preview
