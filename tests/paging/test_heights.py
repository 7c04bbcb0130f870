"""What the pager says of a page is what gets rendered."""

import random

import pytest

from duelsheet.layout.theme import PAGE_BREAK
from duelsheet.paging.markup import parse
from duelsheet.render.pdf import laid_out
from tests.support.loading import EXAMPLES
from tests.support.rosters import plan_of

PX = 25.4 / 96


def heights(built):
    """Of what each page holds: as told, and as WeasyPrint has it."""
    templates, pager = built.templates, built.templates.pager(built.document)
    told = [pager.height(*parse(page).elements) for page in built.body.split(PAGE_BREAK)]
    html = templates.html([(built.document, built.body)], "")
    rendered = []
    for page in laid_out(html, templates.stylesheet, templates.assets).pages:
        article = next(box for box in page._page_box.descendants() if box.element_tag == "article")
        blocks = [b for b in article.children[0].children if b.element.get("class") != "continued"]
        rendered.append(sum(block.margin_height() for block in blocks) * PX)
    return told, rendered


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


def varied_sheets(count, rules, layout):
    chance = random.Random(7)
    roster = repr([varied_vehicle(chance, number) for number in range(count)])
    return plan_of(roster, rules, layout=layout, parts="sheets").build().documents


@pytest.mark.parametrize(("rules", "layout"), [("kontes", "standard"), ("classic", "large")])
def test_each_page_is_no_taller_than_it_is_told_and_little_shorter(pango, rules, layout):
    convoy = plan_of((EXAMPLES / "convoy.yaml").read_text(encoding="utf-8"), rules, layout=layout)
    documents = [*varied_sheets(4, rules, layout), *convoy.build("cards", "gm").documents]
    for built in documents:
        told, rendered = heights(built)
        assert len(told) == len(rendered), built.name
        assert all(-0.3 < a - b < 12 for a, b in zip(told, rendered, strict=True)), (built.name, told, rendered)  # fmt: skip


@pytest.mark.parametrize("layout", ["standard", "large"])
@pytest.mark.parametrize("rules", ["kontes", "classic"])
def test_no_page_overflows_or_is_nearly_empty(rules, layout):
    documents = varied_sheets(25, rules, layout)
    assert len(documents) == 25
    for built in documents:
        pager = built.templates.pager(built.document)
        for number, page in enumerate(built.body.split(PAGE_BREAK)):
            room = pager.later_room if number else pager.room
            assert room / 4 < pager.height(*parse(page).elements) <= room + 0.01, built.title
