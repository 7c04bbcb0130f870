"""Data in a link's fragment, as `#KIND=VERSION.CODE`. docs/playing.md gives the format."""

import base64
import binascii
import json
import re
import zlib
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from duelsheet.reading import limits
from duelsheet.reading.problems import InputError, Place, refusal

VERSION = 1
PLACE = Place(option="link")

Contents = TypeVar("Contents", bound=BaseModel)

_TOO_BIG = "is too big for a Duelsheet link"


def fragment(kind: str, data: Any) -> str:
    """Letters and digits pass through any chat program, and capitals make a smaller QR code."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    code = base64.b32encode(zlib.compress(text, 9)).decode().rstrip("=")
    if len(code) > limits.LINK or len(text) > limits.FILE_BYTES:
        raise refusal(PLACE, f"this {_TOO_BIG}; send the printed sheet instead")
    return f"#{kind}={VERSION}.{code}"


def contents(kind: str, text: str, model: type[Contents]) -> Contents:
    """Of the first such fragment in the text."""
    found = re.search(rf"#{kind}=(\d{{1,6}})\.([A-Za-z2-7]{{0,{limits.LINK + 1}}})", text)
    if not found or not int(found[1]):
        raise damaged()
    if int(found[1]) > VERSION:
        fix = "reload the page, or get the newest copy of it"
        raise refusal(PLACE, f"this link was made by a newer Duelsheet; {fix}")
    code, inflater = found[2], zlib.decompressobj()
    too_big = refusal(PLACE, f"this {_TOO_BIG}; ask for a new one")
    if len(code) > limits.LINK:
        raise too_big
    try:
        packed = base64.b32decode(code + "=" * (-len(code) % 8), casefold=True)
        unpacked = inflater.decompress(packed, limits.FILE_BYTES + 1)
        if len(unpacked) > limits.FILE_BYTES:
            raise too_big
        if not inflater.eof:
            raise damaged()
        return model.model_validate_json(unpacked)
    except (binascii.Error, zlib.error, ValidationError) as error:
        raise damaged() from error


def damaged() -> InputError:
    return refusal(PLACE, "this link is damaged or cut short; copy all of it, or ask for it again")
