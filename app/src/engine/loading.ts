/** Finding the engine: beside the page on a site, or within the single file. */

import { carried, siteFiles } from "./carried";
import type { Parts } from "./protocol";

export interface Loaded {
  workerUrl: string;
  parts: Parts;
}

export async function loadEngine(): Promise<Loaded> {
  if (!siteFiles) {
    await documentRead();
    const part = (name: string) => ({ base64: carried(`engine-${name}`) });
    return {
      // Opened from disk, a page can start a module worker from no other kind of address.
      workerUrl: `data:text/javascript;base64,${carried("engine-worker")}`,
      parts: { python: part("python"), libraries: part("libraries"), program: part("program") },
    };
  }
  if (location.protocol === "file:") {
    throw new Error(
      `This copy is for a web host. Open ${siteFiles.singleFile}, which is beside it.`,
    );
  }
  return { workerUrl: siteFiles.worker, parts: siteFiles.parts };
}

async function documentRead(): Promise<void> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
}
