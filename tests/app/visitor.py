"""Using the page in Chromium as a GM does, by its labels."""

import base64
import re
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import Browser, BrowserContext, Locator, sync_playwright

CHROMIUM = ("chromium", "chromium-browser", "google-chrome")
SETTLED = "#preview[aria-busy=false]"
PATIENCE_MS = 60_000

# Stands in for the print dialog.
WATCH_PRINTING = """
window.print = () => {
  dispatchEvent(new Event("beforeprint"));
  prints.push([...document.querySelectorAll("#printed > :not(style)")].map((e) => e.outerHTML));
};
window.prints = [];
"""
PAGES_OF = """(html) => [...new DOMParser().parseFromString(html, "text/html").body.children].map(
  (page) => page.outerHTML
)"""
_DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, base64] of files) {
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
  }
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector("#paste").dispatchEvent(drop);
}"""
_PASTE = """(editor, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""
_DRIVERS = """(rows) => rows.map((row) => [
  row.querySelector(".title b").textContent,
  [...row.querySelectorAll(".seat input")].map((field) => field.value),
])"""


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
        self.page.on("domcontentloaded", lambda page: page.evaluate(WATCH_PRINTING))
        self.box = self.page.get_by_role("textbox", name="Paste designs")
        self.editor = self.page.get_by_role("textbox", name="Text of")

    def visit(self, address: str) -> Self:
        self.page.goto(address)
        return self.settle()

    def settle(self) -> Self:
        self.page.wait_for_selector(SETTLED)
        return self

    def start_afresh(self) -> None:
        self.page.keyboard.press("Escape")
        self.box.fill("?")
        self.press("New")
        self.choose("Paper", "letter")
        self.page.evaluate("prints.length = 0")

    def check_nothing_went_astray(self) -> None:
        home = self.page.url.rpartition("/")[0]
        faults, self.faults = self.faults, []
        assert [url for url in self.requests if not url.startswith((home, "data:", "blob:"))] == []
        assert faults == []

    def button(self, name: str) -> Locator:
        """In an open dialog, if there is one."""
        dialog = self.page.locator("dialog[open]")
        within = dialog if dialog.count() else self.page
        return within.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first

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

    def paste(self, text: str, wait: bool = True) -> None:
        self.box.focus()
        self.box.evaluate(_PASTE, text)
        if wait:
            self.settle()

    def unfold(self, vehicle: str) -> None:
        name = self.page.get_by_text(vehicle, exact=True)
        title = self.page.locator(".vehicles .title").filter(has=name).first
        if title.get_attribute("aria-expanded") == "false":
            title.click()
        self.settle()

    def edit(self, text: str, *keys: str, wait: bool = True) -> None:
        """Paste into the text that is unfolded. `keys` place the cursor first."""
        self.editor.focus()
        for key in keys:
            self.page.keyboard.press(key)
        self.editor.evaluate(_PASTE, text)
        if wait:
            self.settle()

    def drop(self, *files: tuple[str, str | bytes]) -> None:
        contents = ((n, c.encode() if isinstance(c, str) else c) for n, c in files)
        self.page.evaluate(_DROP, [[name, base64.b64encode(c).decode()] for name, c in contents])
        self.settle()

    def open_file(self, name: str, text: str) -> None:
        self.press("Open")
        with self.page.expect_file_chooser() as chooser:
            self.button("Open a file").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})
        self.page.get_by_role("dialog").wait_for(state="detached")
        self.settle()

    def download(self, button: str = "Save") -> str:
        with self.page.expect_download() as download:
            self.button(button).click()
        return download.value.path().read_bytes().decode()

    def print(self, button: str = "") -> list[str]:
        """With no button named, the pack."""
        (self.button(button) if button else self.page.locator(".printing .primary")).click()
        return self.printed()

    def printed(self) -> list[str]:
        return list(self.page.wait_for_function("() => prints.pop()").json_value())

    def pages_of(self, html: str) -> list[str]:
        return list(self.page.evaluate(PAGES_OF, html))

    @property
    def text(self) -> str:
        return "\n".join(self.page.locator(".cm-line").all_text_contents())

    @property
    def notice(self) -> str:
        return self.field("Notice").inner_text()

    @property
    def drivers(self) -> list[tuple[str, list[str]]]:
        """Each vehicle's name, and its players'."""
        rows = self.page.locator(".vehicles > li").evaluate_all(_DRIVERS)
        return [(name, players) for name, players in rows]

    @property
    def preview(self) -> str:
        return self.page.frame_locator("iframe[title^=Preview]").locator("body").inner_text()

    @property
    def status(self) -> str:
        return self.field("Preview's status").inner_text()

    @property
    def vehicles(self) -> list[str]:
        return self.page.locator(".vehicles .title b").all_text_contents()
