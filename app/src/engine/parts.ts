/** The engine's parts as bytes. The worker gets them itself, while the page is busy drawing. */

import type { Part } from "./protocol";

type Bytes = Uint8Array<ArrayBuffer>;

/** `count` is told how many more bytes have arrived. */
export async function bytesOf(part: Part, count: (bytes: number) => void): Promise<Bytes> {
  if ("base64" in part) return decoded(part.base64);
  const response = await fetch(part.file);
  if (!response.ok) throw new Error(`${part.file} did not arrive (${response.status}).`);
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

function decoded(base64: string): Bytes {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}
