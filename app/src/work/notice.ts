/** A passing message, and a question that must be answered. */

import { signal } from "@preact/signals";

export interface Notice {
  lines: string[];
  undo?: () => void;
}

export interface Choice {
  label: string;
  detail: string;
  choose(): void;
}

export const notice = signal<Notice | null>(null);
export const question = signal<{ title: string; choices: Choice[] } | null>(null);
