/** What the player has set. It is kept under this link's own key, apart from all other work. */

import { signal } from "@preact/signals";
import type { Played, Refused } from "../engine/bridge";
import { ask } from "../engine/engine";
import { merged, type Values } from "./values";

/** Chat programs add words and marks after a link. */
const link = location.hash.replace(/(?<=^#play=\d+\.[A-Za-z2-7]*)[^A-Za-z2-7].*/, "");
/** A link ends in a checksum of all that it holds. */
const KEY = `duelsheet-play-1:${link.length}:${link.slice(-24).toUpperCase()}`;

export const shown = signal<Played | null>(null);
export const refused = signal<Refused | null>(null);
export const isBusy = signal(true);
export const isKept = signal(true);

let moment = kept();

function kept(): Values {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** Only the answer to the latest tap is shown. */
async function show(): Promise<void> {
  isBusy.value = true;
  const asked = moment;
  const answer = await ask("play", { link, moment }).catch((error: Error) => ({
    problem: "Duelsheet could not start",
    fix: `check your connection, and reload the page (${error.message})`,
    is_state: false,
  }));
  if (asked !== moment) return show();
  refused.value = "problem" in answer ? answer : null;
  if ("html" in answer) shown.value = answer;
  isBusy.value = false;
}

function become(next: Values): void {
  moment = next;
  if (!isBusy.peek()) show();
}

export function replace(next: Values): void {
  become(next);
  try {
    localStorage.setItem(KEY, JSON.stringify(next));
    isKept.value = true;
  } catch {
    isKept.value = false;
  }
}

export function set(patch: Values): void {
  replace(merged(moment, patch));
}

// The same link may be open in another tab.
addEventListener("storage", ({ key }) => key === KEY && become(kept()));
show();
