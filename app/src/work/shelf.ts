/** Packs kept in the browser, until they are deleted. A tab writes only over what it has seen. */

import type { Garage } from "../engine/bridge";
import { isEmpty } from "./garage";

export interface Work {
  id: string;
  garage: Garage;
  /** What stands in the paste box. */
  draft: string;
}

export interface Kept extends Work {
  when: number;
}

/** Its number is the version of the stored format. */
const PREFIX = "duelsheet-pack-2:";
const OWN_PACK = "duelsheet-pack";

/** Each record as this tab last read or wrote it. */
const seen = new Map<string, string | null>();

/** A browser can refuse storage altogether, or be full. */
export function guarded<Result>(use: () => Result, otherwise: Result): Result {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export function isBlank({ garage, draft }: Work): boolean {
  return isEmpty(garage) && !draft.trim();
}

export function recordOf(id: string): string | null {
  return guarded(() => localStorage.getItem(PREFIX + id), null);
}

/** Null removes it. False if the browser would not. */
export function setRecord(id: string, record: string | null): boolean {
  return guarded(() => {
    if (record === null) localStorage.removeItem(PREFIX + id);
    else localStorage.setItem(PREFIX + id, record);
    seen.set(id, record);
    return true;
  }, false);
}

function read(id: string): Kept[] {
  return guarded(() => {
    const { when, garage, draft } = JSON.parse(recordOf(id) ?? "");
    return Array.isArray(garage.vehicles) ? [{ id, when, garage, draft }] : [];
  }, []);
}

/** The newest first. */
export function packs(): Kept[] {
  return guarded(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => read(key.slice(PREFIX.length)))
    .filter((kept) => !isBlank(kept))
    .sort((a, b) => b.when - a.when);
}

/** As it now stands. From here on, this tab may write over it. */
export function takeDown(id: string): Work | undefined {
  seen.set(id, recordOf(id));
  return read(id)[0];
}

/** This tab's own pack, or in a new tab, the latest. */
export function resumed(): Work | undefined {
  const id = ownPack() ?? packs()[0]?.id;
  return id ? takeDown(id) : undefined;
}

export function ownPack(): string | null {
  return guarded(() => sessionStorage.getItem(OWN_PACK), null);
}

export function setOwnPack(id: string): void {
  guarded(() => sessionStorage.setItem(OWN_PACK, id), undefined);
}

export function isChangedElsewhere(id: string): boolean {
  const record = recordOf(id);
  // Merely opening a pack gives it a new time.
  const content = (own?: string | null) => own?.replace(/^\{"when":\d+/, "");
  return record !== null && content(record) !== content(seen.get(id));
}

/** False if the browser would not keep it. */
export function keep({ id, garage, draft }: Work, when = Date.now()): boolean {
  return setRecord(id, JSON.stringify({ when, garage, draft }));
}
