/** A player's damage, which the GM sees before it changes anything. */

import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Select";
import { garage } from "../work/state";
import { returning } from "./arriving";
import { called, mark } from "./marking";
import { Refusal } from "./Refusal";
import { Screen } from "./Screen";
import { useAnswer } from "./useAnswer";

function nothing(): void {}

function Returned({ link }: { link: string }) {
  const [number, setNumber] = useState(0);
  const [answer, isBusy] = useAnswer("take_back", { garage: garage.value, link, number });
  const sent = answer && "seats" in answer ? answer : null;
  const close = () => {
    returning.value = returning.value.filter((other) => other !== link);
  };
  const apply = () => {
    if (!sent?.owner || isBusy) return;
    close();
    mark(sent.owner, sent.crossed, `${called(sent.owner)} has its player’s damage.`);
  };
  return (
    <Dialog title="A player’s damage" onClose={close}>
      <div class="visited" aria-busy={isBusy}>
        {!answer && <p>Reading the link…</p>}
        {answer && "problem" in answer && <Refusal {...answer} />}
        {sent && (
          <p>
            From <b>{sent.driver || "the driver"}</b> of <b>{sent.name}</b>.{" "}
            {!sent.owner &&
              "It is not clear that this pack has that vehicle. Choose it here, or open the right pack and paste the link there."}
          </p>
        )}
        {sent && sent.seats.length > 0 && (
          <Select
            label="Mark it on"
            value={String(sent.owner?.number ?? 0)}
            choices={[
              ...(sent.owner ? [] : [["0", "Choose a vehicle…"] as [string, string]]),
              ...sent.seats.map((one): [string, string] => [String(one.number), called(one)]),
            ]}
            onChoose={(own) => setNumber(Number(own))}
          />
        )}
        {sent?.html && <Screen html={sent.html} set={nothing} />}
        {sent && Object.keys(sent.crossed).length > 0 && (
          <button type="button" class="primary" onClick={apply}>
            Apply these changes
          </button>
        )}
      </div>
    </Dialog>
  );
}

export function Returning() {
  const [link] = returning.value;
  return link ? <Returned key={link} link={link} /> : null;
}
