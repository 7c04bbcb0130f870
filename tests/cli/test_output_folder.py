import errno
import json
import shutil
from pathlib import Path

import pytest

from duelsheet.cli.folder import Made, OutputFolder
from duelsheet.reading.problems import Report
from duelsheet.render.pdf import Rendered

TWO = "- {name: A, hc: 3}\n- {name: B, hc: 2}"
OTHER = "- {name: A, hc: 1}\n- {name: C, hc: 2}"


def build(desk, roster, *options, code=0):
    """As web pages, which need no Pango and go through the same folder."""
    return desk.run("build", desk.write("a.yaml", roster), "--format", "html", *options, code=code)


def snapshot():
    return {
        path.as_posix(): path.read_bytes()
        for path in Path("output").rglob("*")
        if path.is_file() and path.suffix != ".lock"
    }


def sheets():
    return sorted(path.name for path in Path("output/sheets").iterdir())


def test_names_make_safe_and_different_files(desk):
    names = ["../x", "CON", "a/b", "A B", "a-b", "a b 2", "...", "Žár", "x" * 80]
    build(desk, json.dumps([{"name": name, "hc": 1} for name in names]))
    stems = ["x", "con-sheet", "a-b", "a-b-2", "a-b-3", "a-b-2-2", "vehicle", "žár", "x" * 80]
    assert sheets() == sorted(f"{stem}.html" for stem in stems)


def test_a_removed_vehicles_sheet_goes_and_a_users_file_stays(desk):
    build(desk, TWO)
    desk.write("output/sheets/mine.html", "mine")
    assert "Removed, as out of date: sheets/b.html" in build(desk, OTHER).stdout
    assert sheets() == ["a.html", "c.html", "mine.html"]


def test_a_file_that_we_did_not_write_is_not_overwritten(desk):
    build(desk, TWO)
    desk.write("output/sheets/c.html", "mine")
    before = snapshot()
    assert "c.html: is in the way" in build(desk, OTHER, code=2).stderr
    assert snapshot() == before


def test_what_a_user_made_of_our_files_is_kept(desk):
    build(desk, TWO)
    desk.write("output/sheets/a.html", "my notes on A")
    desk.write("output/sheets/b.html", "my notes on B")
    build(desk, OTHER)
    assert sheets() == ["a.html", "a.html.1.bak", "b.html", "c.html"]
    assert Path("output/sheets/a.html.1.bak").read_text() == "my notes on A"


def test_a_manifest_cannot_name_files_outside(desk):
    build(desk, TWO)
    manifest = json.loads(Path("output/.duelsheet.json").read_text())
    Path("outside.html").write_bytes(Path("output/sheets/b.html").read_bytes())
    desk.write(
        "output/.duelsheet.json",
        json.dumps(manifest | {"../outside.html": manifest["sheets/b.html"]}),
    )
    build(desk, OTHER)
    assert Path("outside.html").exists()


@pytest.mark.parametrize(
    ("method", "call", "failure", "code", "message"),
    [
        ("write_bytes", 4, OSError(errno.ENOSPC, "full"), 2, "the disk is full"),
        ("replace", 6, PermissionError(errno.EACCES, "locked"), 2, "close it in your viewer"),
        ("replace", 7, KeyboardInterrupt(), 130, ""),
    ],
)
def test_a_failed_build_leaves_the_earlier_output_whole(
    desk, monkeypatch, method, call, failure, code, message
):
    build(desk, TWO)
    before, real, calls = snapshot(), getattr(Path, method), []

    def failing(*arguments):
        calls.append(1)
        if len(calls) == call:
            raise failure
        return real(*arguments)

    monkeypatch.setattr(Path, method, failing)
    assert message in build(desk, OTHER, code=code).stderr
    assert snapshot() == before


def commit(folder, **files):
    named = {f"{name}.pdf": Made(Rendered(text.encode()), text) for name, text in files.items()}
    report = Report()
    folder.commit(named, report)
    assert report.notes == []


def test_two_builds_at_once_know_of_each_others_files(tmp_path):
    first, second = OutputFolder(tmp_path, "pack"), OutputFolder(tmp_path, "compare")
    commit(first, pack="1")
    commit(second, compare="1")
    assert list(OutputFolder(tmp_path, "pack").written) == ["compare.pdf", "pack.pdf"]


@pytest.mark.parametrize("moves", range(1, 7))
def test_a_build_killed_in_the_swap_is_tidied_by_the_next(tmp_path, monkeypatch, moves):
    out, killed, real, calls = tmp_path / "out", tmp_path / "killed", Path.replace, []
    commit(OutputFolder(out, "pack"), a="1", b="1")

    def replace(*arguments):
        real(*arguments)
        calls.append(1)
        if len(calls) == moves:
            shutil.copytree(out, killed)

    monkeypatch.setattr(Path, "replace", replace)
    commit(OutputFolder(out, "pack"), a="2", c="2")
    commit(OutputFolder(killed, "pack"), a="3", c="3")
    left = {path.name for path in killed.iterdir()} - {".duelsheet.lock"}
    assert left == {".duelsheet.json", "a.pdf", "c.pdf"}


def test_ctrl_c_late_in_the_swap_leaves_no_hidden_folder(desk, monkeypatch):
    real = shutil.rmtree

    def interrupted(*arguments, **options):
        monkeypatch.setattr(shutil, "rmtree", real)
        raise KeyboardInterrupt

    monkeypatch.setattr(shutil, "rmtree", interrupted)
    build(desk, TWO, "--only", "sheets", code=130)
    assert not list(Path("output").glob(".duelsheet-*"))


def test_bad_input_changes_nothing(desk):
    build(desk, TWO)
    before = snapshot()
    build(desk, "- {name: A}", code=2)
    assert snapshot() == before


def test_only_keeps_other_parts_while_they_are_right(desk):
    build(desk, TWO)
    build(desk, OTHER.replace("C", "B"), "--only", "cards")
    assert sorted(snapshot()) == [
        f"output/{name}"
        for name in (".duelsheet.json", "cards.html", "counters.html", "pack.html", "sheets/b.html")
    ]
    pack = Path("output/pack.html").read_text(encoding="utf-8")
    assert pack.count("<article") == pack.count("Lookup cards · page") > 0


@pytest.mark.parametrize("command", [("build", "--blank"), ("compare", "kontes", "classic")])
def test_blanks_and_comparisons_leave_the_pack_alone(desk, command):
    build(desk, TWO)
    before = snapshot()
    desk.run(*command, "--format", "html")
    del before["output/.duelsheet.json"]
    assert before.items() < snapshot().items()
