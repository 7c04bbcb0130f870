/** Getting the engine: from beside the page on a site, or from within the single file. */

import { carried, siteFiles } from "./carried";
import type { PartName, Parts } from "./protocol";

export interface Loaded {
  workerUrl: string;
  parts: Parts;
}

type Bytes = Parts[PartName];

export async function loadEngine(onProgress: (share: number) => void): Promise<Loaded> {
  const site = siteFiles;
  if (!site) {
    await documentRead();
    return {
      // Opened from disk, a page can start a module worker from no other kind of address.
      workerUrl: `data:text/javascript;base64,${carried("engine-worker")}`,
      parts: await eachPart(async (name) => decoded(carried(`engine-${name}`))),
    };
  }
  if (location.protocol === "file:") {
    throw new Error(`This copy is for a web host. Open ${site.singleFile}, which is beside it.`);
  }
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    onProgress(received / site.bytes);
  };
  return {
    workerUrl: site.worker,
    parts: await eachPart((name) => downloaded(site.parts[name], count)),
  };
}

async function eachPart(get: (name: PartName) => Promise<Bytes>): Promise<Parts> {
  const [python, libraries, program] = await Promise.all([
    get("python"),
    get("libraries"),
    get("program"),
  ]);
  return { python, libraries, program };
}

async function documentRead(): Promise<void> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
}

function decoded(base64: string): Bytes {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

async function downloaded(url: string, count: (bytes: number) => void): Promise<Bytes> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} did not arrive (${response.status}).`);
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}
