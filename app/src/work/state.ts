/** What the page knows, and the loop that keeps the preview up with it. */

import { batch, computed, signal } from "@preact/signals";
import { start } from "../engine/carried";
import { Abandoned, abandon, ask, progress } from "../engine/engine";
import type { Pack, Showing, View, Work } from "../engine/protocol";
import { type Edit, edited, emptyWork, localOptions, withOptions } from "./changes";
import { notice } from "./notice";
import { keep, resumed } from "./shelf";

/** How long an answer that is no longer wanted may hold up the one that is. */
const PATIENCE_MS = 6000;

export const work = signal<Work>(resumed() ?? emptyWork(localOptions()));
export const showing = signal<Showing>({ document: "" });
/** The latest answer, and the latest that had no error. */
export const view = signal<View>(start.view);
export const pack = signal<Pack>(start.view.pack);
export const isBusy = signal(true);
/** A fault of ours or the browser's, as opposed to one in the input. */
export const failure = signal("");
export const isKept = signal(true);

export const isReady = computed(() => progress.value === 1);
export const isOutOfDate = computed(() => !view.value.pack || failure.value !== "");
export const canPrint = computed(() => isReady.value && !isOutOfDate.value);

const chosenTab = signal("");
export const openSource = computed(() => {
  const { sources } = work.value;
  return sources.find(({ name }) => name === chosenTab.value) ?? sources[0];
});

export function openTab(name: string): void {
  chosenTab.value = name;
}

function store(next: Work): void {
  work.value = next;
  isKept.value = keep(next);
}

export function change(next: Work): void {
  store(next);
  refresh();
}

let typedIn = "";

export function typeIn(file: string, edit: Edit): void {
  typedIn = file;
  if (notice.value?.undo) notice.value = null;
  change(edited(work.value, file, edit));
}

export function show(next: Omit<Showing, "against">): void {
  showing.value = { against: showing.value.against, ...next };
  refresh();
}

export function compareWith(against: string): void {
  showing.value = { ...showing.value, against };
  refresh();
}

let wanted = 0;
let isAsking = false;
let isOverdue = false;
/** Until the worker has, its time goes to starting. */
let hasAnswered = false;

export function refresh(): void {
  wanted++;
  isBusy.value = true;
  if (isOverdue) abandon();
  // One edit can change both the work and what is shown.
  queueMicrotask(askForView);
}

async function askForView(): Promise<void> {
  if (isAsking) return;
  const asked = wanted;
  const patience = setTimeout(
    () => {
      isOverdue = isReady.value;
      if (isOverdue && asked !== wanted) abandon();
    },
    hasAnswered ? PATIENCE_MS : 5 * PATIENCE_MS,
  );
  isAsking = true;
  try {
    const answer = await ask("view", { work: work.value, showing: showing.value });
    hasAnswered = true;
    // Its lines are those of the text as it was, so it is of no use after another edit.
    if (asked === wanted) batch(() => accept(answer));
  } catch (error) {
    hasAnswered = false;
    if (!(error instanceof Abandoned)) failure.value = (error as Error).message;
  }
  clearTimeout(patience);
  isAsking = isOverdue = false;
  if (asked === wanted) isBusy.value = false;
  else await askForView();
}

function accept(answer: View): void {
  const known = view.value.kinds;
  failure.value = "";
  view.value = answer;
  if (answer.pack) {
    pack.value = answer.pack;
    const { tracks } = answer.pack;
    if (JSON.stringify(tracks) !== JSON.stringify(work.value.tracks))
      store({ ...work.value, tracks });
  }
  // Text that has just turned out to be a house rule was typed to be used.
  if (answer.kinds[typedIn] === "rules" && known[typedIn] !== "rules") {
    change(withOptions(work.value, { rules: typedIn }));
  }
  typedIn = "";
}
