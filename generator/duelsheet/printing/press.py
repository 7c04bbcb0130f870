"""Documents to files: render what changed, make the pack, and update the output folder."""

import hashlib
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from markupsafe import Markup

import duelsheet
from duelsheet.files.problems import Place, Report
from duelsheet.printing.documents import Document
from duelsheet.printing.folder import OutputFolder
from duelsheet.printing.html import Templates
from duelsheet.printing.pack import merge_pdfs
from duelsheet.printing.pdf import PangoMissingError, Rendered
from duelsheet.printing.workers import render_all

# Told how many documents are done, and how many there are to do.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Order:
    documents: list[Document]
    out: Path
    format: str = "pdf"
    # Files of another scope in the same folder are left alone.
    scope: str = "pack"
    # With a title, a pack of all the documents is made too.
    pack_title: str = ""
    # The parts wanted, if not all. Files of the others stay only while they are up to date.
    only: tuple[str, ...] = ()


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
    bodies = [(document, templates.body(document)) for document in order.documents]
    try:
        return _Run(order, order.format, templates, report).publish(bodies, progress)
    except PangoMissingError as missing:
        report.note(Place(str(order.out)), f"writing web pages, to print from a browser. {missing}")
        return _Run(order, "html", templates, report).publish(bodies, progress)


def _digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()


class _Run:
    def __init__(self, order: Order, format: str, templates: Templates, report: Report) -> None:
        self.order = order
        self.format = format
        self.templates = templates
        self.report = report
        self.folder = OutputFolder(order.out, order.scope)
        self.files: dict[str, tuple[str, Rendered]] = {}
        self.written: list[str] = []

    def publish(self, bodies: list[tuple[Document, Markup]], progress: Progress) -> Outcome:
        order, templates = self.order, self.templates
        wanted = [pair for pair in bodies if not order.only or pair[0].part in order.only]
        names = [self.name(document) for document, _ in wanted]
        # The HTML is the whole of a document's data, so nothing that changes it can be missed.
        shared = _digest(
            duelsheet.__version__,
            version("weasyprint"),
            templates.assets.digest,
            templates.stylesheet,
        )
        pages, inputs = {}, {}
        for document, body in bodies:
            name = self.name(document)
            html = templates.html([(document, body)], document.title, self.format == "html")
            inputs[name] = _digest(shared, html)
            if not self.reuse(name, inputs[name]) and name in names:
                pages[name] = html
        self.render(pages, inputs, progress)
        main = f"pack.{self.format}" if order.pack_title else names[0]
        pack_inputs = _digest(order.pack_title, *(inputs[name] for name in names))
        if order.pack_title and not self.reuse(main, pack_inputs):
            self.add(main, pack_inputs, self.pack(wanted))
        for name in names:
            for warning in self.files[name][1].warnings:
                self.report.note(Place(str(order.out / name)), warning)
        removed = self.folder.commit(self.files, self.report)
        unchanged = [name for name in self.files if name not in self.written]
        return Outcome(
            order.out / main, self.files[main][1].pages or None, self.written, unchanged, removed
        )

    def name(self, document: Document) -> str:
        return f"{document.path}.{self.format}"

    def reuse(self, name: str, inputs: str) -> bool:
        if file := self.folder.current(name, inputs):
            self.files[name] = inputs, file
        return bool(file)

    def add(self, name: str, inputs: str, file: Rendered) -> None:
        self.files[name] = inputs, file
        self.written.append(name)

    def render(self, pages: dict[str, str], inputs: dict[str, str], progress: Progress) -> None:
        if self.format == "html":
            for name, html in pages.items():
                self.add(name, inputs[name], Rendered(html.encode()))
        elif pages:
            progress(0, len(pages))
            with closing(
                render_all(pages, self.templates.stylesheet, self.templates.assets)
            ) as finished:
                for done, (name, file) in enumerate(finished, 1):
                    self.add(name, inputs[name], file)
                    progress(done, len(pages))

    def pack(self, wanted: list[tuple[Document, Markup]]) -> Rendered:
        title = self.order.pack_title
        if self.format == "html":
            return Rendered(self.templates.html(wanted, title, standalone=True).encode())
        return merge_pdfs(
            [(doc.title, self.files[self.name(doc)][1].content) for doc, _ in wanted], title
        )
