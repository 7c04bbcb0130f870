"""Rendering documents as they are made, on every core if there is enough to do."""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager

from duelsheet.render.assets import Assets
from duelsheet.render.pdf import Rendered, load_weasyprint, render_pdf

# This much HTML takes about as long to render as a worker does to start.
_WORTH_A_WORKER = 100_000
_MOST_WORKERS = 8


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Renderer(ExitStack):
    """Leaving its `with` block stops any work in hand."""

    def __init__(self, stylesheet: str, assets: Assets) -> None:
        super().__init__()
        self.style = stylesheet, assets
        self.waiting: dict[str, str] = {}
        self.jobs: dict[Future[Rendered], str] = {}
        self.pool: ProcessPoolExecutor | None = None

    def __len__(self) -> int:
        return len(self.waiting) + len(self.jobs)

    def submit(self, name: str, html: str) -> None:
        self.waiting[name] = html
        if (
            not self.pool
            and _cores() > 1
            and sum(map(len, self.waiting.values())) > _WORTH_A_WORKER
        ):
            self.pool = self._start_pool()
        if self.pool:
            with _ctrl_c_deferred():
                for name, html in self.waiting.items():
                    self.jobs[self.pool.submit(_render, html, *self.style)] = name
            self.waiting.clear()

    def results(self) -> Iterator[tuple[str, Rendered]]:
        for name, html in self.waiting.items():
            yield name, render_pdf(html, *self.style)
        for job in as_completed(self.jobs):
            yield self.jobs[job], job.result()

    def _start_pool(self) -> ProcessPoolExecutor:
        scratch = tempfile.TemporaryDirectory(prefix="duelsheet-", ignore_cleanup_errors=True)
        # Forking is unsafe once Pango has started its threads.
        context = multiprocessing.get_context("spawn")
        workers = min(_cores(), _MOST_WORKERS)
        pool = ProcessPoolExecutor(workers, context, _start_worker, (self.enter_context(scratch),))
        self.enter_context(pool)
        self.callback(_stop_workers)
        return pool


@contextmanager
def _ctrl_c_deferred() -> Iterator[None]:
    """Workers started in here inherit the mask, so Ctrl-C is ours alone to handle."""
    if sys.platform == "win32":
        yield
        return
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _stop_workers() -> None:
    for worker in multiprocessing.active_children():
        worker.kill()


def _start_worker(scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows has no mask to inherit.
    tempfile.tempdir = scratch  # WeasyPrint's copies of the fonts go when it does.


def _render(html: str, stylesheet: str, assets: Assets) -> Rendered:
    if not gc.get_freeze_count():
        gc.disable()
        load_weasyprint()
        gc.freeze()  # Later collections skip all that was imported.
    return render_pdf(html, stylesheet, assets)
