/** Printing and saving. Each asks the engine afresh, so nothing out of date can leave the page. */

import { signal } from "@preact/signals";
import { ask } from "../engine/engine";
import type { Made } from "../engine/protocol";
import { notice } from "./notice";
import { isOutOfDate, showing, work } from "./state";

const HAS_ERROR = "The text has an error; mend it, and try again.";
const HAS_NOTHING = "There is nothing to print or save; check the designs and the options.";

export const isMaking = signal(false);

export function printPack(): Promise<void> {
  return make(() => ask("pages", { work: work.value, showing: null }), print);
}

export function printShown(): Promise<void> {
  return make(() => ask("pages", { work: work.value, showing: showing.value }), print);
}

export function downloadPack(): Promise<void> {
  return make(() => ask("pages", { work: work.value, showing: null }), download);
}

export function saveRoster(): Promise<void> {
  return make(() => ask("save", { work: work.value }), download);
}

type File = NonNullable<Made>;

async function make(get: () => Promise<Made>, use: (file: File) => unknown): Promise<void> {
  if (isMaking.value) return;
  isMaking.value = true;
  try {
    const file = await get();
    if (file) await use(file);
    else notice.value = { lines: [isOutOfDate.value ? HAS_ERROR : HAS_NOTHING] };
  } catch (error) {
    notice.value = { lines: ["That did not work; try again.", (error as Error).message] };
  }
  isMaking.value = false;
}

function download({ name, text }: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function print({ text }: File): Promise<void> {
  // Some browsers are still printing when print() returns, so a frame stays until the next.
  document.querySelector("iframe.printing")?.remove();
  const frame = document.createElement("iframe");
  frame.className = "printing";
  frame.inert = true;
  frame.title = "The pages being printed";
  frame.sandbox.add("allow-same-origin", "allow-modals");
  frame.srcdoc = text;
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  await Promise.all(Array.from(frame.contentDocument?.fonts ?? [], (font) => font.load()));
  frame.contentWindow?.print();
}
