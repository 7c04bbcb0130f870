import pytest

from tests.support import paper
from tests.support.loading import CAR_WARS, ruleset
from tests.support.samples import ORDINARY


@pytest.mark.parametrize("rules", CAR_WARS)
def test_the_large_layout_is_two_pages_at_11_points(printer, rules):
    roster = printer.write("a.yaml", ORDINARY)
    printer.build(roster, "--only", "sheets", "--layout", "large", "--rules", rules)
    pages = paper.read("output/pack.pdf")
    paper.assert_well_set(pages, ruleset(rules).name)
    assert len(pages) == 2
    assert min(word.size for page in pages for word in page.words) >= 11
    assert all(text in pages[0].text for text in ("YOUR TURN", "handling class", "difficulty"))
    assert "2 6 7 8 9 10 0 4 5 6 7 8" in pages[1].text
    assert pages[1].boxes == []
    assert sum(abs(across + down - 22.5) < 0.03 for *_, across, down in pages[1].strokes) > 100
