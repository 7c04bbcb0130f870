"""pack.html, printed from a browser with its usual settings, has the PDF's pages."""

import re
from collections import Counter, defaultdict

import pypdfium2
import pytest
from bs4 import BeautifulSoup

from tests.conftest import Desk
from tests.support.browsers import printed_by_firefox
from tests.support.loading import EXAMPLES

# Engines may break a line at another word, or round a rule's thickness another way.
POINTS_ACROSS, A_LINE = 2, 18
MARGIN_POINTS = 20


@pytest.fixture(params=["chromium", "firefox"])
def printer(request, tmp_path):
    browser = request.getfixturevalue(request.param)

    def from_chromium(address, _paper):
        with browser.new_page() as page:
            page.goto(address)
            return page.pdf(prefer_css_page_size=True)

    def from_firefox(address, paper):
        browser.navigate(address)
        return printed_by_firefox(browser, "print()", paper, tmp_path / "printed.pdf")

    def printed(path, paper="letter"):
        engine = from_chromium if request.param == "chromium" else from_firefox
        return pages_of(engine(path.as_uri(), paper))

    return printed


class Page:
    def __init__(self, page):
        self.size = page.get_size()
        text = page.get_textpage()
        self.spots = defaultdict(list)
        for index in range(text.count_chars()):
            if not (char := chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))).isspace():
                left, bottom, *_ = text.get_charbox(index)
                # PDFium has its own code for a hyphen that ends a line.
                self.spots[char.replace("\x02", "-")].append((left, self.size[1] - bottom))
        self.text = "".join(text.get_text_range().split())
        self.characters = Counter({char: len(spots) for char, spots in self.spots.items()})
        self.labels = sorted(re.findall(r"page\d+of\d|continued", self.text, re.I))
        shapes = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])
        self.shapes = [(x1 - x0, y1 - y0) for x0, y0, x1, y1 in (s.get_bounds() for s in shapes)]

    def moved_from(self, other, across, down):
        return [
            (char, round(x), round(y))
            for char, spots in self.spots.items()
            for x, y in spots
            if not any(abs(x - a) < across and abs(y - b) < down for a, b in other.spots[char])
        ]

    @property
    def within_margins(self):
        top, bottom = MARGIN_POINTS, self.size[1] - MARGIN_POINTS
        return "".join(c for c, spots in self.spots.items() for _, y in spots if top < y < bottom)

    @property
    def inch(self):
        """The length of the kit's check bar, which is 2 mm high."""
        return next(w for w, h in self.shapes if 60 < w < 84 and 5 < h < 6.2)


def pages_of(pdf):
    return [Page(page) for page in pypdfium2.PdfDocument(pdf)]


def both_ways(folder, *arguments):
    """The pack as a web page, and the pages of its PDF."""
    for format in ("html", "pdf"):
        Desk().run("build", *arguments, "--format", format, "--out", folder / format)
    return folder / "html" / "pack.html", pages_of(folder / "pdf" / "pack.pdf")


@pytest.fixture(
    scope="module",
    params=[
        "duel.yaml kontes letter standard",
        "duel.yaml classic a4 standard",
        "convoy.yaml classic letter standard",
        "garage.txt kontes a4 large",
        "wsccg.yaml wsccg a4 standard",
    ],
)
def pack(request, pango, tmp_path_factory):
    roster, rules, paper, layout = request.param.split()
    options = ("--rules", rules, "--paper", paper, "--layout", layout)
    return roster, paper, *both_ways(tmp_path_factory.mktemp("pack"), EXAMPLES / roster, *options)


def test_a_browser_prints_the_pdfs_pages(pack, printer):
    roster, paper, html, expected = pack
    printed = printer(html, paper)
    assert [page.labels for page in printed] == [page.labels for page in expected]
    for number, (page, twin) in enumerate(zip(printed, expected, strict=True), 1):
        assert page.size == pytest.approx(twin.size, abs=1)
        assert (number, page.characters) == (number, twin.characters)
        assert (number, page.moved_from(twin, page.size[0], A_LINE)) == (number, [])
        moved = page.moved_from(twin, POINTS_ACROSS, A_LINE)
        assert len(moved) <= page.characters.total() / 4, number
    if roster != "wsccg.yaml":
        assert all("Rules:" in page.text for page in printed)
        assert roster == "duel.yaml" or any("continued" in page.labels for page in printed)
        (inch,) = {round(page.inch, 1) for page in printed if "onetrueinch" in page.text}
        assert inch == pytest.approx(72, abs=0.15)


VERSES = "{% for n in range(120) %}<p>Verse {{ n }}</p>{% endfor %}"
# The pager cannot see the first, and parts the others.
OVERFILLING = {
    "custom.css": "section:not(.none) { padding-bottom: 45mm }",
    "sheet/crash.html.j2": VERSES,
    # This one stands in a column.
    "sheet/drive.html.j2": VERSES,
}


@pytest.fixture(scope="module", params=OVERFILLING)
def overfilled(request, pango, tmp_path_factory):
    folder = tmp_path_factory.mktemp("overfilled")
    Desk().write(folder / "mine" / request.param, OVERFILLING[request.param])
    options = ("--only", "sheets", "--templates", folder / "mine")
    return both_ways(folder, EXAMPLES / "garage.csv", *options)


def test_an_overfilled_page_loses_nothing(overfilled, printer):
    html, from_weasyprint = overfilled
    pack = BeautifulSoup(html.read_bytes(), "html.parser")
    for left_out in pack.select(".tight .optional"):
        left_out.decompose()
    sheets = pack.select(".page")
    wanted = Counter("".join("".join(sheet.text for sheet in sheets).upper().split()))
    for pages in (from_weasyprint, printer(html)):
        assert len(pages) > 2  # One for each vehicle.
        assert wanted - Counter("".join(page.within_margins for page in pages).upper()) == {}
