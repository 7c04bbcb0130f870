"""duelsheet build --watch."""

from collections.abc import Callable
from pathlib import Path

from watchfiles import watch

from duelsheet.cli.console import tell
from duelsheet.reading.bundled import rule_data_files

_RECHECK_MS = 500

Stamps = dict[Path, tuple[int, int] | None]


def rebuild_on_save(
    build: Callable[[list[Path]], object], templates: Path | None, out: Path
) -> None:
    """`build` fills the list with the files that it reads, or looks for. Runs until Ctrl-C."""
    files: list[Path] = []
    while True:
        # Taken before the build, so that a save during it is not missed.
        stamps = _stamps(files, templates, out)
        known, files = files, []
        build(files)
        if new := [path for path in files if path not in known]:
            stamps = _stamps(new, templates, out) | stamps
        files = list(dict.fromkeys((*files, *known)))
        tell("Watching for changes; Ctrl-C stops.")
        _wait_for_change(stamps, files, templates, out)


def _stamps(files: list[Path], templates: Path | None, out: Path) -> Stamps:
    own = (
        [p for p in templates.rglob("*") if not p.resolve().is_relative_to(out.resolve())]
        if templates
        else []
    )
    stamps: Stamps = {}
    for path in (*files, *rule_data_files(), *(path for path in own if path.is_file())):
        try:
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size
        except OSError:
            stamps[path] = None
    return stamps


def _wait_for_change(stamps: Stamps, files: list[Path], templates: Path | None, out: Path) -> None:
    # Editors save by replacing a file, so it is the folders that are watched.
    folders = {path.parent for path in stamps if path.parent.is_dir()} or {Path()}
    for _ in watch(
        *folders,
        watch_filter=None,
        recursive=False,
        rust_timeout=_RECHECK_MS,
        yield_on_timeout=True,
    ):
        if _stamps(files, templates, out) != stamps:
            return
