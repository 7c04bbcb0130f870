import type { Refused } from "../engine/bridge";
import { sentence } from "../ui/words";

export function Refusal({ problem, fix }: Refused) {
  return (
    <p class="refusal error" role="alert">
      <b>{sentence(problem)}</b> {sentence(fix)}
    </p>
  );
}
