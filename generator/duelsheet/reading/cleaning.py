"""What may stand in users' text. Every file and every located value passes through here."""

import re

_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_BREAKS = re.compile(r"[\x0b-\x0d\x85\u2028\u2029]")
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]"
)


def clean(text: str) -> str:
    """With nothing that a terminal, a stylesheet or a file would take for more than text."""
    if text.isprintable():
        return text
    text = _INVISIBLE.sub("", _BREAKS.sub(" ", _TERMINAL_COLOUR.sub("", text)))
    # JSON writes an emoji as two halves, and a file's name can hold half of one.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def one_line(text: str) -> str:
    return re.sub(r"[\t\n]", " ", clean(text))
