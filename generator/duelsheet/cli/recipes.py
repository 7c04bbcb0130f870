"""A digest of all that goes into a build. If it is unchanged, no page need be laid out."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

import duelsheet
from duelsheet.reading.bundled import rule_data_files
from duelsheet.render.assets import built_in_files


def recipe(files: Mapping[str, bytes], options: Mapping[str, object]) -> str:
    # A checkout's code changes without its version.
    own = (*Path(duelsheet.__file__).parent.rglob("*.py"), *rule_data_files())
    contents = (*map(Path.read_bytes, sorted(own)), *built_in_files().values(), *files.values())
    digest = hashlib.sha256(ascii((list(files), list(built_in_files()), options)).encode())
    for content in contents:
        digest.update(hashlib.sha256(content).digest())
    return digest.hexdigest()
