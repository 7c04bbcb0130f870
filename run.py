"""Run Duelsheet from this checkout, installing what it needs into .venv on first use.

`python3 run.py build` runs `duelsheet build`, and so for any command; `python3 run.py test` runs
the tests, and `python3 run.py app` builds the web page.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# The paths inside an environment hold only for the folder that it was made in.
MADE_IN = VENV / "made-in"


def is_sound() -> bool:
    """Whether .venv was made right here, from a Python that is still there."""
    try:
        if MADE_IN.read_bytes() != bytes(ROOT):
            return False
        quiet = subprocess.DEVNULL
        return not subprocess.call([PYTHON, "-c", "import pip"], stdout=quiet, stderr=quiet)
    except OSError:
        return False


def set_up(*command: object) -> None:
    arguments = list(map(str, command))
    if subprocess.call(arguments, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("Setup failed; mend what the message above names, and run this again.")


def install(target: str, receipt: Path) -> None:
    """Install `target` unless its receipt shows that today's requirements are there."""
    requirements = (ROOT / "pyproject.toml").read_bytes()
    sound = is_sound()
    if sound and receipt.exists() and receipt.read_bytes() == requirements:
        return
    print("Setting up in .venv (needed once, about a minute)...", file=sys.stderr)
    if not sound:
        # This may itself be the Python in .venv, which is about to go.
        set_up(Path(sys.executable).resolve(), "-m", "venv", "--clear", VENV)
        MADE_IN.write_bytes(bytes(ROOT))
    set_up(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target)
    receipt.write_bytes(requirements)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - nothing else has checked yet
        sys.exit("Duelsheet needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install(".[test]", VENV / "installed-test")
        # The tests of a file share its browsers and builds.
        command = [str(PYTHON), "-m", "pytest", "-n", "auto", "--dist", "loadfile"]
        return subprocess.call([*command, *arguments[1:]], cwd=ROOT)
    install(".", VENV / "installed")
    # Ctrl-C reaches Duelsheet too, which needs time to tidy up.
    signal.signal(signal.SIGINT, lambda *_: None)
    if arguments[:1] == ["app"]:
        command = [str(PYTHON), "-P", "-m", "app.builder", *arguments[1:]]
        return subprocess.call(command, env={**os.environ, "PYTHONPATH": str(ROOT)})
    typed = f"{'py' if os.name == 'nt' else 'python3'} {sys.argv[0]}"
    command = [str(PYTHON), "-m", "duelsheet", *arguments]
    return subprocess.call(command, env={**os.environ, "DUELSHEET_COMMAND": typed})


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
