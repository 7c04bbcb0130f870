"""The output folder, which changes all at once or not at all, and never loses a user's file."""

import errno
import hashlib
import re
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from duelsheet.reading.problems import InputError, Place, Problem, Report, refusal
from duelsheet.render.pdf import Rendered

MANIFEST = ".duelsheet.json"
_OUR_NAMES = re.compile(r"(sheets/)?[^/\\:.]+\.(pdf|html)")


class Written(BaseModel):
    """What the manifest keeps about a file of ours."""

    # The command's outputs that it belongs with.
    scope: str
    # Of everything that went into it.
    inputs: str
    sha256: str
    pages: int
    warnings: tuple[str, ...]


_Manifest = TypeAdapter(dict[str, Written])


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class OutputFolder:
    def __init__(self, path: Path, scope: str) -> None:
        self.path = path
        self.scope = scope
        try:
            listed = _Manifest.validate_json((path / MANIFEST).read_bytes())
        except (OSError, ValidationError):
            listed = {}
        self.written = {
            name: record for name, record in listed.items() if _OUR_NAMES.fullmatch(name)
        }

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

    def commit(self, files: dict[str, tuple[str, Rendered]], report: Report) -> list[str]:
        """Make these the scope's files, each given with its inputs. Returns those removed."""
        records = {
            name: Written(
                scope=self.scope,
                inputs=inputs,
                sha256=_sha256(file.content),
                pages=file.pages,
                warnings=file.warnings,
            )
            for name, (inputs, file) in files.items()
        }
        changed = {
            name: file.content
            for name, (_, file) in files.items()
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
            changed[MANIFEST] = _Manifest.dump_json(dict(sorted(manifest.items())), indent=1)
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
        target = self.path
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(prefix=".duelsheet-", dir=self.path) as scratch:
                moves = []
                for number, name in enumerate((*removed, *changed)):
                    target, new = self.path / name, Path(scratch, f"new{number}")
                    if target.exists():
                        moves.append(
                            (target, keepsakes.get(name, Path(scratch, f"old{number}")), target)
                        )
                    if name in changed:
                        target.parent.mkdir(exist_ok=True)
                        new.write_bytes(changed[name])
                        moves.append((new, target, target))
                begun = []
                try:
                    for source, destination, target in moves:  # noqa: B007 - names the file in an error
                        begun.append((source, destination))
                        source.replace(destination)
                except BaseException:
                    for source, destination in reversed(begun):
                        with suppress(OSError):
                            if not source.exists():
                                destination.replace(source)
                    raise
        except OSError as error:
            raise refusal(Place(str(target)), _explain(error)) from error


def _explain(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full, so nothing was changed; free some space and build again"
    if isinstance(error, PermissionError):
        return "is locked or read-only, so nothing was changed; close it in your viewer, and retry"
    return f"cannot be written ({error.strerror}), so nothing was changed; choose another --out"
