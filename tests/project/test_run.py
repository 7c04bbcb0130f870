"""run.py mends its own environment. `.ci/run` runs it for real."""

import importlib.util
import shutil
import venv

import pytest

from tests.support.loading import ROOT


def set_ups_in(checkout):
    """Which steps it takes there. Only pip's work is left out."""
    spec = importlib.util.spec_from_file_location("run", checkout / "run.py")
    run, steps = importlib.util.module_from_spec(spec), []
    spec.loader.exec_module(run)

    def set_up(_python, _m, step, *_):
        steps.append(step)
        if step == "venv":
            venv.create(run.VENV, clear=True, symlinks=run.os.name != "nt")
            (next(run.VENV.rglob("site-packages")) / "pip.py").touch()

    run.set_up = set_up
    run.install(".", run.VENV / "installed")
    return steps


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "duel sheet"
    folder.mkdir()
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    assert set_ups_in(folder) == ["venv", "pip"]
    return folder


def test_it_sets_up_again_only_for_new_requirements(checkout):
    assert set_ups_in(checkout) == []
    (checkout / "pyproject.toml").write_text("# changed", encoding="utf-8")
    assert set_ups_in(checkout) == ["pip"]


def test_a_moved_checkout_mends_itself(checkout):
    moved = checkout.rename(checkout.with_name("elsewhere"))
    assert set_ups_in(moved) == ["venv", "pip"]
    assert set_ups_in(moved) == []


def test_a_removed_python_is_replaced(checkout):
    for python in checkout.glob(".venv/*/python*"):
        if not python.is_dir():
            python.unlink()
    assert set_ups_in(checkout) == ["venv", "pip"]
