import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import duelsheet
from duelsheet.reading.problems import Place, Problem
from tests.support.loading import ROOT

TWO = "vehicles:\n- {name: Heron, hc: 3}\n- {name: Anvil, hc: 2}"
HOUSE = "extends: kontes\nname: Tuesday rules"


def names(listed):
    return [one.name for one in listed]


def test_the_manuals_example_runs_with_no_printer_console_or_process(tmp_path):
    manual = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", manual, re.S)[1]
    script = f"""
import sys
import duelsheet
assert not [name for name in sys.modules if name.startswith(("duelsheet.", "pydantic"))]
for name in ("weasyprint", "typer", "rich", "multiprocessing", "pypdf", "duelsheet.cli"):
    sys.modules[name] = None
{example}"""
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.stderr, list(tmp_path.iterdir())) == ("", [])
    assert done.stdout.startswith("sheets/heron 1 Heron ")


def test_the_pages_are_the_command_lines(desk):
    desk.run("build", desk.write("a.yaml", TWO), "--format", "html", "--paper", "a4")
    result = duelsheet.build({"a.yaml": TWO}, paper="A4")
    assert names(result.documents) == ["sheets/heron", "sheets/anvil", "cards", "gm", "counters"]
    pages = {document.name: document.html for document in result.documents} | {"pack": result.html}
    for name, html in pages.items():
        assert Path(f"output/{name}.html").read_text(encoding="utf-8") == html


def test_one_document():
    result = duelsheet.build({"a.yaml": TWO.encode()}, document="sheets/anvil", parts=["sheets"])
    assert names(result.documents) == ["sheets/anvil"]
    assert names(result.contents) == ["sheets/heron", "sheets/anvil"]
    assert "Heron" not in result.html


def test_the_roster_as_understood(desk):
    plan = duelsheet.plan({"a.yaml": TWO})
    assert json.loads(json.dumps(plan.roster))["vehicles"] == desk.vehicles("a.yaml", TWO)
    assert [(place.file, place.line) for place in plan.places] == [("a.yaml", 2), ("a.yaml", 3)]


def test_an_error_leaves_no_documents():
    result = duelsheet.build({"a.yaml": TWO.replace("hc: 2", "hc: 2, wieght: 900")})
    (problem,) = result.problems
    assert (problem.severity, problem.file, problem.line) == ("error", "a.yaml", 3)
    assert (problem.message, problem.fix) == ('unknown key "wieght"', 'did you mean "weight"?')
    assert (result.documents, result.html) == ([], "")


@pytest.mark.parametrize(
    ("message", "fix"),
    [('"a; b" is unknown', 'did you mean "c"?'), ('cannot read "red; 6" wheels"', "cut it; or not"), ("no fix", "")],
)  # fmt: skip
def test_a_users_semicolon_does_not_start_the_fix(message, fix):
    problem = Problem(Place("a"), "; ".join(filter(None, (message, fix))))
    assert (problem.message, problem.fix) == (message, fix)


@pytest.mark.parametrize(
    "options",
    [{"rules": "nope"}, {"paper": "a3"}, {"surface": "jam"}, {"scale": 9}, {"parts": "hats"}, {"layout": "tiny"}, {"document": "nope"}],
    ids=str,
)  # fmt: skip
def test_a_bad_option_is_a_problem_that_names_no_flag(options):
    (problem,) = duelsheet.build({"a.yaml": TWO}, **options).problems
    assert (problem.file, problem.option, bool(problem.fix)) == ("", *options, True)
    assert "--" not in str(problem)


def test_a_mistyped_option_is_not_ignored():
    with pytest.raises(TypeError, match="ruels"):
        duelsheet.build({"a.yaml": TWO}, ruels="classic")


