"""Remake the example pack and the pictures in the docs: python docs/make_pictures.py

It needs the test extras, whose PDF reader draws the pictures.
"""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL.Image import Quantize
from PIL.PngImagePlugin import PngInfo

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from docs.table_picture import table_picture

ROOT = Path(__file__).resolve().parent.parent
PACK = ROOT / "examples" / "duel-pack.pdf"
FOLDER = ROOT / "docs" / "pictures"
CONVOY = ("build", "examples/convoy.yaml")

# The command that prints each picture's file, and the page.
PICTURES: dict[str, tuple[tuple[str, ...], str, int]] = {
    "sheet": (("build",), "pack.pdf", 1),
    "cards": (("build",), "cards.pdf", 1),
    "command-page": (CONVOY, "gm.pdf", 1),
    "strips": (CONVOY, "gm.pdf", 4),
    "compare": (("compare", "classic", "kontes"), "compare.pdf", 2),
    "wsccg": (("build", "--rules", "wsccg"), "cards.pdf", 1),
}


def printed(command: tuple[str, ...], file: str, scratch: Path) -> Path:
    out = scratch / "-".join(command).replace("/", "-")
    duelsheet = [sys.executable, "-m", "duelsheet", *command, "--out", str(out)]
    if not out.exists():
        subprocess.run(duelsheet, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    return out / file


def fingerprint(pdf: Path, number: int) -> str:
    """Of a page's characters and how many shapes it has, which other libraries leave alone."""
    page = pypdfium2.PdfDocument(pdf)[number - 1]
    characters = sorted("".join(page.get_textpage().get_text_range().split()))
    shapes = sum(1 for _ in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]))
    return hashlib.sha256(f"{characters} {shapes}".encode()).hexdigest()


def main(scratch: Path) -> None:
    shutil.copy(printed(("build",), "pack.pdf", scratch), PACK)
    FOLDER.mkdir(exist_ok=True)
    for name, (command, file, number) in PICTURES.items():
        pdf = printed(command, file, scratch)
        source = PngInfo()
        source.add_text("page", fingerprint(pdf, number))
        picture = pypdfium2.PdfDocument(pdf)[number - 1].render(scale=2).to_pil()
        picture.quantize(128).save(FOLDER / f"{name}.png", pnginfo=source, optimize=True)
    game = scratch / "first.yaml"
    init = [sys.executable, "-m", "duelsheet", "init", str(game), "--players", "4"]
    subprocess.run(init, check=True, stdout=subprocess.DEVNULL)
    table = table_picture(printed(("build", str(game)), "pack.pdf", scratch).parent)
    table.quantize(256, Quantize.FASTOCTREE).save(FOLDER / "table.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
