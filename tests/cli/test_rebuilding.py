"""A stale sheet is a wrong sheet."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

import duelsheet
from duelsheet.cli import patching
from duelsheet.render.html import Templates
from tests.support.loading import EXAMPLES, ROOT

ROSTER = "rules: house.yaml\nvehicles: [{name: A, hc: 3}, {name: B, hc: 2}]"
SHEET = Path("output/sheets/a.pdf")
COMMAND = ("a.yaml", "--templates", "mine", "--only", "sheets")


@pytest.fixture
def built(printer):
    printer.write("a.yaml", ROSTER)
    printer.write("house.yaml", "extends: kontes")
    Path("mine/fonts").mkdir(parents=True)
    shutil.copy(ROOT / "templates/fonts/regular.ttf", "mine/fonts/regular.ttf")
    printer.build(*COMMAND)
    return printer


def test_nothing_changed(built):
    written = SHEET.stat().st_mtime_ns
    assert built.build(*COMMAND).stdout.startswith("Nothing changed")
    assert SHEET.stat().st_mtime_ns == written


def test_every_pdf_asks_for_true_size(built):
    for file in (SHEET, "output/pack.pdf"):
        assert PdfReader(file).viewer_preferences.print_scaling == "/None"


def test_one_car_edited(built):
    built.write("a.yaml", ROSTER.replace("hc: 2", "hc: 1"))
    assert built.build(*COMMAND).stdout.splitlines() == [
        "Wrote sheets/b.pdf, pack.pdf in output. Already up to date: 1 file.",
        f"Print {Path('output/pack.pdf')}: 2 pages of Letter, single-sided, at 100%.",
    ]


@pytest.mark.parametrize(
    ("file", "content", "options"),
    [
        ("a.yaml", ROSTER.replace("hc: 3", "hc: 4"), ()),
        ("house.yaml", "extends: kontes\ncontrol: {base_target: 3}", ()),
        ("mine/sheet/header.html.j2", "<h1>Mine</h1>", ()),
        ("mine/custom.css", "h1 { color: red }", ()),
        ("mine/fonts/regular.ttf", (ROOT / "templates/fonts/bold.ttf").read_bytes(), ()),
        ("a.yaml", ROSTER, ("--paper", "a4")),
        ("a.yaml", ROSTER, ("--surface", "ice")),
    ],
    ids=["roster", "rules", "template", "stylesheet", "font", "paper", "surface"],
)
def test_every_input_is_noticed(built, file, content, options):
    before = SHEET.read_bytes(), Path("output/pack.pdf").read_bytes()
    built.write(file, content)
    built.build(*COMMAND, *options)
    assert SHEET.read_bytes() != before[0]
    assert Path("output/pack.pdf").read_bytes() != before[1]


def test_pages_are_laid_out_only_if_something_has_changed(desk, monkeypatch):
    laid_out, real = [], Templates.body
    monkeypatch.setattr(Templates, "body", lambda *given: laid_out.append(1) or real(*given))

    def build(*options):
        laid_out.clear()
        desk.run("build", "a.yaml", "--format", "html", "--only", "sheets", *options)
        return len(laid_out), Path("output/sheets/a.html").read_bytes()

    desk.write("a.yaml", ROSTER)
    desk.write("house.yaml", "extends: kontes")
    _, first = build()
    assert build() == (0, first)
    Path("output/sheets/a.html").unlink()
    assert build() == (1, first)
    desk.write("house.yaml", "extends: classic")
    _, second = build()
    desk.write("a.yaml", ROSTER.replace("hc: 3", "hc: 4"))
    assert len({first, second, build()[1], build("--surface", "ice")[1]}) == 4


def test_a_new_version_builds_again(built, monkeypatch):
    monkeypatch.setattr(duelsheet, "__version__", "99")
    assert "sheets/a.pdf" in built.build(*COMMAND).stdout


@pytest.mark.parametrize("file", [SHEET, Path("output/pack.pdf"), Path("output/.duelsheet.json")])
@pytest.mark.parametrize(
    "harm",
    [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:500])],
    ids=["deleted", "cut short"],
)
def test_a_lost_or_damaged_file_comes_back(built, file, harm):
    whole = file.read_bytes()
    harm(file)
    built.run("build", *COMMAND)
    assert file.read_bytes() == whole


def test_same_input_same_bytes_in_any_process(printer, monkeypatch):
    """One build renders in parallel, and the other in this process."""
    subprocess.run(
        [sys.executable, "-m", "duelsheet", "build", EXAMPLES / "duel.yaml", "--out", "first"],
        check=True,
    )
    monkeypatch.setattr("duelsheet.cli.workers._cores", lambda: 1)
    printer.build(EXAMPLES / "duel.yaml")
    assert Path("first/pack.pdf").read_bytes() == Path("output/pack.pdf").read_bytes()
    pack = PdfReader("output/pack.pdf")
    marks = [(item.title, pack.get_destination_page_number(item)) for item in pack.outline]
    assert marks[:2] == [("1 Copper Heron (Odile)", 0), ("2 Anvil Chorus (Bram)", 1)]
    kit = len(pack.pages) - len(PdfReader("output/counters.pdf").pages)
    assert marks[6:] == [("Lookup cards", 6), ("GM pages", 9), ("Table kit", kit)]


def test_one_page_of_a_long_document_is_rendered_again_and_it_reads_as_a_fresh_one(printer, monkeypatch):  # fmt: skip
    monkeypatch.setattr(patching, "_FEWEST_PAGES", 3)
    applied, real = [], patching.Patch.applied
    monkeypatch.setattr(patching.Patch, "applied", lambda *a: applied.append(a[0].changed) or real(*a))  # fmt: skip
    duel = (EXAMPLES / "duel.yaml").read_text(encoding="utf-8")
    for armor, out in ((45, "output"), (44, "output"), (43, "output"), (43, "fresh")):
        roster = printer.write("a.yaml", duel.replace("front: 45", f"front: {armor}"))
        printer.run("build", roster, "--only", "gm", "--out", out)
    patched, fresh = (PdfReader(f"{out}/gm.pdf") for out in ("output", "fresh"))
    assert [len(changed) for changed in applied] == [1, 1]
    assert [page.extract_text() for page in patched.pages] == [page.extract_text() for page in fresh.pages]  # fmt: skip
    assert patched.viewer_preferences.print_scaling == "/None"
    assert Path("output/gm.pdf").stat().st_size < 1.5 * Path("fresh/gm.pdf").stat().st_size
