"""A plan's documents as files: render what changed, join the pack, and update the folder."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from markupsafe import Markup

import duelsheet
from duelsheet.cli.folder import OutputFolder
from duelsheet.cli.workers import Renderer
from duelsheet.reading.problems import Place
from duelsheet.render.documents import Document
from duelsheet.render.merging import merge_pdfs
from duelsheet.render.pdf import PangoMissingError, Rendered
from duelsheet.results import Plan

# Told how many documents are done, and how many there are to do.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Outcome:
    # The file to print.
    main: Path
    pages: int
    written: list[str]
    unchanged: list[str]
    removed: list[str]


def publish(plan: Plan, out: Path, format: str, progress: Progress) -> Outcome:
    try:
        return _Run(plan, out, format).publish(progress)
    except PangoMissingError as missing:
        plan.report.note(Place(str(out)), f"writing web pages, to print from a browser. {missing}")
        return _Run(plan, out, "html").publish(progress)


def _digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()


class _Run:
    def __init__(self, plan: Plan, out: Path, format: str) -> None:
        self.plan = plan
        self.format = format
        self.folder = OutputFolder(out, plan.pack.name)
        # By file name: a digest of what goes into it, and the file.
        self.inputs: dict[str, str] = {}
        self.files: dict[str, Rendered] = {}
        self.written: list[str] = []

    def publish(self, progress: Progress) -> Outcome:
        plan, out = self.plan, self.folder.path
        with Renderer(plan.templates.stylesheet, plan.templates.assets) as renderer:
            wanted = self.start(renderer)
            plan.report.raise_errors()
            for done, (name, file) in enumerate(renderer.results(), 1):
                self.add(name, file)
                progress(done, len(renderer))
        main = f"{plan.pack.name}.{self.format}"
        pack_inputs = _digest(plan.title, *(self.inputs[name] for name in wanted))
        if main not in wanted and not self.reuse(main, pack_inputs):
            self.add(main, self.pack(wanted))
        for name in wanted:
            for warning in self.files[name].warnings:
                plan.report.note(Place(str(out / name)), warning)
        removed = self.folder.commit(
            {name: (self.inputs[name], file) for name, file in self.files.items()}, plan.report
        )
        unchanged = [name for name in self.files if name not in self.written]
        return Outcome(out / main, self.files[main].pages, self.written, unchanged, removed)

    def start(self, renderer: Renderer) -> dict[str, tuple[Document, Markup]]:
        """Set going whatever is wanted and out of date. Returns the wanted, in the pack's order."""
        templates, parts = self.plan.templates, self.plan.parts
        # The HTML is the whole of a document's data, so nothing that changes it can be missed.
        shared = _digest(
            duelsheet.__version__,
            version("weasyprint") if self.format == "pdf" else "",
            templates.assets.digest,
            templates.stylesheet,
        )
        wanted = {}
        for document in self.plan.pack.documents:
            name = f"{document.path}.{self.format}"
            # Files of the other parts stay while they are up to date.
            if document.part not in parts and name not in self.folder.written:
                continue
            body = templates.body(document)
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
        title = self.plan.title
        if self.format == "html":
            html = self.plan.templates.html([*wanted.values()], title, standalone=True)
            return Rendered(html.encode())
        return merge_pdfs(
            [(doc.title, self.files[name].content) for name, (doc, _) in wanted.items()], title
        )
