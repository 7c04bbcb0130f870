import { useRef, useState } from "preact/hooks";
import { start } from "../engine/carried";
import type { Example, Source, Work } from "../engine/protocol";
import { begin, openFiles, receive } from "../work/opening";
import { earlierWork, forget } from "../work/shelf";
import { BigChoice, Dialog } from "./Dialog";

const NAMES_SHOWN = 4;
const LETTERS_SHOWN = 40;

export function openExample({ name, text, kind }: Example): void {
  receive([{ source: { name, text }, kind }]);
}

function describe({ sources, tracks }: Work): string {
  const vehicles = tracks.filter((track) => track.first);
  const opening = ({ name, text, workbook }: Source) =>
    workbook ? name : text.trim().slice(0, LETTERS_SHOWN);
  const names = vehicles.length
    ? vehicles.map(({ name }) => name)
    : sources.map(opening).filter(Boolean);
  return names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? "…" : "");
}

export function OpenDialog({ onClose }: { onClose(): void }) {
  const picker = useRef<HTMLInputElement>(null);
  const [earlier, setEarlier] = useState(earlierWork);
  const closing = (act: () => unknown) => () => {
    act();
    onClose();
  };
  return (
    <Dialog title="Open" onClose={onClose}>
      <BigChoice
        label="Choose files…"
        detail="Designs as text, spreadsheets (.xlsx or .csv), YAML rosters and house rules. You can also drop them anywhere on the page."
        onClick={() => picker.current?.click()}
      />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={closing(() => openFiles([...(picker.current?.files ?? [])]))}
      />
      <h3>Examples</h3>
      <div class="examples">
        {start.examples.map((example) => (
          <button key={example.name} type="button" onClick={closing(() => openExample(example))}>
            {example.title}
          </button>
        ))}
      </div>
      {earlier.length > 0 && <h3>Earlier work, kept in this browser</h3>}
      {earlier.map((kept) => (
        <div key={kept.key} class="earlier">
          <BigChoice
            label={describe(kept.work)}
            detail={new Date(kept.when).toLocaleString([], {
              dateStyle: "medium",
              timeStyle: "short",
            })}
            onClick={closing(() => begin(kept.work))}
          />
          <button
            type="button"
            class="link"
            aria-label={`Delete ${describe(kept.work)}`}
            onClick={() => {
              if (!confirm(`Delete ${describe(kept.work)} from this browser for good?`)) return;
              forget(kept);
              setEarlier(earlierWork());
            }}
          >
            Delete
          </button>
        </div>
      ))}
    </Dialog>
  );
}
