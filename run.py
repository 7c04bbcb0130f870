"""Run Duelsheet from this checkout, installing what it needs into .venv on first use.

`python3 run.py build` runs `duelsheet build`, and so for any command; `python3 run.py test` runs
the tests.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(target: str, receipt: Path) -> None:
    """Install `target` unless its receipt shows that today's requirements are there."""
    requirements = (ROOT / "pyproject.toml").read_bytes()
    if receipt.exists() and receipt.read_bytes() == requirements:
        return
    print("Setting up in .venv (needed once, about a minute)...", file=sys.stderr)
    steps = [
        [sys.executable, "-m", "venv", str(VENV)],
        [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", target],
    ]
    for step in steps:
        if subprocess.call(step, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
            sys.exit("Setup failed; mend what the message above names, and run this again.")
    receipt.write_bytes(requirements)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - nothing else has checked yet
        sys.exit("Duelsheet needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install(".[test]", VENV / "installed-test")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    install(".", VENV / "installed")
    # Ctrl-C reaches Duelsheet too, which needs time to tidy up.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([PYTHON, "-m", "duelsheet", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
