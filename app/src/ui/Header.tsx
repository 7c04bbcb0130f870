import { useState } from "preact/hooks";
import { isEmpty } from "../work/changes";
import { begin } from "../work/opening";
import { saveRoster } from "../work/output";
import { canPrint, pack, work } from "../work/state";
import { OpenDialog } from "./OpenDialog";

export function Header() {
  const [isOpening, setOpening] = useState(false);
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
        <button type="button" disabled={isEmpty(work.value)} onClick={() => begin()}>
          New
        </button>
        <button type="button" onClick={() => setOpening(true)}>
          Open…
        </button>
        <button
          type="button"
          title="Save everything here as one roster file"
          disabled={!canPrint.value || pack.value.isExample}
          onClick={saveRoster}
        >
          Save
        </button>
      </div>
      {isOpening && <OpenDialog onClose={() => setOpening(false)} />}
    </header>
  );
}
