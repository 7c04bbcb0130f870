/** Calls to the worker, one at a time. */

import { signal } from "@preact/signals";
import type { Calls } from "./bridge";
import { loadEngine } from "./loading";
import type { FromWorker, ToWorker } from "./protocol";

/** From 0 to 1, which it reaches with the first answer. */
export const progress = signal(0);

export class Abandoned extends Error {}

let worker: Worker | null = null;
let queue: Promise<unknown> = Promise.resolve();
let fail: ((error: Error) => void) | null = null;

function advance(to: number): void {
  progress.value = Math.max(progress.peek(), to);
}

export function ask<Call extends keyof Calls>(
  call: Call,
  request: Calls[Call][0],
): Promise<Calls[Call][1]> {
  const answer = queue.then(() => send({ call, request: JSON.stringify(request) }));
  queue = answer.catch(() => {});
  return answer.then(JSON.parse);
}

/** Stop the call in hand. Python cannot be interrupted, so the next call starts a new worker. */
export function abandon(): void {
  fail?.(new Abandoned());
}

async function started(): Promise<Worker> {
  const { workerUrl, parts } = await loadEngine();
  const fresh = new Worker(workerUrl, { type: "module" });
  fresh.postMessage({ parts } satisfies ToWorker);
  return fresh;
}

async function send(message: ToWorker): Promise<string> {
  worker ??= await started();
  const running = worker;
  return new Promise((resolve, reject) => {
    fail = (error) => {
      running.terminate();
      worker = fail = null;
      reject(error);
    };
    running.onerror = ({ message }) => fail?.(new Error(message ?? "The engine did not start."));
    running.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("progress" in data) {
        advance(data.progress);
      } else if ("failure" in data) {
        fail?.(new Error(data.failure));
      } else {
        fail = null;
        advance(1);
        resolve(data.answer);
      }
    };
    running.postMessage(message);
  });
}
