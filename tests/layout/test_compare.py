from tests.support import paper
from tests.support.loading import EXAMPLES


def test_heat_maps_and_words(press):
    press.write("a.yaml", "- {name: One, hc: 3, top_speed: 120}\n- {name: Two, hc: 3}")
    press.run("compare", "classic", "kontes", "a.yaml")
    (page,) = paper.read("output/compare.pdf")
    paper.assert_well_set([page], "Classic, and Kontes")
    assert "One, Two" in page.text
    keep, wreck, _ = ([word.text for word in page.line(row)] for row in page.find("75–80")[::3])
    # D6 at 80 mph is Kontes's first example.
    assert (keep[6::8], wreck[6::8]) == (["50", "58", "+8"], ["36", "3", "−33"])
    # Three D3s at 60 mph: 2/3 x 1/3 under Classic, and 35/36 cubed under Kontes.
    assert [word.text for word in page.line(page.find("60")[-1])][4::6] == ["22", "92", "+70"]
    assert "Largest fall: D7 at 115 mph, from 92% under Classic to 28%." in page.text


def test_typical_vehicles_and_a_house_rule(press):
    press.run("compare", "unclevl", EXAMPLES / "harsh-3d6.yaml")
    pages = paper.read("output/compare.pdf")
    paper.assert_well_set(pages, "UnclEvl, and Harsh 3d6")
    assert len(pages) <= 4
    assert all("reconstruction" in page.text for page in pages)


def test_a_ruleset_against_itself(desk):
    assert (
        desk.run("compare", "kontes", "kontes", "--format", "html").stdout.count(
            "exactly as likely"
        )
        == 9
    )


def test_the_card_game_has_no_control_roll(desk):
    assert "Car Wars only" in desk.problems("compare", "kontes", "wsccg")[0]
