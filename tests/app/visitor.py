"""Using the page in Chromium as a GM does, by its labels."""

import base64
import re
import shutil
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import Browser, BrowserContext, Locator, sync_playwright

CHROMIUM = ("chromium", "chromium-browser", "google-chrome")
SETTLED = "#preview[aria-busy=false]"
PATIENCE_MS = 60_000

# Stands in for the print dialog. Scripts do not run in the frame, so the page's side does it.
_WATCH_PRINTING = """
window.printed = [];
document.addEventListener("load", ({ target }) => {
  if (target.matches?.("iframe.printing")) {
    target.contentWindow.print = () => printed.push(target.srcdoc);
  }
}, true);
"""
_DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, base64] of files) {
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
  }
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector(".cm-content").dispatchEvent(drop);
}"""
_PASTE = """(editor, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any, **__: Any) -> None:
        pass


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    handler = partial(_QuietHandler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@contextmanager
def launched() -> Iterator[Browser]:
    path = next(filter(None, map(shutil.which, CHROMIUM)), None)
    if path is None:
        raise SystemExit("Chromium is not on PATH; install it, and run this again.")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as own:
        yield own


class Visitor:
    def __init__(self, context: BrowserContext) -> None:
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.requests: list[str] = []
        self.faults: list[str] = []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda m: self.faults.append(m.text) if m.type == "error" else None)
        self.page.on("domcontentloaded", lambda page: page.evaluate(_WATCH_PRINTING))
        self.editor = self.page.get_by_role("textbox", name="Text of")

    def visit(self, address: str) -> Self:
        self.page.goto(address)
        return self.settle()

    def settle(self) -> Self:
        self.page.wait_for_selector(SETTLED)
        return self

    def start_afresh(self) -> None:
        self.page.keyboard.press("Escape")
        self.press("Add a tab")
        self.paste("?")
        self.press("New")
        self.press("Dismiss")
        self.choose("Paper", "letter")
        self.page.evaluate("printed.length = 0")

    def check_nothing_went_astray(self) -> None:
        home = self.page.url.rpartition("/")[0]
        faults, self.faults = self.faults, []
        assert [url for url in self.requests if not url.startswith((home, "data:", "blob:"))] == []
        assert faults == []

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first

    def field(self, label: str) -> Locator:
        return self.page.get_by_label(label, exact=True)

    def press(self, name: str) -> None:
        self.button(name).click()
        self.settle()

    def choose(self, label: str, value: str) -> None:
        self.field(label).select_option(value)
        self.settle()

    def choose_rules(self, title: str) -> None:
        self.page.get_by_role("radio", name=re.compile(f"^{title}")).check()
        self.settle()

    def paste(self, text: str, *keys: str, wait: bool = True) -> None:
        """`keys` place the cursor first."""
        self.editor.focus()
        for key in keys:
            self.page.keyboard.press(key)
        self.editor.evaluate(_PASTE, text)
        if wait:
            self.settle()

    def drop(self, files: Mapping[str, str | bytes], until: str) -> None:
        """`until` is some text that then appears."""
        contents = (c.encode() if isinstance(c, str) else c for c in files.values())
        encoded = (base64.b64encode(content).decode() for content in contents)
        self.page.evaluate(_DROP, list(map(list, zip(files, encoded, strict=True))))
        self.page.get_by_text(until).filter(visible=True).first.wait_for()
        self.settle()

    def download(self, button: str) -> str:
        with self.page.expect_download() as download:
            self.button(button).click()
        return download.value.path().read_bytes().decode()

    def print(self, button: str) -> str:
        self.button(button).click()
        return self.printed()

    def printed(self) -> str:
        return str(self.page.wait_for_function("() => printed.pop()").json_value())

    @property
    def text(self) -> str:
        return "\n".join(
            self.page.locator(".cm-line:not(:has(.cm-placeholder))").all_text_contents()
        )

    @property
    def preview(self) -> str:
        return self.page.frame_locator("iframe[title^=Preview]").locator("body").inner_text()

    @property
    def status(self) -> str:
        return self.field("Preview's status").inner_text()

    @property
    def vehicles(self) -> list[str]:
        return self.page.locator(".vehicles .title b").all_text_contents()
