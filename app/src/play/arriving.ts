/** Links that reach the GM's page: followed, pasted, or in a file. */

import { signal } from "@preact/signals";
import type { File } from "../engine/bridge";
import { question } from "../work/notice";
import { PREFACE } from "./Handover";

const FRAGMENT = /#(play|damage)=\d\S*/;

/** Those with a player's damage, waiting for the GM. */
export const returning = signal<string[]>([]);

function arrive(fragment: string): void {
  if (fragment.startsWith("#damage=")) {
    returning.value = [...new Set([...returning.value, fragment])];
    return;
  }
  const choose = () => open(location.href.replace(/#.*|$/, fragment), "_blank", "noopener");
  question.value = {
    title: "A player’s vehicle",
    choices: [{ label: "Play it in a new tab", detail: "Nothing here is changed.", choose }],
  };
}

/** Each link is taken out of its text, and the rest goes on as any text would. */
export function withoutLinks(files: File[]): File[] {
  return files.flatMap((file) => {
    const text = file.is_base64 ? atob(file.content) : file.content;
    if (!FRAGMENT.test(text)) return [file];
    const rest = text.replaceAll(PREFACE, "").replace(/\S+/g, (word) => {
      const [fragment] = FRAGMENT.exec(word) ?? [];
      if (fragment) arrive(fragment);
      return fragment ? "" : word;
    });
    const content = file.is_base64 ? btoa(rest) : rest;
    return /[\p{L}\p{N}]{2}/u.test(rest) ? [{ ...file, content }] : [];
  });
}

function follow(): void {
  if (!location.hash.startsWith("#damage=")) return;
  arrive(location.hash);
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
}

addEventListener("hashchange", follow);
follow();
