"""Rendering many documents, on every core if there is enough to do."""

import gc
import multiprocessing
import os
import signal
import tempfile
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor, as_completed

from duelsheet.printing.assets import Assets
from duelsheet.printing.pdf import Rendered, load_weasyprint, render_pdf

# A worker takes as long to start as a few sheets take to render.
_DOCUMENTS_PER_WORKER = 4
_MOST_WORKERS = 8


def render_all(
    pages: dict[str, str], stylesheet: str, assets: Assets
) -> Generator[tuple[str, Rendered], None, None]:
    """Each HTML page's PDF, under its key, as it is finished."""
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    workers = min(cores, _MOST_WORKERS, len(pages) // _DOCUMENTS_PER_WORKER)
    if workers < 2:
        for key, html in pages.items():
            yield key, render_pdf(html, stylesheet, assets)
        return
    # Forking is unsafe once Pango has started its threads.
    context = multiprocessing.get_context("spawn")
    with (
        tempfile.TemporaryDirectory(prefix="duelsheet-", ignore_cleanup_errors=True) as scratch,
        ProcessPoolExecutor(workers, context, _start_worker, (scratch,)) as pool,
    ):
        try:
            # Workers inherit this, so Ctrl-C is ours alone to handle.
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            try:
                longest_first = sorted(pages, key=lambda key: -len(pages[key]))
                jobs = {
                    pool.submit(_render, pages[key], stylesheet, assets): key
                    for key in longest_first
                }
            finally:
                signal.signal(signal.SIGINT, handler)
            for job in as_completed(jobs):
                yield jobs[job], job.result()
        except BaseException:
            for worker in context.active_children():
                worker.kill()
            raise


def _start_worker(scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not inherit it.
    tempfile.tempdir = scratch  # WeasyPrint's copies of the fonts go when it does.


def _render(html: str, stylesheet: str, assets: Assets) -> Rendered:
    if not gc.get_freeze_count():
        gc.disable()
        load_weasyprint()
        gc.freeze()  # Later collections skip all that was imported.
    return render_pdf(html, stylesheet, assets)
