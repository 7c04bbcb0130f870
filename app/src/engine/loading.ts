/** Finding the engine: beside the page on a site, or within the single file. */

import { signal } from "@preact/signals";
import { carried, siteFiles } from "./carried";
import type { Part, Parts } from "./protocol";

/** The address that the site's files are relative to. */
export const siteFolder = signal(location.href);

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
  const [folder, script] = await found(siteFiles.worker);
  const placed = (part: Part) =>
    "file" in part ? { ...part, file: new URL(part.file, folder).href } : part;
  const { python, libraries, program } = siteFiles.parts;
  siteFolder.value = folder;
  return {
    // A host may serve a script as plain text, from which no worker would start.
    workerUrl: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
    parts: { python: placed(python), libraries: placed(libraries), program: placed(program) },
  };
}

/** A host may serve the page's folder without its closing slash. */
async function found(file: string): Promise<[folder: string, text: string]> {
  const page = location.origin + location.pathname;
  for (const folder of /\/$|\.html?$/.test(page) ? [page] : [`${page}/`, page]) {
    const response = await fetch(new URL(file, folder));
    const text = response.ok ? await response.text() : "";
    // Some hosts answer for any address with the page itself.
    if (text && !text.startsWith("<")) return [folder, text];
  }
  throw new Error(`${file} did not arrive. Put the page's whole folder on the host.`);
}

async function documentRead(): Promise<void> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
}
