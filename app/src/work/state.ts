/** The work on screen. Every change to it passes through here, so one undo covers them all. */

import { batch, computed, signal } from "@preact/signals";
import type { Garage, Vehicle } from "../engine/bridge";
import { emptyGarage, newId, packName, withVehicle } from "./garage";
import { holdFocus, notice } from "./notice";
import {
  isBlank,
  isChangedElsewhere,
  keep,
  recordOf,
  resumed,
  setOwnPack,
  setRecord,
  type Work,
} from "./shelf";

/** Typing is one step until it pauses for this long. */
const PAUSE_MS = 1000;
const STEPS_KEPT = 500;

interface Step {
  label: string;
  work: Work;
  /** A record to put back, or with null, to remove again. */
  shelved?: { id: string; record: string | null };
}

export function blankWork(paper?: string): Work {
  return { id: newId(), garage: emptyGarage(paper), draft: "" };
}

export const work = signal<Work>(resumed() ?? blankWork());
export const garage = computed(() => work.value.garage);
export const isKept = signal(true);
export const past = signal<Step[]>([]);
export const future = signal<Step[]>([]);

let typing = { label: "", when: 0 };

function store(next: Work): void {
  const left = work.value;
  if (left.id !== next.id && isBlank(left) && !isChangedElsewhere(left.id))
    setRecord(left.id, null);
  work.value = isChangedElsewhere(next.id) ? forked(next) : next;
  isKept.value = keep(work.value);
  setOwnPack(work.value.id);
}

function forked(next: Work): Work {
  const id = newId();
  const renamed = (step: Step) =>
    step.work.id === next.id ? { ...step, work: { ...step.work, id } } : step;
  past.value = past.value.map(renamed);
  future.value = future.value.map(renamed);
  const lines = ["Another tab has changed this pack, so this tab now has a copy of its own."];
  notice.value = { lines: [...lines, "Both are under Open."] };
  return { ...next, id };
}

interface Manner {
  /** Changes of one label in quick succession are one step. */
  isTyping?: boolean;
  /** Say that it was done, and offer to undo it. */
  told?: string;
  shelved?: Step["shelved"];
}

/** `label` follows the word Undo. */
export function turnTo(label: string, next: Work, { isTyping, told, shelved }: Manner = {}): void {
  const goesOn = isTyping && typing.label === label && Date.now() - typing.when < PAUSE_MS;
  typing = { label: isTyping ? label : "", when: Date.now() };
  holdFocus();
  batch(() => {
    const step = { label, work: work.value, shelved };
    if (!goesOn) past.value = [...past.value.slice(-STEPS_KEPT), step];
    future.value = [];
    notice.value = told ? { lines: [told], offersUndo: true } : null;
    if (next !== work.value) store(next);
  });
}

export function change(label: string, changes: Partial<Garage>, manner?: Manner): void {
  turnTo(label, { ...work.value, garage: { ...garage.value, ...changes } }, manner);
}

export function changeVehicle(
  label: string,
  id: string,
  changed: (old: Vehicle) => Vehicle[],
  manner?: Manner,
): void {
  change(label, withVehicle(garage.value, id, changed), manner);
}

/** What follows from the last step, and is no step of its own. */
export function amend(next: Work): void {
  store(next);
}

/** As `amend`, for what can be worked out again, and so is not worth a copy of the pack. */
export function settle(next: Garage): void {
  work.value = { ...work.value, garage: next };
  if (!isChangedElsewhere(work.value.id)) isKept.value = keep(work.value);
}

export function deletePack({ id, garage }: Work): void {
  const [name, record] = [packName(garage), recordOf(id)];
  const next = id === work.value.id ? blankWork(garage.options.paper) : work.value;
  turnTo(`deleting ${name}`, next, { told: `${name} is deleted.`, shelved: { id, record } });
  setRecord(id, null);
}

function travel(from: typeof past, to: typeof past, verb: string): void {
  const step = from.value.at(-1);
  if (!step) return;
  typing.label = "";
  holdFocus();
  batch(() => {
    const shelved = step.shelved && { id: step.shelved.id, record: recordOf(step.shelved.id) };
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, { label: step.label, work: work.value, shelved }];
    notice.value = { lines: [`${verb} ${step.label}.`] };
    if (step.shelved && !isChangedElsewhere(step.shelved.id)) {
      setRecord(step.shelved.id, step.shelved.record);
    }
    store(step.work);
  });
}

export function undo(): void {
  travel(past, future, "Undid");
}

export function redo(): void {
  travel(future, past, "Redid");
}
