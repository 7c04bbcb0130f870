"""The output folder, which changes all at once or not at all, and never loses a user's file."""

import errno
import hashlib
import re
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock
from pydantic import BaseModel, TypeAdapter, ValidationError

from duelsheet.reading.problems import InputError, Place, Problem, Report, refusal
from duelsheet.render.pdf import Rendered

MANIFEST = ".duelsheet.json"
_LOCK = ".duelsheet.lock"
_SCRATCH = ".duelsheet-swapping"
_ANY_SCRATCH = ".duelsheet-????????"
_OUR_NAMES = re.compile(r"(sheets/)?[^/\\:.]+\.(pdf|html)")


class Written(BaseModel):
    """What the manifest keeps about a file of ours."""

    # The command's outputs that it belongs with.
    scope: str
    # Of everything that went into it.
    inputs: str
    # Of the whole build that last found it up to date, if that can stand for `inputs`.
    recipe: str = ""
    sha256: str
    pages: int
    warnings: tuple[str, ...]
    # Of what went into each page, for a long PDF.
    page_inputs: tuple[str, ...] = ()


class Made(NamedTuple):
    file: Rendered
    inputs: str
    recipe: str = ""
    page_inputs: tuple[str, ...] = ()


_Manifest = TypeAdapter(dict[str, Written])


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_manifest(path: Path) -> dict[str, Written]:
    try:
        listed = _Manifest.validate_json(path.read_bytes())
    except (OSError, ValidationError):
        return {}
    return {name: record for name, record in listed.items() if _OUR_NAMES.fullmatch(name)}


def _as_json(manifest: dict[str, Written]) -> bytes:
    return _Manifest.dump_json(dict(sorted(manifest.items())), indent=1)


class OutputFolder:
    def __init__(self, path: Path, scope: str) -> None:
        self.path = path
        self.scope = scope
        self.written = _read_manifest(path / MANIFEST)

    def _content(self, name: str) -> bytes | None:
        try:
            return (self.path / name).read_bytes()
        except OSError:
            return None

    def current(self, name: str, inputs: str) -> Rendered | None:
        """The file, if it was made from these inputs and is still as we wrote it."""
        record = self.written.get(name)
        content = self._content(name) if record and record.inputs == inputs else None
        if record and content is not None and _sha256(content) == record.sha256:
            return Rendered(content, record.pages, record.warnings)
        return None

    def commit(self, files: dict[str, Made], report: Report) -> list[str]:
        """Make these the scope's files. Returns those removed."""
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            # Two builds in one folder take turns.
            with FileLock(self.path / _LOCK):
                self._recover()
                return self._commit(files, report)
        except OSError as error:
            raise _refusal(self.path, error) from error

    def _recover(self) -> None:
        """Take in what another build has done meanwhile, or left half done when it was killed."""
        self.written = _read_manifest(self.path / MANIFEST)
        meant = _read_manifest(self.path / _SCRATCH / MANIFEST)
        if meant:
            self.written |= {
                name: record
                for name, record in meant.items()
                if _sha256(self._content(name) or b"") == record.sha256
            }
            (self.path / MANIFEST).write_bytes(_as_json(self.written))
        for scratch in self.path.glob(_ANY_SCRATCH):
            shutil.rmtree(scratch, ignore_errors=True)

    def _commit(self, files: dict[str, Made], report: Report) -> list[str]:
        records = {
            name: Written(
                scope=self.scope,
                inputs=inputs,
                recipe=recipe,
                sha256=_sha256(file.content),
                pages=file.pages,
                warnings=file.warnings,
                page_inputs=page_inputs,
            )
            for name, (file, inputs, recipe, page_inputs) in files.items()
        }
        changed = {
            name: file.content
            for name, (file, *_) in files.items()
            if self._content(name) != file.content
        }
        stale = [
            n for n, record in self.written.items() if record.scope == self.scope and n not in files
        ]
        present = [name for name in (*changed, *stale) if (self.path / name).exists()]
        self._refuse_others(present)
        altered = [n for n in present if _sha256(self._content(n) or b"") != self.written[n].sha256]
        keepsakes = {name: self._free_name(name) for name in altered if name in changed}
        removed = [name for name in stale if name in present and name not in altered]
        manifest = {
            name: record for name, record in self.written.items() if name not in stale
        } | records
        if manifest != self.written:
            changed[MANIFEST] = _as_json(manifest)
        if changed:
            self._swap(changed, removed, keepsakes)
        for name in altered:
            fate = (
                f"it is kept as {keepsakes[name].name}"
                if name in keepsakes
                else "it is out of date, and yours to delete"
            )
            report.note(
                Place(str(self.path / name)), f"this was changed after Duelsheet wrote it; {fate}"
            )
        return removed

    def _refuse_others(self, present: list[str]) -> None:
        message = "is in the way, and Duelsheet did not write it; move it, or choose another --out"
        others = [
            name for name in present if name not in self.written or (self.path / name).is_dir()
        ]
        if others:
            raise InputError([Problem(Place(str(self.path / name)), message) for name in others])

    def _free_name(self, name: str) -> Path:
        paths = (self.path / f"{name}.{number}.bak" for number in count(1))
        return next(path for path in paths if not path.exists())

    def _swap(
        self, changed: dict[str, bytes], removed: list[str], keepsakes: dict[str, Path]
    ) -> None:
        """Write everything aside first. Then only renames are left, and they can be undone."""
        # Not a TemporaryDirectory: on Windows, files moved out of one stay their owner's alone.
        target = scratch = self.path / _SCRATCH
        begun = []
        try:
            moves = []
            for name in (*removed, *changed):
                target, new, old = self.path / name, scratch / name, scratch / f"old{name}"
                for path in (target, new, old):
                    path.parent.mkdir(parents=True, exist_ok=True)
                if target.exists():
                    moves.append((target, keepsakes.get(name, old), target))
                if name in changed:
                    new.write_bytes(changed[name])
                    moves.append((new, target, target))
            for source, destination, target in moves:  # noqa: B007 - names the file in an error
                begun.append((source, destination))
                source.replace(destination)
        except BaseException as error:
            for source, destination in reversed(begun):
                with suppress(OSError):
                    if not source.exists():
                        destination.replace(source)
            if isinstance(error, OSError):
                raise _refusal(target, error) from error
            raise
        finally:
            try:
                shutil.rmtree(scratch, ignore_errors=True)
            except KeyboardInterrupt:
                shutil.rmtree(scratch, ignore_errors=True)
                raise


def _refusal(path: Path, error: OSError) -> InputError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        problem, fix = "the disk is full", "free some space and build again"
    elif isinstance(error, PermissionError):
        problem, fix = "is locked or read-only", "close it in your viewer, and retry"
    else:
        problem, fix = f"cannot be written ({error.strerror})", "choose another --out"
    return refusal(Place(str(path)), f"{problem}, so nothing was changed; {fix}")