@pytest.mark.parametrize(
    ("sources", "rules"),
    [
        ({"a.yaml": TWO, "house.yaml": HOUSE}, "house.yaml"),
        ({"club/a.yaml": "rules: ../house\n" + TWO, "house.yaml": HOUSE}, None),
        ({"a.yaml": TWO, "house.yaml": HOUSE.replace("kontes", "[kontes, part.yaml]"), "part.yaml": "caveat: Ours."}, "house"),
    ],
)  # fmt: skip
def test_house_rules_among_the_sources(sources, rules):
    plan = duelsheet.plan(sources, rules=rules)
    assert (plan.problems, plan.rules.title) == ([], "Tuesday rules (house rule on Kontes)")
    assert names(duelsheet.house_rules(sources)) == ["house.yaml"]


@pytest.mark.parametrize(("rules", "severity"), [(None, "error"), ("classic", "note")])
def test_a_house_rule_is_never_passed_over_in_silence(rules, severity):
    (problem,) = duelsheet.plan({"a.yaml": TWO, "house.yaml": HOUSE}, rules=rules).problems
    assert (problem.severity, problem.file) == (severity, "house.yaml")


def test_no_file_on_disk_is_read(desk):
    path = Path(desk.write("house.yaml", HOUSE)).resolve()
    for name in ("house.yaml", path):
        (problem,) = duelsheet.plan({"a.yaml": f"rules: {name}\n{TWO}"}).problems
        assert problem.message.startswith("there is no ruleset or file")


def test_rules_are_kept_by_content():
    def rules(text):
        return duelsheet.plan({"a.yaml": TWO, "h.yaml": text}, rules="h.yaml").understood.rules

    assert rules(HOUSE) is rules(HOUSE.encode())
    assert rules(HOUSE.replace("Tuesday", "Friday")).name == "Friday rules"


def test_templates_in_memory():
    def build(**templates):
        return duelsheet.build({"a.yaml": TWO}, parts="sheets", templates=templates)

    assert "h1 { color: teal }" in build(**{"custom.css": "h1 { color: teal }"}).html
    (problem,) = build(**{"custom.css": "\n{% if %}"}).problems
    assert (problem.file, problem.line) == ("custom.css", 2)


def test_blanks_cards_and_the_comparison():
    assert names(duelsheet.build({}, blank=True).documents) == ["blank"]
    assert duelsheet.build({}).problems[0].message == "there is no roster"
    deck = (ROOT / "examples/wsccg.yaml").read_bytes()
    assert names(duelsheet.build({"deck.yaml": deck}).documents) == ["cards"]
    compared = duelsheet.compare({"a.yaml": TWO, "house.yaml": HOUSE}, "classic", "house.yaml")
    assert (compared.problems, "Tuesday rules" in compared.html) == ([], True)


def test_the_built_in_rulesets():
    listed = {rules.name: rules for rules in duelsheet.rulesets()}
    assert list(listed) == ["classic", "kontes", "unclevl", "wsccg"]
    assert all(rules.summary for rules in listed.values())
    assert ("ice" in listed["kontes"].surfaces, listed["wsccg"].surfaces) == (True, ())


def test_one_roster_can_carry_its_house_rules_and_options():
    rules = "rules: {name: Ours, extends: {extends: classic, caveat: Inner.}}"
    sources = {"a.yaml": f"{rules}\nscale: 3\nonly: [gm, sheets]\npaper: a4\n{TWO}"}
    plan = duelsheet.plan(sources)
    assert (plan.rules.title, plan.understood.rules.caveat) == (
        "Ours (house rule on Classic)",
        "Inner.",
    )
    assert (plan.scale, plan.parts, plan.paper) == (3, ("sheets", "gm"), "a4")
    plan = duelsheet.plan(sources, rules="kontes", scale=1, parts="cards")
    assert (plan.rules.title, plan.scale, plan.parts) == ("Kontes", 1, ("cards",))


def test_a_mistake_in_rules_written_in_place_has_its_line():
    (problem,) = duelsheet.plan(
        {"a.yaml": f"{TWO}\nrules:\n  extends: kontes\n  contrl: 1"}
    ).problems
    assert (problem.file, problem.line) == ("a.yaml", 6)
