import json
import re
import socket
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

import duelsheet
from tests.support import paper

CAR = "- {name: A, hc: 3}"
SQUARE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20"><text y="15">%s</text></svg>'
)
EXTRA = '{%% extends "builtin/sheet.html.j2" %%}{%% block extra %%}%s{%% endblock %%}'


def sheet_text(printer, code=0):
    result = printer.run(
        "build", printer.write("a.yaml", CAR), "--only", "sheets", "--templates", "mine", code=code
    )
    return " ".join(page.text for page in paper.read("output/pack.pdf")), result.stderr


def test_a_template_can_extend_ours_and_use_its_own_pictures(printer):
    printer.write(
        "mine/sheet.html.j2",
        EXTRA % '<p>HC {{ page.driving.hc[0].value }} club</p><img src="logo.svg">',
    )
    printer.write("mine/logo.svg", SQUARE % "Logo")
    text, notes = sheet_text(printer)
    assert ("HC 3 club" in text, "Logo" in text, "crash card" in text, notes) == (
        True,
        True,
        True,
        "",
    )
    printer.write("mine/logo.svg", SQUARE % "Newer")
    assert "Newer" in sheet_text(printer)[0]


@pytest.mark.parametrize(
    "line", ['{% include "builtin/style.css" %}', '@import "builtin/style.css";']
)
def test_a_stylesheet_can_extend_ours(printer, line):
    printer.write("mine/style.css", line + '\nh1::after { content: " of the club" }')
    text, notes = sheet_text(printer)
    assert ("A of the club" in text, "Steve Jackson Games" in text, notes) == (True, True, "")


@pytest.mark.parametrize(
    ("template", "problem"),
    [
        ("\n{{ page.nope }}", ":2: template error"),
        ("\n\n{% if %}", ":3: template error"),
        ('{% include "../a.yaml" %}', ":1: there is no template"),
        ('{% extends "sheet.html.j2" %}', ":1: a template includes itself"),
    ],
)
def test_a_broken_template_is_named(desk, template, problem):
    Path("mine").mkdir()
    Path("mine/sheet.html.j2").write_text(template)
    (line,) = desk.problems(
        "build", desk.write("a.yaml", CAR), "--templates", "mine", "--format", "html"
    )
    assert f"sheet.html.j2{problem}" in line


def test_rendering_reads_no_other_file_and_opens_no_connection(printer):
    printer.write("secret.svg", SQUARE % "Secret")
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        sources = (
            "../secret.svg",
            Path("secret.svg").resolve().as_uri(),
            f"http://127.0.0.1:{server.getsockname()[1]}/x.svg",
        )
        printer.write(
            "mine/sheet.html.j2", EXTRA % "".join(f'<img src="{source}">' for source in sources)
        )
        text, notes = sheet_text(printer)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert "Secret" not in text
    assert notes.count("in a template folder are read") == 3


def test_a_folder_that_overrides_nothing_is_pointed_out(desk):
    desk.write("mine/my.css", "h1 { color: red }")
    notes = desk.run("build", "--templates", "mine", "--format", "html", "--only", "cards").stderr
    assert "none of these files is used; call a stylesheet custom.css" in notes


def test_a_name_stays_text(printer):
    name = '<b>"&{{1}}</style>\\41'
    printer.build(
        printer.write(
            "a.yaml",
            json.dumps({"title": name, "vehicles": [{"name": name, "hc": 3, "notes": name}]}),
        )
    )
    texts = [
        " ".join(page.text for page in paper.read(f"output/{file}.pdf"))
        for file in ("sheets/b-1-style-41", "gm")
    ]
    assert [text.count(name) for text in texts] == [2, 3]


def test_a_character_that_no_font_has_is_reported(printer):
    notes = printer.run(
        "build",
        printer.write("a.yaml", "- {name: A, hc: 3}\n- {name: B \U00013441\U0010fffd ★, hc: 3}"),
        "--only",
        "sheets",
    ).stderr
    assert "a.yaml:2: note: Duelsheet's font has no" in notes
    assert "U+2605" in notes
    assert "U+10FFFD" in notes


def test_web_pages_are_self_contained(desk):
    desk.write("mine/sheet.html.j2", EXTRA % '<img src="logo.svg">')
    desk.write("mine/logo.svg", SQUARE % "Logo")
    desk.run("build", desk.write("a.yaml", CAR), "--format", "html", "--templates", "mine")
    links = re.findall(
        r"""(?:url\(|src=|href=)["']?(.{5})""",
        Path("output/sheets/a.html").read_text(encoding="utf-8"),
    )
    assert links == ["data:"] * 3


def body_with(templates):
    roster = {"a.yaml": "- {name: A, hc: 3, weapons: MG front, accessories: radar}"}
    result = duelsheet.build(roster, parts="sheets", templates=templates)
    assert result.problems == []
    return result.documents[0]


def headings(document):
    return re.findall(r"<h2><b>(.*?)</b>", document.body)


def test_sections_can_be_reordered_and_dropped():
    own = '{% extends "builtin/sheet.html.j2" %}{% set rows = [["shoot weapons", "add"], ["drive", "damage"]] %}{% block hit %}{% endblock %}'
    assert headings(body_with({"sheet.html.j2": own})) == ["Shoot", "Then add", "Drive", "Damage", "Gear"]  # fmt: skip


def test_what_a_user_adds_is_dealt_and_counted(printer):
    printer.write("mine/custom.css", "section { margin-top: 20mm }")
    text, notes = sheet_text(printer)
    assert ("page 2 of 2" in text, "A, continued" in text, notes) == (True, True, "")


def test_the_first_releases_stylesheets_and_templates_still_work():
    own = '{% extends "builtin/sheet.html.j2" %}{% block equipment %}<ul>{% for item in page.equipment %}<li>{{ item }}</li>{% endfor %}</ul>{% endblock %}'
    page = BeautifulSoup(body_with({"sheet.html.j2": own}).body, "html.parser")
    assert [item.text for item in page.select(".equipment li")] == ["Radar"]
    assert all(map(page.select, (".weapons td", ".number", ".maneuver td", ".hazard td")))


def test_the_upgrade_step_for_a_driving_table_of_ones_own():
    """As the changelog gives it."""
    own = "{% for band in page.driving.bands %}{% for move in band.moves %}<p>{{ move.speed }}: {{ band.cells[-1].need }}</p>{% endfor %}{% endfor %}"
    assert "<p>50: 7</p>" in body_with({"sheet/drive.html.j2": own}).body
