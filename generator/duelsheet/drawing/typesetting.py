"""Turning a drawing's labels into a few blocks of preformatted text.

Laying out an element costs WeasyPrint about as much as a hundred characters. So labels that share
a face and a baseline become one line, spaced with the font's own blanks, and evenly spaced lines
become one block. The result is still text, and reads out row by row.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from duelsheet.drawing.fonts import Face, Fonts
from duelsheet.drawing.rounding import rounded

_BLANKS = "\u2003\u2002 \u2009\u2006\u200a"  # em, en, word, thin, sixth, hair


# A taller line would reach far outside its drawing, and could be pushed to another page.
_WIDEST_PITCH = 7.0
_NARROWEST_PITCH = 1.0
_PITCHES_TRIED = 4
# How far a line may stray from its place, to join a block. No sum of lengths lands on this.
_TOLERANCE = 0.0705


class Label(NamedTuple):
    left: float
    baseline: float
    width: float
    text: str
    face: Face


class Run(NamedTuple):
    left: float
    top: float
    line_height: float
    face: Face
    text: str


def set_runs(labels: list[Label], fonts: Fonts) -> list[Run]:
    runs = []
    by_face: dict[Face, dict[float, list[Label]]] = defaultdict(lambda: defaultdict(list))
    for label in labels:
        if all(map(fonts.font(label.face).widths.__contains__, label.text)):
            by_face[label.face][label.baseline].append(label)
        else:  # Its true width is unknown, so nothing may follow it.
            runs.append(_run([[label]], 0, fonts))
    for lines in by_face.values():
        for pitch, block in _blocks(lines):
            runs.append(_run(block, pitch, fonts))
    return runs


def _blocks(lines: dict[float, list[Label]]) -> Iterator[tuple[float, list[list[Label]]]]:
    """Evenly spaced lines, with their pitch. Columns of different pitches may interleave."""
    left = sorted(lines)
    while left:
        pitches = (y - left[0] for y in left[1 : 1 + _PITCHES_TRIED])
        chains = (_chain(left, p) for p in pitches if _NARROWEST_PITCH <= p <= _WIDEST_PITCH)
        chain = max(chains, key=len, default=left[:1])
        pitch = (chain[-1] - chain[0]) / max(1, len(chain) - 1)
        yield pitch, [sorted(lines[baseline]) for baseline in chain]
        left = [baseline for baseline in left if baseline not in chain]


def _chain(baselines: list[float], pitch: float) -> list[float]:
    chain = baselines[:1]
    for baseline in baselines[1:]:
        off = baseline - chain[0] - len(chain) * pitch
        if off > _TOLERANCE:
            break
        if off >= -_TOLERANCE:
            chain.append(baseline)
    return chain


def _run(block: list[list[Label]], pitch: float, fonts: Fonts) -> Run:
    face = block[0][0].face
    font = fonts.font(face)
    blanks = sorted(
        ((font.widths[c] * face.em, c) for c in _BLANKS if font.widths.get(c)), reverse=True
    )
    left = min(line[0].left for line in block)
    pitch = pitch or face.em
    top = block[0][0].baseline - (pitch + (font.ascent - font.descent) * face.em) / 2
    text = "\n".join(_line(line, left, blanks) for line in block)
    return Run(rounded(left, 2), rounded(top, 2), rounded(pitch, 3), face, text)


def _line(labels: list[Label], left: float, blanks: list[tuple[float, str]]) -> str:
    text, position = "", left
    slack = blanks[-1][0] / 2
    for label in labels:
        for width, blank in blanks:
            if (count := int((label.left - position + slack) / width)) > 0:
                text += blank * count
                position += width * count
        text += label.text
        position += label.width
    return text
