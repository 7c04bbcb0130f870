/** The data that the builder put in the page. */

import type { Start } from "./bridge";
import type { Parts } from "./protocol";

interface SiteFiles {
  parts: Parts;
  worker: string;
  singleFile: string;
}

export function carried(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

export const start: Start = JSON.parse(carried("start"));

/** Null in the single file, which carries the engine too. */
export const siteFiles: SiteFiles | null = JSON.parse(carried("files"));
