import pytest

from duelsheet.paging.heights import Ruler
from duelsheet.paging.markup import parse
from duelsheet.paging.pages import Pager
from duelsheet.paging.styles import body_style
from duelsheet.results import open_templates
from tests.support.rosters import words_of

CSS = "body { font-size: 10pt; line-height: 10mm } .kept { break-inside: avoid } .side { float: left; width: 50mm }"


def pager(css=""):
    return Pager(Ruler(open_templates().fonts), body_style(CSS + css), 100, 50, 50)


def pages(html, css=""):
    return [words_of(page) for page in pager(css).pages(html)]


def lines(first, last, form="<p>%d</p>"):
    return "".join(form % number for number in range(first, last + 1))


@pytest.mark.parametrize(
    ("css", "html", "expected"),
    [
        ("", "<p>one<br>two</p>", 20),
        ("p { margin: 1mm 0 2mm; padding: 1cm; border-top: 1mm solid }", "<p>one</p>", 34),
        ("div p { line-height: 2em } div > p { line-height: 5mm }", "<div><p>a</p><aside><p>b</p></aside></div>", 5 + 20 * 25.4 / 72),
        (".a.b { height: 30mm } .a { height: 15mm }", '<p class="b a">a</p><p class="a">b</p>', 45),
        ("@media screen { p { height: 9cm } } p:first-child { height: 9cm } /* p { height: 9cm } */", "<p>a</p>", 10),
        (".gone { display: none }", '<p class="gone">a</p>', 0),
        ("", '<div><div class="side"><p>a</p><p>b</p></div><div class="side"><p>c</p></div></div>', 20),
        ("", '<table><tr><td rowspan="2">a<br>b<br>c</td><td>d</td></tr><tr><td>e</td></tr></table>', 30),
        ("svg { display: block }", '<svg width="5mm" height="17mm"><text>a</text></svg>', 17),
        ("", f"<p>{'word ' * 20}</p>", 20),
        ("p { white-space: nowrap }", f"<p>{'word ' * 20}</p>", 10),
    ],
)  # fmt: skip
def test_heights(css, html, expected):
    assert pager(css).height(*parse(html).elements) == pytest.approx(expected)


def test_markup_comes_back_as_it_was():
    html = '<div class="a">1 < 2 &amp; <b>x</b><br><svg><g></g></svg></i><p>open</div> end'
    assert str(parse(html)) == html


def test_a_kept_block_moves_whole_and_another_is_parted():
    assert pages(f'{lines(1, 3)}<div class="kept">{lines(4, 6)}</div>') == ["1 2 3", "4 5 6"]
    assert pages(f"{lines(1, 3)}<div>{lines(4, 8)}</div>") == ["1 2 3 4 5", "6 7 8"]


def test_a_table_that_is_parted_has_its_headings_again():
    rows = lines(1, 6, "<tr><td>%d</td></tr>")
    html = f'<section class="kept"><h2>Title</h2><table><thead><tr><th>Head</th></tr></thead><tbody>{rows}</tbody></table></section>'
    assert pages(html) == ["Title Head 1 2 3", "Title Head 4 5 6"]
    assert ["again" in page for page in pager().pages(html)] == [False, True]


def test_columns_are_parted_side_by_side():
    html = (
        f'<div><div class="side">{lines(1, 8)}</div><div class="side">{lines(11, 12)}</div></div>'
    )
    assert pages(html) == ["1 2 3 4 5 11 12", "6 7 8"]


def test_a_last_page_is_not_left_nearly_empty():
    assert pages(lines(1, 6)) == ["1 2 3", "4 5 6"]


def test_a_heading_stays_with_what_follows():
    html = f'{lines(1, 3)}<h3>Title</h3><div class="kept">{lines(4, 5)}</div>'
    assert pages(html, "h3 { break-after: avoid }") == ["1 2 3", "Title 4 5"]


def test_what_no_page_can_hold_is_not_lost():
    assert pages(f"<p>1</p><p>{'2<br>' * 9}</p>") == ["1", " ".join("2" * 9)]
