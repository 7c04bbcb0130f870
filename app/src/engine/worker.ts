/** Runs Duelsheet under Pyodide, away from the thread that draws the page. */

import { type Lockfile, loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { bytesOf } from "./parts";
import type { FromWorker, Parts, ToWorker } from "./protocol";

type Answer = (call: string, request: string) => string;

// An address that leads nowhere. The fetch below answers for it.
const HOME = "duelsheet:/";

function tell(message: FromWorker): void {
  postMessage(message);
}

function unpacked(part: Uint8Array<ArrayBuffer>, type: string): Response {
  const stream = new Response(part).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

async function boot(parts: Parts): Promise<Answer> {
  const total = Object.values(parts).reduce(
    (sum, part) => sum + ("bytes" in part ? part.bytes : 0),
    0,
  );
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    tell({ progress: (0.4 * received) / total });
  };
  const [python, libraries, program] = await Promise.all([
    bytesOf(parts.python, count),
    bytesOf(parts.libraries, count),
    bytesOf(parts.program, count),
  ]);
  tell({ progress: 0.4 });
  const files = new Map([
    [`${HOME}pyodide.asm.wasm`, unpacked(python, "application/wasm")],
    [`${HOME}python_stdlib.zip`, unpacked(libraries, "application/zip")],
  ]);
  globalThis.fetch = async (url) => files.get(String(url)) ?? Response.error();
  const archive = unpacked(program, "application/zip").arrayBuffer();
  const pyodide = await loadPyodide({
    indexURL: HOME,
    packageBaseUrl: HOME,
    lockFileContents: { info, packages: {} } as Lockfile,
    createPyodideModule,
    env: { PYDANTIC_DISABLE_PLUGINS: "__all__" },
  });
  tell({ progress: 0.65 });
  pyodide.unpackArchive(await archive, "zip");
  const answer = pyodide.pyimport("app.bridge.starting").started();
  tell({ progress: 0.85 });
  return answer;
}

let booted: Promise<Answer>;

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("parts" in data) {
      booted = boot(data.parts);
      booted.catch(() => {}); // The first call reports it.
    } else {
      tell({ answer: (await booted)(data.call, data.request) });
    }
  } catch (error) {
    tell({ failure: String(error) });
  }
});
