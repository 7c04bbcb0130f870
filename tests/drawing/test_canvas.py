import pytest

from duelsheet.drawing.canvas import Drawing, Tinted
from duelsheet.layout import theme
from duelsheet.results import open_templates

FONTS = open_templates().fonts


def test_only_a_colour_code_reaches_the_page():
    drawing = Drawing(FONTS, 1)
    drawing.rect(Tinted("livery", '#fff"><script>'), 0, 0, 1, 1)
    with pytest.raises(KeyError):
        drawing.layers(theme.INKS)
