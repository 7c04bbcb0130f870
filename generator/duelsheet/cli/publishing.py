"""A plan's documents as files: render what changed, join the pack, and update the folder."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib.metadata import version
from pathlib import Path

from markupsafe import Markup

import duelsheet
from duelsheet.cli.folder import Made, OutputFolder
from duelsheet.cli.patching import Patch, page_digests, patch_for
from duelsheet.cli.workers import Renderer
from duelsheet.reading.problems import Place
from duelsheet.render.documents import Document
from duelsheet.render.merging import merge_pdfs
from duelsheet.render.pdf import PangoMissingError, Rendered, render_pdf
from duelsheet.render.sides import on_paper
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


def publish(
    plan: Plan, out: Path, format: str, recipe: str, renderer: Renderer, progress: Progress
) -> Outcome:
    try:
        return _Run(plan, out, format, recipe).publish(renderer, progress)
    except PangoMissingError as missing:
        plan.report.note(Place(str(out)), f"writing web pages, to print from a browser. {missing}")
        return _Run(plan, out, "html", recipe).publish(Renderer(), progress)


def _digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()


class _Run:
    def __init__(self, plan: Plan, out: Path, format: str, recipe: str) -> None:
        self.plan = plan
        self.format = format
        self.folder = OutputFolder(out, plan.pack.name)
        engine = version("weasyprint") if format == "pdf" else ""
        self.versions = _digest(duelsheet.__version__, engine)
        self.recipe = recipe and _digest(self.versions, recipe)
        # All by file name.
        self.bodies: dict[str, Markup] = {}
        self.digests: dict[str, tuple[str, str]] = {}
        self.files: dict[str, Rendered] = {}
        self.page_inputs = {name: old.page_inputs for name, old in self.folder.written.items()}
        # With the whole of the HTML, in case the patch does not fit.
        self.patches: dict[str, tuple[Patch, str]] = {}
        self.written: list[str] = []

    def publish(self, renderer: Renderer, progress: Progress) -> Outcome:
        plan, out = self.plan, self.folder.path
        with renderer:
            wanted = self.start(renderer)
            plan.report.raise_errors()
            for done, (name, file) in enumerate(renderer.results(), 1):
                self.add(name, self.counted(name, self.whole(name, file)))
                progress(done, len(renderer))
        main = f"{plan.pack.name}.{self.format}"
        pack_inputs = _digest(
            plan.title, str(plan.two_sided), *(self.digests[name][0] for name in wanted)
        )
        if main not in wanted and not self.reuse(main, pack_inputs):
            self.add(main, self.pack(wanted))
        for name in wanted:
            for warning in self.files[name].warnings:
                plan.report.note(Place(str(out / name)), warning)
        made = {
            name: Made(file, *self.digests[name], self.page_inputs.get(name, ()))
            for name, file in self.files.items()
        }
        removed = self.folder.commit(made, plan.report)
        unchanged = [name for name in self.files if name not in self.written]
        return Outcome(out / main, self.files[main].pages, self.written, unchanged, removed)

    def start(self, renderer: Renderer) -> dict[str, Document]:
        """Set going whatever is wanted and out of date. Returns the wanted, in the pack's order."""
        parts, wanted = self.plan.parts, {}
        for document in filter(None, (*self.plan.pack.documents, self.plan.pack.back)):
            name = f"{document.path}.{self.format}"
            if document.part in parts:
                wanted[name] = document
            # Files of the other parts stay while they are up to date.
            is_needed = name in wanted or name in self.folder.written
            if not is_needed or self.is_as_before(name):
                continue
            html = self.html_if_changed(name, document)
            if html and name in wanted and self.format == "html":
                self.add(name, Rendered(html.encode()))
            elif html and name in wanted:
                templates = self.plan.templates
                renderer.submit(
                    name, self.to_render(name, html), templates.stylesheet, templates.assets
                )
        return dict(sorted(wanted.items(), key=lambda item: parts.index(item[1].part)))

    def to_render(self, name: str, html: str) -> str:
        """Of a long document, only the pages that have changed."""
        templates, record = self.plan.templates, self.folder.written.get(name)
        shared = _digest(self.versions, templates.assets.digest, templates.stylesheet)
        # A user's stylesheet may count pages, or style one by its place.
        now = self.page_inputs[name] = () if templates.assets.own else page_digests(html, shared)
        old = self.folder.current(name, record.inputs) if record else None
        if not (record and old and (patch := patch_for(old, record.page_inputs, now, html))):
            return html
        self.patches[name] = patch, html
        return patch.html

    def whole(self, name: str, file: Rendered) -> Rendered:
        if name not in self.patches:
            return file
        (patch, html), templates = self.patches[name], self.plan.templates
        return patch.applied(file) or render_pdf(html, templates.stylesheet, templates.assets)

    def is_as_before(self, name: str) -> bool:
        record = self.folder.written.get(name)
        if not (record and self.recipe and record.recipe == self.recipe):
            return False
        return self.reuse(name, record.inputs, self.recipe)

    def html_if_changed(self, name: str, document: Document) -> str | None:
        templates, notes = self.plan.templates, self.plan.report.notes
        noted = len(notes)
        body = self.bodies[name] = templates.body(document)
        html = templates.html([(document, body)], document.title, self.format == "html")
        # The HTML is the whole of a document's data, so nothing that changes it can be missed.
        inputs = _digest(self.versions, templates.assets.digest, templates.stylesheet, html)
        # One that has something to note is laid out every time, so that it says so again.
        recipe = self.recipe if len(notes) == noted else ""
        return None if self.reuse(name, inputs, recipe) else html

    def reuse(self, name: str, inputs: str, recipe: str = "") -> bool:
        self.digests[name] = inputs, recipe
        if file := self.folder.current(name, inputs):
            self.files[name] = file
        return bool(file)

    def add(self, name: str, file: Rendered) -> None:
        self.files[name] = file
        self.written.append(name)

    def counted(self, name: str, file: Rendered) -> Rendered:
        """With a warning if the paper and the dealing disagree."""
        dealt = self.plan.templates.pages_in(self.bodies[name])
        if file.pages <= dealt:
            return file
        warning = (
            f"it came to {file.pages} pages instead of {dealt}, so its page numbers are out and a "
            "footer has moved; if the stylesheet or a template is yours, make its sections "
            "shorter, or set their sizes with plain selectors"
        )
        return replace(file, warnings=(*file.warnings, warning))

    def pack(self, wanted: dict[str, Document]) -> Rendered:
        plan, templates, back = self.plan, self.plan.templates, self.plan.pack.back
        fronts = {name: document for name, document in wanted.items() if document is not back}
        if self.format == "pdf":
            parts = [(document, self.files[name]) for name, document in fronts.items()]
            # Without the sheets the back is not made, and nothing asks for it.
            card = (back, self.files.get(f"{back.path}.pdf", Rendered(b""))) if back else None
            placed = on_paper(parts, card, lambda file: file.pages)
            return merge_pdfs(placed, plan.title, plan.two_sided)
        bodies = [
            (document, self.bodies.get(name) or templates.body(document))
            for name, document in fronts.items()
        ]
        return Rendered(templates.html(bodies, plan.title, True, plan.back).encode())
