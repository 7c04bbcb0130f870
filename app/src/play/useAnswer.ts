import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Calls, Refused } from "../engine/bridge";
import { ask } from "../engine/engine";
import { errand } from "../work/view";

/** The engine's answer to the latest request, and whether a later one is on its way. */
export function useAnswer<Call extends "visit" | "take_back">(
  call: Call,
  request: Calls[Call][0],
): [Calls[Call][1] | Refused | null, boolean] {
  const wanted = Object.values(request);
  const [known, setKnown] = useState<{ of: unknown[]; answer: Calls[Call][1] | Refused }>();
  const [turn, setTurn] = useState(0);
  const latest = useRef({ wanted, isAsking: false });
  const isFor = (of: unknown[]) => latest.current.wanted.every((one, index) => one === of[index]);
  latest.current.wanted = wanted;

  useLayoutEffect(() => {
    if (latest.current.isAsking) return;
    latest.current.isAsking = true;
    const failed = ({ message }: Error) => ({
      problem: "that did not work",
      fix: `close this, and try again (${message})`,
      is_state: false,
    });
    errand(
      ask(call, request)
        .catch(failed)
        .then((answer) => {
          latest.current.isAsking = false;
          if (isFor(wanted)) setKnown({ of: wanted, answer });
          else setTurn((last) => last + 1);
        }),
    );
  }, [...wanted, turn]);

  return [known?.answer ?? null, !known || !isFor(known.of)];
}
