"""Loading the library in the worker, as quickly as it can be done."""

import gc
import pickle
from collections.abc import Callable
from pathlib import Path


def started() -> Callable[[str, str], str]:
    gc.set_threshold(100_000)  # Nearly all that is made from here on lives as long as the page.
    from jinja2 import ModuleLoader

    from duelsheet.render.compiling import COMPILED_AHEAD

    COMPILED_AHEAD.append(ModuleLoader(Path(__file__).with_name("templates")))

    from app.bridge.calls import answer
    from duelsheet.drawing.fonts import MEASURED_AHEAD
    from duelsheet.reading.rule_finder import PARSED_AHEAD

    # Written by builder/engine.py.
    rules, fonts = pickle.loads(Path(__file__).with_name("ahead.pickle").read_bytes())
    PARSED_AHEAD.update(rules)
    MEASURED_AHEAD.update(fonts)
    return answer
