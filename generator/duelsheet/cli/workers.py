"""Rendering documents as they are made, on every core if there is enough to do."""

import gc
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection

from duelsheet.render.assets import Assets
from duelsheet.render.pdf import Rendered, load_weasyprint, render_pdf

# This much HTML takes about as long to render as a worker does to start.
_WORTH_A_WORKER = 100_000
_MOST_WORKERS = 8


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Renderer(ExitStack):
    """Leaving its `with` block stops any work in hand."""

    def __init__(self, assets: Assets) -> None:
        super().__init__()
        self.assets = assets
        # By name: the HTML and its stylesheet.
        self.waiting: dict[str, tuple[str, str]] = {}
        self.jobs: dict[Future[Rendered], str] = {}
        self.pool: ProcessPoolExecutor | None = None

    def __len__(self) -> int:
        return len(self.waiting) + len(self.jobs)

    def submit(self, name: str, html: str, stylesheet: str) -> None:
        self.waiting[name] = html, stylesheet
        work = sum(len(html) for html, _ in self.waiting.values())
        if not self.pool and _cores() > 1 and work > _WORTH_A_WORKER:
            self.pool = self._start_pool()
        if self.pool:
            with _ctrl_c_deferred():
                for name, page in self.waiting.items():
                    self.jobs[self.pool.submit(_render, *page, self.assets)] = name
            self.waiting.clear()

    def results(self) -> Iterator[tuple[str, Rendered]]:
        for name, page in self.waiting.items():
            yield name, render_pdf(*page, self.assets)
        for job in as_completed(self.jobs):
            yield self.jobs[job], job.result()

    def _start_pool(self) -> ProcessPoolExecutor:
        scratch = tempfile.TemporaryDirectory(prefix="duelsheet-", ignore_cleanup_errors=True)
        # Forking is unsafe once Pango has started its threads.
        context = multiprocessing.get_context("spawn")
        workers = min(_cores(), _MOST_WORKERS)
        # Workers live while this pipe is open, so they end with us even if we are killed.
        lifeline, our_end = context.Pipe(duplex=False)
        setup = self.enter_context(scratch), self.enter_context(lifeline)
        pool = self.enter_context(ProcessPoolExecutor(workers, context, _start_worker, setup))
        self.enter_context(our_end)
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


def _start_worker(scratch: str, lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows has no mask to inherit.
    tempfile.tempdir = scratch  # WeasyPrint's copies of the fonts go when it does.
    threading.Thread(target=_end_with, args=(lifeline, scratch), daemon=True).start()


def _end_with(lifeline: Connection, scratch: str) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)


def _render(html: str, stylesheet: str, assets: Assets) -> Rendered:
    if not gc.get_freeze_count():
        gc.disable()
        load_weasyprint()
        gc.freeze()  # Later collections skip all that was imported.
    return render_pdf(html, stylesheet, assets)
