/** A passing message, and a question that must be answered. */

import { signal } from "@preact/signals";

export interface Notice {
  lines: string[];
  offersUndo?: boolean;
}

export interface Choice {
  label: string;
  detail: string;
  choose(): void;
}

export const notice = signal<Notice | null>(null);
export const question = signal<{ title: string; lines?: string[]; choices: Choice[] } | null>(null);

/** A change may move or remove the control that made it, which would drop the focus. */
export function holdFocus(): void {
  const held = document.activeElement;
  if (!(held instanceof HTMLElement) || held === document.body) return;
  requestAnimationFrame(() => {
    if (document.activeElement !== document.body) return;
    const near = document.querySelector<HTMLElement>("dialog[open] button, #vehicles-title");
    (held.isConnected ? held : near)?.focus({ preventScroll: true });
  });
}
