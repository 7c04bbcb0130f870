/** Printing and saving. Nothing leaves the page out of date, or incomplete without a word. */

import { signal } from "@preact/signals";
import { ask } from "../engine/engine";
import { download } from "../ui/download";
import { nameOf } from "./garage";
import { notice, question } from "./notice";
import { garage, work } from "./state";
import { canPrint, laidOut, layOut, shown, upToDate, view } from "./view";

const CANNOT_PRINT = "There is nothing to print until the error is mended.";
const NOT_READY = "The pages were not ready. Close this, and use Duelsheet's own Print button.";

export const isMaking = signal(false);
/** From one of our own buttons, until the user is back. A browser may lay it out many times. */
let isStaged = false;
addEventListener("afterprint", () => {
  isStaged = false;
});
for (const sign of ["pointerdown", "keydown"]) addEventListener(sign, unstage, true);

function unstage(): void {
  isStaged = false;
  document.getElementById("printed")?.replaceChildren();
}

async function making(make: () => Promise<unknown>): Promise<boolean> {
  if (isMaking.value) return false;
  isMaking.value = true;
  try {
    await make();
    return true;
  } catch (error) {
    notice.value = { lines: ["That did not work; try again.", (error as Error).message] };
    return false;
  } finally {
    isMaking.value = false;
  }
}

export function saveRoster(): Promise<boolean> {
  return making(async () => {
    await upToDate();
    const { draft } = work.value;
    const unadded = draft.trim()
      ? [{ id: "", text: draft, why: "", below: "", is_error: false }]
      : [];
    const left_out = [...garage.value.left_out, ...unadded];
    const { name, text } = await ask("save", { ...garage.value, left_out });
    download(name, text);
  });
}

/** What the user has given, and the pages lack. */
export function omissions(): string[] {
  const { vehicles, left_out } = garage.value;
  const missing = vehicles.filter(({ id }) => view.value.rows[id]?.is_printed === false);
  return [
    ...missing.map((vehicle) => `${nameOf(vehicle)} is left out; its text says why.`),
    ...(left_out.some(({ is_error }) => is_error) ? ["Some text could not be read."] : []),
    ...(work.value.draft.trim() ? ["The text in the paste box has not been added."] : []),
  ];
}

/** Puts the pages where only a printer sees them, after a page of any `warnings`. */
function stage(html: string, warnings: string[] = []): void {
  const pages = new DOMParser().parseFromString(html, "text/html");
  const styles = [...pages.querySelectorAll<HTMLStyleElement>("head style")];
  for (const style of styles) style.media = "print";
  const warning = document.createElement("p");
  warning.textContent = warnings.join("\n");
  warning.style.cssText = `white-space: pre-line; margin: 2cm; font: 14pt/1.5 Sheet`;
  warning.style.breakAfter = html ? "page" : "";
  const first = warnings.length ? [warning] : [];
  document.getElementById("printed")?.replaceChildren(...styles, ...first, ...pages.body.children);
}

function print(get: () => Promise<string | undefined>, asksFirst: boolean, hint?: string) {
  const send = (html: string) => {
    notice.value = hint ? { lines: [hint] } : null;
    stage(html);
    isStaged = true;
    // The hint must be painted before the browser's dialog holds the page.
    requestAnimationFrame(() => setTimeout(() => window.print()));
  };
  return making(async () => {
    await upToDate();
    const html = canPrint.value && (await get());
    await Promise.all(Array.from(document.fonts, (font) => font.load()));
    const lines = asksFirst ? omissions() : [];
    if (!html)
      notice.value = { lines: [canPrint.value ? "That did not print; try again." : CANNOT_PRINT] };
    else if (!lines.length) send(html);
    else {
      const choice = { label: "Print the rest", detail: "The numbers follow those that print." };
      const choices = [{ ...choice, choose: () => send(html) }];
      question.value = { title: "This pack is not complete", lines, choices };
    }
  });
}

export function printPack(hint?: string): Promise<boolean> {
  return print(async () => (await layOut())?.html, true, hint);
}

export function savePdf(): Promise<boolean> {
  return printPack("In the print window, choose “Save as PDF” as the printer.");
}

/** Every page but the blanks tells of the other vehicles too. */
export function printShown(): Promise<boolean> {
  return print(async () => view.value.shown?.html, shown.value.name !== "blank");
}

/** The browser's own Print cannot wait, or ask. */
export function stageThePack(): void {
  const html = canPrint.value ? laidOut.value?.html : undefined;
  const lacks = omissions();
  if (isStaged) return;
  if (html) stage(html, lacks.length ? ["This pack is not complete.", ...lacks] : []);
  else stage("", [canPrint.value ? NOT_READY : CANNOT_PRINT]);
}
