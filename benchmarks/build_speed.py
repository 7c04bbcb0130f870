"""Time Duelsheet against plain WeasyPrint: python benchmarks/build_speed.py [PAGE.html]

The baseline is one process rendering a dense sheet, set as ordinary HTML tables, 24 times. Give a
page to use that as the sheet. Needs Linux or macOS.
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import yaml

import duelsheet

CARS = 24
RUNS = 3
REDRAWS = 15
FONTS = Path(__file__).resolve().parent.parent / "templates" / "fonts"
BASELINE = (
    f"import sys, weasyprint\nfor _ in range({CARS}): weasyprint.HTML(sys.argv[1]).write_pdf()"
)


@dataclass(frozen=True)
class Timing:
    seconds: float
    # Of the biggest process, workers included.
    megabytes: float


def timed(*arguments: str | Path) -> Timing:
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen([sys.executable, *arguments], stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {arguments}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Timing(time.perf_counter() - start, usage.ru_maxrss * unit / 1e6)


def median(run: Callable[[int], Timing]) -> Timing:
    timings = [run(number) for number in range(RUNS)]
    return Timing(statistics.median(t.seconds for t in timings), max(t.megabytes for t in timings))


def dense_page() -> str:
    """What a record sheet holds, set the plain way: a cell for each figure, an element a box."""
    drive = "".join(
        f'<tr><td><b style="font-size: 9.5pt">{speed}</b></td>{"<td>1</td>" * 5}'
        f"<td><small>{speed // 5}d</small></td>"
        + "".join(
            f'<td class="need tint{speed * d // 300}">{d}<small>{100 - 7 * d}%</small></td>'
            for d in range(1, 8)
        )
        for speed in range(5, 125, 5)
    )
    boxes = "".join(
        f'<rect x="{n % 5 * 11}" y="{n // 5 * 11}" width="11" height="11"/>' for n in range(15)
    )
    parts = "".join(
        f'<div style="position: absolute; left: {120 + n % 3 * 22}mm; top: {20 + n // 3 * 16}mm">'
        f'Part {n}<br><svg width="56" height="34" fill="none" stroke="#000">{boxes}</svg></div>'
        for n in range(24)
    )
    row = "<tr><td><b>Result</b></td><td>3–4</td><td>slide; mark each tire<td>1d<td>−6"
    regular, bold = ((FONTS / f"{name}.ttf").as_uri() for name in ("regular", "bold"))
    return f"""<!doctype html><meta charset="utf-8"><style>
        @font-face {{ font-family: S; src: url({regular}) }}
        @font-face {{ font-family: S; font-weight: bold; src: url({bold}) }}
        @page {{ size: letter; margin: 12mm }} body {{ font: 8pt S; margin: 0 }}
        table {{ table-layout: fixed; width: 100%; border-spacing: 0 }}
        td {{ border-bottom: .1mm solid #aaa; text-align: center; padding: .4mm 0 }}
        small {{ font: 6.5pt S; padding-left: .5mm }}
        .need {{ font: bold 9.5pt S; border-left: .1mm solid #aaa }}
        .tint1 {{ background: #fec }} .tint2 {{ background: #fc9 }}
        </style><h1>A dense sheet</h1>{parts}
        <table style="width: 113mm"><col span="7" style="width: 5mm">{drive}</table>
        <table>{row * 14}</table>"""


def write_roster(path: Path, cars: int, edit: int = 0) -> Path:
    """Different cars of 120 mph. `edit` changes the first one's armor."""
    bodies = ["luxury", "sedan", "compact", "pickup", "van", "station wagon"]
    guns = ["MG", "RR", "VMG", "RL", "AC"]
    vehicles = [
        {
            "name": f"Car {n + 1}",
            "body": bodies[n % 6],
            "driver": f"Driver {n % 4}",
            "hc": 1 + n % 5,
            "acceleration": 10,
            "top_speed": 120,
            "weight": 4000 + 10 * n,
            "armor": {
                "front": 30 + n % 15 + edit * (n == 0),
                "left": 25,
                "right": 25,
                "back": 20 + n % 7,
                "top": 15,
                "under": 10,
            },
            "power_plant": "large",
            "tires": "puncture-resistant",
            "weapons": [
                {"type": guns[n % 5], "mount": "front", "count": 2, "linked": True},
                {"type": guns[(n + 1) % 5], "mount": "turret"},
                {"type": "oil jet", "mount": "back"},
            ],
            "accessories": ["spoiler"] * (n % 2),
        }
        for n in range(cars)
    ]
    drivers = [{"name": f"Driver {skill}", "skill": skill, "gunner": 1} for skill in range(4)]
    path.write_text(yaml.safe_dump({"drivers": drivers, "vehicles": vehicles}), encoding="utf-8")
    return path


def redraw(folder: Path) -> float:
    """Seconds for the library to draw one edited sheet as HTML, with its rules loaded."""
    times = []
    for edit in range(REDRAWS + 1):
        text = write_roster(folder / "roster.yaml", CARS, edit).read_text(encoding="utf-8")
        start = time.process_time()
        result = duelsheet.build({"roster.yaml": text}, document="sheets/car-1-driver-0")
        if not result.html:
            sys.exit(f"failed: {result.problems}")
        times.append(time.process_time() - start)
    return statistics.median(times[1:])


def main(folder: Path) -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    # As installing does, and as a first run does unless Python is told to write no bytecode.
    compileall.compile_dir(Path(duelsheet.__file__).parent, quiet=1)
    page = Path(sys.argv[1]) if sys.argv[1:] else folder / "dense.html"
    if not sys.argv[1:]:
        page.write_text(dense_page(), encoding="utf-8")

    def build(cars: int, out: str, edit: int = 0) -> Timing:
        roster = write_roster(folder / "roster.yaml", cars, edit)
        return timed("-m", "duelsheet", "build", roster, "--out", folder / out)

    baseline = median(lambda _: timed("-c", BASELINE, page))
    cold = median(lambda run: build(CARS, f"cold{run}"))
    print(f"{'Baseline':24}{baseline.seconds:6.2f} s")
    for case, timing in (
        ("Cold", cold),
        ("Nothing changed", median(lambda _: build(CARS, "cold0"))),
        ("After one car is edited", median(lambda run: build(CARS, "cold0", edit=run + 1))),
    ):
        share = timing.seconds / baseline.seconds
        print(f"{case:24}{timing.seconds:6.2f} s  {share:.3f} of the baseline")
    seconds = redraw(folder)
    share = seconds / (baseline.seconds / CARS)
    print(f"{'The library, one sheet':24}{seconds:6.3f} s  {share:.3f} of one baseline page")
    large = build(10 * CARS, "large")
    print(
        f"{f'{10 * CARS} cars, cold':24}{large.seconds:6.2f} s  {large.seconds / cold.seconds:.1f} "
        f"times {CARS} cars; biggest process {large.megabytes:.0f} MB"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
