import csv
import io
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from duelsheet.cli import commands
from duelsheet.cli.workers import Renderer
from duelsheet.render.assets import Assets
from tests.support.loading import EXAMPLES, ROOT

DUELSHEET = [sys.executable, "-m", "duelsheet"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def test_table(desk):
    desk.write("a.yaml", "- {name: =1+1, hc: 3, top_speed: 92.5, driver: '@me', skill: 0}")
    header, *rows = csv.reader(io.StringIO(desk.run("table", "a.yaml").stdout))
    assert ",".join(header) == "vehicle,driver,speed,difficulty,cause,target,keep,wreck"
    assert len(rows) == 18 * 12 * 2
    assert ["'=1+1", "'@me", "80", "6", "maneuver", "7", "0.583333", "0.027778"] in rows
    classic = desk.run("table", "a.yaml", "--rules", "classic").stdout
    assert ",5,1,hazard,,1.000000,0.000000\n" in classic
    assert ",90,12,maneuver,,0.000000,1.000000\n" in classic


def test_odds_in_words(desk):
    lines = desk.run("odds", "--hc", 3, "--speed", 80, "--difficulty", 6).stdout.splitlines()
    assert lines[0] == "Kontes. Need 7 or more on 2d6."
    assert lines[1].split() == ["Keep", "control", "58.33%", "7/12"]


def test_init_never_overwrites(desk):
    desk.run("init")
    assert desk.run("check", "roster.yaml").stderr == ""
    desk.write("roster.yaml", "mine")
    assert desk.problems("init") == [
        "roster.yaml: already exists; give another file name, such as roster2.yaml"
    ]
    assert Path("roster.yaml").read_text() == "mine"


def test_rules_can_write_their_own_file(desk):
    desk.run("rules", "tables", "--out", "ours.yaml")
    assert Path("ours.yaml").read_text(encoding="utf-8") == desk.run("rules", "tables").stdout
    assert "already exists" in desk.problems("rules", "kontes", "--out", "ours.yaml")[0]


def test_rosters_that_disagree(desk):
    desk.write("a.yaml", "rules: classic\nvehicles: [{name: A, hc: 1}]")
    desk.write("b.yaml", "rules: kontes\nvehicles: [{name: B, hc: 1}]")
    assert "choose the rules for all with --rules" in desk.problems("check", "a.yaml", "b.yaml")[0]
    assert "2  B" in desk.run("check", "a.yaml", "b.yaml", "--rules", "classic").stdout


def test_a_roster_named_twice_counts_twice(desk):
    assert len(desk.vehicles("a.yaml", "- {name: A, hc: 1}", "a.yaml", "a.yaml")) == 3


def test_a_built_in_ruleset_by_its_path(desk):
    desk.write("ours.yaml", f"extends: {ROOT / 'rules_data/classic.yaml'}")
    said = desk.run("check", desk.write("a.yaml", "- {name: A, hc: 1}"), "--rules", "ours").stdout
    assert "ours (house rule on Classic)" in said


def test_a_message_names_the_flag(desk):
    assert desk.problems("build", "--only", "hats")[0].startswith('--only: "hats" is unknown; ')


def test_open_shows_the_pack(desk, monkeypatch):
    shown = []
    monkeypatch.setattr("typer.launch", shown.append)
    desk.run("build", "--format", "html", "--only", "cards", "--open")
    assert shown == [str(Path("output/pack.html").resolve())]


def test_open_on_windows(monkeypatch):
    shown = []
    monkeypatch.setattr(commands, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(os, "startfile", shown.append, raising=False)
    assert (commands._show(Path("pack.pdf")), shown) == (True, [Path("pack.pdf")])


@pytest.fixture
def no_pango(desk):
    """An environment in which importing WeasyPrint fails as it does without Pango."""
    desk.write(
        "fake/weasyprint.py",
        "open('imported', 'w')\nprint('advice')\nraise OSError('cannot load library')",
    )
    return os.environ | {"PYTHONPATH": os.pathsep.join((str(Path("fake").resolve()), *sys.path))}


@pytest.mark.parametrize(
    "command",
    [
        ["--help"],
        ["odds", "--hc", "3", "--speed", "5", "--difficulty", "1"],
        ["table", EXAMPLES / "garage.csv"],
        ["check", EXAMPLES / "duel.yaml"],
    ],
)
def test_only_pdfs_need_weasyprint(no_pango, command):
    assert subprocess.run(
        [*DUELSHEET, *command], env=no_pango, check=True, capture_output=True
    ).stdout
    assert not Path("imported").exists()


@pytest.mark.parametrize("options", [[], ["--only", "cards"]], ids=["all", "cards"])
def test_without_pango_build_writes_web_pages(no_pango, options):
    result = subprocess.run(
        [*DUELSHEET, "build", *options], env=no_pango, check=True, capture_output=True, text=True
    )
    assert "PDFs need the Pango library. To get it: " in result.stderr
    assert "The loader said: cannot load library" in result.stderr
    assert "advice" not in result.stdout
    assert Path("output/pack.html").exists()
    assert not list(Path("output").rglob("*.pdf"))


def test_a_bad_roster_gets_only_its_error_while_a_worker_is_still_loading(desk):
    command = [*DUELSHEET, "build", desk.write("a.yaml", "- {name: A, hc: fish}")]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert [line[:9] for line in result.stderr.splitlines()] == ["a.yaml:1:"]


def test_pdfs_without_harfbuzz_subset(printer):
    hide = "import weasyprint.pdf.fonts as f; f.harfbuzz_subset = None; from duelsheet.cli import main; main()"
    result = subprocess.run(
        [sys.executable, "-c", hide, "build", "--only", "cards"],
        check=True,
        capture_output=True,
        text=True,
    )
    assert result.stderr == ""
    assert Path("output/cards.pdf").stat().st_size < 200_000


@posix
def test_a_progress_bar_on_a_terminal_only(printer):
    import pty

    command = [*DUELSHEET, "build", "--only", "cards"]
    piped = subprocess.run([*command, "--out", "piped"], check=True, capture_output=True)
    assert b"Typesetting" not in piped.stdout + piped.stderr
    screen, terminal = pty.openpty()
    subprocess.run(
        command, stdout=terminal, stderr=terminal, check=True, env=os.environ | {"TERM": "xterm"}
    )
    assert b"Typesetting" in os.read(screen, 1 << 16)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def start(*arguments, **environment):
    with Path("log").open("w") as log:
        return subprocess.Popen(
            [*DUELSHEET, *arguments], stdout=log, stderr=log, start_new_session=True, env=os.environ | environment,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )  # fmt: skip


@pytest.fixture
def scratch(printer):
    """A folder for temporary files, beside a roster that keeps workers busy."""
    if (os.cpu_count() or 1) < 2:
        pytest.skip("needs workers")
    printer.write("a.yaml", "- {name: A, hc: 3}\n" * 60)
    Path("scratch").mkdir()
    return Path("scratch").resolve()


@posix
def test_ctrl_c_stops_cleanly(scratch):
    process = start("build", "a.yaml", TMPDIR=str(scratch))
    wait_for(lambda: any(scratch.glob("duelsheet-*/weasyprint-*")))
    os.killpg(process.pid, signal.SIGINT)
    assert process.wait(60) == 130
    assert Path("log").read_text().strip() == ""
    assert not Path("output").exists()
    assert not list(scratch.iterdir())


@posix
def test_workers_end_with_a_killed_build(scratch):
    command = [*DUELSHEET, "build", "a.yaml"]
    environment = os.environ | {"TMPDIR": str(scratch)}
    process = subprocess.Popen(command, env=environment, stderr=subprocess.PIPE)
    wait_for(lambda: any(scratch.glob("duelsheet-*/weasyprint-*")))
    process.kill()
    process.communicate(timeout=60)  # The pipe stays open while any worker lives.
    assert not list(scratch.iterdir())


def test_workers_leave_their_hosts_other_children_alone(pango, monkeypatch):
    monkeypatch.setattr("duelsheet.cli.workers._cores", lambda: 2)
    other = multiprocessing.get_context("spawn").Process(target=time.sleep, args=(60,))
    other.start()
    try:
        with Renderer() as renderer:
            renderer.submit("a", " " * 1_000_000, "", Assets())
            assert renderer.pool
        assert multiprocessing.active_children() == [other]
    finally:
        other.kill()
        other.join()


@posix
def test_watch_sees_a_rule_file_made_later_in_another_folder(desk):
    desk.write("a.yaml", "rules: club/house\nvehicles: [{name: First, hc: 3}]")
    process = start("build", "a.yaml", "--watch", "--format", "html", "--only", "sheets")
    try:
        wait_for(lambda: "Watching" in Path("log").read_text())
        desk.write("club/house.yaml", "extends: classic")
        wait_for(Path("output/sheets/first.html").exists)
    finally:
        process.kill()
    assert "on Classic" in Path("output/sheets/first.html").read_text(encoding="utf-8")


@posix
def test_watch_rebuilds_and_outlives_a_bad_edit(desk):
    desk.write("a.yaml", "rules: house.yaml\nvehicles: [{name: First, hc: 3}]")
    desk.write("house.yaml", "extends: kontes")
    process = start("build", "a.yaml", "--watch", "--format", "html")
    try:
        wait_for(lambda: "Watching" in Path("log").read_text())
        desk.write("a.yaml", "rules: house.yaml\nvehicles: [{name: Second}]")
        wait_for(lambda: "a.yaml:2: hc is missing" in Path("log").read_text())
        assert Path("output/sheets/first.html").exists()
        desk.write("a.yaml", "rules: house.yaml\nvehicles: [{name: Second, hc: 3}]")
        wait_for(lambda: "Removed" in Path("log").read_text())
        desk.write("house.yaml", "extends: classic")
        wait_for(lambda: Path("log").read_text().count("Wrote") == 3)
        assert "on Classic" in Path("output/sheets/second.html").read_text(encoding="utf-8")
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
    finally:
        process.kill()
    assert "Traceback" not in Path("log").read_text()


def test_init_names_the_next_command_as_its_user_types_it(desk, monkeypatch):
    monkeypatch.setenv("DUELSHEET_COMMAND", "py run.py")
    assert desk.run("init", "--players", "2").stdout.endswith("run: py run.py build roster.yaml\n")
