"""Documents to files: render what changed, make the pack, and update the output folder."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from markupsafe import Markup

import duelsheet
from duelsheet.reading.problems import Place, Report
from duelsheet.render.documents import Document
from duelsheet.render.folder import OutputFolder
from duelsheet.render.html import Templates
from duelsheet.render.pack import merge_pdfs
from duelsheet.render.pdf import PangoMissingError, Rendered
from duelsheet.render.workers import Renderer

# Told how many documents are done, and how many there are to do.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Order:
    # Each starts rendering while the next is being made.
    documents: Callable[[], Iterable[Document]]
    # The parts wanted, in the pack's order. Files of other parts stay while they are up to date.
    parts: tuple[str, ...]
    out: Path
    format: str = "pdf"
    # Files of another scope in the same folder are left alone.
    scope: str = "pack"
    # With a title, a pack of the documents is made too.
    pack_title: str = ""


@dataclass(frozen=True)
class Outcome:
    # The file to print.
    main: Path
    # None where a browser decides.
    pages: int | None
    written: list[str]
    unchanged: list[str]
    removed: list[str]


def publish(order: Order, templates: Templates, report: Report, progress: Progress) -> Outcome:
    try:
        return _Run(order, order.format, templates, report).publish(progress)
    except PangoMissingError as missing:
        report.note(Place(str(order.out)), f"writing web pages, to print from a browser. {missing}")
        return _Run(order, "html", templates, report).publish(progress)


def _digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()


class _Run:
    def __init__(self, order: Order, format: str, templates: Templates, report: Report) -> None:
        self.order = order
        self.format = format
        self.templates = templates
        self.report = report
        self.folder = OutputFolder(order.out, order.scope)
        # By file name: a digest of what goes into it, and the file.
        self.inputs: dict[str, str] = {}
        self.files: dict[str, Rendered] = {}
        self.written: list[str] = []

    def publish(self, progress: Progress) -> Outcome:
        order = self.order
        with Renderer(self.templates.stylesheet, self.templates.assets) as renderer:
            wanted = self.start(renderer)
            self.report.raise_errors()
            for done, (name, file) in enumerate(renderer.results(), 1):
                self.add(name, file)
                progress(done, len(renderer))
        main = f"pack.{self.format}" if order.pack_title else next(iter(wanted))
        pack_inputs = _digest(order.pack_title, *(self.inputs[name] for name in wanted))
        if order.pack_title and not self.reuse(main, pack_inputs):
            self.add(main, self.pack(wanted))
        for name in wanted:
            for warning in self.files[name].warnings:
                self.report.note(Place(str(order.out / name)), warning)
        removed = self.folder.commit(
            {n: (self.inputs[n], file) for n, file in self.files.items()}, self.report
        )
        unchanged = [name for name in self.files if name not in self.written]
        return Outcome(
            order.out / main, self.files[main].pages or None, self.written, unchanged, removed
        )

    def start(self, renderer: Renderer) -> dict[str, tuple[Document, Markup]]:
        """Set going whatever is wanted and out of date. Returns the wanted, in the pack's order."""
        templates, parts = self.templates, self.order.parts
        # The HTML is the whole of a document's data, so nothing that changes it can be missed.
        shared = _digest(
            duelsheet.__version__,
            version("weasyprint"),
            templates.assets.digest,
            templates.stylesheet,
        )
        wanted = {}
        for document in self.order.documents():
            name, body = f"{document.path}.{self.format}", templates.body(document)
            html = templates.html([(document, body)], document.title, self.format == "html")
            is_current = self.reuse(name, _digest(shared, html))
            if document.part not in parts:
                continue
            wanted[name] = document, body
            if not is_current and self.format == "html":
                self.add(name, Rendered(html.encode()))
            elif not is_current:
                renderer.submit(name, html)
        return dict(sorted(wanted.items(), key=lambda item: parts.index(item[1][0].part)))

    def reuse(self, name: str, inputs: str) -> bool:
        self.inputs[name] = inputs
        if file := self.folder.current(name, inputs):
            self.files[name] = file
        return bool(file)

    def add(self, name: str, file: Rendered) -> None:
        self.files[name] = file
        self.written.append(name)

    def pack(self, wanted: dict[str, tuple[Document, Markup]]) -> Rendered:
        title = self.order.pack_title
        if self.format == "html":
            return Rendered(
                self.templates.html([*wanted.values()], title, standalone=True).encode()
            )
        return merge_pdfs(
            [(doc.title, self.files[name].content) for name, (doc, _) in wanted.items()], title
        )
