"""A user's file as text."""

import re
import sys
from pathlib import Path

from charset_normalizer import from_bytes

from duelsheet.reading import limits
from duelsheet.reading.problems import Place, refusal

STDIN = Path("-")


def file_label(path: Path) -> str:
    return "<stdin>" if path == STDIN else str(path)


def read_text(path: Path) -> str:
    place = Place(file_label(path), 1)
    try:
        if path == STDIN:
            raw = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        else:
            with path.open("rb") as file:
                raw = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise refusal(place, f"cannot be read ({error.strerror}); check the path") from error
    if len(raw) > limits.FILE_BYTES:
        raise refusal(place, f"is over the limit of {limits.FILE_BYTES:,} bytes; split it")
    # Rosters are dense with digits and punctuation, which the default threshold takes for noise.
    decoded = from_bytes(raw, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10).best()
    if decoded is None or "\0" in str(decoded):
        raise refusal(place, "is not a text file; save it as YAML, CSV or plain text, in UTF-8")
    return re.sub(r"\r+\n|\r", "\n", str(decoded)).lstrip("\ufeff").rstrip("\x1a")
