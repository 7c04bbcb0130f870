"""Users' text stays text, whichever file it came from."""

import json
import os
import re

import pytest

import duelsheet

RAW = "Odd\f\x1b[1m\x1b]0;\x07\x9b\u202eone"
ESCAPED = json.dumps(RAW)
CAR = "- {name: A, hc: 3}"
CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e\ud800-\udfff]")


@pytest.mark.parametrize(
    ("sources", "rules"),
    [
        ({"a.yaml": f"title: {ESCAPED}\nvehicles: [{{name: {ESCAPED}, hc: 3}}]"}, None),
        ({"a.csv": f"{RAW}\nname,hc,driver\n{RAW},3,{RAW}"}, None),
        ({"a.txt": f"Bug -- Compact, {RAW}, Armor: F20, HC 3"}, None),
        ({"a.yaml": CAR, "h.yaml": f"extends: kontes\nname: {ESCAPED}\ncaveat: {ESCAPED}"}, "h.yaml"),
        ({"a.yaml": CAR, f"{RAW}\udcff.yaml": "extends: kontes"}, f"{RAW}\udcff.yaml"),
    ],
    ids=["yaml", "csv", "design", "house rule", "file name"],
)  # fmt: skip
def test_no_control_reaches_a_page_or_a_message(sources, rules):
    result = duelsheet.build(sources, rules=rules, parts="sheets")
    shown = result.html + result.plan.rules.title + "".join(map(str, result.problems))
    assert ("Odd" in result.html, CONTROL.findall(shown)) == (True, [])


@pytest.mark.skipif(os.name != "posix", reason="needs such a file name")
def test_no_control_in_a_file_name_reaches_the_terminal(desk):
    (line,) = desk.problems("check", desk.write(f"{RAW}\n.yaml", "- {name: A}"))
    assert line == "Odd ]0;one .yaml:1: hc is missing; add the handling class, such as HC 3"
