/** Bringing in files, examples and earlier work, without losing what is here. */

import { start } from "../engine/carried";
import { ask } from "../engine/engine";
import type { Kind, Opened, Source, Work } from "../engine/protocol";
import { emptyWork, freeName, isEmpty, withOptions, withoutSource, withSource } from "./changes";
import { type Choice, notice, question } from "./notice";
import { keep, turnPage } from "./shelf";
import { change, openTab, show, work } from "./state";

interface Arrival {
  source: Source;
  kind: Kind;
}

const STILL_KEPT = "What is here now stays under Open, in Earlier work.";

export async function openFiles(files: File[]): Promise<void> {
  const arrivals: Arrival[] = [];
  const lines: string[] = [];
  for (const file of files) {
    try {
      const { source, kind, problems } = await read(file);
      if (source) arrivals.push({ source, kind });
      lines.push(...problems.map(({ message, fix }) => `${file.name} ${message}; ${fix}.`));
    } catch {
      lines.push(`${file.name} could not be read; open the files themselves, not a folder.`);
    }
  }
  notice.value = lines.length ? { lines } : null;
  if (arrivals.length) receive(arrivals);
}

async function read(file: File): Promise<Opened> {
  // One byte past the limit is enough for the engine to refuse it.
  const bytes = new Uint8Array(await file.slice(0, start.limits.fileBytes + 1).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return ask("open", { name: file.name, base64 });
}

export function receive(arrivals: Arrival[]): void {
  const names = arrivals.map(({ source }) => source.name);
  const clashes = names.filter((name) => work.value.sources.some((own) => own.name === name));
  const areRules = arrivals.every(({ kind }) => kind === "rules");
  const blank = (options: Work["options"]) => ({ sources: [], options, tracks: [] });
  if (isEmpty(work.value)) {
    const { rules, ...options } = work.value.options;
    add(areRules ? emptyWork(options) : blank(work.value.options), arrivals);
    return;
  }
  if (areRules && !clashes.length) {
    add(work.value, arrivals);
    return;
  }
  const replace: Choice = {
    label: `Replace ${clashes.join(", ")}`,
    detail: "Drivers that you set stay with their vehicles. Earlier work keeps the old text.",
    choose: () => {
      setAside();
      add(work.value, arrivals);
    },
  };
  const join: Choice = {
    label: clashes.length ? "Keep both" : "Add to this pack",
    detail: "It opens in a tab of its own, and prints with what is here.",
    choose: () => add(work.value, arrivals.map(renamed)),
  };
  const begin: Choice = {
    label: "Start a new pack",
    detail: STILL_KEPT,
    choose: () => {
      setAside();
      add(blank({ paper: work.value.options.paper }), arrivals);
    },
  };
  question.value = {
    title: `Open ${names.join(", ")}`,
    choices: [...(clashes.length ? [replace] : []), join, ...(areRules ? [] : [begin])],
  };
}

function renamed({ source, kind }: Arrival): Arrival {
  return { kind, source: { ...source, name: freeName(work.value, source.name) } };
}

function add(base: Work, arrivals: Arrival[]): void {
  const next = arrivals.reduce((all, { source }) => withSource(all, source), base);
  // A house rule that comes with a roster may be the one it names, so the engine decides then.
  const last = arrivals.every(({ kind }) => kind === "rules") ? arrivals.at(-1) : undefined;
  change(last ? withOptions(next, { rules: last.source.name }) : next);
  const { name = "" } = (last ?? arrivals.find(({ kind }) => kind !== "rules"))?.source ?? {};
  openTab(name);
  show(last ? { document: "" } : { document: "", at: { file: name, line: 1, seat: 0 } });
}

function setAside(): void {
  if (isEmpty(work.value)) return;
  const before = work.value;
  keep(before);
  turnPage();
  notice.value ??= {
    lines: [STILL_KEPT.replace("is here now", "was here")],
    undo: () => begin(before),
  };
}

/** Turn to other work. Left out, it is a blank page. */
export function begin(other = emptyWork({ paper: work.value.options.paper })): void {
  notice.value = null;
  setAside();
  change(other);
  show({ document: "" });
}

export function addTab(): void {
  const name = freeName(work.value);
  change(withSource(work.value, { name, text: "" }));
  openTab(name);
}

export function closeTab(source: Source): void {
  notice.value = null;
  if (source.text.trim()) setAside();
  change(withoutSource(work.value, source.name));
}
