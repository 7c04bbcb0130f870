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
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, as_completed, wait
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any

from duelsheet.render.assets import Assets
from duelsheet.render.pdf import Rendered, load_weasyprint, render_pdf

# This much HTML takes about as long to render as a worker does to start.
_WORTH_A_WORKER = 100_000
_MOST_WORKERS = 8


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Renderer(ExitStack):
    """Leaving its `with` block stops any work in hand."""

    def __init__(self) -> None:
        super().__init__()
        # By name: the HTML, its stylesheet and what they link to.
        self.waiting: dict[str, tuple[str, str, Assets]] = {}
        self.jobs: dict[Future[Rendered], str] = {}
        self.pool: ProcessPoolExecutor | None = None
        self.warming: list[Future[Any]] = []

    def __len__(self) -> int:
        return len(self.waiting) + len(self.jobs)

    def warm_up(self) -> None:
        """Have a worker load WeasyPrint, which takes as long as reading the roster does."""
        if _cores() > 1 and "weasyprint" not in sys.modules:
            self.pool = self._start_pool()
            with _ctrl_c_deferred():
                self.warming.append(self.pool.submit(_load))

    def submit(self, name: str, html: str, stylesheet: str, assets: Assets) -> None:
        self.waiting[name] = html, stylesheet, assets
        work = sum(len(html) for html, *_ in self.waiting.values())
        if _cores() > 1 and work > _WORTH_A_WORKER:
            self._hand_over()

    def _hand_over(self) -> None:
        self.pool = self.pool or self._start_pool()
        wait(self.warming)  # Or a new worker would take the job, and start loading afresh.
        with _ctrl_c_deferred():
            for name, page in self.waiting.items():
                self.jobs[self.pool.submit(_render, *page)] = name
        self.waiting.clear()

    def results(self) -> Iterator[tuple[str, Rendered]]:
        if self.pool and self.waiting:
            # With none idle, the pool would start another worker for this little.
            wait(self.jobs, return_when=FIRST_COMPLETED)
            self._hand_over()
        for name, page in self.waiting.items():
            yield name, render_pdf(*page)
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


def _load() -> None:
    if not gc.get_freeze_count():
        gc.disable()
        load_weasyprint()
        gc.freeze()  # Later collections skip all that was imported.


def _render(html: str, stylesheet: str, assets: Assets) -> Rendered:
    _load()
    return render_pdf(html, stylesheet, assets)
