from tests.support import paper
from tests.support.loading import EXAMPLES


def test_heat_maps_and_words(printer):
    printer.write("a.yaml", "- {name: One, hc: 3, top_speed: 120}\n- {name: Two, hc: 3}")
    printer.run("compare", "classic", "kontes", "a.yaml")
    (page,) = paper.read("output/compare.pdf")
    paper.assert_well_set([page], "Classic, and Kontes")
    assert "One, Two" in page.text
    assert {word.size for word in page.words if word.baseline < 260} <= {8, 8.5, 11.5, 14.4, 14.5}
    keep, wreck, _ = ([word.text for word in page.line(row)] for row in page.find("75–80"))
    # D6 at 80 mph is Kontes's first example.
    assert (keep[6::7], wreck[6::7]) == (["50", "58", "+8"], ["36", "3", "−33"])
    assert "original creation" in page.text


def test_a_fast_vehicle_continues_on_a_labelled_page(printer):
    printer.run(
        "compare",
        "classic",
        "kontes",
        printer.write("a.yaml", "- {name: Dart, hc: 3, top_speed: 250}"),
    )
    pages = paper.read("output/compare.pdf")
    paper.assert_well_set(pages, "Classic, and Kontes")
    assert pages[1].text.startswith("Dart, continued")
    assert sum(word.text.endswith("–250") for page in pages for word in page.words) == 3


def test_typical_vehicles_and_a_house_rule(printer):
    printer.run("compare", "unclevl", EXAMPLES / "harsh-3d6.yaml")
    pages = paper.read("output/compare.pdf")
    paper.assert_well_set(pages, "UnclEvl, and Harsh 3d6")
    assert len(pages) <= 4
    assert any("3d6 (was 2d6)" in page.text for page in pages)
    assert all("reconstruction" in page.text for page in pages)


def test_a_ruleset_against_itself(desk):
    assert (
        desk.run("compare", "kontes", "kontes", "--format", "html").stdout.count(
            "exactly as likely"
        )
        == 9
    )


def test_the_findings_are_printed_as_plain_text(desk):
    roster = desk.write(
        "a.yaml", "- {name: R&D's <Van>, hc: 3, top_speed: 120, accessories: spoiler}"
    )
    lines = desk.run("compare", "classic", "kontes", roster, "--format", "html").stdout.splitlines()
    assert lines[-4] == "R&D's <Van>: handling 3, skill 0, handling +1 from 65 mph (spoiler)"
    assert lines[-2].startswith("  A wreck on a maneuver is ")
    assert " points less likely under Kontes, on average. It falls most for a D7 at " in lines[-2]


def test_the_card_game_has_no_control_roll(desk):
    assert "Car Wars only" in desk.problems("compare", "kontes", "wsccg")[0]
