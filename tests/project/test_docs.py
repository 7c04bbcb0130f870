import re
import shlex
import shutil
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from docs import make_pictures
from duelsheet.odds.control import Calculator, Handling
from duelsheet.roster import models
from tests.support.loading import EXAMPLES, ROOT, ruleset

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REMAKE = "stale: run docs/make_pictures.py"


def text(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name
)
def test_every_command_and_roster_works(desk, page):
    """A file's block names it in its first line. `.ci/run` runs run.py itself."""
    shutil.copytree(EXAMPLES, "examples")
    unused = set()
    for language, block in blocks(page):
        if language == "text":
            assert desk.run("check", "-", stdin=block).stdout
        elif language == "python":
            exec(block, {})
        elif language != "sh":
            unused.add(desk.write(block.split()[1], block))
        for line in block.splitlines() if language == "sh" else ():
            command, _, saved_as = line.replace("python3 run.py", "duelsheet").partition(" > ")
            program, *arguments = shlex.split(command, comments=True)
            assert program == "duelsheet"
            if arguments[:1] not in (["test"], ["app"]):
                output = desk.run(*arguments).stdout
                unused = {name for name in unused if Path(name).parts[0] not in arguments}
                desk.write(saved_as or "printed", output)
    assert unused == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")((?!http)[^)"]+)', page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_every_ruling_is_listed():
    data = "".join(
        path.read_text(encoding="utf-8") for path in (ROOT / "rules_data").rglob("*.yaml")
    )
    keys = re.findall(r"^ *([\w -]+):.*# Ruling:", data, re.M)
    assert len(keys) == data.count("Ruling:") > 0
    assert [key for key in keys if f"`{key}`" not in text("rules.md") + text("wsccg.md")] == []


@pytest.mark.parametrize("form", [models.Vehicle, models.Driver, models.CrewMember, models.Weapon])
def test_every_roster_key_is_listed(form):
    assert [key for key in form.model_fields if f"`{key}`" not in text("roster.md")] == []


def test_the_comparison_of_kontes_with_classic():
    rows = re.findall(r"^\| (\d+)–(\d+) \| (.*) \|$", text("rules.md"), re.M)
    assert len(rows) == 4
    for low, high, printed in rows:
        cells = [(v, d) for v in range(int(low), int(high) + 1, 5) for d in range(1, 8)]
        means = [
            sum(
                getattr(Calculator(ruleset(rules)).odds(Handling(3), *cell), chance)
                for cell in cells
            )
            / len(cells)
            for chance in ("keep", "wreck")
            for rules in ("classic", "kontes")
        ]
        assert printed == " | ".join(f"{100 * float(mean):.1f}" for mean in means)


def test_the_example_pack_and_the_pictures_are_current(pango, tmp_path):
    fresh = make_pictures.printed(("build",), "pack.pdf", tmp_path)

    def pages(pdf):
        return [make_pictures.fingerprint(pdf, n + 1) for n in range(len(PdfReader(pdf).pages))]

    assert pages(make_pictures.PACK) == pages(fresh), REMAKE
    for name, (command, file, number) in make_pictures.PICTURES.items():
        current = make_pictures.fingerprint(make_pictures.printed(command, file, tmp_path), number)
        with Image.open(make_pictures.FOLDER / f"{name}.png") as picture:
            assert picture.info["page"] == current, REMAKE


def test_folders_import_only_what_the_architecture_allows():
    rows = re.findall(r"^\| `(\w+)` \|.*\|(.*)\|$", text("architecture.md"), re.M)
    package = ROOT / "generator" / "duelsheet"
    assert {name for name, _ in rows} == {
        path.parent.name for path in package.glob("*/__init__.py")
    }
    for folder, allowed in rows:
        source = "".join(
            path.read_text(encoding="utf-8") for path in (package / folder).rglob("*.py")
        )
        imported = set(re.findall(r"(?:from|import) duelsheet\.(\w+)", source)) - {folder}
        assert allowed.strip() == "all" or imported == set(re.findall(r"\w+", allowed)), folder
