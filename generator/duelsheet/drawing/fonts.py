"""The measurements of the two fonts, so that text can be placed and wrapped before it is set."""

import io
import zlib
from dataclasses import dataclass, field
from math import fsum
from typing import NamedTuple

from duelsheet.reading.problems import Place, refusal

MM_PER_POINT = 25.4 / 72


class Face(NamedTuple):
    size: float  # points
    bold: bool = False
    # A class in the stylesheet.
    tone: str = ""

    @property
    def em(self) -> float:
        return self.size * MM_PER_POINT


@dataclass(frozen=True)
class Font:
    """In ems."""

    widths: dict[str, float]
    ascent: float
    descent: float
    measured: dict[str, float] = field(default_factory=dict)


# By the CRC of the file. The web page fills this, and so need not carry fontTools.
MEASURED_AHEAD: dict[int, Font] = {}


def read_font(content: bytes, place: Place) -> Font:
    if known := MEASURED_AHEAD.get(zlib.crc32(content)):
        return known
    from fontTools.ttLib import TTFont

    try:
        with TTFont(io.BytesIO(content), lazy=True) as font:
            em, advances, heights = font["head"].unitsPerEm, font["hmtx"].metrics, font["hhea"]
            widths = {
                chr(code): advances[name][0] / em for code, name in font.getBestCmap().items()
            }
            return Font(widths, heights.ascent / em, -heights.descent / em)
    except Exception as error:  # A damaged font can fail in any way.
        raise refusal(place, "is not a usable font; use a static TrueType file") from error


@dataclass(frozen=True)
class Fonts:
    regular: Font
    bold: Font

    def font(self, face: Face) -> Font:
        return self.bold if face.bold else self.regular

    def width(self, text: str, face: Face) -> float:
        """In mm. A character from some other font is allowed a generous width."""
        font = self.bold if face.bold else self.regular
        if text not in font.measured:
            font.measured[text] = fsum([font.widths.get(char, 1.25) for char in text])
        return font.measured[text] * (face.size * MM_PER_POINT)

    def wrap(self, text: str, face: Face, width: float, indent: float = 0) -> list[str]:
        """`indent` is taken from the first line, which may so be left empty."""
        lines: list[str] = []
        for paragraph in text.split("\n"):
            line = ""
            for word in paragraph.split(" "):
                longer = f"{line} {word}" if line else word
                if self.width(longer, face) <= width - indent * (not lines) or not longer:
                    line = longer
                    continue
                lines += [line] if line or (indent and not lines) else []
                line = ""
                for char in word:
                    if line and self.width(line + char, face) > width:
                        lines.append(line)
                        line = ""
                    line += char
            lines.append(line)
        return lines
