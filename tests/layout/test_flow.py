"""What the layout says of its pages is what gets rendered."""

import random

import pytest

from duelsheet.render.pdf import load_weasyprint
from tests.support.loading import EXAMPLES
from tests.support.rosters import plan_of

PX = 25.4 / 96


@pytest.mark.parametrize(("rules", "layout"), [("kontes", "standard"), ("classic", "large")])
def test_each_section_is_as_tall_as_it_says(pango, rules, layout):
    plan = plan_of((EXAMPLES / "convoy.yaml").read_text(encoding="utf-8"), rules, layout=layout)
    names = [listed.name for listed in plan.contents]
    for built in plan.build(names[0], "cards", "gm", "counters").documents:
        rendered = load_weasyprint().HTML(string=built.html).render().pages
        heights = [
            [box.margin_height() * PX for box in page._page_box.descendants(placeholders=True) if box.element_tag == "section" and type(box).__name__ == "BlockBox"]
            for page in rendered
        ]  # fmt: skip
        told = [[section.height for section in page.sections] for page in built.document.page.pages]
        assert heights == [pytest.approx(page, abs=0.05) for page in told], built.name


def varied_vehicle(chance, number):
    def some(*choices):
        return chance.choice(choices)

    weapons = [
        {"type": some("MG", "RR", "laser", "FT", "MD", "OJ", "HR"), "mount": some("front", "back", "left", "turret")}
        for _ in range(chance.randint(0, 9))
    ]  # fmt: skip
    return {
        "name": f"V{number}",
        "body": some("compact", "luxury", "van", "heavy cycle", "medium trike", "30' bus"),
        "hc": chance.randint(0, 5),
        "top_speed": some(60, 90, 120, 150, 200, 260),
        "armor": {side: chance.randint(0, 70) for side in ("front", "back")},
        "crew": ["driver", *["gunner"] * chance.randint(0, 2)],
        "weapons": weapons,
        "accessories": chance.sample(["spoiler", "airdam", "ramplate", "roll cage", "radar"], 2),
        "notes": "A line to remember. " * chance.randint(0, 12),
    }


@pytest.mark.parametrize("layout", ["standard", "large"])
@pytest.mark.parametrize("rules", ["kontes", "classic"])
def test_no_page_overflows_or_holds_only_reminders(rules, layout):
    chance = random.Random(7)
    plan = plan_of(repr([varied_vehicle(chance, n) for n in range(25)]), rules, layout=layout)
    sheets = [document for document in plan.pack.documents if document.part == "sheets"]
    assert len(sheets) == 25
    for document in sheets:
        for page in document.page.pages:
            assert page.spare >= -0.01, document.title
            assert {s.name for s in page.sections} - {"hit", "equipment", "notes"}, document.title
