/** What the engine makes of the work, and the loop that keeps it up to date. */

import { batch, computed, effect, signal } from "@preact/signals";
import type { Garage, LaidOut, Pack, Question, Showing, Shown, View } from "../engine/bridge";
import { start } from "../engine/carried";
import { Abandoned, abandon, ask, progress } from "../engine/engine";
import { garage, settle } from "./state";

/** How long an answer that is no longer wanted may hold up the one that is. */
const PATIENCE_MS = 6000;
/** The whole pack is laid out once the typing has stopped for this long. */
const REST_MS = 700;

export const showing = signal<Showing>({ document: "", vehicle: "", seat: 0, against: "" });
/** The id of the vehicle, or the name of the house rule, whose text is on screen. */
export const unfolded = signal("");
export const isEditing = signal(false);

/** The latest answer, and the latest pack and pages that could be made. */
export const view = signal<View>(start.view);
export const pack = signal(start.view.pack as Pack);
export const shown = signal(start.view.shown as Shown);
/** A fault of ours or the browser's, as opposed to one in the input. */
export const failure = signal("");
/** Errands other than the view that the engine is on. */
export const errands = signal(0);

const wanted = computed<Question>(() => ({
  garage: garage.value,
  showing: showing.value,
  unfolded: unfolded.value,
  editing: isEditing.value ? unfolded.value : "",
}));
const answered = signal<Question | null>(null);
const whole = signal<{ of: Garage; pages: LaidOut } | null>(null);

export const isReady = computed(() => progress.value === 1);
export const isBusy = computed(() => answered.value !== wanted.value || errands.value > 0);
export const isOutOfDate = computed(() => !view.value.shown || failure.value !== "");
/** The example prints only while it stands in for nothing. */
export const canPrint = computed(() => {
  const own = view.value.pack;
  const hasPages = own !== null && !(own.is_example && garage.value.vehicles.length);
  return isReady.value && !failure.value && hasPages;
});
/** The whole pack, if it is that of the garage as it now stands. */
export const laidOut = computed(() =>
  whole.value?.of === garage.value ? whole.value.pages : null,
);

export function show(next: Partial<Showing>): void {
  showing.value = { ...showing.value, vehicle: "", seat: 0, ...next };
}

/** While a sheet is showing, it is that of the vehicle being worked on. */
export function follow(vehicle: string, seat?: number): void {
  const now = showing.value;
  const isThere = now.vehicle === vehicle && (seat === undefined || seat === now.seat);
  if (isThere || !(now.vehicle || shown.value.part === "sheets")) return;
  const own = view.value.rows[vehicle]?.sheets.indexOf(shown.value.name) ?? 0;
  show({ vehicle, seat: seat ?? Math.max(own, 0) });
}

export async function errand<Result>(task: Promise<Result>): Promise<Result> {
  errands.value++;
  return task.finally(() => queueMicrotask(() => errands.value--));
}

export function upToDate(): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (isBusy.value) return;
      queueMicrotask(() => stop());
      resolve();
    });
  });
}

/** It gives up if the garage changes. */
export async function layOut(): Promise<LaidOut | null> {
  const of = garage.value;
  while (garage.value === of && !laidOut.value && canPrint.value) {
    const pages = await ask("lay_out", of);
    if (pages) whole.value = { of, pages };
  }
  return laidOut.value;
}

let isAsking = false;
let isOverdue = false;
/** Until the worker has, its time goes to starting. */
let hasAnswered = false;
let resting: ReturnType<typeof setTimeout> | undefined;

export function keepUp(): void {
  wanted.subscribe(() => {
    clearTimeout(resting);
    if (isOverdue) abandon();
    // One edit can change both the work and what is shown.
    queueMicrotask(askForView);
  });
}

async function askForView(): Promise<void> {
  const asked = wanted.value;
  if (isAsking) return;
  if (answered.value === asked) {
    clearTimeout(resting);
    // If this fails, so will printing, which says so.
    resting = setTimeout(() => layOut().catch(() => {}), REST_MS);
    return;
  }
  const patience = setTimeout(
    () => {
      isOverdue = isReady.value;
      if (isOverdue && asked !== wanted.value) abandon();
    },
    hasAnswered ? PATIENCE_MS : 5 * PATIENCE_MS,
  );
  isAsking = true;
  try {
    const answer = await ask("view", asked);
    hasAnswered = true;
    // It is about the texts as they were, so it is of no use after another edit.
    if (asked === wanted.value) batch(() => accept(answer));
  } catch (error) {
    hasAnswered = false;
    if (!(error instanceof Abandoned)) {
      failure.value = (error as Error).message;
      answered.value = asked;
    }
  }
  clearTimeout(patience);
  isAsking = isOverdue = false;
  await askForView();
}

function accept(answer: View): void {
  failure.value = "";
  view.value = answer;
  pack.value = answer.pack ?? pack.value;
  shown.value = answer.shown ?? shown.value;
  if (answer.settled.length) {
    const now = new Map(answer.settled.map((vehicle) => [vehicle.id, vehicle]));
    settle({ ...garage.value, vehicles: garage.value.vehicles.map((v) => now.get(v.id) ?? v) });
  }
  answered.value = wanted.value;
}
