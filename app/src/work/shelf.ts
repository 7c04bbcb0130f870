/**
 * Work kept in the browser. Each tab writes only a record of its own, and a new tab starts from a
 * copy, so no tab can overwrite another's.
 */

import type { Work } from "../engine/protocol";

export interface Kept {
  key: string;
  when: number;
  work: Work;
}

const PREFIX = "duelsheet-work-1:";
const OWN_KEY = "duelsheet-tab";
const MOST_KEPT = 20;

let key = freshKey();

function freshKey(): string {
  return PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function read(name: string): Kept[] {
  try {
    const { when, work } = JSON.parse(localStorage.getItem(name) ?? "");
    return [work.sources[0].text, work.options, work.tracks].includes(undefined)
      ? []
      : [{ key: name, when, work }];
  } catch {
    return []; // It is gone, or damaged.
  }
}

/** The newest first. */
function everything(): Kept[] {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  return names.flatMap(read).sort((a, b) => b.when - a.when);
}

/** A browser can refuse storage altogether, or be full. */
function guarded<Result>(use: () => Result, otherwise: Result): Result {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export function resumed(): Work | undefined {
  return guarded(() => {
    const own = sessionStorage.getItem(OWN_KEY);
    if (!own) return everything()[0]?.work;
    // A duplicated tab inherits its original's key, so only a reload may go on using it.
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (arrival?.type === "reload") key = own;
    return read(own)[0]?.work;
  }, undefined);
}

/** False if the browser would not keep it. */
export function keep(work: Work): boolean {
  return guarded(() => {
    const isNew = localStorage.getItem(key) === null;
    localStorage.setItem(key, JSON.stringify({ when: Date.now(), work }));
    sessionStorage.setItem(OWN_KEY, key);
    if (isNew) tidy();
    return true;
  }, false);
}

/** Leave this tab's record as it stands, and write another from here on. */
export function turnPage(): void {
  key = freshKey();
}

export function earlierWork(): Kept[] {
  return guarded(() => distinct(everything()).filter((kept) => kept.key !== key), []);
}

export function forget({ work }: Kept): void {
  for (const kept of everything()) {
    if (kept.key !== key && gist(kept.work) === gist(work)) localStorage.removeItem(kept.key);
  }
}

function gist({ sources, options, tracks }: Work): string {
  const adjusted = tracks.filter((track) => track.drivers.length || track.copies);
  return JSON.stringify([sources, options, adjusted]);
}

function distinct(all: Kept[]): Kept[] {
  const gists = all.map((kept) => gist(kept.work));
  return all.filter(
    ({ work }, index) =>
      gists.indexOf(gist(work)) === index && work.sources.some((source) => source.text.trim()),
  );
}

/** Past the limit, copies and blanks go first, and then the oldest. */
function tidy(): void {
  const others = everything().filter((kept) => kept.key !== key);
  const byWorth = new Set([...distinct(others), ...others]);
  for (const kept of [...byWorth].slice(MOST_KEPT)) localStorage.removeItem(kept.key);
}
