import { useState } from "preact/hooks";
import { newPack } from "../work/opening";
import { saveRoster } from "../work/output";
import { isBlank } from "../work/shelf";
import { future, past, redo, undo, work } from "../work/state";
import { OpenDialog } from "./OpenDialog";
import { Tool } from "./Tool";

export function Header() {
  const [isOpening, setOpening] = useState(false);
  const [last, next] = [past.value.at(-1), future.value.at(-1)];
  const isOff = isBlank(work.value);
  return (
    <header>
      <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
        <rect width="32" height="32" rx="4" />
        <path
          d="M11 9q0-4 5-4t5 4v16q0 2-2 2h-6q-2 0-2-2zM12.3 12l.8 3.4h5.8l.8-3.4q-3.7-1.6-7.4 0zM13.1 21.2l-.6 2.4h7l-.6-2.4zM8.3 8.5h2v5h-2zM21.7 8.5h2v5h-2zM8.3 20h2v5h-2zM21.7 20h2v5h-2z"
          fill="#fff"
          fill-rule="evenodd"
        />
      </svg>
      <div class="name">
        <h1>Duelsheet</h1>
        <p>Car Wars sheets with exact odds</p>
      </div>
      <div class="actions">
        {(last || next) && (
          <>
            <Tool icon="undo" label={`Undo ${last?.label ?? ""}`} isOff={!last} onClick={undo} />
            <Tool icon="redo" label={`Redo ${next?.label ?? ""}`} isOff={!next} onClick={redo} />
          </>
        )}
        <button type="button" aria-disabled={isOff} onClick={() => isOff || newPack()}>
          New
        </button>
        <button type="button" onClick={() => setOpening(true)}>
          Open…
        </button>
        <button
          type="button"
          title="Save this pack as a file, to open here again"
          aria-disabled={isOff}
          onClick={() => isOff || saveRoster()}
        >
          Save
        </button>
      </div>
      {isOpening && <OpenDialog onClose={() => setOpening(false)} />}
    </header>
  );
}
