/** What the page and its worker say to each other. */

import type { Calls } from "./bridge";

/** Compressed with gzip. */
export type Part = { base64: string } | { file: string; bytes: number };
export type Parts = Record<"python" | "libraries" | "program", Part>;

export type ToWorker = { parts: Parts } | { call: keyof Calls; request: string };
export type FromWorker = { progress: number } | { answer: string } | { failure: string };
